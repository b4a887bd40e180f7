//! Forced wins in Super.

use crate::bot::{Bot, Limit};
use crate::game::Move;
use crate::games::Position;
use crate::record::Record;

/// The most moves that a puzzle takes.
pub const LONGEST: u32 = 5;

/// One line of the puzzle file: an id, the length, and a link's fragment, with tabs between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<'a> {
    pub id: &'a str,
    /// The side to move wins with at most so many moves.
    pub within: u32,
    pub fragment: &'a str,
}

impl<'a> Puzzle<'a> {
    pub fn read(line: &'a str) -> Option<Puzzle<'a>> {
        let mut fields = line.split('\t');
        Some(Puzzle {
            id: fields.next()?,
            within: fields.next()?.parse().ok()?,
            fragment: fields.next()?,
        })
    }

    pub fn record(&self) -> Option<Record> {
        Record::from_fragment(self.fragment, 0).ok()
    }
}

/// The place in the list of the puzzle for a day, counted from 1970. The stride is prime, so that
/// none comes twice before all have come.
pub fn of_the_day(day: u32, puzzles: usize) -> usize {
    (u64::from(day) * 7919 % puzzles.max(1) as u64) as usize
}

/// Judges the move that led to `position`, after which the solver may make `left` more. Returns whether
/// the win still stands, with the longest defence if so and a refutation if not.
pub fn judge(bot: &mut Bot, position: &Position, left: u32) -> (bool, Option<Move>) {
    for moves in (0..=left.min(LONGEST)).rev() {
        let escapes = |mv: &Move| {
            position
                .after(*mv)
                .is_ok_and(|next| !bot.wins_within(&next, moves))
        };
        let replies: Vec<Move> = position.legal().into_iter().filter(escapes).collect();
        if let Some(reply) = bot.best_of(position, &replies, Limit::nodes(100_000)) {
            return (moves < left, Some(reply.mv));
        }
    }
    (
        matches!(position.status(), crate::game::Status::Win(_)),
        None,
    )
}
