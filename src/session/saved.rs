//! A session as text: a record file with a few more tags. See `docs/formats.md`.

use std::str::FromStr;

use super::line::LINE_LIMIT;
use super::{Clock, DATE_LIMIT, Line, NAME_LIMIT, Seats, Session, Termination};
use crate::game::Side;
use crate::games::{Kind, Setup};
use crate::record::{ENDED_TAG, ID_TAG, ReadError, Record, TO_TAG};
use crate::rng::hash;
use crate::words::{Message, message};

/// Earlier releases keep the tags that they don't know, so a new tag needs no new version.
const VERSION: u32 = 1;
const SAVE_TAG: &str = "Save";
const CURSOR_TAG: &str = "Cursor";
const ELAPSED_TAG: &str = "Elapsed";
const SEATS_TAG: &str = "Seats";
const CLOCKS_TAG: &str = "Clocks";
const HINTS_TAG: &str = "Hints";
const UNDOS_TAG: &str = "Undos";
const GIVEN_TAG: &str = "GivenMoves";
const COUNT_TAG: &str = "SaveCount";
const SENT_TAG: &str = "SentByLink";
const LINES_TAG: &str = "ReplacedLines";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SavedError {
    #[error("it is damaged: {0}")]
    Record(ReadError),
    #[error("it was saved by a newer version")]
    Newer,
    #[error("its {0} tag is damaged")]
    Tag(&'static str),
    #[error("it is a study that can't be read")]
    Study,
}

impl SavedError {
    pub fn message(&self) -> Message {
        match self {
            SavedError::Record(ReadError::Move(error)) => error.message(),
            SavedError::Record(_) | SavedError::Study => message!(save_damaged),
            SavedError::Newer => message!(save_newer),
            SavedError::Tag(tag) => message!(save_bad_tag, tag = *tag),
        }
    }
}

/// The tags that a session's own fields stand for.
pub(crate) const SESSION_TAGS: [&str; 14] = [
    SAVE_TAG,
    ID_TAG,
    CURSOR_TAG,
    ELAPSED_TAG,
    SEATS_TAG,
    CLOCKS_TAG,
    HINTS_TAG,
    UNDOS_TAG,
    GIVEN_TAG,
    ENDED_TAG,
    COUNT_TAG,
    SENT_TAG,
    LINES_TAG,
    TO_TAG,
];

/// A tag's value, if the record has the tag.
fn value<T>(
    record: &Record,
    tag: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, SavedError> {
    let read = |text| read(text).ok_or(SavedError::Tag(tag));
    record.tag(tag).map(read).transpose()
}

fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn read_seats(kind: Kind, text: &str) -> Option<Seats> {
    match text.split(' ').collect::<Vec<_>>()[..] {
        ["computer", side, level] => {
            Some(Seats::Computer(kind.side_named(side)?, level.parse().ok()?))
        }
        ["live", side] => Some(Seats::Live(kind.side_named(side)?)),
        ["link", side] => Some(Seats::ByLink(kind.side_named(side)?)),
        _ => None,
    }
}

fn write_seats(kind: Kind, seats: Seats) -> String {
    match seats {
        Seats::Shared => String::new(),
        Seats::Computer(side, level) => format!("computer {} {level}", kind.side_name(side)),
        Seats::Live(side) => format!("live {}", kind.side_name(side)),
        Seats::ByLink(side) => format!("link {}", kind.side_name(side)),
    }
}

fn read_clock(text: &str) -> Option<Clock> {
    let [control, a, b] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Clock {
        control: control.parse().ok()?,
        left: [number(a)?, number(b)?],
    })
}

fn write_clock(clock: Clock) -> String {
    let [a, b] = clock.left;
    format!("{} {a} {b}", clock.control)
}

fn read_lines(setup: &Setup, text: &str) -> Option<Vec<Line>> {
    if text.split(',').count() > LINE_LIMIT {
        return None;
    }
    text.split(',')
        .map(|line| Line::read(setup, line))
        .collect()
}

fn write_lines(kind: Kind, lines: &[Line]) -> String {
    let lines: Vec<String> = lines.iter().map(|line| line.write(kind)).collect();
    lines.join(",")
}

/// A count of none is left out.
fn write_count(count: u64) -> String {
    if count == 0 {
        String::new()
    } else {
        count.to_string()
    }
}

impl Session {
    /// Makes this copy later than all that it has seen. A live game is as late as its protocol.
    pub fn count_save(&mut self) {
        if !self.is_live() {
            self.save_count = self.save_count.saturating_add(1);
        }
    }

    pub fn save(&self) -> String {
        let kind = self.kind();
        let ended = self.termination.map(|end| end.write(kind));
        let mut record = self.record.clone();
        for (tag, value) in [
            (SAVE_TAG, VERSION.to_string()),
            (ID_TAG, self.key()),
            (CURSOR_TAG, self.played.to_string()),
            (ELAPSED_TAG, self.elapsed.to_string()),
            (SEATS_TAG, write_seats(kind, self.seats)),
            (CLOCKS_TAG, self.clock.map(write_clock).unwrap_or_default()),
            (HINTS_TAG, write_count(self.hints.into())),
            (UNDOS_TAG, write_count(self.undos.into())),
            (GIVEN_TAG, write_count(self.given as u64)),
            (ENDED_TAG, ended.unwrap_or_default()),
            (COUNT_TAG, write_count(self.save_count)),
            (SENT_TAG, write_count(self.is_sent.into())),
            (LINES_TAG, write_lines(kind, &self.replaced)),
        ] {
            record.set_tag(tag, &value);
        }
        record.to_string()
    }

    /// The game as a link or a file carries it to someone else: the moves that aren't undone, with
    /// its id and its ending. A game by link also tells the friend's side.
    pub fn shared(&self) -> Record {
        let mut record = self.record.clone();
        record.truncate(self.played);
        record.set_tag(ID_TAG, &self.key());
        if let Some(termination) = self.termination.filter(|_| !self.has_undone_moves()) {
            record.set_tag(ENDED_TAG, &termination.write(self.kind()));
        }
        if let Seats::ByLink(own) = self.seats {
            record.set_tag(TO_TAG, self.kind().side_name(own.other()));
        }
        record
    }

    /// The game up to the position shown, for people who have no part in it: with its ending, but
    /// with no id and no side to take.
    pub fn for_onlookers(&self) -> Record {
        let mut record = self.shown_record();
        if let Some(termination) = self.termination.filter(|_| self.is_at_end()) {
            record.set_tag(ENDED_TAG, &termination.write(self.kind()));
        }
        record
    }

    /// The id as text.
    pub fn key(&self) -> String {
        format!("{:016x}", self.id)
    }

    /// Reads what `save` wrote: all of it or nothing.
    pub fn load(text: &str) -> Result<Session, SavedError> {
        let record = Record::from_own_text(text).map_err(|error| match error {
            ReadError::Newer(_) => SavedError::Newer,
            _ => SavedError::Record(error),
        })?;
        Session::of_save(&record)
    }

    /// Makes a session of a record from outside, with its names and date cut as typed ones are. One
    /// with no id gets it from its content, so that importing it twice gives one game.
    pub fn adopt(record: &Record) -> Result<Session, SavedError> {
        let mut session = if Session::is_save(record) {
            Session::of_save(record)?
        } else {
            Session::of_shared(record)?
        };
        let too_long = |text: Option<&str>, limit| {
            let text = text.filter(|text| text.chars().nth(limit).is_some());
            text.map(String::from)
        };
        for side in Side::BOTH {
            if let Some(name) = too_long(session.name(side), NAME_LIMIT) {
                session.set_name(side, &name);
            }
        }
        if let Some(date) = too_long(session.date(), DATE_LIMIT) {
            session.set_date(&date);
        }
        Ok(session)
    }

    /// Whether a record says which game it is. No other can fail to be adopted.
    pub fn has_id(record: &Record) -> bool {
        record.id().is_some() || Session::is_save(record)
    }

    pub(crate) fn is_save(record: &Record) -> bool {
        record.tag(SAVE_TAG).is_some()
    }

    fn of_shared(record: &Record) -> Result<Session, SavedError> {
        let is_open = !record.position().status().is_over();
        let read = |text: &str| Termination::read(record.kind(), text).filter(|_| is_open);
        let termination = match value(record, ENDED_TAG, read) {
            Ok(termination) => termination,
            Err(error) if record.id().is_some() => return Err(error),
            // Another program may mean something else by that tag.
            Err(_) => None,
        };
        let id = record.id().unwrap_or_else(|| hash(&record.to_string()));
        let own = record.id().and(record.tag(TO_TAG));
        let own = own.and_then(|side| record.kind().side_named(side));
        Ok(Session {
            termination,
            seats: own.map_or(Seats::Shared, Seats::ByLink),
            ..Session::new(record.clone(), id)
        })
    }

    fn of_save(record: &Record) -> Result<Session, SavedError> {
        match value(record, SAVE_TAG, number)? {
            Some(VERSION) => {}
            None | Some(0) => return Err(SavedError::Tag(SAVE_TAG)),
            Some(_) => return Err(SavedError::Newer),
        }
        let kind = record.kind();
        let id = value(record, ID_TAG, |id| u64::from_str_radix(id, 16).ok())?;
        let is_within = |played: &usize| *played <= record.moves().len();
        let played = value(record, CURSOR_TAG, |text| number(text).filter(is_within))?;
        let seats = value(record, SEATS_TAG, |text| read_seats(kind, text))?;
        let lines = value(record, LINES_TAG, |text| read_lines(record.setup(), text))?;
        let mut session = Session {
            replaced: lines.unwrap_or_default(),
            save_count: value(record, COUNT_TAG, number)?.unwrap_or(0),
            seats: seats.unwrap_or(Seats::Shared),
            clock: value(record, CLOCKS_TAG, read_clock)?,
            is_sent: record.tag(SENT_TAG).is_some(),
            elapsed: value(record, ELAPSED_TAG, number)?.unwrap_or(0),
            hints: value(record, HINTS_TAG, number)?.unwrap_or(0),
            undos: value(record, UNDOS_TAG, number)?.unwrap_or(0),
            given: value(record, GIVEN_TAG, number)?.unwrap_or(0),
            termination: value(record, ENDED_TAG, |text| Termination::read(kind, text))?,
            ..Session::new(record.clone(), id.ok_or(SavedError::Tag(ID_TAG))?)
        };
        session.go_to(played.ok_or(SavedError::Tag(CURSOR_TAG))?);
        Ok(session)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::session;

    #[test]
    fn a_record_that_was_never_saved_gets_its_id_from_its_moves() {
        let id = |moves| Session::adopt(&session(1, moves).record).unwrap().id;
        assert_eq!(id("55"), id("55"));
        assert_ne!(id("55"), id("54"));
    }
}
