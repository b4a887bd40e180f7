use super_tic_tac_toe::game::{SetupError, Side};
use super_tic_tac_toe::games::mines::{Ending, Face, Tile};
use super_tic_tac_toe::games::tdooz::Figure;
use super_tic_tac_toe::games::{Kind, Position, Setup};
use super_tic_tac_toe::record::Record;

use crate::common::{game, shared};

fn legal(record: &Record) -> Vec<String> {
    let mut moves: Vec<_> = record
        .position()
        .legal()
        .into_iter()
        .map(|mv| record.kind().write_move(mv))
        .collect();
    moves.sort();
    moves
}

fn status(setup: &str, moves: &str) -> String {
    game(setup, moves).position().status_line()
}

#[test]
fn every_shared_case_holds() {
    for name in ["super", "mines", "tdooz", "refused"] {
        let Some(path) = shared(&format!("cases/{name}.tsv")) else {
            continue;
        };
        let text = std::fs::read_to_string(path).unwrap();
        assert!(!text.is_empty());
        for row in text.lines() {
            let [setup, moves, status, wanted] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            if status == "error" {
                let played = Setup::read(setup, 0)
                    .map(|setup| Record::replay(setup, moves.split_whitespace()));
                if let Ok(played) = played {
                    assert_eq!(
                        played.unwrap_err().before.moves().len() + 1,
                        moves.split_whitespace().count(),
                        "{row}"
                    );
                }
                continue;
            }
            let (record, mut wanted) = (
                game(setup, moves),
                wanted.split_whitespace().collect::<Vec<_>>(),
            );
            wanted.sort();
            assert_eq!(record.position().status_line(), status, "{row}");
            assert_eq!(legal(&record), wanted, "{row}");
        }
    }
}

#[test]
fn perft_of_super() {
    for (closed, six, eight) in [
        ("any", 4_020_960, 281_067_408),
        ("next", 4_018_018, 279_303_416),
    ] {
        let start = Setup::read(&format!("super closed={closed}"), 0)
            .unwrap()
            .start();
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 6, 8].map(|depth| start.perft(depth)),
            [1, 81, 720, 6336, 55080, 473_256, six, eight]
        );
    }
}

#[test]
fn a_move_can_close_the_board_that_it_names() {
    let moves = "51 15 59 95 55";
    assert_eq!(
        legal(&game("super", moves)),
        ["61", "62", "63", "64", "65", "66", "67", "68", "69"]
    );
    assert_eq!(legal(&game("super closed=any", moves)).len(), 70);
}

#[test]
fn the_next_open_board_wraps_from_9_to_1() {
    assert!(
        legal(&game("super", "91 19 95 59 99"))
            .iter()
            .all(|mv| mv.starts_with('1'))
    );
}

fn mines(setup: &str, first: &str) -> String {
    let mut record = game(setup, first);
    loop {
        let Position::Mines(position) = record.position() else {
            unreachable!()
        };
        let field = position.field();
        if field.ending().is_some() {
            let mines = field
                .tiles()
                .filter(|&tile| field.is_mine(tile) == Some(true));
            let mut names: Vec<_> = mines.map(|tile| tile.to_string()).collect();
            names.sort();
            return names.join(" ");
        }
        record.play(record.position().legal()[0]).unwrap();
    }
}

#[test]
fn seeds_give_the_same_mines_in_every_release() {
    for row in include_str!("fixtures/seeds.tsv").lines() {
        let [setup, first, wanted] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        assert_eq!(mines(setup, first), wanted, "{setup}");
    }
}

#[test]
fn no_mine_touches_the_first_uncover() {
    for seed in 0..50 {
        let placed = mines(&format!("mines size=5x5 mines=16 seed={seed}"), "c3");
        assert_eq!(placed, "a1 a2 a3 a4 a5 b1 b5 c1 c5 d1 d5 e1 e2 e3 e4 e5");
    }
}

#[test]
fn the_four_endings_of_mines() {
    let eight = "mines size=7x7 layout=e1,g2,e3,g4,e5,a6,c6,g7";
    let ending = |setup, moves: &str| match game(setup, moves).position() {
        Position::Mines(position) => (position.field().ending(), status(setup, moves)),
        _ => unreachable!(),
    };
    let tile = |column, row| Tile { column, row };
    assert_eq!(
        ending(eight, "e1"),
        (Some(Ending::Mine(tile(4, 0))), "win o score 5 5".into())
    );
    assert_eq!(
        ending(eight, "a1 e1f a6f e4f b6f e6f c6f"),
        (
            Some(Ending::Line([tile(0, 5), tile(2, 5)])),
            "win x score 2 2".into()
        )
    );
    assert_eq!(
        ending("mines size=7x7 layout=c2,f3", "g7 c2f f3f"),
        (Some(Ending::AllFlagged([1, 1])), "draw score 0 0".into())
    );
    let shuffle = format!("a1{}", " e1f a6f e1u a6u".repeat(50));
    assert_eq!(
        ending(eight, &shuffle),
        (Some(Ending::UnflagLimit), "draw score 5 5".into())
    );
    assert_eq!(ending(eight, shuffle.trim_end_matches(" a6u")).0, None);
}

#[test]
fn a_flood_leaves_flags_and_the_mines_stay_hidden() {
    let record = game("mines size=5x5 layout=a1,a5", "b1 c1f e5");
    let Position::Mines(position) = record.position() else {
        unreachable!()
    };
    assert_eq!(
        position.field().face(Tile { column: 2, row: 0 }),
        Face::Flag(Side::B)
    );
    assert_eq!(
        position.field().face(Tile { column: 3, row: 0 }),
        Face::Number(0)
    );
    assert_eq!(position.field().is_mine(Tile { column: 0, row: 0 }), None);
}

#[test]
fn a_turned_bead_takes_a_point_away() {
    assert_eq!(
        status("tdooz first=green", "1 8 2 8 3 8 4"),
        "turn black score 1 0"
    );
    for turning in ["4$", "5%", "3*"] {
        assert_eq!(
            status("tdooz first=green", &format!("1 8 2 8 3 8 4 {turning}")),
            "turn green score 0 0"
        );
    }
    assert_eq!(
        status("tdooz first=green percent=lower-left", "1 8 2 8 3 8 4 5%"),
        "turn green score 1 0"
    );
}

#[test]
fn a_full_row_scores_twice() {
    let record = game("tdooz first=green", "1 1 2 1 3 1 4 2 5 2 6 2 7 3 8");
    let Position::Tdooz(position) = record.position() else {
        unreachable!()
    };
    assert_eq!(
        position
            .points(Side::A)
            .iter()
            .map(|point| point.figure)
            .collect::<Vec<_>>(),
        [Figure::Row, Figure::Eight]
    );
    assert_eq!(record.position().score(), [2, 0]);
}

#[test]
fn what_is_drawn_at_random_is_recorded() {
    let starters: Vec<_> = (0..20)
        .map(|entropy| Setup::read("tdooz", entropy).unwrap().first())
        .collect();
    assert!(starters.contains(&Side::A) && starters.contains(&Side::B));
    assert_eq!(
        Setup::read("mines", 42).unwrap().to_string(),
        "mines size=16x16 mines=40 line=3 seed=42 first=x"
    );
}

#[test]
fn bad_setups_name_their_cause() {
    for (setup, cause) in [
        ("chess", "no game \"chess\""),
        ("super closed", "option=value"),
        ("super closed=maybe", "next or any"),
        ("super closed=any closed=any", "twice"),
        ("super seed=1", "no option \"seed\""),
        ("mines size=5x5", "2 to 16"),
        ("mines size=4x9", "5 to 26"),
        ("mines seed=18446744073709551616", "whole number"),
        ("mines layout=a1,a1", "different tiles"),
        ("mines layout=a1,b1 seed=1", "together"),
    ] {
        let error: SetupError = Setup::read(setup, 0).unwrap_err();
        assert!(error.to_string().contains(cause), "{setup}: {error}");
    }
}

#[test]
fn odd_text_is_never_a_move() {
    for text in [
        "", "0", "é", "5é", "é5", "aé", "éf", "a0", "a01", "a27", "a+1", "af", "555", "9$", "4$$",
        "a1ff",
    ] {
        assert!(
            Kind::ALL.iter().all(|kind| kind.read_move(text).is_err()),
            "{text}"
        );
    }
}
