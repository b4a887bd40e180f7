use leptos::prelude::*;

use crate::browser::events;
use crate::browser::words::text;
use crate::shell::ReviewLink;
use crate::state::{App, DialogKind, LocalGame};
use crate::table::{BackToGame, Controls};
use crate::ui::{Button, depend_on};

#[component]
pub fn GameControls(game: LocalGame) -> impl IntoView {
    let app = App::get();
    events::on_keys(&["n"], move || app.open_dialog(DialogKind::NewGame));
    let is_looking_back = move || game.table.is_looking_back.get();
    view! {
        <Controls>
            <Show when=is_looking_back fallback=move || view! { <Playing game/> }>
                <LookingBack game/>
            </Show>
        </Controls>
    }
}

#[component]
fn LookingBack(game: LocalGame) -> impl IntoView {
    let table = game.table;
    view! {
        <BackToGame table/>
        <Show when=move || !table.session.read().is_remote()>
            <Button label=text!(play_on) on_click=move || game.play_on()/>
        </Show>
    }
}

/// Four buttons, and the keys that do the same.
#[component]
fn Playing(game: LocalGame) -> impl IntoView {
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
    let can_undo = Memo::new(move |_| game.can_undo());
    let can_redo = Memo::new(move |_| game.can_redo());
    let can_hint = Memo::new(move |_| game.can_hint());
    let is_over = Memo::new(move |_| table.status.get().is_over());
    let has_failed = move || game.has_computer_failed.get();
    let new_game = move || app.open_dialog(DialogKind::NewGame);
    let review = move || {
        depend_on(table.moment);
        view! { <ReviewLink record=app.session.read_untracked().record().clone()/> }
    };
    view! {
        <Button label=text!(undo) enabled=can_undo repeats=true on_click=move || game.undo()/>
        <Button label=text!(redo) enabled=can_redo repeats=true on_click=move || game.redo()/>
        <Show when=move || !is_over.get() && !has_failed()>
            <Button label=text!(hint) enabled=can_hint on_click=move || game.ask_hint()/>
        </Show>
        <Show when=has_failed>
            <Button primary=true label=text!(try_again) on_click=move || game.wake_computer()/>
        </Show>
        <Show when=move || !is_over.get() || !table.kind.get().can_analyse() fallback=review>
            <Button label=text!(new_game) on_click=new_game/>
        </Show>
        <Show when=move || is_over.get()>
            <Button
                primary=true
                label=text!(play_again)
                action="again"
                on_click=move || game.play_again()
            />
        </Show>
    }
}
