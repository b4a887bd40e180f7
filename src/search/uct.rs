//! Plain UCT, the opponent that the search is measured against.

use std::ops::Range;

use super::{Limit, Searchable};
use crate::game::{Move, Status};
use crate::rng::Rng;

/// For results from 0 to 1. Larger values lose to it in the arena.
pub const EXPLORATION: f32 = 0.5;

/// For playouts to draw from. For each mask of nine bits: the set bits in order, then their count.
pub(crate) static SET_BITS: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let mask = entry / 9;
        let place = entry % 9;
        let cells = &mut table[mask];
        if mask >> place & 1 == 1 {
            cells[cells[9] as usize] = place as u8;
            cells[9] += 1;
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Node {
    first_child: u32,
    children: u16,
    mv: Move,
    visits: f32,
    /// For the side that made `mv`.
    wins: f32,
}

impl Node {
    fn leaf(mv: Move) -> Node {
        Node {
            first_child: 0,
            children: 0,
            mv,
            visits: 0.0,
            wins: 0.0,
        }
    }

    fn children(self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.children)
    }
}

/// Gives a leaf a child for each move, in random order.
fn expand(nodes: &mut Vec<Node>, parent: usize, moves: Vec<Move>, rng: &mut Rng) {
    let start = nodes.len();
    nodes[parent].first_child = start as u32;
    nodes[parent].children = moves.len() as u16;
    nodes.extend(moves.into_iter().map(Node::leaf));
    rng.shuffle(&mut nodes[start..]);
}

/// The child with the highest upper confidence bound.
#[inline]
fn select(nodes: &[Node], parent: usize, exploration: f32) -> Option<usize> {
    let reach = exploration * nodes[parent].visits.max(1.0).ln().sqrt();
    let mut best = None;
    let mut highest = f32::MIN;
    for child in nodes[parent].children() {
        let Node { visits, wins, .. } = nodes[child];
        let bound = if visits == 0.0 {
            f32::MAX
        } else {
            (wins + reach * visits.sqrt()) / visits
        };
        if bound > highest {
            highest = bound;
            best = Some(child);
        }
    }
    best
}

/// UCB1 in the tree, one uniformly random playout from each new leaf, and the most visited move.
pub(crate) fn choose<G: Searchable>(
    root: &G,
    limit: Limit,
    exploration: f32,
    rng: &mut Rng,
) -> Option<(Move, u64)> {
    let side = root.status().turn()?;
    let mut nodes = vec![Node::leaf(Move(0))];
    let mut path = Vec::new();
    let mut playouts = 0;
    while playouts < limit.nodes && (playouts % 128 != 127 || !(limit.out_of_time)()) {
        let mut game = root.clone();
        let mut at = 0;
        path.clear();
        while at == 0 || nodes[at].visits > 0.0 {
            if nodes[at].first_child == 0 {
                expand(&mut nodes, at, game.legal(), rng);
            }
            let Some(child) = select(&nodes, at, exploration) else {
                break;
            };
            game.apply(nodes[child].mv);
            path.push(child);
            at = child;
        }
        let mut result = match game.play_out(rng) {
            Status::Win(winner) => f32::from(winner == side),
            _ => 0.5,
        };
        nodes[0].visits += 1.0;
        for &node in &path {
            nodes[node].visits += 1.0;
            nodes[node].wins += result;
            result = 1.0 - result;
        }
        playouts += 1;
    }
    nodes[nodes[0].children()]
        .iter()
        .max_by(|a, b| a.visits.total_cmp(&b.visits))
        .map(|node| (node.mv, playouts))
}
