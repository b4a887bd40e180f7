use leptos::prelude::*;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::game::{Remark, Verdict, outlook_of_first_side, remarks};
use super_tic_tac_toe::review::protocol::{Reply, Task};

use crate::browser::worker;
use crate::state::Table;

/// The review of a whole game, as far as it has come.
#[derive(Clone, Copy)]
pub struct Review {
    game: StoredValue<Record>,
    pub is_running: RwSignal<bool>,
    /// One for the position after each number of moves.
    verdicts: RwSignal<Vec<Option<Verdict>>>,
    pub remarks: Memo<Vec<Remark>>,
}

impl Review {
    pub fn new(table: Table, game: Record, starts_at_once: bool) -> Review {
        let verdicts = RwSignal::new(vec![None; game.moves().len() + 1]);
        let game = StoredValue::new(game);
        let review = Review {
            game,
            is_running: RwSignal::new(starts_at_once),
            verdicts,
            remarks: Memo::new(move |_| remarks(&game.read_value(), &verdicts.read())),
        };
        Effect::new(move |_| {
            if review.is_running.get() {
                let on_reply = move |reply| review.hear(table, reply);
                worker::ask(Task::Review, &game.read_value(), on_reply);
            }
        });
        review
    }

    fn hear(self, table: Table, reply: Reply) {
        match reply {
            Reply::Verdict(ply, verdict) => {
                if let Some(slot) = self.verdicts.write().get_mut(ply) {
                    *slot = Some(verdict);
                }
            }
            Reply::Failed(failure) => {
                self.is_running.set(false);
                table.refuse(failure.message());
            }
            _ => self.is_running.set(false),
        }
    }

    pub fn moves(self) -> usize {
        self.game.read_value().moves().len()
    }

    pub fn positions_judged(self) -> usize {
        self.verdicts.read().iter().flatten().count()
    }

    pub fn is_complete(self) -> bool {
        self.positions_judged() > self.moves()
    }

    /// The first side's chances after so many moves, in percent.
    pub fn chances(self, ply: usize) -> Option<u32> {
        let verdict = (*self.verdicts.read().get(ply)?)?;
        Some(outlook_of_first_side(&self.game.read_value(), ply, verdict).percent())
    }

    /// What went wrong with the move that follows so many.
    pub fn remark_on(self, ply: usize) -> Option<Remark> {
        self.remarks
            .read()
            .iter()
            .copied()
            .find(|remark| remark.ply == ply)
    }

    /// The first mistake after so many moves, or else the game's first.
    pub fn next_mistake(self, after: Option<usize>) -> Option<usize> {
        let remarks = self.remarks.read_untracked();
        let later = remarks.iter().find(|remark| Some(remark.ply) > after);
        Some(later.or(remarks.first())?.ply)
    }
}
