//! Choosing a game, its rules, its players and its clock: for a new game here, and for an invite.

mod clock;
mod players;
mod rules;

pub use clock::{ClockFields, ClockForm};
pub use players::{NameFields, OwnNameField, SideField, side_choices};
pub use rules::{RulesFields, RulesForm, preset_choices};
