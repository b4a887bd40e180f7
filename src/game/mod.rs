//! What all games have in common.
//
// A game implements the traits in this folder, and `search::Searchable` or `search::Opponent`.

mod cell;
#[doc(hidden)]
mod description;
mod notation;
pub(crate) mod options;
#[doc(hidden)]
mod picture;
#[doc(hidden)]
mod reason;
mod rules;
#[doc(hidden)]
mod scrutiny;
mod side;
#[doc(hidden)]
mod teaching;
#[doc(hidden)]
mod terminal;

pub use cell::Cell;
pub use notation::{Move, NotationError};
pub use options::{Impossible, SetupError};
pub use side::{Side, Status};

pub(crate) use self::{
    description::{Describe, Margin},
    picture::{Draw, LIT, UNIT, UNLIT},
    reason::{Grounds, OwnReason},
    rules::Rules,
    teaching::Teach,
    terminal::Terminal,
};
#[doc(hidden)]
pub use self::{
    description::{Handicap, Preset, Shortcut, TypedOption},
    picture::Picture,
    reason::{Finding, Listed, NoReason},
    scrutiny::{Risk, Scrutiny, Tactic},
    teaching::{Example, Rule, Step},
    terminal::Entry,
};

/// The indexes of the set bits, lowest first.
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let index = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(index)
    })
}
