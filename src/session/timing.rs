//! When a game's time runs, and what it does to the clock.

use super::{Clock, Seats, Session, Termination};

impl Session {
    /// Time runs from the first move, whichever position is shown. It waits after an undo, and for
    /// a friend who was sent the game.
    pub fn is_running(&self) -> bool {
        let is_waiting = self.is_sent || self.has_undone_moves();
        !is_waiting && !self.record.moves().is_empty() && !self.outcome().is_over()
    }

    /// The milliseconds until the time is to be shown anew: just when the running clock reads
    /// differently, or with no such clock in a second.
    pub fn until_next_second(&self) -> Option<u32> {
        let side = self.outcome().turn().filter(|_| self.is_running())?;
        Some(match self.clock.map(|clock| clock.left[side.index()]) {
            None | Some(0) => 1000,
            // The computer's clock stays there.
            Some(1) if self.awaits_computer().is_some() => 1000,
            // A reading is rounded up.
            Some(left) => ((left - 1) % 1000 + 1) as u32,
        })
    }

    pub fn tick(&mut self, milliseconds: u64) {
        let Some(side) = self.outcome().turn().filter(|_| self.is_running()) else {
            return;
        };
        self.elapsed = self.elapsed.saturating_add(milliseconds);
        let Some(clock) = &mut self.clock else {
            return;
        };
        if !clock.spend(side, milliseconds) {
            return;
        }
        match self.seats {
            // Each device reports its own flag through the protocol.
            Seats::Live(_) => {}
            // The computer is late only when the device or the network is, and that is no win.
            Seats::Computer(computer, _) if computer == side => clock.left[side.index()] = 1,
            Seats::Computer(..) | Seats::Shared | Seats::ByLink(_) => {
                self.termination = Some(Termination::OutOfTime(side));
                self.stop_looking_back();
            }
        }
    }

    /// A game that goes on after a loss on time has its whole time again.
    pub(super) fn rewind_fallen_clock(&mut self) {
        if let Some(clock) = &mut self.clock
            && clock.left.contains(&0)
            && self.termination.is_none()
        {
            *clock = Clock::new(clock.control);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Level;
    use crate::game::{Side, Status};
    use crate::games::Illegal;
    use crate::session::tests::{play, session};

    fn timed(moves: &str) -> Session {
        let mut session = session(1, moves);
        session.clock = Some(Clock::new("60+2".parse().unwrap()));
        session
    }

    #[test]
    fn the_clock_starts_with_the_first_move_and_ends_the_game() {
        let mut session = timed("");
        session.tick(5000);
        play(&mut session, "55").unwrap();
        session.tick(10_000);
        play(&mut session, "51").unwrap();
        assert_eq!(session.clock.unwrap().left, [62_000, 52_000]);
        assert_eq!(session.elapsed, 10_000);
        session.look_at(0);
        session.tick(62_000);
        assert_eq!(session.status(), Status::Win(Side::B));
        assert_eq!(play(&mut session, "19"), Err(Illegal::GameOver));
    }

    #[test]
    fn a_reading_changes_just_when_the_next_second_is_due() {
        let reading = |session: &Session| session.clock.unwrap().reading(Side::B);
        assert_eq!(timed("").until_next_second(), None);
        assert_eq!(session(1, "55").until_next_second(), Some(1000));
        let mut session = timed("55");
        session.tick(300);
        while let Some(wait) = session.until_next_second() {
            let before = reading(&session);
            session.tick(u64::from(wait) - 1);
            assert_eq!(reading(&session), before);
            session.tick(1);
            assert_ne!(reading(&session), before);
        }
        assert_eq!(session.termination, Some(Termination::OutOfTime(Side::B)));
        assert_eq!(session.elapsed, 60_000);
    }

    #[test]
    fn a_move_in_place_of_an_undone_one_earns_no_second_increment() {
        let mut session = timed("");
        for mv in ["55", "54", "53"] {
            session.go_to(0);
            play(&mut session, mv).unwrap();
            assert_eq!(session.clock.unwrap().left, [62_000, 60_000]);
        }
    }

    #[test]
    fn taking_moves_back_never_loses_the_game_on_time() {
        let mut session = timed("55 51 19 95 52");
        session.tick(59_000);
        session.go_to(0);
        play(&mut session, "11").unwrap();
        assert_eq!(session.clock.unwrap().left, [56_000, 1000]);
    }

    #[test]
    fn a_game_goes_on_from_a_loss_on_time_with_its_whole_time() {
        let mut session = timed("55");
        session.tick(60_000);
        session.go_to(0);
        play(&mut session, "11").unwrap();
        assert_eq!(session.clock.unwrap().left, [62_000, 60_000]);
    }

    #[test]
    fn neither_the_computer_nor_a_friend_who_was_sent_the_game_loses_on_time() {
        let mut against_computer = timed("55");
        against_computer.seats = Seats::Computer(Side::B, Level::STRONGEST);
        let mut sent = timed("55");
        sent.is_sent = true;
        for mut session in [against_computer, sent] {
            session.tick(3_600_000);
            play(&mut session, "51").unwrap();
            session.tick(3_600_000);
            assert_eq!(session.termination, Some(Termination::OutOfTime(Side::A)));
        }
    }
}
