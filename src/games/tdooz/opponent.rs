use super::tree::TdoozTree;
use super::{Bead, Play, Position};
use crate::game::{Listed, Move, OwnReason, Rules, Side};
use crate::search::{Searchable, Strength, Study, Tree};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Scores(u32),
    TakesAway(u32),
    TurnsBead,
    /// The opponent would have scored with a plain bead in this column.
    Denies,
}

impl Listed for Reason {
    fn all(number: u32) -> Vec<Reason> {
        vec![
            Reason::Scores(number),
            Reason::TakesAway(number),
            Reason::TurnsBead,
            Reason::Denies,
        ]
    }

    fn number(&self) -> u32 {
        match *self {
            Reason::Scores(points) | Reason::TakesAway(points) => points,
            Reason::TurnsBead | Reason::Denies => 0,
        }
    }
}

impl OwnReason for Reason {
    fn hint(self, side: Side, mv: Move) -> Message {
        let play = Play::from(mv);
        let bead = play.bead.key();
        let column = play.column + 1;
        let other = Position::side_name(side.other());
        match self {
            Reason::Scores(points) => message!(tdooz_hint_scores, bead, column, points),
            Reason::TakesAway(points) => {
                message!(tdooz_hint_takes_away, bead, column, points, other)
            }
            Reason::TurnsBead => message!(tdooz_hint_turns_bead, bead, column, other),
            Reason::Denies => message!(tdooz_hint_denies, bead, column, other),
        }
    }
}

impl Position {
    /// Whether the side that is not to move would score with a plain bead in this column.
    fn would_score_for_other(&self, column: usize) -> bool {
        let mut passed = *self;
        passed.mover = self.mover.other();
        let other = passed.mover.index();
        let bead = Bead::Plain;
        let preview = passed.preview(Play { column, bead });
        preview.is_some_and(|preview| preview.score[other] > self.score()[other])
    }
}

impl Searchable for Position {
    type Reason = Reason;

    const STUDY: Study = Study {
        confidence: 2.2,
        review_nodes: 600_000,
    };

    const STRENGTHS: [Strength; 8] = [
        Strength::by_depth(1, 5500),
        Strength::by_depth(1, 1630),
        Strength::by_depth(1, 850),
        Strength::by_depth(2, 750),
        Strength::by_depth(2, 400),
        Strength::by_depth(3, 305),
        Strength::by_depth(5, 240),
        Strength::by_nodes(u64::MAX, 10),
    ];

    fn tree(&self) -> impl Tree {
        TdoozTree::new(*self)
    }

    fn reason(&self, side: Side, mv: Move) -> Option<Reason> {
        let play = Play::from(mv);
        let preview = self.preview(play)?;
        let before = self.score();
        let own = side.index();
        let other = side.other().index();
        if preview.score[own] > before[own] {
            Some(Reason::Scores(preview.score[own] - before[own]))
        } else if preview.score[other] < before[other] {
            Some(Reason::TakesAway(before[other] - preview.score[other]))
        } else if self.would_score_for_other(play.column) {
            Some(Reason::Denies)
        } else {
            preview.landing.turned.map(|_| Reason::TurnsBead)
        }
    }

    /// Draws a column and a bead apart, without listing the moves or counting the points.
    #[cfg(feature = "lab")]
    fn play_out(mut self, rng: &mut crate::rng::Rng) -> crate::game::Status {
        use super::SIZE;
        use crate::search::uct::SET_BITS;

        let pick = |rng: &mut crate::rng::Rng, mask: usize| {
            let count = SET_BITS[mask][9];
            usize::from(SET_BITS[mask][rng.below(count.into())])
        };
        let is_open = |game: &Position, column| usize::from(game.height(column) < SIZE);
        let mut open = (0..SIZE).fold(0, |open, column| open | is_open(&self, column) << column);
        while open != 0 {
            let hand = self.hands[self.mover.index()];
            let held =
                (0..hand.len()).fold(0, |held, bead| held | usize::from(hand[bead] > 0) << bead);
            let column = pick(rng, open);
            let bead = Bead::ALL[pick(rng, held)];
            self.drop_bead(Play { column, bead });
            open &= !((1 - is_open(&self, column)) << column);
        }
        self.status()
    }
}
