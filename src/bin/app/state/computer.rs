//! The computer's moves and hints in the game being played.

use std::sync::Arc;

use leptos::prelude::*;
use super_tic_tac_toe::review::message::{Reply, Task};

use super::timer::Timer;
use super::{App, Mark, Notice, Table};
use crate::browser::{page, worker};
use crate::words;

/// Even a quick reply waits this long, so that the player sees their own move land first.
const PAUSE_MS: u32 = 350;
/// A tab that only watches leaves the reply to the tab where the move was made, unless that is gone.
const FOLLOWER_PAUSE_MS: u32 = 4000;

/// Lets the computer move whenever it is its turn. Any change of position cancels the search.
pub fn take_turns(app: App, table: Table, timer: Timer) {
    let level = Memo::new(move |_| table.session.read().awaits_computer());
    let retries = ArcTrigger::new();
    Effect::new(move |_| {
        retries.track();
        let (moment, Some(level)) = (table.moment.get(), level.get()) else {
            return;
        };
        let (answer, is_due) = (StoredValue::new(None), StoredValue::new(false));
        let play = move || {
            let is_current = table.moment.get_untracked() == moment
                && table.session.read_untracked().awaits_computer().is_some();
            if let Some(mv) = answer
                .get_value()
                .filter(|_| is_due.get_value() && is_current)
            {
                timer.settle();
                app.change(|session| _ = session.play(mv));
            }
        };
        page::after(
            if app.is_following.get_value() {
                FOLLOWER_PAUSE_MS
            } else {
                PAUSE_MS
            },
            move || {
                is_due.set_value(true);
                play();
            },
        );
        let retries = retries.clone();
        worker::ask(
            Task::Play(level),
            table.session.read_untracked().record(),
            move |reply| match reply {
                Reply::Move(mv) => {
                    answer.set_value(Some(mv));
                    play();
                }
                Reply::Failed(why) => {
                    let retries = retries.clone();
                    app.announce(
                        words::computer_failed(&why),
                        true,
                        Some((words::TRY_AGAIN, Arc::new(move || retries.notify()))),
                    );
                }
                _ => {}
            },
        );
    });
}

/// Returns the function that asks for a hint.
pub fn offer_hints(app: App, table: Table) -> impl Fn() + Copy {
    let asked_at = RwSignal::new(None);
    Effect::new(move |_| {
        if asked_at.get() != Some(table.moment.get()) {
            return asked_at.update_untracked(|asked_at| *asked_at = None);
        }
        table
            .notice
            .set(Some(Notice::Note(words::SEEKING_HINT.into())));
        worker::ask(
            Task::Hint,
            &table.session.read_untracked().shown_record(),
            move |reply| match reply {
                Reply::Hint(mv, reason) => {
                    table.marks.set(vec![Mark::hint(mv)]);
                    table.notice.set(Some(Notice::Note(words::hint(
                        table.kind.get_untracked(),
                        mv,
                        &reason,
                    ))));
                    app.change(|session| session.hints = session.hints.saturating_add(1));
                }
                Reply::Failed(why) => table.refuse(words::computer_failed(&why)),
                _ => {}
            },
        );
    });
    move || {
        if table.can_move.get_untracked() && table.marks.read_untracked().is_empty() {
            asked_at.set(Some(table.moment.get_untracked()));
        }
    }
}
