//! The dialogs. The browser's own `<dialog>` holds the focus and closes on Escape.

mod menu;
mod new_game;
mod share;

use leptos::html;
use leptos::prelude::*;
use super_tic_tac_toe::game::Side;

use super::controls::{button, paragraph, primary, row};
use super::forms::field;
use crate::browser::page;
use crate::state::{App, Dialog};
use crate::words;

pub fn open_dialog() -> AnyView {
    let app = App::get();
    let (title, content) = match app.dialog.get_untracked() {
        Some(Dialog::Menu) => ("Menu", menu::content(app)),
        Some(Dialog::NewGame) => ("New game", new_game::content(app, false)),
        Some(Dialog::NewComputerGame) => ("New game", new_game::content(app, true)),
        Some(Dialog::Share) => ("Share", share::content(app)),
        Some(Dialog::Names) => ("Players' names", names(app)),
        Some(Dialog::Shortcuts) => ("Keyboard shortcuts", shortcuts()),
        Some(Dialog::ConfirmUndo(target)) => ("Undo an uncover?", confirm_undo(app, target)),
        None => return ().into_any(),
    };
    let (element, own) = (NodeRef::<html::Dialog>::new(), app.dialog.get_untracked());
    Effect::new(move |_| element.get().map(|dialog| dialog.show_modal()));
    // Closing before removal hands the focus back to where it was.
    on_cleanup(move || {
        _ = element
            .try_get_untracked()
            .flatten()
            .map(|dialog| dialog.close())
    });
    let close = move || {
        _ = app
            .dialog
            .try_maybe_update(|open| (*open == own, open.take_if(|open| Some(*open) == own)))
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if page::closest(&event, "a").is_some()
            || page::closest(&event, "dialog > div").is_none() && event.detail() > 0
        {
            close();
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| close()
            on:click=on_click
        >
            <div>
                <div class="dialog-head"><h2 id="dialog-title">{title}</h2> {button("Close", close)}</div>
                {content}
            </div>
        </dialog>
    }
    .into_any()
}

fn shortcuts() -> AnyView {
    let entry = |(keys, does)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{does}</dd> };
    view! { <dl class="shortcuts">{Vec::from(words::guide::SHORTCUTS.map(entry))}</dl> }.into_any()
}

fn confirm_undo(app: App, target: usize) -> AnyView {
    let undo = move || {
        app.dialog.set(None);
        app.change(|session| session.go_to(target));
    };
    let buttons = vec![
        primary("Undo anyway", undo),
        button("Cancel", move || app.dialog.set(None)),
    ];
    vec![paragraph("", words::UNDO_REVEALS), row("buttons", buttons)].into_any()
}

fn name_fields(label: impl Fn(Side) -> String, names: [RwSignal<String>; 2]) -> AnyView {
    row(
        "fields",
        Side::BOTH
            .map(|side| {
                field(
                    format!("Name of {}", label(side)),
                    names[side.index()],
                    "Optional",
                )
            })
            .into(),
    )
}

fn names(app: App) -> AnyView {
    let session = app.session.get_untracked();
    let names =
        Side::BOTH.map(|side| RwSignal::new(session.name(side).unwrap_or_default().to_owned()));
    let save = move || {
        app.change(|session| {
            Side::BOTH
                .into_iter()
                .for_each(|side| session.set_name(side, &names[side.index()].get_untracked()))
        });
        app.dialog.set(None);
    };
    vec![
        name_fields(|side| words::side_label(session.kind(), side), names),
        row("buttons", vec![primary("Save", save)]),
    ]
    .into_any()
}
