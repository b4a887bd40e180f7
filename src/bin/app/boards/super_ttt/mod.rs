//! The board of Super Tic-Tac-Toe.

mod board;
mod cell_box;
mod editor_board;
mod final_board;
mod grid;
mod inner_board;

use board::Board;
use cell_box::{Box, Boxes};
pub use editor_board::EditorBoard;
pub use final_board::FinalBoard;
use final_board::move_focus;
use grid::Grid;
use inner_board::{BoardLook, InnerBoard};
