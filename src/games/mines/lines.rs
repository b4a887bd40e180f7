//! The public position as lines that could still be filled, for trying moves on.

use super::odds::{Odds, SURE};
use super::{Action, DIRECTIONS, Face, Field, SLOTS, Tile, Turn};
use crate::game::Side;

/// What a line with only one side's flags is worth, by the flags that it still lacks.
const WORTH: [i32; 6] = [100_000, 700, 110, 16, 3, 0];

/// As many adjacent tiles as a win needs.
struct Window {
    tiles: Vec<Tile>,
    flags: [usize; 2],
    uncovered: usize,
}

pub struct Board<'a> {
    pub field: &'a Field,
    faces: Vec<Face>,
    windows: Vec<Window>,
    through: Vec<Vec<usize>>,
    /// Every tile that has had a flag on the way here.
    pub flagged: Vec<Tile>,
    pub flags_left: [u32; 2],
    pub unflags: u32,
    /// For each side, its open windows by the flags that they lack.
    lacking: [[i32; 6]; 2],
    /// For each side, the mines that its flags can be expected to cover.
    pub found: [f32; 2],
    /// For each side, the mines that its flags surely cover.
    pub sure: [u32; 2],
    odds: &'a Odds,
}

impl<'a> Board<'a> {
    pub fn new(field: &'a Field, odds: &'a Odds) -> Self {
        let mut board = Board {
            field,
            faces: vec![Face::Covered; SLOTS],
            windows: Vec::new(),
            through: vec![Vec::new(); SLOTS],
            flagged: Vec::new(),
            flags_left: field.flags_left,
            unflags: field.unflags,
            lacking: [[0; 6]; 2],
            found: [0.0; 2],
            sure: [0; 2],
            odds,
        };
        for tile in field.tiles() {
            if field.is_hidden(tile) {
                board.add_windows_from(tile);
            } else {
                board.faces[tile.slot()] = field.face(tile);
            }
        }
        for tile in field.tiles() {
            if let face @ Face::Flag(_) = field.face(tile) {
                board.show(tile, face);
                board.flagged.push(tile);
            }
        }
        board
    }

    fn add_windows_from(&mut self, start: Tile) {
        let field = self.field;
        for (columns, rows) in DIRECTIONS {
            let tiles: Vec<Tile> = (0..field.line() as i32)
                .map_while(|steps| field.step(start, steps * columns, steps * rows))
                .take_while(|&tile| field.is_hidden(tile))
                .collect();
            if tiles.len() < field.line() {
                continue;
            }
            for tile in &tiles {
                self.through[tile.slot()].push(self.windows.len());
            }
            self.windows.push(Window {
                tiles,
                flags: [0; 2],
                uncovered: 0,
            });
        }
    }

    pub fn face(&self, tile: Tile) -> Face {
        self.faces[tile.slot()]
    }

    /// The flags that a window lacks, if it holds some of this side's and nothing else.
    fn lacks(&self, window: &Window, side: usize) -> Option<usize> {
        let is_open =
            window.uncovered == 0 && window.flags[1 - side] == 0 && window.flags[side] > 0;
        is_open.then(|| self.field.line() - window.flags[side])
    }

    fn show(&mut self, tile: Tile, face: Face) {
        let old = std::mem::replace(&mut self.faces[tile.slot()], face);
        let flag = |face| Side::BOTH.map(|side| usize::from(face == Face::Flag(side)));
        let number = |face| usize::from(matches!(face, Face::Number(_)));
        let chance = self.odds.of(tile);
        let added = flag(face);
        let removed = flag(old);
        for side in 0..2 {
            self.found[side] += chance * (added[side] as f32 - removed[side] as f32);
            if chance > SURE {
                self.sure[side] = self.sure[side] + added[side] as u32 - removed[side] as u32;
            }
        }
        for place in 0..self.through[tile.slot()].len() {
            let index = self.through[tile.slot()][place];
            self.tally(index, -1);
            let window = &mut self.windows[index];
            window.flags = [0, 1].map(|side| window.flags[side] + added[side] - removed[side]);
            window.uncovered = window.uncovered + number(face) - number(old);
            self.tally(index, 1);
        }
    }

    fn tally(&mut self, window: usize, change: i32) {
        for side in 0..2 {
            if let Some(lacks) = self.lacks(&self.windows[window], side) {
                self.lacking[side][lacks] += change;
            }
        }
    }

    /// Runs `look` on the board after a turn. An uncover is taken to be safe and to flood nothing.
    pub fn with<T>(
        &mut self,
        side: Side,
        Turn { tile, action }: Turn,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let face = self.face(tile);
        let Board {
            flags_left,
            unflags,
            found,
            ..
        } = *self;
        let flagged = self.flagged.len();
        match action {
            Action::Uncover => self.show(tile, Face::Number(0)),
            Action::Flag => {
                self.show(tile, Face::Flag(side));
                self.flags_left[side.index()] -= 1;
                self.flagged.push(tile);
            }
            Action::Unflag => {
                self.show(tile, Face::Covered);
                self.flags_left[side.index()] += 1;
                self.unflags += 1;
            }
        }
        let seen = look(self);
        self.show(tile, face);
        self.flags_left = flags_left;
        self.unflags = unflags;
        // Adding and taking away a chance would leave a rounding error.
        self.found = found;
        self.flagged.truncate(flagged);
        seen
    }

    pub fn may_flag(&self, side: Side, tile: Tile) -> bool {
        let supports = |next| {
            matches!(self.face(next), Face::Number(_)) || self.face(next) == Face::Flag(side)
        };
        self.flags_left[side.index()] > 0 && self.field.neighbours(tile).any(supports)
    }

    /// The open windows of a side that lack so many flags.
    pub fn count(&self, side: Side, lacking: usize) -> i32 {
        self.lacking[side.index()][lacking]
    }

    /// Whether a side could win with its next flag.
    pub fn threatens(&self, side: Side) -> bool {
        self.count(side, 1) > 0 && self.flags_left[side.index()] > 0
    }

    pub fn worth(&self, side: Side) -> i32 {
        self.lacking[side.index()]
            .iter()
            .zip(WORTH)
            .map(|(windows, worth)| windows * worth)
            .sum()
    }

    /// What a flag on this tile does for a side's lines.
    pub fn gain(&self, side: Side, tile: Tile) -> i32 {
        let gain = |window: &Window| match self.lacks(window, side.index()) {
            Some(lacks) => WORTH[lacks.saturating_sub(1)],
            None if window.uncovered == 0 && window.flags == [0; 2] => WORTH[self.field.line() - 1],
            None => 0,
        };
        self.through[tile.slot()]
            .iter()
            .map(|&window| gain(&self.windows[window]))
            .sum()
    }

    /// The covered tiles of every open window.
    pub fn contested(&self) -> Vec<Tile> {
        self.covered_in(|window| (0..2).any(|side| self.lacks(window, side).is_some()))
    }

    /// The same for those of one side that lack so many flags.
    pub fn tiles_lacked(&self, side: Side, lacking: usize) -> Vec<Tile> {
        self.covered_in(|window| self.lacks(window, side.index()) == Some(lacking))
    }

    fn covered_in(&self, is_wanted: impl Fn(&Window) -> bool) -> Vec<Tile> {
        let mut tiles = Vec::new();
        let mut seen = [false; SLOTS];
        let indexes = self
            .flagged
            .iter()
            .flat_map(|tile| &self.through[tile.slot()]);
        let windows = indexes.map(|&index| &self.windows[index]);
        for window in windows.filter(|window| is_wanted(window)) {
            for &tile in &window.tiles {
                if self.face(tile) == Face::Covered && !seen[tile.slot()] {
                    seen[tile.slot()] = true;
                    tiles.push(tile);
                }
            }
        }
        tiles
    }
}
