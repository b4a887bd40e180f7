//! Bringing the session and the store in line with the protocol's state.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Contest, Game, Role};
use super_tic_tac_toe::rng::hash;
use super_tic_tac_toe::session::{Seats, Session};

use super::Live;
use crate::browser::settings::{self, Remembered, TurnStart};
use crate::browser::store;
use crate::browser::time::now;
use crate::state::new_session;

impl Live {
    /// Returns whether the protocol's state could be stored.
    pub(super) fn mirror(self) -> bool {
        let peer = Some(self.peer.get_untracked());
        let is_stored = settings::peer(&self.invite.read_value()).set(&peer);
        if let Some(contest) = self.contest.get_untracked() {
            self.mirror_contest(&contest);
        }
        is_stored
    }

    fn mirror_contest(self, contest: &Contest) {
        let invite = self.invite.get_value();
        if self.role.get_untracked() != Role::Spectator {
            settings::INVITE.set(&(!contest.game.is_over()).then(|| invite.clone()));
        }
        let id = |round: usize| hash(&format!("{} {round}", invite.key));
        // A game's end and its rematch may arrive together, and the end must be saved too.
        let shown = self.session.read_untracked().id;
        for (round, game) in contest.earlier.iter().enumerate() {
            if id(round) == shown {
                self.show(game, shown);
            }
        }
        self.show(&contest.game, id(contest.earlier.len()));
    }

    fn show(self, game: &Game, id: u64) {
        let peer = self.peer.get_untracked();
        let mut session = self.session.get_untracked();
        let is_new = session.id != id;
        if is_new {
            session = new_session(game.record.clone());
            session.id = id;
        }
        if is_new || session.record().moves() != game.record.moves() {
            session.follow(&game.record);
            session.clock = game.clock;
        }
        session.termination = game.termination;
        session.seats = Seats::Live(peer.role().side().unwrap_or(Side::A));
        for side in Side::BOTH {
            session.set_name(side, peer.name(side));
        }
        if peer.has_guest() && peer.role().side().is_some() {
            keep_time(&mut session, is_new);
            settings::invite(&session).set(&Some(self.invite.get_value()));
            store::save(&session);
        }
        self.session.set(session);
    }
}

/// Notes when each turn began, so that a reload doesn't give the time back.
fn keep_time(session: &mut Session, is_resuming: bool) {
    let setting = settings::turn(session);
    let moves = session.record().moves().len();
    match setting.get().filter(|turn| turn.moves == moves) {
        Some(turn) if is_resuming => {
            session.elapsed = turn.elapsed;
            session.tick(now().saturating_sub(turn.began));
        }
        Some(_) if !session.outcome().is_over() => {}
        _ => {
            setting.set(&Some(TurnStart {
                moves,
                began: now(),
                elapsed: session.elapsed,
            }));
        }
    }
}
