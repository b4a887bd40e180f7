use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::remote::{
    Channel, Deed, Invite, InviteError, MESSAGE_LIMIT, Offer, Outgoing, Peer, Role, Terms,
    check_relay,
};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Termination;

use crate::common::setups;

const IDS: [&str; 3] = ["host", "first", "second"];

/// A host and two visitors, and a relay that loses, doubles, delays and reorders what they send.
struct World {
    peers: [Peer; 3],
    stored: [String; 3],
    /// Sender, receiver and text.
    in_flight: Vec<(usize, usize, String)>,
    retained: Vec<(Channel, usize, String)>,
    is_lossy: bool,
    rng: Rng,
}

impl World {
    fn new(setup: Setup, seed: u64) -> World {
        let terms = Terms {
            setup,
            host_side: Side::BOTH[seed as usize % 2],
            control: "60+1".parse().ok(),
        };
        let peers = [
            Peer::host(IDS[0], "Zoë", terms),
            Peer::visitor(IDS[1], "李雷", IDS[0]),
            Peer::visitor(IDS[2], "", IDS[0]),
        ];
        let stored = [0, 1, 2].map(|index| peers[index].save());
        let mut world = World {
            peers,
            stored,
            in_flight: Vec::new(),
            retained: Vec::new(),
            is_lossy: true,
            rng: Rng::new(seed),
        };
        (0..3).for_each(|index| world.restart(index));
        world
    }

    fn send(&mut self, from: usize, message: Option<Outgoing>) {
        let Some(Outgoing { channel, text }) = message else {
            return;
        };
        self.retained.retain(|(kept, ..)| *kept != channel);
        self.retained
            .extend((channel != Channel::Chatter).then(|| (channel, from, text.clone())));
        for to in (0..3).filter(|&to| to != from) {
            let copies = if self.is_lossy {
                [0, 1, 1, 1, 2][self.rng.below(5)]
            } else {
                1
            };
            self.in_flight
                .extend(vec![(from, to, text.clone()); copies]);
        }
    }

    fn restart(&mut self, index: usize) {
        self.peers[index] = Peer::load(&self.stored[index]).unwrap();
        self.in_flight.extend(
            self.retained
                .iter()
                .map(|(_, from, text)| (*from, index, text.clone())),
        );
        self.send(index, self.peers[index].announcement());
    }

    fn deliver(&mut self) {
        if !self.in_flight.is_empty() {
            let (from, to, text) = self
                .in_flight
                .swap_remove(self.rng.below(self.in_flight.len()));
            let heard = self.peers[to].receive(IDS[from], &text);
            if heard.changed {
                self.stored[to] = self.peers[to].save();
            }
            self.send(to, heard.reply);
        }
    }

    fn act(&mut self, index: usize) {
        let Some(contest) = self.peers[index].contest() else {
            return;
        };
        let deed = match (self.rng.below(200), contest.offer) {
            (0, _) => Deed::Resign,
            (1, _) => Deed::Offer(Offer::Draw),
            (2..12, _) => Deed::Offer(Offer::TakeBack),
            (12..40, Some(_)) => Deed::Decline,
            (40..100, Some((_, offer))) => Deed::Accept(offer),
            (100..130, _) if contest.earlier.is_empty() => Deed::Offer(Offer::Rematch),
            _ => self
                .rng
                .pick(&contest.game.record.position().legal())
                .map_or(Deed::Decline, |mv| Deed::Move(mv, 50_000)),
        };
        let message = self.peers[index].act(deed);
        self.stored[index] = self.peers[index].save();
        self.send(index, message);
    }

    fn settle(&mut self) {
        self.is_lossy = false;
        for index in [0, 1, 2].repeat(3) {
            self.send(index, Some(self.peers[index].heartbeat()));
            while !self.in_flight.is_empty() {
                self.deliver();
            }
        }
    }
}

#[test]
fn a_thousand_games_over_a_bad_network_end_the_same_on_every_device() {
    let (setups, mut played_out, mut rematches) = (setups(), 0, 0);
    for seed in 0..1000 {
        let mut world = World::new(setups[seed % setups.len()].clone(), seed as u64);
        for step in 0.. {
            let index = world.rng.below(3);
            match world.rng.below(100) {
                0 => world.restart(index),
                1 => world.retained.clear(),
                2..8 => world.send(index, Some(world.peers[index].heartbeat())),
                8..35 => world.act(index),
                _ => world.deliver(),
            }
            if step % 150 == 149 && world.peers[0].contest().unwrap().game.is_over() {
                break;
            }
            assert!(step < 100_000, "game {seed} is stuck");
        }
        world.settle();
        let contest = world.peers[0].contest().unwrap();
        assert!(
            world
                .peers
                .iter()
                .all(|peer| peer.contest().as_ref() == Some(&contest)),
            "game {seed}"
        );
        assert_eq!(
            world
                .peers
                .iter()
                .filter(|peer| peer.role() == Role::Spectator)
                .count(),
            1,
            "game {seed}"
        );
        played_out += usize::from(contest.game.record.position().status().is_over());
        rematches += contest.earlier.len();
    }
    assert!(
        played_out > 300 && rematches > 100,
        "{played_out} {rematches}"
    );
}

fn mv(text: &str) -> Deed {
    Deed::Move(Kind::Super.read_move(text).unwrap(), 1000)
}

/// The host as X and a seated guest, after these deeds by the two in turn.
fn pair(deeds: &[Deed]) -> [Peer; 2] {
    let mut host = Peer::host(
        "host",
        "",
        Terms {
            setup: Setup::default(),
            host_side: Side::A,
            control: None,
        },
    );
    let mut guest = Peer::visitor("guest", "", "host");
    let knock = guest
        .receive("host", &host.announcement().unwrap().text)
        .reply
        .unwrap();
    guest.receive(
        "host",
        &host.receive("guest", &knock.text).reply.unwrap().text,
    );
    let mut peers = [host, guest];
    for (turn, &deed) in deeds.iter().enumerate() {
        let message = peers[turn % 2].act(deed).unwrap();
        assert!(
            peers[1 - turn % 2]
                .receive(["host", "guest"][turn % 2], &message.text)
                .changed
        );
    }
    peers
}

#[test]
fn a_bad_message_changes_nothing() {
    let [mut host, mut guest] = pair(&[mv("55")]);
    let (before, good) = (host.clone(), guest.act(mv("51")).unwrap().text);
    let padded = format!("{good}\nx {}", "x".repeat(MESSAGE_LIMIT));
    let bad = [
        "",
        "junk",
        "1 state\nacts 1,0,1,99@0",
        "1 state\nacts 1,0,7,51@0",
        "1 state\nacts 9,0,1,51@0",
        "1 state\nacts 1,0,1,draw",
        &padded,
    ];
    for text in bad
        .into_iter()
        .chain(["1 state\nacts 1,0,1,51@0 1,0,2,19@0"])
    {
        assert!(
            !host.receive("guest", text).changed && host == before,
            "{text}"
        );
    }
    assert!(
        !host.receive("spectator", &good).changed && !host.receive("spectator", "1 knock").changed
    );
    assert!(host.receive("guest", &good.replacen('1', "2", 1)).newer && host == before);
    assert!(host.receive("guest", &good).changed);
    assert!(
        !host.receive("guest", &good).changed
            && !host.receive("guest", &good.replace("51@", "52@")).changed
    );
}

#[test]
fn offers_need_the_other_side() {
    let contest = |deeds: &[Deed]| pair(deeds)[0].contest().unwrap();
    let (ask, grant) = (Deed::Offer(Offer::TakeBack), Deed::Accept(Offer::TakeBack));
    assert_eq!(
        contest(&[mv("55"), mv("51"), ask, grant])
            .game
            .record
            .moves()
            .len(),
        0
    );
    assert_eq!(
        contest(&[mv("55"), mv("51"), ask, Deed::Decline])
            .game
            .record
            .moves()
            .len(),
        2
    );
    assert_eq!(pair(&[mv("55"), mv("51"), ask])[0].act(grant), None);
    assert_eq!(
        contest(&[Deed::Offer(Offer::Draw), Deed::Accept(Offer::Draw)])
            .game
            .termination,
        Some(Termination::AgreedDraw)
    );
    let rematch = contest(&[
        Deed::Resign,
        Deed::Offer(Offer::Rematch),
        Deed::Accept(Offer::Rematch),
    ]);
    assert_eq!(
        (
            rematch.earlier[0].termination,
            rematch.game.record.setup().first()
        ),
        (Some(Termination::Resigned(Side::A)), Side::B)
    );
}

#[test]
fn the_first_stored_form_of_a_live_game_opens_whole() {
    let text = include_str!("fixtures/live-1.txt").trim_end();
    let peer = Peer::load(text).unwrap();
    assert_eq!(
        (peer.role(), peer.name(Side::B), peer.save()),
        (Role::Player(Side::A), "Zoë", text.into())
    );
    let contest = peer.contest().unwrap();
    assert_eq!(
        (
            Kind::Super.write_moves(contest.game.record.moves()),
            contest.offer
        ),
        ("55 51".into(), Some((Side::B, Offer::Draw)))
    );
}

#[test]
fn an_invite_is_checked() {
    let invite = Invite {
        key: "a".repeat(32),
        host: "b".repeat(32),
        relay: "wss://example.org:8084/mqtt".into(),
    };
    assert_eq!(
        format!("{invite}).").parse::<Invite>().as_ref(),
        Ok(&invite)
    );
    assert_eq!(
        invite.to_string()[..90].parse::<Invite>(),
        Err(InviteError::Damaged)
    );
    assert_eq!(check_relay("ws://127.0.0.1:9001"), Ok(()));
    for relay in [
        "ws://example.org",
        "https://example.org",
        "wss://",
        "wss://a@b",
        "ws://localhost.example.org",
        "wss://a:99999",
        "wss://a/&b",
    ] {
        assert_eq!(check_relay(relay), Err(InviteError::Relay), "{relay}");
    }
}
