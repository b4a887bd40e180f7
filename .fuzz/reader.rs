//! No bytes make a reader panic, and whatever is read can be written and read again.
#![no_main]

use super_tic_tac_toe::record::{Reader, Record, decode};
use super_tic_tac_toe::remote::{Invite, Peer};
use super_tic_tac_toe::session::Session;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    _ = (
        Record::from_fragment(&text, 0),
        Session::load(&text),
        text.parse::<Invite>(),
    );
    _ = Peer::load(&text).map(|peer| peer.contest());
    _ = Peer::visitor("guest", "", "host").receive("host", &text);
    for found in Reader::new(0).read(&text) {
        match found {
            Ok(reading) => {
                let again = Reader::new(0).read(&reading.record.to_string()).remove(0);
                assert_eq!(again.map(|again| again.record), Ok(reading.record));
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
