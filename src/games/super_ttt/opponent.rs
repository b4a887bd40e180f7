use super::network::Network;
use super::tree::SuperTree;
use super::{BoardState, Cell, Position, threats};
use crate::game::{Listed, Move, OwnReason, Rules, Side, bits};
use crate::search::{Searchable, Tree};
use crate::words::{Message, message};

/// Boards count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsBoard,
    BlocksBoard,
    ThreatensBoard,
    /// The opponent is sent to this board, and can't win it with one move.
    SendsSafely(u32),
}

impl Listed for Reason {
    fn all(number: u32) -> Vec<Reason> {
        vec![
            Reason::WinsBoard,
            Reason::BlocksBoard,
            Reason::ThreatensBoard,
            Reason::SendsSafely(number),
        ]
    }

    fn number(&self) -> u32 {
        match *self {
            Reason::SendsSafely(board) => board,
            _ => 0,
        }
    }
}

impl OwnReason for Reason {
    fn hint(self, side: Side, mv: Move) -> Message {
        let board = Cell::from(mv).board + 1;
        let mv = Position::write_move(mv);
        let other = Position::side_name(side.other());
        match self {
            Reason::WinsBoard => message!(super_hint_wins_board, mv, board),
            Reason::BlocksBoard => message!(super_hint_blocks_board, mv, board, other),
            Reason::ThreatensBoard => message!(super_hint_threatens_board, mv, board),
            Reason::SendsSafely(to) => message!(super_hint_sends_safely, mv, board = to + 1, other),
        }
    }
}

impl Position {
    /// The free cells that would win a board for a side.
    pub(super) fn winning_cells(&self, side: Side, board: usize) -> u16 {
        threats(self.marks[side.index()][board]) & self.empty(board)
    }
}

impl Searchable for Position {
    type Reason = Reason;

    fn tree(&self) -> impl Tree {
        SuperTree::new(*self, Network::trained(self.variant.closed), None)
    }

    fn keen_tree(&self) -> impl Tree {
        let network = Network::trained(self.variant.closed);
        SuperTree::new(*self, network, Some(self.mover))
    }

    fn reason(&self, side: Side, mv: Move) -> Option<Reason> {
        let Cell { board, place } = mv.into();
        let next = self.applied(mv);
        if next.board(board) == BoardState::Won(side) {
            Some(Reason::WinsBoard)
        } else if self.winning_cells(side.other(), board) >> place & 1 == 1 {
            Some(Reason::BlocksBoard)
        } else if self.threatens_with(mv.into()) {
            Some(Reason::ThreatensBoard)
        } else if bits(next.active).all(|board| next.winning_cells(side.other(), board) == 0) {
            Some(Reason::SendsSafely(next.forced_board()? as u32))
        } else {
            None
        }
    }

    #[cfg(feature = "lab")]
    fn play_out(self, rng: &mut crate::rng::Rng) -> crate::game::Status {
        self.play_at_random(rng)
    }
}
