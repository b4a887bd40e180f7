//! No bytes make a reader panic, and whatever is read can be written and read again.
#![no_main]

use std::hint::black_box;

use super_tic_tac_toe::record::{LINK_LIMIT, Notation, Reader, Reading, Record, Study, decode};
use super_tic_tac_toe::remote::{Event, Invite, Now, Peer, Station, Ticket};
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::settings::Draft;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    // These need only return.
    black_box(Record::from_fragment(&text, 0).is_ok());
    black_box(Study::from_fragment(&text, 0).is_ok());
    black_box(Draft::from_fragment(&text).is_ok());
    black_box(Draft::EMPTY.pasted(&text).is_ok());
    black_box(Session::load(&text).is_ok());
    black_box(text.parse::<Invite>().is_ok());
    if let Some(peer) = Peer::load(&text) {
        black_box(peer.contest());
    }
    deliver_to_live_game(&text);
    // Some notations are read only when they are named.
    let named = Notation::ALL[bytes.len() % Notation::ALL.len()];
    let readers = [Reader::new(0), Reader::new(0).notation(Some(named))];
    for found in readers.iter().flat_map(|reader| reader.games(&text)) {
        match found {
            Ok(reading) => check_round_trips(reading),
            Err(error) => {
                assert!(!error.to_string().is_empty());
                assert!(!error.message().to_string().is_empty());
            }
        }
    }
});

/// As a message from the host.
fn deliver_to_live_game(text: &str) {
    let now = Now { page: 0, wall: 0 };
    let ticket = Ticket::load(include_str!("../tests/fixtures/ticket-1.txt"));
    let mail = Event::read(&format!("mail 0 host - aa sealed\n{text}"));
    let (Some(ticket), Some(mail)) = (ticket, mail) else {
        panic!("the sample ticket or the message's head can't be read");
    };
    let mut station = Station::new(ticket, now);
    black_box(station.handle(now, Event::Lead(true)));
    black_box(station.handle(now, mail));
}

fn read_only_game(text: &str) -> Reading {
    match &Reader::new(0).read(text)[..] {
        [Ok(reading)] => reading.clone(),
        other => panic!("{text}: {other:?}"),
    }
}

fn check_round_trips(reading: Reading) {
    assert_eq!(
        read_only_game(&reading.record.to_string()).record,
        reading.record
    );
    if let Ok(game) = Session::adopt(&reading.record) {
        black_box(game.poster(&|words| words.to_string()));
    }
    if let Some(mut kept) = KeptStudy::of(&reading) {
        kept.study.set_name("Kept");
        let stored = KeptStudy::load(&kept.save()).map(|stored| stored.study.movetext());
        assert_eq!(stored, Some(kept.study.movetext()));
    }
    let Some(study) = reading.study else { return };
    assert_eq!(
        read_only_game(&study.to_string()).study.as_ref(),
        Some(&study)
    );
    let fragment = study.fragment();
    if fragment.len() <= LINK_LIMIT {
        let linked = Study::from_fragment(&fragment, 0);
        assert_eq!(linked.map(|linked| linked.movetext()), Ok(study.movetext()));
    }
}
