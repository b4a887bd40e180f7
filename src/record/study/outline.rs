//! A study's moves in the order that they are written and shown, as in PGN.

use super::{Node, Study};
use crate::game::Move;

/// A move, at its place in the outline.
pub struct Entry<'a> {
    /// From the first move of the game up to this one.
    pub line: Vec<Move>,
    pub node: &'a Node,
    /// Whether it is the main line's last move again, to lead into moves beyond that.
    pub is_repeat: bool,
}

pub enum Part<'a> {
    Move(Entry<'a>),
    /// A variation begins, in place of the move before.
    Open,
    Close,
}

impl Study {
    pub fn outline(&self) -> Vec<Part<'_>> {
        let main = self.record.moves();
        let mut parts = Vec::new();
        follow(&self.root, Vec::new(), main.len(), &mut parts);
        if let Some(node) = self.root.at(main).filter(|end| !end.next.is_empty()) {
            parts.push(Part::Open);
            parts.push(Part::Move(Entry {
                line: main.to_vec(),
                node,
                is_repeat: true,
            }));
            follow(node, main.to_vec(), usize::MAX, &mut parts);
            parts.push(Part::Close);
        }
        parts
    }
}

/// Adds what comes after `line`, until that has `most` moves. Each move is followed by its
/// variations.
fn follow<'a>(mut node: &'a Node, mut line: Vec<Move>, most: usize, parts: &mut Vec<Part<'a>>) {
    let entry = |line: &[Move], (mv, node): &'a (Move, Node)| Entry {
        line: [line, &[*mv]].concat(),
        node,
        is_repeat: false,
    };
    while line.len() < most
        && let Some((first, others)) = node.next.split_first()
    {
        parts.push(Part::Move(entry(&line, first)));
        for other in others {
            let start = entry(&line, other);
            let variation = start.line.clone();
            parts.extend([Part::Open, Part::Move(start)]);
            follow(&other.1, variation, usize::MAX, parts);
            parts.push(Part::Close);
        }
        line.push(first.0);
        node = &first.1;
    }
}
