//! All that a device stores of an invite. `docs/formats.md` has its spelling.

use super::turn::Turn;
use super::wire::{self, Fields};
use super::{Contest, Invite, Offer, Peer, Role, SeatLink};

/// As long as a relay keeps a game.
const UNUSED_LIFE_MS: u64 = 30 * 24 * 3_600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub invite: Invite,
    /// The private key that this device signs with. Whoever has it holds the seat.
    pub secret: String,
    pub peer: Peer,
    pub(super) turn: Turn,
}

impl Ticket {
    /// `wall` is the time in milliseconds since 1970.
    pub fn new(invite: Invite, secret: String, peer: Peer, wall: u64) -> Ticket {
        let turn = Turn::unknown(peer.contest(), wall);
        Ticket {
            invite,
            secret,
            peer,
            turn,
        }
    }

    /// The same with so many milliseconds of the game played.
    pub fn with_time_played(mut self, played: u64) -> Ticket {
        self.turn.played = played;
        self
    }

    pub fn save(&self) -> String {
        let mut text = self.peer.save();
        let fields = [
            ("invite", self.invite.to_string()),
            ("secret", self.secret.clone()),
            ("turn", self.turn.write()),
        ];
        wire::append(&mut text, &fields);
        text
    }

    pub fn load(text: &str) -> Option<Ticket> {
        let fields = Fields::read(text)?;
        Some(Ticket {
            invite: fields.get("invite")?.parse().ok()?,
            secret: fields.get("secret")?.into(),
            peer: Peer::load(text)?,
            turn: Turn::read(&fields)?,
        })
    }

    /// The signing key in a ticket's text, whatever is wrong with the rest.
    pub fn secret_in(text: &str) -> Option<String> {
        let secret = text.lines().find_map(|line| line.strip_prefix("secret "))?;
        Some(secret.into())
    }

    /// The text to store when one is written where another is.
    pub fn merge(written: &str, stored: &str) -> String {
        let (Some(mut ticket), Some(kept)) = (Ticket::load(written), Ticket::load(stored)) else {
            return written.into();
        };
        if ticket.secret == kept.secret {
            ticket.absorb(&kept);
        } else if kept.is_players() {
            // A seat is never given up for another key.
            return stored.into();
        }
        ticket.save()
    }

    /// Takes in what another tab has stored.
    pub(super) fn absorb(&mut self, stored: &Ticket) {
        if stored.secret != self.secret {
            return;
        }
        self.peer.absorb(&stored.peer);
        let Some(contest) = self.peer.contest() else {
            return;
        };
        let knows_more = !self.turn.is_of(contest) || (stored.turn.is_sent && !self.turn.is_sent);
        if knows_more && stored.turn.is_of(contest) {
            let wall = self.turn.dated.max(stored.turn.dated);
            self.turn = stored.turn;
            self.turn.resume(wall, contest.game.running().is_some());
        }
    }

    pub fn is_players(&self) -> bool {
        self.peer.role().side().is_some()
    }

    /// When it was last stored, in milliseconds since 1970.
    pub fn updated(&self) -> u64 {
        self.turn.dated
    }

    /// Whether this device has a game that is going on or may begin, or an ending yet to send.
    pub fn is_open(&self) -> bool {
        let is_done =
            |contest: &Contest| contest.game.is_over() && self.offer_to_player().is_none();
        let is_done = self.peer.contest().is_some_and(is_done) && self.turn.is_sent;
        self.peer.role() != Role::Spectator && !is_done
    }

    /// The opponent's offer, if it waits for an answer.
    pub fn offer_to_player(&self) -> Option<Offer> {
        let (by, offer) = self.peer.contest()?.offer?;
        (self.peer.role().side()? != by).then_some(offer)
    }

    /// Whether no game of this device's came of it, and it has long been left alone.
    pub fn is_abandoned(&self, wall: u64) -> bool {
        let has_game = self.is_players() && self.peer.has_guest();
        !has_game && wall > self.updated() + UNUSED_LIFE_MS
    }

    /// The ids of its games, from the first to the present one.
    pub fn game_ids(&self) -> Vec<u64> {
        let rematches = self
            .peer
            .contest()
            .map_or(0, |contest| contest.earlier.len());
        (0..=rematches)
            .map(|round| self.invite.game_id(round))
            .collect()
    }

    pub fn seat_link(&self) -> SeatLink {
        SeatLink {
            invite: Invite {
                preview: None,
                ..self.invite.clone()
            },
            secret: self.secret.clone(),
        }
    }
}
