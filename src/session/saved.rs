//! A session as text: a record file with a few more tags. See `docs/formats.md`.

use std::str::FromStr;

use super::{Clock, Seats, Session, Termination};
use crate::games::Kind;
use crate::record::{ReadError, Record};
use crate::words::{Message, message};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SavedError {
    #[error("it is damaged: {0}")]
    Record(ReadError),
    #[error("it was saved by a newer version")]
    Newer,
    #[error("its {0} tag is damaged")]
    Tag(&'static str),
}

impl SavedError {
    pub fn message(&self) -> Message {
        match self {
            SavedError::Record(error @ ReadError::Move(_)) => error.message(),
            SavedError::Record(_) => message!(save_damaged),
            SavedError::Newer => message!(save_newer),
            SavedError::Tag(tag) => message!(save_bad_tag, tag = *tag),
        }
    }
}

/// Takes a tag out of the record and reads its value.
fn take<T>(
    record: &mut Record,
    tag: &'static str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, SavedError> {
    let value = record
        .tag(tag)
        .map(|text| read(text).ok_or(SavedError::Tag(tag)))
        .transpose();
    record.set_tag(tag, "");
    value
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
        _ => None,
    }
}

fn write_seats(kind: Kind, seats: Seats) -> String {
    match seats {
        Seats::Shared => String::new(),
        Seats::Computer(side, level) => format!("computer {} {level}", kind.side_name(side)),
        Seats::Live(side) => format!("live {}", kind.side_name(side)),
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

fn read_termination(kind: Kind, text: &str) -> Option<Termination> {
    match text.split_once(' ') {
        Some(("time", side)) => kind.side_named(side).map(Termination::OutOfTime),
        Some(("resigned", side)) => kind.side_named(side).map(Termination::Resigned),
        _ => (text == "agreed").then_some(Termination::AgreedDraw),
    }
}

fn write_termination(kind: Kind, termination: Termination) -> String {
    match termination {
        Termination::OutOfTime(side) => format!("time {}", kind.side_name(side)),
        Termination::Resigned(side) => format!("resigned {}", kind.side_name(side)),
        Termination::AgreedDraw => "agreed".into(),
    }
}

impl Session {
    pub fn save(&self) -> String {
        let kind = self.kind();
        let hints = (self.hints > 0).then(|| self.hints.to_string());
        let ended = self.termination.map(|end| write_termination(kind, end));
        let mut record = self.record.clone();
        for (tag, value) in [
            ("Save", VERSION.to_string()),
            ("Id", self.key()),
            ("Cursor", self.cursor.to_string()),
            ("Elapsed", self.elapsed.to_string()),
            ("Seats", write_seats(kind, self.seats)),
            ("Clocks", self.clock.map(write_clock).unwrap_or_default()),
            ("Hints", hints.unwrap_or_default()),
            ("Ended", ended.unwrap_or_default()),
        ] {
            record.set_tag(tag, &value);
        }
        record.to_string()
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
        if !Session::is_save(&record) {
            return Err(SavedError::Tag("Save"));
        }
        Session::adopt(record)
    }

    /// Makes a session of any record. One that was never saved gets an id from its content, so that
    /// importing it twice gives one game.
    pub fn adopt(mut record: Record) -> Result<Session, SavedError> {
        let kind = record.kind();
        let length = record.moves().len();
        match take(&mut record, "Save", number::<u32>)? {
            None => {
                let id = crate::rng::hash(&record.to_string());
                return Ok(Session::new(record, id));
            }
            Some(VERSION) => {}
            Some(0) => return Err(SavedError::Tag("Save")),
            Some(_) => return Err(SavedError::Newer),
        }
        let id = take(&mut record, "Id", |id| u64::from_str_radix(id, 16).ok())?
            .ok_or(SavedError::Tag("Id"))?;
        let cursor = take(&mut record, "Cursor", |text| {
            number(text).filter(|&cursor| cursor <= length)
        })?;
        let mut session = Session {
            elapsed: take(&mut record, "Elapsed", number)?.unwrap_or(0),
            seats: take(&mut record, "Seats", |text| read_seats(kind, text))?
                .unwrap_or(Seats::Shared),
            clock: take(&mut record, "Clocks", read_clock)?,
            hints: take(&mut record, "Hints", number)?.unwrap_or(0),
            termination: take(&mut record, "Ended", |text| read_termination(kind, text))?,
            ..Session::new(record, id)
        };
        session.go_to(cursor.ok_or(SavedError::Tag("Cursor"))?);
        Ok(session)
    }

    /// Whether a record is a save, and so has an id of its own.
    pub fn is_save(record: &Record) -> bool {
        record.tag("Save").is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::session;

    #[test]
    fn a_record_that_was_never_saved_gets_its_id_from_its_moves() {
        let id = |moves| Session::adopt(session(1, moves).record).unwrap().id;
        assert_eq!(id("55"), id("55"));
        assert_ne!(id("55"), id("54"));
    }
}
