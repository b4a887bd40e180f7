use leptos::prelude::*;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::ui::{ButtonRow, LinkButton};

/// The way to play from afar that needs no relay.
#[component]
pub fn ByLink() -> impl IntoView {
    view! {
        <p class="note">{text!(live_by_link_note)}</p>
        <ButtonRow>
            <LinkButton label=text!(live_by_link) href=Page::Play.href()/>
        </ButtonRow>
    }
}
