//! Fitting the lists that were heard into the ledger.

use super::Peer;
use crate::remote::Contest;
use crate::remote::ledger::{Extent, Ledger, Statement};

/// Enough for both lists from every relay.
const STATEMENTS_KEPT: usize = 12;

impl Peer {
    pub(super) fn consider(&mut self, statement: Statement) {
        let is_same = |kept: &Statement| {
            kept.seat == statement.seat
                && kept.acts == statement.acts
                && kept.proof.is_some() == statement.proof.is_some()
        };
        let statements = &mut self.news.statements;
        statements.retain(|kept| !is_same(kept));
        statements.push(statement);
        if statements.len() > STATEMENTS_KEPT {
            statements.remove(0);
        }
        self.settle();
    }

    /// Takes in all that fits.
    pub(super) fn settle(&mut self) {
        loop {
            if let Some(ledger) = self.grown() {
                self.ledger = Some(ledger);
            } else if let Some(ledger) = self.overruling() {
                self.give_way_to(ledger);
            } else {
                return self.keep_proof();
            }
        }
    }

    fn statements(&self, with_hearsay: bool) -> Vec<&Statement> {
        let counts = |statement: &&Statement| with_hearsay || statement.proof.is_some();
        self.news.statements.iter().rev().filter(counts).collect()
    }

    /// The view, if it has the checksums that say which lists it means.
    fn exact_view(&self) -> Option<[Extent; 2]> {
        self.news.view.filter(|view| view[0].sum.is_some())
    }

    fn grown(&self) -> Option<Ledger> {
        let ledger = self.ledger.as_ref()?;
        let statements = self.statements(self.is_trusting);
        let is_longer = |heard: &&Statement| heard.acts.len() > ledger.log(heard.seat).len();
        let longer = self.statements(false).into_iter().filter(is_longer);
        let mut targets = longer.map(Statement::extents).chain(self.exact_view());
        targets.find_map(|target| ledger.grown_by(ledger.find(target, &statements)?))
    }

    /// The opponent's lists, if they hold acts of this player in place of those here. Only this
    /// player's own signature shows that, so no opponent can take a move back this way.
    fn overruling(&self) -> Option<Ledger> {
        let ledger = self.ledger.as_ref()?;
        let statements = self.statements(self.is_trusting);
        let overrules = |target: [Extent; 2]| {
            let logs = ledger.find(target, &statements)?;
            let gives_way = match (self.seat(), ledger.forks(logs)) {
                (_, [false, false]) => false,
                (None, _) => true,
                // Each has reason to give way, and only one may.
                (_, [true, true]) => rank(ledger.extents()) < rank(target),
                (Some(seat), forks) => forks[seat],
            };
            if gives_way { ledger.with(logs) } else { None }
        };
        if self.news.view.is_some() {
            return overrules(self.exact_view()?);
        }
        // An opponent who is away has left a list, which says what it builds on.
        let opponent = 1 - self.seat()?;
        let known = ledger.log(opponent);
        let is_news = |heard: &&&Statement| {
            heard.seat == opponent
                && heard.acts.len() > known.len()
                && heard.acts.starts_with(known)
        };
        let mut news = statements.iter().filter(is_news);
        news.find_map(|heard| overrules(heard.extents()))
    }

    pub(super) fn give_way_to(&mut self, ledger: Ledger) {
        let revision = self.revision().saturating_add(1);
        let dropped = revision.saturating_sub(ledger.act_count() as u64);
        self.dropped = dropped.max(self.dropped.saturating_add(1));
        self.ledger = Some(ledger);
        self.proof = None;
    }

    fn keep_proof(&mut self) {
        let (Some(seat), Some(ledger)) = (self.seat(), &self.ledger) else {
            return;
        };
        let proves = |heard: &&Statement| {
            heard.seat != seat && heard.acts.starts_with(ledger.log(heard.seat))
        };
        let proofs = self.statements(false).into_iter().filter(proves);
        if let Some(shortest) = proofs.min_by_key(|heard| heard.acts.len()) {
            self.proof = shortest.proof.clone();
        }
    }

    /// Whether this player is known to have done more than this device holds.
    pub fn is_behind(&self) -> bool {
        let (Some(seat), Some(ledger)) = (self.seat(), &self.ledger) else {
            return false;
        };
        let own = ledger.log(seat);
        let shows_more = |heard: &Statement| {
            let known = ledger.log(heard.seat);
            let count = if heard.seat == seat {
                heard.acts.len()
            } else {
                heard.basis.count
            };
            count > own.len() && heard.acts.starts_with(known)
        };
        self.statements(false).into_iter().any(shows_more)
            || self
                .news
                .view
                .is_some_and(|view| view[seat].count > own.len())
    }

    /// The opponent's whole copy, on nothing but its word.
    fn opponents_copy(&self) -> Option<Ledger> {
        let ledger = self.ledger.as_ref()?;
        let view = self.exact_view().filter(|&view| !ledger.matches(view))?;
        ledger.with(ledger.find(view, &self.statements(true))?)
    }

    /// The games in the opponent's copy, if that differs and is known.
    pub(in crate::remote) fn opponents_contest(&self) -> Option<Contest> {
        Some(self.opponents_copy()?.contest().clone())
    }

    pub(in crate::remote) fn take_opponents_copy(&mut self) {
        if let Some(ledger) = self.opponents_copy() {
            self.give_way_to(ledger);
            self.keep_proof();
            self.news.statements.clear();
        }
    }
}

/// The longer pair of lists ranks higher, and no two rank the same.
fn rank(extents: [Extent; 2]) -> impl Ord {
    (extents[0].count + extents[1].count, extents)
}
