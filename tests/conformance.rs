//! Seeded properties that every game must have.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Position, Setup};
use super_tic_tac_toe::record::{Reader, Record};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Session;

use crate::common::{random_game, setups};

const LONGEST_GAME: usize = 1200;

fn games() -> impl Iterator<Item = Record> {
    let mut rng = Rng::new(1);
    setups()
        .into_iter()
        .flat_map(|setup| vec![setup; 8])
        .map(move |setup| random_game(&setup, LONGEST_GAME, &mut rng))
}

#[test]
fn a_game_ends_and_has_a_legal_move_until_then() {
    for record in games() {
        assert!(
            record.position().status().is_over() && record.position().legal().is_empty(),
            "{record}"
        );
        let mut side = record.setup().first();
        for ply in 0..record.moves().len() {
            let position = record.position_at(ply);
            assert_eq!(position.status().turn(), Some(side), "{record}");
            assert_eq!(position.perft(1), position.legal().len() as u64);
            assert!(!position.legal().is_empty(), "{record}");
            side = side.other();
        }
    }
}

#[test]
fn exactly_the_legal_moves_are_played_and_others_change_nothing() {
    // The moves of every game, so that each also meets moves that aren't its own.
    let mut every: Vec<_> = setups()
        .iter()
        .flat_map(|setup| setup.start().legal())
        .collect();
    every.extend(games().flat_map(|record| record.moves().to_vec()));
    let mut rng = Rng::new(2);
    for record in games() {
        let before = record.position_at(rng.below(record.moves().len() + 1));
        let legal = before.legal();
        for mv in (0..200)
            .filter_map(|_| rng.pick(&every))
            .chain(legal.clone())
        {
            let mut position = before.clone();
            assert_eq!(position.play(mv).is_ok(), legal.contains(&mv));
            assert_eq!(position == before, !legal.contains(&mv));
        }
    }
}

#[test]
fn undo_and_redo_restore_each_position() {
    for record in games() {
        let mut session = Session::new(Record::new(record.setup().clone()), 1);
        let mut positions = Vec::new();
        for &mv in record.moves() {
            positions.push(session.position().clone());
            session.play(mv).unwrap();
        }
        let end = session.clone();
        while let Some(target) = session.undo_target() {
            session.go_to(target);
            assert_eq!(Some(session.position()), positions.pop().as_ref());
        }
        assert!(positions.is_empty());
        while let Some(target) = session.redo_target() {
            session.go_to(target);
        }
        assert_eq!(session, end);
    }
}

#[test]
fn a_record_survives_each_of_its_spellings() {
    for record in games() {
        assert_eq!(
            Setup::read(&record.setup().to_string(), 99).as_ref(),
            Ok(record.setup())
        );
        assert_eq!(
            Record::from_fragment(&record.fragment(), 99).as_ref(),
            Ok(&record)
        );
        for text in [
            record.to_string(),
            format!("See https://example.org/play#{}.", record.fragment()),
        ] {
            assert_eq!(
                Reader::new(99).read(&text).remove(0).unwrap().record,
                record
            );
        }
        let mut session = Session::new(record.clone(), 5);
        session.go_to(record.moves().len() / 2);
        assert_eq!(Session::load(&session.save()), Ok(session));
    }
}

#[test]
fn a_rematch_keeps_the_rules_and_swaps_the_start() {
    for setup in setups() {
        let rematch = setup.rematch(1234);
        assert_eq!(
            (rematch.first(), rematch.preset()),
            (setup.first().other(), setup.preset())
        );
        assert!(setup.option("seed").is_none() || rematch.option("seed") != setup.option("seed"));
    }
    assert!(
        Kind::ALL
            .iter()
            .all(|kind| Setup::read(kind.name(), 0).unwrap().preset() == Some(0))
    );
}

#[test]
fn the_points_shown_in_tdooz_add_up_to_the_score() {
    for record in games() {
        if let Position::Tdooz(game) = record.position() {
            assert_eq!(
                Side::BOTH.map(|side| game.points(side).len() as u32),
                record.position().score()
            );
        }
    }
}
