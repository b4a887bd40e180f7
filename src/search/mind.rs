use super::alpha_beta::Search;
use super::strength::Misjudgement;
use super::table::Table;
use super::{Candidate, Level, Limit, Proof, Strength, Tree};
use crate::game::Move;
use crate::rng::{Rng, mix};

/// From this level up, what was seen on earlier moves may be used again.
const REMEMBERING_LEVEL: u8 = 6;

/// What a player keeps from one move to the next.
pub(crate) struct Mind {
    table: Table,
    pub rng: Rng,
    /// Decides how positions are misjudged in this game, which is what varies the play.
    temper: u64,
    /// The positions that the last search visited.
    pub nodes: u64,
}

impl Mind {
    pub fn new(seed: u64, table_bytes: usize) -> Mind {
        Mind {
            table: Table::new(table_bytes),
            rng: Rng::new(seed),
            temper: mix(!seed),
            nodes: 0,
        }
    }

    pub fn new_game(&mut self) {
        self.temper = self.rng.next_u64();
    }

    /// The move that a level picks among these.
    pub fn choose(
        &mut self,
        tree: impl Tree,
        mut moves: Vec<Move>,
        level: Level,
        strength: Strength,
        allowed: Limit,
    ) -> Option<Candidate> {
        self.rng.shuffle(&mut moves);
        let limit = if moves.len() == 1 {
            Limit::nodes(0)
        } else {
            strength.limit(allowed)
        };
        let salt = if level.number() >= REMEMBERING_LEVEL {
            mix(self.temper ^ u64::from(level.number()))
        } else {
            self.rng.next_u64()
        };
        let mut search = Search::new(tree, &mut self.table, limit, salt, strength.misjudgement);
        let mut best = search.best(&moves);
        if level == Level::STRONGEST
            && let Some(best) = &mut best
            && best.proof() == Some(Proof::Drawn)
        {
            best.mv = search.trickiest(best.mv, &moves);
            // A tree that plays for a win has scored the draw lower.
            best.score = 0;
        }
        self.nodes = search.nodes;
        best
    }

    /// Runs `work` on a search without noise. Searches with different salts share nothing.
    pub fn search<T: Tree, R>(
        &mut self,
        tree: T,
        limit: Limit,
        salt: u64,
        work: impl FnOnce(&mut Search<T>) -> R,
    ) -> R {
        let mut search = Search::new(tree, &mut self.table, limit, salt, Misjudgement::NONE);
        let result = work(&mut search);
        self.nodes = search.nodes;
        result
    }
}
