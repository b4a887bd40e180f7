//! The board of Super Tic-Tac-Toe.

mod board;
mod cell_box;
mod final_board;
mod grid;
mod inner_board;

use board::Board;
use cell_box::Box;
pub use final_board::FinalBoard;
use grid::Grid;
use inner_board::InnerBoard;
