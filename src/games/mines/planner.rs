//! Mine-tac-toe: a search over the most promising turns, where an uncover is a gamble at its odds.
//! Nothing here can see more than the public `Field`.

use super::lines::Board;
use super::odds::Odds;
use super::{Action, Face, Field, Tile, Turn, UNFLAG_LIMIT};
use crate::game::Side;
use crate::rng::{Rng, mix};
use crate::search::{Candidate, LOGIT, Level, Limit, Mind};

/// For each level: the plies it looks ahead, the turns it weighs at each, and how badly it misjudges
/// a tile's odds and a position.
const STRENGTHS: [(i32, usize, f32); 8] = [
    (1, 1, 10.0),
    (1, 3, 2.5),
    (1, 4, 0.9),
    (2, 4, 0.7),
    (3, 5, 1.2),
    (3, 6, 0.0),
    (6, 8, 0.0),
    (12, 12, 0.0),
];
/// More than fits in a second on a phone.
const MOST_NODES: u64 = 400_000;

struct Planner<'a> {
    risks: Vec<(Tile, f32)>,
    /// Tiles worth a flag even where no line is under way.
    openings: Vec<Tile>,
    odds: &'a Odds,
    width: usize,
    doubt: f32,
    salt: u64,
    limit: Limit<'a>,
    nodes: u64,
    stopped: bool,
}

/// The turn to take. Only the first uncover is drawn at random: after it the mines vary the play,
/// and the choice depends on the field alone.
pub fn choose(
    field: &Field,
    odds: &Odds,
    level: Level,
    allowed: Limit,
    mind: &mut Mind,
) -> Option<Candidate> {
    let limit = level.limit(allowed);
    let side = field.status.turn()?;
    let candidate = |turn: Turn, value: f32, depth| Candidate {
        mv: turn.into(),
        score: (value * 4.0 * LOGIT) as i32,
        depth,
        exact: false,
    };
    if field.is_untouched() {
        let tile = mind.rng.pick(&field.tiles().collect::<Vec<_>>())?;
        let action = Action::Uncover;
        mind.nodes = 1;
        return Some(candidate(Turn { tile, action }, 0.0, 0));
    }
    let (deepest, width, doubt) = STRENGTHS[level.index()];
    let mut board = Board::new(field, odds);
    let salt = field
        .tiles()
        .filter(|&tile| field.face(tile) != Face::Covered)
        .fold(0, |salt, tile| mix(salt + tile.slot() as u64 % 1024) >> 1);
    let limit = Limit {
        nodes: limit.nodes.clamp(2_000, MOST_NODES),
        ..limit
    };
    let mut planner = Planner {
        risks: Vec::new(),
        openings: Vec::new(),
        odds,
        width,
        doubt,
        salt,
        limit,
        nodes: 0,
        stopped: false,
    };
    planner.survey(&board, side);

    let mut turns = planner.turns(&board, side, 2 * width);
    let mut best = candidate(
        turns.first().copied().or_else(|| field.legal().next())?,
        0.0,
        0,
    );
    for depth in 1..=deepest {
        let mut alpha = -2.0;
        for index in 0..turns.len() {
            let value = planner.try_turn(&mut board, side, turns[index], depth, alpha, 2.0);
            if value > alpha && !planner.stopped {
                (alpha, best) = (value, candidate(turns[index], value, depth));
                turns[..=index].rotate_right(1);
            }
        }
        if planner.stopped || alpha.abs() > 0.9 {
            break;
        }
    }
    mind.nodes = planner.nodes;
    Some(best)
}

impl Planner<'_> {
    /// A number from -1 to 1 that is fixed for a key in this position.
    fn whim(&self, key: u64) -> f32 {
        2.0 * Rng::new(self.salt ^ mix(key)).unit() - 1.0
    }

    /// The odds of a mine as this level judges them.
    fn risk(&self, tile: Tile) -> f32 {
        let odds = self.odds.of(tile);
        odds * (1.0 + self.doubt.min(0.9) * self.whim(tile.slot() as u64)).min(1.0 / odds.max(0.01))
    }

    fn survey(&mut self, board: &Board, side: Side) {
        let hidden = board
            .field
            .tiles()
            .filter(|&tile| !matches!(board.face(tile), Face::Number(_)));
        self.risks = hidden.map(|tile| (tile, self.risk(tile))).collect();
        let mut by_risk = std::mem::take(&mut self.risks);
        by_risk.sort_by_key(|&(tile, risk)| {
            ((risk * 1000.0) as i32, mix(self.salt ^ tile.slot() as u64))
        });
        self.risks = by_risk;
        let reachable = |tile: &Tile| {
            board
                .field
                .neighbours(*tile)
                .any(|next| matches!(board.face(next), Face::Number(_)))
        };
        let mut openings: Vec<Tile> = self
            .risks
            .iter()
            .map(|(tile, _)| *tile)
            .filter(reachable)
            .collect();
        openings.retain(|&tile| board.face(tile) == Face::Covered);
        openings.sort_by_key(|&tile| -self.flag_merit(board, side, tile));
        openings.truncate(8);
        self.openings = openings;
    }

    fn flag_merit(&self, board: &Board, side: Side, tile: Tile) -> i32 {
        board.gain(side, tile) * 5 / 4
            + board.gain(side.other(), tile)
            + (self.odds.of(tile) * 12.0) as i32
    }

    /// The best-looking turns on lines, then the safest way to pass.
    fn turns(&self, board: &Board, side: Side, width: usize) -> Vec<Turn> {
        let mut tiles = board.contested();
        let openings: Vec<Tile> = self
            .openings
            .iter()
            .copied()
            .filter(|tile| !tiles.contains(tile))
            .collect();
        tiles.extend(
            openings
                .into_iter()
                .filter(|&tile| board.face(tile) == Face::Covered),
        );
        let mut merits = Vec::new();
        for tile in tiles {
            let (may_flag, risk) = (board.may_flag(side, tile), self.risk(tile));
            if may_flag {
                merits.push((
                    self.flag_merit(board, side, tile),
                    Turn {
                        tile,
                        action: Action::Flag,
                    },
                ));
            } else if risk < 0.9999 {
                let merit = board.gain(side.other(), tile) as f32 * (1.0 - risk);
                merits.push((
                    merit as i32,
                    Turn {
                        tile,
                        action: Action::Uncover,
                    },
                ));
            }
        }
        merits.sort_by_key(|(merit, _)| -merit);
        let must_block =
            board.count(side.other(), 1) > 0 && board.flags_left[side.other().index()] > 0;
        let mut turns: Vec<Turn> = merits
            .into_iter()
            .take(if must_block { 3 } else { width })
            .map(|(_, turn)| turn)
            .collect();

        let safest = self
            .risks
            .iter()
            .find(|(tile, _)| board.face(*tile) == Face::Covered);
        let pass = safest.map(|&(tile, _)| Turn {
            tile,
            action: Action::Uncover,
        });
        turns.extend(pass.filter(|pass| !turns.contains(pass)));
        if board.flags_left[side.index()] == 0 || safest.is_none_or(|(_, risk)| *risk > 0.0) {
            let own = board
                .flagged
                .iter()
                .filter(|&&tile| board.face(tile) == Face::Flag(side));
            let spare = own.min_by_key(|&&tile| self.flag_merit(board, side, tile));
            turns.extend(spare.map(|&tile| Turn {
                tile,
                action: Action::Unflag,
            }));
        }
        turns
    }

    /// The value of a turn to the side that takes it, from -1 for a loss to 1 for a win.
    fn try_turn(
        &mut self,
        board: &mut Board,
        side: Side,
        turn: Turn,
        depth: i32,
        alpha: f32,
        beta: f32,
    ) -> f32 {
        let risk = if turn.action == Action::Uncover {
            self.risk(turn.tile).min(0.9999)
        } else {
            0.0
        };
        if 1.0 - 2.0 * risk <= alpha {
            return 1.0 - 2.0 * risk;
        }
        let if_safe = |bound: f32| -(bound + risk) / (1.0 - risk) / 0.998;
        let reply = board.with(side, turn, |board| {
            self.visit(
                board,
                side.other(),
                depth - 1,
                if_safe(beta),
                if_safe(alpha),
            )
        });
        // The slight shrinking prefers a quick win and a slow loss.
        -risk - (1.0 - risk) * reply * 0.998
    }

    fn visit(
        &mut self,
        board: &mut Board,
        side: Side,
        depth: i32,
        mut alpha: f32,
        beta: f32,
    ) -> f32 {
        self.nodes += 1;
        let (own, other) = (side.index(), side.other().index());
        let threatens = |side: Side| board.count(side, 1) > 0 && board.flags_left[side.index()] > 0;
        if board.count(side.other(), 0) > 0 {
            return -1.0;
        } else if board.sure[0] + board.sure[1] == board.field.mine_count() {
            return (board.sure[own] as f32 - board.sure[other] as f32).clamp(-1.0, 1.0);
        } else if board.unflags >= UNFLAG_LIMIT {
            return 0.0;
        } else if threatens(side) {
            return 0.998;
        }
        // Only the stronger levels play out a run of forced blocks.
        let is_forced = threatens(side.other()) && depth > -6 && self.width > 6;
        if depth <= 0 && !is_forced {
            let lines = board.worth(side) as f32 * 1.6 - board.worth(side.other()) as f32;
            let hands = board.flags_left[own].min(6) as f32 - board.flags_left[other].min(6) as f32;
            let found =
                (board.found[own] - board.found[other]) * 120.0 / board.field.mine_count() as f32;
            let lead = lines + 8.0 * hands + found;
            return (0.8 * lead / (lead.abs() + 700.0) + 0.15 * self.doubt * self.whim(self.nodes))
                .clamp(-0.85, 0.85);
        }
        self.stopped |= depth > 0 && (self.nodes >= self.limit.nodes || (self.limit.out_of_time)());
        let mut best: f32 = -1.0;
        for turn in if self.stopped {
            Vec::new()
        } else {
            self.turns(board, side, self.width)
        } {
            best = best.max(self.try_turn(board, side, turn, depth, alpha, beta));
            alpha = alpha.max(best);
            if alpha >= beta || self.stopped {
                break;
            }
        }
        best
    }
}
