//! The computer player, for any game.

use crate::game::{Move, Scrutiny};
use crate::games::{Position, Reason, with_position};
#[cfg(feature = "lab")]
pub use crate::search::uct::EXPLORATION;
pub use crate::search::{Candidate, Level, LevelError, Limit};
use crate::search::{Mind, Opponent, Proof};

const TABLE_BYTES: usize = 32 << 20;

/// A player that keeps what it has worked out from one move to the next. Only `choose` and `hint`
/// find anything in a game with secrets.
pub struct Bot(Mind);

impl Bot {
    pub fn new(seed: u64) -> Bot {
        Bot::with_memory(seed, TABLE_BYTES)
    }

    pub fn with_memory(seed: u64, bytes: usize) -> Bot {
        Bot(Mind::new(seed, bytes))
    }

    /// Makes the next game go differently from the last.
    pub fn new_game(&mut self) {
        self.0.new_game();
    }

    /// The positions that the last search visited.
    pub fn nodes(&self) -> u64 {
        self.0.nodes
    }

    /// The move to play, unless the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        allowed: Limit,
    ) -> Option<Candidate> {
        with_position!(position, game => game.choose(&mut self.0, level, allowed))
    }

    /// A good move, with a reason that is checked against the position.
    pub fn hint(&mut self, position: &Position, limit: Limit) -> Option<(Move, Reason)> {
        position.suggest(&mut self.0, limit)
    }

    /// The best of these moves, judged without noise.
    pub fn best_of(
        &mut self,
        position: &Position,
        moves: &[Move],
        limit: Limit,
    ) -> Option<Candidate> {
        with_position!(position, game => game.analysis())?.best_of(&mut self.0, moves, limit)
    }

    /// Every legal move with its own score, the best first.
    pub fn rank(&mut self, position: &Position, limit: Limit) -> Vec<Candidate> {
        match with_position!(position, game => game.analysis()) {
            Some(analysis) => analysis.rank(&mut self.0, limit),
            None => Vec::new(),
        }
    }

    /// A move and the best play after it, as far as `rank` has seen.
    pub fn line(&mut self, position: &Position, first: Move, length: usize) -> Vec<Move> {
        match with_position!(position, game => game.analysis()) {
            Some(analysis) => analysis.line(&mut self.0, first, length),
            None => vec![first],
        }
    }

    /// Whether the side to move has won, or can force a win with at most so many of its own moves.
    /// The game's last move may be the opponent's. Exact.
    pub fn wins_within(&mut self, position: &Position, moves: u32) -> bool {
        self.is_decided_within(position, Proof::Wins(moves))
    }

    /// The same for its opponent.
    pub fn loses_within(&mut self, position: &Position, moves: u32) -> bool {
        self.is_decided_within(position, Proof::Loses(moves))
    }

    fn is_decided_within(&mut self, position: &Position, claim: Proof) -> bool {
        with_position!(position, game => game.analysis())
            .is_some_and(|analysis| analysis.is_decided_within(&mut self.0, claim))
    }
}

/// A legal move of a game with secrets, judged on what its player could see.
pub fn scrutinise(position: &Position, mv: Move) -> Option<Scrutiny> {
    with_position!(position, game => game.scrutinise(mv))
}

/// The move of the player that the bot is measured against, and the playouts that it made.
#[cfg(feature = "lab")]
pub fn baseline(
    position: &Position,
    limit: Limit,
    exploration: f32,
    rng: &mut crate::rng::Rng,
) -> Option<(Move, u64)> {
    with_position!(position, game => game.baseline(limit, exploration, rng))
}

/// The result of uniformly random moves to the end, in a game without secrets.
#[cfg(feature = "lab")]
pub fn play_out(position: &Position, rng: &mut crate::rng::Rng) -> Option<crate::game::Status> {
    Some(with_position!(position, game => game.analysis())?.random_result(rng))
}
