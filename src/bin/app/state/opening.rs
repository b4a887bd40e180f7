//! Finding the game to show: from a link, from the tab's history or from the store.

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{ReadError, Record, has_notes};
use super_tic_tac_toe::session::{Session, Stored};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::arrival::Received;
use super::{Action, App, BannerKind, remembered_game};
use crate::browser::address::{self, Page};
use crate::browser::settings::Starter;
use crate::browser::{entropy, entry, events, store};
use crate::ui::{Glyph, fetch, on_demand};

/// Each tab may have left a game that was never begun on top of the one in progress.
const LATEST_LOOKED_AT: u32 = 8;

enum Linked {
    Game(Box<Received>),
    /// With the game as far as it is sound.
    Unreadable(Message, Option<Box<Record>>),
}

/// The game to show where no link names one.
struct Resumed {
    game: Option<Stored>,
    /// The game in progress behind one that isn't begun.
    previous: Option<Session>,
}

impl Resumed {
    /// The tab's own game, or else the one played last.
    async fn load(tab_game: Option<&str>) -> Resumed {
        let mut game = match tab_game {
            Some(key) => store::load(key).await,
            None => None,
        };
        if game.is_none() {
            game = store::load_latest(1).await.pop();
        }
        let mut previous = None;
        if let Some(Ok(game)) = &game
            && !game.is_begun()
        {
            let mut latest = store::load_latest(LATEST_LOOKED_AT)
                .await
                .into_iter()
                .flatten();
            previous = latest
                .find(Session::is_begun)
                .filter(Session::is_in_progress);
        }
        Resumed { game, previous }
    }
}

/// What is read before the first paint.
pub struct Start {
    tab_game: Option<String>,
    /// Whether the database was late or failed, so that `resumed` may not be the right game.
    is_provisional: bool,
    resumed: Resumed,
    linked: Option<Linked>,
}

impl Start {
    pub async fn load() -> Start {
        let tab_game = entry::tab_game();
        let resumed = Resumed::load(tab_game.as_deref()).await;
        let is_provisional = store::is_late() || store::failure().is_some();
        let linked = linked_game().await;
        Start {
            tab_game,
            is_provisional,
            resumed,
            linked,
        }
    }

    /// The game whose board the first paint shows, if it was linked or stored.
    pub fn first_board(&self) -> Option<Kind> {
        match (&self.linked, &self.resumed.game) {
            _ if !Page::Play.is_open() => None,
            (Some(Linked::Game(received)), _) => Some(received.game.kind()),
            (_, Some(Ok(session))) => Some(session.kind()),
            _ => None,
        }
    }
}

// There are many ways for a link to be wrong, and few links are.
on_demand! {
    dialogs: fn explain(error: ReadError) -> Message => error.message();
}

/// The game in this page's link, if it has one.
async fn linked_game() -> Option<Linked> {
    let fragment = address::fragment();
    if fragment.is_empty() || !Page::Play.is_open() {
        return None;
    }
    let record = match Record::from_fragment(&fragment, entropy()) {
        Ok(record) => record,
        Err(error) => {
            let sound_part = error.sound_part().cloned().map(Box::new);
            let cause = fetch(explain(error))
                .await
                .unwrap_or(message!(part_missing));
            return Some(Linked::Unreadable(cause, sound_part));
        }
    };
    Some(match Received::of(&record).await {
        Ok(received) => Linked::Game(Box::new(received)),
        Err(cause) => Linked::Unreadable(cause, None),
    })
}

impl App {
    pub fn start(start: Start) -> App {
        let app = App::new(match &start.resumed.game {
            Some(Ok(session)) => session.clone().reopened(),
            _ => remembered_game(Kind::MAIN),
        });
        app.previous.set(start.resumed.previous);
        app.watch_store();
        app.follow_language();
        if start.is_provisional {
            let stand_in = app.session.get_untracked();
            spawn_local(app.open_when_ready(start.tab_game, stand_in));
        }
        if let Some(Err(save)) = start.resumed.game {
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
        let resumed = Resumed::load(tab_game.as_deref()).await;
        if let Some(cause) = store::failure() {
            return self.report_failure(cause, tab_game, stand_in);
        }
        let Some(Ok(stored)) = resumed.game else {
            return;
        };
        let shown = self.session.get_untracked();
        if stored.id == stand_in.id || stored.id == shown.id {
            self.catch_up(shown.key());
        } else if shown.id == stand_in.id && shown.moves() == stand_in.moves() {
            self.session.set(stored.reopened());
            self.previous.set(resumed.previous);
            self.mark_entry();
        } else if stored.is_in_progress() {
            self.previous.set(Some(stored));
        }
    }

    fn report_failure(self, cause: String, tab_game: Option<String>, stand_in: Session) {
        // History says it in place of its list, and a game that can't be saved has said more.
        if Page::History.is_open() || store::has_unsaved() {
            return;
        }
        let retry = move || spawn_local(self.open_when_ready(tab_game.clone(), stand_in.clone()));
        let actions = vec![Action::new(Glyph::Again, message!(try_again), retry)];
        self.offer(
            BannerKind::StoreFailed,
            message!(store_failed, cause),
            actions,
        );
    }

    fn open_linked(self, linked: Linked) {
        match linked {
            Linked::Game(received) => {
                let game = received.game.clone();
                let fragment = address::fragment();
                let is_by_lot = Starter::is_lot(game.kind(), &fragment);
                self.lot.set(is_by_lot.then_some(game.id));
                self.switch_to(game);
                self.tell_of(*received);
                self.offer_notes(fragment);
            }
            Linked::Unreadable(cause, sound_part) => {
                let actions = Vec::from_iter(self.offer_sound_part(sound_part.as_deref()));
                self.offer(BannerKind::BadLink, message!(bad_link, cause), actions);
            }
        }
        entry::replace(&self.session.read_untracked().key());
    }

    /// A game holds no variations or comments, so those of its link are offered as a study.
    fn offer_notes(self, fragment: String) {
        if has_notes(&fragment) {
            let open = move || address::go(&Page::Analysis.with(&fragment));
            let action = Action::new(Glyph::Lines, message!(import_open_study), open);
            self.offer(BannerKind::Arrival, message!(link_has_notes), vec![action]);
        }
    }

    async fn follow_history(self) {
        self.close_dialog();
        let shown = self.session.read_untracked().key();
        let other = entry::game().filter(|key| Page::Play.is_open() && *key != shown);
        if let Some(linked) = linked_game().await {
            self.open_linked(linked);
        } else if let Some(key) = other {
            match store::load(&key).await {
                Some(Ok(session)) => self.switch_to(session),
                _ => self.mark_entry(),
            }
        }
    }
}
