//! Devices, their tabs and stores, and two relays, all in memory and in simulated time.

use std::collections::VecDeque;

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{
    Channel, Contest, Deed, Delivery, Event, Invite, Letter, Now, Order, Outgoing, Peer,
    RelayState, Station, Terms, Ticket,
};
use super_tic_tac_toe::rng::Rng;

pub const RELAYS: usize = 2;
/// Each device has two tabs: `2 * device` and the next.
pub const DEVICES: [&str; 3] = ["host", "first", "second"];
pub const TABS: usize = 2 * DEVICES.len();
pub const HOST: usize = 0;
pub const GUEST: usize = 2;

/// One tab's connection to one relay. Each way keeps its order.
#[derive(Default)]
struct Socket {
    is_open: bool,
    outgoing: VecDeque<Order>,
    incoming: VecDeque<Event>,
}

pub struct Tab {
    pub station: Station,
    sockets: [Socket; RELAYS],
    /// When it fell asleep.
    asleep: Option<u64>,
    /// For how long its own clock has stood still.
    stopped: u64,
    /// What other tabs have told it while it slept.
    pub missed: Vec<Event>,
}

pub struct World {
    pub time: u64,
    pub tabs: [Option<Tab>; TABS],
    /// Every text that each device's store has held, the present one last.
    pub stores: [Vec<String>; DEVICES.len()],
    /// How far ahead each device's clock is.
    pub clock_errors: [u64; DEVICES.len()],
    /// What each relay keeps, and since when.
    kept: [Vec<(Channel, Letter, u64)>; RELAYS],
    /// Whether relays lose, double and reorder what they pass on.
    pub is_lossy: bool,
    pub setbacks: usize,
    pub rng: Rng,
}

impl World {
    /// With no tab open yet.
    pub fn new(terms: Terms, seed: u64) -> World {
        let invite = Invite {
            key: "a".repeat(32),
            host: "b".repeat(32),
            relays: vec!["wss://one.example".into(), "wss://two.example".into()],
            preview: None,
        };
        let peers = [
            Peer::host(DEVICES[0], "Zoë", terms),
            Peer::visitor(DEVICES[1], "李雷", DEVICES[0]),
            Peer::visitor(DEVICES[2], "", DEVICES[0]),
        ];
        let store = |peer| vec![Ticket::new(invite.clone(), "secret".into(), peer, 0).save()];
        World {
            time: 0,
            tabs: Default::default(),
            stores: peers.map(store),
            clock_errors: [0; DEVICES.len()],
            kept: Default::default(),
            is_lossy: false,
            setbacks: 0,
            rng: Rng::new(seed),
        }
    }

    pub fn station(&self, tab: usize) -> &Station {
        &self.tabs[tab].as_ref().unwrap().station
    }

    pub fn contest(&self, tab: usize) -> &Contest {
        self.station(tab).peer().contest().unwrap()
    }

    pub fn is_awake(&self, tab: usize) -> bool {
        self.tabs[tab]
            .as_ref()
            .is_some_and(|tab| tab.asleep.is_none())
    }

    fn now(&self, tab: usize, stopped: u64) -> Now {
        Now {
            page: self.time - stopped,
            wall: self.time + self.clock_errors[tab / 2],
        }
    }

    fn stored(&self, tab: usize) -> Ticket {
        Ticket::load(self.stores[tab / 2].last().unwrap()).unwrap()
    }

    /// A tab that sleeps gets the event when it wakes.
    pub fn tell(&mut self, index: usize, event: Event) {
        let Some(stopped) = self.tabs[index].as_ref().map(|tab| tab.stopped) else {
            return;
        };
        let now = self.now(index, stopped);
        let tab = self.tabs[index].as_mut().unwrap();
        if tab.asleep.is_some() {
            return tab.missed.push(event);
        }
        let mut must_store = false;
        for order in tab.station.handle(now, event) {
            match order {
                Order::Store => must_store = true,
                Order::ShowSetback => self.setbacks += 1,
                Order::ShowReaction(..) => {}
                Order::Send(relay, _) | Order::Probe(relay, _) | Order::Reread(relay) => {
                    tab.sockets[relay].outgoing.push_back(order);
                }
            }
        }
        if must_store {
            let store = &mut self.stores[index / 2];
            store.push(Ticket::merge(
                &tab.station.ticket().save(),
                store.last().unwrap(),
            ));
            if self.is_awake(index ^ 1) {
                self.tell(index ^ 1, Event::Stored(Box::new(self.stored(index))));
            }
        }
    }

    /// Opens or reloads a tab, which takes the lead but has no relay yet.
    pub fn open(&mut self, index: usize) {
        self.close(index);
        self.tabs[index] = Some(Tab {
            station: Station::new(self.stored(index), self.now(index, 0)),
            sockets: Default::default(),
            asleep: None,
            stopped: 0,
            missed: Vec::new(),
        });
        self.lead(index);
    }

    pub fn open_online(&mut self, index: usize) {
        self.open(index);
        self.go_online(index);
    }

    pub fn close(&mut self, index: usize) {
        for relay in 0..RELAYS {
            self.disconnect(index, relay);
        }
        let was_leading = self.tabs[index]
            .take()
            .is_some_and(|tab| tab.station.is_leading());
        if was_leading && self.is_awake(index ^ 1) {
            self.lead(index ^ 1);
        }
    }

    pub fn lead(&mut self, index: usize) {
        self.tell(index ^ 1, Event::Lead(false));
        self.tell(index, Event::Stored(Box::new(self.stored(index))));
        self.tell(index, Event::Lead(true));
    }

    /// A killed browser, whose store goes back to what it held after so many writes.
    pub fn roll_back(&mut self, device: usize, writes: usize) {
        self.close(2 * device);
        self.close(2 * device + 1);
        self.stores[device].truncate(writes + 1);
    }

    pub fn sleep(&mut self, index: usize) {
        if let Some(tab) = &mut self.tabs[index] {
            tab.asleep.get_or_insert(self.time);
        }
    }

    /// Its timers fire before it hears of anything else.
    pub fn wake(&mut self, index: usize, has_clock_stopped: bool) {
        let Some(tab) = &mut self.tabs[index] else {
            return;
        };
        let since = tab.asleep.take().unwrap_or(self.time);
        if has_clock_stopped {
            tab.stopped += self.time - since;
        }
        let missed = std::mem::take(&mut tab.missed);
        for event in [Event::Tick].into_iter().chain(missed) {
            self.tell(index, event);
        }
    }

    fn socket(&mut self, tab: usize, relay: usize) -> Option<&mut Socket> {
        let socket = &mut self.tabs[tab].as_mut()?.sockets[relay];
        socket.is_open.then_some(socket)
    }

    pub fn connect(&mut self, index: usize, relay: usize) {
        if self.is_awake(index) && self.socket(index, relay).is_none() {
            self.tabs[index].as_mut().unwrap().sockets[relay] = Socket {
                is_open: true,
                ..Socket::default()
            };
            self.tell(index, Event::Relay(relay, RelayState::Up));
            self.send_kept(index, relay);
        }
    }

    pub fn go_online(&mut self, index: usize) {
        for relay in 0..RELAYS {
            self.connect(index, relay);
        }
    }

    /// Whatever was on its way is lost, and the relay sends the tab's farewell.
    pub fn disconnect(&mut self, index: usize, relay: usize) {
        if let Some(socket) = self.socket(index, relay) {
            *socket = Socket::default();
            self.publish(
                index,
                relay,
                Outgoing::Own(Channel::Chatter, Peer::farewell()),
            );
        }
        self.tell(index, Event::Relay(relay, RelayState::Unreachable));
    }

    pub fn go_offline(&mut self, index: usize) {
        for relay in 0..RELAYS {
            self.disconnect(index, relay);
        }
    }

    /// The relay dies, and comes back empty.
    pub fn forget(&mut self, relay: usize) {
        for tab in 0..TABS {
            self.disconnect(tab, relay);
        }
        self.kept[relay].clear();
    }

    fn send_kept(&mut self, tab: usize, relay: usize) {
        let mut kept = self.kept[relay].clone();
        self.rng.shuffle(&mut kept);
        for (channel, letter, since) in kept {
            let kept_for = Some((self.time - since) / 1000 * 1000);
            let mail = Event::Mail(Delivery {
                relay,
                channel,
                letter,
                kept_for,
            });
            self.socket(tab, relay).unwrap().incoming.push_back(mail);
        }
    }

    pub fn publish(&mut self, sender: usize, relay: usize, message: Outgoing) {
        let (channel, sealed) = match message {
            Outgoing::Own(channel, text) => {
                let sealed = format!("{}|{}", DEVICES[sender / 2], text.replace('\n', "|"));
                (channel, sealed)
            }
            Outgoing::PassedOn(sealed) => (Channel::Chatter, sealed),
        };
        let (from, text) = sealed.split_once('|').unwrap();
        let letter = Letter {
            from: from.into(),
            text: text.replace('|', "\n"),
            sealed: sealed.clone(),
        };
        if channel != Channel::Chatter {
            self.kept[relay].retain(|(kept, ..)| *kept != channel);
            self.kept[relay].push((channel, letter.clone(), self.time));
        }
        for tab in (0..TABS).filter(|&tab| tab != sender) {
            let fate = if self.is_lossy { self.rng.below(10) } else { 9 };
            let Some(socket) = self.socket(tab, relay) else {
                continue;
            };
            let letter = letter.clone();
            let mail = Event::Mail(Delivery {
                relay,
                channel,
                letter,
                kept_for: None,
            });
            match fate {
                0 => {}
                1 => socket.incoming.extend([mail.clone(), mail]),
                2 => socket.incoming.push_front(mail),
                _ => socket.incoming.push_back(mail),
            }
        }
    }

    /// Moves one thing each way along a connection. Returns whether there was any.
    pub fn carry(&mut self, tab: usize, relay: usize) -> bool {
        let is_awake = self.is_awake(tab);
        let Some(socket) = self.socket(tab, relay) else {
            return false;
        };
        let order = socket.outgoing.pop_front();
        let event = socket.incoming.pop_front_if(|_| is_awake);
        let has_carried = order.is_some() || event.is_some();
        match order {
            Some(Order::Send(_, message)) => self.publish(tab, relay, message),
            Some(Order::Probe(_, stamp)) => socket.incoming.push_back(Event::Answer(relay, stamp)),
            Some(_) => self.send_kept(tab, relay),
            None => {}
        }
        if let Some(event) = event {
            self.tell(tab, event);
        }
        has_carried
    }

    /// Carries messages until none is left.
    pub fn flush(&mut self) {
        for _ in 0..10_000 {
            let mut has_carried = false;
            for socket in 0..TABS * RELAYS {
                has_carried |= self.carry(socket / RELAYS, socket % RELAYS);
            }
            if !has_carried {
                return;
            }
        }
        panic!("the devices never stop answering each other");
    }

    pub fn tick(&mut self) {
        self.time += 1000;
        for tab in 0..TABS {
            if self.is_awake(tab) {
                self.tell(tab, Event::Tick);
            }
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.flush();
        for _ in 0..seconds {
            self.tick();
            self.flush();
        }
    }

    /// Acts as a tap does, which takes the lead. Returns whether that changed anything.
    pub fn act(&mut self, tab: usize, deed: Deed) -> bool {
        if !self.station(tab).is_leading() {
            self.lead(tab);
        }
        let before = self.station(tab).peer().revision();
        self.tell(tab, Event::Act(deed));
        self.station(tab).peer().revision() > before
    }

    /// The first tab of the device that plays a side.
    pub fn player(&self, side: Side) -> usize {
        let plays =
            |&tab: &usize| self.tabs[tab].is_some() && self.station(tab).side() == Some(side);
        (0..TABS).find(plays).unwrap()
    }
}
