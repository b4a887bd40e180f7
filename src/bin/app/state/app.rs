use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use wasm_bindgen_futures::spawn_local;

use super::Banner;
use crate::browser::address::{self, Page};
use crate::browser::settings::{self, Remembered};
use crate::browser::{entry, store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogKind {
    Menu,
    NewGame,
    NewComputerGame,
    Share,
    Names,
    Shortcuts,
    /// Asks before going back to so many moves.
    ConfirmUndo(usize),
}

/// What outlives every page: the one game being played, and what is shown over the page.
#[derive(Clone, Copy)]
pub struct App {
    pub session: RwSignal<Session>,
    /// The game that the last new one replaced. It is the way back even where nothing can be saved.
    pub previous: RwSignal<Option<Session>>,
    /// The id of the game whose starter was just drawn by lot.
    pub lot: RwSignal<Option<u64>>,
    /// Whether the last change came from another tab.
    pub is_following: StoredValue<bool>,
    pub banners: RwSignal<Vec<Banner>>,
    pub dialog: RwSignal<Option<DialogKind>>,
}

impl App {
    pub(super) fn new(session: Session) -> App {
        App {
            session: RwSignal::new(session),
            previous: RwSignal::new(None),
            lot: RwSignal::new(None),
            is_following: StoredValue::new(false),
            banners: RwSignal::new(Vec::new()),
            dialog: RwSignal::new(None),
        }
    }

    /// The root provides it, so it is there for every component.
    pub fn get() -> App {
        expect_context()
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
        self.is_following.set_value(false);
        store::save(&self.session.read_untracked());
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
    pub fn switch_to(self, session: Session) {
        let old = self.session.get_untracked();
        if old.id != session.id {
            self.put_away(old);
        }
        self.banners
            .write()
            .retain(|banner| banner.action.is_none());
        self.close_dialog();
        self.change(|current| *current = session);
    }

    fn put_away(self, old: Session) {
        if old.record().moves().is_empty() {
            store::remove_if_empty(&old.key());
        } else if old.outcome().is_over() {
            self.previous.set(None);
        } else {
            self.previous.set(Some(old));
        }
    }

    /// Switches to a game and shows it. An unfinished live game goes on at its invite.
    pub fn play(self, session: Session) {
        if session.is_live()
            && let Some(invite) = settings::invite(&session).get()
        {
            return address::go(&Page::Live.with(&invite.to_string()));
        }
        self.switch_to(session);
        if !Page::Play.is_open() {
            address::go(&Page::Play.href());
        }
    }

    /// Returns to the game that the last new one replaced, as another tab may have left it.
    pub fn go_back(self) {
        let Some(previous) = self.previous.write().take() else {
            return;
        };
        spawn_local(async move {
            match store::load(previous.key()).await {
                Some(Ok(stored)) if stored.record().continues(previous.record()) => {
                    self.play(stored);
                }
                _ => self.play(previous),
            }
        });
    }
}
