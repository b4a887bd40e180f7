//! No bytes make a reader panic, and whatever is read can be written and read again.
#![no_main]

use std::hint::black_box;

use super_tic_tac_toe::record::{Reader, Record, decode};
use super_tic_tac_toe::remote::{Invite, Peer};
use super_tic_tac_toe::session::Session;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    // These need only return.
    black_box(Record::from_fragment(&text, 0).is_ok());
    black_box(Session::load(&text).is_ok());
    black_box(text.parse::<Invite>().is_ok());
    if let Some(peer) = Peer::load(&text) {
        black_box(peer.contest());
    }
    black_box(Peer::visitor("guest", "", "host").receive("host", &text));
    for found in Reader::new(0).read(&text) {
        match found {
            Ok(reading) => {
                let again = Reader::new(0).read(&reading.record.to_string()).remove(0);
                assert_eq!(again.map(|again| again.record), Ok(reading.record));
            }
            Err(error) => {
                assert!(!error.to_string().is_empty());
                assert!(!error.message().to_string().is_empty());
            }
        }
    }
});
