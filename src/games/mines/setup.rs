use std::ops::RangeInclusive;

use super::{Position, Tile};
use crate::game::options::{Choice, Options, SEED, bad_value, number};
use crate::game::{Rules, SetupError, Side};

pub(super) const SIZE: &str = "size";
pub(super) const MINES: &str = "mines";
pub(super) const LAYOUT: &str = "layout";
pub(super) const LINE: Choice<u8> = Choice {
    name: "line",
    values: &[("3", 3), ("4", 4), ("5", 5)],
};

const SIDE_LENGTHS: RangeInclusive<u64> = 5..=26;
const FEWEST_MINES: usize = 2;
const MOST_MINES: usize = 150;
/// The first uncover and its neighbours are kept free of mines.
const SAFE_TILES: usize = 9;

/// Where the mines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Seed(u64),
    Layout(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) size: Size,
    pub(super) mines: u32,
    pub(super) line: u8,
    pub(super) source: Source,
    pub(super) first: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub columns: u8,
    pub rows: u8,
}

impl Setup {
    pub(super) fn read(options: &Options, entropy: u64) -> Result<Setup, SetupError> {
        let size = Size::read(options.get(SIZE).unwrap_or("16x16"))?;
        let mines;
        let source;
        if let Some(layout) = options.get(LAYOUT) {
            let tiles = size.read_layout(layout)?;
            mines = tiles.len() as u32;
            source = Source::Layout(tiles);
        } else {
            mines = size.read_count(options.get(MINES).unwrap_or("40"))?;
            source = Source::Seed(options.get(SEED).map_or(Ok(entropy), read_seed)?);
        }
        Ok(Setup {
            size,
            mines,
            line: LINE.read(options)?,
            source,
            first: Position::FIRST.read(options)?,
        })
    }

    /// How many flags each player starts with.
    pub(super) fn flags(&self) -> u32 {
        5 * self.mines / 8
    }

    pub(super) fn options(&self) -> Vec<(&'static str, String)> {
        let size = (SIZE, self.size.to_string());
        let line = LINE.write(self.line);
        let first = Position::FIRST.write(self.first);
        match &self.source {
            Source::Seed(seed) => {
                let mines = (MINES, self.mines.to_string());
                vec![size, mines, line, (SEED, seed.to_string()), first]
            }
            Source::Layout(tiles) => {
                let tiles: Vec<_> = tiles.iter().map(Tile::to_string).collect();
                vec![size, (LAYOUT, tiles.join(",")), line, first]
            }
        }
    }
}

// `Describe::bad_value` takes the numbers out of these errors' texts, in this order.
impl Size {
    fn read(text: &str) -> Result<Size, SetupError> {
        let length = |text| number(text).filter(|length| SIDE_LENGTHS.contains(length));
        if let Some((columns, rows)) = text.split_once(['x', '×'])
            && let Some(columns) = length(columns)
            && let Some(rows) = length(rows)
        {
            return Ok(Size {
                columns: columns as u8,
                rows: rows as u8,
            });
        }
        let least = SIDE_LENGTHS.start();
        let most = SIDE_LENGTHS.end();
        let allowed = format!("columns x rows, each {least} to {most}, such as 16x16");
        Err(bad_value(SIZE, text, allowed))
    }

    fn most_mines(self) -> usize {
        let tiles = usize::from(self.columns) * usize::from(self.rows);
        MOST_MINES.min(tiles - SAFE_TILES)
    }

    fn read_count(self, text: &str) -> Result<u32, SetupError> {
        let most = self.most_mines();
        match number(text) {
            Some(count) if (FEWEST_MINES as u64..=most as u64).contains(&count) => Ok(count as u32),
            _ => Err(bad_value(
                MINES,
                text,
                format!("{FEWEST_MINES} to {most} at size {self}"),
            )),
        }
    }

    fn read_layout(self, text: &str) -> Result<Vec<Tile>, SetupError> {
        let most = self.most_mines();
        let refuse = || {
            let count = format!("{FEWEST_MINES} to {most}");
            let allowed =
                format!("{count} different tiles of the {self} board, with commas between");
            bad_value(LAYOUT, text, allowed)
        };
        let mut tiles = Vec::new();
        for word in text.split(',') {
            let tile: Tile = word.parse().map_err(|_| refuse())?;
            let is_on_board = tile.column < self.columns && tile.row < self.rows;
            if !is_on_board || tiles.contains(&tile) || tiles.len() == most {
                return Err(refuse());
            }
            tiles.push(tile);
        }
        if tiles.len() < FEWEST_MINES {
            return Err(refuse());
        }
        Ok(tiles)
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

fn read_seed(text: &str) -> Result<u64, SetupError> {
    let allowed = || format!("a whole number from 0 to {}", u64::MAX);
    number(text).ok_or_else(|| bad_value(SEED, text, allowed()))
}
