//! A chess clock. Times are in milliseconds, and the caller says how much has passed.

use std::fmt;
use std::str::FromStr;

use crate::game::Side;
use crate::record::Record;

/// What taking a move back always leaves on a clock that had it.
const LAST_MS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// The seconds at the start.
    pub seconds: u32,
    /// The seconds added after each move.
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is 1 to 86400 seconds, a plus, and 0 to 3600 seconds a move")]
pub struct TimeControlError;

impl TimeControl {
    pub const MOST_MINUTES: u32 = 1440;
    pub const MOST_INCREMENT: u32 = 3600;
}

/// ```
/// use super_tic_tac_toe::session::TimeControl;
///
/// let control = TimeControl { seconds: 300, increment: 2 };
/// assert_eq!("300+2".parse(), Ok(control));
/// assert_eq!(control.to_string(), "300+2");
/// assert!("0+2".parse::<TimeControl>().is_err());
/// ```
impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let (seconds, increment) = text.split_once('+').ok_or(TimeControlError)?;
        match (seconds.parse(), increment.parse()) {
            (Ok(seconds @ 1..), Ok(increment @ ..=Self::MOST_INCREMENT))
                if seconds <= 60 * Self::MOST_MINUTES =>
            {
                Ok(TimeControl { seconds, increment })
            }
            _ => Err(TimeControlError),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}+{}", self.seconds, self.increment)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    pub left: [u64; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock {
            control,
            left: [u64::from(control.seconds) * 1000; 2],
        }
    }

    /// A side's time, rounded up so that 0:00 means that it is gone.
    pub fn reading(&self, side: Side) -> String {
        super::duration(self.left[side.index()].saturating_add(999))
    }

    /// Returns whether the side's time has run out.
    pub(crate) fn spend(&mut self, side: Side, milliseconds: u64) -> bool {
        let left = &mut self.left[side.index()];
        *left = left.saturating_sub(milliseconds);
        *left == 0
    }

    pub(super) fn credit(&mut self, side: Side) {
        let increment = self.increment();
        let left = &mut self.left[side.index()];
        *left = left.saturating_add(increment);
    }

    /// Takes back what the moves after the first `kept` earned, but not a side's last seconds,
    /// which would end the game.
    pub(crate) fn take_back(&mut self, record: &Record, kept: usize) {
        let increment = self.increment();
        for moves in kept..record.moves().len() {
            let left = &mut self.left[record.setup().mover(moves).index()];
            *left = left.saturating_sub(increment).max(LAST_MS.min(*left));
        }
    }

    fn increment(&self) -> u64 {
        u64::from(self.control.increment) * 1000
    }
}
