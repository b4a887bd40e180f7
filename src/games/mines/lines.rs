//! The public position as lines that could still be filled, for trying moves on.

use super::odds::Odds;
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
    /// For each side, the mines that its flags can be expected to cover, and those that they surely do.
    pub found: [f32; 2],
    pub sure: [u32; 2],
    odds: &'a Odds,
}

impl<'a> Board<'a> {
    pub fn new(field: &'a Field, odds: &'a Odds) -> Self {
        let (mut faces, mut windows, mut through) = (
            vec![Face::Covered; SLOTS],
            Vec::new(),
            vec![Vec::new(); SLOTS],
        );
        let is_hidden = |tile: &Tile| !matches!(field.face(*tile), Face::Number(_));
        for tile in field.tiles() {
            faces[tile.slot()] = if is_hidden(&tile) {
                Face::Covered
            } else {
                field.face(tile)
            };
            for (columns, rows) in DIRECTIONS {
                let along = |steps| {
                    field
                        .step(tile, steps * columns, steps * rows)
                        .filter(is_hidden)
                };
                if let Some(tiles) = (0..field.line() as i32)
                    .map(along)
                    .collect::<Option<Vec<_>>>()
                {
                    tiles
                        .iter()
                        .for_each(|tile| through[tile.slot()].push(windows.len()));
                    windows.push(Window {
                        tiles,
                        flags: [0; 2],
                        uncovered: 0,
                    });
                }
            }
        }
        let (flagged, flags_left, unflags) = (Vec::new(), field.flags_left, field.unflags);
        let (lacking, found, sure) = ([[0; 6]; 2], [0.0; 2], [0; 2]);
        let mut board = Board {
            field,
            faces,
            windows,
            through,
            flagged,
            flags_left,
            unflags,
            lacking,
            found,
            sure,
            odds,
        };
        for tile in field
            .tiles()
            .filter(|&tile| matches!(field.face(tile), Face::Flag(_)))
        {
            board.show(tile, field.face(tile));
            board.flagged.push(tile);
        }
        board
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
        let (chance, added, removed) = (self.odds.of(tile), flag(face), flag(old));
        for side in 0..2 {
            self.found[side] += chance * (added[side] as f32 - removed[side] as f32);
            if chance > 0.9999 {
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

    /// Runs `look` on the board after a turn. An uncovered tile is taken to be safe and to flood nothing.
    pub fn with<T>(
        &mut self,
        side: Side,
        Turn { tile, action }: Turn,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = (
            self.face(tile),
            self.flags_left,
            self.unflags,
            self.flagged.len(),
            self.found,
        );
        self.show(
            tile,
            [Face::Number(0), Face::Flag(side), Face::Covered][action as usize],
        );
        match action {
            Action::Uncover => {}
            Action::Flag => {
                self.flags_left[side.index()] -= 1;
                self.flagged.push(tile);
            }
            Action::Unflag => {
                self.flags_left[side.index()] += 1;
                self.unflags += 1;
            }
        }
        let seen = look(self);
        self.show(tile, before.0);
        (self.flags_left, self.unflags, self.found) = (before.1, before.2, before.4);
        self.flagged.truncate(before.3);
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
            None => {
                i32::from(window.uncovered == 0 && window.flags == [0; 2])
                    * WORTH[self.field.line() - 1]
            }
        };
        self.through[tile.slot()]
            .iter()
            .map(|&window| gain(&self.windows[window]))
            .sum()
    }

    /// The covered tiles of every open window.
    pub fn contested(&self) -> Vec<Tile> {
        let (mut tiles, mut seen) = (Vec::new(), [false; SLOTS]);
        let windows = self
            .flagged
            .iter()
            .flat_map(|tile| &self.through[tile.slot()])
            .map(|&window| &self.windows[window]);
        for window in windows.filter(|window| (0..2).any(|side| self.lacks(window, side).is_some()))
        {
            let is_new = |tile: &&Tile| {
                self.face(**tile) == Face::Covered
                    && !std::mem::replace(&mut seen[tile.slot()], true)
            };
            tiles.extend(window.tiles.iter().filter(is_new));
        }
        tiles
    }
}
