//! The messages that a peer writes.

use super::Peer;
use crate::remote::ledger::{Extent, Ledger, needs};
use crate::remote::wire::{self, Channel, FIRST_VERSION, Field, Outgoing, VERSION};
use crate::remote::{GUEST, HOST};

fn write_sums(extents: &[Extent]) -> String {
    let sums: Vec<u64> = extents.iter().filter_map(|extent| extent.sum).collect();
    wire::write_numbers(&sums)
}

impl Peer {
    pub(super) fn seating(&self) -> Vec<Field> {
        let [host, guest] = self.players.clone();
        vec![
            (
                "terms",
                self.terms().map(wire::write_terms).unwrap_or_default(),
            ),
            ("host-name", host.name),
            ("guest", guest.id),
            ("guest-name", guest.name),
        ]
    }

    pub(super) fn acts(&self, seat: usize) -> String {
        let write = |ledger: &Ledger| wire::write_acts(ledger.log(seat), ledger.terms.setup.kind());
        self.ledger.as_ref().map(write).unwrap_or_default()
    }

    /// Whether the first release can read this player's list.
    pub(in crate::remote) fn suits_first_release(&self) -> bool {
        let own = self.seat().zip(self.ledger.as_ref());
        own.is_none_or(|(seat, ledger)| {
            ledger
                .log(seat)
                .iter()
                .all(|act| act.deed.is_in_first_release())
        })
    }

    /// This player's whole list.
    fn state(&self) -> Option<String> {
        let seat = self.seat()?;
        let ledger = self.ledger.as_ref()?;
        let own = ledger.log(seat);
        let basis = Extent::of(&ledger.log(1 - seat)[..needs(own)]);
        let mut fields = if seat == HOST {
            self.seating()
        } else {
            Vec::new()
        };
        fields.push(("acts", self.acts(seat)));
        fields.push(("basis", write_sums(&[basis])));
        let version = if self.suits_first_release() {
            FIRST_VERSION
        } else {
            VERSION
        };
        Some(wire::write(version, "state", &fields))
    }

    fn knock(&self, channel: Channel) -> Outgoing {
        let mut fields = vec![("name", self.me.name.clone())];
        if channel == Channel::Chatter {
            fields.push(("again", "1".into()));
        }
        let text = wire::write(FIRST_VERSION, "knock", &fields);
        Outgoing::Own(channel, text)
    }

    fn wants_seat(&self) -> bool {
        self.seat().is_none() && self.ledger.is_some() && !self.has_guest()
    }

    /// Gives up an invite that no game has come of. The notice takes the place of this device's
    /// announcement, so that nobody waits for it or gives it a seat.
    pub(in crate::remote) fn close(&mut self) -> Option<Outgoing> {
        self.news.is_closed = true;
        let Outgoing::Own(channel, _) = self.announcement().filter(|_| self.is_closed())? else {
            return None;
        };
        Some(Outgoing::Own(
            channel,
            wire::write(FIRST_VERSION, "left", &[]),
        ))
    }

    /// What a relay is to keep of this device.
    pub fn announcement(&self) -> Option<Outgoing> {
        match self.seat() {
            Some(HOST) => Some(Outgoing::Own(Channel::Host, self.state()?)),
            Some(_) => Some(Outgoing::Own(Channel::Guest, self.state()?)),
            // A relay keeps only one knock.
            None if self.is_second_in_line() => None,
            None => self.wants_seat().then(|| self.knock(Channel::Door)),
        }
    }

    /// Sent now and then. It shows that this device is there, and draws out what it has missed.
    pub fn heartbeat(&self) -> Outgoing {
        if self.wants_seat() && !self.is_closed() {
            self.knock(Channel::Chatter)
        } else {
            self.report("ping")
        }
    }

    /// For a relay to send when this device drops out.
    pub fn farewell() -> String {
        wire::write(FIRST_VERSION, "bye", &[])
    }

    /// Makes the first release ask its player to update.
    pub fn plea_to_update() -> Outgoing {
        Outgoing::Own(Channel::Chatter, wire::write(VERSION, "update", &[]))
    }

    /// Says how much this device holds.
    pub(super) fn report(&self, kind: &str) -> Outgoing {
        let extents = self.ledger.as_ref().map(Ledger::extents);
        let fields = [
            ("has", wire::write_numbers(&self.counts())),
            ("sums", write_sums(&extents.unwrap_or([Extent::of(&[]); 2]))),
            ("guest", self.players[GUEST].id.clone()),
        ];
        Outgoing::Own(Channel::Chatter, wire::write(FIRST_VERSION, kind, &fields))
    }

    /// One of the two lists, for a device that holds something else. It goes as chatter, so that it
    /// can't replace a later one that a relay keeps.
    pub(super) fn repair(&self, seat: usize) -> Option<Outgoing> {
        if self.seat()? == seat {
            Some(Outgoing::Own(Channel::Chatter, self.state()?))
        } else {
            self.proof.clone().map(Outgoing::PassedOn)
        }
    }

    /// For an opponent that lacks its own acts, where no proof of them is to be had.
    pub fn hearsay(&self, is_seated: bool) -> Option<Outgoing> {
        if !is_seated && self.seat()? == GUEST {
            return Some(self.knock(Channel::Chatter));
        }
        let fields = [("acts", self.acts(1 - self.seat()?))];
        let text = wire::write(FIRST_VERSION, "yours", &fields);
        Some(Outgoing::Own(Channel::Chatter, text))
    }
}
