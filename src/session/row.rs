//! A session as the store keeps it, and what can be told of a game from its link alone.

use super::{SavedError, Session};
use crate::game::Status;

/// A save, and the fields that index it. `docs/formats.md` describes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: String,
    pub text: String,
    pub link: String,
    /// One of the game's [`super::ResultKeys`], once it is over.
    pub result: Option<String>,
    /// Whether it is played on this device alone, so that `/play` may return to it.
    pub is_local: bool,
}

/// A stored save that can't be read. It is never changed or deleted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub id: String,
    pub text: String,
    pub why: SavedError,
}

pub type Stored = Result<Session, Unreadable>;

impl Row {
    pub fn of(session: &Session) -> Row {
        Row {
            id: session.key(),
            text: session.save(),
            link: session.record().fragment(),
            result: match session.outcome() {
                Status::Turn(_) => None,
                Status::Win(side) => Some(session.result_keys().wins[side.index()].clone()),
                Status::Draw => Some(session.result_keys().draw),
            },
            is_local: !session.is_remote(),
        }
    }

    pub fn read(id: &str, text: &str) -> Stored {
        let mut session = Session::load(text).map_err(|why| Unreadable {
            id: id.into(),
            text: text.into(),
            why,
        })?;
        // Earlier releases gave a copy its own id only in the store.
        session.id = u64::from_str_radix(id, 16).unwrap_or(session.id);
        Ok(session)
    }

    /// Whether a save is of a game that was never begun.
    pub fn is_empty(text: &str) -> bool {
        Session::load(text).is_ok_and(|session| !session.is_begun())
    }

    /// A link, and the links of its game after each earlier move.
    pub fn earlier_links(link: &str) -> Vec<&str> {
        let earlier = link.match_indices('.').map(|(end, _)| &link[..end]);
        earlier.chain([link]).collect()
    }

    /// The row to store when a save is written where another is. If they aren't copies of one game
    /// it has another id, and the stored one stays. Nothing if the written one can't be read.
    pub fn merge(id: &str, written: &str, stored: &str) -> Option<Row> {
        let written = Row::read(id, written).ok()?;
        let merged = Row::read(id, stored)
            .ok()
            .and_then(|kept| kept.merge(&written));
        Some(Row::of(&merged.unwrap_or_else(|| written.set_apart())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::session;

    #[test]
    fn a_write_never_replaces_a_save_that_cannot_be_read() {
        let row = Row::of(&session(1, "55"));
        assert_eq!(Row::merge(&row.id, &row.text, &row.text), Some(row.clone()));
        let beside = Row::merge(&row.id, &row.text, "junk").unwrap();
        assert_ne!(beside.id, row.id);
        assert_eq!(beside.link, row.link);
        assert_eq!(Row::merge(&row.id, "junk", &row.text), None);
    }

    #[test]
    fn earlier_links_end_after_each_move() {
        let link = |moves| format!("game=mines&first=x&moves={moves}");
        assert_eq!(
            Row::earlier_links(&link("a1.b2.c3")),
            ["a1", "a1.b2", "a1.b2.c3"].map(link)
        );
    }
}
