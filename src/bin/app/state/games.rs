//! New games.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Clock, Match, Session};

use crate::browser::settings::{self, Remembered, RulesChoice};
use crate::browser::{entropy, time};

/// A dated game with an id of its own.
pub fn new_session(record: Record) -> Session {
    dated(Session::new(record, entropy()))
}

pub(super) fn dated(mut session: Session) -> Session {
    if session.date().is_none() {
        session.set_date(&time::today());
    }
    session
}

/// The rules last chosen for a game.
pub fn remembered_rules(kind: Kind) -> RulesChoice {
    RulesChoice::read(kind, &settings::rules(kind).get())
}

/// A new game under those rules, for the two players and on the terms last chosen.
pub fn remembered_game(kind: Kind) -> Session {
    let setup = remembered_rules(kind).setup(entropy());
    let mut session = new_session(Record::new(setup.unwrap_or_default()));
    session.set_name(Side::A, &settings::NAME.get());
    session.set_name(Side::B, &settings::SECOND_NAME.get());
    if settings::CLOCK.get() {
        let control = settings::MINUTES.get().plus(settings::INCREMENT.get());
        session.clock = Some(Clock::new(control));
    }
    set_terms(&mut session, settings::GOAL.get(), settings::STRICT.get());
    session
}

/// Makes a new game the first of a match to so many wins, if that is more than one.
pub fn set_terms(session: &mut Session, goal: u32, is_strict: bool) {
    if let Some(opening) = Match::to(goal) {
        session.join_match(opening);
    }
    if is_strict {
        session.make_strict();
    }
}
