use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side, Status};
use super_tic_tac_toe::games::{Kind, Reason};
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen_futures::spawn_local;

use super::LocalGame;
use crate::browser::worker;
use crate::state::Mark;
use crate::ui::{fetch, on_demand};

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
        Effect::new(move |_| {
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
            Reply::Hint(mv, reason) => spawn_local(self.show_hint(mv, reason)),
            Reply::Failed(failure) => self.table.refuse(failure.message()),
            _ => {}
        });
    }

    async fn show_hint(self, mv: Move, reason: Reason) {
        let asked_at = self.table.moment.try_get_untracked();
        let Some(side) = self.table.status.try_get_untracked().and_then(Status::turn) else {
            return;
        };
        let words = fetch(explain(reason, self.table.kind.get_untracked(), side, mv)).await;
        if self.table.moment.try_get_untracked() != asked_at {
            return;
        }
        let Some(words) = words else {
            return self.table.refuse(message!(part_missing));
        };
        self.table.marks.set(vec![Mark::hint(mv)]);
        self.table.note(words);
        self.app
            .change(|session| session.hints = session.hints.saturating_add(1));
    }
}

on_demand! {
    dialogs: fn explain(reason: Reason, kind: Kind, side: Side, mv: Move) -> Message =>
        reason.hint(kind, side, mv);
}
