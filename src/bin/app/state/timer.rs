//! Feeding time to a game.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use crate::browser::time::{self, now};

const TICK_MS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Timer {
    session: RwSignal<Session>,
    /// When time was last counted. Nothing while it is paused.
    since: StoredValue<Option<u64>>,
    on_count: Callback<()>,
}

impl Timer {
    /// Counts time for as long as the calling component lives. `on_count` runs whenever some was
    /// spent.
    pub fn start(session: RwSignal<Session>, on_count: impl Into<Callback<()>>) -> Timer {
        let timer = Timer {
            session,
            since: StoredValue::new(Some(now())),
            on_count: on_count.into(),
        };
        time::every(TICK_MS, move || timer.settle());
        timer
    }

    /// Counts the time up to this moment, as must be done before the turn passes.
    pub fn settle(self) {
        let Some(since) = self.since.get_value() else {
            return;
        };
        self.since.set_value(Some(now()));
        if self.session.read_untracked().is_running() {
            self.session.write().tick(now().saturating_sub(since));
            self.on_count.run(());
        }
    }

    pub fn set_paused(self, is_paused: bool) {
        self.settle();
        self.since.set_value((!is_paused).then(now));
    }
}
