//! Plain UCT, the opponent that the search is measured against.

use super::{Limit, Searchable};
use crate::game::{Move, Status};
use crate::rng::Rng;

/// For results from 0 to 1. Larger values lose to it in the arena.
pub const EXPLORATION: f32 = 0.5;

/// For each mask of nine bits: the set bits in order, then how many there are. Playouts draw from it.
pub(crate) static SET_BITS: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (cells, place) = (&mut table[entry / 9], entry % 9);
        if (entry / 9) >> place & 1 == 1 {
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

/// UCB1 in the tree, one uniformly random playout from each new leaf, and the most visited move.
pub(crate) fn choose<G: Searchable>(
    root: &G,
    limit: Limit,
    exploration: f32,
    rng: &mut Rng,
) -> Option<(Move, u64)> {
    let side = root.status().turn()?;
    let leaf = |mv| Node {
        first_child: 0,
        children: 0,
        mv,
        visits: 0.0,
        wins: 0.0,
    };
    let children = |node: Node| {
        node.first_child as usize..node.first_child as usize + usize::from(node.children)
    };
    let (mut nodes, mut path, mut playouts) = (vec![leaf(Move(0))], Vec::new(), 0);
    while playouts < limit.nodes && (playouts % 128 != 127 || !(limit.out_of_time)()) {
        let (mut game, mut at) = (root.clone(), 0);
        path.clear();
        while at == 0 || nodes[at].visits > 0.0 {
            if nodes[at].first_child == 0 {
                let start = nodes.len();
                nodes.extend(game.legal().into_iter().map(leaf));
                rng.shuffle(&mut nodes[start..]);
                (nodes[at].first_child, nodes[at].children) =
                    (start as u32, (nodes.len() - start) as u16);
            }
            let (reach, mut best) = (
                exploration * nodes[at].visits.max(1.0).ln().sqrt(),
                (f32::MIN, None),
            );
            for child in children(nodes[at]) {
                let Node { visits, wins, .. } = nodes[child];
                let bound = if visits == 0.0 {
                    f32::MAX
                } else {
                    (wins + reach * visits.sqrt()) / visits
                };
                if bound > best.0 {
                    best = (bound, Some(child));
                }
            }
            let Some(child) = best.1 else { break };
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
    nodes[children(nodes[0])]
        .iter()
        .max_by(|a, b| a.visits.total_cmp(&b.visits))
        .map(|node| (node.mv, playouts))
}
