//! A game being played: its history, the position shown, and who sits where.

mod clock;
mod description;
mod merge;
mod player;
mod row;
mod saved;
mod tally;

pub use clock::{Clock, TimeControl};
pub use description::duration;
pub use merge::{Import, Merge};
pub use player::Player;
use player::name_tag;
pub use row::{Row, Stored, Unreadable};
pub use saved::SavedError;
pub use tally::{ResultKeys, Standing, Tally, tallies};

use crate::bot::Level;
use crate::game::{Move, Side, Status};
use crate::games::{Illegal, Kind, Position, Setup};
use crate::record::Record;
use crate::rng::hash;

/// The most characters in a player's name.
pub const NAME_LIMIT: usize = 40;
const DATE_TAG: &str = "Date";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// Two people at this device.
    Shared,
    /// The computer plays this side.
    Computer(Side, Level),
    /// This device plays this side against another device.
    Live(Side),
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    OutOfTime(Side),
    Resigned(Side),
    AgreedDraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    record: Record,
    cursor: usize,
    shown: Position,
    pub id: u64,
    pub seats: Seats,
    pub clock: Option<Clock>,
    /// Milliseconds of play.
    pub elapsed: u64,
    pub hints: u32,
    pub termination: Option<Termination>,
}

impl Session {
    pub fn new(record: Record, id: u64) -> Session {
        Session {
            cursor: record.moves().len(),
            shown: record.position().clone(),
            record,
            id,
            seats: Seats::Shared,
            clock: None,
            elapsed: 0,
            hints: 0,
            termination: None,
        }
    }

    /// Every move, also those that were undone.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn setup(&self) -> &Setup {
        self.record.setup()
    }

    pub fn kind(&self) -> Kind {
        self.record.kind()
    }

    /// How many moves lead to the position shown.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn position(&self) -> &Position {
        &self.shown
    }

    pub fn moves(&self) -> &[Move] {
        &self.record.moves()[..self.cursor]
    }

    /// The game up to the position shown.
    pub fn shown_record(&self) -> Record {
        let mut record = self.record.clone();
        record.truncate(self.cursor);
        record
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.record.moves().len()
    }

    /// Where the whole game stands, whichever position is shown.
    pub fn outcome(&self) -> Status {
        match self.termination {
            Some(Termination::OutOfTime(side) | Termination::Resigned(side)) => {
                Status::Win(side.other())
            }
            Some(Termination::AgreedDraw) => Status::Draw,
            None => self.record.position().status(),
        }
    }

    /// Where the game stands at the position shown.
    pub fn status(&self) -> Status {
        if self.is_at_end() {
            self.outcome()
        } else {
            self.shown.status()
        }
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.record.tag(&name_tag(self.kind(), side))
    }

    pub fn set_name(&mut self, side: Side, name: &str) {
        let name: String = name.trim().chars().take(NAME_LIMIT).collect();
        self.record.set_tag(&name_tag(self.kind(), side), &name);
    }

    pub fn date(&self) -> Option<&str> {
        self.record.tag(DATE_TAG)
    }

    pub fn set_date(&mut self, date: &str) {
        self.record.set_tag(DATE_TAG, date);
    }

    /// Whether this is a live game that is still going on.
    pub fn is_live(&self) -> bool {
        matches!(self.seats, Seats::Live(_)) && !self.outcome().is_over()
    }

    /// Whether a person at this device may move in the position shown.
    pub fn awaits_person(&self) -> bool {
        self.status().turn().is_some_and(|turn| match self.seats {
            Seats::Shared => true,
            Seats::Computer(side, _) => turn != side,
            Seats::Live(side) => turn == side && self.is_at_end(),
        })
    }

    /// The level of the computer, if it is to move.
    pub fn awaits_computer(&self) -> Option<Level> {
        match self.seats {
            Seats::Computer(side, level)
                if self.is_at_end() && self.status() == Status::Turn(side) =>
            {
                Some(level)
            }
            _ => None,
        }
    }

    /// Plays a move in the position shown. Another move than the one that was undone replaces the
    /// rest of the game. If that game was finished, this one gets a new id, so that both are kept.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let side = self.status().turn().ok_or(Illegal::GameOver)?;
        self.shown.check(mv)?;
        if self.seats == Seats::Shared && self.record.moves().get(self.cursor) == Some(&mv) {
            self.go_to(self.cursor + 1);
            return Ok(());
        }
        if self.outcome().is_over() {
            let link = self.shown_record().fragment();
            self.id = hash(&format!("{} {} {link}", self.id, self.elapsed)) ^ u64::from(mv.0);
            self.clock = self.clock.map(|clock| Clock::new(clock.control));
            self.termination = None;
        }
        self.record.truncate(self.cursor);
        self.record.play(mv)?;
        self.go_to(self.cursor + 1);
        if let Some(clock) = &mut self.clock {
            clock.credit(side);
        }
        Ok(())
    }

    /// Takes over the moves of another copy of this game, and shows its last position.
    pub fn follow(&mut self, other: &Record) {
        let pairs = self.record.moves().iter().zip(other.moves());
        let shared = pairs.take_while(|(own, other)| own == other).count();
        self.record.truncate(shared);
        for &mv in &other.moves()[shared..] {
            let played = self.record.play(mv);
            debug_assert!(played.is_ok(), "both records have the same setup");
            if played.is_err() {
                break;
            }
        }
        self.go_to(other.moves().len());
    }

    pub fn go_to(&mut self, moves: usize) {
        self.cursor = moves.min(self.record.moves().len());
        self.shown = self.record.position_at(self.cursor);
    }

    fn is_computer_turn(&self, moves: usize) -> bool {
        matches!(self.seats, Seats::Computer(side, _) if side == self.setup().mover(moves))
    }

    /// Where undo leads: against the computer, to before the person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.cursor)
            .rev()
            .find(|&moves| !self.is_computer_turn(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.moves().len();
        (self.cursor + 1..=end).find(|&moves| moves == end || !self.is_computer_turn(moves))
    }

    /// Whether going back to there crosses a move that showed something hidden.
    pub fn is_revealing(&self, target: usize) -> bool {
        self.moves()
            .iter()
            .skip(target)
            .any(|&mv| self.kind().reveals(mv))
    }

    /// Time runs from the first move, while the latest position is shown. In a live game it runs
    /// whatever is shown.
    pub fn is_running(&self) -> bool {
        let is_watched = self.is_at_end() || matches!(self.seats, Seats::Live(_));
        is_watched && !self.record.moves().is_empty() && !self.outcome().is_over()
    }

    pub fn tick(&mut self, milliseconds: u64) {
        let Some(side) = self.outcome().turn().filter(|_| self.is_running()) else {
            return;
        };
        self.elapsed = self.elapsed.saturating_add(milliseconds);
        let Some(clock) = &mut self.clock else {
            return;
        };
        let is_out = clock.spend(side, milliseconds);
        // In a live game each device reports its own flag through the protocol.
        if is_out && !matches!(self.seats, Seats::Live(_)) {
            self.termination = Some(Termination::OutOfTime(side));
        }
    }

    /// A new game between the same players, with the same clock.
    pub fn again(&self, setup: Setup, id: u64, date: &str) -> Session {
        let mut next = Session::new(Record::new(setup), id);
        next.set_date(date);
        for side in Side::BOTH {
            next.set_name(side, self.name(side).unwrap_or_default());
        }
        next.seats = if let Seats::Live(_) = self.seats {
            Seats::Shared
        } else {
            self.seats
        };
        next.clock = self.clock.map(|clock| Clock::new(clock.control));
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const X_WINS: &str = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63";

    pub(super) fn session(id: u64, moves: &str) -> Session {
        let record = Record::replay(Setup::default(), moves.split_whitespace());
        Session::new(record.unwrap(), id)
    }

    pub(super) fn won_by_x() -> Session {
        session(1, X_WINS)
    }

    fn play(session: &mut Session, mv: &str) -> Result<(), Illegal> {
        session.play(session.kind().read_move(mv).unwrap())
    }

    #[test]
    fn a_new_move_replaces_the_undone_ones_but_the_same_move_keeps_them() {
        let mut session = session(1, "55 51 19");
        session.go_to(1);
        play(&mut session, "51").unwrap();
        assert_eq!(session.redo_target(), Some(3));
        play(&mut session, "12").unwrap();
        assert_eq!(session.redo_target(), None);
        assert_eq!(session.id, 1);
    }

    #[test]
    fn playing_on_from_inside_a_finished_game_makes_another_game() {
        let mut session = won_by_x();
        session.go_to(16);
        play(&mut session, "64").unwrap();
        assert_ne!(session.id, won_by_x().id);
    }

    #[test]
    fn undo_against_the_computer_takes_back_both_moves() {
        let mut session = session(1, "55 51 19 95");
        session.seats = Seats::Computer(Side::B, Level::STRONGEST);
        assert_eq!(session.undo_target(), Some(2));
        session.go_to(1);
        assert_eq!(session.awaits_computer(), None);
        assert!(!session.awaits_person());
        assert_eq!(session.redo_target(), Some(2));
        session.seats = Seats::Computer(Side::A, Level::STRONGEST);
        assert_eq!(session.undo_target(), None);
    }

    #[test]
    fn the_clock_starts_with_the_first_move_and_ends_the_game() {
        let mut session = session(1, "");
        session.clock = Some(Clock::new("60+2".parse().unwrap()));
        session.tick(5000);
        play(&mut session, "55").unwrap();
        session.tick(10_000);
        play(&mut session, "51").unwrap();
        assert_eq!(session.clock.unwrap().left, [62_000, 52_000]);
        assert_eq!(session.elapsed, 10_000);
        session.tick(62_000);
        assert_eq!(session.status(), Status::Win(Side::B));
        assert_eq!(play(&mut session, "19"), Err(Illegal::GameOver));
    }
}
