//! One tab's part in a live game: a ticket, joined to relays and to time. It is told what happens,
//! and answers with orders.

mod clocks;
mod mail;
mod showing;
mod spelling;

pub use clocks::Claim;
pub use mail::Delivery;

use super::agreement::Agreement;
use super::contact::Contact;
use super::relay::refusal;
use super::{Deed, Outgoing, Peer, Reaction, RelayState, Ticket};
use crate::game::Side;
use crate::words::{Message, message};

/// The time by two clocks, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// By the page's own. It is never set, but may stand still while the device sleeps.
    pub page: u64,
    /// Since 1970, by the device's.
    pub wall: u64,
}

/// A relay is known by its place in the invite.
#[derive(Clone, Debug)]
pub enum Event {
    /// Due at least once a second.
    Tick,
    Relay(usize, RelayState),
    /// A relay has answered the [`Order::Probe`] with this stamp.
    Answer(usize, u64),
    Mail(Delivery),
    /// What the store holds, which another tab may have changed.
    Stored(Box<Ticket>),
    /// Whether this tab acts for the game. Any other only follows.
    Lead(bool),
    /// The time that a move reports is filled in here.
    Act(Deed),
    React(Reaction),
    /// The player settles a split by going on from the opponent's copy.
    TakeTheirs,
    /// The host cancels an invite that nobody has joined, or a visitor stops waiting for it.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Store,
    Send(usize, Outgoing),
    /// Asks a relay for a sign of life, after all that was sent before.
    Probe(usize, u64),
    /// Asks a relay again for what it keeps.
    Reread(usize),
    ShowReaction(Side, Reaction),
    /// Acts were given up, since the opponent holds others in their place.
    ShowSetback,
}

/// Why a player can't act for the moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// No relay has answered yet, since the page opened or woke.
    Connecting,
    /// The player has done more than this device knows, and only the opponent's can tell what.
    Behind,
}

#[derive(Clone, Debug)]
pub struct Station {
    ticket: Ticket,
    contact: Contact,
    agreement: Agreement,
    is_leading: bool,
    now: Now,
    last_beat: u64,
    /// The latest turn whose age was heard of before the turn itself, and that age.
    early_age: Option<(u64, u64)>,
    /// When the running clock was first seen to be past judging.
    overdue_at: Option<u64>,
    /// The stamp of each side's last reaction, and when it was shown.
    reactions: [Option<(u64, u64)>; 2],
    is_opponent_newer: bool,
    orders: Vec<Order>,
}

impl Station {
    /// It follows until it is given the lead.
    pub fn new(ticket: Ticket, now: Now) -> Station {
        let mut station = Station {
            contact: Contact::new(ticket.invite.relays.len()),
            ticket,
            agreement: Agreement::InStep,
            is_leading: false,
            now,
            last_beat: now.page,
            early_age: None,
            overdue_at: None,
            reactions: [None; 2],
            is_opponent_newer: false,
            orders: Vec::new(),
        };
        station.resume_turn();
        station
    }

    pub fn handle(&mut self, now: Now, event: Event) -> Vec<Order> {
        self.advance(now);
        let progress = self.peer().progress();
        let stance = self.peer().stance();
        let dropped = self.peer().dropped();
        let had_guest = self.peer().has_guest();
        let is_from_store = matches!(event, Event::Stored(_));
        let is_by_choice = matches!(event, Event::TakeTheirs);
        self.react_to(event);
        self.follow_turn();
        self.judge_clock();
        if self.is_leading && self.contact.is_current() {
            self.ticket.peer.admit();
        }

        if self.peer().progress() != progress && !is_from_store {
            self.store();
        }
        if self.peer().dropped() != dropped && self.side().is_some() && !is_by_choice {
            self.orders.push(Order::ShowSetback);
        }
        if self.peer().stance() != stance {
            self.announce_anew();
        }
        self.announce();
        if self.peer().has_guest() && !had_guest {
            // The guest's list may have come before it was known whose it is.
            self.reread();
            self.beat();
        }
        self.beat_if_due();
        std::mem::take(&mut self.orders)
    }

    fn react_to(&mut self, event: Event) {
        match event {
            Event::Tick => {}
            Event::Relay(relay, state) => self.follow_relay(relay, state),
            Event::Answer(relay, stamp) => self.hear_answer(relay, stamp),
            Event::Mail(delivery) => self.hear(&delivery),
            Event::Stored(stored) => self.absorb(&stored),
            Event::Lead(is_leading) => {
                self.is_leading = is_leading;
                self.announce_anew();
                self.beat();
            }
            Event::Act(deed) => self.act(deed),
            Event::React(reaction) => self.say(reaction),
            Event::Leave => self.leave(),
            Event::TakeTheirs => {
                if self.is_leading && self.better_copy().is_some() {
                    self.ticket.peer.take_opponents_copy();
                    self.agreement = Agreement::InStep;
                    self.beat();
                }
            }
        }
    }

    /// What this tab had heard may fit only now, and is then stored. What it gives up is not, or
    /// two tabs could overrule each other for ever.
    fn absorb(&mut self, stored: &Ticket) {
        self.ticket.absorb(stored);
        let is_comparable =
            stored.secret == self.ticket.secret && stored.peer.dropped() == self.peer().dropped();
        if is_comparable && self.peer().revision() > stored.peer.revision() {
            self.store();
        }
    }

    fn act(&mut self, deed: Deed) {
        let deed = match deed {
            Deed::Move(mv, _) => Deed::Move(mv, self.own_time().unwrap_or(0)),
            deed => deed,
        };
        let has_acted = self.is_leading && self.allows(deed) && self.ticket.peer.act(deed);
        let Some(contest) = self.ticket.peer.contest().filter(|_| has_acted) else {
            return;
        };
        if !self.ticket.turn.is_of(contest) {
            self.ticket.turn = self.ticket.turn.next_unsent(contest);
        } else if contest.game.is_over() {
            self.ticket.turn.is_sent = false;
        }
    }

    fn store(&mut self) {
        if !self.orders.contains(&Order::Store) {
            self.orders.push(Order::Store);
        }
    }

    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    pub fn peer(&self) -> &Peer {
        &self.ticket.peer
    }

    /// The side that this device plays.
    pub fn side(&self) -> Option<Side> {
        self.peer().role().side()
    }

    pub fn is_leading(&self) -> bool {
        self.is_leading
    }

    /// With no relay to be had, a player may act, and that is sent later.
    pub fn hold(&self) -> Option<Hold> {
        if self.peer().is_behind() {
            Some(Hold::Behind)
        } else if self.contact.is_current() || self.contact.is_cut_off() {
            None
        } else {
            Some(Hold::Connecting)
        }
    }

    /// Whether the player may do this now, in whichever tab.
    pub fn allows(&self, deed: Deed) -> bool {
        let is_timely = match deed {
            Deed::Move(..) => self.own_time() != Some(0),
            Deed::Claim => self.claim() == Some(Claim::Ready),
            _ => true,
        };
        is_timely && self.hold().is_none() && self.peer().allows(deed)
    }

    pub fn is_there(&self, side: Side) -> bool {
        self.contact.is_there(side, self.now.page)
    }

    /// Whether a relay has told this device all that it keeps.
    pub fn is_current(&self) -> bool {
        self.contact.is_current()
    }

    /// Whether the player's last move has yet to reach a relay, and none can be reached.
    pub fn is_move_stuck(&self) -> bool {
        !self.ticket.turn.is_sent && self.contact.is_cut_off()
    }

    /// Whether the two devices hold different games, and can't mend that by themselves.
    pub fn is_split(&self) -> bool {
        matches!(self.agreement, Agreement::Split)
    }

    /// How many moves the opponent's copy has, if a split can be settled by taking it. Of the two
    /// players, one whose copy is longer is not offered that.
    pub fn better_copy(&self) -> Option<usize> {
        let own = self.peer().contest().filter(|_| self.is_split())?;
        let theirs = self.peer().opponents_contest()?;
        (theirs.turns >= own.turns).then(|| theirs.game.record.moves().len())
    }

    /// Whether the opponent has the first release, which can't read what this player has done.
    pub fn is_opponent_left_out(&self) -> bool {
        self.peer().is_opponent_old() && !self.peer().suits_first_release()
    }

    /// Whether a player has sent something that only a later release can read.
    pub fn is_opponent_newer(&self) -> bool {
        self.is_opponent_newer
    }

    /// Why no relay can be used, if none can. A refusal says more than silence does.
    pub fn outage(&self) -> Option<Message> {
        if !self.contact.is_cut_off() {
            return None;
        }
        let relays = &self.ticket.invite.relays;
        for (relay, line) in relays.iter().zip(&self.contact.lines) {
            if let RelayState::Refused(code) = line.state {
                return Some(message!(
                    live_refused,
                    relay = host_of(relay),
                    cause = refusal(code)
                ));
            }
        }
        Some(message!(
            live_unreachable,
            count = relays.len(),
            relay = host_of(relays.first()?)
        ))
    }
}

fn host_of(address: &str) -> &str {
    address.split('/').nth(2).unwrap_or(address)
}
