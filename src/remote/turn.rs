//! How long the present turn has lasted, in milliseconds. It begins when the last move was sent.
//!
//! A device counts what it sees pass. It can't see how long ago a move was sent, nor tell sleep
//! from a clock that was set. Such time is in doubt, and counts as far as a message bears it out.

use super::contest::Contest;
use super::wire::{self, Fields};

/// More than any game lasts, with room to add to it.
const AGES: u64 = 1 << 48;
/// Relays count in whole seconds, and messages take time to arrive.
const SLACK_MS: u64 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The turns before it, over all of the invite's games.
    pub index: u64,
    round: u64,
    pub spent: u64,
    /// How much longer it may have lasted.
    doubt: u64,
    /// The part of it during which this device had no relay.
    pub unwatched: u64,
    /// The whole game's time.
    pub played: u64,
    /// Whether the act that began it, or that ended the game, is known to have reached a relay.
    pub is_sent: bool,
    /// The device's clock when all this was so, in milliseconds since 1970.
    pub dated: u64,
}

impl Turn {
    /// The present turn, which may have begun at any time.
    pub fn unknown(contest: Option<&Contest>, dated: u64) -> Turn {
        Turn {
            index: contest.map_or(0, |contest| contest.turns as u64),
            round: contest.map_or(0, |contest| contest.earlier.len() as u64),
            spent: 0,
            doubt: AGES,
            unwatched: 0,
            played: 0,
            is_sent: true,
            dated,
        }
    }

    pub fn is_of(&self, contest: &Contest) -> bool {
        self.index == contest.turns as u64
    }

    /// A later turn, which began at some time during this one.
    pub fn next(&self, contest: &Contest) -> Turn {
        let mut next = Turn::unknown(Some(contest), self.dated);
        next.doubt = (self.spent + self.doubt).min(AGES);
        if next.round == self.round {
            next.played = self.played;
        }
        next
    }

    /// The turn that this device's own act has just begun.
    pub fn next_unsent(&self, contest: &Contest) -> Turn {
        Turn {
            doubt: 0,
            is_sent: false,
            ..self.next(contest)
        }
    }

    pub fn pass(&mut self, milliseconds: u64, is_running: bool) {
        if is_running {
            self.played += milliseconds;
        }
        if is_running && self.is_sent {
            self.spent += milliseconds;
        } else {
            // Another tab or device may have set a clock going.
            self.suspect(milliseconds);
        }
    }

    pub fn suspect(&mut self, milliseconds: u64) {
        self.doubt = self.doubt.saturating_add(milliseconds).min(AGES);
    }

    /// Counts the time that the page was closed, for which there is only the device's clock.
    pub fn resume(&mut self, wall: u64, is_running: bool) {
        match wall.checked_sub(self.dated) {
            Some(closed) => self.pass(closed.min(AGES), is_running),
            None => self.suspect(AGES),
        }
        self.dated = wall;
    }

    /// Takes in that the turn has lasted at least so long, unless that can't be true. Returns
    /// whether that is worth storing.
    pub fn learn(&mut self, age: u64) -> bool {
        if age > self.spent + self.doubt + SLACK_MS {
            return false;
        }
        let more = age.saturating_sub(self.spent).min(self.doubt);
        let is_news = !self.is_sent || more >= SLACK_MS;
        self.spent += more;
        self.doubt -= more;
        self.is_sent = true;
        is_news
    }

    pub fn write(&self) -> String {
        wire::write_numbers(&[
            self.index,
            self.round,
            self.spent,
            self.doubt,
            self.unwatched,
            self.played,
            self.is_sent.into(),
            self.dated,
        ])
    }

    pub fn read(fields: &Fields) -> Option<Turn> {
        let numbers = fields.numbers("turn")?.map(|number| number.min(AGES));
        let [index, round, spent, doubt, unwatched, played, sent, dated] = numbers;
        Some(Turn {
            index,
            round,
            spent,
            doubt,
            unwatched,
            played,
            is_sent: sent != 0,
            dated,
        })
    }
}
