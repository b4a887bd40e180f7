//! New games.

use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::Session;

use crate::browser::settings::{self, Remembered, RulesChoice};
use crate::browser::{entropy, time};

/// A dated game with an id of its own.
pub fn new_session(record: Record) -> Session {
    let mut session = Session::new(record, entropy());
    if session.date().is_none() {
        session.set_date(&time::today());
    }
    session
}

/// The rules last chosen for a game.
pub fn remembered_rules(kind: Kind) -> RulesChoice {
    RulesChoice::read(kind, &settings::rules(kind).get())
}

/// A new game under those rules.
pub fn remembered_game(kind: Kind) -> Session {
    let setup = remembered_rules(kind).setup(entropy());
    new_session(Record::new(setup.unwrap_or_default()))
}
