//! The lines of a game: the one that stands, and those that it replaced.

use super::Session;
use crate::game::{Move, Side, Status};
use crate::games::{Kind, Setup};
use crate::record::Record;

/// The most replaced lines that a game keeps. Past it, the oldest goes.
pub(super) const LINE_LIMIT: usize = 1000;

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    OutOfTime(Side),
    Resigned(Side),
    AgreedDraw,
}

impl Termination {
    pub(super) fn status(self) -> Status {
        match self {
            Termination::OutOfTime(side) | Termination::Resigned(side) => Status::Win(side.other()),
            Termination::AgreedDraw => Status::Draw,
        }
    }

    pub(super) fn read(kind: Kind, text: &str) -> Option<Termination> {
        match text.split_once(' ') {
            Some(("time", side)) => kind.side_named(side).map(Termination::OutOfTime),
            Some(("resigned", side)) => kind.side_named(side).map(Termination::Resigned),
            _ => (text == "agreed").then_some(Termination::AgreedDraw),
        }
    }

    pub(super) fn write(self, kind: Kind) -> String {
        match self {
            Termination::OutOfTime(side) => format!("time {}", kind.side_name(side)),
            Termination::Resigned(side) => format!("resigned {}", kind.side_name(side)),
            Termination::AgreedDraw => "agreed".into(),
        }
    }
}

/// One way that a game went, from its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) moves: Vec<Move>,
    pub(super) termination: Option<Termination>,
}

impl Line {
    pub fn new(record: &Record, termination: Option<Termination>) -> Line {
        let moves = record.moves().to_vec();
        Line { moves, termination }
    }

    /// Whether it has every move of the other, and its ending.
    pub fn covers(&self, other: &Line) -> bool {
        match other.termination {
            Some(_) => self == other,
            None => self.moves.starts_with(&other.moves),
        }
    }

    /// How many first moves it has in common with these.
    pub fn shared_with(&self, moves: &[Move]) -> usize {
        let pairs = self.moves.iter().zip(moves);
        pairs.take_while(|(own, other)| own == other).count()
    }

    /// Reads and checks `55 51 19`, or `55 51 19:time o`.
    pub(super) fn read(setup: &Setup, text: &str) -> Option<Line> {
        let (moves, termination) = match text.split_once(':') {
            Some((moves, ended)) => (moves, Some(Termination::read(setup.kind(), ended)?)),
            None => (text, None),
        };
        let record = Record::replay(setup.clone(), moves.split_whitespace()).ok()?;
        Some(Line::new(&record, termination))
    }

    pub(super) fn write(&self, kind: Kind) -> String {
        let moves = kind.write_moves(&self.moves);
        match self.termination {
            Some(termination) => format!("{moves}:{}", termination.write(kind)),
            None => moves,
        }
    }
}

impl Session {
    /// The line that stands.
    pub fn line(&self) -> Line {
        Line::new(&self.record, self.termination)
    }

    pub fn replaced(&self) -> &[Line] {
        &self.replaced
    }

    /// Whether every move of a line, and its ending, is somewhere in this game.
    pub fn knows(&self, line: &Line) -> bool {
        self.line().covers(line) || self.replaced.iter().any(|known| known.covers(line))
    }

    /// Lets a line of this game's setup stand, and shows its end. The one that stood is kept.
    pub fn follow(&mut self, line: &Line) {
        let old = self.line();
        let shared = line.shared_with(&old.moves);
        self.record.truncate(shared);
        for &mv in &line.moves[shared..] {
            let played = self.record.play(mv);
            debug_assert!(played.is_ok(), "a line holds only legal moves");
            if played.is_err() {
                break;
            }
        }
        self.termination = line.termination;
        self.is_sent = false;
        self.go_to(line.moves.len());
        self.forget_covered_lines();
        self.keep_line(old);
        self.rewind_fallen_clock();
    }

    /// Adds a line to the replaced ones, unless it is known.
    pub(super) fn keep_line(&mut self, line: Line) {
        if !self.knows(&line) {
            self.replaced.retain(|known| !line.covers(known));
            self.replaced.push(line);
        }
        if self.replaced.len() > LINE_LIMIT {
            self.replaced.remove(0);
        }
    }

    pub(super) fn forget_covered_lines(&mut self) {
        let standing = self.line();
        self.replaced.retain(|line| !standing.covers(line));
    }

    /// Ends the standing line where the game goes on, and keeps the whole as a replaced one.
    pub(super) fn shelve_undone_moves(&mut self) {
        if self.has_undone_moves() {
            self.undos = self.undos.saturating_add((!self.is_won_here()).into());
            if let Some(clock) = &mut self.clock {
                clock.take_back(&self.record, self.played);
            }
            self.follow(&Line {
                moves: self.record.moves()[..self.played].to_vec(),
                termination: None,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{lines, play, session};

    #[test]
    fn a_line_that_is_brought_back_changes_places_with_the_one_that_stood() {
        let mut session = session(1, "55 51 19");
        session.termination = Some(Termination::AgreedDraw);
        session.go_to(1);
        play(&mut session, "52").unwrap();
        assert_eq!(lines(&session), ["55 52", "55 51 19:agreed"]);
        session.follow(&session.replaced[0].clone());
        assert_eq!(lines(&session), ["55 51 19:agreed", "55 52"]);
        assert_eq!(session.status(), Status::Draw);
    }
}
