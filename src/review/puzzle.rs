//! Puzzles: positions with a forced win.

use crate::bot::{Bot, Limit};
use crate::game::{Move, Side};
use crate::games::{Kind, Position};
use crate::record::Record;
use crate::words::{Message, message};

/// The most moves that a puzzle takes.
pub const LONGEST: u32 = 5;
const DEFENCE_NODES: u64 = 100_000;

/// One line of the puzzle file: an id, the length, and a link's fragment, with tabs between.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    /// The side to move wins with at most so many moves.
    pub within: u32,
    pub fragment: String,
}

impl Puzzle {
    pub fn read(line: &str) -> Option<Puzzle> {
        let mut fields = line.split('\t');
        Some(Puzzle {
            id: fields.next()?.into(),
            within: fields.next()?.parse().ok()?,
            fragment: fields.next()?.into(),
        })
    }

    pub fn record(&self) -> Option<Record> {
        Record::from_fragment(&self.fragment, 0).ok()
    }
}

/// The place in the list of the puzzle for a day, counted from 1970. The stride is prime, so that
/// none comes twice before all have come.
pub fn of_the_day(day: u32, puzzles: usize) -> usize {
    (u64::from(day) * 7919 % puzzles.max(1) as u64) as usize
}

/// What a solver's move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Whether the win still stands.
    pub holds: bool,
    /// The longest defence if it does, and a refutation if not. Nothing once the game is over.
    pub answer: Option<Move>,
}

impl Judgement {
    pub fn solves(self) -> bool {
        self.holds && self.answer.is_none()
    }

    /// What to tell `solver`, who has so many `moves` left.
    pub fn message(self, kind: Kind, solver: Side, moves: u32) -> Message {
        let other = kind.side_name(solver.other());
        match self.answer.map(|mv| kind.write_move(mv)) {
            Some(mv) if self.holds => message!(puzzle_right, other, mv, moves),
            Some(mv) => message!(puzzle_refuted, other, mv, moves),
            None if self.holds => message!(puzzle_solved),
            None => message!(puzzle_ended),
        }
    }
}

/// Judges the move that led to `position`, after which the solver may make `left` more.
pub fn judge(bot: &mut Bot, position: &Position, left: u32) -> Judgement {
    for moves in (0..=left.min(LONGEST)).rev() {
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
    Judgement {
        holds: position.status().winner().is_some(),
        answer: None,
    }
}
