//! One thing that a player does, and its spelling on the wire.

use crate::game::Move;
use crate::games::Kind;
use crate::rng::{hash, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TakeBack,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A move, and the milliseconds left on the mover's clock before the increment.
    Move(Move, u64),
    Offer(Offer),
    Accept(Offer),
    Decline,
    /// Takes the author's own offer back.
    Withdraw,
    Resign,
    /// The author's own time has run out.
    OutOfTime,
    /// The other player's time has run out, and that player is gone.
    Claim,
}

impl Deed {
    /// Whether it offers or accepts another game.
    pub(super) fn is_rematch(self) -> bool {
        matches!(
            self,
            Deed::Offer(Offer::Rematch) | Deed::Accept(Offer::Rematch)
        )
    }

    /// Whether the first release can read it.
    pub(super) fn is_in_first_release(self) -> bool {
        !matches!(self, Deed::Withdraw | Deed::Claim)
    }

    /// Nothing for a move, whose spelling depends on the game.
    fn word(self) -> &'static str {
        let named = WORDS.iter().find(|(_, deed)| *deed == self);
        named.map_or("", |(word, _)| word)
    }
}

const WORDS: [(&str, Deed); 11] = [
    ("back?", Deed::Offer(Offer::TakeBack)),
    ("draw?", Deed::Offer(Offer::Draw)),
    ("again?", Deed::Offer(Offer::Rematch)),
    ("back", Deed::Accept(Offer::TakeBack)),
    ("draw", Deed::Accept(Offer::Draw)),
    ("again", Deed::Accept(Offer::Rematch)),
    ("no", Deed::Decline),
    ("withdraw", Deed::Withdraw),
    ("resign", Deed::Resign),
    ("time", Deed::OutOfTime),
    ("claim", Deed::Claim),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Act {
    /// How many of the other player's acts the author knew of.
    pub seen: usize,
    /// The rematches before this game.
    pub round: usize,
    /// The moves played before this act.
    pub number: usize,
    pub deed: Deed,
}

impl Act {
    pub fn write(&self, kind: Kind) -> String {
        let deed = match self.deed {
            Deed::Move(mv, left) => format!("{}@{left}", kind.write_link_move(mv)),
            deed => deed.word().into(),
        };
        format!("{},{},{},{deed}", self.seen, self.round, self.number)
    }

    /// The checksum of a list that ends with this act. Devices compare these, so it must never
    /// change.
    pub fn sum_after(&self, earlier: u64) -> u64 {
        let deed = match self.deed {
            Deed::Move(mv, left) => u64::from(mv.0) << 32 | left,
            deed => hash(deed.word()),
        };
        let counts = [self.seen, self.round, self.number].map(|count| count as u64);
        let parts = counts.into_iter().chain([deed]);
        parts.fold(earlier, |sum, part| mix(sum ^ part).wrapping_add(1))
    }

    pub fn read(text: &str, kind: Kind) -> Option<Act> {
        let [seen, round, number, deed] = text.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let deed = match deed.split_once('@') {
            Some((mv, left)) => {
                Deed::Move(kind.read_move(mv).ok()?, left.parse::<u32>().ok()?.into())
            }
            None => WORDS.iter().find(|(word, _)| *word == deed)?.1,
        };
        let count = |text: &str| text.parse::<u16>().ok().map(usize::from);
        Some(Act {
            seen: count(seen)?,
            round: count(round)?,
            number: count(number)?,
            deed,
        })
    }
}
