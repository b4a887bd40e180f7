//! Two devices with two tabs each, whose players do everything at random. A tab hears of the
//! other's saves only now and then, and any link or file ever sent may be opened at any time.

use std::collections::BTreeMap;

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::{Reader, Record};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::{Clock, Kin, Line, Row, Seats, Session, Tallies};

use crate::common::setup;

const RUNS: u64 = 150;
const STEPS: usize = 200;
/// The last ends within a few moves.
const SETUPS: [&str; 3] = [
    "super",
    "tdooz first=green",
    "mines size=5x5 mines=12 seed=3",
];
const NAMES: [&str; 4] = ["", "Ada", "Zoë & Lin", "李=+%雷"];

type Store = BTreeMap<u64, String>;

fn load(store: &Store, id: u64) -> Option<Session> {
    Some(Row::read(&format!("{id:016x}"), store.get(&id)?).unwrap())
}

fn games(store: &Store) -> Vec<Session> {
    store.keys().filter_map(|&id| load(store, id)).collect()
}

/// Returns the id under which it was stored.
fn write(store: &mut Store, session: &Session) -> u64 {
    let mut row = Row::of(session);
    loop {
        let id = u64::from_str_radix(&row.id, 16).unwrap();
        let merged = match store.get(&id) {
            Some(stored) => Row::merge(&row.id, &row.text, stored).unwrap(),
            None => row.clone(),
        };
        if merged.id == row.id {
            store.insert(id, merged.text);
            return id;
        }
        row = merged;
    }
}

fn results(store: &Store) -> u32 {
    let mut tallies = Tallies::default();
    for game in games(store) {
        tallies.add(&game);
    }
    let rows = tallies.rows();
    rows.map(|row| row.wins + row.draws + row.losses).sum()
}

#[derive(Default)]
struct Device {
    store: Store,
    tabs: Vec<Session>,
    /// Every line that a tab has shown, or a file has brought, with its game.
    seen: Vec<(u64, Line)>,
}

struct World {
    rng: Rng,
    devices: [Device; 2],
    /// Links and files with ids.
    post: Vec<String>,
    /// Links as the first release wrote them.
    bare_links: Vec<String>,
    backups: Vec<String>,
    /// How often the rarer cases came up, so that a run which misses them can't pass.
    counts: BTreeMap<&'static str, usize>,
}

impl World {
    fn new(seed: u64) -> World {
        let mut world = World {
            rng: Rng::new(seed),
            devices: Default::default(),
            post: Vec::new(),
            bare_links: Vec::new(),
            backups: Vec::new(),
            counts: BTreeMap::new(),
        };
        for device in 0..2 {
            let game = world.new_game();
            world.devices[device].tabs = vec![game.clone(), game];
        }
        world
    }

    fn new_game(&mut self) -> Session {
        let record = Record::new(setup(self.rng.pick(&SETUPS).unwrap()));
        let mut game = Session::new(record, self.rng.next_u64());
        game.set_name(Side::A, self.rng.pick(&NAMES).unwrap());
        if self.rng.below(3) == 0 {
            game.clock = Some(Clock::new("60+2".parse().unwrap()));
        }
        if self.rng.below(4) == 0 {
            game.seats = Seats::Computer(Side::B, Level::USUAL);
        }
        game
    }

    fn count(&mut self, case: &'static str) {
        *self.counts.entry(case).or_default() += 1;
    }

    /// Shows a game in a tab and saves it.
    fn save(&mut self, device: usize, tab: usize, mut game: Session) -> u64 {
        let device = &mut self.devices[device];
        game.count_save();
        let id = write(&mut device.store, &game);
        while id != game.id {
            let stored = load(&device.store, game.id).unwrap();
            assert_ne!(stored.seats, game.seats, "one game became two");
            game.catch_up(&stored);
        }
        device.seen.push((id, game.line()));
        device.tabs[tab] = game;
        id
    }

    /// Something that a player does at the board.
    fn act(&mut self, game: &mut Session) {
        let anywhere = self.rng.below(game.record().moves().len() + 1);
        match self.rng.below(12) {
            0 => game.go_to(game.undo_target().unwrap_or(game.played())),
            1 => game.go_to(game.redo_target().unwrap_or(game.played())),
            2 => {
                let save = game.save();
                game.look_at(anywhere);
                assert_eq!(game.save(), save, "looking back changed the game");
            }
            3 => game.play_on_from(anywhere),
            4 if !game.replaced().is_empty() => {
                let line = game.replaced()[self.rng.below(game.replaced().len())].clone();
                game.follow(&line);
                self.count("brought back");
            }
            5 => game.tick(40_000),
            _ => {
                game.stop_looking_back();
                // Few choices, so that different games often have the same moves.
                let legal = game.position().legal();
                if let Some(mv) = self.rng.pick(&legal[..legal.len().min(2)])
                    && !game.status().is_over()
                {
                    game.play(mv).unwrap();
                }
            }
        }
    }

    /// The game that a link or a file with an id opens.
    fn receive(&mut self, device: usize, text: &str) -> Session {
        let mut copy = Session::adopt(&text.parse().unwrap()).unwrap();
        while let Some(kept) = load(&self.devices[device].store, copy.id) {
            if let Some(merged) = kept.merge(&copy) {
                assert!(merged.knows(&copy.line()));
                if kept.line().covers(&copy.line()) {
                    assert_eq!(merged.line(), kept.line(), "an old link moved the game");
                    self.count("old link");
                }
                return merged.reopened();
            }
            assert_ne!(kept.seats, Seats::Shared, "one game became two");
            self.count("set apart");
            copy = copy.set_apart();
        }
        copy
    }

    /// The same with no id, for a player who says no to any question.
    fn receive_bare(&mut self, device: usize, link: &str) -> Session {
        let record = Record::from_fragment(link, 0).unwrap();
        let game = Session::new(record, self.rng.next_u64());
        match game.kin_among(games(&self.devices[device].store)) {
            Kin::Sure(stored) => {
                assert_eq!(
                    stored.moves(),
                    game.moves(),
                    "a link shows another position"
                );
                let before = load(&self.devices[device].store, stored.id).unwrap();
                let is_named = before.name(Side::A).is_some();
                assert!(!is_named || stored.line() == before.line());
                stored.reopened()
            }
            Kin::Unsure(possible) => {
                if !possible.is_empty() {
                    self.count("asked");
                }
                game
            }
        }
    }

    /// Returns the ids of the games that it stored.
    fn import(&mut self, device: usize, backup: &str) -> Vec<u64> {
        let device = &mut self.devices[device];
        let mut ids = Vec::new();
        for found in Reader::new(0).read(backup) {
            let game = Session::adopt(&found.unwrap().record).unwrap();
            let id = write(&mut device.store, &game);
            let stored = load(&device.store, game.id).unwrap();
            assert!(
                id == game.id || stored.seats != game.seats,
                "one game became two"
            );
            for line in [&[game.line()], game.replaced()].concat() {
                device.seen.push((id, line));
            }
            ids.push(id);
        }
        ids
    }

    fn any(&mut self, texts: fn(&World) -> &Vec<String>) -> Option<String> {
        let place = self.rng.below(texts(self).len());
        texts(self).get(place).cloned()
    }

    /// Returns the ids of the games that it was about.
    fn step(&mut self, device: usize, tab: usize) -> Vec<u64> {
        let mut game = self.devices[device].tabs[tab].clone();
        match self.rng.below(24) {
            0 => game = self.new_game(),
            1 | 2 => {
                let link = game.shared().tagged_fragment();
                self.post.push(format!("https://example.org/play#{link}"));
                self.post.push(game.shared().to_string());
                self.bare_links.push(game.shown_record().fragment());
            }
            3..=5 => {
                if let Some(text) = self.any(|world| &world.post) {
                    let game = self.receive(device, &text);
                    let id = self.save(device, tab, game);
                    let counted = results(&self.devices[device].store);
                    let again = self.receive(device, &text);
                    assert_eq!(self.save(device, tab, again), id);
                    assert_eq!(results(&self.devices[device].store), counted);
                    return vec![id];
                }
            }
            6 => {
                if let Some(link) = self.any(|world| &world.bare_links) {
                    let game = self.receive_bare(device, &link);
                    let id = self.save(device, tab, game);
                    let counted = results(&self.devices[device].store);
                    let again = self.receive_bare(device, &link);
                    let other = self.save(device, tab, again);
                    assert_eq!(results(&self.devices[device].store), counted);
                    return vec![id, other];
                }
            }
            7 if !self.devices[device].store.is_empty() => {
                let saves = self.devices[device].store.values();
                self.backups.push(saves.map(String::as_str).collect());
            }
            8 => {
                if let Some(backup) = self.any(|world| &world.backups) {
                    let ids = self.import(device, &backup);
                    let counted = results(&self.devices[device].store);
                    assert_eq!(self.import(device, &backup), ids);
                    assert_eq!(results(&self.devices[device].store), counted);
                    return ids;
                }
            }
            9 => game = self.devices[device].tabs[1 - tab].clone().reopened(),
            10 | 11 => {
                if let Some(stored) = load(&self.devices[device].store, game.id) {
                    game.catch_up(&stored);
                    assert!(game.knows(&stored.line()) || game.seats != stored.seats);
                }
            }
            _ => self.act(&mut game),
        }
        vec![self.save(device, tab, game)]
    }

    fn check(&mut self, device: usize, before: &Store, touched: &[u64]) {
        let Device { store, seen, .. } = &self.devices[device];
        for (id, text) in before {
            let is_same = store.get(id) == Some(text);
            assert!(is_same || touched.contains(id), "another game changed");
        }
        for &id in touched {
            let game = load(store, id).unwrap();
            for (_, line) in seen.iter().filter(|(own, _)| *own == id) {
                assert!(game.knows(line), "lost {line:?} from\n{}", game.save());
            }
        }
        let is_over = |&id: &u64| load(store, id).unwrap().outcome().is_over();
        if touched.iter().any(is_over) {
            self.count("finished");
        }
    }
}

#[test]
fn no_move_is_lost_no_game_changes_another_and_no_result_counts_twice() {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..RUNS {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for _ in 0..STEPS {
            let device = world.rng.below(2);
            let tab = world.rng.below(2);
            let before = world.devices[device].store.clone();
            let touched = world.step(device, tab);
            world.check(device, &before, &touched);
        }
        for (case, count) in world.counts {
            *counts.entry(case).or_default() += count;
        }
    }
    for case in ["asked", "brought back", "finished", "old link", "set apart"] {
        assert!(counts.get(case) >= Some(&10), "{case}: {counts:?}");
    }
}
