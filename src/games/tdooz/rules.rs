use super::{Bead, Cell, Play, Position, SIZE, points};
use crate::game::options::{Choice, FIRST, Options};
use crate::game::{self, Move, NotationError, Rules, SetupError, Side, Status};
use crate::rng::mix;

/// Which neighbour the `%` bead turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Percent {
    Left,
    LowerLeft,
}

const PERCENT: Choice<Percent> = Choice {
    name: "percent",
    values: &[("left", Percent::Left), ("lower-left", Percent::LowerLeft)],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub first: Side,
    pub percent: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that is off the board")]
    OffBoard,
    #[error("column {} is full", .0 + 1)]
    ColumnFull(usize),
    #[error("you have no plain beads left; choose a marked one")]
    NoPlainBead,
    #[error("you have already played your {} bead", .0.mark())]
    AlreadyPlayed(Bead),
}

impl Rules for Position {
    type Setup = Setup;
    type Refusal = Refusal;
    type View = Position;

    const NAME: &'static str = "tdooz";
    const SIDES: [&'static str; 2] = ["green", "black"];
    const OPTIONS: &'static [&'static str] = &[FIRST, PERCENT.name];
    const PRESETS: &'static [&'static str] = &["percent=left", "percent=lower-left"];
    const DRAWS_LOT: bool = true;

    fn read_setup(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        let first = match options.get(FIRST) {
            Some(_) => Self::FIRST.read(options)?,
            None => Side::BOTH[(mix(entropy) & 1) as usize],
        };
        let percent = PERCENT.read(options)?;
        Ok(Setup { first, percent })
    }

    fn write_setup(setup: &Setup) -> Vec<(&'static str, String)> {
        vec![Self::FIRST.write(setup.first), PERCENT.write(setup.percent)]
    }

    fn read_move(text: &str) -> Result<Move, NotationError> {
        text.parse::<Play>().map(Move::from)
    }

    fn write_move(mv: Move) -> String {
        Play::from(mv).to_string()
    }

    fn write_link_move(mv: Move) -> String {
        let play = Play::from(mv);
        format!("{}{}", play.column + 1, play.bead.letter())
    }

    fn start(setup: &Setup) -> Position {
        Position::new(*setup)
    }

    fn status(&self) -> Status {
        if self.empty_cells() == 0 {
            Status::by_score(self.score())
        } else {
            Status::Turn(self.mover)
        }
    }

    fn score(&self) -> [u32; 2] {
        self.beads.map(points::total)
    }

    fn legal(&self) -> Vec<Move> {
        let every_move = (0..(SIZE * Bead::ALL.len()) as u16).map(Move);
        every_move.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        let Play { column, bead } = mv.into();
        if column >= SIZE {
            Err(Refusal::OffBoard)
        } else if self.height(column) == SIZE {
            Err(Refusal::ColumnFull(column))
        } else if self.in_hand(self.mover, bead) > 0 {
            Ok(())
        } else if bead == Bead::Plain {
            Err(Refusal::NoPlainBead)
        } else {
            Err(Refusal::AlreadyPlayed(bead))
        }
    }

    fn apply(&mut self, mv: Move) {
        self.drop_bead(mv.into());
    }

    fn view(&self) -> Position {
        *self
    }

    fn columns(&self) -> usize {
        SIZE
    }

    fn rows(&self) -> usize {
        SIZE
    }

    fn cell(&self, column: usize, row: usize) -> game::Cell {
        let row = SIZE - 1 - row;
        let Some((side, bead)) = self.bead(Cell { column, row }) else {
            return game::Cell::Empty;
        };
        match bead.mark().chars().next() {
            Some(mark) => game::Cell::Marked(side, mark),
            None => game::Cell::Held(side),
        }
    }
}
