//! Telling a game that is stuck from one whose messages are on their way.

use super::peer::Report;

/// Each heartbeat sets off a repair. Lists that differ unchanged for this long will stay so.
const PATIENCE_MS: u64 = 6000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Agreement {
    #[default]
    InStep,
    /// The opponent has reported this since then, while this device was at that revision.
    Apart {
        report: Report,
        revision: u64,
        since: u64,
    },
    Split,
}

impl Agreement {
    /// After a heartbeat that differs from what this device holds.
    pub fn differ(&mut self, heard: Report, own_revision: u64, now: u64) {
        match *self {
            Agreement::Split => {}
            Agreement::Apart {
                report,
                revision,
                since,
            } if report == heard && revision == own_revision => {
                if now >= since + PATIENCE_MS {
                    *self = Agreement::Split;
                }
            }
            Agreement::InStep | Agreement::Apart { .. } => {
                *self = Agreement::Apart {
                    report: heard,
                    revision: own_revision,
                    since: now,
                };
            }
        }
    }
}
