//! Choosing among moves that are all proven to draw: the one after which a fallible opponent is the
//! most likely to go wrong.

use super::alpha_beta::Search;
use super::{Moves, Tree};
use crate::game::Move;

/// How many of the opponent's moves are looked at, as far as there is time.
const MOST_CHOICES: u32 = 3;
/// A reply that loses within so many plies is plain to see, and is the less likely for it.
const OBVIOUS_PLIES: i32 = 5;
const OBVIOUS_WEIGHT: f32 = 0.1;

impl<T: Tree> Search<'_, T> {
    /// `drawing` is one of the moves that are best in a drawn position. It stays unless another
    /// sets more traps.
    pub fn trickiest(&mut self, drawing: Move, moves: &[Move]) -> Move {
        let mut best = drawing;
        for choices in 1..=MOST_CHOICES {
            let mut most = self.chance_after(best.0 as u8, choices, 0);
            for &mv in moves {
                let chance = self.chance_after(mv.0 as u8, choices, 0);
                if self.has_stopped() {
                    return best;
                }
                if chance > most {
                    most = chance;
                    best = mv;
                }
            }
        }
        best
    }

    /// How likely the opponent is to lose the draw within so many choices. Nothing if this move
    /// loses.
    fn chance_after(&mut self, code: u8, choices: u32, ply: i32) -> Option<f32> {
        self.tree.push(code);
        let loses = self.can_win_within(self.tree.plies_left(), ply + 1);
        let chance = (!loses).then(|| self.chance_of_slip(choices, ply + 1));
        self.tree.pop();
        chance
    }

    /// The same where the opponent is to move.
    fn chance_of_slip(&mut self, choices: u32, ply: i32) -> f32 {
        let mut slips = 0.0;
        let mut all = f32::MIN_POSITIVE;
        for reply in self.open_moves() {
            self.tree.push(reply);
            let (weight, chance) = if !self.can_win_within(self.tree.plies_left(), ply + 1) {
                (1.0, self.best_chance(choices - 1, ply + 1))
            } else if self.can_win_within(OBVIOUS_PLIES, ply + 1) {
                (OBVIOUS_WEIGHT, 1.0)
            } else {
                (1.0, 1.0)
            };
            self.tree.pop();
            slips += weight * chance;
            all += weight;
        }
        slips / all
    }

    fn best_chance(&mut self, choices: u32, ply: i32) -> f32 {
        if choices == 0 {
            return 0.0;
        }
        let moves = self.open_moves();
        let chances = moves.filter_map(|code| self.chance_after(code, choices, ply));
        chances.fold(0.0, f32::max)
    }

    /// None where the result is plain, or the search has stopped.
    fn open_moves(&self) -> impl Iterator<Item = u8> + use<T> {
        let mut moves = Moves::new();
        if self.tree.settled().is_none() && !self.has_stopped() {
            self.tree.moves(&mut moves);
        }
        (0..moves.len()).map(move |index| moves.code(index))
    }
}
