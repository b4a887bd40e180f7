use super::arrangement::{BOARD, START};
use super::{Arrangement, Cell, Position};
use crate::game::options::{Choice, FIRST, Options};
use crate::game::{self, Move, NotationError, Rules, SetupError, Status, bits};

/// Where a player goes when sent to a closed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Closed {
    Next,
    Any,
}

/// How a game without a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tiebreak {
    Draw,
    Boards,
}

const CLOSED: Choice<Closed> = Choice {
    name: "closed",
    values: &[("next", Closed::Next), ("any", Closed::Any)],
};

const TIEBREAK: Choice<Tiebreak> = Choice {
    name: "tiebreak",
    values: &[("draw", Tiebreak::Draw), ("boards", Tiebreak::Boards)],
};

/// The options that hold through a game. A position carries these and no more, as the search copies
/// it at every node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub closed: Closed,
    pub tiebreak: Tiebreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub variant: Variant,
    /// One that a game can begin with.
    pub(super) start: Arrangement,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            variant: Variant {
                closed: Closed::Next,
                tiebreak: Tiebreak::Draw,
            },
            start: Arrangement::EMPTY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that is off the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error("{} is closed", board_in_english(*.0))]
    BoardClosed(usize),
    /// The move had to be in this board.
    #[error("the move has to be in {}", board_in_english(*.0))]
    WrongBoard(usize),
}

/// For the text of an error. What players read is in the catalogue.
fn board_in_english(board: usize) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["top-left", "top", "top-right"],
        ["left", "centre", "right"],
        ["bottom-left", "bottom", "bottom-right"],
    ];
    let place = PLACES.as_flattened().get(board).unwrap_or(&"unknown");
    format!("board {} ({place})", board + 1)
}

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;
    type View = Position;

    const NAME: &'static str = "super";
    const SIDES: [&'static str; 2] = ["x", "o"];
    const OPTIONS: &'static [&'static str] = &[CLOSED.name, TIEBREAK.name, FIRST, START, BOARD];
    const PRESETS: &'static [&'static str] = &[
        "closed=next tiebreak=draw",
        "closed=any tiebreak=draw",
        "closed=any tiebreak=boards",
    ];

    fn read_setup(options: &Options, _: u64) -> Result<Setup, SetupError> {
        let variant = Variant {
            closed: CLOSED.read(options)?,
            tiebreak: TIEBREAK.read(options)?,
        };
        let start = Arrangement::read_options(options)?;
        start.check().map_err(SetupError::Impossible)?;
        Ok(Setup { variant, start })
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        let mut options = vec![
            CLOSED.write(setup.variant.closed),
            TIEBREAK.write(setup.variant.tiebreak),
        ];
        options.extend(setup.start.write_options());
        options
    }

    fn has_set_position(setup: &Setup) -> bool {
        !setup.start.is_usual()
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        text.parse::<Cell>().map(Move::from)
    }

    fn write_move(mv: Move) -> String {
        Cell::from(mv).to_string()
    }

    fn start(setup: &Setup) -> Position {
        Position::new(*setup)
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> [u32; 2] {
        self.won.map(u16::count_ones)
    }

    fn legal(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(9);
        for board in bits(self.active) {
            moves.extend(bits(self.empty(board)).map(|place| Move::from(Cell { board, place })));
        }
        moves
    }

    fn count_legal(&self) -> u64 {
        let free_cells = |board| u64::from(self.empty(board).count_ones());
        bits(self.active).map(free_cells).sum()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        let cell = Cell::from(mv);
        if !cell.is_on_board() {
            Err(Refusal::OffBoard)
        } else if self.mark(cell).is_some() {
            Err(Refusal::Taken)
        } else if self.closed >> cell.board & 1 == 1 {
            Err(Refusal::BoardClosed(cell.board))
        } else if self.active >> cell.board & 1 == 0 {
            Err(Refusal::WrongBoard(self.active.trailing_zeros() as usize))
        } else {
            Ok(())
        }
    }

    fn apply(&mut self, mv: Move) {
        self.place(mv.into());
    }

    fn view(&self) -> Position {
        *self
    }

    fn columns(&self) -> usize {
        9
    }

    fn rows(&self) -> usize {
        9
    }

    fn cell(&self, column: usize, row: usize) -> game::Cell {
        let mark = self.mark(Cell::at(row, column));
        mark.map_or(game::Cell::Empty, game::Cell::Held)
    }
}
