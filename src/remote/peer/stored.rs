//! A peer as text, and bringing two tabs' copies of it together.

use super::Peer;
use crate::remote::ledger::Ledger;
use crate::remote::wire::{self, FIRST_VERSION, Fields};
use crate::remote::{GUEST, HOST};

impl Peer {
    pub fn save(&self) -> String {
        let own = [
            ("me", self.me.id.clone()),
            ("name", self.me.name.clone()),
            ("host", self.players[HOST].id.clone()),
        ];
        // The first release stored no count, so one that is missing marks its games.
        let has_count = !self.is_trusting || self.dropped > 0;
        let history = [
            ("host-acts", self.acts(HOST)),
            ("guest-acts", self.acts(GUEST)),
            ("proof", self.proof.clone().unwrap_or_default()),
            (
                "dropped",
                if has_count {
                    self.dropped.to_string()
                } else {
                    String::new()
                },
            ),
        ];
        let fields = [&own[..], &self.seating(), &history].concat();
        wire::write(FIRST_VERSION, "saved", &fields)
    }

    pub fn load(text: &str) -> Option<Peer> {
        let fields = Fields::read(text).filter(|fields| fields.kind == "saved")?;
        let mut peer = Peer::visitor(fields.get("me")?, &fields.name("name"), fields.get("host")?);
        peer.proof = fields.get("proof").map(String::from);
        match fields.numbers("dropped") {
            Some([dropped]) => peer.dropped = dropped,
            None => peer.is_trusting = true,
        }
        if fields.get("terms").is_some() {
            peer.take_seating(&fields);
            let terms = peer.terms()?.clone();
            let host = fields.acts("host-acts", terms.setup.kind())?;
            let guest = fields.acts("guest-acts", terms.setup.kind())?;
            peer.ledger = Some(Ledger::of_stored(terms, [&host, &guest])?);
        }
        Some(peer)
    }

    /// Takes in the stored copy. Of two that can't both be right, the one that has given up more is
    /// the later, or else the stored one.
    pub(in crate::remote) fn absorb(&mut self, stored: &Peer) {
        let Some(theirs) = stored
            .ledger
            .as_ref()
            .filter(|_| stored.dropped >= self.dropped)
        else {
            return;
        };
        let is_same_game = stored.dropped == self.dropped
            && self.has_guest()
            && (!stored.has_guest() || stored.players == self.players);
        let own = self.ledger.as_ref().filter(|_| is_same_game);
        match own.filter(|own| !own.forks(theirs.logs()).contains(&true)) {
            Some(own) => {
                let opponent = self.seat().map_or(HOST, |seat| 1 - seat);
                let has_more = theirs.log(opponent).len() > own.log(opponent).len();
                let has_as_much = theirs.log(opponent) == own.log(opponent);
                if has_more || (has_as_much && self.proof.is_none()) {
                    self.proof.clone_from(&stored.proof);
                }
                if let Some(ledger) = own.grown_by(theirs.logs()) {
                    self.ledger = Some(ledger);
                }
            }
            None => {
                if self.has_guest() && self.players != stored.players {
                    // What was heard is of the game with another guest.
                    self.news = Default::default();
                }
                self.players.clone_from(&stored.players);
                self.ledger = Some(theirs.clone());
                self.proof.clone_from(&stored.proof);
                self.dropped = stored.dropped;
            }
        }
        self.is_trusting &= stored.is_trusting;
        self.settle();
    }
}
