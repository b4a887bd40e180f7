//! Playing a game out at random, as fast as can be.

use crate::game::{Move, Rules, Status, bits};
use crate::games::{super_ttt, tdooz};
use crate::rng::Rng;

/// For each set of free cells: the cells in order, then how many there are.
static FREE: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (cells, place) = (&mut table[entry / 9], entry % 9);
        if (entry / 9) >> place & 1 == 1 {
            cells[cells[9] as usize] = place as u8;
            cells[9] += 1;
        }
        entry += 1;
    }
    table
};

/// A game where each legal move can be drawn with equal chance, without allocating.
pub trait Playout: Copy {
    fn each_move(&self, each: impl FnMut(Move));
    fn make(&mut self, mv: Move);
    fn play_out(self, rng: &mut Rng) -> Status;
}

impl Playout for super_ttt::Position {
    fn each_move(&self, mut each: impl FnMut(Move)) {
        for board in bits(self.active) {
            bits(self.empty(board)).for_each(|place| each(super_ttt::Cell { board, place }.into()));
        }
    }

    fn make(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn play_out(mut self, rng: &mut Rng) -> Status {
        // Each board's free cells, in any order, then how many there are.
        let mut free: [[u8; 10]; 9] =
            std::array::from_fn(|board| FREE[usize::from(self.empty(board))]);
        // A linear congruential generator: its high bits are good enough here, at a third of the cost.
        let mut state = rng.next_u64();
        let mut below = |bound: u8| {
            state = state.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            (((state >> 32) * u64::from(bound)) >> 32) as u8
        };
        let mut board = 0;
        while self.active != 0 {
            let index = if self.active == 1 << board {
                below(free[board][9])
            } else if self.setup.closed == super_ttt::Closed::Next && self.active != super_ttt::FULL
            {
                board = self.active.trailing_zeros() as usize;
                below(free[board][9])
            } else {
                // Byte `n` of `ends` counts the free cells of boards 0 to `n`, and the draw is compared with all at once.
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
            self.place(super_ttt::Cell { board, place });
            // Usually right, and guessing lets the processor start on the next move early.
            board = place;
        }
        self.status
    }
}

impl Playout for tdooz::Position {
    fn each_move(&self, each: impl FnMut(Move)) {
        (0..32)
            .map(Move)
            .filter(|&mv| self.check(mv).is_ok())
            .for_each(each);
    }

    fn make(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn play_out(mut self, rng: &mut Rng) -> Status {
        let mut open = (0..8).fold(0, |open, column| {
            open | usize::from(self.height(column) < 8) << column
        });
        while open != 0 {
            let hand = self.hands[self.mover.index()];
            let beads =
                &FREE[(0..4).fold(0, |held, bead| held | usize::from(hand[bead] > 0) << bead)];
            let column = FREE[open][rng.below(FREE[open][9].into())].into();
            self.drop_bead(tdooz::Play {
                column,
                bead: tdooz::Bead::ALL[usize::from(beads[rng.below(beads[9].into())])],
            });
            open &= !(usize::from(self.height(column) == 8) << column);
        }
        self.status()
    }
}
