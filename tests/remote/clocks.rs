//! Whose time runs, and who may end a game on it. Each side has a minute.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::{Claim, Deed};
use super_tic_tac_toe::session::{Session, Termination};

use super::world::{GUEST, HOST, World};
use super::{begun, play};

/// The seconds that a tab shows for X and for O.
fn seconds(world: &World, tab: usize) -> [u64; 2] {
    let mut session = Session::new(Record::new(Setup::default()), 0);
    world.station(tab).show(0, &mut session, |new| new);
    session.clock.unwrap().left.map(|left| left / 1000)
}

fn ending(world: &World, tab: usize) -> Option<Termination> {
    world.contest(tab).game.termination
}

#[test]
fn a_turn_runs_from_when_the_move_was_sent_though_the_mover_reconnects() {
    let mut world = begun("55 51");
    world.close(GUEST);
    world.wait(5);
    play(&mut world, HOST, "19");
    world.wait(10);
    world.open_online(HOST);
    world.wait(10);
    world.close(HOST);
    world.wait(10);
    world.open_online(GUEST);
    world.flush();
    assert_eq!(seconds(&world, GUEST), [55, 30]);
}

#[test]
fn a_move_that_waits_for_a_relay_costs_the_opponent_nothing() {
    let mut world = begun("55 51");
    world.go_offline(HOST);
    play(&mut world, HOST, "19");
    world.wait(20);
    world.open_online(HOST);
    world.wait(3);
    assert_eq!(
        [seconds(&world, HOST), seconds(&world, GUEST)],
        [[60, 57]; 2]
    );
}

#[test]
fn sleep_costs_its_time_and_setting_a_clock_costs_nobody_any() {
    let mut world = begun("55 51");
    world.close(GUEST);
    world.sleep(HOST);
    world.wait(20);
    world.wake(HOST, true);
    world.flush();
    assert_eq!(seconds(&world, HOST), [40, 60]);

    world.clock_errors[0] = 3_600_000;
    world.wait(1);
    world.open_online(HOST);
    world.flush();
    assert_eq!(seconds(&world, HOST), [39, 60]);

    // Set while its page is closed, a device overrates the turn. The other doesn't believe it.
    world.close(HOST);
    world.open_online(HOST);
    world.flush();
    play(&mut world, HOST, "19");
    world.close(HOST);
    world.clock_errors[0] *= 2;
    world.open_online(HOST);
    world.flush();
    world.open_online(GUEST);
    world.wait(20);
    assert_eq!(seconds(&world, GUEST), [39, 40]);
    assert!(!world.act(HOST, Deed::Claim));
}

#[test]
fn a_player_who_is_there_reports_the_loss_but_not_without_a_relay() {
    let mut world = begun("55 51");
    world.go_offline(HOST);
    world.wait(62);
    assert_eq!(ending(&world, HOST), None);
    world.go_online(HOST);
    world.wait(3);
    assert_eq!(ending(&world, GUEST), Some(Termination::OutOfTime(Side::A)));
}

#[test]
fn the_one_who_stayed_claims_the_win_after_the_grace() {
    let mut world = begun("55");
    world.close(GUEST);
    world.wait(59);
    assert_eq!(world.station(HOST).claim(), None);
    world.wait(4);
    assert_eq!(world.station(HOST).claim(), Some(Claim::InSeconds(7)));
    assert!(!world.act(HOST, Deed::Claim));
    world.wait(7);
    assert!(world.act(HOST, Deed::Claim));
    world.flush();
    world.open_online(GUEST);
    world.flush();
    assert_eq!(ending(&world, GUEST), Some(Termination::OutOfTime(Side::B)));
}

#[test]
fn time_without_a_relay_does_not_count_towards_a_claim() {
    let mut world = begun("55");
    world.close(GUEST);
    world.wait(30);
    world.go_offline(HOST);
    world.wait(100);
    assert_eq!(world.station(HOST).claim(), None);
    world.go_online(HOST);
    world.wait(1);
    assert_eq!(world.station(HOST).claim(), Some(Claim::InSeconds(39)));
}

#[test]
fn a_dead_connection_that_looks_open_allows_no_claim() {
    let mut world = begun("55");
    world.close(GUEST);
    world.wait(60);
    for _ in 0..20 {
        world.tick();
    }
    assert!(!world.act(HOST, Deed::Claim));
    world.flush();
    assert!(world.act(HOST, Deed::Claim));
}

#[test]
fn a_relay_that_the_opponent_never_used_allows_no_claim() {
    let mut world = begun("");
    world.forget(1);
    world.open_online(HOST);
    world.flush();
    play(&mut world, HOST, "55");
    world.disconnect(HOST, 0);
    world.close(GUEST);
    world.wait(200);
    assert_eq!(world.station(HOST).claim(), None);
}

#[test]
fn a_device_that_was_away_cannot_claim_on_relays_that_have_forgotten_the_game() {
    for was_closed in [true, false] {
        let mut world = begun("55");
        world.sleep(HOST);
        world.go_offline(HOST);
        play(&mut world, GUEST, "51");
        world.close(GUEST);
        world.forget(0);
        world.forget(1);
        world.wait(100);
        if was_closed {
            world.open(HOST);
        } else {
            world.wake(HOST, false);
        }
        world.go_online(HOST);
        world.wait(200);
        assert_eq!(world.station(HOST).claim(), None, "{was_closed}");
    }
}
