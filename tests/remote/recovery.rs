//! Devices that are behind, and tabs that slept.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Channel, Event, Hold, Outgoing};

use super::world::{GUEST, HOST, RELAYS, World};
use super::{begun, invited, moves, mv, play};

const FOURTEEN: &str = "51 15 52 25 53 34 47 74 48 84 49 96 61 16";

/// The host's store goes back to its first moves.
fn with_host_behind() -> World {
    let mut world = begun(FOURTEEN);
    let writes = world.stores[0].len();
    world.roll_back(0, writes / 3);
    world
}

fn forget_everything(world: &mut World) {
    for relay in 0..RELAYS {
        world.forget(relay);
    }
}

/// Edits what both players' stores hold last.
fn drop_stored_lines(world: &mut World, keys: &[&str]) {
    world.close(GUEST);
    for store in &mut world.stores[..2] {
        let text = store.last_mut().unwrap();
        let is_kept = |line: &&str| !keys.iter().any(|key| line.starts_with(key));
        *text = text.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
    }
}

#[test]
fn a_device_catches_up_from_a_relay_while_its_opponent_is_away() {
    let mut world = with_host_behind();
    world.close(GUEST);
    world.open_online(HOST);
    assert!(moves(&world, HOST).len() < FOURTEEN.len() / 2);
    assert_eq!(world.station(HOST).hold(), Some(Hold::Connecting));
    world.flush();
    assert_eq!(moves(&world, HOST), FOURTEEN);
    play(&mut world, HOST, "62");
}

#[test]
fn a_device_gets_its_own_moves_back_from_its_opponent_and_makes_none_until_then() {
    let mut world = with_host_behind();
    forget_everything(&mut world);
    world.go_online(GUEST);
    world.flush();
    world.close(GUEST);
    world.open_online(HOST);
    world.wait(30);
    assert_eq!(world.station(HOST).hold(), Some(Hold::Behind));
    world.open_online(GUEST);
    world.flush();
    assert_eq!(moves(&world, HOST), FOURTEEN);
    play(&mut world, HOST, "62");
}

#[test]
fn a_move_made_in_place_of_a_forgotten_one_gives_way() {
    let mut world = begun("55 51");
    let writes = world.stores[0].len() - 1;
    play(&mut world, HOST, "19");
    play(&mut world, GUEST, "95");
    world.close(GUEST);
    world.roll_back(0, writes);
    world.open(HOST);
    world.go_offline(HOST);
    play(&mut world, HOST, "12");
    world.go_online(HOST);
    world.flush();
    assert_eq!(moves(&world, HOST), "55 51 19 95");
    assert_eq!(world.setbacks, 1);
}

#[test]
fn a_game_that_the_first_release_left_stuck_goes_on() {
    let mut world = with_host_behind();
    drop_stored_lines(&mut world, &["proof", "dropped"]);
    forget_everything(&mut world);
    world.open_online(HOST);
    world.open_online(GUEST);
    world.wait(3);
    assert_eq!(moves(&world, HOST), FOURTEEN);
}

#[test]
fn devices_that_cannot_agree_say_so_until_a_player_takes_the_other_copy() {
    let mut world = with_host_behind();
    drop_stored_lines(&mut world, &["proof"]);
    forget_everything(&mut world);
    world.open_online(HOST);
    world.open_online(GUEST);
    world.wait(10);
    assert!(world.station(HOST).is_split() && world.station(GUEST).is_split());
    assert_eq!(world.station(HOST).better_copy(), Some(14));
    assert_eq!(world.station(GUEST).better_copy(), None);
    world.tell(HOST, Event::TakeTheirs);
    world.flush();
    assert!(!world.station(HOST).is_split() && !world.station(GUEST).is_split());
    play(&mut world, HOST, "62");
    assert_eq!(moves(&world, GUEST), format!("{FOURTEEN} 62"));
}

#[test]
fn a_tab_that_slept_neither_moves_nor_loses_on_time_before_it_has_caught_up() {
    let mut world = begun("55 51");
    world.sleep(HOST);
    world.open_online(HOST + 1);
    world.flush();
    play(&mut world, HOST + 1, "19");
    world.wait(40);
    play(&mut world, GUEST, "95");
    world.wait(40);
    play(&mut world, HOST + 1, "52");
    // It still believes that it leads, with its turn 80 seconds old.
    world.tabs[HOST].as_mut().unwrap().missed.clear();
    world.wake(HOST, false);
    assert!(!world.act(HOST, mv("12")));
    world.wait(5);
    for tab in [HOST, HOST + 1, GUEST] {
        assert_eq!(moves(&world, tab), "55 51 19 95 52");
        assert!(!world.contest(tab).game.is_over());
    }
}

#[test]
fn a_later_release_is_noticed_and_an_oversized_message_is_not_read() {
    let mut world = begun("55");
    let padded = format!("1 state\nacts 1,0,1,51@0\nx {}", "x".repeat(64 * 1024));
    for (text, is_newer) in [(&*padded, false), ("2 update", false), ("3 state", true)] {
        world.publish(GUEST, 0, Outgoing::Own(Channel::Chatter, text.into()));
        world.flush();
        assert_eq!(world.station(HOST).is_opponent_newer(), is_newer);
        assert_eq!(moves(&world, HOST), "55");
    }
}

#[test]
fn nobody_loses_on_time_while_the_devices_disagree() {
    let mut world = begun("55 51");
    let writes = world.stores[1].len() - 1;
    play(&mut world, HOST, "19");
    play(&mut world, GUEST, "95");
    world.close(HOST);
    world.roll_back(1, writes);
    drop_stored_lines(&mut world, &["proof"]);
    forget_everything(&mut world);
    world.open_online(HOST);
    world.open_online(GUEST);
    world.wait(70);
    assert!(world.station(HOST).is_split());
    assert!(!world.contest(HOST).game.is_over());
}

#[test]
fn the_first_to_join_gets_the_seat_from_a_host_who_was_away_unless_it_has_left() {
    const SECOND: usize = 4;
    for (has_left, seated) in [(false, GUEST), (true, SECOND)] {
        let mut world = invited();
        world.close(HOST);
        for visitor in [GUEST, SECOND] {
            world.open_online(visitor);
            world.wait(15);
        }
        if has_left {
            world.tell(GUEST, Event::Leave);
            world.flush();
            world.close(SECOND);
        }
        world.open_online(HOST);
        world.flush();
        world.open_online(seated);
        world.flush();
        assert_eq!(world.player(Side::B), seated);
    }
}

#[test]
fn a_second_tab_seats_nobody_once_the_invite_is_cancelled() {
    let mut world = invited();
    world.open_online(HOST + 1);
    world.flush();
    world.tell(HOST + 1, Event::Leave);
    world.flush();
    world.lead(HOST);
    let knock = Outgoing::Own(Channel::Door, "1 knock".into());
    world.publish(GUEST, 0, knock);
    world.wait(1);
    assert!(world.station(HOST).peer().is_closed());
}

#[test]
fn a_tab_that_has_left_asks_for_no_seat_when_it_leads_again() {
    let mut world = invited();
    world.close(HOST);
    world.open_online(GUEST);
    world.flush();
    world.tell(GUEST, Event::Leave);
    world.lead(GUEST);
    world.flush();
    world.open_online(HOST);
    world.wait(12);
    assert!(!world.station(HOST).peer().has_guest());
}
