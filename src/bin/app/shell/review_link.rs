use leptos::prelude::*;
use super_tic_tac_toe::record::Record;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::ui::{Glyph, LinkButton};

/// The way to a game's review, if it is of a kind that has one.
#[component]
pub fn ReviewLink(record: Record) -> impl IntoView {
    let href = Page::Review.with(&record.fragment());
    let link = || view! { <LinkButton icon=Glyph::Review label=text!(review) href/> };
    record.kind().can_analyse().then(link)
}
