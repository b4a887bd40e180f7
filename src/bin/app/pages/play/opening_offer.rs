use leptos::prelude::*;

use crate::browser::words::text;
use crate::browser::{entropy, page};
use crate::state::{App, LocalGame};
use crate::ui::{Button, Glyph, depend_on};

/// What stands beside the prompt before the first move: the way back, and a board that suits the
/// screen.
#[component]
pub fn OpeningOffer(game: LocalGame) -> impl IntoView {
    let app = App::get();
    let smaller_board = move || {
        depend_on(game.table.moment);
        let kind = game.table.kind.get();
        let small = kind.phone_preset()?;
        if !page::is_narrow() || app.session.read_untracked().setup().preset() == Some(small) {
            return None;
        }
        let restart = move || {
            if let Some(setup) = kind.preset_setup(small, entropy()) {
                game.restart(setup);
            }
        };
        let label = text!(try_preset, preset = kind.preset_name(small)?);
        Some(view! { <Button icon=Glyph::Add label on_click=restart/> })
    };
    view! {
        <Show when=move || app.previous.read().is_some()>
            <Button icon=Glyph::Back label=text!(back_to_last_game) on_click=move || app.go_back()/>
        </Show>
        {smaller_board}
    }
}
