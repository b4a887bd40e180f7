//! The parsers of position strings. Each gets the text in lower case, with a space between words.

use super::{Arrangement, BoardState, Cell, Position};
use crate::game::{Rules, Side};

/// How a notation writes a position.
pub struct PositionForm {
    pub(super) read: fn(&str) -> Option<Arrangement>,
    /// Gets the text in its own letter case, and settles one that two notations can read.
    pub(super) suits: fn(&str) -> bool,
}

impl PositionForm {
    pub(super) const fn of(read: fn(&str) -> Option<Arrangement>) -> PositionForm {
        PositionForm {
            read,
            suits: |_| true,
        }
    }
}

pub(super) fn dots(text: &str) -> Option<Arrangement> {
    let (marks, mover, board) = fields(text)?;
    Some(Arrangement {
        mover,
        board: board_named(board, b'1', b'-')?,
        ..Arrangement::read_marks(marks, b".-")?
    })
}

pub(super) fn counts(text: &str) -> Option<Arrangement> {
    let text = text.replace('n', "/").replace('_', " ");
    let (marks, mover, board) = fields(&text)?;
    Some(Arrangement {
        mover,
        board: board_named(board, b'0', b'-')?,
        ..counted_marks(marks)?
    })
}

pub(super) fn rows(text: &str) -> Option<Arrangement> {
    let (marks, mover, board) = fields(text)?;
    let by_rows = counted_marks(marks)?;
    let mut arrangement = Arrangement {
        mover,
        board: board_named(board, b'1', b'0')?,
        ..Arrangement::EMPTY
    };
    for read_as in Cell::all() {
        let cell = Cell::at(read_as.board, read_as.place);
        arrangement.set_mark(cell, by_rows.mark(read_as));
    }
    Some(arrangement)
}

pub(super) fn semicolons(text: &str) -> Option<Arrangement> {
    let [mover, signs, marks] = text.split(';').collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut arrangement = Arrangement::read_marks(marks, b".")?;
    arrangement.mover = side_named(mover)?;
    if signs.replace('@', ".") != big_board(&arrangement, ['.', 'x', 'o', '#']) {
        return None;
    }
    match signs.matches('@').count() {
        0 => {}
        1 => arrangement.board = signs.find('@'),
        _ if signs.contains('.') => return None,
        _ => {}
    }
    Some(arrangement)
}

pub(super) fn state(text: &str) -> Option<Arrangement> {
    let (cells, rest) = text.as_bytes().split_at_checked(81)?;
    let (boards, &[mover, board, result]) = rest.split_at_checked(9)? else {
        return None;
    };
    let mark = |digit| match digit {
        b'0' => Some(None),
        b'1' => Some(Some(Side::A)),
        b'2' => Some(Some(Side::B)),
        _ => None,
    };
    let mut arrangement = Arrangement::EMPTY;
    for (cell, &digit) in Cell::all().zip(cells) {
        arrangement.set_mark(cell, mark(digit)?);
    }
    if boards != big_board(&arrangement, ['0', '1', '2', '3']).as_bytes() {
        return None;
    }
    arrangement.mover = mark(mover)??;
    arrangement.board = board_named(board, b'0', b'9')?;
    // A result that the marks don't bear out belongs to other rules.
    (result == b'0' || arrangement.check().is_err()).then_some(arrangement)
}

pub(super) fn is_in_lower_case(text: &str) -> bool {
    !deciding_letters(text).contains(char::is_uppercase)
}

pub(super) fn is_in_capitals(text: &str) -> bool {
    !deciding_letters(text).contains(char::is_lowercase)
}

/// The marks, or the side where there are none.
fn deciding_letters(text: &str) -> &str {
    let mut words = text.split(' ');
    words
        .find(|word| word.contains(char::is_alphabetic))
        .unwrap_or(text)
}

/// The marks, the side to move and the sign for the board.
fn fields(text: &str) -> Option<(&str, Side, u8)> {
    let [marks, mover, board] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let &[board] = board.as_bytes() else {
        return None;
    };
    Some((marks, side_named(mover)?, board))
}

fn side_named(name: &str) -> Option<Side> {
    let is_named = |&side: &Side| Position::side_name(side) == name;
    Side::BOTH.into_iter().find(is_named)
}

/// The board that a sign names, where `first` is that of the first and `any` leaves the choice.
fn board_named(sign: u8, first: u8, any: u8) -> Option<Option<usize>> {
    if sign == any {
        return Some(None);
    }
    let board = usize::from(sign.checked_sub(first)?);
    (board < 9).then_some(Some(board))
}

/// Marks where a digit stands for so many empty cells.
fn counted_marks(text: &str) -> Option<Arrangement> {
    let spelled_out = |sign: char| match sign.to_digit(10) {
        Some(count @ 1..) => " ".repeat(count as usize),
        _ => sign.into(),
    };
    Arrangement::read_marks(&text.chars().map(spelled_out).collect::<String>(), b" ")
}

/// A sign for each board.
fn big_board(arrangement: &Arrangement, [open, x, o, drawn]: [char; 4]) -> String {
    let sign = |board| match arrangement.state(board) {
        BoardState::Playable | BoardState::Waiting => open,
        BoardState::Won(Side::A) => x,
        BoardState::Won(Side::B) => o,
        BoardState::Drawn => drawn,
    };
    (0..9).map(sign).collect()
}
