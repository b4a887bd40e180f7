//! A position as it is set up: on the editor's board, in a position string, or in the options
//! `start` and `board`.

use super::{BoardState, Cell, FULL, Position, has_line, mirror};
use crate::game::options::{Options, bad_value};
use crate::game::{Impossible, Rules, SetupError, Side};

pub(super) const START: &str = "start";
pub(super) const BOARD: &str = "board";
/// The symmetries that [`mirror`] knows by these numbers.
const QUARTER_TURN: usize = 5;
const LEFT_TO_RIGHT: usize = 2;

/// Any marks, with a side to move. No game need be able to begin there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub(super) marks: [[u16; 9]; 2],
    pub mover: Side,
    /// Where the next move must go, unless that is any open board.
    pub board: Option<usize>,
}

impl Arrangement {
    pub const EMPTY: Arrangement = Arrangement {
        marks: [[0; 9]; 2],
        mover: Side::A,
        board: None,
    };

    pub fn of(position: &Position) -> Arrangement {
        Arrangement {
            marks: position.marks,
            mover: position.mover,
            board: position.forced_board(),
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<Side> {
        let holds = |side: &Side| self.marks[side.index()][cell.board] >> cell.place & 1 == 1;
        Side::BOTH.into_iter().find(holds)
    }

    pub fn set_mark(&mut self, cell: Cell, mark: Option<Side>) {
        for side in Side::BOTH {
            let marks = &mut self.marks[side.index()][cell.board];
            *marks &= !(1 << cell.place);
            *marks |= u16::from(mark == Some(side)) << cell.place;
        }
    }

    /// Whether games begin so unless they are set up.
    pub fn is_usual(&self) -> bool {
        !self.has_marks() && self.board.is_none()
    }

    fn has_marks(&self) -> bool {
        self.marks != Arrangement::EMPTY.marks
    }

    /// The boards where a side has a line.
    pub(super) fn won(&self, side: Side) -> u16 {
        self.boards_where(|board| has_line(self.marks[side.index()][board]))
    }

    pub(super) fn closed(&self) -> u16 {
        let full = self.boards_where(|board| self.marks[0][board] | self.marks[1][board] == FULL);
        full | self.won(Side::A) | self.won(Side::B)
    }

    fn boards_where(&self, holds: impl Fn(usize) -> bool) -> u16 {
        (0..9).fold(0, |boards, board| boards | u16::from(holds(board)) << board)
    }

    pub fn state(&self, board: usize) -> BoardState {
        let has_won = |side: &Side| self.won(*side) >> board & 1 == 1;
        match Side::BOTH.into_iter().find(has_won) {
            Some(side) => BoardState::Won(side),
            None if self.closed() >> board & 1 == 1 => BoardState::Drawn,
            None if self.board.is_none_or(|forced| forced == board) => BoardState::Playable,
            None => BoardState::Waiting,
        }
    }

    /// Whether a game can begin here.
    pub fn check(&self) -> Result<(), Impossible> {
        let [x, o] = Side::BOTH.map(|side| self.won(side));
        if x & o != 0 {
            return Err(Impossible::TwoLines((x & o).trailing_zeros() as usize + 1));
        }
        if has_line(x) || has_line(o) {
            return Err(Impossible::Won);
        }
        match self.board {
            _ if self.closed() == FULL => Err(Impossible::NoOpenBoard),
            Some(board) if self.closed() >> board & 1 == 1 => Err(Impossible::Closed(board + 1)),
            _ => Ok(()),
        }
    }

    /// Whether this is that position. Programs differ on whose turn it is once the game is over.
    pub(crate) fn describes(&self, position: &Position) -> bool {
        let has_same_turn = self.mover == position.mover
            && (0..9).all(|board| self.state(board) == position.board(board));
        self.marks == position.marks && (has_same_turn || position.status.is_over())
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Arrangement {
        self.mirrored(QUARTER_TURN)
    }

    /// With left and right exchanged.
    pub fn flipped(&self) -> Arrangement {
        self.mirrored(LEFT_TO_RIGHT)
    }

    fn mirrored(&self, symmetry: usize) -> Arrangement {
        let mut image = *self;
        image.board = self.board.map(|board| mirror(board, symmetry));
        for cell in Cell::all() {
            let board = mirror(cell.board, symmetry);
            let place = mirror(cell.place, symmetry);
            image.set_mark(Cell { board, place }, self.mark(cell));
        }
        image
    }

    /// The marks board by board, with slashes between the boards.
    fn write_marks(&self, empty: &'static str) -> String {
        let mut text = String::new();
        for cell in Cell::all() {
            if cell.place == 0 && cell.board > 0 {
                text.push('/');
            }
            text += self.mark(cell).map_or(empty, Position::side_name);
        }
        text
    }

    /// Reads what [`Arrangement::write_marks`] writes, with any of these signs for an empty cell.
    pub(super) fn read_marks(text: &str, empty: &[u8]) -> Option<Arrangement> {
        let mut arrangement = Arrangement::EMPTY;
        let mut boards = text.split('/');
        for board in 0..9 {
            let signs: &[u8; 9] = boards.next()?.as_bytes().try_into().ok()?;
            for (place, sign) in signs.iter().enumerate() {
                let mark = match sign {
                    b'x' => Some(Side::A),
                    b'o' => Some(Side::B),
                    _ if empty.contains(sign) => None,
                    _ => return None,
                };
                arrangement.set_mark(Cell { board, place }, mark);
            }
        }
        boards.next().is_none().then_some(arrangement)
    }

    /// The position string in the notation `dots`.
    pub fn position_string(&self) -> String {
        let board = self.board.map(|board| (board + 1).to_string());
        let side = Position::side_name(self.mover);
        let marks = self.write_marks(".");
        format!("{marks} {side} {}", board.as_deref().unwrap_or("-"))
    }

    pub(super) fn read_options(options: &Options) -> Result<Arrangement, SetupError> {
        let mut arrangement = Arrangement::EMPTY;
        if let Some(text) = options.get(START) {
            let allowed = "nine groups of nine x, o or -, joined by /";
            arrangement = Arrangement::read_marks(text, b"-")
                .ok_or_else(|| bad_value(START, text, allowed.into()))?;
        }
        arrangement.mover = Position::FIRST.read(options)?;
        arrangement.board = match options.get(BOARD).map(|text| (text, text.as_bytes())) {
            None => None,
            Some((_, &[digit @ b'1'..=b'9'])) => Some(usize::from(digit - b'1')),
            Some((text, _)) => return Err(bad_value(BOARD, text, "1 to 9".into())),
        };
        Ok(arrangement)
    }

    /// `first`, and those of `start` and `board` that say anything.
    pub(super) fn write_options(&self) -> Vec<(&'static str, String)> {
        let mut options = vec![Position::FIRST.write(self.mover)];
        if self.has_marks() {
            options.push((START, self.write_marks("-")));
        }
        if let Some(board) = self.board {
            options.push((BOARD, (board + 1).to_string()));
        }
        options
    }

    /// The same as `option=value` words.
    pub fn options(&self) -> String {
        let word = |(option, value)| format!("{option}={value}");
        let words: Vec<_> = self.write_options().into_iter().map(word).collect();
        words.join(" ")
    }

    /// The word `start=…` alone.
    pub(super) fn start_option(&self) -> String {
        format!("{START}={}", self.write_marks("-"))
    }

    /// The arrangement in a setup's `option=value` words, whether or not it is possible.
    pub fn from_options(words: &str) -> Result<Arrangement, SetupError> {
        Arrangement::read_options(&Options::read(words.split_whitespace(), Position::OPTIONS)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Empty but for the first boards.
    fn arranged(boards: &[&str], options: &str) -> Arrangement {
        let mut all = ["---------"; 9];
        all[..boards.len()].copy_from_slice(boards);
        Arrangement::from_options(&format!("start={} {options}", all.join("/"))).unwrap()
    }

    #[test]
    fn each_impossible_position_has_its_cause() {
        let won = "xxx------";
        let drawn = "xoxxoooxx";
        for (arrangement, fault) in [
            (arranged(&[won, "xxxooo---"], ""), Impossible::TwoLines(2)),
            (arranged(&[won; 3], "first=o"), Impossible::Won),
            (arranged(&[drawn; 9], ""), Impossible::NoOpenBoard),
            (arranged(&[won], "board=1"), Impossible::Closed(1)),
            (arranged(&[won, drawn], "board=2"), Impossible::Closed(2)),
        ] {
            assert_eq!(arrangement.check(), Err(fault));
        }
        assert_eq!(arranged(&[drawn; 8], "board=9").check(), Ok(()));
    }

    #[test]
    fn turning_and_flipping_move_the_marks_and_the_board() {
        let corner = arranged(&["xo-------"], "board=2");
        let turned = arranged(&["---------", "---------", "--x--o---"], "board=6");
        let flipped = arranged(&["---------", "---------", "-ox------"], "board=2");
        assert_eq!(corner.turned(), turned);
        assert_eq!(corner.flipped(), flipped);
        assert_eq!(turned.turned().turned().turned(), corner);
    }

    #[test]
    fn an_empty_start_is_not_written() {
        assert_eq!(arranged(&[], "first=o").options(), "first=o");
    }
}
