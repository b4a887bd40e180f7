//! Keeping up with the store: what other tabs save, and whether saving works.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{App, BannerKind};
use crate::browser::{events, page, store};

impl App {
    pub(super) fn watch_store(self) {
        store::watch(
            move |key| self.catch_up(key),
            move || self.report_not_saved(),
            move |is_late| self.show_delay(is_late),
        );
        // A frozen tab hears nothing of the others.
        events::listen("visibilitychange", move |_| {
            if page::is_visible() {
                self.catch_up(self.session.with_untracked(Session::key));
            }
        });
    }

    pub(super) fn report_not_saved(self) {
        self.dismiss(BannerKind::StoreFailed);
        self.announce(BannerKind::NotSaved, message!(banner_not_saved));
    }

    fn show_delay(self, is_late: bool) {
        if is_late {
            self.announce(BannerKind::StoreLate, message!(banner_store_late));
        } else {
            self.dismiss(BannerKind::StoreLate);
        }
    }

    /// Takes in what is stored under this key, if that is the current game.
    pub(super) fn catch_up(self, key: String) {
        if key != self.session.read_untracked().key() {
            return;
        }
        spawn_local(async move {
            if let Some(Ok(stored)) = store::load(&key).await
                && stored.id == self.session.read_untracked().id
            {
                let before = self.session.read_untracked().line();
                self.session.write().catch_up(&stored);
                self.is_following
                    .set_value(self.session.read_untracked().line() != before);
                self.mark_entry();
            }
        });
    }
}
