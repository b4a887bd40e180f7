//! The player that the computer is measured against.

use super::odds::{Odds, SURE};
use super::{Action, Face, Field, Tile, Turn};
use crate::game::Side;
use crate::rng::Rng;

/// Wins at once when it can, blocks a win, and otherwise uncovers its safest tile. When only sure
/// mines are left it flags or unflags instead.
pub fn choose(field: &Field, rng: &mut Rng) -> Option<Turn> {
    let side = field.status.turn()?;
    let odds = Odds::new(field);
    let is_covered = |&tile: &Tile| field.face(tile) == Face::Covered;
    let mut covered: Vec<Tile> = field.tiles().filter(is_covered).collect();
    rng.shuffle(&mut covered);
    covered.sort_by(|a, b| odds.of(*a).total_cmp(&odds.of(*b)));

    let winning_tiles = |side: Side| {
        let has_flag = field.flags_left[side.index()] > 0;
        let wins = move |&tile: &Tile| has_flag && field.line_through(tile, side).is_some();
        covered.iter().copied().filter(wins)
    };
    let flag = |tile| field.allows(Turn::flag(tile)).then_some(Turn::flag(tile));
    let uncover = |tile| (odds.of(tile) < SURE).then_some(Turn::uncover(tile));
    winning_tiles(side)
        .find_map(flag)
        .or_else(|| winning_tiles(side.other()).find_map(|tile| flag(tile).or(uncover(tile))))
        .or_else(|| uncover(*covered.first()?))
        .or_else(|| covered.iter().find_map(|&tile| flag(tile)))
        .or_else(|| {
            field
                .legal()
                .max_by_key(|turn| turn.action == Action::Unflag)
        })
}
