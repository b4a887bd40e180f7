//! A live game: the protocol's state machine, joined to the relay, the store and a session.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::{Contest, Deed, Game, Invite, Outgoing, Peer, Role};
use super_tic_tac_toe::rng::hash;
use super_tic_tac_toe::session::{Seats, Session};

use super::{App, new_session};
use crate::browser::relay::{Client, Line};
use crate::browser::{now, page, settings, store};
use crate::words;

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
    pub is_up: RwSignal<Option<bool>>,
    /// When each side was last heard, while it is there.
    pub heard: RwSignal<[Option<u64>; 2]>,
    line: StoredValue<Option<Line>, LocalStorage>,
}

fn slot(invite: &Invite) -> String {
    format!("live.{}", invite.key)
}

/// This device's state in an invite's game, if it has been there before.
pub fn stored_peer(invite: &Invite, client: &Client) -> Option<Peer> {
    Peer::load(&settings::get(&slot(invite))).filter(|peer| peer.id() == client.id())
}

pub fn store_peer(invite: &Invite, peer: &Peer) -> bool {
    settings::set(&slot(invite), &peer.save())
}

impl Live {
    /// Connects, and stays connected for as long as the calling component lives.
    pub fn start(client: &Client, invite: Invite, peer: Peer) -> Live {
        let (farewell, peer) = (peer.farewell(), RwSignal::new(peer));
        let live = Live {
            app: App::get(),
            invite: StoredValue::new(invite.clone()),
            peer,
            contest: Memo::new(move |_| peer.read().contest()),
            role: Memo::new(move |_| peer.read().role()),
            session: RwSignal::new(Session::new(Record::new(Default::default()), 0)),
            is_up: RwSignal::new(None),
            heard: RwSignal::new([None; 2]),
            line: StoredValue::new_local(None),
        };
        live.mirror(true);
        let on_state = move |is_up| {
            live.is_up.set(Some(is_up));
            if is_up {
                live.send(peer.read_untracked().announcement());
                live.beat();
            } else {
                live.heard.set([None; 2]);
            }
        };
        live.line.set_value(Some(client.connect(
            &invite,
            &farewell,
            move |from, text| live.receive(&from, &text),
            on_state,
        )));
        on_cleanup(move || {
            _ = live
                .line
                .try_with_value(|line| line.as_ref().map(Line::close))
        });
        page::every(HEARTBEAT_MS, move || live.beat());
        page::listen("visibilitychange", move |_| live.beat());
        live
    }

    pub fn side(self) -> Option<Side> {
        if let Role::Player(side) = self.role.get() {
            Some(side)
        } else {
            None
        }
    }

    pub fn allows(self, deed: Deed) -> bool {
        self.side().is_some_and(|side| {
            self.contest
                .read()
                .as_ref()
                .is_some_and(|contest| contest.allows(side, deed))
        })
    }

    fn send(self, message: Option<Outgoing>) {
        self.line.with_value(|line| {
            _ = line
                .as_ref()
                .zip(message)
                .map(|(line, message)| line.send(&message))
        });
    }

    fn beat(self) {
        self.heard.update(|heard| {
            *heard = heard.map(|time| time.filter(|time| now() < time + SILENCE_MS))
        });
        self.send(Some(self.peer.read_untracked().heartbeat()));
    }

    fn receive(self, from: &str, text: &str) {
        let heard = self.peer.write_untracked().receive(from, text);
        if heard.changed {
            self.peer.notify();
            self.mirror(false);
        }
        if heard.newer {
            self.app.announce(words::live::NEWER.into(), true, None);
        }
        if let Some((side, is_there)) = heard.presence {
            self.heard
                .update(|heard| heard[side.index()] = is_there.then(now));
        }
        self.send(heard.reply);
    }

    /// Returns whether the deed was allowed.
    pub fn act(self, deed: Deed) -> bool {
        let message = self.peer.write().act(deed);
        let is_allowed = message.is_some();
        self.mirror(false);
        self.send(message);
        is_allowed
    }

    pub fn own_time(self) -> Option<u64> {
        let clock = self.session.read_untracked().clock;
        clock
            .zip(untrack(|| self.side()))
            .map(|(clock, side)| clock.left[side.index()])
    }

    pub fn play(self, mv: Move) {
        match self.own_time() {
            Some(0) => self.act(Deed::OutOfTime),
            left => self.act(Deed::Move(mv, left.unwrap_or(0))),
        };
    }

    /// Stores the protocol's state, and brings the session and the history in line with it.
    fn mirror(self, is_resuming: bool) {
        let (peer, invite) = (self.peer.get_untracked(), self.invite.get_value());
        if !store_peer(&invite, &peer) && is_resuming {
            self.app.announce(words::NOT_SAVED.into(), true, None);
        }
        let Some(contest) = peer.contest() else {
            return;
        };
        if peer.role() != Role::Spectator {
            settings::set(
                "invite",
                &if contest.game.is_over() {
                    String::new()
                } else {
                    invite.fragment()
                },
            );
        }
        let id = |round: usize| hash(&format!("{} {round}", invite.key));
        let shown = self.session.read_untracked().id;
        for (round, game) in contest
            .earlier
            .iter()
            .enumerate()
            .filter(|(round, _)| id(*round) == shown)
        {
            self.show(&peer, game, id(round));
        }
        self.show(&peer, &contest.game, id(contest.earlier.len()));
    }

    fn show(self, peer: &Peer, game: &Game, id: u64) {
        let mut session = self.session.get_untracked();
        let is_new = session.id != id;
        if is_new {
            session = new_session(game.record.clone());
            session.id = id;
        }
        let has_moved = session.record().moves() != game.record.moves();
        if is_new || has_moved {
            session.follow(&game.record);
            session.clock = game.clock;
        }
        session.termination = game.termination;
        session.seats = Seats::Live(if let Role::Player(side) = peer.role() {
            side
        } else {
            Side::A
        });
        Side::BOTH
            .into_iter()
            .for_each(|side| session.set_name(side, peer.name(side)));
        if peer.has_guest() && matches!(peer.role(), Role::Player(_)) {
            self.keep_time(&mut session, is_new);
            settings::set(
                &format!("invite.{}", session.key()),
                &self.invite.read_value().fragment(),
            );
            store::save(&session);
        }
        self.session.set(session);
    }

    /// Notes when each turn began, so that a reload doesn't give the time back.
    fn keep_time(self, session: &mut Session, is_resuming: bool) {
        let (slot, moves) = (
            format!("turn.{}", session.key()),
            session.record().moves().len() as u64,
        );
        let noted: Vec<u64> = settings::get(&slot)
            .split(' ')
            .filter_map(|number| number.parse().ok())
            .collect();
        match noted[..] {
            [at_move, began, elapsed] if at_move == moves && is_resuming => {
                session.elapsed = elapsed;
                session.tick(now().saturating_sub(began));
            }
            [at_move, ..] if at_move == moves && !session.outcome().is_over() => {}
            _ => _ = settings::set(&slot, &format!("{moves} {} {}", now(), session.elapsed)),
        }
    }
}
