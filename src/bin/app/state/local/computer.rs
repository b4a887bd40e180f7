//! The computer's moves.

use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::review::protocol::{Failure, Reply, Task};
use super_tic_tac_toe::words::message;

use super::{LocalGame, play};
use crate::browser::{time, worker};
use crate::state::{Action, Banner, BannerKind, Moment};

/// Even a quick reply waits this long, so that the player sees their own move land first.
const PAUSE_MS: u32 = 350;
/// A tab that only watches leaves the reply to the tab where the move was made, unless that is
/// gone.
const FOLLOWER_PAUSE_MS: u32 = 4000;

impl LocalGame {
    /// Lets the computer move whenever it is its turn. Any change of position cancels the search.
    pub(super) fn let_computer_move(self) {
        let level = Memo::new(move |_| self.table.session.read().awaits_computer());
        let retry = ArcTrigger::new();
        Effect::new(move |_| {
            retry.track();
            let moment = self.table.moment.get();
            if let Some(level) = level.get() {
                self.think(level, moment, retry.clone());
            }
        });
    }

    fn think(self, level: Level, moment: Moment, retry: ArcTrigger) {
        let answer = StoredValue::new(None);
        let has_paused = StoredValue::new(false);
        let play_when_ready = move || {
            let is_current = self.table.moment.get_untracked() == moment
                && self
                    .app
                    .session
                    .read_untracked()
                    .awaits_computer()
                    .is_some();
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
            Reply::Failed(failure) => self.report(failure, retry.clone()),
            _ => {}
        };
        let session = self.app.session.read_untracked();
        worker::ask(Task::Play(level), session.record(), on_reply);
    }

    fn report(self, failure: Failure, retry: ArcTrigger) {
        self.app.show_banner(Banner {
            kind: BannerKind::ComputerFailed,
            text: failure.message(),
            action: Some(Action::new(message!(try_again), move || retry.notify())),
        });
    }
}
