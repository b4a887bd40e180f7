//! Bringing the session and the store in line with the protocol's state.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Contest, Game, Role};
use super_tic_tac_toe::session::{Line, Seats, Session, Termination};

use super::Live;
use crate::browser::settings::{self, Remembered, TurnStart};
use crate::browser::store;
use crate::browser::time::{now, wall_clock};
use crate::state::new_session;

/// Less than this is drift.
const LEAST_JUMP_MS: i64 = 1000;

impl Live {
    /// Returns whether the protocol's state could be stored.
    pub(super) fn mirror(self) -> bool {
        self.follow_wall_clock();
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
        let id = |round| invite.game_id(round);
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
            session.follow(&Line::new(&game.record, game.termination));
            session.clock = game.clock;
        }
        if session.termination != game.termination {
            session.termination = game.termination;
            session.stop_looking_back();
        }
        if let Some(Termination::OutOfTime(side)) = game.termination
            && let Some(clock) = &mut session.clock
        {
            clock.left[side.index()] = 0;
        }
        session.save_count = peer.act_count() as u64;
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

    /// If the device's clock has been set, moves the start of the turn with it.
    pub(super) fn follow_wall_clock(self) {
        let jump = wall_offset() - self.wall_offset.get_value();
        if jump.abs() < LEAST_JUMP_MS {
            return;
        }
        *self.wall_offset.write_value() += jump;
        let setting = settings::turn(&self.session.read_untracked());
        if let Some(mut turn) = setting.get() {
            turn.began = turn.began.saturating_add_signed(jump);
            setting.set(&Some(turn));
        }
    }
}

/// What the device's clock reads when the page's own reads nothing.
pub(super) fn wall_offset() -> i64 {
    wall_clock() as i64 - now() as i64
}

/// Notes when each turn began, so that a reload doesn't give the time back.
fn keep_time(session: &mut Session, is_resuming: bool) {
    let setting = settings::turn(session);
    let moves = session.record().moves().len();
    match setting.get().filter(|turn| turn.moves == moves) {
        Some(turn) if is_resuming => {
            session.elapsed = turn.elapsed;
            session.tick(wall_clock().saturating_sub(turn.began));
        }
        Some(_) if !session.outcome().is_over() => {}
        _ => {
            setting.set(&Some(TurnStart {
                moves,
                began: wall_clock(),
                elapsed: session.elapsed,
            }));
        }
    }
}
