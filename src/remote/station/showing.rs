//! A live game as a session, which boards show and the store keeps.

use super::Station;
use crate::game::Side;
use crate::session::{Line, Seats, Session, Termination};

impl Station {
    /// How many rematches came before the present game.
    pub fn round(&self) -> Option<usize> {
        Some(self.peer().contest()?.earlier.len())
    }

    /// Brings a session in line with the game after so many rematches. `new` makes one, if this is
    /// of another game.
    pub fn show(&self, round: usize, session: &mut Session, new: impl Fn(Session) -> Session) {
        let peer = self.peer();
        let Some(contest) = peer.contest() else {
            return;
        };
        let game = contest.round(round);
        let id = self.ticket.invite.game_id(round);
        if session.id != id || session.setup() != game.record.setup() {
            *session = new(Session::new(game.record.clone(), id));
        }
        let line = Line::new(&game.record, game.termination);
        if session.line() != line {
            session.follow(&line);
        }
        session.clock = game.clock;
        if round == contest.earlier.len() {
            let turn = self.ticket.turn;
            session.elapsed = turn.played;
            if let Some(side) = game.record.position().status().turn()
                && let Some(clock) = &mut session.clock
            {
                clock.spend(side, turn.spent);
            }
        }
        if let Some(Termination::OutOfTime(side)) = game.termination
            && let Some(clock) = &mut session.clock
        {
            clock.left[side.index()] = 0;
        }
        session.save_count = peer.revision();
        session.seats = Seats::Live(self.side().unwrap_or(Side::A));
        for side in Side::BOTH {
            session.set_name(side, peer.name(side));
        }
    }
}
