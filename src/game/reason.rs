//! Why a hint suggests its move.

use super::{Move, Side};
use crate::words::Message;

/// A kind of reason that can be listed. The worker sends a reason as its place in that list.
pub trait Listed: Sized {
    /// Every reason, with `number` in each that holds one.
    fn all(number: u32) -> Vec<Self>;
    /// The number that this reason holds, or 0.
    fn number(&self) -> u32;
}

/// A reason that only one game has.
pub(crate) trait OwnReason: Listed {
    /// The hint for `side` to play `mv`.
    fn hint(self, side: Side, mv: Move) -> Message;
}

/// For a game whose hints rest on the search alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReason {}

impl Listed for NoReason {
    fn all(_: u32) -> Vec<NoReason> {
        Vec::new()
    }

    fn number(&self) -> u32 {
        match *self {}
    }
}

impl OwnReason for NoReason {
    fn hint(self, _: Side, _: Move) -> Message {
        match self {}
    }
}

pub(crate) enum Grounds<Own> {
    Search(Finding),
    Own(Own),
}

/// What a search can tell of the best move, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    WinsGame,
    /// Within so many of the player's own moves.
    ForcesWin(u32),
    OnlyMove,
    /// Every other move is proven to lose.
    OnlyDefence,
    HoldsDraw,
    /// Every move is proven to lose.
    Resists,
    BestFound,
}

impl Listed for Finding {
    fn all(number: u32) -> Vec<Finding> {
        vec![
            Finding::WinsGame,
            Finding::ForcesWin(number),
            Finding::OnlyMove,
            Finding::OnlyDefence,
            Finding::HoldsDraw,
            Finding::Resists,
            Finding::BestFound,
        ]
    }

    fn number(&self) -> u32 {
        match *self {
            Finding::ForcesWin(moves) => moves,
            _ => 0,
        }
    }
}
