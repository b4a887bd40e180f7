use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Reason;
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use super::LocalGame;
use crate::browser::worker;
use crate::reactive::effect;
use crate::state::Mark;

impl LocalGame {
    pub fn can_hint(self) -> bool {
        self.table.can_move.get() && self.app.session.read().allows_help()
    }

    pub fn ask_hint(self) {
        if untrack(|| self.can_hint()) && self.table.marks.read_untracked().is_empty() {
            self.hint_asked_at
                .set(Some(self.table.moment.get_untracked()));
        }
    }

    /// Looks for each hint that is asked for, until the position changes.
    pub(super) fn answer_hints(self) {
        effect(move || {
            if self.hint_asked_at.get() == Some(self.table.moment.get()) {
                self.seek_hint();
            } else {
                *self.hint_asked_at.write_untracked() = None;
            }
        });
    }

    fn seek_hint(self) {
        self.table.note(message!(seeking_hint));
        let record = self.app.session.read_untracked().shown_record();
        worker::ask(Task::Hint, &record, move |reply| match reply {
            Reply::Hint(mv, reason) => self.show_hint(mv, reason),
            Reply::Failed(failure) => self.table.refuse(failure.message()),
            _ => {}
        });
    }

    fn show_hint(self, mv: Move, reason: Reason) {
        if let Some(side) = self.table.status.get_untracked().turn() {
            self.table.marks.set(vec![Mark::hint(mv)]);
            self.table
                .note(reason.hint(self.table.kind.get_untracked(), side, mv));
            self.app.change(Session::count_hint);
        }
    }
}
