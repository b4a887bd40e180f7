//! A Super position as the network's inputs.

use super::{Closed, Position, Tiebreak, threats};
use crate::game::bits;

/// Each side has 20 bits of a board's word: nine marks, nine cells that would win the board, "won",
/// and "winning this board wins the game". One more bit says "drawn", and three count the closed
/// boards that send a player on to this one.
pub const WORD_BITS: usize = 44;
/// Where those last three start.
pub const FUNNEL_SHIFT: usize = 41;
pub const MOST_BOARDS: usize = 9 * WORD_BITS;
pub const FEATURES: usize = MOST_BOARDS + 1;
/// The board to play in, or a free choice, with or without a board to be won at once.
pub const CONTEXTS: usize = 20;

#[inline]
pub fn word(position: &Position, board: usize) -> u64 {
    if position.closed >> board & 1 == 1 {
        let [a, b] = position.won.map(|won| u64::from(won >> board & 1));
        return a << 18 | b << 38 | (1 ^ a ^ b) << 40;
    }
    let half = |side: usize| {
        let marks = position.marks[side][board];
        let decisive = threats(position.won[side]) >> board & 1;
        u64::from(marks)
            | u64::from(threats(marks) & position.empty(board)) << 9
            | u64::from(decisive) << 19
    };
    let closed_before = ((u32::from(position.closed) * 0x201) << (23 - board)).leading_ones();
    let funnel = if position.variant.closed == Closed::Next {
        (1 << closed_before.min(3)) - 1
    } else {
        0
    };
    half(0) | half(1) << 20 | funnel << FUNNEL_SHIFT
}

pub fn words(position: &Position) -> [u64; 9] {
    std::array::from_fn(|board| word(position, board))
}

/// The input for a bit of a board's word, as each side sees it.
#[inline]
pub fn inputs(board: usize, bit: usize) -> [usize; 2] {
    let swapped = if bit < 40 { (bit + 20) % 40 } else { bit };
    [board * WORD_BITS + bit, board * WORD_BITS + swapped]
}

/// Every input that is on, as each side sees it.
pub fn all_inputs(words: [u64; 9], tiebreak: Tiebreak) -> impl Iterator<Item = [usize; 2]> {
    let boards =
        (0..9).flat_map(move |board| bits(words[board]).map(move |bit| inputs(board, bit)));
    boards.chain((tiebreak == Tiebreak::Boards).then_some([MOST_BOARDS; 2]))
}

/// Whether the side to move can win one of these boards with this move.
#[inline]
pub fn can_win_one_of(position: &Position, boards: u16) -> bool {
    let own = &position.marks[position.mover.index()];
    bits(boards & position.active).any(|board| threats(own[board]) & position.empty(board) != 0)
}

#[inline]
pub fn context(position: &Position) -> usize {
    position.forced_board().unwrap_or(9) * 2
        + usize::from(can_win_one_of(position, position.active))
}
