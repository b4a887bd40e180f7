//! The pieces that pages are made of. None of them holds a rule or any state of the game.

mod board;
mod cell_box;
pub mod controls;
pub mod dialogs;
mod final_board;
pub mod forms;
pub mod frame;
pub mod game_form;
mod inner_board;
pub mod mines;
pub mod move_list;
pub mod narration;
pub mod picture;
mod roving;
mod scores;
pub mod study;
pub mod tdooz;
mod turn_count;

pub use board::Board;
pub use cell_box::Box;
pub use final_board::FinalBoard;
pub use inner_board::InnerBoard;
pub use scores::Scores;
pub use turn_count::TurnCount;
