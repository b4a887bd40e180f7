//! Choosing a game, its rules, its players and its clock: for a new game here, and for an invite.

mod clock;
mod game;
mod head_start;
mod level;
mod players;
mod rules;
mod who;

pub use clock::clock_name;
pub use game::{GameFold, GameForm, Opponent, SET_UP};
pub use level::LevelField;
pub use players::{NameFields, OwnNameField, remember_player, remember_players, side_choices};
pub use rules::preset_choices;
