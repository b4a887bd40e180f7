use super::{Cell, Closed, FULL, Setup, Tiebreak, Variant, WIN_MATRIX, has_line};
use crate::game::{Side, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardState {
    Playable,
    Waiting,
    Won(Side),
    Drawn,
}

/// A position on bitboards: nine bits for each small board, and nine for the big one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) marks: [[u16; 9]; 2],
    pub(super) won: [u16; 2],
    pub(super) closed: u16,
    /// The boards where the next move may go. None once the game is over.
    pub(super) active: u16,
    /// Alternates with every move, also the last.
    pub(super) mover: Side,
    pub(super) status: Status,
    pub(super) variant: Variant,
}

impl Position {
    pub fn new(Setup { variant, start }: Setup) -> Position {
        let closed = start.closed();
        Position {
            marks: start.marks,
            won: Side::BOTH.map(|side| start.won(side)),
            closed,
            active: start.board.map_or(!closed & FULL, |board| 1 << board),
            mover: start.mover,
            status: Status::Turn(start.mover),
            variant,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn mark(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.marks[side.index()][cell.board] >> cell.place & 1 == 1)
    }

    pub fn board(&self, board: usize) -> BoardState {
        let has = |boards: u16| boards >> board & 1 == 1;
        match Side::BOTH
            .into_iter()
            .find(|side| has(self.won[side.index()]))
        {
            Some(side) => BoardState::Won(side),
            None if has(self.closed) => BoardState::Drawn,
            None if has(self.active) => BoardState::Playable,
            None => BoardState::Waiting,
        }
    }

    /// The board of the next move, unless there is a choice.
    pub fn forced_board(&self) -> Option<usize> {
        self.active
            .is_power_of_two()
            .then(|| self.active.trailing_zeros() as usize)
    }

    pub fn is_playable(&self, cell: Cell) -> bool {
        self.active >> cell.board & 1 == 1 && self.mark(cell).is_none()
    }

    /// The position after a move, if that move is legal.
    pub fn after(&self, cell: Cell) -> Option<Position> {
        if !self.is_playable(cell) {
            return None;
        }
        let mut next = *self;
        next.place(cell);
        Some(next)
    }

    pub fn winning_line(&self) -> Option<[usize; 3]> {
        let holds = |won: u16, line: &[usize; 3]| line.iter().all(|board| won >> board & 1 == 1);
        WIN_MATRIX
            .into_iter()
            .find(|line| self.won.iter().any(|&won| holds(won, line)))
    }

    #[inline]
    pub(super) fn empty(&self, board: usize) -> u16 {
        !(self.marks[0][board] | self.marks[1][board]) & FULL
    }

    #[inline]
    pub(super) fn open(&self) -> u16 {
        !self.closed & FULL
    }

    #[inline(always)]
    pub(super) fn place(&mut self, Cell { board, place }: Cell) {
        let side = self.mover;
        self.mover = side.other();
        self.status = Status::Turn(self.mover);
        self.marks[side.index()][board] |= 1 << place;
        let wins = has_line(self.marks[side.index()][board]);
        if wins | (self.empty(board) == 0) {
            self.closed |= 1 << board;
            self.won[side.index()] |= u16::from(wins) << board;
            if let Some(result) = self.result(side) {
                self.status = result;
                self.active = 0;
                return;
            }
        }
        self.active = self.destination(place);
    }

    #[inline]
    fn result(&self, last: Side) -> Option<Status> {
        if has_line(self.won[last.index()]) {
            return Some(Status::Win(last));
        }
        (self.closed == FULL).then(|| match self.variant.tiebreak {
            Tiebreak::Draw => Status::Draw,
            Tiebreak::Boards => Status::by_score(self.won.map(u16::count_ones)),
        })
    }

    /// The boards open to a player who is sent to `board`.
    #[inline]
    pub(super) fn destination(&self, board: usize) -> u16 {
        let open = self.open();
        match self.variant.closed {
            Closed::Any if open >> board & 1 == 1 => 1 << board,
            Closed::Any => open,
            Closed::Next => {
                let onward = open >> board << board;
                let candidates = if onward == 0 { open } else { onward };
                candidates & candidates.wrapping_neg()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::games::testing::played;

    fn legal(options: &str, moves: &str) -> Vec<String> {
        let position: Position = played(options, moves);
        position
            .legal()
            .into_iter()
            .map(Position::write_move)
            .collect()
    }

    #[test]
    fn the_move_sequences_are_as_many_as_other_programs_count() {
        for (options, six, eight) in [
            ("closed=any", 4_020_960, 281_067_408),
            ("closed=next", 4_018_018, 279_303_416),
        ] {
            let start: Position = played(options, "");
            let counts = [0, 1, 2, 3, 4, 5, 6, 8].map(|depth| start.perft(depth));
            assert_eq!(counts, [1, 81, 720, 6336, 55080, 473_256, six, eight]);
        }
    }

    #[test]
    fn a_move_can_close_the_board_that_it_names() {
        let moves = "51 15 59 95 55";
        assert_eq!(legal("", moves).join(" "), "61 62 63 64 65 66 67 68 69");
        assert_eq!(legal("closed=any", moves).len(), 70);
    }

    #[test]
    fn the_next_open_board_wraps_from_9_to_1() {
        let position: Position = played("", "91 19 95 59 99");
        assert_eq!(position.forced_board(), Some(0));
    }
}
