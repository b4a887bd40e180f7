//! What one move does that another doesn't, for a review.

use super::{Bead, Play, Position};
use crate::game::{Move, Rules, Side};
use crate::words::{Message, message};

impl Position {
    fn lead(&self, side: Side) -> i32 {
        let score = self.score();
        score[side.index()] as i32 - score[side.other().index()] as i32
    }

    /// The most that the side to move can gain on the other with one bead.
    fn best_gain(&self) -> i32 {
        let gain = |mv| self.applied(mv).lead(self.mover) - self.lead(self.mover);
        self.legal().into_iter().map(gain).max().unwrap_or(0)
    }
}

/// The first difference, from the plainest down.
pub fn contrast(position: &Position, side: Side, played: Move, better: Move) -> Option<Message> {
    let other = Position::side_name(side.other());
    let after_played = position.applied(played);
    let after_better = position.applied(better);
    let gained = after_better.lead(side) - after_played.lead(side);
    let given = after_played.best_gain() - after_better.best_gain();
    let spent = Play::from(played).bead;
    let better = Play::from(better);
    Some(if gained > 0 {
        message!(tdooz_better_gains, points = gained.unsigned_abs())
    } else if spent != Bead::Plain && better.bead == Bead::Plain {
        message!(tdooz_better_keeps_bead, bead = spent.key())
    } else if given > 0 {
        message!(
            tdooz_better_gives_less,
            points = given.unsigned_abs(),
            other
        )
    } else if position.landing(better).turned.is_some() && spent == Bead::Plain {
        message!(tdooz_better_turns_bead, other)
    } else {
        return None;
    })
}
