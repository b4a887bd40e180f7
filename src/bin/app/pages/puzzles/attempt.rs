use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::protocol::{Reply, Task};
use super_tic_tac_toe::review::puzzle::{Judgement, Puzzle};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::settings::{self, Remembered};
use crate::browser::{time, worker};
use crate::state::{Mark, Table};

/// How long the solver's move stands alone before the answer.
const PAUSE_MS: u32 = 400;

#[derive(Clone, Copy)]
enum Request {
    Judgement,
    Hint,
}

/// A puzzle that is being solved.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub table: Table,
    puzzle: StoredValue<Puzzle>,
    solver: Side,
    /// The moves that lead to the puzzle's position.
    moves_before: usize,
    request: RwSignal<Option<Request>>,
    /// What the solver's last move was worth.
    verdict: RwSignal<Option<Message>>,
    pub is_solved: RwSignal<bool>,
}

impl Attempt {
    pub fn begin(puzzle: Puzzle, start: Record) -> Attempt {
        let request = RwSignal::new(None);
        let attempt = Attempt {
            solver: start.setup().mover(start.moves().len()),
            moves_before: start.moves().len(),
            table: Table::new(RwSignal::new(Session::new(start, 0)), move |table, mv| {
                table.play(mv);
                request.set(Some(Request::Judgement));
            }),
            is_solved: RwSignal::new(settings::PUZZLES.get().contains(&puzzle.id)),
            puzzle: StoredValue::new(puzzle),
            request,
            verdict: RwSignal::new(None),
        };
        // The next request cancels this effect's search and its pause.
        Effect::new(move |_| {
            if let Some(request) = request.get() {
                attempt.ask(request);
            }
        });
        attempt
    }

    pub fn advice(self) -> Message {
        let side = self.table.kind.get().side_name(self.solver);
        let goal = message!(puzzle_goal, side, moves = self.puzzle.read_value().within);
        self.verdict.get().unwrap_or(goal)
    }

    pub fn ask_hint(self) {
        self.request.set(Some(Request::Hint));
    }

    pub fn restart(self) {
        self.request.set(None);
        self.verdict.set(None);
        self.table.hold.set(None);
        self.table.session.write().go_to(self.moves_before);
    }

    fn moves_left(self) -> u32 {
        let played = self.table.session.read_untracked().cursor() - self.moves_before;
        self.puzzle
            .read_value()
            .within
            .saturating_sub(played.div_ceil(2) as u32)
    }

    fn ask(self, request: Request) {
        let task = match request {
            Request::Hint => Task::Hint,
            Request::Judgement => {
                self.table.hold.set(Some(message!(puzzle_checking)));
                Task::Judge(self.moves_left())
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
            Reply::Hint(mv, _) => self.table.marks.set(vec![Mark::hint(mv)]),
            Reply::Failed(failure) => self.table.refuse(failure.message()),
            _ => {}
        });
    }

    fn conclude(self, judgement: Judgement) {
        let kind = self.table.kind.get_untracked();
        self.verdict.set(Some(judgement.message(
            kind,
            self.solver,
            self.moves_left(),
        )));
        self.table
            .hold
            .set((!judgement.holds).then(|| message!(puzzle_over)));
        if let Some(answer) = judgement.answer {
            self.table.play(answer);
        }
        if judgement.solves() {
            let progress = settings::PUZZLES.get().with(&self.puzzle.read_value().id);
            settings::PUZZLES.set(&progress);
            self.is_solved.set(true);
        }
    }
}
