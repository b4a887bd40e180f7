//! The network in floating point, with the Adam optimiser that fits it.

use super::Position;
use super::features::{all_inputs, context, words};
use super::network::{
    CONTEXT_ROWS, FILE_BYTES, GROUP, HIDDEN_ONE, OUTPUT_ONE, OUTPUT_ROWS, ROWS, SYMMETRIES, heads,
    mirrored_row,
};
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// Of the side to move.
    pub keenness: i16,
    /// The share of a win that this side should expect.
    pub target: f32,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

type Units = [f32; GROUP];
/// The biases have a last row to themselves.
const BIAS_ROW: usize = ROWS;

/// Every table here is laid out as a weights file is.
pub struct Model {
    weights: Vec<Units>,
    gradient: Vec<Units>,
    momentum: Vec<Units>,
    variance: Vec<Units>,
    /// For each symmetry, the image of each row.
    images: [Vec<usize>; SYMMETRIES],
}

/// The byte that stands for 1 in this row of a weights file.
fn one(row: usize) -> f32 {
    f32::from(if row < OUTPUT_ROWS {
        HIDDEN_ONE
    } else {
        OUTPUT_ONE
    })
}

#[inline]
fn add(into: &mut Units, from: &Units) {
    for unit in 0..GROUP {
        into[unit] += from[unit];
    }
}

/// The rows that are on in a position, for the mover and for the other side.
fn active_rows(position: &Position) -> Vec<[usize; 2]> {
    let own = position.mover.index();
    let inputs = all_inputs(words(position), position.variant.tiebreak);
    let mut rows = Vec::with_capacity(128);
    rows.extend(inputs.map(|inputs| [inputs[own], inputs[1 - own]]));
    rows.push([0, 1].map(|half| CONTEXT_ROWS + 2 * context(position) + half));
    rows
}

impl Model {
    fn with_weights(mut weight: impl FnMut(usize, usize) -> f32) -> Model {
        let rows = (0..=BIAS_ROW).map(|row| std::array::from_fn(|unit| weight(row, unit)));
        let zeros = vec![[0.0; GROUP]; BIAS_ROW + 1];
        let images = |symmetry| (0..ROWS).map(|row| mirrored_row(row, symmetry)).collect();
        Model {
            weights: rows.collect(),
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
            images: std::array::from_fn(images),
        }
    }

    pub fn new(rng: &mut Rng) -> Model {
        Model::with_weights(|row, _| {
            // Contexts start positive, so that every unit is alive.
            let is_context = (CONTEXT_ROWS..OUTPUT_ROWS).contains(&row);
            (rng.unit() - 0.5) * 0.1 + if is_context { 0.25 } else { 0.0 }
        })
    }

    pub fn from_file(file: &[u8; FILE_BYTES]) -> Model {
        Model::with_weights(|row, unit| {
            let byte = file.get(row * GROUP + unit).copied().unwrap_or(0);
            f32::from(byte.cast_signed()) / one(row)
        })
    }

    pub fn file(&self) -> [u8; FILE_BYTES] {
        std::array::from_fn(|index| {
            let row = index / GROUP;
            ((self.weights[row][index % GROUP] * one(row)).round() as i8).cast_unsigned()
        })
    }

    /// The clipped units of one side's view, by symmetry.
    fn levels(&self, rows: &[[usize; 2]], half: usize) -> [Units; SYMMETRIES] {
        self.images.each_ref().map(|images| {
            let mut sums = [0.0; GROUP];
            for row in rows {
                add(&mut sums, &self.weights[images[row[half]]]);
            }
            sums.map(|sum| sum.clamp(0.0, 1.0))
        })
    }

    /// Adds a sample to the gradient of the cross-entropy. Returns its squared error.
    pub fn learn(&mut self, sample: &Sample) -> f32 {
        let rows = active_rows(&sample.position);
        let keenness = f32::from(sample.keenness);
        let [worth, dislike] = heads(sample.position.variant.tiebreak);
        let output_row = |head: usize, half: usize| OUTPUT_ROWS + 2 * head + half;
        let levels = [0, 1].map(|half| self.levels(&rows, half));
        let mut squares = [[0.0; GROUP]; 2];
        let mut outputs = [[0.0; GROUP]; 2];
        let mut logit = self.weights[BIAS_ROW][worth] + keenness * self.weights[BIAS_ROW][dislike];
        for half in 0..2 {
            for levels in &levels[half] {
                add(&mut squares[half], &levels.map(|level| level * level));
            }
            outputs[half] = self.weights[output_row(dislike, half)].map(|weight| keenness * weight);
            add(&mut outputs[half], &self.weights[output_row(worth, half)]);
            let terms = squares[half].iter().zip(&outputs[half]);
            logit += terms.map(|(square, weight)| square * weight).sum::<f32>();
        }
        let error = sigmoid(logit) - sample.target;

        for (head, error) in [(worth, error), (dislike, keenness * error)] {
            self.gradient[BIAS_ROW][head] += error;
            for (half, squares) in squares.iter().enumerate() {
                let slopes = squares.map(|square| error * square);
                add(&mut self.gradient[output_row(head, half)], &slopes);
            }
        }
        for half in 0..2 {
            for (levels, images) in levels[half].iter().zip(&self.images) {
                let slopes = std::array::from_fn(|unit| {
                    let level = if levels[unit] < 1.0 {
                        levels[unit]
                    } else {
                        0.0
                    };
                    2.0 * error * level * outputs[half][unit]
                });
                for row in &rows {
                    add(&mut self.gradient[images[row[half]]], &slopes);
                }
            }
        }
        error * error
    }

    /// Takes one step against the gradient, and keeps each weight within what a byte can hold.
    pub fn step(&mut self, rate: f32) {
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let most = 127.0 / one(row);
            let gradients = std::mem::take(&mut self.gradient[row]);
            let momenta = &mut self.momentum[row];
            let variances = &mut self.variance[row];
            for unit in 0..GROUP {
                let gradient = gradients[unit];
                // The small constants keep unused weights out of slow subnormal arithmetic.
                momenta[unit] = 0.9 * momenta[unit] + 0.1 * gradient + 1e-20;
                variances[unit] = 0.995 * variances[unit] + 0.005 * gradient * gradient + 1e-12;
                let slope = momenta[unit] / variances[unit].sqrt() + 0.01 * weights[unit];
                weights[unit] = (weights[unit] - rate * slope).clamp(-most, most);
            }
        }
    }
}
