//! The evaluation: one hidden layer, summed from each side's point of view, move by move.
//!
//! The layer is eight copies of one group of units, each of which sees the board turned or flipped
//! in its own way. A weights file holds one group, as signed bytes: a row for each input, two rows
//! for each context, two for each head, and then a bias for each head.

use std::sync::OnceLock;

use super::features::{CONTEXTS, FEATURES, mirrored_context, mirrored_input};
use super::{Closed, Tiebreak};
use crate::search::LOGIT;

pub const SYMMETRIES: usize = 8;
pub const GROUP: usize = 32;
pub const HIDDEN: usize = SYMMETRIES * GROUP;
/// For each tiebreak: what a position is worth, and what a side's dislike of draws adds to that.
pub const HEADS: usize = 4;
pub const CONTEXT_ROWS: usize = FEATURES;
pub const OUTPUT_ROWS: usize = CONTEXT_ROWS + 2 * CONTEXTS;
pub const ROWS: usize = OUTPUT_ROWS + 2 * HEADS;
pub const FILE_BYTES: usize = ROWS * GROUP + HEADS;
/// The byte that stands for 1 in the hidden layer, and in the output layer.
pub const HIDDEN_ONE: i16 = 127;
pub const OUTPUT_ONE: i16 = 128;
/// So many units fit the registers of any processor with SIMD.
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; HIDDEN]);

/// The row of a file that one copy of the group uses in place of this one.
pub fn mirrored_row(row: usize, symmetry: usize) -> usize {
    if row < CONTEXT_ROWS {
        mirrored_input(row, symmetry)
    } else if row < OUTPUT_ROWS {
        let offset = row - CONTEXT_ROWS;
        CONTEXT_ROWS + 2 * mirrored_context(offset / 2, symmetry) + offset % 2
    } else {
        row
    }
}

/// The two heads of a tiebreak.
pub fn heads(tiebreak: Tiebreak) -> [usize; 2] {
    [0, 1].map(|head| 2 * tiebreak as usize + head)
}

/// The output layer for one tiebreak and one view of draws.
pub struct Output {
    /// For the sums of the side to move, and of the other.
    weights: [Row; 2],
    bias: i32,
}

/// The inputs that one move switches on or off.
pub struct Switches {
    inputs: [[u16; 2]; FEATURES],
    len: usize,
}

impl Switches {
    pub fn new() -> Switches {
        Switches {
            inputs: [[0; 2]; FEATURES],
            len: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, inputs: [usize; 2], is_on: bool) {
        let negation = if is_on { 0 } else { ROWS };
        self.inputs[self.len] = inputs.map(|input| (negation + input) as u16);
        self.len += 1;
    }
}

pub struct Network {
    /// Each row, and then each input's row negated.
    rows: Vec<Row>,
    biases: [i32; HEADS],
}

impl Network {
    pub fn trained(closed: Closed) -> &'static Network {
        static FILES: [&[u8; FILE_BYTES]; 2] = [
            include_bytes!("weights/next.bin"),
            include_bytes!("weights/any.bin"),
        ];
        static NETWORKS: [OnceLock<Network>; 2] = [OnceLock::new(), OnceLock::new()];
        NETWORKS[closed as usize].get_or_init(|| Network::read(FILES[closed as usize]))
    }

    pub fn read(file: &[u8; FILE_BYTES]) -> Network {
        let weight = |index: usize| i16::from(file[index].cast_signed());
        let row = |row: usize, sign: i16| {
            let starts: [usize; SYMMETRIES] =
                std::array::from_fn(|symmetry| mirrored_row(row, symmetry) * GROUP);
            Row(std::array::from_fn(|unit| {
                sign * weight(starts[unit / GROUP] + unit % GROUP)
            }))
        };
        let rows = (0..ROWS).map(|index| row(index, 1));
        let negated = (0..FEATURES).map(|index| row(index, -1));
        let bias =
            |head| i32::from(weight(ROWS * GROUP + head)) * LOGIT as i32 / i32::from(OUTPUT_ONE);
        Network {
            rows: rows.chain(negated).collect(),
            biases: std::array::from_fn(bias),
        }
    }

    /// `keenness` is 1 where the side to move dislikes draws, -1 where the other does, or else 0.
    pub fn output(&self, tiebreak: Tiebreak, keenness: i16) -> Output {
        let [worth, dislike] = heads(tiebreak);
        let weights = |half: usize| {
            let row = |head: usize| &self.rows[OUTPUT_ROWS + 2 * head + half].0;
            Row(std::array::from_fn(|unit| {
                row(worth)[unit] + keenness * row(dislike)[unit]
            }))
        };
        Output {
            weights: [0, 1].map(weights),
            bias: self.biases[worth] + i32::from(keenness) * self.biases[dislike],
        }
    }

    /// Makes both sides' sums after some switches, which it uses up.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn switch(&self, before: &[Row; 2], switches: &mut Switches, after: &mut [Row; 2]) {
        for side in 0..2 {
            for block in 0..HIDDEN / BLOCK {
                let mut sums: [i16; BLOCK] = before[side].0.as_chunks().0[block];
                for inputs in &switches.inputs[..switches.len] {
                    let row = &self.rows[usize::from(inputs[side])].0;
                    let weights: &[i16; BLOCK] = &row.as_chunks().0[block];
                    for unit in 0..BLOCK {
                        sums[unit] = sums[unit].wrapping_add(weights[unit]);
                    }
                }
                after[side].0.as_chunks_mut().0[block] = sums;
            }
        }
        switches.len = 0;
    }

    #[inline]
    pub fn estimate(&self, own: &Row, other: &Row, context: usize, output: &Output) -> i32 {
        const DIVISOR: i32 =
            HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / LOGIT as i32;
        let contexts = &self.rows[CONTEXT_ROWS + 2 * context..];
        let own = weigh(own, &contexts[0], &output.weights[0]);
        let other = weigh(other, &contexts[1], &output.weights[1]);
        (own + other) / DIVISOR + output.bias
    }
}

/// The weighted sum of the squared, clipped units.
#[cfg(not(target_arch = "wasm32"))]
#[inline]
fn weigh(sum: &Row, context: &Row, weights: &Row) -> i32 {
    use wide::{i16x32, i32x16};
    let mut total = i32x16::ZERO;
    for block in 0..HIDDEN / 32 {
        let load = |row: &Row| i16x32::from_array(row.0.as_chunks().0[block]);
        let level = (load(sum) + load(context))
            .max(i16x32::ZERO)
            .min(i16x32::splat(HIDDEN_ONE));
        total += (level * load(weights)).dot(level);
    }
    total.reduce_add()
}

/// The same sum. `wide` would use SIMD here only if the app, too, were compiled to need it.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
fn weigh(sum: &Row, context: &Row, weights: &Row) -> i32 {
    use std::arch::wasm32::*;
    let mut total = i32x4_splat(0);
    for block in 0..HIDDEN / 8 {
        let load = |row: &Row| {
            let [a, b, c, d, e, f, g, h] = row.0.as_chunks::<8>().0[block];
            i16x8(a, b, c, d, e, f, g, h)
        };
        let level = i16x8_min(
            i16x8_max(i16x8_add(load(sum), load(context)), i16x8_splat(0)),
            i16x8_splat(HIDDEN_ONE),
        );
        total = i32x4_add(
            total,
            i32x4_dot_i16x8(i16x8_mul(level, load(weights)), level),
        );
    }
    let halves = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
    i32x4_extract_lane::<0>(halves) + i32x4_extract_lane::<1>(halves)
}
