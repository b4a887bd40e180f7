//! What each line and square is worth: the points that it is likely to give.

use std::array;
use std::sync::OnceLock;

use super::{LINES, SIZE, SQUARES, line_points};
use crate::game::bits;

const POINT: f32 = 256.0;
/// The chance of getting an empty cell that one needs. Under a half, since the opponent blocks.
const CLAIM: f32 = 0.42;

pub struct Tables {
    /// A line's worth to the side whose places are the low byte, against the side in the high byte.
    /// Places past the end of a short line are set in both bytes.
    pub lines: Vec<i16>,
    /// A square's worth by the corners that each side holds.
    pub squares: [[i32; 5]; 5],
    pub through: Vec<Through>,
}

/// The lines that one cell is in, each with the cell's bit, and its squares.
#[derive(Clone, Default)]
pub struct Through {
    pub lines: Vec<(usize, u16)>,
    pub squares: Vec<u64>,
}

pub fn tables() -> &'static Tables {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    TABLES.get_or_init(|| Tables {
        lines: line_worths(),
        squares: array::from_fn(|own| array::from_fn(|other| square_worth(own, other))),
        through: through_each_cell(),
    })
}

fn line_worths() -> Vec<i16> {
    let mut likely = vec![0.0; 1 << 16];
    for state in (0..=u16::MAX).rev() {
        let [own, other] = state.to_le_bytes();
        let state = usize::from(state);
        likely[state] = match (own | other).trailing_ones() {
            8 => line_points(own & !other) as f32,
            free => CLAIM * likely[state | 1 << free] + (1.0 - CLAIM) * likely[state | 256 << free],
        };
    }
    let worth = |state: u16| {
        let lead = likely[usize::from(state)] - likely[usize::from(state.swap_bytes())];
        (lead * POINT).round() as i16
    };
    (0..=u16::MAX).map(worth).collect()
}

fn square_worth(own: usize, other: usize) -> i32 {
    let likely = |corners: usize| CLAIM.powi(4 - corners as i32) * POINT;
    let gain = if other == 0 { likely(own) } else { 0.0 };
    let loss = if own == 0 { likely(other) } else { 0.0 };
    (gain - loss).round() as i32
}

fn through_each_cell() -> Vec<Through> {
    let mut through = vec![Through::default(); SIZE * SIZE];
    for (index, line) in LINES.iter().enumerate() {
        for place in 0..line.length {
            let cell = line.start + place * line.step;
            through[cell].lines.push((index, 1 << place));
        }
    }
    for corners in SQUARES {
        for cell in bits(corners) {
            through[cell].squares.push(corners);
        }
    }
    through
}
