//! A game whose moves travel in links. Each device moves for one side, and then sends the game.

use super::{Seats, Session, Termination};
use crate::game::Side;

impl Session {
    /// The side that this device plays, in a game by link.
    pub fn side_by_link(&self) -> Option<Side> {
        match self.seats {
            Seats::ByLink(own) => Some(own),
            Seats::Shared | Seats::Computer(..) | Seats::Live(_) => None,
        }
    }

    /// Whether the friend needs a link to go on, or to learn the result. It may have been sent.
    pub fn is_for_friend(&self) -> bool {
        self.side_by_link()
            .is_some_and(|own| match self.termination {
                Some(ending) => ending == Termination::Resigned(own),
                None => self.setup().mover(self.played) != own,
            })
    }

    pub fn awaits_sending(&self) -> bool {
        self.is_for_friend() && !self.is_sent
    }

    /// A move that showed something hidden stays, or players could try each tile in turn.
    pub(super) fn can_undo_unsent_move(&self) -> bool {
        let is_secret = self.is_revealing(self.played.saturating_sub(1));
        self.awaits_sending() && self.termination.is_none() && !is_secret
    }

    /// The side that a link with new moves is for, if that isn't this device's. Either the player
    /// has moved on another device, or this one took its side from a link meant for the friend.
    pub fn other_side_in(&self, link: &Session) -> Option<Side> {
        let other = self.side_by_link()?.other();
        (link.side_by_link() == Some(other) && !self.knows(&link.line())).then_some(other)
    }

    /// Whether a player resigned here while the friend made the other copy's last move.
    pub(super) fn resigned_across(&self, other: &Session) -> bool {
        let moves = self.record.moves();
        let waiting = self.setup().mover(moves.len()).other();
        let before_last = other.record.moves().split_last().map(|(_, before)| before);
        self.side_by_link().is_some()
            && self.termination == Some(Termination::Resigned(waiting))
            && other.termination.is_none()
            && before_last == Some(moves)
    }

    /// Names this device's player, unless the link has, or may be the player's own.
    pub fn introduce(&mut self, name: &str) {
        if let Some(own) = self.side_by_link()
            && self.name(own).is_none()
            && self.name(own.other()) != Some(name)
        {
            self.set_name(own, name);
        }
    }

    pub fn resign_by_link(&mut self) {
        if let Some(own) = self.side_by_link().filter(|_| !self.outcome().is_over()) {
            self.shelve_undone_moves();
            self.termination = Some(Termination::Resigned(own));
            self.is_sent = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Record;
    use crate::session::Arrival;
    use crate::session::tests::{lines, play, session};

    fn by_link(moves: &str) -> Session {
        let mut session = session(1, moves);
        session.seats = Seats::ByLink(Side::A);
        session
    }

    fn sent(from: &mut Session) -> Session {
        from.is_sent = true;
        let fragment = from.shared().tagged_fragment();
        Session::adopt(&Record::from_fragment(&fragment, 0).unwrap()).unwrap()
    }

    #[test]
    fn each_device_keeps_its_side_whichever_link_it_opens() {
        let mut own = by_link("55");
        let first = sent(&mut own);
        assert_eq!(own.merge(&first).unwrap(), own);

        let mut friend = first;
        assert!(friend.awaits_person() && !own.awaits_person());
        play(&mut friend, "51").unwrap();
        assert!(friend.awaits_sending() && !friend.awaits_person());
        let own = own.merge(&sent(&mut friend)).unwrap();
        assert_eq!(lines(&own), ["55 51"]);
        assert!(own.awaits_person() && !own.is_for_friend());
        assert_eq!(Session::load(&own.save()).unwrap(), own);
    }

    #[test]
    fn only_a_move_that_is_unsent_and_showed_nothing_can_be_undone() {
        assert_eq!(by_link("55 51").undo_target(), None);
        let mut own = by_link("55 51 19");
        assert_eq!(own.undo_target(), Some(2));
        sent(&mut own);
        assert_eq!(own.undo_target(), None);

        let mines = Record::replay("mines seed=7".parse().unwrap(), ["e5"]).unwrap();
        let mut own = Session::new(mines, 1);
        own.seats = Seats::ByLink(Side::A);
        assert_eq!(own.undo_target(), None);
    }

    #[test]
    fn a_resignation_stands_against_the_move_that_it_crossed() {
        let mut own = by_link("55");
        let mut friend = sent(&mut own);
        play(&mut friend, "51").unwrap();
        own.resign_by_link();
        let resignation = sent(&mut own);
        let reply = sent(&mut friend);
        for (kept, link, arrival) in [
            (friend, resignation, Arrival::InStep),
            (own, reply, Arrival::Older),
        ] {
            let merged = kept.merge(&link).unwrap();
            assert_eq!(lines(&merged), ["55:resigned x", "55 51"]);
            assert_eq!(merged.arrival(&kept, &link), arrival);
        }
    }

    #[test]
    fn a_resignation_takes_back_no_move_of_its_own_side() {
        let mut resigned = by_link("55 51");
        resigned.resign_by_link();
        let link = sent(&mut resigned);
        for moves in ["55 51 19", "55 51 19 95"] {
            let merged = by_link(moves).merge(&link).unwrap();
            assert_eq!(lines(&merged), [moves, "55 51:resigned x"]);
        }
    }

    #[test]
    fn a_resignation_is_sent_one_way_only() {
        let mut own = by_link("55 51");
        own.resign_by_link();
        assert!(own.awaits_sending());
        let friend = sent(&mut own);
        assert_eq!(friend.termination, Some(Termination::Resigned(Side::A)));
        assert!(!friend.is_for_friend());
    }
}
