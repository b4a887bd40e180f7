//! Feeding time to a game. That wakes only what shows the time, unless a flag falls.

use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use super::App;
use crate::browser::time::{self, now};

/// The turn whose time is running, and when that was last counted.
#[derive(Clone, Copy)]
struct Count {
    turn: (u64, usize),
    since: u64,
}

#[derive(Clone, Copy)]
pub struct Timer {
    app: App,
    is_paused: RwSignal<bool>,
    count: StoredValue<Option<Count>>,
}

impl Timer {
    /// Counts time for as long as the calling component lives.
    pub fn start(app: App) -> Timer {
        let timer = Timer {
            app,
            is_paused: RwSignal::new(false),
            count: StoredValue::new(None),
        };
        let wait = move || {
            timer.is_paused.track();
            let wait = app.session.read().until_next_second();
            let uncounted = now().saturating_sub(timer.follow_turn()?.since);
            Some(u64::from(wait?).saturating_sub(uncounted) as u32)
        };
        time::keep_ticking(wait, move || timer.settle());
        timer
    }

    /// Begins a count where another turn has come, and ends it where no time runs.
    fn follow_turn(self) -> Option<Count> {
        let session = self.app.session.read_untracked();
        let turn = (session.id, session.played());
        let is_running = session.is_running() && !self.is_paused.get_untracked();
        let going_on = self.count.get_value().filter(|count| count.turn == turn);
        let count = is_running.then(|| going_on.unwrap_or(Count { turn, since: now() }));
        self.count.set_value(count);
        count
    }

    /// Counts the time up to this moment, as must be done before the turn passes.
    pub fn settle(self) {
        let Some(Count { turn, since }) = self.follow_turn() else {
            return;
        };
        let now = now();
        self.count.set_value(Some(Count { turn, since: now }));
        let session = self.app.session;
        session.write_untracked().tick(now.saturating_sub(since));
        self.app.ticks.notify();
        if !session.with_untracked(Session::is_running) {
            session.notify();
            self.app.save();
        }
    }

    pub fn set_paused(self, is_paused: bool) {
        self.settle();
        self.is_paused.set(is_paused);
        self.follow_turn();
    }
}
