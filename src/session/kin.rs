//! Guessing which stored game a link or a record with no id belongs to.

use super::{Seats, Session};
use crate::game::Side;

/// A move of each player: as much as a friend's reply can add.
const MOST_MOVES_IN_A_REPLY: usize = 2;
const MOST_OFFERED: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Kin {
    /// It is this stored game, here brought up to date.
    Sure(Box<Session>),
    /// It is a game of its own, unless the player says that it continues one of these.
    Unsure(Vec<Session>),
}

impl Session {
    /// The likeliest of the `stored` games come first.
    pub fn kin_among(&self, stored: Vec<Session>) -> Kin {
        let mut possible = Vec::new();
        for game in stored {
            if self.may_continue(&game) {
                match game.merge(self) {
                    Some(merged) if self.surely_continues(&game) => {
                        return Kin::Sure(Box::new(merged));
                    }
                    Some(_) if possible.len() < MOST_OFFERED => possible.push(game),
                    _ => {}
                }
            }
        }
        Kin::Unsure(possible)
    }

    fn may_continue(&self, stored: &Session) -> bool {
        let names_fit = |side| match (self.name(side), stored.name(side)) {
            (Some(own), Some(other)) => own == other,
            _ => true,
        };
        let can_go_on = stored.seats == Seats::Shared && stored.termination.is_none();
        self.record.continues(&stored.record)
            && Side::BOTH.into_iter().all(names_fit)
            && (can_go_on || self.is_same_result_as(stored))
    }

    fn surely_continues(&self, stored: &Session) -> bool {
        let added = self.record.moves().len() - stored.record.moves().len();
        match (self.has_names(), stored.has_names()) {
            (false, false) => added <= MOST_MOVES_IN_A_REPLY,
            (false, true) => self.is_same_result_as(stored),
            (true, _) => added == 0,
        }
    }

    /// A finished game can't be continued by mistake, and must not count twice.
    fn is_same_result_as(&self, stored: &Session) -> bool {
        stored.outcome().is_over() && self.line() == stored.line()
    }

    pub fn has_names(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.name(side).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Termination;
    use crate::session::tests::{session, won_by_x};

    fn named(mut session: Session, name: &str) -> Session {
        session.set_name(Side::A, name);
        session
    }

    #[test]
    fn a_reply_continues_a_nameless_game_and_anything_else_is_asked_about() {
        let stored = || vec![session(1, "55")];
        let reply = session(9, "55 51").kin_among(stored());
        assert_eq!(reply, Kin::Sure(Box::new(session(1, "55 51"))));
        let stranger = session(9, "55 51 19 95").kin_among(stored());
        assert_eq!(stranger, Kin::Unsure(stored()));

        let ada = named(session(1, "55"), "Ada");
        for moves in ["55", "55 51"] {
            let kin = session(9, moves).kin_among(vec![ada.clone()]);
            assert_eq!(kin, Kin::Unsure(vec![ada.clone()]));
        }
    }

    #[test]
    fn a_game_that_is_ended_goes_otherwise_or_has_other_players_is_no_kin() {
        let mut ended = session(2, "55");
        ended.termination = Some(Termination::AgreedDraw);
        let stored = vec![ended, session(3, "54"), named(session(1, "55"), "Ada")];
        let kin = named(session(9, "55 51"), "Lin").kin_among(stored);
        assert_eq!(kin, Kin::Unsure(Vec::new()));
    }

    #[test]
    fn the_link_of_a_finished_game_opens_that_game() {
        let stored = named(won_by_x(), "Ada");
        let mut link = won_by_x();
        link.id = 9;
        let kin = link.kin_among(vec![stored.clone()]);
        assert_eq!(kin, Kin::Sure(Box::new(stored)));
    }
}
