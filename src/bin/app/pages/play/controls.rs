use leptos::prelude::*;

use crate::browser::events;
use crate::browser::words::text;
use crate::reactive::{depend_on, memo};
use crate::state::{App, DialogKind, LocalGame};
use crate::table::{BackToGame, Controls, MovesButton, ResultButtons};
use crate::ui::{Button, Glyph, Show, ToggleButton};

/// The ways to show a game, which the toolbar switches.
#[derive(Clone, Copy)]
pub struct Display {
    pub shows_moves: RwSignal<bool>,
    pub wants_table: RwSignal<bool>,
    /// Whether two people play, so that the device can lie between them.
    pub is_shared: Memo<bool>,
}

#[component]
pub fn GameControls(game: LocalGame, display: Display) -> impl IntoView {
    let app = App::get();
    let table = game.table;
    events::on_keys(&["n"], move || app.open_dialog(DialogKind::NewGame));
    let allows_help = memo(move || table.session.read().allows_help());
    let is_looking_back = move || table.is_looking_back.get();
    let playing = move || view! { <Playing game display allows_help/> };
    let play_on = move || game.play_on();
    view! {
        <Controls>
            <Show when=is_looking_back fallback=playing>
                <BackToGame table/>
                <Show when=move || allows_help.get()>
                    <Button icon=Glyph::Play label=text!(play_on) on_click=play_on/>
                </Show>
                <MovesButton is_open=display.shows_moves/>
            </Show>
        </Controls>
    }
}

/// The toolbar, and the keys that do the same.
#[component]
fn Playing(game: LocalGame, display: Display, allows_help: Memo<bool>) -> impl IntoView {
    let app = App::get();
    let table = game.table;
    events::on_any_key(move |key| {
        match key {
            "u" | "ctrl+z" => game.undo(),
            "r" | "ctrl+y" | "ctrl+shift+z" => game.redo(),
            "h" => game.ask_hint(),
            _ => return false,
        }
        true
    });
    let can_undo = memo(move || game.can_undo());
    let can_redo = memo(move || game.can_redo());
    let can_hint = memo(move || game.can_hint());
    let is_on = memo(move || !table.status.get().is_over());
    let has_failed = move || game.has_computer_failed.get();
    let undo = move || game.undo();
    let redo = move || game.redo();
    let hint = move || game.ask_hint();
    let wake = move || game.wake_computer();
    let new_game = move || app.open_dialog(DialogKind::NewGame);
    let facing = display.wants_table;
    let result = move || {
        depend_on(table.moment);
        view! { <ResultButtons table on_again=move || game.play_again()/> }
    };
    view! {
        <Show when=move || allows_help.get()>
            <Button icon=Glyph::Undo label=text!(undo) enabled=can_undo repeats=true on_click=undo/>
        </Show>
        <Show when=move || allows_help.get() && is_on.get()>
            <Button icon=Glyph::Redo label=text!(redo) enabled=can_redo repeats=true on_click=redo/>
        </Show>
        <Show when=move || allows_help.get() && is_on.get() && !has_failed()>
            <Button icon=Glyph::Hint label=text!(hint) enabled=can_hint on_click=hint/>
        </Show>
        <Show when=has_failed>
            <Button primary=true icon=Glyph::Again label=text!(try_again) on_click=wake/>
        </Show>
        <Show when=move || is_on.get() && display.is_shared.get()>
            <ToggleButton icon=Glyph::Table label=text!(table_mode) action="table" value=facing/>
        </Show>
        <MovesButton is_open=display.shows_moves/>
        <Show when=move || is_on.get() fallback=result>
            <Button icon=Glyph::Add label=text!(new_game) action="new" on_click=new_game/>
        </Show>
    }
}
