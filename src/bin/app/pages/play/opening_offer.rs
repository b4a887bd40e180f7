use leptos::prelude::*;

use crate::browser::words::text;
use crate::browser::{entropy, page};
use crate::reactive::depend_on;
use crate::state::{App, LocalGame};
use crate::ui::{Button, Glyph, Lazy, Show, on_demand};

on_demand! {
    boards: fn smaller_board(game: LocalGame) => view! { <SmallerBoard game/> };
}

/// What stands beside the prompt before the first move: the way back, and a board that suits the
/// screen.
#[component]
pub fn OpeningOffer(game: LocalGame) -> impl IntoView {
    let app = App::get();
    let go_back = move || app.go_back();
    let smaller = move || {
        depend_on(game.table.moment);
        game.table.kind.get().phone_preset()?;
        Some(view! { <Lazy part=smaller_board(game) is_extra=true/> })
    };
    view! {
        <Show when=move || app.previous.read().is_some()>
            <Button icon=Glyph::Back label=text!(back_to_last_game) on_click=go_back/>
        </Show>
        {smaller}
    }
}

#[component]
fn SmallerBoard(game: LocalGame) -> impl IntoView {
    let kind = game.table.kind.get_untracked();
    let preset = kind.phone_preset()?;
    let small = kind.preset_setup(preset, entropy())?;
    let is_wider = game.table.position.read_untracked().columns() > small.start().columns();
    let label = text!(try_preset, preset = kind.preset_name(preset)?);
    let restart = move || game.restart(small.clone());
    let button = || view! { <Button icon=Glyph::Add label on_click=restart/> };
    (is_wider && page::is_narrow()).then(button)
}
