//! Finding the game to show: from a link, from the tab's history, from the store or from another tab.

use std::sync::Arc;

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{ReadError, Record};
use super_tic_tac_toe::session::{Seats, Session};
use wasm_bindgen_futures::spawn_local;

use super::{Action, App, new_session, remembered_game};
use crate::address::Page;
use crate::browser::{self, page, store};
use crate::{games, words};

/// What is read before the first paint.
pub struct Start {
    tab_game: Option<String>,
    /// Whether the database was late, so that `stored` may not be the right game.
    is_provisional: bool,
    stored: Option<store::Stored>,
    linked: Option<Result<Session, ReadError>>,
}

impl Start {
    pub async fn load() -> Start {
        let tab_game = page::tab_game();
        let stored = stored_game(tab_game.clone()).await;
        let is_provisional = store::is_late();
        let start = Start {
            tab_game,
            is_provisional,
            stored,
            linked: linked_game().await,
        };
        let shown = start
            .linked
            .iter()
            .flatten()
            .chain(start.stored.iter().flatten())
            .next();
        if let Some(session) = shown.filter(|_| Page::Play.is_open()) {
            games::preload(session.kind()).await;
        }
        start
    }
}

/// The tab's own game, or else the one played last.
async fn stored_game(tab_game: Option<String>) -> Option<store::Stored> {
    if tab_game.is_some()
        && let Some(own) = store::load(tab_game).await
    {
        return Some(own);
    }
    store::load(None).await
}

/// The game in this page's link, if it has one.
async fn linked_game() -> Option<Result<Session, ReadError>> {
    let fragment =
        Some(page::fragment()).filter(|fragment| Page::Play.is_open() && !fragment.is_empty())?;
    Some(match Record::from_fragment(&fragment, browser::entropy()) {
        Ok(record) => Ok(App::session_for(record).await),
        Err(error) => Err(error),
    })
}

impl App {
    pub fn start(
        Start {
            tab_game,
            is_provisional,
            stored,
            linked,
        }: Start,
    ) -> App {
        let problem = stored
            .as_ref()
            .and_then(|stored| stored.as_ref().err())
            .map(|save| words::unreadable_save(&save.why));
        let app = App {
            session: RwSignal::new(
                stored
                    .and_then(Result::ok)
                    .unwrap_or_else(|| remembered_game(Kind::Super)),
            ),
            previous: RwSignal::new(None),
            lot: RwSignal::new(None),
            is_following: StoredValue::new(false),
            banners: RwSignal::new(Vec::new()),
            dialog: RwSignal::new(None),
        };
        store::watch(
            move |id| app.catch_up(id),
            move || app.announce(words::NOT_SAVED.into(), true, None),
            move |is_late| app.show_delay(is_late),
        );
        if is_provisional {
            spawn_local(app.open_when_ready(tab_game, app.session.get_untracked()));
        }
        if let Some(problem) = problem {
            app.announce(problem, true, None);
            app.save();
        }
        linked
            .into_iter()
            .for_each(|linked| app.open_linked(linked));
        page::listen("popstate", move |_| spawn_local(app.follow_history()));
        // A frozen tab hears nothing of the others.
        page::listen("visibilitychange", move |_| {
            _ = page::is_visible().then(|| app.catch_up(app.session.read_untracked().key()))
        });
        app
    }

    fn show_delay(self, is_late: bool) {
        if is_late {
            self.announce(words::STORE_LATE.into(), false, None);
        } else {
            self.banners
                .update(|banners| banners.retain(|banner| banner.text != words::STORE_LATE));
        }
    }

    /// Puts the right game in the place of the one shown meanwhile. If the players have gone on, it is the way back.
    async fn open_when_ready(self, tab_game: Option<String>, stand_in: Session) {
        store::caught_up().await;
        let Some(Ok(stored)) = stored_game(tab_game).await else {
            return;
        };
        let is_untouched = self
            .session
            .with_untracked(|shown| shown.id == stand_in.id && shown.moves() == stand_in.moves());
        if stored.id == stand_in.id || stored.id == self.session.read_untracked().id {
            return;
        }
        if is_untouched {
            self.session.set(stored);
            self.mark_entry();
        } else if !stored.moves().is_empty() && !stored.outcome().is_over() {
            self.previous.set(Some(stored));
        }
    }

    /// The stored game that a record continues, brought up to date, or else a new one.
    pub async fn session_for(record: Record) -> Session {
        let fresh = new_session(record.clone());
        let has_same_players = |stored: &Session| {
            Side::BOTH.iter().all(|&side| {
                fresh
                    .name(side)
                    .is_none_or(|name| stored.name(side) == Some(name))
            })
        };
        let is_open = |stored: &Session| {
            stored.seats == Seats::Shared
                && stored.termination.is_none()
                && has_same_players(stored)
        };
        let earlier = if record.moves().is_empty() {
            Vec::new()
        } else {
            store::load_earlier(&record.fragment()).await
        };
        let Some(mut stored) = earlier
            .into_iter()
            .flatten()
            .find(|stored| is_open(stored) && record.continues(stored.record()))
        else {
            return fresh;
        };
        stored.follow(&record);
        stored
    }

    fn open_linked(self, linked: Result<Session, ReadError>) {
        match linked {
            Ok(session) => {
                self.lot.set(Some(session.id).filter(|_| {
                    games::draws_lot(session.kind()) && !page::fragment().contains("first=")
                }));
                self.banners.update(|banners| {
                    banners.retain(|banner| !banner.text.starts_with(words::BAD_LINK))
                });
                self.switch_to(session);
            }
            Err(error) => self.announce(
                format!("{}: {error}.", words::BAD_LINK),
                true,
                self.offer_start_of(&error),
            ),
        }
        page::replace_entry(&self.session.read_untracked().key());
    }

    /// A way to open a broken record as far as it is sound.
    pub fn offer_start_of(self, error: &ReadError) -> Option<Action> {
        let ReadError::Move(fault) = error else {
            return None;
        };
        let record = (*fault.before).clone();
        Some((
            words::OPEN_SOUND_PART,
            Arc::new(move || self.open(record.clone())),
        ))
    }

    pub fn open(self, record: Record) {
        spawn_local(async move { self.play(App::session_for(record).await) });
    }

    async fn follow_history(self) {
        self.dialog.set(None);
        let other = page::entry_game()
            .filter(|id| Page::Play.is_open() && *id != self.session.read_untracked().key());
        if let Some(linked) = linked_game().await {
            self.open_linked(linked);
        } else if other.is_some() {
            match store::load(other).await {
                Some(Ok(session)) => self.switch_to(session),
                _ => self.mark_entry(),
            }
        }
    }

    /// Takes over what another tab has saved of the current game.
    fn catch_up(self, id: String) {
        let mark = move || {
            self.session.with_untracked(|session| {
                (session.key(), session.cursor(), session.record().fragment())
            })
        };
        let before = mark();
        if before.0 == id {
            spawn_local(async move {
                if let Some(Ok(session)) = store::load(Some(id))
                    .await
                    .filter(|_| mark() == before && !store::is_behind())
                {
                    self.is_following
                        .set_value(session.record().fragment() != before.2);
                    self.session.set(session);
                }
            });
        }
    }
}
