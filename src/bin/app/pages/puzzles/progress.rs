//! What is remembered of the puzzles, and which comes next.

use leptos::prelude::*;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::review::puzzle::{Day, Effort, Entry, Puzzle, Skill};

use crate::browser::calendar;
use crate::browser::settings::{self, Remembered};
use crate::state::{App, remembered_rules};

/// The rules of the player's present game if it is of this kind, or else those last chosen.
pub fn rules_played(app: App, kind: Kind) -> Setup {
    let session = app.session.read_untracked();
    if session.kind() == kind && session.is_begun() {
        session.setup().clone()
    } else {
        remembered_rules(kind).setup(0).unwrap_or_default()
    }
}

fn skill(all: &[Puzzle]) -> Skill {
    settings::SKILL.get().unwrap_or_else(|| {
        let progress = settings::PUZZLES.get();
        let solved = all.iter().filter(|puzzle| progress.contains(&puzzle.id));
        Skill::guess(solved.map(|puzzle| puzzle.goal))
    })
}

/// One player's work on one puzzle. Each change is stored at once.
#[derive(Clone, Copy)]
pub struct Progress {
    puzzle: StoredValue<Puzzle>,
    /// The day that it counts for: today's puzzle does, also if it is finished after midnight.
    pub day: Option<Day>,
    pub entry: RwSignal<Entry>,
    pub skill: RwSignal<Skill>,
}

impl Progress {
    pub fn load(all: &[Puzzle], puzzle: Puzzle) -> Progress {
        let today = calendar::today();
        let day = (today.puzzle(all) == Some(&puzzle)).then_some(today);
        let entry = match day {
            Some(day) => settings::DAILY.get().entry(day),
            None => Entry {
                effort: Effort::default(),
                is_solved: settings::PUZZLES.get().contains(&puzzle.id),
            },
        };
        Progress {
            puzzle: StoredValue::new(puzzle),
            day,
            entry: RwSignal::new(entry),
            skill: RwSignal::new(skill(all)),
        }
    }

    pub fn count_miss(self) {
        self.change(|entry| entry.effort.misses = entry.effort.misses.saturating_add(1));
    }

    pub fn count_hint(self) {
        self.change(|entry| entry.effort.hints = entry.effort.hints.saturating_add(1));
    }

    pub fn solve(self) {
        settings::PUZZLES.set(&settings::PUZZLES.get().with(&self.puzzle.read_value().id));
        self.change(|entry| entry.is_solved = true);
    }

    fn change(self, change: impl FnOnce(&mut Entry)) {
        let before = self.entry.get_untracked();
        if before.is_solved {
            return;
        }
        let mut entry = before;
        change(&mut entry);
        if before == Entry::default() {
            let goal = self.puzzle.read_value().goal;
            let skill = self.skill.get_untracked().after(goal, entry.effort);
            settings::SKILL.set(&Some(skill));
            self.skill.set(skill);
        }
        if let Some(day) = self.day {
            let diary = settings::DAILY.get().with(day, entry);
            settings::DAILY.set(&diary);
            entry = diary.entry(day);
        }
        self.entry.set(entry);
    }
}
