//! A study laid out for reading.

use super::{Part, Study};
use crate::game::Move;

/// Moves that follow one another, up to a comment or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    /// 0 in the main line.
    pub depth: usize,
    /// Each as the line that leads to it, with its signs as they are written.
    pub moves: Vec<(Vec<Move>, String)>,
    pub comment: String,
}

impl Study {
    /// A comment on the whole game comes first, in a row with no moves.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut row = Row {
            comment: self.root.comment().into(),
            ..Row::default()
        };
        let mut end_row = |row: &mut Row, depth| {
            let next = Row {
                depth,
                ..Row::default()
            };
            let ended = std::mem::replace(row, next);
            if !ended.moves.is_empty() || !ended.comment.is_empty() {
                rows.push(ended);
            }
        };
        for part in self.outline() {
            let depth = row.depth;
            match part {
                Part::Open => end_row(&mut row, depth + 1),
                Part::Close => end_row(&mut row, depth - 1),
                Part::Move(entry) if entry.is_repeat => {}
                Part::Move(entry) => {
                    if !row.comment.is_empty() {
                        end_row(&mut row, depth);
                    }
                    let signs = entry.node.signs().iter().map(ToString::to_string);
                    row.moves.push((entry.line, signs.collect()));
                    row.comment = entry.node.comment().into();
                }
            }
        }
        end_row(&mut row, 0);
        rows
    }
}
