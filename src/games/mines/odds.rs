//! The chance of a mine under each tile, from the public position alone. Every layout that fits the
//! numbers and the mine count is taken to be equally likely.

use super::{Face, Field, SLOTS, Tile};

/// Counting a region's layouts is given up after this many steps, and its odds are approximated.
const STEP_BUDGET: u32 = 60_000;

pub struct Odds(Vec<f32>);

/// A number on the board: the mines that it still needs, and its tiles that are still undecided.
#[derive(Clone, Copy)]
struct Clue {
    mines: i32,
    tiles: i32,
}

/// Tiles that touch exactly the same numbers, and so have the same odds.
struct Group {
    tiles: Vec<Tile>,
    clues: Vec<usize>,
}

/// By number of mines in a region: its layouts, and the mines that each group holds over all of them.
struct Counts {
    layouts: Vec<f64>,
    mines: Vec<Vec<f64>>,
}

fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        0.0
    } else {
        (0..k).fold(1.0, |ways, i| ways * (n - i) as f64 / (i + 1) as f64)
    }
}

fn convolve(a: &[f64], b: &[f64]) -> Vec<f64> {
    let mut product = vec![0.0; a.len() + b.len() - 1];
    for (i, a) in a.iter().enumerate().filter(|(_, a)| **a > 0.0) {
        b.iter()
            .enumerate()
            .for_each(|(j, b)| product[i + j] += a * b);
    }
    product
}

impl Odds {
    pub fn of(&self, tile: Tile) -> f32 {
        self.0[tile.slot()]
    }

    pub fn new(field: &Field) -> Odds {
        let is_hidden = |tile: &Tile| !matches!(field.face(*tile), Face::Number(_));
        let number = |tile| {
            if let Face::Number(mines) = field.face(tile) {
                Some((tile, i32::from(mines)))
            } else {
                None
            }
        };
        let numbers: Vec<(Vec<Tile>, i32)> = (field.tiles().filter_map(number))
            .map(|(tile, mines)| (field.neighbours(tile).filter(is_hidden).collect(), mines))
            .collect();
        let (known, mut clues) = deduce(&numbers);
        let mut odds = Odds(
            known
                .iter()
                .map(|known| f32::from(*known == Some(true)))
                .collect(),
        );

        let mut touched = vec![Vec::new(); SLOTS];
        for (index, (tiles, _)) in numbers.iter().enumerate() {
            tiles
                .iter()
                .for_each(|tile| touched[tile.slot()].push(index));
        }
        let (mut groups, mut interior) = (Vec::<Group>::new(), Vec::new());
        for tile in field
            .tiles()
            .filter(|tile| is_hidden(tile) && known[tile.slot()].is_none())
        {
            let clues = std::mem::take(&mut touched[tile.slot()]);
            match groups.iter_mut().find(|group| group.clues == clues) {
                _ if clues.is_empty() => interior.push(tile),
                Some(group) => group.tiles.push(tile),
                None => groups.push(Group {
                    tiles: vec![tile],
                    clues,
                }),
            }
        }
        let regions = regions(groups);
        let counts: Vec<Counts> = regions
            .iter()
            .map(|region| count(region, &mut clues))
            .collect();

        let found = known.iter().filter(|known| **known == Some(true)).count();
        let left = (field.mine_count() as usize).saturating_sub(found);
        let inside: Vec<f64> = (0..=left)
            .map(|mines| choose(interior.len(), mines))
            .collect();
        let all_but = |skipped: usize, start: &[f64]| {
            let others = counts
                .iter()
                .enumerate()
                .filter(|(index, _)| *index != skipped);
            others.fold(start.to_vec(), |ways, (_, counts)| {
                convolve(&ways, &counts.layouts)
            })
        };
        let total = |own: &[f64], rest: &[f64]| -> f64 {
            own.iter()
                .take(left + 1)
                .enumerate()
                .map(|(mines, own)| own * rest.get(left - mines).unwrap_or(&0.0))
                .sum()
        };
        let mut set = |tiles: &[Tile], mines: f64, layouts: f64| {
            let chance = if layouts > 0.0 {
                mines / layouts / tiles.len() as f64
            } else {
                0.5
            };
            tiles
                .iter()
                .for_each(|tile| odds.0[tile.slot()] = chance as f32);
        };
        for (index, (region, counts)) in regions.iter().zip(&counts).enumerate() {
            let rest = all_but(index, &inside);
            for (group, mines) in region.iter().zip(&counts.mines) {
                set(
                    &group.tiles,
                    total(mines, &rest),
                    total(&counts.layouts, &rest),
                );
            }
        }
        let border = all_but(usize::MAX, &[1.0]);
        let mines: Vec<f64> = inside
            .iter()
            .enumerate()
            .map(|(mines, ways)| mines as f64 * ways)
            .collect();
        set(&interior, total(&mines, &border), total(&inside, &border));
        odds
    }
}

/// Settles what single numbers settle, over and over, and returns what is left of each number.
fn deduce(numbers: &[(Vec<Tile>, i32)]) -> (Vec<Option<bool>>, Vec<Clue>) {
    let mut known = vec![None; SLOTS];
    loop {
        let (mut clues, mut progress) = (Vec::new(), false);
        for (tiles, mines) in numbers {
            let having = |state| {
                tiles
                    .iter()
                    .filter(|tile| known[tile.slot()] == state)
                    .count() as i32
            };
            let clue = Clue {
                mines: mines - having(Some(true)),
                tiles: having(None),
            };
            if clue.tiles > 0 && (clue.mines == 0 || clue.mines == clue.tiles) {
                tiles
                    .iter()
                    .for_each(|tile| _ = known[tile.slot()].get_or_insert(clue.mines > 0));
                progress = true;
            }
            clues.push(clue);
        }
        if !progress {
            return (known, clues);
        }
    }
}

/// Splits the groups into regions that share no number, each in an order that follows the border.
fn regions(mut groups: Vec<Group>) -> Vec<Vec<Group>> {
    let mut regions = Vec::new();
    while let Some(first) = groups.pop() {
        let (mut region, mut next) = (vec![first], 0);
        while let Some(clues) = region.get(next).map(|group| group.clues.clone()) {
            region.extend(groups.extract_if(.., |group| {
                group.clues.iter().any(|clue| clues.contains(clue))
            }));
            next += 1;
        }
        regions.push(region);
    }
    regions
}

fn count(region: &[Group], clues: &mut [Clue]) -> Counts {
    let zeros = vec![0.0; region.iter().map(|group| group.tiles.len()).sum::<usize>() + 1];
    let empty = || Counts {
        layouts: zeros.clone(),
        mines: vec![zeros.clone(); region.len()],
    };
    let (mut counts, mut budget) = (empty(), STEP_BUDGET);
    enumerate(
        region,
        clues,
        &mut Vec::new(),
        1.0,
        &mut counts,
        &mut budget,
    );
    if budget > 0 {
        return counts;
    }
    // Each tile is taken to be as risky as its worst number makes it.
    let density = |clue: &usize| f64::from(clues[*clue].mines) / f64::from(clues[*clue].tiles);
    let share = |group: &Group| {
        group.clues.iter().map(density).fold(0.0, f64::max) * group.tiles.len() as f64
    };
    let mut counts = empty();
    counts.layouts.fill(1.0);
    counts
        .mines
        .iter_mut()
        .zip(region)
        .for_each(|(mines, group)| mines.fill(share(group)));
    counts
}

fn enumerate(
    region: &[Group],
    clues: &mut [Clue],
    held: &mut Vec<usize>,
    ways: f64,
    counts: &mut Counts,
    budget: &mut u32,
) {
    let Some(group) = region.get(held.len()) else {
        let total: usize = held.iter().sum();
        counts.layouts[total] += ways;
        counts
            .mines
            .iter_mut()
            .zip(held)
            .for_each(|(mines, held)| mines[total] += ways * *held as f64);
        return;
    };
    let size = group.tiles.len();
    for mines in 0..=size {
        *budget = budget.saturating_sub(1);
        let shift = |clues: &mut [Clue], way: i32| {
            for &clue in &group.clues {
                clues[clue].mines += way * mines as i32;
                clues[clue].tiles += way * size as i32;
            }
        };
        shift(clues, -1);
        if *budget > 0
            && group
                .clues
                .iter()
                .all(|&clue| (0..=clues[clue].tiles).contains(&clues[clue].mines))
        {
            held.push(mines);
            enumerate(
                region,
                clues,
                held,
                ways * choose(size, mines),
                counts,
                budget,
            );
            held.pop();
        }
        shift(clues, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Position, Setup};
    use crate::rng::Rng;

    #[test]
    fn odds_equal_a_count_of_every_layout() {
        for seed in 0..40 {
            let mut position = Setup::read(&format!("mines size=5x5 mines=4 seed={seed}"), 0)
                .unwrap()
                .start();
            position
                .play(Rng::new(seed).pick(&position.legal()).unwrap())
                .unwrap();
            let Position::Mines(game) = position else {
                unreachable!()
            };
            let field = game.field();
            let hidden: Vec<Tile> = field
                .tiles()
                .filter(|&tile| field.face(tile) == Face::Covered)
                .collect();
            let (mut layouts, mut hits) = (0.0, vec![0.0; hidden.len()]);
            for mask in (0u32..1 << hidden.len()).filter(|mask| mask.count_ones() == 4) {
                let mines: Vec<Tile> = crate::game::bits(mask).map(|index| hidden[index]).collect();
                let near = |tile| {
                    Face::Number(
                        field
                            .neighbours(tile)
                            .filter(|next| mines.contains(next))
                            .count() as u8,
                    )
                };
                if field
                    .tiles()
                    .all(|tile| hidden.contains(&tile) || field.face(tile) == near(tile))
                {
                    layouts += 1.0;
                    crate::game::bits(mask).for_each(|index| hits[index] += 1.0);
                }
            }
            let odds = Odds::new(field);
            for (tile, hits) in hidden.iter().zip(hits) {
                assert!(
                    (odds.of(*tile) - hits / layouts).abs() < 1e-5,
                    "seed {seed}, {tile}"
                );
            }
        }
    }
}
