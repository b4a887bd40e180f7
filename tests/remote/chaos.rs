//! Whole games, while everything that can go wrong does.

use proptest::sample::select;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::remote::{Deed, Offer, Role, Terms};
use super_tic_tac_toe::session::Termination;

use super::world::{DEVICES, HOST, RELAYS, TABS, World};
use crate::common::{check, seeds, setup, setups};

fn act_at_random(world: &mut World, tab: usize) {
    let Some(contest) = world.station(tab).peer().contest() else {
        return;
    };
    let offer = contest.offer;
    let is_first_game = contest.earlier.is_empty();
    let legal = contest.game.record.position().legal();
    let deed = match (world.rng.below(400), offer) {
        (0, _) => Deed::Resign,
        (1, _) => Deed::Offer(Offer::Draw),
        (2..12, _) => Deed::Offer(Offer::TakeBack),
        (12..40, Some(_)) => Deed::Decline,
        (40..60, Some(_)) => Deed::Withdraw,
        (60..200, Some((_, offer))) => Deed::Accept(offer),
        (200..260, _) if is_first_game => Deed::Offer(Offer::Rematch),
        _ => world
            .rng
            .pick(&legal)
            .map_or(Deed::Decline, |mv| Deed::Move(mv, 0)),
    };
    world.act(tab, deed);
}

fn have_a_mishap(world: &mut World) {
    let tab = world.rng.below(TABS);
    let relay = world.rng.below(RELAYS);
    match world.rng.below(12) {
        0 => world.forget(relay),
        1 | 2 => {
            let writes = world.stores[tab / 2].len();
            let kept = if world.rng.below(3) == 0 {
                world.rng.below(writes)
            } else {
                writes.saturating_sub(2 + world.rng.below(6))
            };
            world.roll_back(tab / 2, kept);
            world.open(tab);
            world.go_offline(tab);
        }
        3 | 4 => world.open(tab),
        5 | 6 => world.close(tab | 1),
        7 | 8 => world.sleep(tab),
        9 => world.go_offline(tab),
        _ => world.disconnect(tab, relay),
    }
}

fn take_a_step(world: &mut World) {
    let tab = world.rng.below(TABS);
    let relay = world.rng.below(RELAYS);
    match world.rng.below(100) {
        0..4 => have_a_mishap(world),
        4..8 if world.tabs[tab & !1].is_none() => world.open(tab & !1),
        4..12 => world.wake(tab, relay == 0),
        12..24 => world.connect(tab, relay),
        24..28 => world.tick(),
        28..70 if world.is_awake(tab) => act_at_random(world, tab),
        _ => {
            for _ in 0..40 {
                let socket = world.rng.below(TABS * RELAYS);
                world.carry(socket / RELAYS, socket % RELAYS);
            }
        }
    }
}

/// Gives every device a tab and a good connection for a while. Then all must agree.
fn calm_down(world: &mut World) {
    world.is_lossy = false;
    for tab in 0..TABS {
        world.wake(tab, false);
    }
    for tab in 0..TABS {
        if world.tabs[tab].is_none() && tab % 2 == 0 {
            world.open(tab);
        } else if tab % 2 == 0 {
            world.lead(tab);
        }
        world.go_online(tab);
    }
    world.wait(22);
    for tab in (0..TABS).filter(|&tab| world.is_awake(tab)) {
        let station = world.station(tab);
        assert_eq!(world.contest(tab), world.contest(HOST), "tab {tab}");
        assert!(!station.is_split() && station.hold().is_none(), "tab {tab}");
    }
    let roles = (0..DEVICES.len()).map(|device| world.station(2 * device).peer().role());
    assert_eq!(roles.filter(|&role| role == Role::Spectator).count(), 1);
}

/// Makes a move, or offers a rematch, and sees that the other player hears of it.
fn go_on(world: &mut World) {
    let contest = world.contest(HOST).clone();
    let position = contest.game.record.position();
    let (side, deed) = match (position.status().turn(), contest.offer) {
        (_, Some((by, _))) => (by.other(), Deed::Decline),
        (Some(side), _) if !contest.game.is_over() => (side, Deed::Move(position.legal()[0], 0)),
        _ => (Side::A, Deed::Offer(Offer::Rematch)),
    };
    assert!(world.act(world.player(side), deed));
    world.flush();
    assert_ne!(world.contest(world.player(side.other())), &contest);
}

fn play_in_chaos(setup: Setup, seed: u64) -> World {
    let terms = Terms {
        setup,
        host_side: Side::BOTH[seed as usize % 2],
        control: "3600+1".parse().ok(),
    };
    let mut world = World::new(terms, seed);
    for device in 0..DEVICES.len() {
        world.open_online(2 * device);
    }
    for _ in 0..3 {
        world.is_lossy = true;
        for _ in 0..400 {
            take_a_step(&mut world);
        }
        calm_down(&mut world);
        go_on(&mut world);
        if world.contest(HOST).round(0).is_over() {
            break;
        }
    }
    let contest = world.contest(HOST);
    for game in contest.earlier.iter().chain([&contest.game]) {
        assert!(!matches!(game.termination, Some(Termination::OutOfTime(_))));
    }
    world
}

#[test]
fn a_thousand_games_with_forgetful_devices_and_relays_agree_and_can_go_on() {
    let mut played_out = 0;
    let mut rematches = 0;
    let mut setbacks = 0;
    check(1000, (select(setups()), seeds()), |(setup, seed)| {
        let world = play_in_chaos(setup, seed);
        let contest = world.contest(HOST);
        played_out += usize::from(contest.round(0).record.position().status().is_over());
        rematches += contest.earlier.len();
        setbacks += world.setbacks;
    });
    assert!(
        played_out > 300 && rematches > 100 && setbacks > 100,
        "{played_out} {rematches} {setbacks}"
    );
}

/// A tab learns from the store that the guest is another, or that acts were given up.
#[test]
fn so_do_two_games_with_rare_mishaps() {
    play_in_chaos(setup("mines line=5 seed=7"), 18_068_349_975_355_522_582);
    play_in_chaos(setup("tdooz first=green"), 2_590_397_685_615_883_418);
}
