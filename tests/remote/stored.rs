//! What devices have stored.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::remote::{Invite, Now, Offer, Peer, Role, Station, Ticket};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::settings::first_live;

const FIRST_STATE: &str = include_str!("../fixtures/live-1.txt");
const TICKET: &str = include_str!("../fixtures/ticket-1.txt");

#[test]
fn the_first_stored_form_of_a_live_game_opens_whole() {
    let text = FIRST_STATE.trim_end();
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

#[test]
fn the_first_releases_keys_become_a_ticket_whose_clock_has_run_on() {
    let spelled = format!("relay=wss://example.org&host={0}&key={0}", "a".repeat(32));
    let invite: Invite = spelled.parse().unwrap();
    let id = format!("{:016x}", invite.game_id(0));
    let storage = [
        (format!("sttt.1.live.{}", invite.key), FIRST_STATE),
        (format!("sttt.1.invite.{id}"), &spelled),
        (format!("sttt.1.turn.{id}"), "2 1000000 61000"),
        ("sttt.1.invite".into(), &spelled),
    ];
    let keys = storage.clone().map(|(key, _)| key);
    let stored = |wanted: &str| {
        let (_, text) = storage.iter().find(|(key, _)| key == wanted)?;
        Some(text.to_string())
    };
    assert_eq!(
        first_live::invites(&keys, stored),
        std::slice::from_ref(&invite)
    );
    let (ticket, replaced) = first_live::ticket(&invite, "secret", 0, stored).unwrap();
    assert_eq!(replaced, keys);

    let now = Now {
        page: 0,
        wall: 1_020_000,
    };
    let station = Station::new(Ticket::load(&ticket.save()).unwrap(), now);
    let mut session = Session::new(Record::new(Setup::default()), 0);
    station.show(0, &mut session, |new| new);
    assert_eq!(session.clock.unwrap().left, [282_000, 300_000]);
    assert_eq!(session.elapsed, 81_000);
}

#[test]
fn the_first_form_of_a_ticket_opens_whole() {
    let ticket = Ticket::load(TICKET).unwrap();
    assert_eq!(ticket.save(), TICKET.trim_end());
    assert_eq!(ticket.invite.relays.len(), 2);
    assert_eq!(ticket.peer.revision(), 5);
    // Devices of different releases compare these checksums.
    assert!(
        format!("{:?}", ticket.peer.heartbeat())
            .contains("sums 4220074700014210157 5796872616169684999"),
        "{:?}",
        ticket.peer.heartbeat()
    );
}

#[test]
fn a_seat_is_never_given_up_for_another_key_and_a_spectators_place_is() {
    let other = TICKET
        .replace("\nme bb", "\nme cc")
        .replace("secret b", "secret c");
    assert_eq!(Ticket::merge(&other, TICKET), TICKET);
    assert_eq!(Ticket::merge(TICKET, &other), TICKET.trim_end());
}

#[test]
fn a_ticket_that_is_cut_anywhere_or_has_huge_numbers_causes_no_panic() {
    let now = Now {
        page: 0,
        wall: 1 << 41,
    };
    let cuts = TICKET
        .char_indices()
        .map(|(length, _)| TICKET[..length].to_owned());
    let huge = TICKET.replace(" 4000 ", &format!(" {} ", u64::MAX));
    let tickets = cuts.chain([huge]).filter_map(|text| Ticket::load(&text));
    let stations: Vec<_> = tickets.map(|ticket| Station::new(ticket, now)).collect();
    assert!(stations.len() > 1);
    assert!(
        stations
            .iter()
            .all(|station| station.side() == Some(Side::A))
    );
}
