use leptos::prelude::*;
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::session::Seats;

use crate::address::Page;
use crate::browser::page;
use crate::components::controls::{button, link, row};
use crate::components::forms::{plain_choices, radios, remembered};
use crate::state::{App, Dialog, Table};

pub fn content(app: App) -> AnyView {
    let open = |label, dialog| button(label, move || app.dialog.set(Some(dialog)));
    let go = |label, href| link(label, href, "button");
    let session = use_context::<Table>().map(|table| table.session.get_untracked());
    let kind = session
        .as_ref()
        .map_or("super", |session| session.kind().name());

    let mut game = vec![
        open("New game", Dialog::NewGame),
        open("Play the computer", Dialog::NewComputerGame),
        go("Invite a friend", Page::Live.href()),
    ];
    game.extend(
        app.previous
            .read_untracked()
            .is_some()
            .then(|| button("Back to last game", move || app.go_back())),
    );
    // No help of any kind while a live game goes on.
    if let Some(session) = session
        .filter(|session| !matches!(session.seats, Seats::Live(_)) || session.outcome().is_over())
    {
        game.push(open("Share", Dialog::Share));
        game.extend(can_analyse(session.kind()).then(|| {
            go(
                "Analyse",
                Page::Analysis.with(&session.shown_record().fragment()),
            )
        }));
        game.extend(
            Page::Play
                .is_open()
                .then(|| open("Players' names", Dialog::Names)),
        );
    }
    let places = vec![
        go("History", Page::History.href()),
        go("Import", Page::Import.href()),
        go("Rules", Page::Rules.with(kind)),
        go("Lesson", Page::Learn.with(kind)),
        go("Puzzles", Page::Puzzles.href()),
        open("Keyboard shortcuts", Dialog::Shortcuts),
    ];
    let theme = remembered("theme", "system");
    Effect::new(move |_| page::set_theme(&theme.get()));
    vec![
        row("menu", game),
        row("menu", places),
        radios(
            "Theme",
            theme,
            plain_choices(&[("system", "System"), ("light", "Light"), ("dark", "Dark")]),
        ),
        radios(
            "Sound",
            remembered("sound", "on"),
            plain_choices(&[("on", "On"), ("off", "Mute")]),
        ),
        radios(
            "To make a move",
            remembered("confirm", "off"),
            plain_choices(&[("off", "Tap once"), ("on", "Tap twice to confirm")]),
        ),
    ]
    .into_any()
}
