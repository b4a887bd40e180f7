//! The eight ways to turn and flip the board.

use super::Position;
use crate::game::bits;

/// Where a place of a 3×3 grid goes.
pub fn mirror(place: usize, symmetry: usize) -> usize {
    let flip = |index: usize, bit: usize| {
        if symmetry & bit == 0 {
            index
        } else {
            2 - index
        }
    };
    let row = flip(place / 3, 1);
    let column = flip(place % 3, 2);
    if symmetry & 4 == 0 {
        row * 3 + column
    } else {
        column * 3 + row
    }
}

impl Position {
    /// The position under a symmetry from 0 to 7. The first changes nothing.
    pub fn mirrored(&self, symmetry: usize) -> Position {
        let images: [usize; 9] = std::array::from_fn(|place| mirror(place, symmetry));
        let grid = |mask: u16| bits(mask).fold(0, |grid, place| grid | 1 << images[place]);
        let mut marks = [[0; 9]; 2];
        for (board, &image) in images.iter().enumerate() {
            marks[0][image] = grid(self.marks[0][board]);
            marks[1][image] = grid(self.marks[1][board]);
        }
        Position {
            marks,
            won: self.won.map(grid),
            closed: grid(self.closed),
            active: grid(self.active),
            ..*self
        }
    }
}
