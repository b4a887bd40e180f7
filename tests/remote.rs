use proptest::sample::select;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::remote::{Channel, Deed, Offer, Outgoing, Peer, Role, Terms};
use super_tic_tac_toe::rng::Rng;

use crate::common::{check, seeds, setups};

const IDS: [&str; 3] = ["host", "first", "second"];

#[derive(Clone)]
struct Packet {
    from: usize,
    to: usize,
    text: String,
}

/// A host and two visitors, and a relay that loses, doubles, delays and reorders what they send.
struct World {
    peers: [Peer; 3],
    stored: [String; 3],
    in_flight: Vec<Packet>,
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
        for index in 0..3 {
            world.restart(index);
        }
        world
    }

    fn send(&mut self, from: usize, message: Option<Outgoing>) {
        let Some(Outgoing { channel, text }) = message else {
            return;
        };
        self.retained.retain(|(kept, ..)| *kept != channel);
        if channel != Channel::Chatter {
            self.retained.push((channel, from, text.clone()));
        }
        for to in (0..3).filter(|&to| to != from) {
            let copies = if self.is_lossy {
                [0, 1, 1, 1, 2][self.rng.below(5)]
            } else {
                1
            };
            let text = text.clone();
            self.in_flight
                .extend(vec![Packet { from, to, text }; copies]);
        }
    }

    fn restart(&mut self, index: usize) {
        self.peers[index] = Peer::load(&self.stored[index]).unwrap();
        for (_, from, text) in &self.retained {
            self.in_flight.push(Packet {
                from: *from,
                to: index,
                text: text.clone(),
            });
        }
        self.send(index, self.peers[index].announcement());
    }

    fn deliver(&mut self) {
        if !self.in_flight.is_empty() {
            let next = self.rng.below(self.in_flight.len());
            let Packet { from, to, text } = self.in_flight.swap_remove(next);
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

    /// Lets things happen at random until a game is over.
    fn run(&mut self) {
        for step in 1..=100_000 {
            let index = self.rng.below(3);
            match self.rng.below(100) {
                0 => self.restart(index),
                1 => self.retained.clear(),
                2..8 => self.send(index, Some(self.peers[index].heartbeat())),
                8..35 => self.act(index),
                _ => self.deliver(),
            }
            if step % 150 == 0 && self.peers[0].contest().unwrap().game.is_over() {
                return;
            }
        }
        panic!("the game is stuck");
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
    let mut played_out = 0;
    let mut rematches = 0;
    check(1000, (select(setups()), seeds()), |(setup, seed)| {
        let mut world = World::new(setup, seed);
        world.run();
        world.settle();
        let contest = world.peers[0].contest().unwrap();
        for peer in &world.peers {
            assert_eq!(peer.contest().as_ref(), Some(&contest));
        }
        let roles = world.peers.iter().map(Peer::role);
        assert_eq!(roles.filter(|&role| role == Role::Spectator).count(), 1);
        played_out += usize::from(contest.game.record.position().status().is_over());
        rematches += contest.earlier.len();
    });
    assert!(
        played_out > 300 && rematches > 100,
        "{played_out} {rematches}"
    );
}

#[test]
fn the_first_stored_form_of_a_live_game_opens_whole() {
    let text = include_str!("fixtures/live-1.txt").trim_end();
    let peer = Peer::load(text).unwrap();
    assert_eq!(peer.role(), Role::Player(Side::A));
    assert_eq!(peer.name(Side::B), "Zoë");
    assert_eq!(peer.save(), text);
    let contest = peer.contest().unwrap();
    assert_eq!(
        Kind::Super.write_moves(contest.game.record.moves()),
        "55 51"
    );
    assert_eq!(contest.offer, Some((Side::B, Offer::Draw)));
}
