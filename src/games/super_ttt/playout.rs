//! Playing a game out at random, as fast as can be.

use super::{Cell, Closed, FULL, Position};
use crate::game::Status;
use crate::rng::Rng;
use crate::search::uct::SET_BITS;

impl Position {
    pub(super) fn play_at_random(mut self, rng: &mut Rng) -> Status {
        // Each board's free cells, in any order, then how many there are.
        let mut free: [[u8; 10]; 9] =
            std::array::from_fn(|board| SET_BITS[usize::from(self.empty(board))]);
        // A linear congruential generator: its high bits will do here, at a third of the cost.
        let mut state = rng.next_u64();
        let mut below = |bound: u8| {
            state = state.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            (((state >> 32) * u64::from(bound)) >> 32) as u8
        };
        let mut board = 0;
        while self.active != 0 {
            let index = if self.active == 1 << board {
                below(free[board][9])
            } else if self.variant.closed == Closed::Next && self.active != FULL {
                board = self.active.trailing_zeros() as usize;
                below(free[board][9])
            } else {
                // Byte `n` of `ends` counts the free cells of boards 0 to `n`, so that the draw is
                // compared with all of them at once.
                const EACH: u64 = 0x0101_0101_0101_0101;
                let count = |board: usize| free[board][9] * u8::from(self.active >> board & 1 == 1);
                let ends = u64::from_le_bytes(std::array::from_fn(count)).wrapping_mul(EACH);
                let drawn = below((ends >> 56) as u8 + count(8));
                let is_past = ((u64::from(drawn | 0x80) * EACH - ends) >> 7) & EACH;
                board = (is_past.wrapping_mul(EACH) >> 56) as usize;
                drawn - (u128::from(ends) << 8 >> (8 * board)) as u8
            };
            let cells = &mut free[board];
            cells[9] -= 1;
            let place = usize::from(cells[usize::from(index)]);
            cells[usize::from(index)] = cells[usize::from(cells[9])];
            self.place(Cell { board, place });
            // Usually right, and guessing lets the processor start on the next move early.
            board = place;
        }
        self.status
    }
}
