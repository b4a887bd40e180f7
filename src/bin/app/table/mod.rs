//! What stands around any board.

mod back_to_game;
mod board_page;
mod coach;
mod confirm_resigning;
mod move_list;
mod narration;
mod scores;
mod turn_count;

pub use back_to_game::BackToGame;
pub use board_page::{BoardPage, Controls, Layout, Panel};
pub use coach::Coach;
pub use confirm_resigning::ConfirmResigning;
pub use move_list::{MoveList, step_by_keys};
pub use narration::Narration;
use scores::Scores;
use turn_count::TurnCount;
