use super_tic_tac_toe::games::super_ttt::Cell;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::{
    FILE_LIMIT, LINK_LIMIT, Notation, ReadError, Reader, Reading, Record, decode,
};
use super_tic_tac_toe::rng::Rng;
use super_tic_tac_toe::session::Session;

use crate::common::{game, random_game, setups, shared};

fn read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let mut found = Reader::new(0).read(&decode(bytes.as_ref())?);
    assert_eq!(
        found.len(),
        1,
        "{}",
        String::from_utf8_lossy(bytes.as_ref())
    );
    found.remove(0)
}

fn moves(text: &str) -> String {
    read(text).map_or_else(
        |error| format!("error: {error}"),
        |found| found.record.kind().write_moves(found.record.moves()),
    )
}

fn spell(record: &Record, notation: Notation) -> String {
    let spell_one = |(ply, &mv): (usize, &_)| {
        let cell @ Cell { board, place } = Cell::from(mv);
        let letter = |index: usize| char::from(b'a' + index as u8);
        let square = |index: usize| format!("{}{}", letter(index % 3), index / 3 + 1);
        let compass = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
        let number = if ply % 2 == 0 {
            format!("{}. ", ply / 2 + 1)
        } else {
            String::new()
        };
        match notation {
            Notation::Pairs => format!("{} {}\n", board + 1, place + 1),
            Notation::Grid => format!("{} {}\n", cell.row(), cell.column()),
            Notation::Dashes => format!("{number}{}-{} ", board + 1, place + 1),
            Notation::Letters => format!("{}{} ", letter(board), letter(place)),
            Notation::Indexes => format!("{}{}", ["x", "o"][ply % 2], 9 * board + place),
            Notation::Squares => {
                format!("{number}{}{} ", square(board).to_uppercase(), square(place))
            }
            Notation::Compass => format!("{}/{} ", compass[board], compass[place]),
            _ => format!("{}{} ", board + 1, place + 1),
        }
    };
    record.moves().iter().enumerate().map(spell_one).collect()
}

/// The ways in which a text reaches us.
fn manglings(text: &str) -> Vec<Vec<u8>> {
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
        format!("Round 3\n\n{text}\nX wins 4-3"),
        format!("{text} 1-0"),
        format!("{text}\nResult: 1/2-1/2\nThanks for the game, see you at 11!"),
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
fn every_shared_input_gives_its_result() {
    let Some(folder) = shared("inputs") else {
        return;
    };
    for row in std::fs::read_to_string(folder.join("expected.tsv"))
        .unwrap()
        .lines()
    {
        let [file, wanted, status] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let found = read(std::fs::read(folder.join(file)).unwrap())
            .ok()
            .map(|reading| reading.record);
        let found = found.map(|record| {
            (
                record.kind().write_moves(record.moves()),
                record.position().status_line(),
            )
        });
        assert_eq!(
            found,
            (wanted != "error").then(|| (wanted.into(), status.into())),
            "{file}"
        );
    }
}

#[test]
fn every_notation_survives_pasting() {
    let (mut rng, setup) = (Rng::new(3), Setup::read("super closed=any", 0).unwrap());
    for length in [8, 21, 40, 81, 81, 81] {
        let record = random_game(&setup, length, &mut rng);
        for &notation in Notation::ALL {
            for bytes in manglings(&spell(&record, notation)) {
                let found =
                    read(&bytes).map(|reading| (reading.record.moves().to_vec(), reading.assumed));
                assert_eq!(
                    found,
                    Ok((record.moves().to_vec(), Some(notation))),
                    "{}",
                    String::from_utf8_lossy(&bytes)
                );
            }
        }
    }
}

#[test]
fn records_and_links_survive_pasting() {
    let mut rng = Rng::new(4);
    for record in setups()
        .iter()
        .map(|setup| random_game(setup, 30, &mut rng))
    {
        let link = format!("https://example.org/play#{}", record.fragment());
        let wrapped = [
            format!("<{link}>"),
            format!("[our game]({link})."),
            format!("“{link}”,"),
            link.replace('&', "&amp;"),
        ];
        for bytes in [
            manglings(&record.to_string()),
            manglings(&link),
            wrapped.map(String::into_bytes).into(),
        ]
        .concat()
        {
            assert_eq!(
                read(&bytes).map(|reading| reading.record).as_ref(),
                Ok(&record),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn small_forms_that_people_type() {
    for text in [
        "55, 53, 39.",
        "55.53.39",
        "1.55 53 2.39",
        "1) 55 2) 53 3) 39",
        "Moves: 55 53 39",
        "[12:30] Ada: 55 53 39 your turn",
        "1. 55! 53?? 2. 39 *",
        "1. 55 53 2. 39 X resigns",
        "５５ ５３ ３９",
        "5,5\n5,3\n3,9",
        "[Event \"Club night\"]\n[Game \"Ultimate\"]\n1. B2b2 B2c1 2. C1c3",
        "https://example.org/a?id=7&moves=5-5%205-3%2B3-9",
    ] {
        assert_eq!(moves(text), "55 53 39", "{text}");
    }
    assert_eq!(
        moves("#game=tdooz&first=green&moves=4%25.4*.5$"),
        "4% 4* 5$"
    );
    assert_eq!(
        read("o40x38")
            .unwrap()
            .record
            .setup()
            .option("first")
            .unwrap(),
        "o"
    );
}

#[test]
fn a_bad_move_is_named_and_never_skipped() {
    for (text, cause) in [
        ("55 51 99", "move 3, \"99\": the move has to be in board 1"),
        ("55 55", "move 2, \"55\": that cell is taken"),
        ("55 51 1", "move 3, \"1\": it is incomplete"),
        ("55 51 zz", "move 3, \"zz\""),
        ("55 51 10 19", "move 3, \"10\""),
        ("55 51 19 oops 95", "move 4, \"oops\""),
        ("5 5\n5 1\n1 9\n9", "move 4, \"9\": it is incomplete"),
        ("x40x38", "move 2, \"x38\": it is the other side's turn"),
        ("C/C C/", "move 2, \"c/\": it is incomplete"),
        ("[Game \"mines\"]\n1. zz", "move 1, \"zz\""),
        ("[Game \"tdooz\"]\n1. 4 9", "move 2, \"9\""),
        (
            "[Format \"1\"]\n[Game \"super\"]\n[Options \"closed=an",
            "cut off",
        ),
        ("[Format \"2\"]\n[Game \"chess\"]\n1. e4", "newer version"),
        ("Dear diary", "no game"),
        ("", "no game"),
    ] {
        assert!(moves(text).contains(cause), "{text}: {}", moves(text));
    }
    let Err(ReadError::Move(error)) = read("#game=super&moves=55.51.99") else {
        panic!()
    };
    assert_eq!(*error.before, game("super", "55 51"));
}

#[test]
fn two_legal_readings_are_both_named() {
    let message = moves("4 4");
    assert!(
        message.contains("board 4 cell 4") && message.contains("row 4 column 4"),
        "{message}"
    );
    let grid = Reader::new(0)
        .notation(Some(Notation::Grid))
        .read("4 4")
        .remove(0)
        .unwrap();
    assert_eq!(grid.record, game("super closed=any tiebreak=boards", "55"));
}

#[test]
fn options_apply_only_where_the_text_names_none() {
    let setup = |text| {
        Reader::new(0)
            .options("closed=next first=o")
            .read(text)
            .remove(0)
            .unwrap()
            .record
            .setup()
            .to_string()
    };
    assert_eq!(setup("55"), "super closed=next tiebreak=draw first=o");
    assert_eq!(
        setup("#game=super&closed=any"),
        "super closed=any tiebreak=draw first=o"
    );
    assert!(Reader::new(0).options("colour=red").read("55")[0].is_err());
}

#[test]
fn a_file_holds_many_games_and_keeps_unknown_tags() {
    let text = include_str!("fixtures/record-1.sttt");
    let records: Vec<_> = Reader::new(0)
        .read(text)
        .into_iter()
        .map(|reading| reading.unwrap().record)
        .collect();
    assert_eq!(
        records.iter().map(Record::kind).collect::<Vec<_>>(),
        Kind::ALL
    );
    assert_eq!(
        (records[0].tag("Event"), records[0].tag("O")),
        (Some("The \"long\" one \\ [final]"), Some("李雷"))
    );
    assert_eq!(
        records
            .iter()
            .map(Record::to_string)
            .collect::<Vec<_>>()
            .join("\n"),
        text
    );
    let damaged = Reader::new(0).read(&text.replace("e5 ", "z9 "));
    assert_eq!(
        damaged.iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(
        read(b"[Game \x93super\x94]\n[X \"Zo\xeb\"]")
            .unwrap()
            .record
            .tag("x"),
        Some("Zoë")
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(
        read(vec![b' '; FILE_LIMIT + 1]),
        Err(ReadError::FileTooLong)
    );
    let link = format!("game=super&moves={}", ".".repeat(LINK_LIMIT));
    assert_eq!(read(&link), Err(ReadError::LinkTooLong));
    assert_eq!(Record::from_fragment(&link, 0), Err(ReadError::LinkTooLong));
    assert_eq!(
        read("[Game \"super\"]\n".repeat(50_002)),
        Err(ReadError::TooManyGames)
    );
}

#[test]
fn damaged_text_never_panics_and_what_it_gives_is_sound() {
    let mut rng = Rng::new(5);
    let sample = game("super closed=any", "55 53 39 95 51");
    let mut seeds: Vec<String> = Notation::ALL
        .iter()
        .map(|&notation| spell(&sample, notation))
        .collect();
    seeds.extend(
        [
            include_str!("fixtures/record-1.sttt"),
            include_str!("fixtures/save-1.sttt"),
        ]
        .map(String::from),
    );
    seeds.extend(
        setups()
            .iter()
            .map(|setup| random_game(setup, 6, &mut rng).fragment()),
    );
    let scraps = [
        "é",
        "“",
        "\"",
        "[",
        "]",
        "\\",
        "\n",
        ".",
        "{",
        "}",
        "%",
        "=",
        "&",
        "#",
        "?",
        " ",
        "\u{feff}",
        "x",
        "0",
        "99999999999999999999",
        "wins",
    ];
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut bytes = seeds[rng.below(seeds.len())].clone().into_bytes();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() + 1);
            let end = (at + rng.below(4)).min(bytes.len());
            let scrap = if rng.below(4) == 0 {
                vec![rng.below(256) as u8]
            } else {
                scraps[rng.below(scraps.len())].into()
            };
            bytes.splice(at..end, scrap);
        }
        let text = decode(&bytes).unwrap();
        _ = Session::load(&text);
        for reading in Reader::new(0).read(&text).into_iter().flatten() {
            assert_eq!(
                read(reading.record.to_string()).map(|again| again.record),
                Ok(reading.record),
                "{text}"
            );
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}
