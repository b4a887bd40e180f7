//! Keeping up with the store: what other tabs save, and whether saving works.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{App, BannerKind};
use crate::browser::{events, page, store};

/// Enough of a session to tell whether it has been played in since.
#[derive(PartialEq)]
struct Progress {
    id: u64,
    cursor: usize,
    link: String,
}

impl Progress {
    fn of(session: &Session) -> Progress {
        Progress {
            id: session.id,
            cursor: session.cursor(),
            link: session.record().fragment(),
        }
    }
}

impl App {
    pub(super) fn watch_store(self) {
        store::watch(
            move |key| self.catch_up(key),
            move || self.announce(BannerKind::NotSaved, message!(banner_not_saved)),
            move |is_late| self.show_delay(is_late),
        );
        // A frozen tab hears nothing of the others.
        events::listen("visibilitychange", move |_| {
            if page::is_visible() {
                self.catch_up(self.session.with_untracked(Session::key));
            }
        });
    }

    fn show_delay(self, is_late: bool) {
        if is_late {
            self.announce(BannerKind::StoreLate, message!(banner_store_late));
        } else {
            self.dismiss(BannerKind::StoreLate);
        }
    }

    /// Takes over what another tab has saved under this key, if that is the current game.
    fn catch_up(self, key: String) {
        if key != self.session.read_untracked().key() {
            return;
        }
        let before = self.session.with_untracked(Progress::of);
        spawn_local(async move {
            let Some(Ok(stored)) = store::load(key).await else {
                return;
            };
            if self.session.with_untracked(Progress::of) == before && !store::is_behind() {
                let has_other_moves = stored.record().fragment() != before.link;
                self.is_following.set_value(has_other_moves);
                self.session.set(stored);
            }
        });
    }
}
