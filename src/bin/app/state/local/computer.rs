//! The computer's moves.

use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::session::{Clock, Line, Session};
use super_tic_tac_toe::words::Message;

use super::{LocalGame, play};
use crate::browser::{time, worker};
use crate::reactive::{effect, memo};

/// Even a quick reply waits this long, so that the eye can follow the player's own move to where it
/// leads first.
const PAUSE_MS: u32 = 800;
/// A tab that only watches leaves the reply to the tab where the move was made, unless that is
/// gone.
const FOLLOWER_PAUSE_MS: u32 = 4000;

/// A move that the computer has to make.
#[derive(Clone, PartialEq)]
struct Due {
    game_id: u64,
    line: Line,
    level: Level,
}

impl Due {
    fn in_game(session: &Session) -> Option<Due> {
        Some(Due {
            level: session.awaits_computer()?,
            game_id: session.id,
            line: session.line(),
        })
    }
}

impl LocalGame {
    /// Lets the computer move whenever it is its turn. Any change of the game cancels the search.
    pub(super) fn let_computer_move(self) {
        let due = memo(move || self.table.session.with(Due::in_game));
        effect(move || {
            self.wakings.track();
            self.forget_failure();
            if let Some(due) = due.get() {
                self.think(due);
            }
        });
    }

    /// Has the computer try again after a failure.
    pub fn wake_computer(self) {
        self.wakings.notify();
    }

    pub(super) fn forget_failure(self) {
        if self.has_computer_failed.get_untracked() {
            self.has_computer_failed.set(false);
            self.table.hold.set(None);
            self.table.notice.set(None);
        }
    }

    fn think(self, due: Due) {
        let level = due.level;
        let due = StoredValue::new(Some(due));
        let clock = self.app.session.read_untracked().clock;
        let answer = StoredValue::new(None);
        let has_paused = StoredValue::new(false);
        let play_when_ready = move || {
            let is_current = *due.read_value() == self.app.session.with_untracked(Due::in_game);
            if let Some(mv) = answer.get_value()
                && has_paused.get_value()
                && is_current
            {
                play(self.app, self.table, self.timer, mv);
            }
        };
        let is_following = self.app.is_following.get_value();
        let pause = if is_following {
            FOLLOWER_PAUSE_MS
        } else {
            PAUSE_MS
        };
        time::after(pause, move || {
            has_paused.set_value(true);
            play_when_ready();
        });
        let on_reply = move |reply| match reply {
            Reply::Move(mv) => {
                answer.set_value(Some(mv));
                play_when_ready();
            }
            Reply::Failed(failure) => self.report(failure.message(), clock),
            _ => {}
        };
        let session = self.app.session.read_untracked();
        worker::ask(Task::Play(level), session.record(), on_reply);
    }

    /// Puts the clock back to what it read when the turn began.
    pub(super) fn report(self, failure: Message, clock: Option<Clock>) {
        self.timer.set_paused(true);
        self.app.change(|session| session.clock = clock);
        self.has_computer_failed.set(true);
        self.table.hold.set(Some(failure.clone()));
        self.table.refuse(failure);
    }
}
