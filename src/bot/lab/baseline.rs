//! The opponents that the bot is measured against.

use super::playout::Playout;
use crate::bot::Limit;
use crate::bot::mines::Odds;
use crate::game::{Move, Side, Status};
use crate::games::Position;
use crate::games::mines::{Action, Face, Field, Tile, Turn};
use crate::rng::Rng;

/// For results from 0 to 1. Larger values lose to it in the arena.
pub const EXPLORATION: f32 = 0.5;

/// Plain UCT, or for Mine-tac-toe a careful player. Returns the move and the playouts made.
pub fn choose(
    position: &Position,
    limit: Limit,
    exploration: f32,
    rng: &mut Rng,
) -> Option<(Move, u64)> {
    let side = position.status().turn()?;
    match position {
        Position::Super(game) => uct(*game, side, limit, exploration, rng),
        Position::Tdooz(game) => uct(*game, side, limit, exploration, rng),
        Position::Mines(game) => careful(game.field(), side, rng).map(|turn| (turn.into(), 0)),
    }
}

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
fn uct<G: Playout>(
    root: G,
    side: Side,
    limit: Limit,
    exploration: f32,
    rng: &mut Rng,
) -> Option<(Move, u64)> {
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
        let (mut game, mut at) = (root, 0);
        path.clear();
        while at == 0 || nodes[at].visits > 0.0 {
            if nodes[at].first_child == 0 {
                let start = nodes.len();
                game.each_move(|mv| nodes.push(leaf(mv)));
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
            game.make(nodes[child].mv);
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

/// Wins at once when it can, blocks a win, and otherwise uncovers its safest tile. When only sure
/// mines are left it flags or unflags instead.
fn careful(field: &Field, side: Side, rng: &mut Rng) -> Option<Turn> {
    let odds = Odds::new(field);
    let mut covered: Vec<Tile> = field
        .tiles()
        .filter(|&tile| field.face(tile) == Face::Covered)
        .collect();
    rng.shuffle(&mut covered);
    covered.sort_by(|a, b| odds.of(*a).total_cmp(&odds.of(*b)));
    let completes = |side: Side| {
        let can = field.flags_left[side.index()] > 0;
        covered
            .iter()
            .copied()
            .filter(move |&tile| can && field.line_through(tile, side).is_some())
    };
    let flag = |tile| {
        Some(Turn {
            tile,
            action: Action::Flag,
        })
        .filter(|&turn| field.allows(turn))
    };
    let uncover = |tile| {
        Some(Turn {
            tile,
            action: Action::Uncover,
        })
        .filter(|_| odds.of(tile) < 0.9999)
    };
    (completes(side).find_map(flag))
        .or_else(|| completes(side.other()).find_map(|tile| flag(tile).or(uncover(tile))))
        .or_else(|| covered.first().and_then(|&tile| uncover(tile)))
        .or_else(|| covered.iter().find_map(|&tile| flag(tile)))
        .or_else(|| {
            field
                .legal()
                .max_by_key(|turn| turn.action == Action::Unflag)
        })
}
