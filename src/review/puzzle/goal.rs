use std::fmt;

use crate::bot::{Bot, Limit};
use crate::game::{Move, Side};
use crate::games::{Kind, Position};
use crate::words::{Message, message};

/// The most moves that a puzzle takes.
pub const LONGEST: u32 = 5;
const DEFENCE_NODES: u64 = 100_000;
const SAVE: &str = "save";

/// What the side to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Goal {
    /// Win with at most so many moves.
    Win(u32),
    /// Find the one move that doesn't lose. After any other, the opponent wins with so many.
    Save(u32),
}

/// What a solver's move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Whether the goal is met or can still be.
    pub holds: bool,
    /// The longest defence if so, and a refutation if not. Nothing once the puzzle is over.
    pub answer: Option<Move>,
}

impl Goal {
    /// `3` or `save3`.
    pub fn read(text: &str) -> Option<Goal> {
        let length = |text: &str| {
            text.parse()
                .ok()
                .filter(|moves| (1..=LONGEST).contains(moves))
        };
        match text.strip_prefix(SAVE) {
            Some(moves) => length(moves).map(Goal::Save),
            None => length(text).map(Goal::Win),
        }
    }

    /// How hard it is: the plies that the solver has to see.
    pub fn plies(self) -> u32 {
        match self {
            Goal::Win(moves) => 2 * moves - 1,
            Goal::Save(moves) => 2 * moves,
        }
    }

    /// What is left of it after so many right moves.
    pub fn after(self, played: u32) -> Goal {
        match self {
            Goal::Win(moves) => Goal::Win(moves.saturating_sub(played).max(1)),
            Goal::Save(_) => self,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Goal::Win(moves) => message!(puzzle_win_in, moves),
            Goal::Save(moves) => message!(puzzle_save_in, moves),
        }
    }

    pub fn task(self, kind: Kind, solver: Side) -> Message {
        let side = kind.side_name(solver);
        let other = kind.side_name(solver.other());
        match self {
            Goal::Win(moves) => message!(puzzle_goal, side, moves),
            Goal::Save(moves) => message!(puzzle_goal_save, side, other, moves),
        }
    }

    /// The moves that meet it. Exact.
    pub fn solutions(self, bot: &mut Bot, position: &Position) -> impl Iterator<Item = Move> {
        position.legal().into_iter().filter(move |&mv| {
            position.after(mv).is_ok_and(|next| match self {
                Goal::Win(moves) => bot.loses_within(&next, moves - 1),
                Goal::Save(moves) => !bot.wins_within(&next, moves),
            })
        })
    }

    /// Judges the move that was made for this goal and led to `position`.
    pub fn judge(self, bot: &mut Bot, position: &Position) -> Judgement {
        match self {
            Goal::Win(moves) => judge_attack(bot, position, moves - 1),
            Goal::Save(moves) => Judgement {
                holds: !bot.wins_within(position, moves),
                answer: (1..=moves)
                    .find_map(|moves| Goal::Win(moves).solutions(bot, position).next()),
            },
        }
    }

    /// What to tell `solver` of a move for this goal, which with its answer led to `end`.
    pub fn remark(self, judgement: Judgement, end: &Position, solver: Side) -> Message {
        let kind = end.kind();
        let other = kind.side_name(solver.other());
        let answer = judgement.answer.filter(|_| !judgement.solves(end));
        let answer = answer.map(|mv| kind.mention_move(mv));
        match (self, answer, judgement.holds) {
            (Goal::Win(left), Some(mv), true) => {
                message!(puzzle_right, other, mv, moves = left - 1)
            }
            (Goal::Win(left), Some(mv), false) => {
                message!(puzzle_refuted, other, mv, moves = left - 1)
            }
            (Goal::Win(_), None, true) => message!(puzzle_solved),
            (Goal::Win(_), None, false) => message!(puzzle_ended),
            (Goal::Save(_), _, true) => message!(puzzle_saved),
            (Goal::Save(_), Some(mv), false) => message!(puzzle_not_saved, other, mv),
            (Goal::Save(_), None, false) => message!(puzzle_lost),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Goal::Win(moves) => write!(f, "{moves}"),
            Goal::Save(moves) => write!(f, "{SAVE}{moves}"),
        }
    }
}

impl Judgement {
    /// `end` is the position after any answer.
    pub fn solves(self, end: &Position) -> bool {
        self.holds && (self.answer.is_none() || end.status().is_over())
    }
}

/// The solver may make `left` more moves.
fn judge_attack(bot: &mut Bot, position: &Position, left: u32) -> Judgement {
    for moves in (0..=left).rev() {
        let mut escapes = position.legal();
        escapes.retain(|&mv| {
            position
                .after(mv)
                .is_ok_and(|next| !bot.wins_within(&next, moves))
        });
        if let Some(best) = bot.best_of(position, &escapes, Limit::nodes(DEFENCE_NODES)) {
            return Judgement {
                holds: moves < left,
                answer: Some(best.mv),
            };
        }
    }
    // The game is over, or any reply ends it in the solver's favour.
    Judgement {
        holds: bot.loses_within(position, 0),
        answer: position.legal().first().copied(),
    }
}
