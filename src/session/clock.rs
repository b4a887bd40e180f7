//! A chess clock. Times are in milliseconds, and the caller says how much has passed.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    /// Reads `300+2`: the seconds at the start, and those added after each move.
    pub fn read(text: &str) -> Option<TimeControl> {
        let (seconds, increment) = text.split_once('+')?;
        let control = TimeControl {
            seconds: seconds.parse().ok()?,
            increment: increment.parse().ok()?,
        };
        ((1..=86_400).contains(&control.seconds) && control.increment <= 3600).then_some(control)
    }
}

impl std::fmt::Display for TimeControl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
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

    /// Returns whether the side's time has run out.
    pub(super) fn spend(&mut self, side: Side, milliseconds: u64) -> bool {
        let left = &mut self.left[side.index()];
        *left = left.saturating_sub(milliseconds);
        *left == 0
    }

    pub(super) fn credit(&mut self, side: Side) {
        let left = &mut self.left[side.index()];
        *left = left.saturating_add(u64::from(self.control.increment) * 1000);
    }
}
