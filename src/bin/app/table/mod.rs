//! What stands around any board.

mod back_to_game;
mod board_page;
mod celebration;
mod coach;
mod confirm_resigning;
mod move_list;
mod narration;
mod scores;
mod status_card;
mod turn_count;

pub use back_to_game::BackToGame;
pub use board_page::{BoardPage, Controls, Layout, Panel};
use celebration::Celebration;
pub use coach::Coach;
pub use confirm_resigning::ConfirmResigning;
pub use move_list::{MoveList, Moves, MovesButton, step_by_keys};
pub use narration::{FarNarration, Narration};
use scores::Scores;
pub use status_card::{ResultButtons, StatusCard};
use turn_count::{Headline, TurnCount};
