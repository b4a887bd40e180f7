//! One device's part in a live game. The caller vouches for who sent each message, stores `save`
//! after every change and before sending anything, and carries the messages.

use super::act::{Act, Deed};
use super::contest::{Contest, Terms};
use super::wire::{self, Fields};
use crate::game::Side;

/// Longer messages are dropped unread.
pub const MESSAGE_LIMIT: usize = 64 * 1024;
/// A player's acts must fit in one message.
const ACT_LIMIT: usize = 2400;
/// No rematch is offered without room for the longest game.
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
        Peer {
            me: me.into(),
            my_name: wire::clean_name(name),
            ids: [host.into(), String::new()],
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

    fn side_of(&self, id: &str) -> Option<Side> {
        Some(self.terms.as_ref()?.sides()[self.seat_of(id)?])
    }

    pub fn has_guest(&self) -> bool {
        !self.ids[GUEST].is_empty()
    }

    pub fn role(&self) -> Role {
        match self.side_of(&self.me) {
            Some(side) => Role::Player(side),
            None if self.has_guest() => Role::Spectator,
            None => Role::Waiting,
        }
    }

    pub fn name(&self, side: Side) -> &str {
        match &self.terms {
            Some(terms) if terms.host_side != side => &self.names[GUEST],
            _ => &self.names[HOST],
        }
    }

    /// How many acts of both players are known. It never falls.
    pub fn act_count(&self) -> usize {
        self.logs.iter().map(Vec::len).sum()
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
        let seat = self.seat_of(&self.me)?;
        let side = self.side_of(&self.me)?;
        let contest = self.contest()?;
        let room_to_keep = match deed {
            Deed::Resign => 0,
            _ if deed.is_rematch() => ROOM_FOR_A_GAME,
            // A player can always resign.
            _ => 1,
        };
        let has_room = self.logs[seat].len() + room_to_keep < ACT_LIMIT;
        if !self.has_guest() || !contest.allows(side, deed) || !has_room {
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

    /// All that this device has to say. It is sent on every connection, in case the relay forgot.
    pub fn announcement(&self) -> Option<Outgoing> {
        let say = |channel, kind, fields: &[(&str, String)]| Outgoing {
            channel,
            text: wire::write(kind, fields),
        };
        Some(match self.seat_of(&self.me) {
            Some(HOST) => {
                let mut fields = self.seating();
                fields.push(("acts", self.acts(HOST)));
                say(Channel::Host, "state", &fields)
            }
            Some(_) => say(Channel::Guest, "state", &[("acts", self.acts(GUEST))]),
            None if self.has_guest() || self.terms.is_none() => return None,
            None => say(Channel::Door, "knock", &[("name", self.my_name.clone())]),
        })
    }

    /// How much of each player's list this device has. The host's counts the terms and seating too.
    fn progress(&self) -> [usize; 2] {
        [
            self.logs[HOST].len()
                + usize::from(self.terms.is_some())
                + usize::from(self.has_guest()),
            self.logs[GUEST].len(),
        ]
    }

    /// Sent now and then. It shows that this device is there, and draws out what it has missed.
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
        let sender = self.seat_of(from);
        let is_acceptable = text.len() <= MESSAGE_LIMIT && !from.is_empty();
        let Some(fields) = Fields::read(text).filter(|_| is_acceptable) else {
            return Heard {
                newer: sender.is_some() && wire::is_newer(text),
                ..Heard::default()
            };
        };
        let before = self.progress();
        let reply = match fields.kind {
            "state" => self.hear_state(from, &fields),
            "knock" => self.hear_knock(from, &fields),
            "ping" | "pong" => self.hear_heartbeat(from, &fields),
            _ => None,
        };
        Heard {
            changed: self.progress() != before,
            reply,
            presence: self.side_of(from).map(|side| (side, fields.kind != "bye")),
            newer: false,
        }
    }

    /// Learning the terms or its seat gives this device something new to say.
    fn hear_state(&mut self, from: &str, fields: &Fields) -> Option<Outgoing> {
        let next = self.merged(self.seat_of(from)?, fields)?;
        let has_news = next.role() != self.role() || next.terms.is_some() != self.terms.is_some();
        *self = next;
        if has_news { self.announcement() } else { None }
    }

    /// The host seats the first to knock, and tells everyone who knocks who that was.
    fn hear_knock(&mut self, from: &str, fields: &Fields) -> Option<Outgoing> {
        if self.seat_of(&self.me) != Some(HOST) {
            return None;
        }
        if !self.has_guest() && self.seat_of(from).is_none() {
            self.ids[GUEST] = from.into();
            self.names[GUEST] = fields.name("name");
        }
        self.announcement()
    }

    /// A player repeats its state to whoever lacks some of it.
    fn hear_heartbeat(&self, from: &str, fields: &Fields) -> Option<Outgoing> {
        let seat = self.seat_of(&self.me)?;
        let has: Option<usize> = fields
            .get("has")
            .and_then(|has| has.split(' ').nth(seat)?.parse().ok());
        if has.is_some_and(|has| has < self.progress()[seat]) {
            self.announcement()
        } else if fields.kind == "ping" && from != self.me {
            Some(self.chatter("pong"))
        } else {
            None
        }
    }

    /// This peer with all of a player's state taken in, or nothing if any of it breaks the rules.
    fn merged(&self, sender: usize, fields: &Fields) -> Option<Peer> {
        let mut next = self.clone();
        if sender == HOST {
            next = next.with_seating(fields)?;
        }
        let terms = next.terms.as_ref()?;
        let acts = fields.acts("acts", terms.setup.kind())?;
        let known = &next.logs[sender];
        if acts.len() > ACT_LIMIT
            || !acts.starts_with(known)
            || !acts.is_sorted_by_key(|act| act.seen)
        {
            return None;
        }
        // A spectator may lack what an act builds on. Its contest passes over illegal acts anyway.
        let is_checked = next.role() != Role::Spectator;
        let was_allowed = |index| next.was_allowed(terms, sender, &acts[..index], acts[index]);
        if is_checked && !(known.len()..acts.len()).all(was_allowed) {
            return None;
        }
        next.logs[sender] = acts;
        Some(next)
    }

    /// Whether an act was allowed in the game as its author saw it, after its `earlier` acts.
    fn was_allowed(&self, terms: &Terms, author: usize, earlier: &[Act], act: Act) -> bool {
        let Some(seen) = self.logs[1 - author].get(..act.seen) else {
            return false;
        };
        let logs = if author == HOST {
            [earlier, seen]
        } else {
            [seen, earlier]
        };
        let as_seen = Contest::new(terms, logs);
        as_seen.act(act.seen, act.deed) == act && as_seen.allows(terms.sides()[author], act.deed)
    }

    /// Nothing if the terms are unreadable, or not those that were heard before.
    fn with_seating(mut self, fields: &Fields) -> Option<Peer> {
        let terms = fields.terms()?;
        if self.terms.as_ref().is_some_and(|known| *known != terms) {
            return None;
        }
        self.terms = Some(terms);
        if !self.has_guest() {
            self.ids[GUEST] = fields.get("guest").unwrap_or_default().into();
            self.names = [fields.name("host-name"), fields.name("guest-name")];
        }
        Some(self)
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
            peer = peer.with_seating(&fields)?;
            let kind = peer.terms.as_ref()?.setup.kind();
            peer.logs = [
                fields.acts("host-acts", kind)?,
                fields.acts("guest-acts", kind)?,
            ];
        }
        Some(peer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Kind, Setup};
    use crate::remote::{Game, Offer};
    use crate::session::Termination;

    fn mv(text: &str) -> Deed {
        Deed::Move(Kind::MAIN.read_move(text).unwrap(), 1000)
    }

    /// The host as X and a seated guest, after these deeds by the two in turn.
    fn pair(deeds: &[Deed]) -> [Peer; 2] {
        let terms = Terms {
            setup: Setup::default(),
            host_side: Side::A,
            control: None,
        };
        let mut host = Peer::host("host", "", terms);
        let mut guest = Peer::visitor("guest", "", "host");
        let welcome = host.announcement().unwrap();
        let knock = guest.receive("host", &welcome.text).reply.unwrap();
        let seating = host.receive("guest", &knock.text).reply.unwrap();
        guest.receive("host", &seating.text);
        let mut peers = [host, guest];
        for (turn, &deed) in deeds.iter().enumerate() {
            let seat = turn % 2;
            let sender = peers[seat].id().to_owned();
            let message = peers[seat].act(deed).unwrap();
            assert!(peers[1 - seat].receive(&sender, &message.text).changed);
        }
        peers
    }

    fn game(deeds: &[Deed]) -> Game {
        pair(deeds)[HOST].contest().unwrap().game
    }

    #[test]
    fn a_bad_message_changes_nothing() {
        let [mut host, mut guest] = pair(&[mv("55")]);
        let before = host.clone();
        let good = guest.act(mv("51")).unwrap().text;
        let padded = format!("{good}\nx {}", "x".repeat(MESSAGE_LIMIT));
        for text in [
            "",
            "junk",
            "1 state\nacts 1,0,1,99@0",
            "1 state\nacts 1,0,7,51@0",
            "1 state\nacts 9,0,1,51@0",
            "1 state\nacts 1,0,1,draw",
            "1 state\nacts 1,0,1,51@0 1,0,2,19@0",
            &padded,
        ] {
            assert!(!host.receive("guest", text).changed, "{text}");
            assert_eq!(host, before, "{text}");
        }
        assert!(!host.receive("spectator", &good).changed);
        assert!(!host.receive("spectator", "1 knock").changed);
        assert!(host.receive("guest", &good.replacen('1', "2", 1)).newer);
        assert_eq!(host, before);

        assert!(host.receive("guest", &good).changed);
        assert!(!host.receive("guest", &good).changed);
        assert!(!host.receive("guest", &good.replace("51@", "52@")).changed);
    }

    #[test]
    fn a_take_back_needs_the_other_side() {
        let ask = Deed::Offer(Offer::TakeBack);
        let grant = Deed::Accept(Offer::TakeBack);
        let moves_after = |answer| {
            game(&[mv("55"), mv("51"), ask, answer])
                .record
                .moves()
                .len()
        };
        assert_eq!(moves_after(grant), 0);
        assert_eq!(moves_after(Deed::Decline), 2);
        assert_eq!(pair(&[mv("55"), mv("51"), ask])[HOST].act(grant), None);
    }

    #[test]
    fn an_accepted_draw_ends_the_game() {
        let game = game(&[Deed::Offer(Offer::Draw), Deed::Accept(Offer::Draw)]);
        assert_eq!(game.termination, Some(Termination::AgreedDraw));
    }

    #[test]
    fn a_rematch_keeps_the_last_game_and_swaps_the_start() {
        let [host, _] = pair(&[
            Deed::Resign,
            Deed::Offer(Offer::Rematch),
            Deed::Accept(Offer::Rematch),
        ]);
        let contest = host.contest().unwrap();
        assert_eq!(
            contest.earlier[0].termination,
            Some(Termination::Resigned(Side::A))
        );
        assert_eq!(contest.game.record.setup().first(), Side::B);
    }
}
