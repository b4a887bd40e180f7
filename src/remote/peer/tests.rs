use super::*;
use crate::games::{Kind, Setup};
use crate::remote::wire::Fields;
use crate::remote::{Game, Lapse, Letter, Offer, Outgoing};
use crate::session::Termination;

fn mv(text: &str) -> Deed {
    Deed::Move(Kind::MAIN.read_move(text).unwrap(), 1000)
}

fn text_of(message: Option<Outgoing>) -> String {
    match message.unwrap() {
        Outgoing::Own(_, text) | Outgoing::PassedOn(text) => text,
    }
}

/// Returns whether the message changed the games or the seats.
fn tell(peer: &mut Peer, from: &str, text: &str) -> bool {
    let before = (peer.ledger.clone(), peer.players.clone());
    let letter = Letter {
        from: from.into(),
        text: text.into(),
        sealed: text.into(),
    };
    if let Some(fields) = Fields::read(text) {
        peer.hear(&letter, &fields);
    }
    before != (peer.ledger.clone(), peer.players.clone())
}

fn announce(from: &Peer, to: &mut Peer) -> bool {
    tell(to, from.id(), &text_of(from.announcement()))
}

/// The host as X and a seated guest, after these deeds by the two in turn.
fn pair(deeds: &[Deed]) -> [Peer; 2] {
    let terms = Terms {
        setup: Setup::default(),
        host_side: Side::A,
        control: "60+0".parse().ok(),
    };
    let mut host = Peer::host("host", "", terms);
    let mut guest = Peer::visitor("guest", "", "host");
    announce(&host, &mut guest);
    announce(&guest, &mut host);
    host.admit();
    announce(&host, &mut guest);
    let mut peers = [host, guest];
    for (turn, &deed) in deeds.iter().enumerate() {
        let seat = turn % 2;
        assert!(peers[seat].act(deed));
        assert!(announce(&peers[seat].clone(), &mut peers[1 - seat]));
    }
    peers
}

fn contest(deeds: &[Deed]) -> Contest {
    pair(deeds)[HOST].contest().unwrap().clone()
}

fn game(deeds: &[Deed]) -> Game {
    contest(deeds).game
}

#[test]
fn a_bad_message_changes_nothing() {
    let [mut host, mut guest] = pair(&[mv("55")]);
    guest.act(mv("51"));
    let good = text_of(guest.announcement());
    for text in [
        "",
        "junk",
        "1 state\nacts 1,0,1,99@0",
        "1 state\nacts 1,0,7,51@0",
        "1 state\nacts 9,0,1,51@0",
        "1 state\nacts 1,0,1,draw",
        "1 state\nacts 1,0,1,51@0 1,0,2,19@0",
        "1 state\nacts 1,0,1,51@0\nbasis 5",
        "2 state\nacts 1,0,1,claim",
        "1 ping\nhas 99999999999999 18446744073709551615\nsums 1 2",
        &good.replacen('1', "3", 1),
    ] {
        assert!(!tell(&mut host, "guest", text), "{text}");
    }
    assert!(!tell(&mut host, "spectator", &good));
    assert!(!tell(&mut host, "spectator", "1 knock"));

    assert!(tell(&mut host, "guest", &good));
    assert!(!tell(&mut host, "guest", &good));
    assert!(!tell(&mut host, "guest", &good.replace("51@", "52@")));
}

#[test]
fn an_opponent_can_neither_act_for_a_player_nor_change_an_own_move() {
    let [mut host, _] = pair(&[mv("55"), mv("51")]);
    for forged in [
        vec![mv("55"), mv("51"), Deed::Resign],
        vec![mv("55"), mv("52"), mv("25"), mv("53")],
    ] {
        let [_, cheat] = pair(&forged);
        for message in [
            cheat.announcement(),
            cheat.hearsay(true),
            Some(cheat.heartbeat()),
        ] {
            assert!(!tell(&mut host, "guest", &text_of(message)));
        }
    }
}

#[test]
fn a_take_back_needs_the_other_side() {
    let ask = Deed::Offer(Offer::TakeBack);
    let grant = Deed::Accept(Offer::TakeBack);
    let moves_after = |answer| {
        game(&[mv("55"), mv("51"), ask, answer])
            .record
            .moves()
            .len()
    };
    assert_eq!(moves_after(grant), 0);
    assert_eq!(moves_after(Deed::Decline), 2);
    assert!(!pair(&[mv("55"), mv("51"), ask])[HOST].act(grant));
}

#[test]
fn an_accepted_draw_ends_the_game() {
    let game = game(&[Deed::Offer(Offer::Draw), Deed::Accept(Offer::Draw)]);
    assert_eq!(game.termination, Some(Termination::AgreedDraw));
}

#[test]
fn an_offer_is_declined_by_an_answer_or_a_move_and_withdrawn_only_by_its_maker() {
    let draw = Deed::Offer(Offer::Draw);
    let declined = |side| Some(Lapse::Declined(side, Offer::Draw));
    assert_eq!(contest(&[draw, Deed::Decline]).lapse, declined(Side::B));
    let [mut host, mut guest] = pair(&[mv("55"), mv("51"), mv("19"), mv("95"), mv("52"), mv("25")]);
    guest.act(draw);
    announce(&guest, &mut host);
    assert!(!host.allows(Deed::Withdraw));
    assert!(host.act(mv("53")));
    assert_eq!(host.contest().unwrap().lapse, declined(Side::A));
    assert!(guest.act(Deed::Withdraw));
    assert_eq!(
        guest.contest().unwrap().lapse,
        Some(Lapse::Withdrawn(Side::B, Offer::Draw))
    );
}

#[test]
fn a_claim_stands_against_a_move_that_had_not_arrived_and_only_a_later_release_reads_it() {
    for claimer in [HOST, GUEST] {
        let moves = [mv("55"), mv("51"), mv("19")];
        let mut peers = pair(&moves[..=claimer]);
        assert!(text_of(peers[claimer].announcement()).starts_with("1 "));
        assert!(peers[claimer].act(Deed::Claim));
        assert!(text_of(peers[claimer].announcement()).starts_with("2 "));
        assert!(peers[1 - claimer].act(moves[claimer + 1]));
        let [mut host, mut guest] = peers;
        announce(&host, &mut guest);
        announce(&guest, &mut host);
        let ending = Some(Termination::OutOfTime(Side::BOTH[1 - claimer]));
        assert_eq!(host.contest().unwrap().game.termination, ending);
        assert_eq!(host.contest(), guest.contest());
    }
}

#[test]
fn a_rematch_keeps_the_last_game_and_swaps_the_start() {
    let contest = contest(&[
        Deed::Resign,
        Deed::Offer(Offer::Rematch),
        Deed::Accept(Offer::Rematch),
    ]);
    assert_eq!(
        contest.earlier[0].termination,
        Some(Termination::Resigned(Side::A))
    );
    assert_eq!(contest.game.record.setup().first(), Side::B);
}
