//! The rules against recorded cases. Each game's own tests are beside its code.

use std::fs;

use super_tic_tac_toe::game::SetupError;
use super_tic_tac_toe::games::{Position, Setup};
use super_tic_tac_toe::record::{MoveFault, Record};

use crate::common::{game, rows, shared};

fn cases(name: &str) -> String {
    fs::read_to_string(shared(&format!("cases/{name}.tsv"))).unwrap()
}

fn sorted(words: impl Iterator<Item = impl ToString>) -> Vec<String> {
    let mut words: Vec<_> = words.map(|word| word.to_string()).collect();
    words.sort();
    words
}

#[test]
#[ignore = "reads ../shared"]
fn every_shared_case_holds() {
    for name in ["super", "mines", "tdooz"] {
        for [setup, moves, status, wanted] in rows(&cases(name)) {
            let record = game(setup, moves);
            let legal = record.kind().write_moves(&record.position().legal());
            assert_eq!(record.position().status_line(), status, "{setup}: {moves}");
            assert_eq!(
                sorted(legal.split_whitespace()),
                sorted(wanted.split_whitespace()),
                "{setup}: {moves}"
            );
        }
    }
}

/// A row with moves has a good setup and an illegal last move. In one without, the setup's last
/// word is bad.
#[test]
#[ignore = "reads ../shared"]
fn every_shared_refusal_is_for_the_right_reason() {
    for [setup, moves, status, _] in rows(&cases("refused")) {
        assert_eq!(status, "error");
        match moves.rsplit_once(' ').unwrap_or(("", moves)) {
            (_, "") => assert_last_word_is_refused(setup),
            (sound, last) => assert_move_is_illegal(game(setup, sound), last),
        }
    }
}

fn assert_last_word_is_refused(setup: &str) {
    let word = setup.rsplit(' ').next().unwrap();
    let is_blamed = match setup.parse::<Setup>().unwrap_err() {
        SetupError::UnknownGame(name) => word == name,
        SetupError::UnknownOption { option, .. } => word.starts_with(&format!("{option}=")),
        SetupError::BadValue { option, value, .. } => word == format!("{option}={value}"),
        _ => false,
    };
    assert!(is_blamed, "{setup}");
}

fn assert_move_is_illegal(before: Record, last: &str) {
    let sound = before.kind().write_moves(before.moves());
    let moves = sound.split_whitespace().chain([last]);
    let error = Record::replay(before.setup().clone(), moves).unwrap_err();
    assert!(matches!(error.fault, MoveFault::Illegal(_)), "{error}");
    assert_eq!(error.text, last);
    assert_eq!(*error.before, before);
}

/// Plays on until the end shows the mines.
fn mines(mut record: Record) -> String {
    while let Some(&mv) = record.position().legal().first() {
        record.play(mv).unwrap();
    }
    let Position::Mines(position) = record.position() else {
        panic!("{record}")
    };
    let field = position.field();
    let is_mine = |&tile: &_| field.is_mine(tile) == Some(true);
    sorted(field.tiles().filter(is_mine)).join(" ")
}

#[test]
fn seeds_give_the_same_mines_in_every_release() {
    for [setup, first, wanted] in rows(include_str!("fixtures/seeds.tsv")) {
        assert_eq!(mines(game(setup, first)), wanted, "{setup}");
    }
}
