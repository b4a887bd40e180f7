//! The parsers of moves. Each gets one move's words in lower case, with a space between them.

use crate::game::NotationError;

use super::Cell;

type Parsed = Result<Cell, NotationError>;

/// How well a text's shape suits a notation, from the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It is offered as another reading, but never guessed.
    ByName,
    /// Only if no other notation makes a start on it.
    LastResort,
    Maybe,
    /// No other notation is tried.
    Sure,
}

/// How a notation writes moves.
pub struct MoveForm {
    pub(super) read: fn(&str) -> Parsed,
    /// Takes apart a word that may hold several moves, or parts of one.
    pub split: Option<fn(&str) -> Vec<&str>>,
    /// How many such parts make a move.
    pub width: usize,
    /// Whether a move is letters alone, so that a short word may be a mistyped one.
    pub is_alphabetic: bool,
    /// Whether a move begins with its side.
    pub(super) names_side: bool,
    /// Whether the board is left out where the last move has named it. The reader puts it in.
    pub omits_board: bool,
    /// Whether its games are usually decided by the most boards.
    pub(super) counts_boards: bool,
    /// Gets the words of each line.
    pub fit: fn(&[Vec<&str>]) -> Fit,
}

impl MoveForm {
    /// A word is a move, and any text may be in this notation.
    pub(super) const fn of(read: fn(&str) -> Parsed) -> MoveForm {
        MoveForm {
            read,
            split: None,
            width: 1,
            is_alphabetic: false,
            names_side: false,
            omits_board: false,
            counts_boards: false,
            fit: |_| Fit::Maybe,
        }
    }
}

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FROM_ZERO: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const LETTERS: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];

pub(super) fn digits(text: &str) -> Parsed {
    text.parse()
}

pub(super) fn pairs(text: &str) -> Parsed {
    board_and_cell(text, DIGITS, " ")
}

pub(super) fn grid(text: &str) -> Parsed {
    let [row, column] = read_pair(text, [FROM_ZERO; 2], " ")?;
    Ok(Cell::at(row, column))
}

pub(super) fn dashes(text: &str) -> Parsed {
    board_and_cell(text, DIGITS, "-")
}

pub(super) fn letters(text: &str) -> Parsed {
    board_and_cell(text, LETTERS, "")
}

pub(super) fn indexes(text: &str) -> Parsed {
    let digits = text.strip_prefix(['x', 'o']);
    let digits = digits.ok_or(NotationError::Unreadable)?;
    if digits.is_empty() {
        return Err(NotationError::Incomplete);
    }
    let index = digits.parse().ok().filter(|_| !digits.starts_with('+'));
    let cell = index.and_then(|index| Cell::all().nth(index));
    cell.ok_or(NotationError::Unreadable)
}

pub(super) fn squares(text: &str) -> Parsed {
    let names = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
    board_and_cell(text, names, "")
}

pub(super) fn compass(text: &str) -> Parsed {
    let names = ["nw", "n", "ne", "w", "c", "e", "sw", "s", "se"];
    board_and_cell(text, names, "/")
}

pub(super) fn algebraic(text: &str) -> Parsed {
    let [column, row_from_bottom] = read_pair(text, [LETTERS, DIGITS], "")?;
    Ok(Cell::at(8 - row_from_bottom, column))
}

pub(super) fn four_numbers(text: &str) -> Parsed {
    let names = [
        "0 0", "0 1", "0 2", "1 0", "1 1", "1 2", "2 0", "2 1", "2 2",
    ];
    board_and_cell(text, names, " ")
}

pub(super) fn from_zero(text: &str) -> Parsed {
    board_and_cell(text, FROM_ZERO, " ")
}

pub(super) fn numpad(text: &str) -> Parsed {
    board_and_cell(text, ["7", "8", "9", "4", "5", "6", "1", "2", "3"], " ")
}

/// `x40o38` is `x40` and `o38`.
pub(super) fn before_sides(word: &str) -> Vec<&str> {
    let holds_index = word.contains(|c: char| c.is_ascii_digit());
    let sides = word.match_indices(['x', 'o']).map(|(place, _)| place);
    let mut edges = vec![0];
    edges.extend(sides.filter(|&place| place > 0 && holds_index));
    edges.push(word.len());
    let part = |pair: &[usize]| &word[pair[0]..pair[1]];
    edges.windows(2).map(part).collect()
}

/// `53` and `5-3` are `5` and `3`.
pub(super) fn into_digits(word: &str) -> Vec<&str> {
    match word.as_bytes() {
        [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'-', b'0'..=b'9'] => {
            vec![&word[..1], &word[word.len() - 1..]]
        }
        _ => vec![word],
    }
}

/// Nearly any short list of digits is a legal game of actions, so the text must look the part.
pub(super) fn fit_for_actions(lines: &[Vec<&str>]) -> Fit {
    const LONG_LIST: usize = 8;
    let digit_count = |words: &Vec<&str>| {
        let is_digit = |word: &&&str| matches!(word.as_bytes(), [b'0'..=b'9']);
        words.iter().filter(is_digit).count()
    };
    let counts = lines.iter().map(digit_count);
    let counts: Vec<_> = counts.filter(|&count| count > 0).collect();
    let is_label = |word: &&str| word.starts_with("action") || word.starts_with("history");
    let is_labelled = lines.iter().flatten().any(is_label);
    let is_in_moves = |width| counts.iter().all(|&count| count == width);
    match counts[..] {
        [] => Fit::No,
        [_, _, ..] if is_in_moves(2) || is_in_moves(4) => Fit::No,
        _ if is_labelled => Fit::Sure,
        [_, _, ..] if is_in_moves(1) => Fit::Maybe,
        [count] if count >= LONG_LIST => Fit::LastResort,
        [_] => Fit::ByName,
        _ => Fit::No,
    }
}

fn board_and_cell(text: &str, names: [&str; 9], between: &str) -> Parsed {
    let [board, place] = read_pair(text, [names; 2], between)?;
    Ok(Cell { board, place })
}

/// Reads a name from each list with `between` between them, and returns their places in the lists.
fn read_pair(
    text: &str,
    [firsts, seconds]: [[&str; 9]; 2],
    between: &str,
) -> Result<[usize; 2], NotationError> {
    let mut error = NotationError::Unreadable;
    for (first, name) in firsts.iter().enumerate() {
        let Some(rest) = text.strip_prefix(name) else {
            continue;
        };
        if rest.is_empty() {
            error = NotationError::Incomplete;
            continue;
        }
        let Some(rest) = rest.strip_prefix(between) else {
            continue;
        };
        if let Some(second) = seconds.iter().position(|name| *name == rest) {
            return Ok([first, second]);
        }
        if seconds.iter().any(|name| name.starts_with(rest)) {
            error = NotationError::Incomplete;
        }
    }
    Err(error)
}
