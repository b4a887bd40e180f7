//! Saves, backups and links, in each format that has been released.

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::notebook::KeptStudy;
use super_tic_tac_toe::session::{
    NAME_LIMIT, SavedError, Seats, Session, Termination, TimeControl,
};
use super_tic_tac_toe::settings::{Preferences, is_backup, whole_games};

use crate::common::X_WINS;

const SAVE: &str = include_str!("fixtures/save-1.sttt");
const BACKUP: &str = include_str!("fixtures/backup-1.sttt");
const LINK: &str = "game=tdooz&first=green&percent=left&id=0123456789abcdef\
    &green=Zo%c3%ab%20%26%20Co%2e&black=%d9%84%d9%8a%d9%84%d9%89&moves=4.4d&ended=time-green";

#[test]
fn a_study_that_was_stored_opens_whole() {
    let text = include_str!("fixtures/study-1.sttt");
    let kept = KeptStudy::load(text).unwrap();
    assert_eq!((kept.id, kept.revision), (0xab, 7));
    assert_eq!(kept.study.node(&[]).unwrap().comment(), "Two\nlines } \\");
    assert_eq!(kept.save(), text);
}

#[test]
fn the_first_save_format_opens_whole() {
    let session = Session::load(SAVE).unwrap();
    assert_eq!(session.id, 0xab);
    assert_eq!(session.cursor(), 2);
    assert_eq!(session.record().moves().len(), 4);
    assert_eq!(session.elapsed, 61_000);
    assert_eq!(session.hints, 1);
    assert_eq!(
        session.seats,
        Seats::Computer(Side::A, Level::new(5).unwrap())
    );
    assert_eq!(session.name(Side::B), Some("Zoë"));
    let clock = session.clock.unwrap();
    let control = TimeControl {
        seconds: 60,
        increment: 2,
    };
    assert_eq!(clock.control, control);
    assert_eq!(clock.left, [62_000, 0]);
    assert_eq!(session.termination, Some(Termination::OutOfTime(Side::B)));
    assert_eq!(session.save(), SAVE);
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    let error = |from, to| Session::load(&SAVE.replace(from, to)).unwrap_err();
    assert_eq!(error("Save \"1\"", "Save \"2\""), SavedError::Newer);
    assert_eq!(error("Format \"1\"", "Format \"2\""), SavedError::Newer);
    assert_eq!(
        error("Cursor \"2\"", "Cursor \"5\""),
        SavedError::Tag("Cursor")
    );
    assert!(matches!(error("19 95", "19 55"), SavedError::Record(_)));
    assert!(Session::load("{}").is_err());
}

#[test]
fn a_backup_with_replaced_lines_opens_whole() {
    let (preferences, saves) = Preferences::split(BACKUP).unwrap();
    let mut game = Session::load(saves).unwrap();
    assert_eq!(preferences.write() + &game.save() + "\n", BACKUP);
    assert_eq!((game.id, game.save_count, game.is_sent), (0xcd, 9, true));
    game.follow(&game.replaced()[1].clone());
    assert_eq!(game.kind().write_moves(game.moves()), "55 52 25");
    assert_eq!(game.termination, Some(Termination::OutOfTime(Side::B)));

    let record: Record = BACKUP.parse().unwrap();
    assert_eq!(Session::adopt(&record), Session::load(saves));
    let damaged = Session::load(&saves.replace("19 95", "19 55"));
    assert_eq!(damaged, Err(SavedError::Tag("ReplacedLines")));
}

#[test]
fn a_backup_restores_settings_adds_to_progress_and_sets_no_other_key() {
    let foreign = BACKUP.replace("% theme", "% identity stolen\n% theme");
    let (preferences, _) = Preferences::split(&foreign).unwrap();
    let entry = |name, text: &str| (format!("sttt.1.{name}"), text.to_owned());
    assert_eq!(
        preferences.choices(),
        [
            entry("theme", "dark"),
            entry("name", "Zoë game=super"),
            entry("rules.super", "closed=any tiebreak=boards first=o"),
        ]
    );
    assert_eq!(
        preferences.progress(|_| Some(" 1f2e3d4c ffff0000".into())),
        [
            entry("lesson.mines", "done"),
            entry("puzzles", " 0eabbcec 1f2e3d4c ffff0000"),
        ]
    );
}

#[test]
fn a_backup_of_either_release_is_cut_between_games() {
    assert!(is_backup(BACKUP.as_bytes()) && is_backup(SAVE.as_bytes()));
    assert!(!is_backup(include_bytes!("fixtures/record-1.sttt")));
    let piece = format!("{SAVE}\n{}", &SAVE[..40]);
    assert_eq!(whole_games(piece.as_bytes()), Some(SAVE.len() + 1));
    assert_eq!(whole_games(SAVE.as_bytes()), None);
}

#[test]
fn a_link_and_a_file_carry_the_id_the_names_and_the_ending() {
    let read = |text: &str| Session::adopt(&text.parse().unwrap()).unwrap();
    let game = read(&format!("https://example.org/play#{LINK}."));
    assert_eq!(game.id, 0x0123_4567_89ab_cdef);
    assert_eq!(game.name(Side::A), Some("Zoë & Co."));
    assert_eq!(game.name(Side::B), Some("ليلى"));
    assert_eq!(game.termination, Some(Termination::OutOfTime(Side::A)));
    assert_eq!(game.shared().tagged_fragment(), LINK);
    assert_eq!(read(&game.shared().to_string()), game);
    assert_eq!(read(&LINK.replace('&', "&amp;")), game);

    let cut_short = read(LINK.split(".4d").next().unwrap());
    assert_eq!((cut_short.id, cut_short.termination), (game.id, None));
}

#[test]
fn a_bad_id_player_or_ending_in_a_link_is_named() {
    for (from, to, cause) in [
        ("id=0123", "id=", "id=456789abcdef"),
        ("&moves", "&id=0123456789abcdef&moves", "twice"),
        ("green=", "x=", "x=Zoë"),
    ] {
        let error = Record::from_fragment(&LINK.replace(from, to), 0).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let won = format!("id=0123456789abcdef&moves={X_WINS}&ended=time-x");
    for link in [LINK.replace("time-green", "time-x"), won] {
        let record = Record::from_fragment(&link, 0).unwrap();
        assert_eq!(Session::adopt(&record), Err(SavedError::Tag("Ended")));
    }
}

#[test]
fn imported_names_and_dates_are_cut_as_typed_ones_are() {
    let long = "é".repeat(5000);
    let save = SAVE.replace("Zoë", &long).replace("2026-12-25", &long);
    for text in [save.replace("[Save \"1\"]\n", ""), save] {
        let game = Session::adopt(&text.parse().unwrap()).unwrap();
        assert_eq!(game.name(Side::B), Some(&*"é".repeat(NAME_LIMIT)));
        assert_eq!(game.date(), Some(&*"é".repeat(24)));
    }
}
