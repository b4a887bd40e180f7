//! Bringing two copies of a game together. Tabs, links, imports and the store all come here.

use super::{Seats, Session};
use crate::rng::hash;

/// What a copy did to the game that it was merged into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The game stands where the copy does, and where it stood before or further on.
    InStep,
    /// The game has gone on since the copy was made.
    Older,
    /// The copy's line has replaced another.
    Diverged,
    /// The copy went another way, and is among the replaced lines.
    Aside,
}

impl Session {
    /// This game with all that another copy of it adds. No move or ending of either is dropped.
    ///
    /// Nothing if the copy only shares its id: it has other rules, or people have played on from a
    /// link to a game against the computer or a live one. It is then [`Session::set_apart`].
    pub fn merge(&self, copy: &Session) -> Option<Session> {
        if self.setup() != copy.setup() {
            return None;
        }
        let mut merged = if !self.is_played_like(copy) {
            self.original_of(copy)?.clone()
        } else if copy.save_count > self.save_count && copy.supersedes(self) {
            copy.clone()
        } else {
            self.with_details_of(copy)
        };
        for session in [self, copy] {
            for line in &session.replaced {
                merged.keep_line(line.clone());
            }
            merged.keep_line(session.line());
            merged.clock = merged.clock.or(session.clock);
            merged.elapsed = merged.elapsed.max(session.elapsed);
            merged.hints = merged.hints.max(session.hints);
            merged.undos = merged.undos.max(session.undos);
            merged.given = merged.given.max(session.given);
            merged.save_count = merged.save_count.max(session.save_count);
        }
        merged.id = self.id;
        merged.stop_looking_back();
        Some(merged)
    }

    /// In a game by link each device has its own side, and keeps it whichever link it opens.
    fn is_played_like(&self, copy: &Session) -> bool {
        let is_by_link = |session: &Session| matches!(session.seats, Seats::ByLink(_));
        self.seats == copy.seats || (is_by_link(self) && is_by_link(copy))
    }

    /// A link opens any game for two players, so of two copies with different seats one may only
    /// show the other. Returns that other, unless each has moves of its own.
    fn original_of<'a>(&'a self, copy: &'a Session) -> Option<&'a Session> {
        if self.seats == Seats::Shared {
            copy.knows(&self.line()).then_some(copy)
        } else {
            self.knows(&copy.line()).then_some(self)
        }
    }

    /// Whether this copy's line is to stand in place of the kept game's.
    fn supersedes(&self, kept: &Session) -> bool {
        if self.is_remote() {
            return self.save_count >= kept.save_count;
        }
        let brings_news = !kept.knows(&self.line());
        let has_seen_kept = self.knows(&kept.line());
        match (brings_news, has_seen_kept) {
            (true, true) => true,
            (false, true) => self.save_count > kept.save_count,
            (false, false) => false,
            // They have parted, and either may be the later. No game is set back by a guess.
            (true, false) => {
                let has_ended = kept.outcome().is_over() && !kept.has_undone_moves();
                self.resigned_across(kept) || (!has_ended && self.played >= kept.played)
            }
        }
    }

    /// This game with what a link, a file or an earlier save can add. None renames a player.
    fn with_details_of(&self, copy: &Session) -> Session {
        let stands = copy.supersedes(self);
        let mut merged = self.clone();
        let is_save = copy.save_count > 0;
        if stands {
            merged.clock = copy.clock.or(self.clock);
            merged.follow(&copy.line());
            merged.played = copy.played;
        } else if !is_save && self.seats == Seats::Shared && self.record.continues(&copy.record) {
            // A link to a move that was undone shows that move.
            merged.played = self.played.max(copy.played);
        }
        if stands || !is_save {
            merged.record.add_missing_tags(&copy.record);
        }
        merged
    }

    /// Takes in what the store has of this game, and shows the same position unless it has ended.
    pub fn catch_up(&mut self, stored: &Session) {
        let Some(mut merged) = stored.merge(self) else {
            // That is where its saves have gone.
            *self = self.clone().set_apart();
            return;
        };
        let has_ended = merged.outcome().is_over() && !self.outcome().is_over();
        if self.is_looking_back() && !has_ended && merged.record.moves().starts_with(self.moves()) {
            merged.look_at(self.cursor());
        }
        *self = merged;
    }

    /// This game under another id. That follows from the game, so its later copies get it too.
    pub fn set_apart(mut self) -> Session {
        self.id = hash(&format!("{} {}", self.key(), self.setup()));
        self
    }

    /// What `copy` did to `kept`, where this is their merge.
    pub fn arrival(&self, kept: &Session, copy: &Session) -> Arrival {
        let standing = self.line();
        if self.resigned_across(kept) {
            Arrival::InStep
        } else if self.resigned_across(copy) {
            Arrival::Older
        } else if !standing.covers(&kept.line()) {
            Arrival::Diverged
        } else if !standing.covers(&copy.line()) && !self.is_remote() {
            Arrival::Aside
        } else if standing != copy.line() && self.played != copy.played {
            Arrival::Older
        } else {
            Arrival::InStep
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Level;
    use crate::game::Side;
    use crate::games::Setup;
    use crate::record::Record;
    use crate::session::tests::{lines, play, session};
    use crate::session::{Clock, Line};

    /// A copy whose first line stands, and which has replaced the others.
    fn copy(all: &str) -> Session {
        let mut session = session(1, "");
        for line in all.rsplit(',') {
            session.follow(&Line::read(&Setup::default(), line).unwrap());
        }
        session
    }

    #[test]
    fn what_is_new_stands_and_nothing_is_dropped() {
        use Arrival::{Aside, Diverged, InStep, Older};
        for (kept, arriving, merged, arrival) in [
            ("55 51", "55 51", "55 51", InStep),
            ("55 51", "55", "55 51", Older),
            ("55 51", "55 51 19", "55 51 19", InStep),
            ("55 51", "55 52", "55 52,55 51", Diverged),
            ("55 52 25,55 51", "55 51", "55 52 25,55 51", Aside),
            ("55 52,55 51", "55 51", "55 52,55 51", Aside),
            ("55 52 25", "55 51", "55 52 25,55 51", Aside),
            ("55 52,55 51", "55 51 19", "55 51 19,55 52", Diverged),
            ("55", "55:time o", "55:time o", InStep),
            ("55:time o", "55", "55:time o", InStep),
            ("55:time o", "55 51", "55:time o,55 51", Aside),
            ("55 51", "55:time o", "55 51,55:time o", Aside),
            ("55:agreed", "55:time o", "55:agreed,55:time o", Aside),
        ] {
            let kept = copy(kept);
            let arriving = copy(arriving);
            let both = kept.merge(&arriving).unwrap();
            assert_eq!(lines(&both).join(","), merged);
            assert_eq!(both.arrival(&kept, &arriving), arrival, "{merged}");
            assert_eq!(both.merge(&arriving).unwrap(), both, "{merged}");
        }
    }

    #[test]
    fn of_two_saves_that_know_the_same_the_later_stands_in_either_order() {
        let mut earlier = copy("55 51,55 52");
        earlier.save_count = 4;
        earlier.set_name(Side::A, "Ada");
        let mut later = copy("55 52,55 51");
        later.save_count = 5;
        later.go_to(1);
        assert_eq!(earlier.merge(&later).unwrap(), later);
        assert_eq!(later.merge(&earlier).unwrap(), later);
    }

    #[test]
    fn a_tab_that_slept_takes_back_no_move_however_often_it_saved() {
        let mut asleep = copy("55");
        asleep.save_count = 90;
        assert_eq!(copy("55 51").merge(&asleep).unwrap().played(), 2);
    }

    #[test]
    fn a_link_adds_a_name_but_changes_none_and_leaves_the_clock() {
        let mut kept = copy("55");
        kept.set_name(Side::A, "Ada");
        kept.clock = Some(Clock::new("60+0".parse().unwrap()));
        let mut link = copy("55 51");
        link.set_name(Side::A, "Eve");
        link.set_name(Side::B, "Lin");
        let merged = kept.merge(&link).unwrap();
        let names = Side::BOTH.map(|side| merged.name(side));
        assert_eq!(names, [Some("Ada"), Some("Lin")]);
        assert_eq!(merged.clock, kept.clock);
    }

    #[test]
    fn nobody_plays_for_the_computer_and_other_rules_are_another_game() {
        let mut kept = copy("55 51");
        kept.seats = Seats::Computer(Side::B, Level::STRONGEST);
        let mut link = copy("55 51");
        assert_eq!(kept.merge(&link), Some(kept.clone()));
        play(&mut link, "19").unwrap();
        assert_eq!(kept.merge(&link), None);
        assert_ne!(link.set_apart().id, kept.id);

        let other = Session::new(Record::new("super closed=any".parse().unwrap()), 1);
        assert_eq!(copy("").merge(&other), None);
    }

    #[test]
    fn a_live_game_follows_its_protocol_even_backwards() {
        let live = |line, acts| Session {
            seats: Seats::Live(Side::A),
            save_count: acts,
            ..copy(line)
        };
        let merged = live("55 51 19", 4).merge(&live("55 51", 6)).unwrap();
        assert_eq!(lines(&merged), ["55 51", "55 51 19"]);
    }
}
