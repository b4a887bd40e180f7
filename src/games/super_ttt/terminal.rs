use super::{BoardState, Cell, Position, Refusal};
use crate::game::{Describe, Entry, Rules, Side, Terminal};
use crate::words::{Message, message};

/// Nine cells and two walls.
const SIZE: usize = 11;

/// The grid's row or column at a line or column of the drawing. Every fourth is a wall.
fn inside(index: usize) -> Option<usize> {
    (index % 4 != 3).then_some(index - index / 4)
}

/// A digit from 1 to 9, counted from 0.
fn digit(text: &str) -> Option<usize> {
    let digit: usize = text.parse().ok()?;
    (1..=9).contains(&digit).then(|| digit - 1)
}

impl Position {
    /// The board of the next move, if the rules or the first digit typed have settled it.
    fn settled_board(&self, start: &str) -> Option<usize> {
        self.forced_board().or(digit(start))
    }
}

impl Terminal for Position {
    fn board_lines(&self, ascii: bool) -> Vec<String> {
        let [x, o, empty, active, wall, stroke] = if ascii {
            ["X ", "O ", ". ", "_ ", "# ", "@ "]
        } else {
            ["❌", "⭕", "⬜", "🔲", "⬛", "🟥"]
        };
        let symbol = |cell: Cell| match (self.board(cell.board), self.mark(cell)) {
            (BoardState::Won(Side::A), _) if cell.place.is_multiple_of(2) => stroke,
            (BoardState::Won(Side::B), _) if cell.place != 4 => stroke,
            (BoardState::Won(_), _) | (BoardState::Waiting, None) => empty,
            (BoardState::Drawn, _) => wall,
            (_, Some(Side::A)) => x,
            (_, Some(Side::B)) => o,
            (BoardState::Playable, None) => active,
        };
        let at = |row, column| match (inside(row), inside(column)) {
            (Some(row), Some(column)) => symbol(Cell::at(row, column)),
            _ => wall,
        };
        let line = |row| (0..SIZE).map(|column| at(row, column)).collect();
        (0..SIZE).map(line).collect()
    }

    fn score_line(&self) -> Message {
        let [x, o] = self.score();
        message!(terminal_super_score, x, o)
    }

    fn help() -> Message {
        message!(terminal_super_help)
    }

    fn question(&self, side: Side, start: &str) -> Message {
        let side = Self::side_name(side);
        match self.settled_board(start) {
            Some(board) => message!(terminal_super_choose_cell, side, board = board + 1),
            None => message!(terminal_super_choose_board, side),
        }
    }

    fn enter(&self, start: &str, typed: &str) -> Entry {
        let Some(chosen) = digit(typed) else {
            return Entry::Whole(typed.into());
        };
        match self.settled_board(start) {
            Some(board) => Entry::Whole(format!("{}{typed}", board + 1)),
            None if self.board(chosen) == BoardState::Playable => Entry::Start(typed.into()),
            None => Entry::Refused(Self::refusal(Refusal::BoardClosed(chosen))),
        }
    }
}
