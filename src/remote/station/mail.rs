//! What a station sends to its relays, and what it makes of their messages.

use super::{Order, Station};
use crate::game::Side;
use crate::remote::agreement::Agreement;
use crate::remote::peer::Report;
use crate::remote::wire::{self, FIRST_VERSION, Fields};
use crate::remote::{Channel, Letter, MESSAGE_LIMIT, Outgoing, Peer, Reaction, RelayState};

const HEARTBEAT_MS: u64 = 10_000;
/// While the two devices differ.
const QUICK_HEARTBEAT_MS: u64 = 2000;
/// A player's reactions are shown no more often.
const REACTION_GAP_MS: u64 = 1000;

#[derive(Clone, Debug)]
pub struct Delivery {
    pub relay: usize,
    pub channel: Channel,
    pub letter: Letter,
    /// For how many milliseconds the relay had kept it, unless it was just sent.
    pub kept_for: Option<u64>,
}

impl Station {
    fn send(&mut self, relay: usize, message: Outgoing) {
        if self.is_leading {
            self.post(relay, message);
        }
    }

    /// Whatever a player says tells the age of the turn too.
    fn post(&mut self, relay: usize, mut message: Outgoing) {
        if let Outgoing::Own(_, text) = &mut message {
            let turn = self.ticket.turn;
            wire::append(
                text,
                &[("age", wire::write_numbers(&[turn.index, turn.spent]))],
            );
        }
        self.orders.push(Order::Send(relay, message));
    }

    fn broadcast(&mut self, message: &Outgoing) {
        for relay in self.contact.relays_up() {
            self.send(relay, message.clone());
        }
    }

    pub(super) fn probe(&mut self) {
        for relay in self.contact.relays_up() {
            self.orders.push(Order::Probe(relay, self.now.page));
        }
    }

    pub(super) fn reread(&mut self) {
        let relays = self.contact.relays_up().into_iter();
        self.orders.extend(relays.map(Order::Reread));
    }

    pub(super) fn beat(&mut self) {
        self.last_beat = self.now.page;
        self.broadcast(&self.peer().heartbeat());
        if self.is_split() && self.peer().is_opponent_old() {
            self.broadcast(&Peer::plea_to_update());
        }
        self.probe();
    }

    pub(super) fn beat_if_due(&mut self) {
        let is_opponent_there = self.side().is_some_and(|side| self.is_there(side.other()));
        let gap = match self.agreement {
            Agreement::Apart { .. } if is_opponent_there => QUICK_HEARTBEAT_MS,
            _ => HEARTBEAT_MS,
        };
        if self.now.page >= self.last_beat + gap {
            self.beat();
        }
    }

    /// A tab that follows leaves news to the one that leads.
    pub(super) fn announce_anew(&mut self) {
        if !self.is_leading {
            return;
        }
        for line in &mut self.contact.lines {
            line.announced = None;
        }
    }

    /// Gives each relay this device's list to keep, but never in place of one that may be longer.
    /// A tab that follows does so once, as the relay may have forgotten it or never had it.
    pub(super) fn announce(&mut self) {
        for relay in 0..self.contact.lines.len() {
            let line = &self.contact.lines[relay];
            let is_due = line.is_current() && line.announced.is_none() && !self.peer().is_closed();
            if is_due
                && !self.peer().is_behind()
                && let Some(announcement) = self.peer().announcement()
            {
                self.contact.lines[relay].announced = Some(self.now.page);
                self.post(relay, announcement);
                self.orders.push(Order::Probe(relay, self.now.page));
            }
        }
    }

    pub(super) fn follow_relay(&mut self, relay: usize, state: RelayState) {
        let Some(line) = self.contact.lines.get_mut(relay) else {
            return;
        };
        line.set_state(state, self.now.page);
        if state == RelayState::Up {
            self.send(relay, self.peer().heartbeat());
            self.orders.push(Order::Probe(relay, self.now.page));
        }
    }

    pub(super) fn hear_answer(&mut self, relay: usize, stamp: u64) {
        let Some(line) = self.contact.lines.get_mut(relay) else {
            return;
        };
        line.confirm(stamp);
        let sent_at = line.announced.filter(|&announced| announced <= stamp);
        if let Some(sent_at) = sent_at.filter(|_| !self.ticket.turn.is_sent) {
            self.learn_age(
                self.ticket.turn.index,
                self.now.page.saturating_sub(sent_at),
            );
        }
    }

    pub(super) fn hear(&mut self, delivery: &Delivery) {
        let Delivery { relay, letter, .. } = delivery;
        let is_in_bounds = letter.text.len() <= MESSAGE_LIMIT && *relay < self.contact.lines.len();
        if !is_in_bounds || letter.from.is_empty() {
            return;
        }
        let Some(fields) = Fields::read(&letter.text) else {
            self.is_opponent_newer |=
                self.peer().is_player(&letter.from) && wire::is_newer(&letter.text);
            return;
        };
        let heard = self.ticket.peer.hear(letter, &fields);
        self.follow_turn();
        if let Some(side) = self.peer().side_of(&letter.from) {
            self.note_sender(side, delivery, &fields);
            let kept_for = delivery.kept_for.unwrap_or(0);
            match fields.numbers("age") {
                Some([turn, age]) => self.learn_age(turn, age.saturating_add(kept_for)),
                None if heard.began_turn => self.learn_age(self.ticket.turn.index, kept_for),
                None => {}
            }
        }
        for reply in heard.replies {
            self.send(*relay, reply);
        }
        if let Some((report, is_in_step)) = heard.report {
            self.compare(report, is_in_step);
        }
    }

    fn note_sender(&mut self, side: Side, delivery: &Delivery, fields: &Fields) {
        if self.side() == Some(side) {
            // Another tab or an old connection has ended, and the opponent takes that for leaving.
            if fields.kind == "bye" {
                self.send(delivery.relay, self.peer().heartbeat());
            }
            return;
        }
        let line = &mut self.contact.lines[delivery.relay];
        // A list may be sent on by anyone, or left by a player who is only on Home.
        let is_list = fields.kind == "state";
        line.is_shared |= !is_list || delivery.channel != Channel::Chatter;
        if delivery.kept_for.is_none() && !is_list {
            line.hear(side, fields.kind != "bye", self.now.page);
        }
        if fields.kind == "react" {
            self.hear_reaction(side, fields);
        }
    }

    fn compare(&mut self, report: Report, is_in_step: bool) {
        if is_in_step {
            self.agreement = Agreement::InStep;
            return;
        }
        self.agreement
            .differ(report, self.peer().revision(), self.now.page);
        if self.is_split()
            && let Some(hearsay) = self.peer().hearsay(true)
        {
            // The other player may then choose to go on from this copy.
            self.broadcast(&hearsay);
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some(notice) = self.ticket.peer.close() {
            for relay in self.contact.relays_up() {
                self.post(relay, notice.clone());
            }
        }
        self.is_leading = false;
    }

    pub(super) fn say(&mut self, reaction: Reaction) {
        let Some(side) = self.side() else {
            return;
        };
        let fields = [
            ("say", reaction.word().to_owned()),
            ("stamp", self.now.wall.to_string()),
        ];
        let text = wire::write(FIRST_VERSION, "react", &fields);
        self.broadcast(&Outgoing::Own(Channel::Chatter, text));
        self.orders.push(Order::ShowReaction(side, reaction));
    }

    /// Each relay brings a copy.
    fn hear_reaction(&mut self, side: Side, fields: &Fields) {
        let reaction = fields.get("say").and_then(Reaction::read);
        let (Some(reaction), Some([stamp])) = (reaction, fields.numbers("stamp")) else {
            return;
        };
        let last = &mut self.reactions[side.index()];
        let is_new =
            |(last, shown_at)| last != stamp && self.now.page >= shown_at + REACTION_GAP_MS;
        if last.is_none_or(is_new) {
            *last = Some((stamp, self.now.page));
            self.orders.push(Order::ShowReaction(side, reaction));
        }
    }
}
