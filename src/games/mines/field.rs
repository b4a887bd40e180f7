//! The public position: all that a player sees, and until the end nothing about the mines.

use super::{Action, DIRECTIONS, Refusal, SLOTS, Setup, Tile, Turn};
use crate::game::{Side, Status};

/// The unflag that ends a game in a draw.
pub const UNFLAG_LIMIT: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    Flag(Side),
    /// Uncovered, with this many mines next to it.
    Number(u8),
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Mine(Tile),
    /// The two ends of the line.
    Line([Tile; 2]),
    /// Each side's flags on mines.
    AllFlagged([u32; 2]),
    UnflagLimit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    columns: u8,
    rows: u8,
    mines: u32,
    line: u8,
    faces: Box<[Face; SLOTS]>,
    pub(super) flags_left: [u32; 2],
    pub(super) unflags: u32,
    pub(super) status: Status,
    ending: Option<Ending>,
    /// Empty until the game is over.
    revealed: Vec<Tile>,
}

impl Field {
    pub(super) fn new(setup: &Setup) -> Field {
        Field {
            columns: setup.size.columns,
            rows: setup.size.rows,
            mines: setup.mines,
            line: setup.line,
            faces: Box::new([Face::Covered; SLOTS]),
            flags_left: [setup.flags(); 2],
            unflags: 0,
            status: Status::Turn(setup.first),
            ending: None,
            revealed: Vec::new(),
        }
    }

    pub(super) fn end(&mut self, ending: Ending, mines: Vec<Tile>) {
        self.ending = Some(ending);
        self.revealed = mines;
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Known only once the game is over.
    pub fn is_mine(&self, tile: Tile) -> Option<bool> {
        self.ending.map(|_| self.revealed.contains(&tile))
    }

    /// Whether every tile is still covered.
    pub(super) fn is_untouched(&self) -> bool {
        self.tiles().all(|tile| self.face(tile) == Face::Covered)
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn mine_count(&self) -> u32 {
        self.mines
    }

    /// How many flags in a row win.
    pub fn line(&self) -> usize {
        self.line.into()
    }

    #[inline]
    pub fn face(&self, tile: Tile) -> Face {
        self.faces[tile.slot()]
    }

    pub(super) fn show(&mut self, tile: Tile, face: Face) {
        self.faces[tile.slot()] = face;
    }

    /// The field as it would look with one more flag.
    pub(super) fn with_flag(&self, tile: Tile, side: Side) -> Field {
        let mut field = self.clone();
        field.show(tile, Face::Flag(side));
        field
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Tile { column, row }))
    }

    /// The tile so many columns and rows away, if it is on the board.
    #[inline]
    pub fn step(&self, tile: Tile, columns: i32, rows: i32) -> Option<Tile> {
        let column = i32::from(tile.column) + columns;
        let row = i32::from(tile.row) + rows;
        let inside =
            (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row);
        inside.then_some(Tile {
            column: column as u8,
            row: row as u8,
        })
    }

    pub fn neighbours(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        let columns = tile.column.saturating_sub(1)..self.columns.min(tile.column + 2);
        let rows = tile.row.saturating_sub(1)..self.rows.min(tile.row + 2);
        let around =
            rows.flat_map(move |row| columns.clone().map(move |column| Tile { column, row }));
        around.filter(move |&next| next != tile)
    }

    /// Whether the side to move may take this turn.
    pub fn allows(&self, turn: Turn) -> bool {
        !self.status.is_over() && self.check(turn).is_ok()
    }

    pub(super) fn check(&self, Turn { tile, action }: Turn) -> Result<(), Refusal> {
        let side = self.status.turn().unwrap_or(Side::A);
        let supports = |tile| {
            matches!(self.face(tile), Face::Number(_)) || self.face(tile) == Face::Flag(side)
        };
        if tile.column >= self.columns || tile.row >= self.rows {
            return Err(Refusal::OffBoard);
        }
        match (action, self.face(tile)) {
            (Action::Unflag, face) if face == Face::Flag(side) => Ok(()),
            (Action::Unflag, _) => Err(Refusal::NotOwnFlag),
            (_, Face::Flag(_)) => Err(Refusal::Flagged),
            (_, Face::Number(_) | Face::Exploded) => Err(Refusal::Uncovered),
            (Action::Flag, _) if self.flags_left[side.index()] == 0 => Err(Refusal::NoFlagsLeft),
            (Action::Flag, _) if !self.neighbours(tile).any(supports) => Err(Refusal::OutOfReach),
            _ => Ok(()),
        }
    }

    pub(super) fn legal(&self) -> impl Iterator<Item = Turn> {
        let turns = |tile| {
            [Action::Uncover, Action::Flag, Action::Unflag].map(|action| Turn { tile, action })
        };
        self.tiles()
            .flat_map(turns)
            .filter(|&turn| self.allows(turn))
    }

    /// The two ends of the winning line that `side` has, or would have, with a flag on `tile`.
    pub fn line_through(&self, tile: Tile, side: Side) -> Option<[Tile; 2]> {
        DIRECTIONS.into_iter().find_map(|(columns, rows)| {
            let behind = self.flags_beyond(tile, side, -columns, -rows);
            let ahead = self.flags_beyond(tile, side, columns, rows);
            if behind + 1 + ahead < self.line.into() {
                return None;
            }
            let along = |steps| self.step(tile, steps * columns, steps * rows);
            Some([along(-behind)?, along(ahead)?])
        })
    }

    /// How many of a side's flags follow a tile without a gap, in one direction.
    fn flags_beyond(&self, tile: Tile, side: Side, columns: i32, rows: i32) -> i32 {
        let tiles = (1..).map_while(|steps| self.step(tile, steps * columns, steps * rows));
        tiles
            .take_while(|&next| self.face(next) == Face::Flag(side))
            .count() as i32
    }

    /// Whether a tile shows no number, and so may hold a mine.
    pub(super) fn is_hidden(&self, tile: Tile) -> bool {
        !matches!(self.face(tile), Face::Number(_))
    }
}
