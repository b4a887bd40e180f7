//! A live game: the protocol's state machine, joined to the relay and to a session.

mod mirror;

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::{Contest, Deed, Invite, Outgoing, Peer, Role};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use super::{App, BannerKind};
use crate::browser::events;
use crate::browser::relay::{Client, Line};
use crate::browser::time::{self, now};

const HEARTBEAT_MS: u32 = 10_000;
/// A player who has missed two heartbeats is taken to be away.
const SILENCE_MS: u64 = 25_000;

#[derive(Clone, Copy)]
pub struct Live {
    app: App,
    pub invite: StoredValue<Invite>,
    pub peer: RwSignal<Peer>,
    pub contest: Memo<Option<Contest>>,
    pub role: Memo<Role>,
    pub session: RwSignal<Session>,
    /// Whether the relay is reached. Nothing until the first attempt has ended.
    is_up: RwSignal<Option<bool>>,
    /// When each side was last heard, while it is there.
    heard: RwSignal<[Option<u64>; 2]>,
    /// As `mirror::wall_offset` last was.
    wall_offset: StoredValue<i64>,
    line: StoredValue<Option<Line>, LocalStorage>,
}

impl Live {
    /// Connects, and stays connected for as long as the calling component lives.
    pub fn start(client: &Client, invite: Invite, peer: Peer) -> Live {
        let farewell = peer.farewell();
        let peer = RwSignal::new(peer);
        let live = Live {
            app: App::get(),
            invite: StoredValue::new(invite.clone()),
            peer,
            contest: Memo::new(move |_| peer.read().contest()),
            role: Memo::new(move |_| peer.read().role()),
            session: RwSignal::new(Session::new(Record::new(Setup::default()), 0)),
            is_up: RwSignal::new(None),
            heard: RwSignal::new([None; 2]),
            wall_offset: StoredValue::new(mirror::wall_offset()),
            line: StoredValue::new_local(None),
        };
        if !live.mirror() {
            live.app.report_not_saved();
        }
        let line = client.connect(
            &invite,
            &farewell,
            move |from, text| live.receive(&from, &text),
            move |is_up| live.follow_relay(is_up),
        );
        live.line.set_value(Some(line));
        on_cleanup(move || {
            if let Some(line) = live.line.try_get_value().flatten() {
                line.close();
            }
        });
        time::every(HEARTBEAT_MS, move || {
            live.follow_wall_clock();
            live.beat();
        });
        events::listen("visibilitychange", move |_| live.beat());
        live
    }

    /// The side that this device plays.
    pub fn side(self) -> Option<Side> {
        self.role.get().side()
    }

    /// Whether the relay was tried and can't be reached.
    pub fn is_cut_off(self) -> bool {
        self.is_up.get() == Some(false)
    }

    pub fn is_there(self, side: Side) -> bool {
        self.heard.read()[side.index()].is_some()
    }

    pub fn allows(self, deed: Deed) -> bool {
        match (self.side(), &*self.contest.read()) {
            (Some(side), Some(contest)) => contest.allows(side, deed),
            _ => false,
        }
    }

    /// Returns whether the deed was allowed.
    pub fn act(self, deed: Deed) -> bool {
        let message = self.peer.write().act(deed);
        let is_allowed = message.is_some();
        self.mirror();
        self.send(message);
        is_allowed
    }

    pub fn play(self, mv: Move) {
        self.act(match self.own_time() {
            Some(0) => Deed::OutOfTime,
            left => Deed::Move(mv, left.unwrap_or(0)),
        });
    }

    /// Each device reports its own loss on time.
    pub fn report_fallen_flag(self) {
        if self.own_time() == Some(0) && untrack(|| self.allows(Deed::OutOfTime)) {
            self.act(Deed::OutOfTime);
        }
    }

    fn own_time(self) -> Option<u64> {
        let side = self.role.get_untracked().side()?;
        Some(self.session.read_untracked().clock?.left[side.index()])
    }

    fn follow_relay(self, is_up: bool) {
        self.is_up.set(Some(is_up));
        if is_up {
            self.send(self.peer.read_untracked().announcement());
            self.beat();
        } else {
            self.heard.set([None; 2]);
        }
    }

    fn send(self, message: Option<Outgoing>) {
        if let Some(message) = message
            && let Some(line) = self.line.get_value()
        {
            line.send(&message);
        }
    }

    fn beat(self) {
        let if_recent = |heard: Option<u64>| heard.filter(|time| now() < time + SILENCE_MS);
        self.heard.update(|heard| *heard = heard.map(if_recent));
        self.send(Some(self.peer.read_untracked().heartbeat()));
    }

    fn receive(self, from: &str, text: &str) {
        let heard = self.peer.write_untracked().receive(from, text);
        if heard.changed {
            self.peer.notify();
            self.mirror();
        }
        if heard.newer {
            self.app
                .announce(BannerKind::NewerPeer, message!(live_newer));
        }
        if let Some((side, is_there)) = heard.presence {
            self.heard.write()[side.index()] = is_there.then(now);
        }
        self.send(heard.reply);
    }
}
