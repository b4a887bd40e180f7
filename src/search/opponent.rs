use super::{Candidate, Level, Limit, Mind, Proof};
use crate::game::{Grounds, Move, OwnReason, Rules, Scrutiny};

/// How a game's positions are judged in analysis and review.
#[derive(Clone, Copy)]
pub(crate) struct Study {
    /// What scores are multiplied by to fit the results of self-play. `cargo lab calibrate`
    /// measures it.
    pub confidence: f32,
    /// The effort for each position of a review. It is a count, not a time, so that every device
    /// and the terminal give the same review.
    pub review_nodes: u64,
}

/// A game's computer player. Only a game with secrets implements this itself, as it must play from
/// its view alone. Any other gets it from [`super::Searchable`].
pub(crate) trait Opponent: Rules {
    type Reason: OwnReason;

    /// Nothing where the game can't be analysed.
    const STUDY: Option<Study>;

    /// The move to play, unless the game is over.
    fn choose(&self, mind: &mut Mind, level: Level, allowed: Limit) -> Option<Candidate>;
    /// A good move, with a reason that is true of the position.
    fn suggest(&self, mind: &mut Mind, limit: Limit) -> Option<(Move, Grounds<Self::Reason>)>;
    /// Nothing where the game can't be analysed.
    fn analysis(&self) -> Option<&dyn Analysis>;

    /// What a review says of a legal move, where the game can't be analysed.
    fn scrutinise(&self, _mv: Move) -> Option<Scrutiny> {
        None
    }

    /// The move of the player that this one is measured against, and the playouts that it made.
    #[cfg(feature = "lab")]
    fn baseline(
        &self,
        limit: Limit,
        exploration: f32,
        rng: &mut crate::rng::Rng,
    ) -> Option<(Move, u64)>;
}

/// Searches of one position, without noise.
pub(crate) trait Analysis {
    fn best_of(&self, mind: &mut Mind, moves: &[Move], limit: Limit) -> Option<Candidate>;
    /// Every legal move with its own score, the best first.
    fn rank(&self, mind: &mut Mind, limit: Limit) -> Vec<Candidate>;
    /// A move and the best play after it, as far as `rank` has seen.
    fn line(&self, mind: &mut Mind, first: Move, length: usize) -> Vec<Move>;
    /// Whether a win or a loss that is claimed for the side to move holds. Exact.
    fn is_decided_within(&self, mind: &mut Mind, claim: Proof) -> bool;

    /// The result of uniformly random moves to the end.
    #[cfg(feature = "lab")]
    fn random_result(&self, rng: &mut crate::rng::Rng) -> crate::game::Status;
}
