//! Reading games as they are pasted, stored and damaged.

mod doubts;
mod mess;
mod studies;
mod writing;

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{Notation, ReadError, Reader, Reading, Record, decode};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Session;

use self::writing::{score, spell};
use crate::common::{check, game, games, random_game, rows, setup, setups, shared, whole_games};

const RECORDS: &str = include_str!("../fixtures/record-1.sttt");

fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let mut found = Reader::new(0).read(&text);
    assert_eq!(found.len(), 1, "{text}");
    found.remove(0)
}

/// The cause for each game that is refused.
fn errors(reader: &Reader, text: &str) -> Vec<String> {
    let errors = reader.read(text).into_iter().filter_map(Result::err);
    errors.map(|error| error.to_string()).collect()
}

#[track_caller]
fn read_well(bytes: &[u8]) -> Reading {
    read(bytes).unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes)))
}

/// The ways in which the text of this game reaches us. Any result in them is the true one.
fn manglings(text: &str, game: &Record) -> Vec<Vec<u8>> {
    let score = score(game.position());
    let headline = Session::new(game.clone(), 0).headline(game.position().status());
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n \n"),
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\t"),
        text.replace('-', "–"),
        text.replace(" \"", " “").replace("\"]", "”]"),
        format!("\u{feff}{text}"),
        format!("> {}", text.replace('\n', "\n> ")),
        format!("Game 12 of 2026-12-25, Ada vs Lin\n{text}"),
        format!("Round 3\n\n{text}\n{headline}"),
        format!("{text} {score}"),
        format!("{text}\nResult: {score}\nThanks for the game, see you at 11!"),
        format!("{text}\n{{a comment with 55 in it}}"),
    ];
    let encodings = [
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain(encodings)
        .collect()
}

#[test]
#[ignore = "reads ../shared"]
fn every_shared_input_gives_its_result() {
    let expected = fs::read_to_string(shared("inputs/expected.tsv")).unwrap();
    for [file, moves, status] in rows(&expected) {
        let bytes = fs::read(shared(&format!("inputs/{file}"))).unwrap();
        if moves == "error" {
            assert!(read(&bytes).is_err(), "{file}");
            continue;
        }
        let record = read_well(&bytes).record;
        assert_eq!(record.kind().write_moves(record.moves()), moves, "{file}");
        assert_eq!(record.position().status_line(), status, "{file}");
    }
}

#[test]
fn every_notation_survives_pasting() {
    let setup = setup("super closed=any");
    let cases = prop_oneof![games(&setup, 8..=40), whole_games(&setup)];
    check(12, cases, |record| {
        for &notation in Notation::ALL {
            // Nothing tells the first two from others, and only letter case the last two.
            let needs_name = ["from-zero", "numpad", "counts", "rows"].contains(&notation.name());
            let reader = Reader::new(0).notation(needs_name.then_some(notation));
            for bytes in manglings(&spell(&record, notation), &record) {
                let text = decode(&bytes).unwrap();
                let [Ok(reading)] = &reader.read(&text)[..] else {
                    panic!("{:?}: {text}", errors(&reader, &text));
                };
                assert_eq!(reading.record.moves(), record.moves(), "{text}");
                assert_eq!(reading.assumed, Some(notation), "{text}");
            }
        }
    });
}

#[test]
fn records_and_links_survive_pasting() {
    for setup in setups() {
        check(2, games(&setup, 30..=30), |record| {
            let link = format!("https://example.org/play#{}", record.fragment());
            let wrapped = [
                format!("<{link}>"),
                format!("[our game]({link})."),
                format!("“{link}”,"),
                link.replace('&', "&amp;"),
            ];
            let mut pasted = manglings(&record.to_string(), &record);
            pasted.extend(manglings(&link, &record));
            pasted.extend(wrapped.map(String::into_bytes));
            for bytes in pasted {
                let text = String::from_utf8_lossy(&bytes);
                assert_eq!(read_well(&bytes).record, record, "{text}");
            }
        });
    }
}

#[test]
fn a_file_holds_many_games_and_keeps_unknown_tags() {
    let found = Reader::new(0).read(RECORDS).into_iter();
    let records: Vec<_> = found.map(|reading| reading.unwrap().record).collect();
    let kinds: Vec<_> = records.iter().map(Record::kind).collect();
    assert_eq!(kinds, [Kind::Super, Kind::Mines, Kind::Tdooz]);
    assert_eq!(records[0].tag("Event"), Some("The \"long\" one \\ [final]"));
    assert_eq!(records[0].tag("O"), Some("李雷"));
    let written: Vec<_> = records.iter().map(Record::to_string).collect();
    assert_eq!(written.join("\n"), RECORDS);

    let damaged = Reader::new(0).read(&RECORDS.replace("e5 ", "z9 "));
    let are_read: Vec<_> = damaged.iter().map(Result::is_ok).collect();
    assert_eq!(are_read, [true, false, true]);

    let windows = read_well(b"[Game \x93super\x94]\n[X \"Zo\xeb\"]");
    assert_eq!(windows.record.tag("x"), Some("Zoë"));
}

fn sound_texts() -> Vec<String> {
    let mut texts = vec![
        RECORDS.into(),
        include_str!("../fixtures/save-1.sttt").into(),
    ];
    let sample = game("super closed=any", "55 53 39 95 51");
    for &notation in Notation::ALL {
        texts.push(spell(&sample, notation));
    }
    texts.push("{Try} 1. 44 45! 2. 51 $2 (2. 56 {quiet\\}} 68 (2... 66)) 2... 13 ; so\n1-0".into());
    for setup in setups() {
        texts.push(random_game(&setup, 6, &mut Rng::new(5)).fragment());
    }
    texts
}

/// Sound texts in which a few short runs of bytes have been replaced.
fn damaged_texts() -> impl Strategy<Value = String> {
    let mut scraps: Vec<_> = "é“\"[]\\\n.{}%=&#? \u{feff}x0"
        .chars()
        .map(String::from)
        .collect();
    scraps.extend(["99999999999999999999", "wins"].map(String::from));
    let scrap = prop_oneof![
        3 => select(scraps).prop_map(String::into_bytes),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4usize, scrap), 1..=3);
    (select(sound_texts()), edits).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, length, scrap) in edits {
            let start = place.index(bytes.len() + 1);
            let end = bytes.len().min(start + length);
            bytes.splice(start..end, scrap);
        }
        decode(&bytes).unwrap()
    })
}

#[test]
fn damaged_text_never_panics_and_what_it_gives_is_sound() {
    let mut accepted = 0;
    check(20_000, damaged_texts(), |text| {
        if let Ok(session) = Session::load(&text) {
            let saved = session.save();
            assert_eq!(Session::load(&saved).unwrap().save(), saved);
        }
        for reading in Reader::new(0).read(&text).into_iter().flatten() {
            let written = reading.record.to_string();
            assert_eq!(read_well(written.as_bytes()).record, reading.record);
            if let Some(study) = reading.study {
                assert_eq!(read_well(study.to_string().as_bytes()).study, Some(study));
            }
            accepted += 1;
        }
    });
    assert!(accepted > 1000);
}
