//! Alpha-beta search with iterative deepening.
//!
//! Pruning only ever puts an estimate in place of a score, so a score past `PROVEN` is a proof. It
//! stops where the depth reaches the end of the game, so such a search is exact.

use super::table::{Bound, Entry, Table};
use super::tree::{MAX_PLIES, Moves, PROVEN, Tree, WIN};
use crate::game::Move;
use crate::rng::mix;

const NO_MOVE: u8 = u8::MAX;
const ESTIMATE_CAP: i32 = 4000;

/// When a search ends. It always finishes its first ply.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub depth: i32,
    pub nodes: u64,
    pub out_of_time: &'a dyn Fn() -> bool,
}

impl Limit<'_> {
    pub fn nodes(nodes: u64) -> Self {
        Limit {
            depth: MAX_PLIES as i32,
            nodes,
            out_of_time: &|| false,
        }
    }
}

/// A move at the root, and what the search makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub mv: Move,
    pub score: i32,
    pub depth: i32,
    /// Whether the search saw every way that the game can end.
    pub exact: bool,
}

/// A result that the search has proven, with the most moves that the winner needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Wins(u32),
    Loses(u32),
    Drawn,
}

impl Candidate {
    /// What is proven for the side that plays this move.
    pub fn proof(&self) -> Option<Proof> {
        let plies = (WIN - self.score.abs()).unsigned_abs();
        if self.score > PROVEN {
            Some(Proof::Wins(plies.div_ceil(2)))
        } else if self.score < -PROVEN {
            Some(Proof::Loses(plies / 2))
        } else {
            self.exact.then_some(Proof::Drawn)
        }
    }
}

pub struct Search<'a, T> {
    tree: T,
    table: &'a mut Table,
    limit: Limit<'a>,
    /// Keeps entries made with other noise apart, and seeds the noise.
    salt: u64,
    /// The most by which a position is misjudged.
    noise: i32,
    history: [[i32; 256]; 2],
    pub nodes: u64,
    next_check: u64,
    stopped: bool,
}

/// A proven score as seen from `plies` earlier.
#[inline]
fn delayed(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN {
        score - score.signum() * plies
    } else {
        score
    }
}

/// The best move of a pass that was cut short at the move `unfinished`. With moves still unsearched,
/// neither a draw nor a loss is proven, and a move that may lose beats one that does.
fn salvage(before: &Candidate, best: &Candidate, unfinished: Move) -> Candidate {
    match best.score < -PROVEN && before.score > -PROVEN {
        true => Candidate {
            mv: unfinished,
            ..*before
        },
        false => Candidate {
            exact: false,
            ..*best
        },
    }
}

impl<'a, T: Tree> Search<'a, T> {
    pub fn new(tree: T, table: &'a mut Table, limit: Limit<'a>, salt: u64, noise: i32) -> Self {
        table.grow_older();
        Search {
            tree,
            table,
            limit,
            salt,
            noise,
            history: [[0; 256]; 2],
            nodes: 0,
            next_check: u64::MAX,
            stopped: false,
        }
    }

    /// The best of these moves.
    pub fn best(&mut self, moves: &[Move]) -> Option<Candidate> {
        self.deepen(moves, false).into_iter().next()
    }

    /// These moves, each with its own score, the best first.
    pub fn rank(&mut self, moves: &[Move]) -> Vec<Candidate> {
        self.deepen(moves, true)
    }

    /// Searches deeper and deeper, and returns the moves with the best first. With `score_all` every
    /// move gets its own score; without, the others are only shown to be worse.
    fn deepen(&mut self, moves: &[Move], score_all: bool) -> Vec<Candidate> {
        let mut ranked: Vec<_> = moves
            .iter()
            .map(|&mv| Candidate {
                mv,
                score: -WIN,
                depth: 0,
                exact: false,
            })
            .collect();
        let to_end = self.tree.plies_left();
        for depth in 1..=self.limit.depth.min(to_end) {
            let (mut pass, mut alpha) = (ranked.clone(), -WIN);
            for index in 0..pass.len() {
                self.tree.push(pass[index].mv.0 as u8);
                let score = match score_all || index == 0 {
                    true => self.aspire(depth, pass[index].score),
                    false => self.challenge(
                        depth,
                        self.reduction(depth, index, alpha) / 2,
                        alpha,
                        WIN,
                        1,
                    ),
                };
                self.tree.pop();
                if self.stopped {
                    return if score_all {
                        ranked
                    } else {
                        vec![salvage(&ranked[0], &pass[0], pass[index].mv)]
                    };
                }
                pass[index] = Candidate {
                    score,
                    depth,
                    exact: depth == to_end,
                    ..pass[index]
                };
                if score > alpha && !score_all {
                    alpha = score;
                    pass[..=index].rotate_right(1);
                }
            }
            ranked = pass;
            if score_all {
                ranked.sort_by_key(|candidate| -candidate.score);
            }
            let is_shortest = |candidate: &Candidate| WIN - candidate.score.abs() <= depth;
            if ranked
                .iter()
                .take(if score_all { moves.len() } else { 1 })
                .all(is_shortest)
            {
                break;
            }
            self.next_check = self.next_check.min(self.nodes);
        }
        ranked
    }

    /// Whether the side to move wins within so many plies whatever the replies, or, with a negative
    /// number, loses within so many. The answer is exact.
    pub fn is_decided_within(&mut self, plies: i32) -> bool {
        let edge = WIN - plies.abs();
        match plies > 0 {
            true => self.visit(plies, edge - 1, edge, 0) >= edge,
            false => self.visit(-plies, -edge, -edge + 1, 0) <= -edge,
        }
    }

    /// A move and the best play after it, as far as the table remembers.
    pub fn line(&mut self, first: Move, length: usize) -> Vec<Move> {
        let mut line = vec![first];
        self.tree.push(first.0 as u8);
        while line.len() < length {
            let mut moves = Moves::new();
            self.tree.moves(&mut moves);
            let best = self
                .table
                .get(self.tree.key() ^ self.salt)
                .map(|entry| entry.best);
            let Some(code) =
                best.filter(|&code| (0..moves.len()).any(|index| moves.get(index).0 == code))
            else {
                break;
            };
            self.tree.push(code);
            line.push(Move(code.into()));
        }
        line.iter().for_each(|_| self.tree.pop());
        line
    }

    /// Scores the move just pushed, in a window that widens from around its last score.
    fn aspire(&mut self, depth: i32, last: i32) -> i32 {
        let mut width = if depth < 5 || last.abs() > PROVEN {
            2 * WIN
        } else {
            T::MARGIN / 2
        };
        let mut centre = last;
        loop {
            let (alpha, beta) = ((centre - width).max(-WIN), (centre + width).min(WIN));
            centre = -self.visit(depth - 1, -beta, -alpha, 1);
            if self.stopped || (alpha < centre && centre < beta) {
                return centre;
            }
            width = if centre.abs() > PROVEN {
                2 * WIN
            } else {
                width * 3
            };
        }
    }

    /// Scores the move just pushed, expecting it to be no better than `alpha`.
    #[inline]
    fn challenge(&mut self, depth: i32, reduction: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        let mut score = -self.visit(depth - 1 - reduction, -alpha - 1, -alpha, ply);
        if score > alpha && reduction > 0 {
            score = -self.visit(depth - 1, -alpha - 1, -alpha, ply);
        }
        if score > alpha && score < beta {
            score = -self.visit(depth - 1, -beta, -alpha, ply);
        }
        score
    }

    /// How many plies less to spend on a move that comes late in the order.
    #[inline]
    fn reduction(&self, depth: i32, index: usize, alpha: i32) -> i32 {
        if depth < 3 || alpha.abs() > PROVEN || depth > self.tree.plies_left() {
            return 0;
        }
        ((depth.ilog2() * (index as u32 + 1).ilog2()) as i32 * 2 / 3).min(depth - 2)
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        let estimate = self.tree.estimate().clamp(-ESTIMATE_CAP, ESTIMATE_CAP);
        if self.noise == 0 {
            return estimate;
        }
        estimate + ((i32::from(mix(self.tree.key() ^ self.salt) as i16) * self.noise) >> 15)
    }

    fn visit(&mut self, depth: i32, mut alpha: i32, beta: i32, ply: i32) -> i32 {
        self.nodes += 1;
        if let Some(score) = self.tree.settled() {
            return delayed(score, ply);
        }
        if depth <= 0 {
            return self.estimate();
        }
        if self.nodes >= self.next_check {
            self.next_check = self.limit.nodes.min(self.nodes + 1024);
            self.stopped =
                self.stopped || self.nodes >= self.limit.nodes || (self.limit.out_of_time)();
        }
        if self.stopped {
            return 0;
        }

        let (key, to_end) = (self.tree.key() ^ self.salt, self.tree.plies_left());
        let (depth, is_narrow) = (depth.min(to_end), beta - alpha == 1);
        let known = self.table.get(key);
        if let Some(entry) = known {
            let score = delayed(entry.score, ply);
            let holds_above =
                entry.bound != Bound::Upper && (entry.depth >= depth || score > PROVEN);
            let holds_below =
                entry.bound != Bound::Lower && (entry.depth >= depth || score < -PROVEN);
            if (holds_above && score >= beta) || (holds_below && score <= alpha) {
                return score;
            }
        }
        let may_guess = depth < to_end && alpha.abs() < PROVEN && beta.abs() < PROVEN;
        if may_guess && is_narrow && depth <= 6 {
            let estimate = self.estimate();
            if estimate - T::MARGIN * depth >= beta {
                return (estimate + beta) / 2;
            }
        }

        let mut moves = Moves::new();
        self.tree.moves(&mut moves);
        let (first, side) = (
            known.map_or(NO_MOVE, |entry| entry.best),
            (ply & 1) as usize,
        );
        for index in 0..moves.len() {
            let (code, hint) = moves.get(index);
            moves.set_key(
                index,
                if code == first {
                    1 << 20
                } else {
                    hint + self.history[side][usize::from(code)]
                },
            );
        }
        let mut best = Entry {
            score: -WIN,
            depth,
            bound: Bound::Upper,
            best: first,
        };
        for index in 0..moves.len() {
            if depth >= 3 && index == usize::from(first != NO_MOVE) {
                self.order_by_estimate(&mut moves, index, side);
            }
            let code = moves.select(index);
            self.tree.push(code);
            let score = match index {
                0 => -self.visit(depth - 1, -beta, -alpha, ply + 1),
                _ => self.challenge(
                    depth,
                    if may_guess {
                        self.reduction(depth, index, alpha)
                    } else {
                        0
                    },
                    alpha,
                    beta,
                    ply + 1,
                ),
            };
            self.tree.pop();
            if self.stopped {
                return 0;
            }
            best.score = best.score.max(score);
            if score > alpha {
                (alpha, best.best, best.bound) = (score, code, Bound::Exact);
            }
            if score >= beta {
                best.bound = Bound::Lower;
                self.reward(&moves, index, side, depth);
                break;
            }
        }
        // A search too shallow to see a proof again must not replace it.
        if let Some(proof) = known
            .filter(|entry| entry.is_proof())
            .map(|entry| delayed(entry.score, ply))
            && best.score * proof.signum() < PROVEN
        {
            return proof;
        }
        self.table.put(
            key,
            Entry {
                score: delayed(best.score, -ply),
                ..best
            },
        );
        best.score
    }

    fn order_by_estimate(&mut self, moves: &mut Moves, from: usize, side: usize) {
        for index in from..moves.len() {
            let (code, _) = moves.get(index);
            self.tree.push(code);
            let score = self.tree.settled().unwrap_or_else(|| self.tree.estimate());
            self.tree.pop();
            moves.set_key(index, self.history[side][usize::from(code)] / 16 - score);
        }
    }

    /// Favours the move that refuted a position over those tried before it.
    #[inline]
    fn reward(&mut self, moves: &Moves, refuter: usize, side: usize, depth: i32) {
        let bonus = (depth * depth * 4).min(256);
        for index in 0..=refuter {
            let merit = &mut self.history[side][usize::from(moves.get(index).0)];
            *merit += if index == refuter { bonus } else { -bonus } - *merit * bonus / 1024;
        }
    }
}
