//! Saves in the first release's format.

use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::session::{SavedError, Seats, Session, Termination, TimeControl};

const SAVE: &str = include_str!("fixtures/save-1.sttt");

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
