use leptos::prelude::*;

use crate::browser::events;
use crate::browser::words::text;
use crate::shell::ReviewLink;
use crate::state::{App, DialogKind, LocalGame};
use crate::table::Controls;
use crate::ui::{Button, depend_on};

/// Four buttons, and the keys that do the same.
#[component]
pub fn GameControls(game: LocalGame) -> impl IntoView {
    let app = App::get();
    let table = game.table;
    let new_game = move || app.open_dialog(DialogKind::NewGame);
    events::on_any_key(move |key| {
        match key {
            "u" | "ctrl+z" => game.undo(),
            "r" | "ctrl+y" | "ctrl+shift+z" => game.redo(),
            "h" => game.ask_hint(),
            "n" => new_game(),
            _ => return false,
        }
        true
    });
    let can_undo = Memo::new(move |_| game.can_undo());
    let can_redo = Memo::new(move |_| game.can_redo());
    let can_hint = Memo::new(move |_| game.can_hint());
    let is_over = Memo::new(move |_| table.status.get().is_over());
    let review = move || {
        depend_on(table.moment);
        view! { <ReviewLink record=app.session.read_untracked().record().clone()/> }
    };
    view! {
        <Controls>
            <Button label=text!(undo) enabled=can_undo on_click=move || game.undo()/>
            <Button label=text!(redo) enabled=can_redo on_click=move || game.redo()/>
            <Show when=move || !is_over.get()>
                <Button label=text!(hint) enabled=can_hint on_click=move || game.ask_hint()/>
            </Show>
            <Show when=move || !is_over.get() || !table.kind.get().can_analyse() fallback=review>
                <Button label=text!(new_game) on_click=new_game/>
            </Show>
            <Show when=move || is_over.get()>
                <Button primary=true label=text!(play_again) on_click=move || game.play_again()/>
            </Show>
        </Controls>
    }
}
