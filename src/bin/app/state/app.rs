use leptos::prelude::*;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::session::Session;
use wasm_bindgen_futures::spawn_local;

use super::live::invite_of;
use super::{Banner, Deleted};
use crate::browser::address::{self, Page};
use crate::browser::entry;
use crate::browser::store::{self, Change};
use crate::reactive::Handle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogKind {
    Menu,
    NewGame,
    NewComputerGame,
    Share,
    Rules,
    Names,
    Shortcuts,
    Language,
    ReplacedLines,
    /// Asks before going back to so many moves.
    ConfirmUndo(usize),
}

/// What outlives every page: the one game being played, and what is shown over the page.
pub type App = Handle<AppSignals>;

pub struct AppSignals {
    pub session: RwSignal<Session>,
    /// Tells that time has been counted, which the session's own signal doesn't.
    pub ticks: Trigger,
    /// The game in progress that the last new one replaced.
    pub previous: RwSignal<Option<Session>>,
    /// The id of the game whose starter was just drawn by lot.
    pub lot: RwSignal<Option<u64>>,
    /// The game that was picked on Home, for the next form to begin with.
    pub picked: StoredValue<Option<Kind>>,
    /// The position that was set up, for the next form to begin with.
    pub picked_setup: StoredValue<Option<Setup>>,
    /// Whether the last change came from another tab.
    pub is_following: StoredValue<bool>,
    /// The games deleted on this visit, which can be brought back. The latest is last.
    pub(super) deleted: StoredValue<Vec<Deleted>>,
    /// Tells of each that is brought back.
    pub restored: RwSignal<Option<Deleted>>,
    pub banners: RwSignal<Vec<Banner>>,
    pub dialog: RwSignal<Option<DialogKind>>,
    /// Tells of a change of language, on which the page is made anew.
    pub translated: Trigger,
}

impl App {
    pub(super) fn new(session: Session) -> App {
        Handle::to(AppSignals {
            session: RwSignal::new(session),
            ticks: Trigger::new(),
            previous: RwSignal::new(None),
            lot: RwSignal::new(None),
            picked: StoredValue::new(None),
            picked_setup: StoredValue::new(None),
            is_following: StoredValue::new(false),
            deleted: StoredValue::new(Vec::new()),
            restored: RwSignal::new(None),
            banners: RwSignal::new(Vec::new()),
            dialog: RwSignal::new(None),
            translated: Trigger::new(),
        })
    }

    /// The root provides it, so it is there for every component.
    pub fn get() -> App {
        expect_context()
    }

    /// The game for a form to begin with.
    pub fn take_picked(self) -> Kind {
        let picked = self.picked.write_value().take();
        picked.unwrap_or_else(|| self.session.read_untracked().kind())
    }

    pub fn open_dialog(self, kind: DialogKind) {
        self.dialog.set(Some(kind));
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
    }

    /// Changes the game and saves it before anything else can happen.
    pub fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.update(change);
        self.save();
    }

    pub fn save(self) {
        self.save_after(Change::Other);
    }

    pub fn save_after(self, change: Change) {
        self.is_following.set_value(false);
        // Nothing that is shown depends on the count.
        self.session.update_untracked(Session::count_save);
        store::save_current(&self.session.read_untracked(), change);
        self.mark_entry();
    }

    /// Ties this entry of the tab's history to the game, so that a reload, Back and Forward return
    /// to it.
    pub fn mark_entry(self) {
        let key = self.session.read_untracked().key();
        if Page::Play.is_open() && entry::game().as_ref() != Some(&key) {
            entry::replace(&key);
        }
    }

    /// Makes another game the current one. The one that it replaces stays saved.
    pub fn switch_to(self, mut session: Session) {
        let old = self.session.get_untracked();
        if old.id == session.id {
            session = session.merge(&old).unwrap_or(session);
        } else {
            self.put_away(old);
        }
        self.previous
            .write()
            .take_if(|previous| previous.id == session.id);
        self.banners
            .write()
            .retain(|banner| !banner.kind.goes_with_game());
        self.close_dialog();
        self.change(|current| *current = session.reopened());
    }

    fn put_away(self, old: Session) {
        if old.is_begun() {
            self.previous.set(old.is_in_progress().then_some(old));
        } else {
            store::remove_if_empty(&old.key());
        }
    }

    /// Switches to a game and shows it. An unfinished live game goes on at its invite.
    pub fn play(self, session: Session) {
        if !session.is_live() {
            return self.play_here(session);
        }
        spawn_local(async move {
            match invite_of(session.id).await {
                Some(invite) => address::go(&Page::Live.with(&invite)),
                None => self.play_here(session),
            }
        });
    }

    fn play_here(self, session: Session) {
        self.switch_to(session);
        if !Page::Play.is_open() {
            address::go(&Page::Play.href());
        }
    }

    /// Returns to the game that the last new one replaced.
    pub fn go_back(self) {
        if let Some(previous) = self.previous.get_untracked() {
            self.play(previous);
        }
    }
}
