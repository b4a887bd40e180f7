//! What one move does that another doesn't, for a review.

use super::{BoardState, Cell, Position};
use crate::game::{Move, Rules, Side, bits};
use crate::words::{Message, message};

/// What a move does. Boards count from 0.
struct Effects {
    wins: Option<usize>,
    blocks: Option<usize>,
    threatens: Option<usize>,
    /// Where the opponent goes, unless there is a choice.
    sends_to: Option<usize>,
    /// A board that the opponent can then win.
    gives: Option<usize>,
    /// One where the opponent can then block a line of the mover's.
    lets_block: Option<usize>,
    /// One where the opponent can then threaten a line.
    lets_threaten: Option<usize>,
}

impl Position {
    /// Whether a legal move gives the mover a new way to win its board.
    pub(super) fn threatens_with(&self, cell: Cell) -> bool {
        let winning = |position: &Position| position.winning_cells(self.mover, cell.board);
        self.after(cell).is_some_and(|next| {
            next.open() >> cell.board & 1 == 1 && winning(&next) & !winning(self) != 0
        })
    }

    fn effects(&self, side: Side, mv: Move) -> Effects {
        let cell = Cell::from(mv);
        let next = self.applied(mv);
        let own_board = |holds: bool| holds.then_some(cell.board);
        let winnable_by = |side| bits(next.active).find(|&at| next.winning_cells(side, at) != 0);
        let can_threaten = |&board: &usize| {
            bits(next.empty(board)).any(|place| next.threatens_with(Cell { board, place }))
        };
        Effects {
            wins: own_board(next.board(cell.board) == BoardState::Won(side)),
            blocks: own_board(self.winning_cells(side.other(), cell.board) >> cell.place & 1 == 1),
            threatens: own_board(self.threatens_with(cell)),
            sends_to: next.forced_board(),
            gives: winnable_by(side.other()),
            lets_block: winnable_by(side),
            lets_threaten: bits(next.active).find(can_threaten),
        }
    }
}

/// The number of the board where `one` has an effect that `other` has nowhere.
fn only(one: Option<usize>, other: Option<usize>) -> Option<usize> {
    Some(one.filter(|_| other.is_none())? + 1)
}

/// The first difference, from the plainest down.
pub fn contrast(position: &Position, side: Side, played: Move, better: Move) -> Option<Message> {
    let other = Position::side_name(side.other());
    if position.applied(played).status().is_over() {
        return None;
    }
    let played = position.effects(side, played);
    let better = position.effects(side, better);
    Some(if let Some(board) = only(better.wins, played.wins) {
        message!(super_better_wins_board, board)
    } else if let Some(board) = only(played.gives, better.gives) {
        message!(super_better_keeps_board, board, other)
    } else if let Some(board) = only(better.sends_to, played.sends_to) {
        message!(super_better_gives_no_choice, board, other)
    } else if let Some(board) = only(better.blocks, played.blocks) {
        message!(super_better_blocks, board, other)
    } else if let Some(board) = only(played.lets_threaten, better.lets_threaten) {
        message!(super_better_allows_no_threat, board, other)
    } else if let Some(board) = only(better.threatens, played.threatens) {
        message!(super_better_threatens, board)
    } else if let Some(board) = only(played.lets_block, better.lets_block) {
        message!(super_better_allows_no_block, board, other)
    } else {
        let board = better.sends_to? + 1;
        let sent = played.sends_to.filter(|sent| sent + 1 != board)? + 1;
        message!(super_better_sends, board, sent, other)
    })
}
