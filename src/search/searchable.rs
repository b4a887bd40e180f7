use std::hash::Hash;

use super::opponent::{Analysis, Opponent, Study};
use super::plain_tree::PlainTree;
use super::{Candidate, Level, Limit, Mind, Proof, Strength, Tree};
use crate::game::{Finding, Grounds, Move, OwnReason, Rules, Side, Status};
#[cfg(feature = "lab")]
use crate::rng::Rng;
use crate::rng::mix;

/// Keeps exact searches from trusting what pruned ones left in the table.
const PROOF_SALT: u64 = mix(1);

/// A game without secrets. With the defaults here it has a computer player, hints, analysis and
/// review. The search takes move codes below 255, at most 81 legal moves, and games of at most 81.
pub(crate) trait Searchable: Rules + Hash {
    type Reason: OwnReason;

    const STUDY: Study = Study {
        confidence: 1.0,
        review_nodes: 300_000,
    };

    /// One for each level. `cargo lab ladder` measures the steps between them.
    const STRENGTHS: [Strength; 8] = [
        Strength::generous(800),
        Strength::by_depth(1, 700),
        Strength::by_depth(2, 350),
        Strength::by_depth(3, 220),
        Strength::by_depth(4, 150),
        Strength::by_nodes(3_000, 110),
        Strength::by_nodes(25_000, 80),
        Strength::by_nodes(u64::MAX, 10),
    ];

    /// The default judges a position by its score alone.
    fn tree(&self) -> impl Tree {
        PlainTree::new(self.clone())
    }

    /// The strongest level's tree, in which the side to move plays for a win. It may take a small
    /// risk to keep the game alive, as its opponent is likely to be the weaker.
    fn keen_tree(&self) -> impl Tree {
        self.tree()
    }

    /// What is good about `side` playing `mv`, where the search proves nothing.
    fn reason(&self, _side: Side, _mv: Move) -> Option<Self::Reason> {
        None
    }

    /// Uniformly random moves to the end. A game may do it faster.
    #[cfg(feature = "lab")]
    fn play_out(mut self, rng: &mut Rng) -> Status {
        while let Some(mv) = rng.pick(&self.legal()) {
            self.apply(mv);
        }
        self.status()
    }
}

impl<G: Searchable> Analysis for G {
    fn best_of(&self, mind: &mut Mind, moves: &[Move], limit: Limit) -> Option<Candidate> {
        mind.search(self.tree(), limit, 0, |search| search.best(moves))
    }

    fn rank(&self, mind: &mut Mind, limit: Limit) -> Vec<Candidate> {
        mind.search(self.tree(), limit, 0, |search| search.rank(&self.legal()))
    }

    fn line(&self, mind: &mut Mind, first: Move, length: usize) -> Vec<Move> {
        let limit = Limit::nodes(0);
        mind.search(self.tree(), limit, 0, |search| search.line(first, length))
    }

    fn is_decided_within(&self, mind: &mut Mind, claim: Proof) -> bool {
        mind.search(self.tree(), Limit::nodes(u64::MAX), PROOF_SALT, |search| {
            search.is_decided_within(claim)
        })
    }

    #[cfg(feature = "lab")]
    fn random_result(&self, rng: &mut Rng) -> Status {
        self.clone().play_out(rng)
    }
}

impl<G: Searchable> Opponent for G {
    type Reason = G::Reason;

    const STUDY: Option<Study> = Some(G::STUDY);

    fn choose(&self, mind: &mut Mind, level: Level, allowed: Limit) -> Option<Candidate> {
        let strength = G::STRENGTHS[level.index()];
        if level == Level::STRONGEST {
            mind.choose(self.keen_tree(), self.legal(), level, strength, allowed)
        } else {
            mind.choose(self.tree(), self.legal(), level, strength, allowed)
        }
    }

    fn suggest(&self, mind: &mut Mind, limit: Limit) -> Option<(Move, Grounds<G::Reason>)> {
        let side = self.status().turn()?;
        let half = Limit {
            nodes: limit.nodes / 2,
            ..limit
        };
        let mut moves = self.legal();
        let best = self.best_of(mind, &moves, half)?;
        moves.retain(|&other| other != best.mv);
        let second = self.best_of(mind, &moves, half);

        let finding = if self.applied(best.mv).status() == Status::Win(side) {
            Some(Finding::WinsGame)
        } else {
            second.map_or(Some(Finding::OnlyMove), |second| compare(&best, &second))
        };
        let grounds = finding
            .map(Grounds::Search)
            .or_else(|| self.reason(side, best.mv).map(Grounds::Own))
            .unwrap_or(Grounds::Search(Finding::BestFound));
        Some((best.mv, grounds))
    }

    fn analysis(&self) -> Option<&dyn Analysis> {
        Some(self)
    }

    #[cfg(feature = "lab")]
    fn baseline(&self, limit: Limit, exploration: f32, rng: &mut Rng) -> Option<(Move, u64)> {
        super::uct::choose(self, limit, exploration, rng)
    }
}

/// What the scores of the two best moves prove.
fn compare(best: &Candidate, second: &Candidate) -> Option<Finding> {
    match (best.proof(), second.proof()) {
        (Some(Proof::Wins(moves)), _) => Some(Finding::ForcesWin(moves)),
        (Some(Proof::Loses(_)), _) => Some(Finding::Resists),
        (_, Some(Proof::Loses(_))) => Some(Finding::OnlyDefence),
        (Some(Proof::Drawn), _) => Some(Finding::HoldsDraw),
        (None, _) => None,
    }
}
