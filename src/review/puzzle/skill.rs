//! Choosing the next puzzle.

use super::{Effort, Goal, Puzzle};
use crate::games::Setup;

/// How hard a puzzle suits the player, in tenths of [`Goal::plies`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill(pub u32);

impl Skill {
    const LEAST: u32 = 10;
    const MOST: u32 = 90;
    const RISE: u32 = 5;
    const FALL: u32 = 7;

    /// For a player with no skill on record: that of the middle one of the puzzles solved.
    pub fn guess(solved: impl Iterator<Item = Goal>) -> Skill {
        let mut plies: Vec<u32> = solved.map(Goal::plies).collect();
        plies.sort_unstable();
        Skill(
            plies
                .get(plies.len() / 2)
                .map_or(Skill::LEAST, |plies| 10 * plies),
        )
    }

    /// After a first try at a puzzle. Solving a far easier one says nothing, and neither does
    /// missing a far harder one.
    pub fn after(self, goal: Goal, effort: Effort) -> Skill {
        let own = self.0.min(Skill::MOST);
        let hardness = 10 * goal.plies();
        let skill = if effort == Effort::default() && hardness + 10 >= own {
            own.max(own.midpoint(hardness)) + Skill::RISE
        } else if effort != Effort::default() && hardness <= own + 10 {
            own.saturating_sub(Skill::FALL)
        } else {
            own
        };
        Skill(skill.clamp(Skill::LEAST, Skill::MOST))
    }

    /// The open puzzle that is nearest to these rules, and then to this skill. The search starts
    /// behind the `last` one, so that skipping doesn't go in a small circle.
    pub fn pick<'a>(
        self,
        all: &'a [Puzzle],
        rules: &Setup,
        last: Option<&Puzzle>,
        is_open: impl Fn(&Puzzle) -> bool,
    ) -> Option<&'a Puzzle> {
        let place = all.iter().position(|puzzle| Some(puzzle) == last);
        let (before, after) = all.split_at(place.unwrap_or(0));
        let in_turn = after
            .iter()
            .chain(before)
            .skip(usize::from(place.is_some()));
        let distance = |puzzle: &&Puzzle| {
            let by_rules = puzzle.differences(rules).unwrap_or(usize::MAX);
            (by_rules, (10 * puzzle.goal.plies()).abs_diff(self.0))
        };
        in_turn
            .filter(|puzzle| is_open(puzzle))
            .min_by_key(distance)
    }
}
