//! The registry of games. Everything above it works on [`Setup`] and [`Position`], whatever the
//! game.

mod description;
mod kind;
mod position;
mod registry;
mod setup;
mod setup_error;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub mod mines;
#[doc(hidden)]
pub mod super_ttt;
#[doc(hidden)]
pub mod tdooz;

registry::registry! {
    /// Super Tic-Tac-Toe.
    Super => super_ttt,
    /// Mine-tac-toe.
    Mines => mines,
    /// Tdooz.
    Tdooz => tdooz,
}

impl Kind {
    /// The game that is meant where none is named. Other programs' notations are for this one.
    #[doc(hidden)]
    pub const MAIN: Kind = Kind::Super;
}

#[doc(hidden)]
pub use super_ttt::{Arrangement, Notation, UnknownNotation};
pub(crate) use super_ttt::{Fit, MoveForm};

impl Default for Setup {
    /// Super with its default rules.
    fn default() -> Setup {
        Setup::Super(super_ttt::Setup::default())
    }
}
