//! Variations and comments: editing them, and carrying them in records and links.

use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::{NESTING_LIMIT, Part, ReadError, Reader, Record, Sign, Study};
use super_tic_tac_toe::rng::Rng;

use super::{read, read_well};
use crate::common::{check, game, random_game, seeds, setups};

const COMMENTS: [&str; 9] = [
    "plain",
    "} ) { ( ; \\ \\n \\}",
    "two\nlines\r\n\n[Game \"mines\"]\n1. 55 1-0",
    "<b>Zoë</b> & 李雷 %20 + 100%",
    "https://example.org/play#game=super&moves=55",
    "% rules: misère… “O starts”",
    "ends in a dash -",
    "\\",
    "",
];

fn line(moves: &str) -> Vec<Move> {
    let read = |text| Kind::MAIN.read_move(text).unwrap();
    moves.split_whitespace().map(read).collect()
}

fn study(moves: &str) -> Study {
    *read_well(format!("[Game \"super\"][Study \"A\"]\n{moves}").as_bytes())
        .study
        .unwrap()
}

fn edit_at_random(study: &mut Study, rng: &mut Rng) {
    let mut lines = vec![Vec::new()];
    for part in study.outline() {
        if let Part::Move(entry) = part {
            lines.push(entry.line);
        }
    }
    let line = &lines[rng.below(lines.len())];
    let legal = study.through(line).position_at(line.len()).legal();
    match (rng.below(12), rng.pick(&legal)) {
        (0, _) => study.delete(line),
        (1 | 2, _) => study.promote(line).unwrap(),
        (3, _) => study.set_mark(line, rng.pick(&Sign::MARKED)).unwrap(),
        (4 | 5, _) | (_, None) => study
            .set_comment(line, rng.pick(&COMMENTS).unwrap())
            .unwrap(),
        (choice, Some(mv)) => study.play(line, mv, choice == 6).unwrap(),
    }
}

#[test]
fn any_study_survives_its_record_and_its_link() {
    for setup in setups() {
        check(12, seeds(), |seed| {
            let rng = &mut Rng::new(seed);
            let mut study = Study::new(random_game(&setup, rng.below(6), rng));
            study.set_name("Zoë's {best} & \"last\"!");
            for _ in 0..40 {
                edit_at_random(&mut study, rng);
            }
            let fragment = study.fragment();
            assert_eq!(
                Study::from_fragment(&fragment, 0).as_ref(),
                Ok(&study),
                "{fragment}"
            );
            for text in [
                study.to_string(),
                format!("(https://example.org/analysis#{fragment})."),
            ] {
                assert_eq!(
                    read_well(text.as_bytes()).study.as_deref(),
                    Some(&study),
                    "{text}"
                );
            }
            let game = Record::from_fragment(&fragment, 0).unwrap();
            assert_eq!(game.moves(), study.record().moves());
        });
    }
}

#[test]
fn a_game_with_no_notes_is_written_as_a_game() {
    for setup in setups() {
        let record = random_game(&setup, 40, &mut Rng::new(1));
        let study = Study::new(record.clone());
        assert_eq!(study.to_string(), record.to_string());
        assert_eq!(study.fragment(), record.fragment());
        assert_eq!(read_well(record.to_string().as_bytes()).study, None);
    }
}

#[test]
fn notes_are_read_and_written_as_in_pgn() {
    let read = study(
        "{Start} 1. 44 45! 2. 51 $2 $14 ({Or} 2. 56 {calm} 68 (2... 66) 3. 88) 2... 13 ; so\n*",
    );
    assert_eq!(
        read.movetext(),
        "{Start} 1. 44 45! 2. 51? $14 (2. 56 {Or calm} 2... 68 (2... 66) 3. 88) 2... 13 {so}"
    );
}

#[test]
fn a_variation_is_promoted_one_step_at_a_time_and_deleted_with_all_below_it() {
    let mut edited = study("55 51 (52 25 (26 61)) 19");
    edited.promote(&line("55 52 26 61")).unwrap();
    assert_eq!(edited, study("55 51 (52 26 (25) 61) 19"));
    edited.promote(&line("55 52 26 61")).unwrap();
    assert_eq!(edited, study("55 52 (51 19) 26 (25) 61"));
    edited.delete(&line("55 52 25"));
    assert_eq!(edited, study("55 52 (51 19) 26 61"));
    edited.delete(&line("55 52"));
    assert_eq!(edited, study("55 51 19"));
}

#[test]
fn an_ending_stays_with_its_own_moves() {
    let mut resigned = study("55 51 1-0");
    resigned.play(&line("55 51"), line("19")[0], false).unwrap();
    assert_eq!(resigned.movetext(), "1. 55 51 (1... 51 2. 19)");
    assert_eq!(resigned.record().tag("Ended"), Some("resigned o"));
    assert_eq!(resigned.through(&line("55 51 19")).tag("Ended"), None);
    resigned.promote(&line("55 51 19")).unwrap();
    assert_eq!(resigned, study("55 51 19"));
}

#[test]
fn a_link_whose_notes_are_cut_off_is_refused_with_its_game() {
    let fragment = study("55 51 (52 25) {so} 19").fragment();
    let notes = fragment.find("notes=").unwrap() + "notes=".len();
    for length in notes..fragment.len() {
        let error = Study::from_fragment(&fragment[..length], 0).unwrap_err();
        assert_eq!(error.sound_part().unwrap().moves(), line("55 51 19"));
    }
}

#[test]
fn nesting_past_the_limit_is_refused_when_it_is_read_and_when_it_is_made() {
    let mut deep = Study::new(game("super closed=any", ""));
    let mut line = Vec::new();
    let mut outcome = Ok(());
    while outcome.is_ok() {
        let legal = deep.through(&line).position_at(line.len()).legal();
        deep.play(&line, legal[0], false).unwrap();
        let last = legal[legal.len() / 2];
        outcome = deep.play(&line, last, false);
        line.push(last);
    }
    assert_eq!(
        (outcome, line.len()),
        (Err(ReadError::TooDeep), NESTING_LIMIT + 1)
    );
    assert_eq!(
        read_well(deep.to_string().as_bytes()).study,
        Some(Box::new(deep))
    );
    let brackets = format!("55 {}", "(54 ".repeat(50_000));
    assert_eq!(read(brackets.as_bytes()), Err(ReadError::TooDeep));
}

#[test]
fn comments_past_the_limit_are_refused_and_change_nothing() {
    let mut full = study("55 51");
    full.set_comment(&line("55"), &"}".repeat(64 * 1024))
        .unwrap();
    let before = full.clone();
    assert_eq!(full.set_comment(&[], "more"), Err(ReadError::TooManyNotes));
    assert_eq!(full, before);
    let found = Reader::new(0).read(&full.to_string()).remove(0);
    assert_eq!(found.unwrap().study, Some(Box::new(full)));
}
