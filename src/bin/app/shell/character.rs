//! The computer's characters.

use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::session::{Award, Ladder};

use crate::browser::store;
use crate::browser::words::say;
use crate::reactive::effect;
use crate::state::App;
use crate::ui::{Glyph, GlyphIcon};

/// What the stored games have earned, once they are read.
pub fn use_ladder() -> RwSignal<Option<Ladder>> {
    let app = App::get();
    let ladder = RwSignal::new(None);
    // A deleted game may be brought back while the page is open.
    effect(move || {
        app.restored.track();
        wasm_bindgen_futures::spawn_local(async move {
            ladder.try_set(Some(store::ladder().await));
        });
    });
    ladder
}

/// One of the drawings in `assets/faces.svg`, with what was won against it.
#[component]
pub fn Face(level: Level, #[prop(into, optional)] award: Signal<Option<Award>>) -> impl IntoView {
    let badge = |award: Award| {
        let (class, icon) = match award {
            Award::Tick => ("award tick", Glyph::Confirm),
            Award::Star => ("award star", Glyph::Star),
        };
        let label = say(award.message());
        view! { <span class=class role="img" aria-label=label><GlyphIcon icon/></span> }
    };
    view! {
        <span class="face">
            <svg aria-hidden="true"><use href=format!("#face-{level}")/></svg>
            {move || award.get().map(badge)}
        </span>
    }
}
