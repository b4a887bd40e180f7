//! One device's part in a live game. The caller vouches for who sent each message, stores `save`
//! after every change and before sending anything, and carries the messages.

use super::act::{Act, Deed, Offer};
use super::contest::{Contest, Terms};
use super::wire::{self, Fields};
use crate::game::Side;

/// Longer messages are dropped unread.
pub const MESSAGE_LIMIT: usize = 64 * 1024;
/// A player's acts must fit in one message. No rematch is offered without room for the longest game.
const ACT_LIMIT: usize = 2400;
const ROOM_FOR_A_GAME: usize = 800;
const HOST: usize = 0;
const GUEST: usize = 1;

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

/// A topic under the game's own. All but `Chatter` are retained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Host,
    Guest,
    Door,
    Chatter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    pub channel: Channel,
    pub text: String,
}

/// What came of a message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heard {
    pub changed: bool,
    pub reply: Option<Outgoing>,
    /// A player is there, or has left.
    pub presence: Option<(Side, bool)>,
    /// A player uses a newer protocol.
    pub newer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peer {
    me: String,
    my_name: String,
    /// The host's and the guest's. The guest's is empty while the seat is free.
    ids: [String; 2],
    names: [String; 2],
    terms: Option<Terms>,
    logs: [Vec<Act>; 2],
}

impl Peer {
    pub fn host(me: &str, name: &str, terms: Terms) -> Peer {
        Peer {
            terms: Some(terms),
            names: [wire::clean_name(name), String::new()],
            ..Peer::visitor(me, name, me)
        }
    }

    pub fn visitor(me: &str, name: &str, host: &str) -> Peer {
        let (ids, my_name) = ([host.into(), String::new()], wire::clean_name(name));
        Peer {
            me: me.into(),
            my_name,
            ids,
            names: Default::default(),
            terms: None,
            logs: Default::default(),
        }
    }

    /// This device's id.
    pub fn id(&self) -> &str {
        &self.me
    }

    fn seat_of(&self, id: &str) -> Option<usize> {
        self.ids
            .iter()
            .position(|seated| seated == id && !id.is_empty())
    }

    pub fn has_guest(&self) -> bool {
        !self.ids[GUEST].is_empty()
    }

    pub fn role(&self) -> Role {
        match self.seat_of(&self.me).zip(self.terms.as_ref()) {
            Some((seat, terms)) => Role::Player(terms.sides()[seat]),
            None if self.has_guest() => Role::Spectator,
            None => Role::Waiting,
        }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[usize::from(
            self.terms
                .as_ref()
                .is_some_and(|terms| terms.host_side != side),
        )]
    }

    /// The games so far, once the host has been heard.
    pub fn contest(&self) -> Option<Contest> {
        Some(Contest::new(
            self.terms.as_ref()?,
            [&self.logs[HOST], &self.logs[GUEST]],
        ))
    }

    /// Does something, if it is allowed, and returns the message that tells of it.
    pub fn act(&mut self, deed: Deed) -> Option<Outgoing> {
        let (seat, contest, Role::Player(side)) =
            (self.seat_of(&self.me)?, self.contest()?, self.role())
        else {
            return None;
        };
        let starts_game = matches!(
            deed,
            Deed::Offer(Offer::Rematch) | Deed::Accept(Offer::Rematch)
        );
        let needed = if starts_game {
            ROOM_FOR_A_GAME
        } else {
            usize::from(deed != Deed::Resign)
        };
        if !self.has_guest()
            || !contest.allows(side, deed)
            || self.logs[seat].len() + needed >= ACT_LIMIT
        {
            return None;
        }
        let act = contest.act(self.logs[1 - seat].len(), deed);
        self.logs[seat].push(act);
        self.announcement()
    }

    fn seating(&self) -> Vec<(&'static str, String)> {
        let terms = self
            .terms
            .as_ref()
            .map(wire::write_terms)
            .unwrap_or_default();
        let [host_name, guest_name] = self.names.clone();
        vec![
            ("terms", terms),
            ("host-name", host_name),
            ("guest", self.ids[GUEST].clone()),
            ("guest-name", guest_name),
        ]
    }

    fn acts(&self, seat: usize) -> String {
        self.terms
            .as_ref()
            .map(|terms| wire::write_acts(&self.logs[seat], terms.setup.kind()))
            .unwrap_or_default()
    }

    /// All that this device has to say. It is sent on every connection, in case the relay forgot it.
    pub fn announcement(&self) -> Option<Outgoing> {
        let (channel, text) = match self.seat_of(&self.me) {
            Some(HOST) => (
                Channel::Host,
                wire::write(
                    "state",
                    &[self.seating(), vec![("acts", self.acts(HOST))]].concat(),
                ),
            ),
            Some(_) => (
                Channel::Guest,
                wire::write("state", &[("acts", self.acts(GUEST))]),
            ),
            None if self.has_guest() || self.terms.is_none() => return None,
            None => (
                Channel::Door,
                wire::write("knock", &[("name", self.my_name.clone())]),
            ),
        };
        Some(Outgoing { channel, text })
    }

    /// How much of each player's list this device has. The host's counts the terms and the seating too.
    fn progress(&self) -> [usize; 2] {
        [
            self.logs[HOST].len()
                + usize::from(self.terms.is_some())
                + usize::from(self.has_guest()),
            self.logs[GUEST].len(),
        ]
    }

    /// Sent now and then. It shows that this device is there, and draws out whatever it has missed.
    pub fn heartbeat(&self) -> Outgoing {
        let knock = self
            .announcement()
            .filter(|announcement| announcement.channel == Channel::Door);
        knock.unwrap_or_else(|| self.chatter("ping"))
    }

    /// For the relay to send when this device drops out.
    pub fn farewell(&self) -> Outgoing {
        self.chatter("bye")
    }

    fn chatter(&self, kind: &str) -> Outgoing {
        let [host, guest] = self.progress();
        Outgoing {
            channel: Channel::Chatter,
            text: wire::write(kind, &[("has", format!("{host} {guest}"))]),
        }
    }

    pub fn receive(&mut self, from: &str, text: &str) -> Heard {
        let (sender, seat, before) = (self.seat_of(from), self.seat_of(&self.me), self.progress());
        let Some(fields) =
            Fields::read(text).filter(|_| text.len() <= MESSAGE_LIMIT && !from.is_empty())
        else {
            return Heard {
                newer: sender.is_some() && wire::is_newer(text),
                ..Heard::default()
            };
        };
        let reply = match (fields.kind, sender, seat) {
            ("state", Some(sender), _) => {
                let role = (self.role(), self.terms.is_some());
                self.merge(sender, &fields);
                self.announcement()
                    .filter(|_| role != (self.role(), self.terms.is_some()))
            }
            ("knock", _, Some(HOST)) => {
                if !self.has_guest() && sender.is_none() {
                    (self.ids[GUEST], self.names[GUEST]) = (from.into(), fields.name("name"));
                }
                self.announcement()
            }
            ("ping" | "pong", _, Some(seat)) => {
                let has = fields
                    .get("has")
                    .and_then(|has| has.split(' ').nth(seat)?.parse().ok());
                match has.is_some_and(|has: usize| has < before[seat]) {
                    true => self.announcement(),
                    false => {
                        (fields.kind == "ping" && from != self.me).then(|| self.chatter("pong"))
                    }
                }
            }
            _ => None,
        };
        let side = self
            .seat_of(from)
            .zip(self.terms.as_ref())
            .map(|(seat, terms)| terms.sides()[seat]);
        Heard {
            changed: self.progress() != before,
            reply,
            presence: side.map(|side| (side, fields.kind != "bye")),
            newer: false,
        }
    }

    /// Takes in a player's state: all of it, or nothing if any of it breaks the rules.
    fn merge(&mut self, sender: usize, fields: &Fields) -> Option<()> {
        let mut next = self.clone();
        if sender == HOST {
            next.adopt_seating(fields)?;
        }
        let terms = next.terms.as_ref()?;
        let (acts, known, other) = (
            fields.acts("acts", terms.setup.kind())?,
            &next.logs[sender],
            &next.logs[1 - sender],
        );
        if acts.len() > ACT_LIMIT
            || !acts.starts_with(known)
            || !acts.is_sorted_by_key(|act| act.seen)
        {
            return None;
        }
        // A spectator may lack what an act builds on. Its contest passes over illegal acts all the same.
        for (index, act) in acts
            .iter()
            .enumerate()
            .skip(known.len())
            .filter(|_| next.role() != Role::Spectator)
        {
            let mut logs = [other.get(..act.seen)?; 2];
            logs[sender] = &acts[..index];
            let as_seen = Contest::new(terms, logs);
            (as_seen.act(act.seen, act.deed) == *act
                && as_seen.allows(terms.sides()[sender], act.deed))
            .then_some(())?;
        }
        next.logs[sender] = acts;
        *self = next;
        Some(())
    }

    fn adopt_seating(&mut self, fields: &Fields) -> Option<()> {
        let terms = fields.terms()?;
        (*self.terms.get_or_insert(terms.clone()) == terms).then_some(())?;
        if !self.has_guest() {
            self.ids[GUEST] = fields.get("guest").unwrap_or_default().into();
            self.names = [fields.name("host-name"), fields.name("guest-name")];
        }
        Some(())
    }

    pub fn save(&self) -> String {
        let own = [
            ("me", self.me.clone()),
            ("name", self.my_name.clone()),
            ("host", self.ids[HOST].clone()),
        ];
        let acts = [
            ("host-acts", self.acts(HOST)),
            ("guest-acts", self.acts(GUEST)),
        ];
        wire::write("saved", &[&own[..], &self.seating(), &acts].concat())
    }

    pub fn load(text: &str) -> Option<Peer> {
        let fields = Fields::read(text).filter(|fields| fields.kind == "saved")?;
        let mut peer = Peer::visitor(fields.get("me")?, &fields.name("name"), fields.get("host")?);
        if fields.get("terms").is_some() {
            peer.adopt_seating(&fields)?;
            let kind = peer.terms.as_ref()?.setup.kind();
            peer.logs = [
                fields.acts("host-acts", kind)?,
                fields.acts("guest-acts", kind)?,
            ];
        }
        Some(peer)
    }
}
