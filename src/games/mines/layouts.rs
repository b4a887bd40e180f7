//! Counting the ways in which mines can lie along the numbers.

use super::Tile;

/// Counting a region's layouts is given up after this many steps, and its odds are approximated.
const STEP_BUDGET: u32 = 60_000;

/// A number on the board: the mines that it still needs, and its tiles that are still undecided.
#[derive(Clone, Copy)]
pub struct Clue {
    pub mines: i32,
    pub tiles: i32,
}

/// Tiles that touch exactly the same numbers, and so have the same odds.
pub struct Group {
    pub tiles: Vec<Tile>,
    pub clues: Vec<usize>,
}

/// A region's layouts, listed by the number of mines in them.
pub struct Counts {
    pub layouts: Vec<f64>,
    /// For each group, the mines that it holds over all those layouts.
    pub mines: Vec<Vec<f64>>,
}

/// The ways to choose `k` things out of `n`.
pub fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k).fold(1.0, |ways, i| ways * (n - i) as f64 / (i + 1) as f64)
}

/// Splits the groups into regions that share no number, each in an order that follows the border.
pub fn regions(mut groups: Vec<Group>) -> Vec<Vec<Group>> {
    let mut regions = Vec::new();
    while let Some(first) = groups.pop() {
        let mut region = vec![first];
        let mut next = 0;
        while let Some(clues) = region.get(next).map(|group| group.clues.clone()) {
            let touches = |group: &mut Group| group.clues.iter().any(|clue| clues.contains(clue));
            region.extend(groups.extract_if(.., touches));
            next += 1;
        }
        regions.push(region);
    }
    regions
}

impl Counts {
    pub fn of(region: &[Group], clues: &mut [Clue]) -> Counts {
        let mut counter = Counter {
            region,
            clues,
            held: Vec::new(),
            counts: Counts::none(region),
            budget: STEP_BUDGET,
        };
        counter.count(1.0);
        if counter.budget > 0 {
            counter.counts
        } else {
            Counts::guess(region, clues)
        }
    }

    fn none(region: &[Group]) -> Counts {
        let tiles: usize = region.iter().map(|group| group.tiles.len()).sum();
        let zeros = vec![0.0; tiles + 1];
        Counts {
            layouts: zeros.clone(),
            mines: vec![zeros; region.len()],
        }
    }

    /// Each tile is taken to be as risky as its worst number makes it.
    fn guess(region: &[Group], clues: &[Clue]) -> Counts {
        let density = |&clue: &usize| f64::from(clues[clue].mines) / f64::from(clues[clue].tiles);
        let mut counts = Counts::none(region);
        counts.layouts.fill(1.0);
        for (mines, group) in counts.mines.iter_mut().zip(region) {
            let risk = group.clues.iter().map(density).fold(0.0, f64::max);
            mines.fill(risk * group.tiles.len() as f64);
        }
        counts
    }
}

struct Counter<'a> {
    region: &'a [Group],
    clues: &'a mut [Clue],
    /// The mines given to each group so far.
    held: Vec<usize>,
    counts: Counts,
    budget: u32,
}

impl Counter<'_> {
    /// Tries each number of mines in the next group. The earlier ones can lie in so many `ways`.
    fn count(&mut self, ways: f64) {
        let Some(group) = self.region.get(self.held.len()) else {
            self.add_layout(ways);
            return;
        };
        let size = group.tiles.len();
        for mines in 0..=size {
            self.budget = self.budget.saturating_sub(1);
            self.adjust_clues(group, -(mines as i32), -(size as i32));
            if self.budget > 0 && self.can_meet_clues(group) {
                self.held.push(mines);
                self.count(ways * choose(size, mines));
                self.held.pop();
            }
            self.adjust_clues(group, mines as i32, size as i32);
        }
    }

    fn add_layout(&mut self, ways: f64) {
        let total: usize = self.held.iter().sum();
        self.counts.layouts[total] += ways;
        for (mines, &held) in self.counts.mines.iter_mut().zip(&self.held) {
            mines[total] += ways * held as f64;
        }
    }

    fn adjust_clues(&mut self, group: &Group, mines: i32, tiles: i32) {
        for &clue in &group.clues {
            self.clues[clue].mines += mines;
            self.clues[clue].tiles += tiles;
        }
    }

    fn can_meet_clues(&self, group: &Group) -> bool {
        let mut clues = group.clues.iter().map(|&clue| self.clues[clue]);
        clues.all(|clue| (0..=clue.tiles).contains(&clue.mines))
    }
}
