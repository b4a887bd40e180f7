//! Finding the game to show: from a link, from the tab's history or from the store.

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{ReadError, Record};
use super_tic_tac_toe::session::{Session, Stored};
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{Action, App, Banner, BannerKind, new_session, remembered_game};
use crate::browser::address::{self, Page};
use crate::browser::settings::Starter;
use crate::browser::{entropy, entry, events, store};

type Linked = Result<Session, ReadError>;

/// What is read before the first paint.
pub struct Start {
    tab_game: Option<String>,
    /// Whether the database was late, so that `stored` may not be the right game.
    is_provisional: bool,
    stored: Option<Stored>,
    linked: Option<Linked>,
}

impl Start {
    pub async fn load() -> Start {
        let tab_game = entry::tab_game();
        let stored = stored_game(tab_game.clone()).await;
        let is_provisional = store::is_late();
        let linked = linked_game().await;
        Start {
            tab_game,
            is_provisional,
            stored,
            linked,
        }
    }

    /// The game whose board the first paint shows, if it was linked or stored.
    pub fn first_board(&self) -> Option<Kind> {
        match (&self.linked, &self.stored) {
            _ if !Page::Play.is_open() => None,
            (Some(Ok(session)), _) | (_, Some(Ok(session))) => Some(session.kind()),
            _ => None,
        }
    }
}

/// The tab's own game, or else the one played last.
async fn stored_game(tab_game: Option<String>) -> Option<Stored> {
    if let Some(key) = tab_game
        && let Some(own) = store::load(key).await
    {
        return Some(own);
    }
    store::load_latest().await
}

/// The game in this page's link, if it has one.
async fn linked_game() -> Option<Linked> {
    let fragment = address::fragment();
    if fragment.is_empty() || !Page::Play.is_open() {
        return None;
    }
    Some(match Record::from_fragment(&fragment, entropy()) {
        Ok(record) => Ok(session_for(record).await),
        Err(error) => Err(error),
    })
}

/// The stored game that a record continues, brought up to date, or else a new one.
async fn session_for(record: Record) -> Session {
    if record.moves().is_empty() {
        return new_session(record);
    }
    let earlier = store::load_earlier(&record.fragment()).await;
    new_session(record).or_resumed(earlier)
}

impl App {
    pub fn start(start: Start) -> App {
        let app = App::new(match &start.stored {
            Some(Ok(session)) => session.clone(),
            _ => remembered_game(Kind::MAIN),
        });
        app.watch_store();
        if start.is_provisional {
            let stand_in = app.session.get_untracked();
            spawn_local(app.open_when_ready(start.tab_game, stand_in));
        }
        if let Some(Err(save)) = start.stored {
            let text = message!(banner_unreadable_save, cause = save.why.message());
            app.announce(BannerKind::UnreadableSave, text);
            app.save();
        }
        if let Some(linked) = start.linked {
            app.open_linked(linked);
        }
        events::listen("popstate", move |_| spawn_local(app.follow_history()));
        app
    }

    /// Puts the right game in the place of the one shown meanwhile. If the players have gone on,
    /// it is the way back.
    async fn open_when_ready(self, tab_game: Option<String>, stand_in: Session) {
        store::caught_up().await;
        let Some(Ok(stored)) = stored_game(tab_game).await else {
            return;
        };
        let shown = self.session.get_untracked();
        if stored.id == stand_in.id || stored.id == shown.id {
            return;
        }
        if shown.id == stand_in.id && shown.moves() == stand_in.moves() {
            self.session.set(stored);
            self.mark_entry();
        } else if !stored.moves().is_empty() && !stored.outcome().is_over() {
            self.previous.set(Some(stored));
        }
    }

    fn open_linked(self, linked: Linked) {
        match linked {
            Ok(session) => {
                let is_by_lot = Starter::is_lot(session.kind(), &address::fragment());
                self.lot.set(is_by_lot.then_some(session.id));
                self.dismiss(BannerKind::BadLink);
                self.switch_to(session);
            }
            Err(error) => self.show_banner(Banner {
                kind: BannerKind::BadLink,
                text: message!(bad_link, cause = error.message()),
                action: self.offer_sound_part(&error),
            }),
        }
        entry::replace(&self.session.read_untracked().key());
    }

    /// A way to open a broken record as far as it is sound.
    pub fn offer_sound_part(self, error: &ReadError) -> Option<Action> {
        let record = error.sound_part()?.clone();
        let open = move || self.open(record.clone());
        Some(Action::new(message!(open_sound_part), open))
    }

    /// Plays a record as its link would.
    pub fn open(self, record: Record) {
        spawn_local(async move { self.play(session_for(record).await) });
    }

    async fn follow_history(self) {
        self.close_dialog();
        let shown = self.session.read_untracked().key();
        let other = entry::game().filter(|key| Page::Play.is_open() && *key != shown);
        if let Some(linked) = linked_game().await {
            self.open_linked(linked);
        } else if let Some(key) = other {
            match store::load(key).await {
                Some(Ok(session)) => self.switch_to(session),
                _ => self.mark_entry(),
            }
        }
    }
}
