//! Alpha-beta search with iterative deepening.
//!
//! Pruning only ever puts an estimate in place of a score, so a score past `PROVEN` is a proof. It
//! stops where the depth reaches the end of the game, so such a search is exact.

use std::ops::ControlFlow;

use super::strength::Misjudgement;
use super::table::{Bound, Entry, Table};
use super::tree::{MAX_PLIES, Moves, PROVEN, Tree, WIN};
use crate::game::Move;
use crate::rng::mix;

const NO_MOVE: u8 = u8::MAX;
const ESTIMATE_CAP: i32 = 4000;
/// The positions visited between two looks at the clock.
const CHECK_INTERVAL: u64 = 1024;
/// Up to this depth, an estimate far above `beta` is trusted without a search.
const DEEPEST_GUESS: i32 = 6;
/// From this depth up, moves are ordered by their estimates, and the unpromising ones reduced.
const ORDERED_DEPTH: i32 = 3;
/// Puts the table's move before every other.
const TABLE_MOVE_KEY: i32 = 1 << 20;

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
    pub(super) tree: T,
    table: &'a mut Table,
    limit: Limit<'a>,
    /// Keeps entries made with other noise apart, and seeds the noise.
    salt: u64,
    misjudgement: Misjudgement,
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

/// The best move of a pass that was cut short at the move `unfinished`. With moves unsearched,
/// neither a draw nor a loss is proven, and a move that may lose beats one that does.
fn salvage(before: &Candidate, best: &Candidate, unfinished: Move) -> Candidate {
    if best.score < -PROVEN && before.score > -PROVEN {
        Candidate {
            mv: unfinished,
            ..*before
        }
    } else {
        Candidate {
            exact: false,
            ..*best
        }
    }
}

/// Grows with the depth, and with a move's place in the order.
#[inline]
fn lateness(depth: i32, index: usize) -> i32 {
    (depth.ilog2() * (index as u32 + 1).ilog2()) as i32
}

/// The score of a table entry, if that settles a search to this depth and in this window.
#[inline]
fn cutoff(entry: Entry, depth: i32, alpha: i32, beta: i32, ply: i32) -> Option<i32> {
    let score = delayed(entry.score, ply);
    let holds_above = entry.bound != Bound::Upper && (entry.depth >= depth || score > PROVEN);
    let holds_below = entry.bound != Bound::Lower && (entry.depth >= depth || score < -PROVEN);
    ((holds_above && score >= beta) || (holds_below && score <= alpha)).then_some(score)
}

impl<'a, T: Tree> Search<'a, T> {
    pub fn new(
        tree: T,
        table: &'a mut Table,
        limit: Limit<'a>,
        salt: u64,
        misjudgement: Misjudgement,
    ) -> Self {
        table.grow_older();
        Search {
            tree,
            table,
            limit,
            salt,
            misjudgement,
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

    /// Searches deeper and deeper, and returns the moves with the best first. With `score_all`
    /// every move gets its own score; without, the others are only shown to be worse.
    fn deepen(&mut self, moves: &[Move], score_all: bool) -> Vec<Candidate> {
        let unsearched = |&mv| Candidate {
            mv,
            score: -WIN,
            depth: 0,
            exact: false,
        };
        let mut ranked: Vec<_> = moves.iter().map(unsearched).collect();
        let wanted = if score_all { moves.len() } else { 1 };
        for depth in 1..=self.limit.depth.min(self.tree.plies_left()) {
            let mut pass = ranked.clone();
            if let ControlFlow::Break(unfinished) = self.search_root(&mut pass, depth, score_all) {
                if score_all {
                    return ranked;
                }
                return vec![salvage(&ranked[0], &pass[0], unfinished)];
            }
            ranked = pass;
            let is_shortest = |candidate: &Candidate| WIN - candidate.score.abs() <= depth;
            if ranked.iter().take(wanted).all(is_shortest) {
                break;
            }
            self.next_check = self.next_check.min(self.nodes);
        }
        ranked
    }

    /// Scores the moves at one depth and puts the best first, or breaks at the move cut short.
    fn search_root(
        &mut self,
        pass: &mut [Candidate],
        depth: i32,
        score_all: bool,
    ) -> ControlFlow<Move> {
        let exact = depth == self.tree.plies_left();
        let mut alpha = -WIN;
        for index in 0..pass.len() {
            let mv = pass[index].mv;
            self.tree.push(mv.0 as u8);
            let score = if score_all || index == 0 {
                self.aspire(depth, pass[index].score)
            } else {
                let reduction = self.root_reduction(depth, index, alpha);
                self.challenge(depth, reduction, alpha, WIN, 1)
            };
            self.tree.pop();
            if self.stopped {
                return ControlFlow::Break(mv);
            }
            pass[index] = Candidate {
                mv,
                score,
                depth,
                exact,
            };
            if score > alpha && !score_all {
                alpha = score;
                pass[..=index].rotate_right(1);
            }
        }
        if score_all {
            pass.sort_by_key(|candidate| -candidate.score);
        }
        ControlFlow::Continue(())
    }

    /// Whether a win or a loss that is claimed for the side to move holds, whatever the replies.
    /// It searches one ply past the winner's moves, as the loser may have to end the game.
    pub fn is_decided_within(&mut self, claim: Proof) -> bool {
        match claim {
            Proof::Wins(moves) => {
                let plies = 2 * moves as i32;
                self.visit(plies, WIN - plies - 1, WIN - plies, 0) >= WIN - plies
            }
            Proof::Loses(moves) => {
                let plies = 2 * moves as i32 + 1;
                self.visit(plies, plies - WIN, plies - WIN + 1, 0) <= plies - WIN
            }
            Proof::Drawn => false,
        }
    }

    /// Whether the side to move, `ply` below the root, is seen to force a win within so many plies.
    /// That is exact where they reach the end of the game.
    pub(super) fn can_win_within(&mut self, plies: i32, ply: i32) -> bool {
        let least = WIN - ply - plies - 1;
        self.visit(plies, least - 1, least, ply) >= least
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.stopped
    }

    /// A move and the best play after it, as far as the table remembers.
    pub fn line(&mut self, first: Move, length: usize) -> Vec<Move> {
        let mut line = vec![first];
        self.tree.push(first.0 as u8);
        while line.len() < length
            && let Some(code) = self.remembered_move()
        {
            self.tree.push(code);
            line.push(Move(code.into()));
        }
        for _ in &line {
            self.tree.pop();
        }
        line
    }

    /// The table's best move here, if it is legal.
    fn remembered_move(&self) -> Option<u8> {
        let best = self.table.get(self.tree.key() ^ self.salt)?.best;
        let mut moves = Moves::new();
        self.tree.moves(&mut moves);
        (0..moves.len())
            .map(|index| moves.code(index))
            .find(|&code| code == best)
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
            let alpha = (centre - width).max(-WIN);
            let beta = (centre + width).min(WIN);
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

    /// How many plies less to spend on a move whose estimate is `shortfall` below the best score.
    #[inline]
    fn reduction(depth: i32, index: usize, shortfall: i32, is_main_line: bool) -> i32 {
        let for_lateness = 45 * lateness(depth, index);
        let for_shortfall = 110 * shortfall.clamp(-100, 600) / T::MARGIN;
        let hundredths = for_lateness + for_shortfall - 50 * i32::from(is_main_line);
        (hundredths / 100).clamp(0, depth - 2)
    }

    /// The same at the root, where only the order tells how good a move is.
    fn root_reduction(&self, depth: i32, index: usize, alpha: i32) -> i32 {
        if depth < ORDERED_DEPTH || alpha.abs() > PROVEN || depth > self.tree.plies_left() {
            return 0;
        }
        (lateness(depth, index) * 2 / 3).min(depth - 2) / 2
    }

    #[inline]
    fn estimate(&mut self) -> i32 {
        let estimate = self.tree.estimate().clamp(-ESTIMATE_CAP, ESTIMATE_CAP);
        let Misjudgement { noise, is_generous } = self.misjudgement;
        if noise == 0 {
            return estimate;
        }
        let error = (i32::from(mix(self.tree.key() ^ self.salt) as i16) * noise) >> 15;
        if is_generous {
            error - estimate
        } else {
            error + estimate
        }
    }

    #[inline]
    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.next_check = self.limit.nodes.min(self.nodes + CHECK_INTERVAL);
            self.stopped =
                self.stopped || self.nodes >= self.limit.nodes || (self.limit.out_of_time)();
        }
        self.stopped
    }

    fn visit(&mut self, depth: i32, alpha: i32, beta: i32, ply: i32) -> i32 {
        self.nodes += 1;
        if let Some(score) = self.tree.settled() {
            return delayed(score, ply);
        }
        if depth <= 0 {
            return self.estimate();
        }
        if self.must_stop() {
            return 0;
        }

        let key = self.tree.key() ^ self.salt;
        let to_end = self.tree.plies_left();
        let depth = depth.min(to_end);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| cutoff(entry, depth, alpha, beta, ply)) {
            return score;
        }
        let may_guess = depth < to_end && alpha.abs() < PROVEN && beta.abs() < PROVEN;
        let is_narrow = beta - alpha == 1;
        if may_guess && is_narrow && depth <= DEEPEST_GUESS {
            let estimate = self.estimate();
            if estimate - T::MARGIN * depth >= beta {
                return (estimate + beta) / 2;
            }
        }

        let first = known.map_or(NO_MOVE, |entry| entry.best);
        let Some(best) = self.try_moves(first, depth, alpha, beta, ply, may_guess) else {
            return 0;
        };
        // A search too shallow to see a proof again must not replace it.
        if let Some(entry) = known
            && entry.is_proof()
            && best.score * entry.score.signum() < PROVEN
        {
            return delayed(entry.score, ply);
        }
        let score = delayed(best.score, -ply);
        self.table.put(key, Entry { score, ..best });
        best.score
    }

    /// Searches the moves, from `first` on, until one reaches `beta`. Nothing if the search stops.
    #[inline(always)]
    fn try_moves(
        &mut self,
        first: u8,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        ply: i32,
        may_guess: bool,
    ) -> Option<Entry> {
        let side = (ply & 1) as usize;
        let mut moves = Moves::new();
        self.tree.moves(&mut moves);
        self.order_by_history(&mut moves, first, side);
        let mut best = Entry {
            score: -WIN,
            depth,
            bound: Bound::Upper,
            best: first,
        };
        for index in 0..moves.len() {
            if depth >= ORDERED_DEPTH && index == usize::from(first != NO_MOVE) {
                self.order_by_estimate(&mut moves, index, side);
            }
            let code = moves.select(index);
            self.tree.push(code);
            let score = if moves.len() == 1 {
                // A forced move costs no depth.
                -self.visit(depth, -beta, -alpha, ply + 1)
            } else if index == 0 {
                -self.visit(depth - 1, -beta, -alpha, ply + 1)
            } else {
                let reduction = if may_guess && depth >= ORDERED_DEPTH && alpha.abs() < PROVEN {
                    let shortfall = alpha - moves.key(index);
                    Self::reduction(depth, index, shortfall, beta - alpha > 1)
                } else {
                    0
                };
                self.challenge(depth, reduction, alpha, beta, ply + 1)
            };
            self.tree.pop();
            if self.stopped {
                return None;
            }
            best.score = best.score.max(score);
            if score > alpha {
                alpha = score;
                best.best = code;
                best.bound = Bound::Exact;
            }
            if score >= beta {
                best.bound = Bound::Lower;
                self.reward(&moves, index, side, depth);
                break;
            }
        }
        Some(best)
    }

    #[inline]
    fn order_by_history(&self, moves: &mut Moves, first: u8, side: usize) {
        for index in 0..moves.len() {
            let code = moves.code(index);
            let key = if code == first {
                TABLE_MOVE_KEY
            } else {
                moves.key(index) + self.history[side][usize::from(code)]
            };
            moves.set_key(index, key);
        }
    }

    fn order_by_estimate(&mut self, moves: &mut Moves, from: usize, side: usize) {
        for index in from..moves.len() {
            let code = moves.code(index);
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
            let merit = &mut self.history[side][usize::from(moves.code(index))];
            let change = if index == refuter { bonus } else { -bonus };
            *merit += change - *merit * bonus / 1024;
        }
    }
}
