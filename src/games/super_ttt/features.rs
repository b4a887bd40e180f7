//! A Super position as the network's inputs: a word of bits for each board.

use super::{Closed, FULL, Position, Tiebreak, begun, mirror, threats, unblocked};
use crate::game::bits;

// Each side has half of a word. That starts with two grids of nine bits: the side's marks, and the
// boards that its winning cells lead to. Single bits follow.
const MARKS: usize = 0;
const WIN_LEADS_TO: usize = 9;
const WON: usize = 18;
/// No line of the board is left to this side.
const HOPELESS: usize = 19;
const ONE_MOVE_SHORT: usize = 20;
const HAS_FORK: usize = 21;
const TWO_MOVES_SHORT: usize = 22;
/// Winning this board wins the game.
const DECISIVE: usize = 23;
/// The board shares a big line that can still be made with one that is won.
const PROMISING: usize = 24;
/// The board is on no big line that can still be made.
const USELESS: usize = 25;
const HALF: usize = 26;
/// After both halves, a grid with the board that a closed one leads to under `closed=next`.
const ONWARD: usize = 2 * HALF;
const DRAWN: usize = ONWARD + 9;
const WORD_BITS: usize = DRAWN + 1;

const MOST_BOARDS: usize = 9 * WORD_BITS;
pub const FEATURES: usize = MOST_BOARDS + 1;
/// The board to play in, or a free choice, with or without a board to be won at once.
pub const CONTEXTS: usize = 20;
const FREE_CHOICE: usize = 9;

/// These bits in both halves.
const fn for_both(half: u64) -> u64 {
    half | half << HALF
}

/// Under `closed=any` a closed board stands for the free choice that it gives.
#[inline]
fn led_to(position: &Position, cells: u16) -> u16 {
    if position.variant.closed == Closed::Any {
        return cells;
    }
    // Adding carries a bit over a run of closed boards. The second copy lets it wrap from 9 to 1.
    let closed = u32::from(position.closed) * 0x201;
    let carried = (u32::from(cells & position.closed) + closed) & !closed;
    (cells | (carried | carried >> 9) as u16) & position.open()
}

/// What an open board's own marks say.
#[inline]
fn small_board(position: &Position, board: usize) -> u64 {
    let half = |side: usize| {
        let marks = position.marks[side][board];
        let room = unblocked(position.marks[1 - side][board]);
        let wins = threats(marks) & position.empty(board);
        u64::from(marks) << MARKS
            | u64::from(led_to(position, wins)) << WIN_LEADS_TO
            | u64::from(room == 0) << HOPELESS
            | u64::from(wins != 0) << ONE_MOVE_SHORT
            | u64::from(wins & wins.wrapping_sub(1) != 0) << HAS_FORK
            | u64::from((wins == 0) & (marks & room != 0)) << TWO_MOVES_SHORT
    };
    half(0) | half(1) << HALF
}

fn closed_board(position: &Position, board: usize) -> u64 {
    let [a, b] = position.won.map(|won| u64::from(won >> board & 1));
    let onward = match position.variant.closed {
        Closed::Next => led_to(position, 1 << board),
        Closed::Any => 0,
    };
    (a | b << HALF) << WON | u64::from(onward) << ONWARD | (1 ^ a ^ b) << DRAWN
}

/// The boards that a side has neither won nor any way left to win.
#[inline]
pub fn out_of_reach(position: &Position, side: usize) -> u16 {
    let hopeless = (0..9).fold(0, |hopeless, board| {
        hopeless | u16::from(unblocked(position.marks[1 - side][board]) == 0) << board
    });
    (hopeless | position.closed) & !position.won[side]
}

pub fn words(position: &Position) -> [u64; 9] {
    let mut words = [0; 9];
    for board in bits(position.closed) {
        words[board] = closed_board(position, board);
    }
    for board in bits(position.open()) {
        words[board] = small_board(position, board);
    }
    for side in 0..2 {
        let won = position.won[side];
        let blocks = out_of_reach(position, side);
        let decisive = threats(won);
        let promising = begun(won, blocks);
        let useless = !unblocked(blocks) & FULL;
        for board in bits(position.open()) {
            let has = |boards: u16| u64::from(boards >> board & 1);
            let half =
                has(decisive) << DECISIVE | has(promising) << PROMISING | has(useless) << USELESS;
            words[board] |= half << (side * HALF);
        }
    }
    words
}

/// A board's word after a move that left it open, unless that move changes other words too.
#[inline]
pub fn word_after_move(position: &Position, board: usize, before: u64) -> Option<u64> {
    const BIG_BOARD: u64 = for_both(1 << DECISIVE | 1 << PROMISING | 1 << USELESS);
    let word = small_board(position, board) | before & BIG_BOARD;
    ((word ^ before) & for_both(1 << HOPELESS) == 0).then_some(word)
}

/// The input for a bit of a board's word, as each side sees it.
#[inline]
pub fn inputs(board: usize, bit: usize) -> [usize; 2] {
    let swapped = if bit < ONWARD {
        (bit + HALF) % ONWARD
    } else {
        bit
    };
    [board * WORD_BITS + bit, board * WORD_BITS + swapped]
}

/// Every input that is on, as each side sees it.
pub fn all_inputs(words: [u64; 9], tiebreak: Tiebreak) -> impl Iterator<Item = [usize; 2]> {
    let boards =
        (0..9).flat_map(move |board| bits(words[board]).map(move |bit| inputs(board, bit)));
    boards.chain((tiebreak == Tiebreak::Boards).then_some([MOST_BOARDS; 2]))
}

/// What an input becomes when the board is turned or flipped. Reading order has no mirror image,
/// but no input depends on it other than by naming the board that it leads to.
pub fn mirrored_input(input: usize, symmetry: usize) -> usize {
    if input == MOST_BOARDS {
        return input;
    }
    let bit = input % WORD_BITS;
    let grids = [
        MARKS,
        WIN_LEADS_TO,
        HALF + MARKS,
        HALF + WIN_LEADS_TO,
        ONWARD,
    ];
    let grid = grids.iter().find(|&&grid| (grid..grid + 9).contains(&bit));
    let image = grid.map_or(bit, |grid| grid + mirror(bit - grid, symmetry));
    mirror(input / WORD_BITS, symmetry) * WORD_BITS + image
}

/// Whether the side to move can win one of these boards with this move.
#[inline]
pub fn can_win_one_of(position: &Position, boards: u16) -> bool {
    let own = &position.marks[position.mover.index()];
    bits(boards & position.active).any(|board| threats(own[board]) & position.empty(board) != 0)
}

#[inline]
pub fn context(position: &Position) -> usize {
    position.forced_board().unwrap_or(FREE_CHOICE) * 2
        + usize::from(can_win_one_of(position, position.active))
}

pub fn mirrored_context(context: usize, symmetry: usize) -> usize {
    if context / 2 == FREE_CHOICE {
        context
    } else {
        mirror(context / 2, symmetry) * 2 + context % 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::played;

    #[test]
    fn cells_lead_where_the_rules_send() {
        let mut position: Position = played("closed=next", "");
        for closed in 0..FULL {
            position.closed = closed;
            for cells in 0..=FULL {
                let boards = bits(cells).fold(0, |all, cell| all | position.destination(cell));
                assert_eq!(led_to(&position, cells), boards);
            }
        }
    }
}
