//! What every game must do. A new game is checked as soon as it is in the registry.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use super_tic_tac_toe::game::{Cell, Example, Move, Side, Status};
use super_tic_tac_toe::games::{Kind, Position, Setup};
use super_tic_tac_toe::record::{Reader, Record};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::Message;

use crate::common::{check, positions, random_game, seeds, setup, setups, whole_games};

const GAMES_A_SETUP: u32 = 8;

#[track_caller]
fn check_games(mut property: impl FnMut(Record)) {
    for setup in setups() {
        check(GAMES_A_SETUP, whole_games(&setup), &mut property);
    }
}

fn cells(position: &Position) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in 0..position.rows() {
        for column in 0..position.columns() {
            cells.push(position.cell(column, row).unwrap());
        }
    }
    cells
}

/// The words of a message, which must have some.
#[track_caller]
fn words(message: Message) -> String {
    let text = message.to_string();
    assert!(
        !text.trim().is_empty() && text != message.key,
        "{}",
        message.key
    );
    text
}

#[track_caller]
fn assert_distinct(messages: impl IntoIterator<Item = Message>) {
    let mut seen = HashSet::new();
    for text in messages.into_iter().map(words) {
        assert!(seen.insert(text.clone()), "{text} is there twice");
    }
}

#[track_caller]
fn replayed(kind: Kind, example: Example) -> Record {
    let record = example.record().unwrap_or_else(|| panic!("{example:?}"));
    assert_eq!(record.kind(), kind, "{example:?}");
    record
}

#[test]
fn a_game_ends_and_has_a_legal_move_until_then() {
    check_games(|record| {
        assert!(record.position().status().is_over());
        assert_eq!(record.position().legal(), []);
        let mut side = record.setup().first();
        for position in positions(&record) {
            assert_eq!(position.status(), Status::Turn(side));
            assert_eq!(position.perft(1), position.legal().len() as u64);
            assert_ne!(position.legal(), []);
            side = side.other();
        }
    });
}

#[test]
fn exactly_the_legal_moves_are_played_and_others_change_nothing() {
    // The moves of every game, so that each also meets moves that aren't its own.
    let mut every: Vec<Move> = Vec::new();
    for setup in setups() {
        every.extend(setup.start().legal());
        every.extend(random_game(&setup, 200, &mut Rng::new(1)).moves());
    }
    for setup in setups() {
        let tries = prop::collection::vec(select(every.clone()), 200);
        let cases = (whole_games(&setup), any::<Index>(), tries);
        check(GAMES_A_SETUP, cases, |(record, ply, tries)| {
            let before = record.position_at(ply.index(record.moves().len() + 1));
            let legal = before.legal();
            for &mv in tries.iter().chain(&legal) {
                let is_legal = legal.contains(&mv);
                let mut position = before.clone();
                assert_eq!(position.play(mv).is_ok(), is_legal);
                assert_eq!(position != before, is_legal);
                assert_eq!(before.refusal(mv).map(words).is_none(), is_legal);
            }
        });
    }
}

#[test]
fn the_board_keeps_its_size_and_each_move_shows_on_it() {
    check_games(|record| {
        let end = record.position();
        let mut boards = Vec::new();
        for position in positions(&record).iter().chain([end]) {
            assert_eq!(position.columns(), end.columns());
            assert_eq!(position.rows(), end.rows());
            assert_eq!(position.cell(end.columns(), 0), None);
            assert_eq!(position.cell(0, end.rows()), None);
            assert_eq!(position.cell(usize::MAX, usize::MAX), None);
            boards.push(cells(position));
        }
        assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
        let shows_secret = |cell: &Cell| matches!(cell, Cell::Mine | Cell::Exploded);
        assert!(
            !boards[..record.moves().len()]
                .iter()
                .flatten()
                .any(shows_secret)
        );
    });
}

#[test]
fn undo_and_redo_restore_each_position() {
    check_games(|record| {
        let mut session = Session::new(Record::new(record.setup().clone()), 1);
        for &mv in record.moves() {
            session.play(mv).unwrap();
        }
        let end = session.clone();
        let mut earlier = positions(&record);
        while let Some(target) = session.undo_target() {
            session.go_to(target);
            assert_eq!(Some(session.position()), earlier.pop().as_ref());
        }
        assert!(earlier.is_empty());
        while let Some(target) = session.redo_target() {
            session.go_to(target);
        }
        assert_eq!(session, end);
    });
}

#[test]
fn kinds_sides_and_setups_survive_their_spellings() {
    for &kind in Kind::ALL {
        assert_eq!(kind.to_string().parse(), Ok(kind));
        assert_eq!(kind.to_string().to_uppercase().parse(), Ok(kind));
        for side in Side::BOTH {
            assert_eq!(kind.side_named(kind.side_name(side)), Some(side));
        }
    }
    for setup in setups() {
        assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
        // Nothing is left to chance in a setup that has been written.
        assert_eq!(Setup::read(&setup.to_string(), 99).as_ref(), Ok(&setup));
        for (option, _) in setup.options() {
            assert!(setup.kind().options().contains(&option), "{setup}");
        }
    }
}

#[test]
fn a_record_and_its_moves_survive_each_of_their_spellings() {
    check_games(|record| {
        let kind = record.kind();
        for &mv in record.moves() {
            assert_eq!(kind.read_move(&kind.write_move(mv)), Ok(mv));
            assert_eq!(kind.read_move(&kind.write_move(mv).to_uppercase()), Ok(mv));
        }
        let fragment = record.fragment();
        assert_eq!(Record::from_fragment(&fragment, 99).as_ref(), Ok(&record));
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        let sentence = format!("See https://example.org/play#{fragment}.");
        for text in [record.to_string(), sentence] {
            let reading = Reader::new(99).read(&text).remove(0).unwrap();
            assert_eq!(reading.record, record);
        }
        let mut session = Session::new(record.clone(), 5);
        session.go_to(record.moves().len() / 2);
        assert_eq!(Session::load(&session.save()), Ok(session));
    });
}

#[test]
fn a_rematch_keeps_the_rules_and_swaps_the_start() {
    for setup in setups() {
        check(4, seeds(), |entropy| {
            let rematch = setup.rematch(entropy);
            if setup.has_set_position() {
                return assert_eq!(rematch, setup);
            }
            assert_eq!(rematch.first(), setup.first().other());
            assert_eq!(rematch.preset(), setup.preset());
            assert!(setup.seed().is_none() || rematch.seed() != setup.seed());
        });
    }
}

#[test]
fn each_preset_is_recognised_and_described_and_the_first_is_the_default() {
    for &kind in Kind::ALL {
        assert_eq!(setup(kind.name()).preset(), Some(0), "{kind}");
        let count = kind.presets().len();
        assert_eq!(kind.described_presets().len(), count, "{kind}");
        assert!(kind.phone_preset().is_none_or(|preset| preset < count));
        let mut names = Vec::new();
        for (index, options) in kind.presets().iter().enumerate() {
            let setup = setup(&format!("{kind} {options}"));
            assert_eq!(setup.preset(), Some(index), "{setup}");
            assert_distinct(setup.rules_in_force());
            names.push(setup.name());
        }
        assert_distinct(names);
        assert_distinct(kind.described_presets().into_iter().map(|own| own.name));
        assert_distinct(kind.described_presets().into_iter().map(|own| own.about));
    }
}

#[test]
fn each_game_has_its_labels() {
    assert_distinct(Kind::ALL.iter().map(|kind| kind.title()));
    assert_distinct(Kind::ALL.iter().map(|kind| kind.pitch()));
    for &kind in Kind::ALL {
        assert_distinct(Side::BOTH.map(|side| kind.side_label(side)));
        assert_ne!(kind.symbol(Side::A), kind.symbol(Side::B));
        assert_distinct([kind.score_unit(2), kind.terminal_help()]);
        assert_distinct(
            kind.shortcuts()
                .into_iter()
                .flat_map(|own| [own.keys, own.action]),
        );
        assert_eq!(
            kind.seed_label().map(words).is_some(),
            kind.options().contains(&"seed")
        );
        for option in kind.typed_options() {
            assert!(kind.options().contains(&option.name), "{}", option.name);
        }
        assert_distinct(kind.typed_options().into_iter().map(|own| own.label));
    }
}

#[test]
fn each_position_can_be_described_and_drawn() {
    for setup in setups() {
        check(2, whole_games(&setup), |record| {
            let mut last = None;
            for (position, &mv) in positions(&record).iter().zip(record.moves()) {
                let side = position.status().turn().unwrap();
                let next = position.after(mv).unwrap();
                assert_eq!(position.ending(), None);
                assert_distinct([
                    position.prompt(side, last),
                    next.last_move(side, mv),
                    next.score_line(),
                ]);
                last = Some(mv);
            }
            let end = record.position();
            assert!(end.ending().map(words).is_some());
            assert_ne!(end.picture(), setup.start().picture());
            let lines = end.board_lines(true);
            assert!(lines.len() >= end.rows() && lines.iter().all(|line| line.is_ascii()));
        });
    }
}

#[test]
fn each_example_of_the_guide_is_a_legal_game() {
    for &kind in Kind::ALL {
        let showcase = replayed(kind, kind.showcase());
        assert!(!showcase.position().status().is_over(), "{kind}");
        assert!(!kind.guide().is_empty(), "{kind}");
        for rule in kind.guide() {
            replayed(kind, rule.example);
        }
        assert_distinct(
            kind.guide()
                .into_iter()
                .flat_map(|rule| [rule.title, rule.text]),
        );
    }
}

#[test]
fn each_lesson_can_be_played_through() {
    for &kind in Kind::ALL {
        assert!(!kind.lesson().is_empty(), "{kind}");
        for step in kind.lesson() {
            let title = words(step.title.clone());
            let record = replayed(kind, step.example);
            assert_eq!(record.position().status(), Status::Turn(Side::A), "{title}");
            let legal = record.position().legal();
            let right = legal.iter().filter(|&&mv| step.accepts(kind, mv)).count();
            let wanted = if step.answers.is_empty() {
                legal.len()
            } else {
                step.answers.len()
            };
            assert_eq!(right, wanted, "{title}");
            let target = step.target().unwrap();
            assert!(legal.contains(&target) && step.accepts(kind, target));
            assert_eq!(step.answers.is_empty(), step.retry.is_none(), "{title}");
            assert_distinct([step.task, step.praise].into_iter().chain(step.retry));
        }
    }
}
