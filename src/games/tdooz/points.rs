//! Counting points on one colour's beads, held as 64 bits with the bottom row lowest.

use super::Cell;

/// The five kinds of point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Row,
    Column,
    Diagonal,
    /// The extra point for all eight beads of a line.
    Eight,
    Square,
}

impl Figure {
    pub const ALL: [Figure; 5] = [
        Figure::Row,
        Figure::Column,
        Figure::Diagonal,
        Figure::Eight,
        Figure::Square,
    ];
}

/// One point: the two ends of a run, or two opposite corners of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub figure: Figure,
    pub ends: [Cell; 2],
}

/// A row, column or diagonal that is long enough to score.
#[derive(Clone, Copy)]
pub struct Line {
    figure: Figure,
    pub start: usize,
    pub step: usize,
    pub length: usize,
}

pub const LINES: [Line; 34] = {
    const fn diagonal(start: usize, step: usize, length: usize) -> Line {
        Line {
            figure: Figure::Diagonal,
            start,
            step,
            length,
        }
    }
    let mut lines = [diagonal(0, 9, 8); 34];
    lines[33] = diagonal(7, 7, 8);
    let mut i = 0;
    while i < 8 {
        lines[i] = Line {
            figure: Figure::Row,
            start: 8 * i,
            step: 1,
            length: 8,
        };
        lines[8 + i] = Line {
            figure: Figure::Column,
            start: i,
            step: 8,
            length: 8,
        };
        if i < 4 {
            lines[16 + i] = diagonal(i + 1, 9, 7 - i);
            lines[20 + i] = diagonal(8 * (i + 1), 9, 7 - i);
            lines[24 + i] = diagonal(6 - i, 7, 7 - i);
            lines[28 + i] = diagonal(8 * (i + 1) + 7, 7, 7 - i);
        }
        i += 1;
    }
    lines
};

/// The four corners of each 4×4 square.
pub const SQUARES: [u64; 25] = {
    let mut squares = [0; 25];
    let mut i = 0;
    while i < 25 {
        squares[i] = (1 | 1 << 3 | 1 << 24 | 1 << 27) << (i / 5 * 8 + i % 5);
        i += 1;
    }
    squares
};

/// The places in a line where a run of four starts.
fn fours(held: u8) -> u8 {
    held & held >> 1 & held >> 2 & held >> 3
}

/// The points for holding these places of a line.
pub fn line_points(held: u8) -> u32 {
    u32::from(fours(held) != 0) + u32::from(held == 0xff)
}

impl Line {
    fn held(&self, beads: u64) -> u8 {
        (0..self.length).fold(0, |held, i| {
            held | ((beads >> (self.start + i * self.step) & 1) as u8) << i
        })
    }
}

/// The corners of each square that is held.
fn squares(beads: u64) -> impl Iterator<Item = u64> {
    SQUARES
        .into_iter()
        .filter(move |&corners| beads & corners == corners)
}

pub fn total(beads: u64) -> u32 {
    let lines: u32 = LINES.iter().map(|line| line_points(line.held(beads))).sum();
    lines + squares(beads).count() as u32
}

pub fn list(beads: u64) -> Vec<Point> {
    let mut points = Vec::new();
    for line in &LINES {
        let held = line.held(beads);
        let starts = fours(held);
        if starts == 0 {
            continue;
        }
        let run = [starts.trailing_zeros(), starts.ilog2() + 3];
        let ends = run.map(|place| Cell::at_index(line.start + place as usize * line.step));
        points.push(Point {
            figure: line.figure,
            ends,
        });
        if held == 0xff {
            points.push(Point {
                figure: Figure::Eight,
                ends,
            });
        }
    }
    for corners in squares(beads) {
        let indexes = [corners.trailing_zeros(), corners.ilog2()];
        points.push(Point {
            figure: Figure::Square,
            ends: indexes.map(|index| Cell::at_index(index as usize)),
        });
    }
    points
}
