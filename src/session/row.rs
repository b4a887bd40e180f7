//! A session as the store keeps it, and what can be told of a game from its link alone.

use super::{Merge, SavedError, Seats, Session};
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
        let keys = session.result_keys();
        Row {
            id: session.key(),
            text: session.save(),
            link: session.record().fragment(),
            result: match session.outcome() {
                Status::Turn(_) => None,
                Status::Win(side) => Some(keys.wins[side.index()].clone()),
                Status::Draw => Some(keys.draw),
            },
            is_local: !matches!(session.seats, Seats::Live(_)),
        }
    }

    pub fn read(id: &str, text: &str) -> Stored {
        let mut session = Session::load(text).map_err(|why| Unreadable {
            id: id.into(),
            text: text.into(),
            why,
        })?;
        // A copy made after a clash between tabs has its own id only in the store.
        session.id = u64::from_str_radix(id, 16).unwrap_or(session.id);
        Ok(session)
    }

    pub fn has_moves(link: &str) -> bool {
        link.contains("moves=")
    }

    /// A link, and the links of its game after each earlier move.
    pub fn earlier_links(link: &str) -> Vec<&str> {
        let earlier = link.match_indices('.').map(|(end, _)| &link[..end]);
        earlier.chain([link]).collect()
    }

    /// What a tab's write of the link `written` does to the row in its place, which another tab may
    /// have put there. `base` is the link that the writing tab last saw stored.
    pub fn merge(written: &str, base: Option<&str>, stored: &str) -> Merge {
        if base == Some(stored) || continues(written, stored) {
            Merge::Replace
        } else if base == Some(written) || continues(stored, written) {
            Merge::Skip
        } else {
            Merge::KeepBoth
        }
    }
}

fn continues(later: &str, earlier: &str) -> bool {
    let rest = later.strip_prefix(earlier);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '&']))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(moves: &str) -> String {
        let label = if moves.is_empty() { "" } else { "&moves=" };
        format!("game=mines&first=x{label}{moves}")
    }

    #[test]
    fn a_write_destroys_only_moves_that_its_tab_has_seen() {
        for (written, base, stored, outcome) in [
            ("a1.b2", None, "a1", Merge::Replace),
            ("a1", None, "", Merge::Replace),
            ("a1", None, "a1", Merge::Replace),
            ("a1.c3", Some("a1.b2"), "a1.b2", Merge::Replace),
            ("a1", None, "a1.b2", Merge::Skip),
            ("a1.c3", Some("a1.c3"), "a1.b2", Merge::Skip),
            ("a1.c3", Some("a1"), "a1.b2", Merge::KeepBoth),
            ("a10", None, "a1", Merge::KeepBoth),
            ("a1f", None, "a1", Merge::KeepBoth),
        ] {
            let merge = Row::merge(&link(written), base.map(link).as_deref(), &link(stored));
            assert_eq!(merge, outcome, "{written} after {base:?} over {stored}");
        }
    }

    #[test]
    fn earlier_links_end_after_each_move() {
        assert_eq!(
            Row::earlier_links(&link("a1.b2.c3")),
            ["a1", "a1.b2", "a1.b2.c3"].map(link)
        );
    }
}
