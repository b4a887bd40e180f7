//! The computer opponent: search and evaluation.

#[cfg(feature = "lab")]
pub mod lab;
mod level;
pub(crate) mod mines;
mod search;
mod super_ttt;
mod table;
mod tdooz;
mod tree;

pub use level::Level;
pub use search::{Candidate, Limit};
pub(crate) use tree::{LOGIT, PROVEN, WIN};

use search::Search;
use super_ttt::SuperTree;
use super_ttt::network::Network;
use table::Table;
use tdooz::TdoozTree;

use crate::game::Move;
use crate::games::Position;
use crate::rng::{Rng, mix};

const TABLE_BYTES: usize = 32 << 20;
/// Keeps exact searches from trusting what pruned ones left in the table.
const PROOF_SALT: u64 = mix(1);

/// Runs `$work` with a search of `$position`, or gives `$hidden` where the game has secrets.
macro_rules! searching {
    ($bot:expr, $position:expr, $limit:expr, $salt:expr, $noise:expr, |$search:ident| $work:expr, $hidden:expr) => {
        match $position {
            Position::Super(game) => {
                let tree = SuperTree::new(*game, Network::trained(game.setup().closed));
                let mut $search = Search::new(tree, &mut $bot.table, $limit, $salt, $noise);
                let result = $work;
                $bot.nodes = $search.nodes;
                result
            }
            Position::Tdooz(game) => {
                let mut $search = Search::new(
                    TdoozTree::new(*game),
                    &mut $bot.table,
                    $limit,
                    $salt,
                    $noise,
                );
                let result = $work;
                $bot.nodes = $search.nodes;
                result
            }
            Position::Mines(_) => $hidden,
        }
    };
}

/// A player that keeps what it has worked out from one move to the next.
pub struct Bot {
    table: Table,
    rng: Rng,
    /// Decides how positions are misjudged in this game, which is what varies the play.
    temper: u64,
    nodes: u64,
}

impl Bot {
    pub fn new(seed: u64) -> Bot {
        Bot::with_memory(seed, TABLE_BYTES)
    }

    pub fn with_memory(seed: u64, bytes: usize) -> Bot {
        Bot {
            table: Table::new(bytes),
            rng: Rng::new(seed),
            temper: mix(!seed),
            nodes: 0,
        }
    }

    /// Makes the next game go differently from the last.
    pub fn new_game(&mut self) {
        self.temper = self.rng.next_u64();
    }

    /// The positions that the last search visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The move to play, unless the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        allowed: Limit,
    ) -> Option<Candidate> {
        let mut moves = position.legal();
        self.rng.shuffle(&mut moves);
        let limit = if moves.len() == 1 {
            Limit::nodes(0)
        } else {
            level.limit(allowed)
        };
        if let Position::Mines(game) = position {
            let (choice, nodes) = mines::choose(game.field(), level, limit, &mut self.rng)?;
            self.nodes = nodes;
            return Some(choice);
        }
        // A short-sighted level must not profit from what it saw on earlier moves.
        let salt = if level.number() >= 6 {
            mix(self.temper ^ u64::from(level.number()))
        } else {
            self.rng.next_u64()
        };
        searching!(
            self,
            position,
            limit,
            salt,
            level.noise(),
            |search| search.best(&moves),
            None
        )
    }

    /// The best of these moves, judged without noise.
    pub fn best_of(
        &mut self,
        position: &Position,
        moves: &[Move],
        limit: Limit,
    ) -> Option<Candidate> {
        searching!(
            self,
            position,
            limit,
            0,
            0,
            |search| search.best(moves),
            None
        )
    }

    /// Every legal move with its own score, the best first.
    pub fn rank(&mut self, position: &Position, limit: Limit) -> Vec<Candidate> {
        searching!(
            self,
            position,
            limit,
            0,
            0,
            |search| search.rank(&position.legal()),
            Vec::new()
        )
    }

    /// A move and the best play after it, as far as `rank` has seen.
    pub fn line(&mut self, position: &Position, first: Move, length: usize) -> Vec<Move> {
        searching!(
            self,
            position,
            Limit::nodes(0),
            0,
            0,
            |search| search.line(first, length),
            vec![first]
        )
    }

    /// Whether the side to move can force a win with at most so many of its own moves. Exact.
    pub fn wins_within(&mut self, position: &Position, moves: u32) -> bool {
        self.is_decided_within(position, 2 * moves as i32 - 1) && moves > 0
    }

    /// Whether the side to move has lost, or loses to at most so many moves of its opponent. Exact.
    pub fn loses_within(&mut self, position: &Position, moves: u32) -> bool {
        self.is_decided_within(position, -2 * moves as i32)
    }

    fn is_decided_within(&mut self, position: &Position, plies: i32) -> bool {
        searching!(
            self,
            position,
            Limit::nodes(u64::MAX),
            PROOF_SALT,
            0,
            |search| search.is_decided_within(plies),
            false
        )
    }
}
