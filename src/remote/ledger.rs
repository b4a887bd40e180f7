//! The two lists of acts that a device holds, and how they take in what others hold.
//!
//! A list only grows, with one exception. A device that has forgotten some of its own acts may make
//! others in their place. Once the opponent turns out to hold the first ones, it gives way.

use super::act::{Act, Deed};
use super::contest::{Contest, Terms, playable};
use crate::game::Side;

/// The start of a list: so many acts, and their checksum. The first release gives no checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Extent {
    pub count: usize,
    pub sum: Option<u64>,
}

impl Extent {
    pub fn of(acts: &[Act]) -> Extent {
        Extent {
            count: acts.len(),
            sum: Some(acts.iter().fold(0, |sum, act| act.sum_after(sum))),
        }
    }

    /// The start of `acts`, if it is this one.
    pub fn within(self, acts: &[Act]) -> Option<&[Act]> {
        let start = acts.get(..self.count)?;
        (self.sum.is_none() || self == Extent::of(start)).then_some(start)
    }

    pub fn is_all_of(self, acts: &[Act]) -> bool {
        self.count == acts.len() && self.within(acts).is_some()
    }
}

/// A whole list, as it was heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Statement {
    pub seat: usize,
    pub acts: Vec<Act>,
    /// What it needs of the other list.
    pub basis: Extent,
    /// The message, signed by the list's author. Without one, the list is hearsay.
    pub proof: Option<String>,
}

impl Statement {
    /// The least that a device holds once it has taken this in.
    pub fn extents(&self) -> [Extent; 2] {
        let mut extents = [self.basis; 2];
        extents[self.seat] = Extent::of(&self.acts);
        extents
    }
}

/// How many of the other player's acts a list builds on.
pub(super) fn needs(acts: &[Act]) -> usize {
    acts.last().map_or(0, |act| act.seen)
}

/// The host's acts and the guest's. Each was allowed, and none builds on one that is missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ledger {
    pub terms: Terms,
    logs: [Vec<Act>; 2],
    contest: Contest,
}

impl Ledger {
    pub fn new(terms: Terms) -> Ledger {
        Ledger {
            contest: Contest::start(&terms),
            terms,
            logs: Default::default(),
        }
    }

    /// A spectator of the first release may have stored acts without those that they build on.
    pub fn of_stored(terms: Terms, logs: [&[Act]; 2]) -> Option<Ledger> {
        let counts = playable(logs);
        let logs = [&logs[0][..counts[0]], &logs[1][..counts[1]]];
        Some(Ledger {
            contest: Contest::replay(&terms, logs, counts)?,
            terms,
            logs: logs.map(Vec::from),
        })
    }

    pub fn log(&self, seat: usize) -> &[Act] {
        &self.logs[seat]
    }

    pub fn logs(&self) -> [&[Act]; 2] {
        [self.log(0), self.log(1)]
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn side(&self, seat: usize) -> Side {
        self.terms.sides()[seat]
    }

    pub fn act_count(&self) -> usize {
        self.logs.iter().map(Vec::len).sum()
    }

    pub fn extents(&self) -> [Extent; 2] {
        self.logs().map(Extent::of)
    }

    /// Whether another device's extents are exactly these lists.
    pub fn matches(&self, extents: [Extent; 2]) -> bool {
        (0..2).all(|seat| extents[seat].is_all_of(self.log(seat)))
    }

    /// This ledger after one more deed, if that is allowed.
    pub fn after(&self, seat: usize, deed: Deed) -> Option<Ledger> {
        let act = self.contest.act(self.logs[1 - seat].len(), deed);
        let longer = [self.log(seat), &[act]].concat();
        let mut logs = self.logs();
        logs[seat] = &longer;
        self.with(logs)
    }

    /// The lists with these extents, where they can be found here or among the statements.
    pub fn find<'a>(
        &'a self,
        extents: [Extent; 2],
        statements: &[&'a Statement],
    ) -> Option<[&'a [Act]; 2]> {
        let find = |seat: usize| {
            let stated = statements.iter().filter(|heard| heard.seat == seat);
            let mut lists = [self.log(seat)]
                .into_iter()
                .chain(stated.map(|heard| &*heard.acts));
            lists.find_map(|acts| extents[seat].within(acts))
        };
        Some([find(0)?, find(1)?])
    }

    /// For each seat, whether the other list and this one's have gone different ways.
    pub fn forks(&self, logs: [&[Act]; 2]) -> [bool; 2] {
        [0, 1].map(|seat| {
            let own = self.log(seat);
            !own.starts_with(logs[seat]) && !logs[seat].starts_with(own)
        })
    }

    /// This ledger with what other lists add. Nothing if they add nothing, fork or break the rules.
    pub fn grown_by(&self, logs: [&[Act]; 2]) -> Option<Ledger> {
        let longer = [0, 1].map(|seat| {
            let is_longer = logs[seat].len() > self.logs[seat].len();
            if is_longer {
                logs[seat]
            } else {
                self.log(seat)
            }
        });
        if longer == self.logs() || self.forks(logs).contains(&true) {
            return None;
        }
        self.with(longer)
    }

    /// Other lists under the same terms, unless they break the rules.
    pub fn with(&self, logs: [&[Act]; 2]) -> Option<Ledger> {
        let mut checked = [0; 2];
        if !self.forks(logs).contains(&true) {
            checked = self.logs().map(<[Act]>::len);
        }
        Some(Ledger {
            contest: Contest::replay(&self.terms, logs, checked)?,
            terms: self.terms.clone(),
            logs: logs.map(Vec::from),
        })
    }
}
