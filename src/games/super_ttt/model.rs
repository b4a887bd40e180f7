//! The network in floating point, with the Adam optimiser that fits it.

use super::features::{FUNNEL_SHIFT, all_inputs, context, words};
use super::network::{CONTEXT_ROWS, FILE_BYTES, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, OUTPUT_ROWS, ROWS};
use super::{Position, mirror};
use crate::rng::Rng;

/// A position, and the share of a win that the side to move should expect.
pub type Sample = (Position, f32);

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Every vector here is laid out as a weights file is.
pub struct Model {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

/// The byte that stands for 1 at this place of a weights file.
fn one(index: usize) -> f32 {
    f32::from(if index < OUTPUT_ROWS * HIDDEN {
        HIDDEN_ONE
    } else {
        OUTPUT_ONE
    })
}

fn add(into: &mut [f32], from: &[f32]) {
    for (into, from) in into[..HIDDEN].iter_mut().zip(&from[..HIDDEN]) {
        *into += from;
    }
}

/// The rows that are on in a position under a symmetry, for the mover and for the other side.
fn active_rows(original: &Position, symmetry: usize) -> Vec<[usize; 2]> {
    // Reading order has no mirror image, so where closed boards lead is taken from the original.
    const FUNNEL: u64 = 7 << FUNNEL_SHIFT;
    let position = original.mirrored(symmetry);
    let mut seen = words(&position);
    for (board, word) in words(original).into_iter().enumerate() {
        let image = &mut seen[mirror(board, symmetry)];
        *image = *image & !FUNNEL | word & FUNNEL;
    }
    let own = position.mover.index();
    let inputs = all_inputs(seen, position.variant.tiebreak);
    let mut rows = Vec::with_capacity(128);
    rows.extend(inputs.map(|inputs| [inputs[own], inputs[1 - own]]));
    rows.push([0, 1].map(|half| CONTEXT_ROWS + 2 * context(&position) + half));
    rows
}

impl Model {
    pub fn new(rng: &mut Rng) -> Model {
        // Contexts start positive, so that every unit is alive.
        let lift = |index| {
            if (CONTEXT_ROWS..OUTPUT_ROWS).contains(&(index / HIDDEN)) {
                0.25
            } else {
                0.0
            }
        };
        let weights = (0..FILE_BYTES)
            .map(|index| (rng.unit() - 0.5) * 0.1 + lift(index))
            .collect();
        let zeros = vec![0.0; FILE_BYTES];
        Model {
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
        }
    }

    pub fn from_file(file: &[u8; FILE_BYTES]) -> Model {
        let weights = (0..FILE_BYTES)
            .map(|index| f32::from(file[index].cast_signed()) / one(index))
            .collect();
        Model {
            weights,
            ..Model::new(&mut Rng::new(0))
        }
    }

    pub fn file(&self) -> [u8; FILE_BYTES] {
        std::array::from_fn(|index| {
            ((self.weights[index] * one(index)).round() as i8).cast_unsigned()
        })
    }

    /// Adds a sample, turned or flipped, to the gradient of the cross-entropy. Returns its squared
    /// error.
    pub fn learn(&mut self, (position, target): &Sample, symmetry: usize) -> f32 {
        let rows = active_rows(position, symmetry);
        let mut levels = [0.0; 2 * HIDDEN];
        for half in 0..2 {
            for row in &rows {
                let weights = &self.weights[row[half] * HIDDEN..];
                add(&mut levels[half * HIDDEN..], weights);
            }
        }
        let levels = levels.map(|level| level.clamp(0.0, 1.0));
        let head = position.variant.tiebreak as usize;
        let start = (OUTPUT_ROWS + 2 * head) * HIDDEN;
        let bias = ROWS * HIDDEN + head;
        let outputs = &self.weights[start..start + 2 * HIDDEN];
        let logit: f32 = levels
            .iter()
            .zip(outputs)
            .map(|(level, weight)| level * level * weight)
            .sum();
        let error = sigmoid(logit + self.weights[bias]) - target;

        self.gradient[bias] += error;
        for (sum, level) in self.gradient[start..].iter_mut().zip(&levels) {
            *sum += error * level * level;
        }
        let slope = |unit: usize| {
            if levels[unit] < 1.0 {
                2.0 * error * levels[unit] * outputs[unit]
            } else {
                0.0
            }
        };
        let slopes: [f32; 2 * HIDDEN] = std::array::from_fn(slope);
        for half in 0..2 {
            for row in &rows {
                let gradient = &mut self.gradient[row[half] * HIDDEN..];
                add(gradient, &slopes[half * HIDDEN..]);
            }
        }
        error * error
    }

    /// Takes one step against the gradient, and keeps each weight within what a byte can hold.
    pub fn step(&mut self, rate: f32) {
        for (index, weight) in self.weights.iter_mut().enumerate() {
            let gradient = &mut self.gradient[index];
            let momentum = &mut self.momentum[index];
            let variance = &mut self.variance[index];
            // The small constants keep unused weights out of slow subnormal arithmetic.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * *gradient * *gradient + 1e-12;
            let most = 127.0 / one(index);
            let change = rate * (*momentum / variance.sqrt() + 0.01 * *weight);
            *weight = (*weight - change).clamp(-most, most);
            *gradient = 0.0;
        }
    }
}
