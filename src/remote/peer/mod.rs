//! Who sits where in an invite's games, and what each has done, as one device knows it.

mod hearing;
mod saying;
mod settling;
mod stored;

pub(super) use hearing::Report;

use super::act::Deed;
use super::contest::{Contest, Terms};
use super::ledger::{Extent, Ledger, Statement};
use super::wire::{self, ACT_LIMIT};
use super::{GUEST, HOST};
use crate::game::Side;

/// No rematch is offered without room for the longest game.
const ROOM_FOR_A_GAME: usize = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(Side),
    /// The host has not yet said who the guest is.
    Waiting,
    Spectator,
}

impl Role {
    pub fn side(self) -> Option<Side> {
        match self {
            Role::Player(side) => Some(side),
            Role::Waiting | Role::Spectator => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Person {
    /// The fingerprint of a signing key.
    id: String,
    name: String,
}

/// What a device has heard since it started, and doesn't store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct News {
    /// The latest lists, which may fit only once others have come.
    statements: Vec<Statement>,
    /// What the opponent last said that it holds. For a spectator, either player.
    view: Option<[Extent; 2]>,
    /// Whose view that is.
    viewer: usize,
    /// The first to ask for the free seat.
    knocker: Option<Person>,
    is_opponent_old: bool,
    /// Whether the host has cancelled the invite, or this device has left it.
    is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    me: Person,
    /// The guest's id is empty while the seat is free.
    players: [Person; 2],
    /// Nothing until the host has been heard.
    ledger: Option<Ledger>,
    /// The opponent's list under the opponent's own signature, to hand back if that device forgets.
    proof: Option<String>,
    /// At least as many as the acts that were given up, so that a later state never counts less.
    dropped: u64,
    /// The first release kept no proofs. A game from it takes the opponent's word for this device's
    /// own acts, until the two are first in step.
    is_trusting: bool,
    news: News,
}

impl Peer {
    pub fn host(me: &str, name: &str, terms: Terms) -> Peer {
        let mut host = Peer::visitor(me, name, me);
        host.players[HOST] = host.me.clone();
        host.ledger = Some(Ledger::new(terms));
        host
    }

    pub fn visitor(me: &str, name: &str, host: &str) -> Peer {
        let person = |id: &str, name| Person {
            id: id.into(),
            name: wire::clean_name(name),
        };
        Peer {
            me: person(me, name),
            players: [person(host, ""), Person::default()],
            ledger: None,
            proof: None,
            dropped: 0,
            is_trusting: false,
            news: News::default(),
        }
    }

    /// This device's id.
    pub fn id(&self) -> &str {
        &self.me.id
    }

    fn seat_of(&self, id: &str) -> Option<usize> {
        let holds = |player: &Person| player.id == id && !id.is_empty();
        self.players.iter().position(holds)
    }

    fn seat(&self) -> Option<usize> {
        self.seat_of(self.id())
    }

    pub(super) fn is_player(&self, id: &str) -> bool {
        self.seat_of(id).is_some()
    }

    pub(super) fn side_of(&self, id: &str) -> Option<Side> {
        Some(self.ledger.as_ref()?.side(self.seat_of(id)?))
    }

    pub fn has_guest(&self) -> bool {
        !self.players[GUEST].id.is_empty()
    }

    /// Whether a visitor waits for this device to give it the free seat.
    pub fn has_knocker(&self) -> bool {
        let is_host = self.seat() == Some(HOST) && self.ledger.is_some();
        is_host && self.news.knocker.is_some() && !self.has_guest() && !self.is_closed()
    }

    /// Whether another visitor asked for the free seat before this one.
    fn is_second_in_line(&self) -> bool {
        let is_other = |knocker: &Person| knocker.id != self.id();
        self.seat().is_none() && self.news.knocker.as_ref().is_some_and(is_other)
    }

    pub fn is_closed(&self) -> bool {
        self.news.is_closed && !self.has_guest()
    }

    pub fn role(&self) -> Role {
        match self.side_of(self.id()) {
            Some(side) => Role::Player(side),
            None if self.has_guest() => Role::Spectator,
            None => Role::Waiting,
        }
    }

    pub fn terms(&self) -> Option<&Terms> {
        Some(&self.ledger.as_ref()?.terms)
    }

    pub fn name(&self, side: Side) -> &str {
        match self.terms() {
            Some(terms) if terms.host_side != side => &self.players[GUEST].name,
            _ => &self.players[HOST].name,
        }
    }

    /// The games so far, once the host has been heard.
    pub fn contest(&self) -> Option<&Contest> {
        self.ledger.as_ref().map(Ledger::contest)
    }

    /// Grows with every act that is taken in or given up.
    pub fn revision(&self) -> u64 {
        let acts = self.ledger.as_ref().map_or(0, Ledger::act_count);
        self.dropped.saturating_add(acts as u64)
    }

    pub(super) fn dropped(&self) -> u64 {
        self.dropped
    }

    /// Whether the opponent was last heard from the first release.
    pub fn is_opponent_old(&self) -> bool {
        self.news.is_opponent_old
    }

    pub fn allows(&self, deed: Deed) -> bool {
        let (Some(seat), Some(ledger)) = (self.seat(), &self.ledger) else {
            return false;
        };
        let room_to_keep = match deed {
            Deed::Resign | Deed::OutOfTime | Deed::Claim => 0,
            _ if deed.is_rematch() => ROOM_FOR_A_GAME,
            // A game can always be ended.
            _ => 1,
        };
        // It isn't worth making the other player update in the middle of a game.
        let needs_update = deed == Deed::Withdraw && self.is_opponent_old();
        self.has_guest()
            && !needs_update
            && ledger.log(seat).len() + room_to_keep < ACT_LIMIT
            && ledger.contest().allows(ledger.side(seat), deed)
    }

    /// Does something, and returns whether it was allowed.
    pub(super) fn act(&mut self, deed: Deed) -> bool {
        let seat = self.seat().filter(|_| self.allows(deed));
        let next = seat.and_then(|seat| self.ledger.as_ref()?.after(seat, deed));
        let is_allowed = next.is_some();
        if is_allowed {
            self.ledger = next;
        }
        is_allowed
    }

    /// Gives the free seat to the first who asked for it.
    pub(super) fn admit(&mut self) {
        if self.has_knocker() {
            self.players[GUEST] = self.news.knocker.take().unwrap_or_default();
        }
    }

    /// Changes whenever there is something new to store.
    pub(super) fn progress(&self) -> impl PartialEq + use<> {
        let proof = self.proof.as_ref().map(String::len);
        (
            self.revision(),
            self.counts(),
            self.is_trusting,
            self.is_closed(),
            proof,
        )
    }

    /// Changes whenever this device has something new to announce.
    pub(super) fn stance(&self) -> impl PartialEq + use<> {
        let own = self.seat().zip(self.ledger.as_ref());
        let own = own.map(|(seat, ledger)| Extent::of(ledger.log(seat)));
        (
            self.ledger.is_some(),
            self.has_guest(),
            self.is_second_in_line(),
            own,
        )
    }

    /// How much of each list this device has. The host's counts the terms and the seating too.
    fn counts(&self) -> [u64; 2] {
        let Some(ledger) = &self.ledger else {
            return [0; 2];
        };
        let [host, guest] = ledger.logs().map(|acts| acts.len() as u64);
        [host + 1 + u64::from(self.has_guest()), guest]
    }
}

#[cfg(test)]
mod tests;
