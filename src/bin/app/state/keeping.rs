//! Asking the browser, once, not to delete the games.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{Action, App, BannerKind};
use crate::browser::keeping::{self, Risk};
use crate::browser::settings::{self, Done, Remembered};
use crate::reactive::{memo, on_change};
use crate::ui::Glyph;

impl App {
    /// A game that was played to its end is the first thing worth keeping, and nobody is in the
    /// middle of a move then.
    pub fn ask_to_keep_after(self, session: RwSignal<Session>) {
        let is_over = memo(move || session.read().outcome().is_over());
        let ask = move |has_ended| {
            if has_ended && settings::KEEPING_ASKED.get().is_none() {
                spawn_local(self.ask_to_keep());
            }
        };
        on_change(move || is_over.get(), ask);
    }

    async fn ask_to_keep(self) {
        // Where not even this can be stored, there is nothing to keep.
        if !settings::KEEPING_ASKED.set(&Some(Done)) {
            return;
        }
        let request = || {
            spawn_local(async {
                keeping::request().await;
            });
        };
        match keeping::risk().await {
            Risk::None => {}
            Risk::AfterSevenDays => {
                request();
                self.announce(BannerKind::Keeping, message!(keeping_seven_days));
            }
            Risk::WhenShortOfSpace if keeping::asks_player() => {
                let actions = vec![Action::new(Glyph::Keep, message!(keeping_request), request)];
                self.offer(BannerKind::Keeping, message!(keeping_space), actions);
            }
            Risk::WhenShortOfSpace => request(),
        }
    }
}
