//! The evaluation: one hidden layer, summed from each side's point of view, move by move.
//!
//! A weights file is signed bytes: a row for each input, two rows for each context, two output rows
//! for each tiebreak, and an output bias for each tiebreak.

use std::sync::OnceLock;

use super::Closed;
use super::features::{CONTEXTS, FEATURES};
use crate::search::LOGIT;

pub const HIDDEN: usize = 128;
pub const CONTEXT_ROWS: usize = FEATURES;
pub const OUTPUT_ROWS: usize = CONTEXT_ROWS + 2 * CONTEXTS;
pub const ROWS: usize = OUTPUT_ROWS + 4;
pub const FILE_BYTES: usize = ROWS * HIDDEN + 2;
/// The byte that stands for 1 in the hidden layer, and in the output layer.
pub const HIDDEN_ONE: i16 = 127;
pub const OUTPUT_ONE: i16 = 64;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Row(pub [i16; HIDDEN]);

pub struct Network {
    rows: Vec<Row>,
    biases: [i32; 2],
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
        let weight = |index: usize| file[index].cast_signed();
        let rows = (0..ROWS).map(|row| {
            Row(std::array::from_fn(|unit| {
                weight(row * HIDDEN + unit).into()
            }))
        });
        let bias =
            |head| i32::from(weight(ROWS * HIDDEN + head)) * LOGIT as i32 / i32::from(OUTPUT_ONE);
        Network {
            rows: rows.collect(),
            biases: [0, 1].map(bias),
        }
    }

    /// Switches an input on or off in both sides' sums.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn switch(&self, sums: &mut [Row; 2], inputs: [usize; 2], on: bool) {
        for side in 0..2 {
            let sum = &mut sums[side].0;
            let row = &self.rows[inputs[side]].0;
            if on {
                for unit in 0..HIDDEN {
                    sum[unit] = sum[unit].wrapping_add(row[unit]);
                }
            } else {
                for unit in 0..HIDDEN {
                    sum[unit] = sum[unit].wrapping_sub(row[unit]);
                }
            }
        }
    }

    #[inline]
    pub fn estimate(&self, own: &Row, other: &Row, context: usize, head: usize) -> i32 {
        const DIVISOR: i32 =
            HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / LOGIT as i32;
        let contexts = &self.rows[CONTEXT_ROWS + 2 * context..];
        let outputs = &self.rows[OUTPUT_ROWS + 2 * head..];
        let own = output(own, &contexts[0], &outputs[0]);
        let other = output(other, &contexts[1], &outputs[1]);
        (own + other) / DIVISOR + self.biases[head]
    }
}

/// The weighted sum of the squared, clipped units.
#[cfg(not(target_arch = "wasm32"))]
#[inline]
fn output(sum: &Row, context: &Row, weights: &Row) -> i32 {
    (0..HIDDEN).fold(0, |total: i32, unit| {
        let level = sum.0[unit]
            .wrapping_add(context.0[unit])
            .clamp(0, HIDDEN_ONE);
        total.wrapping_add(i32::from(level.wrapping_mul(weights.0[unit])) * i32::from(level))
    })
}

/// The same sum. The compiler finds the paired multiply by itself natively, but not for wasm.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
fn output(sum: &Row, context: &Row, weights: &Row) -> i32 {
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
