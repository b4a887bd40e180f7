//! Mine-tac-toe: a search over the most promising turns, where an uncover is a gamble at its odds.
//! Nothing here can see more than the public `Field`.

use super::lines::Board;
use super::odds::{Odds, SURE};
use super::{Action, Face, Field, Tile, Turn, UNFLAG_LIMIT};
use crate::game::Side;
use crate::rng::{Rng, mix};
use crate::search::{Candidate, LOGIT, Level, Limit, Mind};

#[derive(Clone, Copy)]
struct Strength {
    /// The plies that it looks ahead.
    depth: i32,
    /// The turns that it weighs at each.
    width: usize,
    /// How badly it misjudges a tile's odds and a position.
    doubt: f32,
    /// How much it wants to be ahead. Below 0, it would rather not be.
    drive: f32,
}

impl Strength {
    const fn new(depth: i32, width: usize, doubt: f32) -> Strength {
        Strength {
            depth,
            width,
            doubt,
            drive: 1.0,
        }
    }

    const fn driven(self, drive: f32) -> Strength {
        Strength { drive, ..self }
    }
}

/// `cargo lab ladder` measures the steps between them.
const STRENGTHS: [Strength; 8] = [
    Strength::new(1, 12, 6.0).driven(-1.0),
    Strength::new(1, 12, 6.0).driven(0.3),
    Strength::new(1, 4, 3.5),
    Strength::new(1, 4, 1.17),
    Strength::new(2, 4, 1.37),
    Strength::new(3, 5, 1.85),
    Strength::new(3, 6, 0.0),
    Strength::new(12, 12, 0.0),
];
/// What a value shrinks by with each ply, so that a quick win and a slow loss are preferred.
const DISCOUNT: f32 = 0.998;
/// More than fits in a second on a phone.
const MOST_NODES: u64 = 400_000;

struct Planner<'a> {
    /// The hidden tiles with their odds as this level judges them, the safest first.
    risks: Vec<(Tile, f32)>,
    /// Tiles worth a flag even where no line is under way.
    openings: Vec<Tile>,
    odds: &'a Odds,
    strength: Strength,
    salt: u64,
    limit: Limit<'a>,
    nodes: u64,
    stopped: bool,
}

/// The turn to take. Only the first uncover is left to chance: after it the mines vary the play,
/// and the choice depends on the field alone.
pub fn choose(
    field: &Field,
    odds: &Odds,
    level: Level,
    allowed: Limit,
    mind: &mut Mind,
) -> Option<Candidate> {
    let side = field.status.turn()?;
    let candidate = |turn: Turn, value: f32, depth| Candidate {
        mv: turn.into(),
        score: (value * 4.0 * LOGIT) as i32,
        depth,
        exact: false,
    };
    if field.is_untouched() {
        let tile = mind.rng.pick(&field.tiles().collect::<Vec<_>>())?;
        mind.nodes = 1;
        return Some(candidate(Turn::uncover(tile), 0.0, 0));
    }
    let strength = STRENGTHS[level.index()];
    let mut board = Board::new(field, odds);
    let salt = field
        .tiles()
        .filter(|&tile| field.face(tile) != Face::Covered)
        .fold(0, |salt, tile| mix(salt + tile.slot() as u64 % 1024) >> 1);
    let limit = Limit {
        nodes: allowed.nodes.clamp(2_000, MOST_NODES),
        ..allowed
    };
    let mut planner = Planner {
        risks: Vec::new(),
        openings: Vec::new(),
        odds,
        strength,
        salt,
        limit,
        nodes: 0,
        stopped: false,
    };
    planner.survey(&board, side);

    let mut turns = planner.turns(&board, side, 2 * strength.width);
    let fallback = turns.first().copied().or_else(|| field.legal().next())?;
    let mut best = candidate(fallback, 0.0, 0);
    for depth in 1..=strength.depth {
        let mut alpha = -2.0;
        for index in 0..turns.len() {
            let value = planner.try_turn(&mut board, side, turns[index], depth, alpha, 2.0);
            if value > alpha && !planner.stopped {
                alpha = value;
                best = candidate(turns[index], value, depth);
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
        let misjudgement = 1.0 + self.strength.doubt.min(0.9) * self.whim(tile.slot() as u64);
        odds * misjudgement.min(1.0 / odds.max(0.01))
    }

    fn survey(&mut self, board: &Board, side: Side) {
        let field = board.field;
        let hidden = field.tiles().filter(|&tile| field.is_hidden(tile));
        let mut risks: Vec<_> = hidden.map(|tile| (tile, self.risk(tile))).collect();
        risks.sort_by_key(|&(tile, risk)| {
            ((risk * 1000.0) as i32, mix(self.salt ^ tile.slot() as u64))
        });

        let is_opening = |&tile: &Tile| {
            let touches_number = field.neighbours(tile).any(|next| !field.is_hidden(next));
            touches_number && board.face(tile) == Face::Covered
        };
        let tiles = risks.iter().map(|&(tile, _)| tile);
        let mut openings: Vec<Tile> = tiles.filter(is_opening).collect();
        openings.sort_by_key(|&tile| -self.flag_merit(board, side, tile));
        openings.truncate(8);
        self.risks = risks;
        self.openings = openings;
    }

    fn flag_merit(&self, board: &Board, side: Side, tile: Tile) -> i32 {
        board.gain(side, tile) * 5 / 4
            + board.gain(side.other(), tile)
            + (self.odds.of(tile) * 12.0) as i32
    }

    /// The best-looking turns on lines, then the safest way to pass.
    fn turns(&self, board: &Board, side: Side, width: usize) -> Vec<Turn> {
        let width = if board.threatens(side.other()) {
            3
        } else {
            width
        };
        let mut turns = self.turns_on_lines(board, side, width);
        let is_covered = |&&(tile, _): &&(Tile, f32)| board.face(tile) == Face::Covered;
        let safest = self.risks.iter().find(is_covered);
        if let Some(&(tile, _)) = safest
            && !turns.contains(&Turn::uncover(tile))
        {
            turns.push(Turn::uncover(tile));
        }
        if board.flags_left[side.index()] == 0 || safest.is_none_or(|&(_, risk)| risk > 0.0) {
            let flagged = board.flagged.iter().copied();
            let own = flagged.filter(|&tile| board.face(tile) == Face::Flag(side));
            if let Some(spare) = own.min_by_key(|&tile| self.flag_merit(board, side, tile)) {
                turns.push(Turn::unflag(spare));
            }
        }
        turns
    }

    fn turns_on_lines(&self, board: &Board, side: Side, width: usize) -> Vec<Turn> {
        let mut tiles = board.contested();
        for &tile in &self.openings {
            if board.face(tile) == Face::Covered && !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
        let mut merits = Vec::new();
        for tile in tiles {
            let risk = self.risk(tile);
            if board.may_flag(side, tile) {
                merits.push((self.flag_merit(board, side, tile), Turn::flag(tile)));
            } else if risk < SURE {
                let merit = board.gain(side.other(), tile) as f32 * (1.0 - risk);
                merits.push((merit as i32, Turn::uncover(tile)));
            }
        }
        merits.sort_by_key(|(merit, _)| -merit);
        merits.truncate(width);
        merits.into_iter().map(|(_, turn)| turn).collect()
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
            self.risk(turn.tile).min(SURE)
        } else {
            0.0
        };
        if 1.0 - 2.0 * risk <= alpha {
            return 1.0 - 2.0 * risk;
        }
        let if_safe = |bound: f32| -(bound + risk) / (1.0 - risk) / DISCOUNT;
        let least = if_safe(beta);
        let most = if_safe(alpha);
        let reply = board.with(side, turn, |board| {
            self.visit(board, side.other(), depth - 1, least, most)
        });
        -risk - (1.0 - risk) * reply * DISCOUNT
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
        if let Some(value) = settled(board, side) {
            return value;
        }
        // Only the stronger levels play out a run of forced blocks.
        let is_forced = board.threatens(side.other()) && depth > -6 && self.strength.width > 6;
        if depth <= 0 && !is_forced {
            return self.estimate(board, side);
        }
        if depth > 0 && (self.nodes >= self.limit.nodes || (self.limit.out_of_time)()) {
            self.stopped = true;
        }
        let mut best: f32 = -1.0;
        if self.stopped {
            return best;
        }
        for turn in self.turns(board, side, self.strength.width) {
            best = best.max(self.try_turn(board, side, turn, depth, alpha, beta));
            alpha = alpha.max(best);
            if alpha >= beta || self.stopped {
                break;
            }
        }
        best
    }

    fn estimate(&self, board: &Board, side: Side) -> f32 {
        let own = side.index();
        let other = side.other().index();
        let lines = board.worth(side) as f32 * 1.6 - board.worth(side.other()) as f32;
        let hands = board.flags_left[own].min(6) as f32 - board.flags_left[other].min(6) as f32;
        let mines = board.field.mine_count() as f32;
        let found = (board.found[own] - board.found[other]) * 120.0 / mines;
        let lead = (lines + 8.0 * hands + found) * self.strength.drive;
        let noise = 0.15 * self.strength.doubt * self.whim(self.nodes);
        (0.8 * lead / (lead.abs() + 700.0) + noise).clamp(-0.85, 0.85)
    }
}

/// The value to the side to move, where that is plain without a search.
fn settled(board: &Board, side: Side) -> Option<f32> {
    let own = board.sure[side.index()];
    let other = board.sure[side.other().index()];
    if board.count(side.other(), 0) > 0 {
        Some(-1.0)
    } else if own + other == board.field.mine_count() {
        Some((own as f32 - other as f32).clamp(-1.0, 1.0))
    } else if board.unflags >= UNFLAG_LIMIT {
        Some(0.0)
    } else if board.threatens(side) {
        Some(DISCOUNT)
    } else {
        None
    }
}
