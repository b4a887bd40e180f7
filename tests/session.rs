use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::{Illegal, Kind};
use super_tic_tac_toe::session::{
    Clock, Merge, SavedError, Seats, Session, Termination, TimeControl, tallies,
};

use crate::common::game;

const SAVE: &str = include_str!("fixtures/save-1.sttt");
const X_WINS: &str = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63";

fn session(moves: &str) -> Session {
    Session::new(game("super", moves), 1)
}

fn play(session: &mut Session, mv: &str) -> Result<(), Illegal> {
    session.play(Kind::Super.read_move(mv).unwrap())
}

#[test]
fn the_first_save_format_opens_whole() {
    let session = Session::load(SAVE).unwrap();
    assert_eq!(
        (
            session.id,
            session.cursor(),
            session.record().moves().len(),
            session.elapsed,
            session.hints
        ),
        (0xab, 2, 4, 61_000, 1)
    );
    assert_eq!(
        (session.seats, session.name(Side::B)),
        (
            Seats::Computer(Side::A, Level::new(5).unwrap()),
            Some("Zoë")
        )
    );
    assert_eq!(
        session.clock,
        Some(Clock {
            control: TimeControl {
                seconds: 60,
                increment: 2
            },
            left: [62_000, 0]
        })
    );
    assert_eq!(session.termination, Some(Termination::OutOfTime(Side::B)));
    assert_eq!(session.save(), SAVE);
}

#[test]
fn a_damaged_or_newer_save_is_refused() {
    assert_eq!(
        Session::load(&SAVE.replace("Save \"1\"", "Save \"2\"")),
        Err(SavedError::Newer)
    );
    assert_eq!(
        Session::load(&SAVE.replace("Format \"1\"", "Format \"2\"")),
        Err(SavedError::Newer)
    );
    assert_eq!(
        Session::load(&SAVE.replace("Cursor \"2\"", "Cursor \"5\"")),
        Err(SavedError::Tag("Cursor"))
    );
    assert!(Session::load(&SAVE.replace("19 95", "19 55")).is_err());
    assert!(Session::load("{}").is_err());
}

#[test]
fn a_new_move_replaces_the_undone_ones_but_the_same_move_keeps_them() {
    let mut session = session("55 51 19");
    session.go_to(1);
    play(&mut session, "51").unwrap();
    assert_eq!(session.redo_target(), Some(3));
    play(&mut session, "12").unwrap();
    assert_eq!((session.redo_target(), session.id), (None, 1));
}

#[test]
fn playing_on_from_inside_a_finished_game_makes_another_game() {
    let mut session = session(X_WINS);
    session.go_to(16);
    play(&mut session, "64").unwrap();
    assert_ne!(session.id, 1);
}

#[test]
fn undo_against_the_computer_takes_back_both_moves() {
    let mut session = session("55 51 19 95");
    session.seats = Seats::Computer(Side::B, Level::STRONGEST);
    assert_eq!(session.undo_target(), Some(2));
    session.go_to(1);
    assert_eq!(
        (
            session.awaits_computer(),
            session.awaits_person(),
            session.redo_target()
        ),
        (None, false, Some(2))
    );
    session.seats = Seats::Computer(Side::A, Level::STRONGEST);
    assert_eq!(session.undo_target(), None);
}

#[test]
fn the_clock_starts_with_the_first_move_and_ends_the_game() {
    let mut session = session("");
    session.clock = "60+2".parse().ok().map(Clock::new);
    session.tick(5000);
    play(&mut session, "55").unwrap();
    session.tick(10_000);
    play(&mut session, "51").unwrap();
    assert_eq!(
        (session.clock.unwrap().left, session.elapsed),
        ([62_000, 52_000], 10_000)
    );
    session.tick(62_000);
    assert_eq!(
        (session.status(), play(&mut session, "19")),
        (Status::Win(Side::B), Err(Illegal::GameOver))
    );
}

#[test]
fn importing_never_loses_or_doubles_a_game() {
    let stored = session("55 51");
    let merges =
        ["55 51", "55", "55 51 19", "55 52"].map(|moves| session(moves).merge_into(&stored));
    assert_eq!(
        merges,
        [Merge::Skip, Merge::Skip, Merge::Replace, Merge::KeepBoth]
    );
    let id = |moves| Session::adopt(game("super", moves)).unwrap().id;
    assert!(id("55") == id("55") && id("55") != id("54"));
}

#[test]
fn the_scoreboard_counts_by_player_game_and_level() {
    let mut games = [
        session(X_WINS),
        session(X_WINS),
        session(X_WINS),
        session("55"),
    ];
    games[0].set_name(Side::A, " Ada ");
    games[1].set_name(Side::B, "Ada");
    games[2].seats = Seats::Computer(Side::A, Level::STRONGEST);
    let rows: Vec<_> = tallies(&games)
        .into_iter()
        .map(|row| {
            (
                row.player.key(),
                row.against.map(Level::number),
                row.wins,
                row.losses,
            )
        })
        .collect();
    assert_eq!(
        rows,
        [
            ("Ada".into(), None, 1, 1),
            ("O".into(), None, 0, 1),
            ("X".into(), None, 1, 0),
            ("You".into(), Some(8), 0, 1)
        ]
    );
}
