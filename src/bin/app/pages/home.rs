use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use crate::address::Page;
use crate::browser::{page, settings};
use crate::components::controls::{button, heading, link, live, paragraph, row};
use crate::components::frame;
use crate::components::picture::{diagram, illustrated};
use crate::games;
use crate::state::{App, Dialog, remembered_game};
use crate::words::{self, guide};

/// A link to `/play` that starts a game on the way.
fn play_link(app: App, kind: Kind, label: String, class: &'static str) -> AnyView {
    let start = move |_| {
        let session = remembered_game(kind);
        app.lot.set(games::draws_lot(kind).then_some(session.id));
        app.switch_to(session);
    };
    view! { <a class=class href=Page::Play.href() on:click=start>{label}</a> }.into_any()
}

fn card(app: App, kind: Kind) -> AnyView {
    let title = words::title(kind);
    let small = games::phone_preset(kind)
        .filter(|_| page::is_narrow())
        .map(|preset| paragraph("note", words::suggest(kind, preset)));
    let links = vec![
        play_link(app, kind, format!("Play {title}"), "button"),
        link("Rules", Page::Rules.with(kind.name()), "quiet"),
        link("Lesson", Page::Learn.with(kind.name()), "quiet"),
    ];
    view! {
        <li>
            {diagram(games::showcase(kind))}
            <div>
                <h3>{title}</h3>
                <p>{guide::pitch(kind)}</p>
                {small}
            </div>
            {row("buttons", links)}
        </li>
    }
    .into_any()
}

pub fn page() -> AnyView {
    let app = App::get();
    page::set_title("");
    let has_moves = Memo::new(move |_| !app.session.read().record().moves().is_empty());
    let start = move || {
        let can_continue = has_moves.get() && !app.session.read().outcome().is_over();
        let play = play_link(
            app,
            Kind::Super,
            "Play".into(),
            if can_continue {
                "button large"
            } else {
                "button large primary"
            },
        );
        row(
            "buttons",
            can_continue
                .then(|| link("Continue", Page::Play.href(), "button large primary"))
                .into_iter()
                .chain([play])
                .collect(),
        )
    };
    let is_newcomer = !has_moves.get_untracked() && settings::get("lesson.super").is_empty();
    let suggestion = is_newcomer.then(|| {
        link(
            "New here? Learn it in two minutes",
            Page::Learn.with("super"),
            "quiet",
        )
    });
    let invite = Some(settings::get("invite")).filter(|invite| !invite.is_empty());
    let more = vec![
        invite
            .map(|invite| {
                link(
                    "Return to your live game",
                    Page::Live.with(&invite),
                    "button",
                )
            })
            .into_any(),
        button("Play the computer", move || {
            app.dialog.set(Some(Dialog::NewComputerGame))
        }),
        link("Invite a friend", Page::Live.href(), "button"),
        link("Puzzles", Page::Puzzles.href(), "button"),
        link("History", Page::History.href(), "button"),
        button("Menu", move || app.dialog.set(Some(Dialog::Menu))),
    ];
    view! {
        <main class="document">
            <div class="hero">
                <div>
                    <h1>"Super Tic-Tac-Toe"</h1>
                    <p>{guide::pitch(Kind::Super)}</p>
                    {live(start)}
                    {suggestion}
                </div>
                {diagram(games::showcase(Kind::Super))}
            </div>
            {row("buttons more", more)}
            {heading("How to play")}
            {illustrated(&guide::SUPER)}
            {heading("Three games")}
            <ul class="cards">{Kind::ALL.iter().map(|&kind| card(app, kind)).collect_view()}</ul>
            {paragraph("note", "No account and no tracking. Your games stay on this device, and it all works offline.")}
            {frame::dialog()}
        </main>
    }
    .into_any()
}
