//! The passing of time, and the losses on time that follow from it.

use super::{Now, Station};
use crate::game::Side;
use crate::remote::Deed;

/// A longer gap between two events means that the page was asleep.
const SLEEP_MS: u64 = 5000;
/// The two clocks may drift apart by less than this between two events.
const LEAST_JUMP_MS: u64 = 1000;
/// How long a player who is out of time and away has to come back.
const GRACE_MS: u64 = 10_000;
/// How long a device listens before it reports its own loss, as it may have moved elsewhere.
const LISTEN_MS: u64 = 2000;

/// The win against an opponent who is out of time and away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    InSeconds(u32),
    Ready,
}

impl Station {
    fn running(&self) -> Option<Side> {
        self.peer().contest()?.game.running()
    }

    /// A side's milliseconds at the start of this turn.
    fn time_at_start(&self, side: Side) -> Option<u64> {
        Some(self.peer().contest()?.game.clock?.left[side.index()])
    }

    /// The player's milliseconds, where there is a clock.
    pub fn own_time(&self) -> Option<u64> {
        let side = self.side()?;
        let spent = if self.running() == Some(side) {
            self.ticket.turn.spent
        } else {
            0
        };
        Some(self.time_at_start(side)?.saturating_sub(spent))
    }

    pub(super) fn resume_turn(&mut self) {
        self.follow_turn();
        let is_running = self.running().is_some();
        self.ticket.turn.resume(self.now.wall, is_running);
    }

    pub(super) fn advance(&mut self, now: Now) {
        let passed = now.page.saturating_sub(self.now.page);
        let expected = self.now.wall + passed;
        let has_jumped = now.wall.abs_diff(expected) >= LEAST_JUMP_MS;
        let is_watching = self.contact.steady_for(now.page, true).is_some();
        let is_running = self.running().is_some();
        self.now = now;

        let turn = &mut self.ticket.turn;
        turn.dated = now.wall;
        turn.pass(passed, is_running);
        if !is_watching && passed < SLEEP_MS {
            turn.unwatched = (turn.unwatched + passed).min(turn.spent);
        }
        if has_jumped {
            turn.suspect(now.wall.saturating_sub(expected));
            self.store();
            // The relays know how long ago the last move was sent.
            self.reread();
        }
        if has_jumped || passed >= SLEEP_MS {
            self.contact.wake(now.page);
            self.beat();
        }
    }

    pub(super) fn follow_turn(&mut self) {
        let Some(contest) = self.ticket.peer.contest() else {
            return;
        };
        if !self.ticket.turn.is_of(contest) {
            self.ticket.turn = self.ticket.turn.next(contest);
            self.overdue_at = None;
            if let Some((turn, age)) = self.early_age.take() {
                self.learn_age(turn, age);
            }
        }
    }

    pub(super) fn learn_age(&mut self, turn: u64, age: u64) {
        if turn > self.ticket.turn.index {
            self.early_age = self.early_age.max(Some((turn, age)));
        } else if turn == self.ticket.turn.index && self.ticket.turn.learn(age) {
            self.store();
        }
    }

    /// The milliseconds until the running clock may be judged, once it has run out. Time without a
    /// relay doesn't count against the opponent, whose move could not have come.
    fn wait_to_judge(&self) -> Option<u64> {
        let side = self.running()?;
        let is_own = self.side()? == side;
        let turn = self.ticket.turn;
        let overrun = turn.spent.checked_sub(self.time_at_start(side)?)?;
        let steady = self.contact.steady_for(self.now.page, !is_own)?;
        if self.hold().is_some() || self.is_split() {
            None
        } else if is_own {
            Some(LISTEN_MS.saturating_sub(steady))
        } else if self.is_there(side) {
            // That device reports its own loss.
            None
        } else {
            let grace = (GRACE_MS + turn.unwatched).saturating_sub(overrun);
            Some(grace.max(GRACE_MS.saturating_sub(steady)))
        }
    }

    /// Whether every relay has shown that nothing was sent in time.
    fn is_proven_late(&self) -> bool {
        self.overdue_at
            .is_some_and(|time| self.contact.is_confirmed_since(time))
    }

    pub(super) fn judge_clock(&mut self) {
        if self.wait_to_judge() != Some(0) {
            self.overdue_at = None;
        } else if self.overdue_at.is_none() {
            self.overdue_at = Some(self.now.page);
            self.probe();
        } else if self.is_proven_late() && self.running() == self.side() {
            self.act(Deed::OutOfTime);
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        let wait = self
            .wait_to_judge()
            .filter(|_| self.running() != self.side())?;
        Some(if wait == 0 && self.is_proven_late() {
            Claim::Ready
        } else {
            Claim::InSeconds(wait.div_ceil(1000).clamp(1, u32::MAX.into()) as u32)
        })
    }
}
