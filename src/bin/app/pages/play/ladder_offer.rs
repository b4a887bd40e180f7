use leptos::prelude::*;
use super_tic_tac_toe::session::Offer;

use crate::browser::words::text;
use crate::shell::Face;
use crate::state::LocalGame;
use crate::ui::{Glyph, GlyphIcon};

/// The next character after a win, or an easier one after a loss.
#[component]
pub fn LadderOffer(game: LocalGame, offer: Offer) -> impl IntoView {
    let (level, label) = match offer {
        Offer::Harder(level) => (level, text!(ladder_next, name = level.name())),
        Offer::Easier(level) => (level, text!(ladder_easier, name = level.name())),
        Offer::Top => return view! { <Top/> }.into_any(),
    };
    view! {
        <button
            type="button"
            class="offer"
            class:primary=matches!(offer, Offer::Harder(_))
            data-action="ladder"
            on:click=move |_| game.challenge(level)
        >
            <Face level/>
            <span>{label}</span>
        </button>
    }
    .into_any()
}

#[component]
fn Top() -> impl IntoView {
    view! { <p class="offer top"><GlyphIcon icon=Glyph::Star/> {text!(ladder_top)}</p> }
}
