//! A live game: the protocol's station, joined to the relays, the store and a session.

mod entering;
mod keeping;

pub use entering::LiveKit;
pub(super) use entering::invite_of;

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::{Deed, Event, Now, Order, Peer, Reaction, Station, Ticket};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Value, message};
use wasm_bindgen_futures::spawn_local;

use super::{App, BannerKind};
use crate::browser::relay::{Lead, Line};
use crate::browser::tickets::Tickets;
use crate::browser::time;
use crate::reactive::{Handle, memo};

/// The station needs a tick so often. A second that is about to turn brings it forward.
const LONGEST_TICK_MS: u32 = 1000;
const SHORTEST_TICK_MS: u32 = 200;

pub type Live = Handle<LiveSignals>;

pub struct LiveSignals {
    app: App,
    pub station: RwSignal<Station>,
    pub session: RwSignal<Session>,
    /// The latest, and whose it is.
    pub reaction: RwSignal<Option<(Side, Reaction)>>,
    /// How many rematches came before the session's game.
    round: StoredValue<usize>,
    /// What the player did while another tab led, and the revision that it was meant for.
    intent: StoredValue<Option<(Event, u64)>>,
    /// Whether this tab holds the lock. The station leads once it has read the store too.
    has_lock: StoredValue<bool>,
    /// Until the player has been told that the ticket can't be stored.
    is_store_sound: StoredValue<bool>,
    tickets: StoredValue<Tickets, LocalStorage>,
    line: StoredValue<Option<Line>, LocalStorage>,
    lead: StoredValue<Option<Lead>, LocalStorage>,
}

fn now() -> Now {
    Now {
        page: time::now(),
        wall: time::wall_clock(),
    }
}

impl Live {
    /// Takes part in the game for as long as the calling component lives.
    pub fn start(kit: &LiveKit, ticket: Ticket) -> Live {
        let live = Live::stored(kit, ticket.clone());
        live.connect(kit, Some(Peer::farewell()));
        live.store();
        let lead = kit.client.contend(&ticket.invite.key, move |has_lock| {
            live.follow_lock(has_lock)
        });
        live.lead.set_value(Some(lead));
        live
    }

    /// Follows the game without a heartbeat, so that nobody takes the player to be there.
    pub fn listen(self, kit: &LiveKit) {
        self.connect(kit, None);
    }

    /// The game as it was stored.
    pub fn stored(kit: &LiveKit, ticket: Ticket) -> Live {
        let station = Station::new(ticket, now());
        let live = Handle::to(LiveSignals {
            app: App::get(),
            round: StoredValue::new(station.round().unwrap_or(0)),
            station: RwSignal::new(station),
            session: RwSignal::new(Session::new(Record::new(Setup::default()), 0)),
            reaction: RwSignal::new(None),
            intent: StoredValue::new(None),
            has_lock: StoredValue::new(false),
            is_store_sound: StoredValue::new(true),
            tickets: StoredValue::new_local(kit.tickets.clone()),
            line: StoredValue::new_local(None),
            lead: StoredValue::new_local(None),
        });
        live.show();
        live
    }

    fn connect(self, kit: &LiveKit, farewell: Option<String>) {
        let ticket = self.station.read_untracked().ticket().clone();
        let line = kit
            .client
            .connect(&ticket, farewell, move |event| self.handle(event));
        self.line.set_value(Some(line));
        kit.tickets.watch(ticket.invite.key, move |is_removed| {
            if is_removed {
                spawn_local(self.follow_removal());
            } else {
                spawn_local(self.read_store());
            }
        });
        let wait = move || {
            // Each event counts the time. Looking back changes the session too, and doesn't.
            self.station.track();
            let wait = self.session.read_untracked().until_next_second();
            Some(wait.unwrap_or(LONGEST_TICK_MS).max(SHORTEST_TICK_MS))
        };
        time::keep_ticking(wait, move || self.handle(Event::Tick));
    }

    /// Something about the station, which wakes its readers only when it changes.
    pub fn memo<T>(self, read: impl Fn(&Station) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move || read(&self.station.read()))
    }

    /// A player's name, for a sentence that has little room.
    pub fn name(self, side: Side) -> Value {
        self.session
            .read_untracked()
            .player(side)
            .shortened()
            .mention()
    }

    /// Returns whether the deed is allowed.
    pub fn act(self, deed: Deed) -> bool {
        self.handle(Event::Tick);
        let is_allowed = self.station.read_untracked().allows(deed);
        if is_allowed {
            self.intend(Event::Act(deed));
        }
        is_allowed
    }

    /// Does what the player wants. A tab that follows takes the lead for that.
    pub fn intend(self, event: Event) {
        if self.station.read_untracked().is_leading() {
            return self.handle(event);
        }
        self.intent.set_value(Some((event, self.revision())));
        if let Some(lead) = self.lead.get_value() {
            lead.take();
        }
    }

    fn revision(self) -> u64 {
        self.station.read_untracked().peer().revision()
    }

    fn follow_lock(self, has_lock: bool) {
        self.has_lock.set_value(has_lock);
        if !has_lock {
            return self.handle(Event::Lead(false));
        }
        spawn_local(async move {
            self.read_store().await;
            if self.has_lock.try_get_value() == Some(true) {
                self.handle(Event::Lead(true));
                let intent = self.intent.write_value().take();
                if let Some((event, revision)) = intent
                    && revision == self.revision()
                {
                    self.handle(event);
                }
            }
        });
    }

    fn handle(self, event: Event) {
        let Some(orders) = self
            .station
            .try_update(|station| station.handle(now(), event))
        else {
            return;
        };
        self.show();
        for order in orders {
            match order {
                Order::Store => self.store(),
                Order::ShowReaction(side, reaction) => self.reaction.set(Some((side, reaction))),
                Order::ShowSetback => self
                    .app
                    .announce(BannerKind::Arrival, message!(live_setback)),
                Order::Send(..) | Order::Probe(..) | Order::Reread(_) => {
                    if let Some(line) = self.line.get_value() {
                        line.obey(&order);
                    }
                }
            }
        }
    }
}
