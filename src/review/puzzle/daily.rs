//! The puzzle of the day, and the record of those that were tried.

use std::collections::BTreeMap;

use super::{Goal, Puzzle};
use crate::games::Setup;
use crate::words::{Message, message};

/// From Monday to Sunday.
const WEEK: [Goal; 7] = [
    Goal::Win(1),
    Goal::Save(1),
    Goal::Win(2),
    Goal::Save(2),
    Goal::Win(3),
    Goal::Win(4),
    Goal::Win(5),
];
/// Each weekday goes round the first so many puzzles of its kind, so adding more changes no day's.
const WEEKS: usize = 100;
/// It shares no factor with `WEEKS`, so that none comes twice before all have come.
const STRIDE: usize = 37;

/// A date, counted from the first of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The days since the Monday before the first day, which was a Thursday.
    fn since_monday(self) -> usize {
        self.0 as usize + 3
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.since_monday() % WEEK.len()
    }

    pub fn goal(self) -> Goal {
        WEEK[self.weekday()]
    }

    /// It is under the default rules, so that it is the same for everyone.
    pub fn puzzle(self, all: &[Puzzle]) -> Option<&Puzzle> {
        let rules = Setup::default();
        let suits = |own: &&Puzzle| own.goal == self.goal() && own.differences(&rules) == Some(0);
        let week = self.since_monday() / WEEK.len();
        all.iter().filter(suits).nth(week % WEEKS * STRIDE % WEEKS)
    }

    /// So many whole weeks, the last of which holds this day. Each starts on the weekday `first`.
    pub fn calendar(self, weeks: u32, first: usize) -> impl Iterator<Item = Day> {
        let into_week = (self.weekday() + WEEK.len() - first % WEEK.len()) % WEEK.len();
        let end = self.0 + (WEEK.len() - into_week) as u32;
        (end.saturating_sub(weeks * WEEK.len() as u32)..end).map(Day)
    }
}

/// What a puzzle has taken so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub misses: u8,
    pub hints: u8,
}

impl Effort {
    /// The most squares of one colour in a shared result.
    const SHOWN: u8 = 8;

    /// A solved puzzle's result, which names no move.
    pub fn message(self) -> Message {
        message!(
            daily_effort,
            tries = u32::from(self.misses) + 1,
            hints = self.hints
        )
    }

    /// The same as a row of emoji.
    pub fn squares(self) -> String {
        let row = |symbol: &str, count: u8| symbol.repeat(count.min(Effort::SHOWN).into());
        format!("{}{}🟩", row("🟥", self.misses), row("💡", self.hints))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub effort: Effort,
    pub is_solved: bool,
}

/// The days whose puzzle was tried on that day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(BTreeMap<Day, Entry>);

impl Diary {
    pub const EMPTY: Diary = Diary(BTreeMap::new());

    pub fn entry(&self, day: Day) -> Entry {
        self.0.get(&day).copied().unwrap_or_default()
    }

    /// A day's first solution stands. Until then its effort only grows.
    pub fn with(mut self, day: Day, entry: Entry) -> Diary {
        let known = self.0.entry(day).or_default();
        if !known.is_solved {
            known.effort.misses = known.effort.misses.max(entry.effort.misses);
            known.effort.hints = known.effort.hints.max(entry.effort.hints);
            known.is_solved = entry.is_solved;
        }
        self
    }

    pub fn join(self, other: &Diary) -> Diary {
        let add = |diary: Diary, (&day, &entry)| diary.with(day, entry);
        other.0.iter().fold(self, add)
    }

    /// The solved days in a row. It isn't broken while today's puzzle can still be solved.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |day: &u32| self.entry(Day(*day)).is_solved;
        usize::from(is_solved(&today.0)) + (0..today.0).rev().take_while(is_solved).count()
    }

    /// Words such as `20816:1:0:solved`. One that makes no sense is passed over.
    pub fn read(text: &str) -> Diary {
        let read = |word: &str| {
            let [day, misses, hints, state] = word.split(':').collect::<Vec<_>>()[..] else {
                return None;
            };
            let effort = Effort {
                misses: misses.parse().ok()?,
                hints: hints.parse().ok()?,
            };
            let is_solved = state == "solved";
            Some((Day(day.parse().ok()?), Entry { effort, is_solved }))
        };
        let add = |diary: Diary, (day, entry)| diary.with(day, entry);
        text.split_whitespace()
            .filter_map(read)
            .fold(Diary::EMPTY, add)
    }

    pub fn write(&self) -> String {
        let word = |(Day(day), Entry { effort, is_solved }): (&Day, &Entry)| {
            let state = if *is_solved { "solved" } else { "open" };
            format!("{day}:{}:{}:{state}", effort.misses, effort.hints)
        };
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_through_today_and_ends_at_a_day_that_was_missed() {
        let diary = Diary::read("7:0:0:solved 8:3:0:open 9:0:0:solved 10:1:1:solved junk 11:x:0:");
        let streaks = [9, 10, 11, 12].map(|today| diary.streak(Day(today)));
        assert_eq!(streaks, [1, 2, 2, 0]);
    }

    #[test]
    fn two_diaries_lose_no_solved_day_and_no_miss() {
        let here = Diary::read("1:0:0:solved 2:2:0:open");
        let there = Diary::read("1:5:5:open 2:0:1:solved 3:1:0:open");
        assert_eq!(
            here.join(&there).write(),
            "1:0:0:solved 2:2:1:solved 3:1:0:open"
        );
    }

    #[test]
    fn the_calendar_runs_from_a_monday_to_the_sunday_of_this_week() {
        let christmas_2026 = Day(20_812);
        assert_eq!(christmas_2026.weekday(), 4);
        let days: Vec<Day> = christmas_2026.calendar(2, 0).collect();
        assert_eq!(
            (days[0], days[13], days.len()),
            (Day(20_801), Day(20_814), 14)
        );
    }
}
