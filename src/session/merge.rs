//! Bringing games that arrive by file or link together with the stored ones.

use std::collections::HashMap;

use super::{Seats, Session, Stored};
use crate::game::Side;
use crate::rng::hash;

/// What to do with a game that arrives when one with its id is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    Skip,
    Replace,
    KeepBoth,
}

impl Session {
    pub fn merge_into(&self, stored: &Session) -> Merge {
        let is_ahead = self.record.continues(&stored.record);
        let is_behind = stored.record.continues(&self.record);
        let is_open = stored.termination.is_none();
        let adds_something = !is_behind || self.termination.is_some();
        if is_ahead && is_open && adds_something {
            Merge::Replace
        } else if is_behind {
            Merge::Skip
        } else {
            Merge::KeepBoth
        }
    }

    /// The first of the `stored` two-player games that this one continues, brought up to date, or
    /// else this one.
    pub fn or_resumed(self, stored: Vec<Stored>) -> Session {
        let fits = |stored: &Session, side| {
            self.name(side)
                .is_none_or(|name| stored.name(side) == Some(name))
        };
        let is_continued = |stored: &Session| {
            stored.seats == Seats::Shared
                && stored.termination.is_none()
                && Side::BOTH.into_iter().all(|side| fits(stored, side))
                && self.record.continues(&stored.record)
        };
        let Some(mut resumed) = stored.into_iter().flatten().find(is_continued) else {
            return self;
        };
        resumed.follow(&self.record);
        resumed
    }
}

/// What comes of importing games.
#[derive(Debug, Default)]
pub struct Import {
    /// Each game that arrived, as it will be stored.
    pub games: Vec<Session>,
    /// Those that have to be written.
    pub added: Vec<Session>,
}

impl Import {
    /// Of two copies it keeps the one that continues the other, and both if they diverge.
    pub fn new(stored: Vec<Stored>, arriving: Vec<Session>) -> Import {
        // A save that can't be read still holds its id.
        let mut known: HashMap<String, Option<Session>> = HashMap::new();
        for game in stored {
            match game {
                Ok(session) => known.insert(session.key(), Some(session)),
                Err(save) => known.insert(save.id, None),
            };
        }
        let mut import = Import::default();
        for mut session in arriving {
            loop {
                let merge = match known.get(&session.key()) {
                    None => Merge::Replace,
                    Some(None) => Merge::KeepBoth,
                    Some(Some(stored)) => session.merge_into(stored),
                };
                match merge {
                    // The new id follows from the game, so that importing it again finds it.
                    Merge::KeepBoth => {
                        session.id = hash(&(session.key() + &session.record.fragment()))
                    }
                    Merge::Skip => break,
                    Merge::Replace => {
                        known.insert(session.key(), Some(session.clone()));
                        import.added.push(session.clone());
                        break;
                    }
                }
            }
            if let Some(Some(kept)) = known.get(&session.key()) {
                import.games.push(kept.clone());
            }
        }
        import
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::session;
    use crate::session::{Row, Termination};

    #[test]
    fn a_copy_replaces_only_a_game_that_it_continues_or_ends() {
        let mut stored = session(1, "55 51");
        let copies = ["55 51", "55", "55 51 19", "55 52"].map(|moves| session(1, moves));
        let merges = copies.each_ref().map(|copy| copy.merge_into(&stored));
        assert_eq!(
            merges,
            [Merge::Skip, Merge::Skip, Merge::Replace, Merge::KeepBoth]
        );

        let open = stored.clone();
        stored.termination = Some(Termination::AgreedDraw);
        assert_eq!(stored.merge_into(&open), Merge::Replace);
        assert_eq!(copies[2].merge_into(&stored), Merge::KeepBoth);
    }

    #[test]
    fn an_import_keeps_both_lines_and_adds_nothing_the_second_time() {
        let unreadable = Row::read("0000000000000002", "junk");
        let mut stored = vec![Ok(session(1, "55 51")), unreadable, Ok(session(3, "11 12"))];
        let arriving = vec![session(1, "55 52"), session(2, "99"), session(3, "11")];

        let first = Import::new(stored.clone(), arriving.clone());
        assert_eq!(first.added.len(), 2);
        assert!(first.added.iter().all(|game| game.id > 3));
        assert_eq!(first.games[2], session(3, "11 12"));

        stored.extend(first.added.into_iter().map(Ok));
        let second = Import::new(stored, arriving);
        assert_eq!(second.added, []);
        assert_eq!(second.games, first.games);
    }

    #[test]
    fn a_link_resumes_only_an_open_game_of_the_same_players() {
        let mut named = session(1, "55");
        named.set_name(Side::A, "Ada");
        let mut ended = session(2, "55");
        ended.termination = Some(Termination::AgreedDraw);
        let stored = vec![Ok(ended), Ok(session(3, "54")), Ok(named)];

        let resumed = session(9, "55 51").or_resumed(stored.clone());
        assert_eq!((resumed.id, resumed.cursor()), (1, 2));
        let mut other_player = session(9, "55 51");
        other_player.set_name(Side::A, "Lin");
        assert_eq!(other_player.or_resumed(stored).id, 9);
    }
}
