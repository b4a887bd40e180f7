//! Judging a turn for a review. Nothing here can see more than the public `Field` before it, so an
//! uncover is taken to flood nothing.

use super::lines::Board;
use super::odds::{Odds, SURE};
use super::{Action, Field, Tile, Turn};
use crate::game::{Risk, Scrutiny, Side, Tactic};

/// The most flags in a run of threats that is looked for.
const LONGEST_RUN: u32 = 4;
/// From this risk on, in thousandths, it is better to uncover nothing.
const RECKLESS: u32 = 500;

/// The tiles where a flag of this side's would win.
fn winning_tiles(board: &Board, side: Side) -> Vec<Tile> {
    if board.flags_left[side.index()] == 0 {
        return Vec::new();
    }
    board.tiles_lacked(side, 1)
}

/// Whether a side that has just planted a flag wins with so many more, whatever the blocks.
fn presses_on(board: &mut Board, side: Side, flags: u32) -> bool {
    let other = side.other();
    if board.threatens(other) {
        return false;
    }
    match winning_tiles(board, side)[..] {
        [] => false,
        [threat] => {
            let block = if board.may_flag(other, threat) {
                Turn::flag(threat)
            } else {
                Turn::uncover(threat)
            };
            board.with(other, block, |board| run(board, side, flags).is_some())
        }
        _ => true,
    }
}

/// Whether a flag on this tile wins, or begins a run of threats that wins with so many flags.
fn begins_run(board: &mut Board, side: Side, tile: Tile, flags: u32) -> bool {
    board.may_flag(side, tile)
        && board.with(side, Turn::flag(tile), |board| {
            board.count(side, 0) > 0 || (flags > 1 && presses_on(board, side, flags - 1))
        })
}

/// The first tile and the length of the shortest such run for the side to move.
fn run(board: &mut Board, side: Side, most: u32) -> Option<(Tile, u32)> {
    (1..=most).find_map(|flags| {
        let mut tiles = board.tiles_lacked(side, flags.min(2) as usize).into_iter();
        let first = tiles.find(|&tile| begins_run(board, side, tile, flags))?;
        Some((first, flags))
    })
}

struct Judge<'a> {
    board: Board<'a>,
    odds: &'a Odds,
    side: Side,
}

impl Judge<'_> {
    /// In thousandths. Only a tile that is proven safe gets 0.
    fn risk(&self, turn: Turn) -> u32 {
        let odds = self.odds.of(turn.tile);
        if turn.action == Action::Uncover && odds > 0.0 {
            ((odds * 1000.0).round() as u32).max(1)
        } else {
            0
        }
    }

    /// The length of the opponent's run after this turn, if there is one.
    fn danger(&mut self, turn: Turn) -> Option<u32> {
        let side = self.side;
        self.board.with(side, turn, |board| {
            // A threat of one's own has to be answered first.
            let has_time = board.threatens(side) && !board.threatens(side.other());
            let (_, flags) = run(board, side.other(), if has_time { 0 } else { LONGEST_RUN })?;
            Some(flags)
        })
    }

    /// The safest of these turns that leaves the opponent no run, or only one longer than `flags`.
    fn safest_defence(&mut self, mut turns: Vec<Turn>, flags: u32) -> Option<Turn> {
        turns.sort_by_key(|&turn| self.risk(turn));
        let mut turns = turns.into_iter();
        turns.find(|&turn| self.danger(turn).is_none_or(|left| left > flags))
    }

    /// A turn on the opponent's lines that stops a run of so many flags, and is no sure mine.
    fn defence(&mut self, flags: u32) -> Option<Turn> {
        let other = self.side.other();
        let mut turns = Vec::new();
        for tile in (1..=2).flat_map(|lacking| self.board.tiles_lacked(other, lacking)) {
            if self.board.may_flag(self.side, tile) {
                turns.push(Turn::flag(tile));
            } else if self.odds.of(tile) < SURE {
                turns.push(Turn::uncover(tile));
            }
        }
        self.safest_defence(turns.clone(), LONGEST_RUN)
            .or_else(|| self.safest_defence(turns, flags))
    }

    /// What the turn did about lines, and the better turn if that was a fault.
    fn tactic(&mut self, turn: Turn) -> Option<(Tactic, Option<Turn>)> {
        let side = self.side;
        if let Some((first, flags)) = run(&mut self.board, side, LONGEST_RUN) {
            // A win in one must be taken, but any run will do in place of a longer one.
            let most = if flags == 1 { 1 } else { LONGEST_RUN };
            let is_begun = |&flags: &u32| {
                turn.action == Action::Flag && begins_run(&mut self.board, side, turn.tile, flags)
            };
            return Some(match (flags..=most).find(is_begun) {
                Some(flags) => (Tactic::Began(flags), None),
                None => (Tactic::Missed(flags), Some(Turn::flag(first))),
            });
        }
        let flags = self.danger(turn)?;
        Some(match self.defence(flags) {
            Some(defence) => (Tactic::Allowed(flags), Some(defence)),
            None => (Tactic::Faced(flags), None),
        })
    }

    /// The safest uncover that defends as well as this one, or if that is reckless any such turn.
    fn safest_like(&mut self, turn: Turn) -> Turn {
        let mut safer: Vec<Turn> = self.board.field.legal().collect();
        safer.retain(|&other| self.risk(other) < self.risk(turn));
        let (uncovers, others) = safer
            .iter()
            .partition(|other| other.action == Action::Uncover);
        let flags = self.danger(turn).map_or(LONGEST_RUN, |flags| flags - 1);
        let safest = self.safest_defence(uncovers, flags).unwrap_or(turn);
        if self.risk(safest) < RECKLESS {
            return safest;
        }
        self.safest_defence(others, flags).unwrap_or(safest)
    }
}

pub fn scrutinise(field: &Field, turn: Turn) -> Option<Scrutiny> {
    let side = field.status.turn()?;
    if field.is_untouched() {
        return Some(Scrutiny::default());
    }
    let odds = Odds::new(field);
    let mut judge = Judge {
        board: Board::new(field, &odds),
        odds: &odds,
        side,
    };
    let safest = (turn.action == Action::Uncover).then(|| judge.safest_like(turn));
    let (tactic, on_lines) = judge.tactic(turn).unzip();
    let safer = safest.filter(|&safest| safest != turn);
    Some(Scrutiny {
        risk: safest.map(|safest| Risk {
            taken: judge.risk(turn),
            least: judge.risk(safest),
        }),
        tactic,
        better: on_lines.flatten().or(safer).map(Into::into),
    })
}
