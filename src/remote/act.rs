//! One thing that a player does, and its spelling on the wire.

use crate::game::Move;
use crate::games::Kind;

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
    Resign,
    OutOfTime,
}

impl Deed {
    /// Whether it offers or accepts another game.
    pub(super) fn is_rematch(self) -> bool {
        matches!(
            self,
            Deed::Offer(Offer::Rematch) | Deed::Accept(Offer::Rematch)
        )
    }
}

const WORDS: [(&str, Deed); 9] = [
    ("back?", Deed::Offer(Offer::TakeBack)),
    ("draw?", Deed::Offer(Offer::Draw)),
    ("again?", Deed::Offer(Offer::Rematch)),
    ("back", Deed::Accept(Offer::TakeBack)),
    ("draw", Deed::Accept(Offer::Draw)),
    ("again", Deed::Accept(Offer::Rematch)),
    ("no", Deed::Decline),
    ("resign", Deed::Resign),
    ("time", Deed::OutOfTime),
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
            deed => WORDS
                .iter()
                .filter(|(_, named)| *named == deed)
                .map(|(word, _)| *word)
                .collect(),
        };
        format!("{},{},{},{deed}", self.seen, self.round, self.number)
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
