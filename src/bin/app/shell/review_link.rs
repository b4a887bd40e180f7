use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::ui::{Glyph, LinkButton};

/// The way to a game's review. The link has its id, its players and its ending.
#[component]
pub fn ReviewLink(game: Session, #[prop(optional)] primary: bool) -> impl IntoView {
    let href = Page::Review.with(&game.at_its_end().shared().tagged_fragment());
    view! { <LinkButton icon=Glyph::Review label=text!(review) href primary/> }
}
