//! The chance of a mine under each tile, from the public position alone. Every layout that fits the
//! numbers and the mine count is taken to be equally likely.

use super::layouts::{Clue, Counts, Group, choose, regions};
use super::{Face, Field, SLOTS, Tile};

/// A chance past this is a certainty, less rounding.
pub const SURE: f32 = 0.9999;

pub struct Odds(Vec<f32>);

/// An uncovered tile: its hidden neighbours, and the mines among them.
struct Number {
    tiles: Vec<Tile>,
    mines: i32,
}

/// What single numbers settle.
struct Deduction {
    /// For each slot, whether it holds a mine.
    known: Vec<Option<bool>>,
    /// What is left of each number.
    clues: Vec<Clue>,
}

/// The tiles that no single number settles.
#[derive(Default)]
struct Undecided {
    border: Vec<Group>,
    /// Those that touch no number.
    interior: Vec<Tile>,
}

impl Odds {
    pub fn of(&self, tile: Tile) -> f32 {
        self.0[tile.slot()]
    }

    pub fn new(field: &Field) -> Odds {
        let numbers = numbers(field);
        let Deduction { known, mut clues } = deduce(&numbers);
        let Undecided { border, interior } = undecided(field, &numbers, &known);
        let regions = regions(border);
        let counts: Vec<_> = regions
            .iter()
            .map(|region| Counts::of(region, &mut clues))
            .collect();

        let is_mine = |known: &Option<bool>| *known == Some(true);
        let found = known.iter().filter(|known| is_mine(known)).count();
        let left = (field.mine_count() as usize).saturating_sub(found);
        let inside: Vec<f64> = (0..=left)
            .map(|mines| choose(interior.len(), mines))
            .collect();

        let mut odds = Odds(known.iter().map(is_mine).map(f32::from).collect());
        for (index, (region, own)) in regions.iter().zip(&counts).enumerate() {
            let others = counts[..index].iter().chain(&counts[index + 1..]);
            let rest = others.fold(inside.clone(), with_region);
            let layouts = total(&own.layouts, &rest, left);
            for (group, mines) in region.iter().zip(&own.mines) {
                odds.share(&group.tiles, total(mines, &rest, left), layouts);
            }
        }
        let rest = counts.iter().fold(vec![1.0], with_region);
        let mines: Vec<f64> = (0..=left)
            .map(|mines| mines as f64 * inside[mines])
            .collect();
        let layouts = total(&inside, &rest, left);
        odds.share(&interior, total(&mines, &rest, left), layouts);
        odds
    }

    /// Sets the odds of tiles that hold so many `mines` between them over so many `layouts`.
    fn share(&mut self, tiles: &[Tile], mines: f64, layouts: f64) {
        let chance = if layouts > 0.0 {
            mines / layouts / tiles.len() as f64
        } else {
            0.5
        };
        for tile in tiles {
            self.0[tile.slot()] = chance as f32;
        }
    }
}

/// The layouts of an area by their number of mines, once a region is added to it.
fn with_region(area: Vec<f64>, region: &Counts) -> Vec<f64> {
    let mut joined = vec![0.0; area.len() + region.layouts.len() - 1];
    for (mines, &ways) in area.iter().enumerate() {
        if ways > 0.0 {
            for (more, layouts) in region.layouts.iter().enumerate() {
                joined[mines + more] += ways * layouts;
            }
        }
    }
    joined
}

/// Sums `own` over the layouts in which it and the `rest` of the board hold `left` mines in all.
fn total(own: &[f64], rest: &[f64], left: usize) -> f64 {
    let with_rest = |(mines, own): (usize, &f64)| own * rest.get(left - mines).unwrap_or(&0.0);
    own.iter().take(left + 1).enumerate().map(with_rest).sum()
}

fn numbers(field: &Field) -> Vec<Number> {
    let mut numbers = Vec::new();
    for tile in field.tiles() {
        if let Face::Number(mines) = field.face(tile) {
            let hidden = field.neighbours(tile).filter(|&next| field.is_hidden(next));
            numbers.push(Number {
                tiles: hidden.collect(),
                mines: mines.into(),
            });
        }
    }
    numbers
}

fn deduce(numbers: &[Number]) -> Deduction {
    let mut known = vec![None; SLOTS];
    loop {
        let mut clues = Vec::new();
        let mut has_progressed = false;
        for Number { tiles, mines } in numbers {
            let states = tiles.iter().map(|tile| known[tile.slot()]);
            let having = |wanted| states.clone().filter(|&state| state == wanted).count() as i32;
            let clue = Clue {
                mines: mines - having(Some(true)),
                tiles: having(None),
            };
            if clue.tiles > 0 && (clue.mines == 0 || clue.mines == clue.tiles) {
                for tile in tiles {
                    if known[tile.slot()].is_none() {
                        known[tile.slot()] = Some(clue.mines > 0);
                    }
                }
                has_progressed = true;
            }
            clues.push(clue);
        }
        if !has_progressed {
            return Deduction { known, clues };
        }
    }
}

fn undecided(field: &Field, numbers: &[Number], known: &[Option<bool>]) -> Undecided {
    let mut touched = vec![Vec::new(); SLOTS];
    for (index, number) in numbers.iter().enumerate() {
        for tile in &number.tiles {
            touched[tile.slot()].push(index);
        }
    }
    let mut undecided = Undecided::default();
    let is_undecided = |&tile: &Tile| field.is_hidden(tile) && known[tile.slot()].is_none();
    for tile in field.tiles().filter(is_undecided) {
        let clues = std::mem::take(&mut touched[tile.slot()]);
        let border = &mut undecided.border;
        if clues.is_empty() {
            undecided.interior.push(tile);
        } else if let Some(group) = border.iter_mut().find(|group| group.clues == clues) {
            group.tiles.push(tile);
        } else {
            border.push(Group {
                tiles: vec![tile],
                clues,
            });
        }
    }
    undecided
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, bits};
    use crate::games::mines::Position;
    use crate::games::testing::played;
    use crate::rng::Rng;

    fn fits(field: &Field, mines: &[Tile]) -> bool {
        let near = |tile| field.neighbours(tile).filter(|next| mines.contains(next));
        field.tiles().all(|tile| match field.face(tile) {
            Face::Number(number) => near(tile).count() == usize::from(number),
            _ => true,
        })
    }

    #[test]
    fn odds_equal_a_count_of_every_layout() {
        for seed in 0..40 {
            let mut position: Position = played(&format!("size=5x5 mines=4 seed={seed}"), "");
            position.apply(Rng::new(seed).pick(&position.legal()).unwrap());
            let field = position.field();
            let hidden: Vec<Tile> = field
                .tiles()
                .filter(|&tile| field.is_hidden(tile))
                .collect();
            let mut layouts = 0.0;
            let mut hits = vec![0.0; hidden.len()];
            for mask in (0u32..1 << hidden.len()).filter(|mask| mask.count_ones() == 4) {
                let mines: Vec<Tile> = bits(mask).map(|index| hidden[index]).collect();
                if fits(field, &mines) {
                    layouts += 1.0;
                    for index in bits(mask) {
                        hits[index] += 1.0;
                    }
                }
            }
            let odds = Odds::new(field);
            for (&tile, hits) in hidden.iter().zip(hits) {
                let error = odds.of(tile) - hits / layouts;
                assert!(error.abs() < 1e-5, "seed {seed}, {tile}");
            }
        }
    }
}
