use std::sync::Arc;

use leptos::prelude::*;
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::session::{Session, Tally, tallies};
use wasm_bindgen_futures::spawn_local;

use crate::address::Page;
use crate::browser::{self, share, store};
use crate::components::controls::{alert, button, heading, link, live, paragraph, row};
use crate::components::frame;
use crate::components::picture::picture;
use crate::state::{App, remembered_game};
use crate::words;

const PAGE_SIZE: usize = 24;

#[derive(Clone, Copy)]
struct Shelf {
    app: App,
    /// Nothing until they are loaded.
    games: RwSignal<Option<Vec<Session>>>,
    set_aside: RwSignal<Vec<(String, String, String)>>,
}

impl Shelf {
    async fn load(self) {
        let (mut games, mut set_aside) = (Vec::new(), Vec::new());
        for stored in store::load_all().await {
            match stored {
                Ok(session)
                    if session.record().moves().is_empty() && session.termination.is_none() => {}
                Ok(session) => games.push(session),
                Err(save) => set_aside.push((save.id, save.text, save.why.to_string())),
            }
        }
        self.set_aside.try_set(set_aside);
        self.games.try_set(Some(games));
    }

    /// Opens the game as it is stored now, which another tab may have changed.
    fn open(self, session: Session) {
        spawn_local(async move {
            self.app.play(
                store::load(Some(session.key()))
                    .await
                    .and_then(Result::ok)
                    .unwrap_or(session),
            )
        });
    }

    fn delete(self, session: Session) {
        store::remove(&session.key());
        self.app
            .previous
            .update(|previous| _ = previous.take_if(|previous| previous.id == session.id));
        if self.app.session.read_untracked().id == session.id {
            self.app.session.set(remembered_game(session.kind()));
        }
        self.games.update(|games| {
            games
                .iter_mut()
                .for_each(|games| games.retain(|game| game.id != session.id))
        });
        let text = format!("Deleted {}.", words::versus(&session));
        let restore = move || {
            store::save(&session);
            spawn_local(self.load());
        };
        self.app
            .announce(text, false, Some(("Undo", Arc::new(restore))));
    }

    fn export(self) {
        let text = self.games.with_untracked(|games| {
            games
                .iter()
                .flatten()
                .rev()
                .map(|game| game.save() + "\n")
                .collect::<String>()
        });
        share::download(&format!("games-{}.sttt", browser::today()), &text);
    }

    fn entry(self, session: &Session) -> AnyView {
        let (opened, deleted, is_over) = (
            session.clone(),
            session.clone(),
            session.outcome().is_over(),
        );
        let review = (is_over && can_analyse(session.kind())).then(|| {
            link(
                "Review",
                Page::Review.with(&session.record().fragment()),
                "button",
            )
        });
        let buttons = vec![
            button(if is_over { "Open" } else { "Continue" }, move || {
                self.open(opened.clone())
            }),
            review.into_any(),
            button("Delete", move || self.delete(deleted.clone())),
        ];
        let about = vec![
            paragraph("", words::headline(session, session.outcome())),
            paragraph("note", words::summary(session)),
        ];
        view! {
            <li>
                {picture(session.record().position())}
                <div>
                    <h3>{words::versus(session)}</h3>
                    {about}
                </div>
                {row("buttons", buttons)}
            </li>
        }
        .into_any()
    }

    fn list(self, title: &'static str, is_over: bool) -> AnyView {
        let shown = RwSignal::new(PAGE_SIZE);
        live(move || {
            let all = self.games.read();
            let games: Vec<&Session> = all
                .iter()
                .flatten()
                .filter(|game| game.outcome().is_over() == is_over)
                .collect();
            let more = (games.len() > shown.get()).then(|| {
                row(
                    "buttons",
                    vec![button("Show more", move || *shown.write() += 2 * PAGE_SIZE)],
                )
            });
            let entries: Vec<_> = games
                .iter()
                .take(shown.get())
                .map(|game| self.entry(game))
                .collect();
            (!games.is_empty())
                .then(|| {
                    view! {
                        {heading(format!("{title} ({})", games.len()))}
                        <ul class="cards">{entries}</ul>
                        {more}
                    }
                })
                .into_any()
        })
    }
}

fn scoreboard(games: &[Session]) -> AnyView {
    let line = |Tally {
                    player,
                    kind,
                    against,
                    wins,
                    draws,
                    losses,
                }: Tally| {
        let game = against.map_or(words::title(kind).into(), |level| {
            format!("{}, against level {level}", words::title(kind))
        });
        let cells = [
            game,
            wins.to_string(),
            draws.to_string(),
            losses.to_string(),
        ]
        .map(|text| view! { <td>{text}</td> });
        view! { <tr><th scope="row"><bdi>{player}</bdi></th> {Vec::from(cells)}</tr> }
    };
    let (rows, columns) = (
        tallies(games),
        ["Player", "Game", "Won", "Drawn", "Lost"]
            .map(|name| view! { <th scope="col">{name}</th> }),
    );
    let table = (!rows.is_empty()).then(|| {
        view! {
            {heading("Scoreboard")}
            <table>
                <thead>
                    <tr>{Vec::from(columns)}</tr>
                </thead>
                <tbody>{rows.into_iter().map(line).collect_view()}</tbody>
            </table>
        }
    });
    table.into_any()
}

pub fn page() -> AnyView {
    let shelf = Shelf {
        app: App::get(),
        games: RwSignal::new(None),
        set_aside: RwSignal::new(Vec::new()),
    };
    spawn_local(shelf.load());
    let top = move || {
        let import = link("Import", Page::Import.href(), "button");
        match shelf.games.read().as_deref() {
            None => paragraph("note", "Opening your games…"),
            Some([]) => vec![
                paragraph("", "No games yet. Every game that you start is kept here."),
                row("buttons", vec![import]),
            ]
            .into_any(),
            Some(_) => row(
                "buttons",
                vec![button("Export all", move || shelf.export()), import],
            ),
        }
    };
    let set_aside = move || {
        let entry = |(id, text, why): (String, String, String)| {
            let save = button("Save a copy", move || {
                share::download(&format!("set-aside-{id}.sttt"), &text)
            });
            row(
                "buttons",
                vec![alert(format!("A saved game is set aside: {why}.")), save],
            )
        };
        shelf
            .set_aside
            .get()
            .into_iter()
            .map(entry)
            .collect_view()
            .into_any()
    };
    let scores = live(move || scoreboard(shelf.games.read().as_deref().unwrap_or_default()));
    frame::document_page(
        "History",
        vec![
            live(top),
            live(set_aside),
            shelf.list("In progress", false),
            scores,
            shelf.list("Finished", true),
        ],
    )
}
