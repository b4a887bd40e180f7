//! What the app holds: the one game being played, and the messages across the top of the page.

pub mod computer;
pub mod live;
mod opening;
mod table;
pub mod timer;

use std::sync::Arc;

use leptos::prelude::*;
pub use opening::Start;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Seats, Session};
pub use table::{Mark, Notice, Table};

use crate::address::{self, Page};
use crate::browser::{self, page, settings, store};

pub type Action = (&'static str, Arc<dyn Fn() + Send + Sync>);

#[derive(Clone)]
pub struct Banner {
    pub text: String,
    pub is_error: bool,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewGame,
    NewComputerGame,
    Share,
    Names,
    Shortcuts,
    /// Asks before going back to so many moves.
    ConfirmUndo(usize),
}

#[derive(Clone, Copy)]
pub struct App {
    pub session: RwSignal<Session>,
    /// The game that the last new one replaced. It is the way back even where nothing can be saved.
    pub previous: RwSignal<Option<Session>>,
    /// The game whose starter was just drawn by lot.
    pub lot: RwSignal<Option<u64>>,
    /// Whether the last change came from another tab.
    pub is_following: StoredValue<bool>,
    pub banners: RwSignal<Vec<Banner>>,
    pub dialog: RwSignal<Option<Dialog>>,
}

/// A dated game with an id of its own.
pub fn new_session(record: Record) -> Session {
    let mut session = Session::new(record, browser::entropy());
    if session.record().tag("Date").is_none() {
        session.set_date(&browser::today());
    }
    session
}

/// A new game under the rules last chosen for it.
pub fn remembered_game(kind: Kind) -> Session {
    let read =
        |options: &str| Setup::read(&format!("{} {options}", kind.name()), browser::entropy());
    let setup = read(&settings::get(&format!("rules.{}", kind.name()))).or_else(|_| read(""));
    new_session(Record::new(setup.unwrap_or_default()))
}

/// Where an unfinished live game goes on.
pub fn live_address(session: &Session) -> Option<String> {
    let invite = settings::get(&format!("invite.{}", session.key()));
    let is_live = matches!(session.seats, Seats::Live(_)) && !session.outcome().is_over();
    (is_live && !invite.is_empty()).then(|| Page::Live.with(&invite))
}

impl App {
    /// The shell provides it, so it is there for every component.
    pub fn get() -> App {
        expect_context()
    }

    /// Changes the game and saves it before anything else can happen.
    pub fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.update(change);
        self.save();
    }

    pub fn save(self) {
        self.is_following.set_value(false);
        store::save(&self.session.read_untracked());
        self.mark_entry();
    }

    /// Ties this entry of the tab's history to the game, so that a reload, Back and Forward return to it.
    pub fn mark_entry(self) {
        let key = self.session.read_untracked().key();
        if Page::Play.is_open() && page::entry_game().as_ref() != Some(&key) {
            page::replace_entry(&key);
        }
    }

    /// Makes another game the current one. The one that it replaces stays saved.
    pub fn switch_to(self, session: Session) {
        let old = self.session.get_untracked();
        if old.id != session.id && old.record().moves().is_empty() {
            store::remove_if_empty(&old.key());
        } else if old.id != session.id {
            self.previous
                .set(Some(old).filter(|old| !old.outcome().is_over()));
        }
        self.banners
            .update(|banners| banners.retain(|banner| banner.action.is_none()));
        self.dialog.set(None);
        self.change(|current| *current = session);
    }

    /// Switches to a game and shows it.
    pub fn play(self, session: Session) {
        if let Some(live) = live_address(&session) {
            return address::go(&live);
        }
        self.switch_to(session);
        if !Page::Play.is_open() {
            address::go(&Page::Play.href());
        }
    }

    /// Returns to the game that the last new one replaced, as another tab may have left it.
    pub fn go_back(self) {
        let Some(previous) = self.previous.get_untracked() else {
            return;
        };
        self.previous.set(None);
        wasm_bindgen_futures::spawn_local(async move {
            let stored = store::load(Some(previous.key())).await.and_then(Result::ok);
            self.play(
                stored
                    .filter(|stored| stored.record().continues(previous.record()))
                    .unwrap_or(previous),
            );
        });
    }

    pub fn announce(self, text: String, is_error: bool, action: Option<Action>) {
        self.banners.update(|banners| {
            banners.retain(|banner| banner.text != text && banner.is_error);
            banners.push(Banner {
                text,
                is_error,
                action,
            });
        });
    }
}
