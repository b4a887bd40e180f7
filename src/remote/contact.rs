//! What a device can tell of its relays, and of who is on them. Times are by the page's own clock.
//!
//! A connection may look open long after it has died. So a relay counts only as far as it has
//! answered a probe: all that it had for this device when the probe was sent has come by then.

use super::relay::RelayState;
use crate::game::Side;

/// A player who has missed two heartbeats is taken to be away.
const SILENCE_MS: u64 = 25_000;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub state: RelayState,
    /// When it came up, or when the device last woke.
    since: u64,
    /// When the latest probe that it has answered was sent.
    confirmed: Option<u64>,
    /// When it was given what this device now has to announce.
    pub announced: Option<u64>,
    /// When each side was last heard on it, while that side is there.
    heard: [Option<u64>; 2],
    /// Whether anything of the opponent's has come by it, so that a move would have too.
    pub is_shared: bool,
    /// Whether the device has slept since it last answered.
    has_slept: bool,
}

impl Line {
    fn is_up(&self) -> bool {
        self.state == RelayState::Up
    }

    /// Whether it has answered since it came up and since the device woke.
    pub fn is_current(&self) -> bool {
        self.is_confirmed_since(self.since)
    }

    fn is_confirmed_since(&self, time: u64) -> bool {
        self.is_up() && self.confirmed.is_some_and(|confirmed| confirmed >= time)
    }

    pub fn set_state(&mut self, state: RelayState, now: u64) {
        // It may have had a move meanwhile, and forgotten it.
        self.is_shared &= !self.has_slept;
        self.state = state;
        self.since = now;
        self.confirmed = None;
        self.announced = None;
        self.heard = [None; 2];
    }

    pub fn confirm(&mut self, asked_at: u64) {
        self.confirmed = self.confirmed.max(Some(asked_at));
        self.has_slept &= !self.is_current();
    }

    pub fn hear(&mut self, side: Side, is_there: bool, now: u64) {
        self.heard[side.index()] = is_there.then_some(now);
    }
}

/// A line for each of the invite's relays, in their order.
#[derive(Clone, Debug)]
pub(super) struct Contact {
    pub lines: Vec<Line>,
}

impl Contact {
    pub fn new(relays: usize) -> Contact {
        let line = Line {
            state: RelayState::Connecting,
            since: 0,
            confirmed: None,
            announced: None,
            heard: [None; 2],
            is_shared: false,
            has_slept: false,
        };
        Contact {
            lines: vec![line; relays],
        }
    }

    pub fn relays_up(&self) -> Vec<usize> {
        let relays = 0..self.lines.len();
        relays.filter(|&relay| self.lines[relay].is_up()).collect()
    }

    /// After sleep, nothing is known of any relay until it is tried again.
    pub fn wake(&mut self, now: u64) {
        for line in &mut self.lines {
            line.since = now;
            line.has_slept = true;
            if line.state.is_down() {
                line.state = RelayState::Connecting;
            }
        }
    }

    pub fn is_cut_off(&self) -> bool {
        self.lines.iter().all(|line| line.state.is_down())
    }

    pub fn is_current(&self) -> bool {
        self.lines.iter().any(Line::is_current)
    }

    /// Whether every relay that can be reached, and at least one, has answered since then.
    pub fn is_confirmed_since(&self, time: u64) -> bool {
        let is_settled = |line: &Line| line.state.is_down() || line.is_confirmed_since(time);
        self.lines.iter().all(is_settled) && !self.is_cut_off()
    }

    /// For how long this device has been on a relay without a break. With `shared`, only those
    /// count that the opponent is known to use.
    pub fn steady_for(&self, now: u64, shared: bool) -> Option<u64> {
        let counts = |line: &&Line| line.is_up() && (line.is_shared || !shared);
        let lines = self.lines.iter().filter(counts);
        lines.map(|line| now.saturating_sub(line.since)).max()
    }

    pub fn is_there(&self, side: Side, now: u64) -> bool {
        let mut heard = self
            .lines
            .iter()
            .filter_map(|line| line.heard[side.index()]);
        heard.any(|time| now < time + SILENCE_MS)
    }
}
