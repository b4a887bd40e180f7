use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::review::puzzle::{Goal, Judgement};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use super::progress::Progress;
use crate::browser::{time, worker};
use crate::reactive::{Handle, effect};
use crate::state::{Advice, Baggage, Mark, Table};

/// How long the solver's move stands alone before the answer.
const PAUSE_MS: u32 = 400;

#[derive(Clone, Copy)]
enum Request {
    Judgement,
    Hint,
}

/// A puzzle that is being solved.
pub type Attempt = Handle<AttemptSignals>;

pub struct AttemptSignals {
    pub table: Table,
    goal: Goal,
    progress: Progress,
    solver: Side,
    /// The moves that lead to the puzzle's position.
    moves_before: usize,
    request: RwSignal<Option<Request>>,
    /// What the solver's last move was worth.
    verdict: RwSignal<Option<Message>>,
    /// Whether the last move was wrong, so that the way on is to try again.
    pub has_failed: RwSignal<bool>,
}

/// An attempt, for a change of language.
struct Carried {
    session: Session,
    advice: Advice,
    is_checking: bool,
    hold: Option<Message>,
    verdict: Option<Message>,
    has_failed: bool,
}

impl Attempt {
    pub fn begin(goal: Goal, start: Record, progress: Progress) -> Attempt {
        let request = RwSignal::new(None);
        let attempt = Handle::to(AttemptSignals {
            solver: start.setup().mover(start.moves().len()),
            moves_before: start.moves().len(),
            table: Table::new(RwSignal::new(Session::new(start, 0)), move |table, mv| {
                table.play(mv);
                request.set(Some(Request::Judgement));
            }),
            goal,
            progress,
            has_failed: RwSignal::new(false),
            request,
            verdict: RwSignal::new(None),
        });
        if let Some(carried) = Baggage::unpack("attempt") {
            attempt.resume(carried);
        }
        Baggage::declare("attempt", move || attempt.carried());
        // The next request cancels this effect's search and its pause.
        effect(move || {
            if let Some(request) = request.get() {
                attempt.ask(request);
            }
        });
        attempt
    }

    fn carried(self) -> Carried {
        let hold = self.table.hold.get();
        Carried {
            session: self.table.session.get(),
            advice: self.table.advice(),
            is_checking: hold == Some(message!(puzzle_checking)),
            hold,
            verdict: self.verdict.get(),
            has_failed: self.has_failed.get(),
        }
    }

    fn resume(self, carried: Carried) {
        self.table.session.set(carried.session);
        self.table.restore(carried.advice);
        self.table.hold.set(carried.hold);
        self.verdict.set(carried.verdict);
        self.has_failed.set(carried.has_failed);
        self.request
            .set(carried.is_checking.then_some(Request::Judgement));
    }

    pub fn advice(self) -> Message {
        let task = self.goal.task(self.table.kind.get(), self.solver);
        self.verdict.get().unwrap_or(task)
    }

    pub fn ask_hint(self) {
        if self.table.marks.read_untracked().is_empty() {
            self.request.set(Some(Request::Hint));
        }
    }

    pub fn restart(self) {
        self.request.set(None);
        self.verdict.set(None);
        self.has_failed.set(false);
        self.table.hold.set(None);
        self.table.session.write().go_to(self.moves_before);
    }

    /// The goal of the move that is due, or that was just made and is yet to be answered.
    fn present_goal(self) -> Goal {
        let played = self.table.session.read_untracked().cursor() - self.moves_before;
        self.goal.after(played as u32 / 2)
    }

    fn ask(self, request: Request) {
        let task = match request {
            Request::Hint => Task::Solve(self.present_goal()),
            Request::Judgement => {
                self.table.hold.set(Some(message!(puzzle_checking)));
                Task::Judge(self.present_goal())
            }
        };
        let owner = Owner::current().unwrap_or_default();
        let record = self.table.session.read_untracked().shown_record();
        worker::ask(task, &record, move |reply| match reply {
            Reply::Judged(judgement) => {
                let pause = if judgement.answer.is_some() {
                    PAUSE_MS
                } else {
                    0
                };
                owner.with(|| time::after(pause, move || self.conclude(judgement)));
            }
            Reply::Move(mv) => {
                self.table.marks.set(vec![Mark::hint(mv)]);
                self.progress.count_hint();
            }
            Reply::Failed(failure) => self.table.refuse(failure.message()),
            _ => {}
        });
    }

    fn conclude(self, judgement: Judgement) {
        let goal = self.present_goal();
        if let Some(answer) = judgement.answer {
            self.table.play(answer);
        }
        let end = self.table.session.read_untracked().position().clone();
        self.verdict
            .set(Some(goal.remark(judgement, &end, self.solver)));
        self.has_failed.set(!judgement.holds);
        if judgement.solves(&end) {
            self.table.hold.set(Some(message!(puzzle_solved)));
            self.progress.solve();
        } else if judgement.holds {
            self.table.hold.set(None);
        } else {
            self.table.hold.set(Some(message!(puzzle_over)));
            self.progress.count_miss();
        }
    }
}
