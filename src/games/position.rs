use super::{Illegal, Position, with_position};
use crate::game::{Cell, Move, Rules, Status};

impl Position {
    /// Whose turn it is, or the result.
    pub fn status(&self) -> Status {
        with_position!(self, game => game.status())
    }

    /// Each side's score: boards won, flags left or points.
    pub fn score(&self) -> [u32; 2] {
        with_position!(self, game => game.score())
    }

    /// The status as the engine protocol spells it, such as `turn x score 0 0`.
    pub fn status_line(&self) -> String {
        let [a, b] = self.score();
        let kind = self.kind();
        match self.status() {
            Status::Turn(side) => format!("turn {} score {a} {b}", kind.side_name(side)),
            Status::Win(side) => format!("win {} score {a} {b}", kind.side_name(side)),
            Status::Draw => format!("draw score {a} {b}"),
        }
    }

    /// The width of the board, in cells.
    pub fn columns(&self) -> usize {
        with_position!(self, game => game.columns())
    }

    /// The height of the board, in cells.
    pub fn rows(&self) -> usize {
        with_position!(self, game => game.rows())
    }

    /// What the players see in a cell, counted from 0 at the top left. Nothing if that is off the
    /// board. Hidden mines stay hidden until the game is over.
    ///
    /// ```
    /// use super_tic_tac_toe::game::{Cell, Side};
    /// use super_tic_tac_toe::record::Record;
    ///
    /// let record = Record::replay("super".parse()?, ["53"])?;
    /// assert_eq!(record.position().cell(5, 3), Some(Cell::Held(Side::A)));
    /// assert_eq!(record.position().cell(4, 4), Some(Cell::Empty));
    /// assert_eq!(record.position().cell(9, 0), None);
    ///
    /// let record = Record::replay("tdooz first=black".parse()?, ["1$"])?;
    /// assert_eq!(record.position().cell(0, 7), Some(Cell::Marked(Side::B, '$')));
    ///
    /// let record = Record::replay("mines size=5x5 layout=a1,e5".parse()?, ["b1"])?;
    /// assert_eq!(record.position().cell(0, 0), Some(Cell::Covered));
    /// assert_eq!(record.position().cell(1, 0), Some(Cell::Number(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cell(&self, column: usize, row: usize) -> Option<Cell> {
        let is_on_board = column < self.columns() && row < self.rows();
        is_on_board.then(|| with_position!(self, game => game.cell(column, row)))
    }

    /// Every legal move. There is none exactly when the game is over.
    pub fn legal(&self) -> Vec<Move> {
        with_position!(self, game => game.legal())
    }

    /// The number of legal move sequences of exactly this length.
    pub fn perft(&self, depth: u32) -> u64 {
        with_position!(self, game => game.perft(depth))
    }

    /// Plays a move. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.check(mv)?;
        with_position!(self, game => game.apply(mv));
        Ok(())
    }

    /// The position after a move.
    pub fn after(&self, mv: Move) -> Result<Position, Illegal> {
        let mut next = self.clone();
        next.play(mv)?;
        Ok(next)
    }
}
