//! All that could change a game is understood, or refused by name.

use super_tic_tac_toe::record::{Notation, Reader, Record};

use super::{errors, read_well};

/// O is to move in board 3.
const DOTS: &str =
    "..o....../........./..x..x.../...xo..../x......../..o....../........./........./......... o 3";
const COUNTS: &str = "2o6/9/2x2x3/3xo4/x8/2o6/9/9/9 o 2";
const START: &str = "first=o start=--o------/---------/--x--x---/---xo----/x--------/--o------/---------/---------/--------- board=3";
const OURS: &str =
    "[Format \"1\"]\n[Game \"super\"]\n[Options \"closed=any tiebreak=draw first=x\"]\n";

fn filled(text: &str) -> String {
    let text = text.replace("DOTS", DOTS).replace("COUNTS", COUNTS);
    text.replace("OURS", OURS).replace("START", START)
}

/// The options after the usual ones, the moves, and any ending.
fn outline(record: &Record) -> String {
    let setup = record.setup().to_string();
    let options = setup.replace("super closed=any tiebreak=draw ", "");
    let moves = record.kind().write_moves(record.moves());
    let ended = record.tag("Ended").map(|ended| format!(", {ended}"));
    format!("{options}: {moves}{}", ended.unwrap_or_default())
}

#[test]
fn what_changes_the_game_is_read() {
    let in_link = |text: &str| text.replace('/', "%2F").replace(' ', "+");
    let link = format!("https://example.org/a?position={}", in_link(DOTS));
    let short = COUNTS.replace('/', "n").replace(' ', "_");
    let mut misread = Vec::new();
    for (text, games) in [
        ("[Position \"DOTS\"]\n1. 3-7 7-9", "START: 37 79"),
        (
            "[SetUp \"1\"][FEN \"COUNTS\"]\n4... C1a3 5. A3c3",
            "START: 37 79",
        ),
        ("OURS[Position \"DOTS\"]\n1. 37 79", "START: 37 79"),
        ("Try this:\nDOTS\n37 79", "START: 37 79"),
        ("X wins\nCOUNTS", "START: "),
        (&format!("({link}&moves=3-7+7-9)."), "START: 37 79"),
        (&format!("{link}#moves=3-7"), "START: 37"),
        (
            &format!("https://example.org/?position={short}&moves=C1a3_A3c3"),
            "START: 37 79",
        ),
        ("From DOTS https://example.org/a?moves=3-7", "START: 37"),
        (
            "https://example.org/play#game=super&closed=any&START",
            "START: ",
        ),
        ("game super closed=any START\nmoves 37 79", "START: 37 79"),
        ("[FirstPlayer \"O\"]\n55 53", "first=o: 55 53"),
        ("O starts\n55 53", "first=o: 55 53"),
        ("1 O C/C\n2 X C/NE", "first=o: 55 53"),
        ("?moves=5-5&first=o&utm_source=a&fbclid=b", "first=o: 55"),
        (
            "[Result \"1-0\"]\n1. 55 53 2. 39 1-0",
            "first=x: 55 53 39, resigned o",
        ),
        ("OURS[Result \"0-1\"]\n1. 55", "first=x: 55, resigned x"),
        (
            "[Result \"0-1\"][Termination \"Time forfeit\"]\n55",
            "first=x: 55, time x",
        ),
        ("55 53 1/2-1/2", "first=x: 55 53, agreed"),
        ("55 53\nO lost on time", "first=x: 55 53, time o"),
        ("55 53 39 X resigns", "first=x: 55 53 39, resigned x"),
        ("55 53\nX won the centre board", "first=x: 55 53"),
        ("1. 55 53 (1... 51 1-0) *", "first=x: 55 53"),
        ("1. 55 53 [1... 51 2. 19] 2. 39", "first=x: 55 53 39"),
        ("1. 55 53 ; 39 was next\n", "first=x: 55 53"),
        ("55; 53; 39", "first=x: 55 53 39"),
        ("[(5, 5), (5, 3), (3, 9)]", "first=x: 55 53 39"),
        (
            "55 53 {see https://example.org/?moves=1-1}",
            "first=x: 55 53",
        ),
        (
            "{\"url\": \"https://example.org/?moves=5-5\"}",
            "first=x: 55",
        ),
        ("4 4 2 8 4 0 3 5 1", "first=x: 55 53 39 95 51 14 46 62"),
        ("55 51 // 19 was possible", "first=x: 55 51"),
        ("55 51 # 19 is next", "first=x: 55 51"),
        ("۵۵ ۵۱\n١٩", "first=x: 55 51 19"),
        ("O to play\n55 51", "first=o: 55 51"),
        ("55 51 19\nO to play", "first=x: 55 51 19"),
        ("Noughts went first\n55", "first=o: 55"),
        ("X plays second\n55 53", "first=o: 55 53"),
        ("O was first\n55", "first=o: 55"),
        ("55 53\nO was first to think of it", "first=x: 55 53"),
        ("O went second\n55 53", "first=x: 55 53"),
        ("[SecondPlayer \"X\"]\n55", "first=o: 55"),
        ("55 53 31 ; 95?", "first=x: 55 53 31"),
        ("55 ; 53\n31 ; 15", "first=x: 55 53 31 15"),
        ("5 ; 5\n5 ; 3\n3 ; 9", "first=x: 55 53 39"),
        ("55 ; 53 ; 31", "first=x: 55 53 31"),
        ("55 51\nO gave up", "first=x: 55 51, resigned o"),
        ("1. 55 51 2. 19 resigns", "first=x: 55 51 19, resigned o"),
        ("[X \"Ada\"]\n55 51\nAda won", "first=x: 55 51, resigned o"),
        (
            "[White \"Ada\"][Black \"Lin\"][Winner \"Lin\"]\n55",
            "first=x: 55, resigned x",
        ),
        (
            "[Board \"2\"][Round \"1\"][Rated \"yes\"]\n55",
            "first=x: 55",
        ),
        (
            "| No | X | O |\n|---|---|---|\n| 1 | 55 | 51 |\n| 2 | 19 |",
            "first=x: 55 51 19",
        ),
        (
            "[10:31] Ada: 55\n[10:32] Lin: 51\n[10:33] Ada: 19",
            "first=x: 55 51 19",
        ),
        ("1. 55 (2.1s) 51 (or 59) 2. 19 (40ms)", "first=x: 55 51 19"),
        ("1. 55 51\nThe game went on:\n2. 19", "first=x: 55 51 19"),
        (
            "#game=super&closed=any&moves=55&utm_source=a",
            "first=x: 55",
        ),
        ("1. 55 53 * 1. 39 95", "first=x: 55 53 | first=x: 39 95"),
        ("1. 55 53\n1. 39 95", "first=x: 55 53 | first=x: 39 95"),
        (
            "Game 1\n55 53\nGame 2\n39 95",
            "first=x: 55 53 | first=x: 39 95",
        ),
        (
            "55 53\n[Event \"Next\"]\n39 95",
            "first=x: 55 53 | first=x: 39 95",
        ),
    ] {
        let text = match filled(text) {
            link if link.contains("/play#") => link.replace(' ', "&"),
            text => text,
        };
        let mut read = errors(&Reader::new(0), &text);
        let found = Reader::new(0).read(&text).into_iter().flatten();
        read.extend(found.map(|reading| outline(&reading.record)));
        if read.join(" | ") != filled(games) {
            misread.push(format!("{text:?}: {read:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    let finished = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63";
    let mut unnamed = Vec::new();
    for (text, named) in [
        ("DOTS\n1. 37 *\n1. 38 *", "no tags of its own"),
        ("[Variant \"Misère\"]\n55 53", "Variant"),
        ("[Handicap \"2\"]\n55 53", "Handicap"),
        ("[WinCondition \"majority\"]\n55 53", "WinCondition"),
        ("[ACTIVE_BOARD \"5\"]\n55 53", "ACTIVE_BOARD"),
        ("[GameType \"Misere\"]\n55", "GameType"),
        ("[Reverse \"true\"]\n55", "Reverse"),
        ("[Quux \"on\"]\n55", "Quux"),
        ("[AB \"55 11\"]\n55", "AB"),
        ("[Base \"0\"]\n55", "Base"),
        ("[Rows \"top-down\"]\nE5", "Rows"),
        ("[Ties \"count for both\"]\n55", "Ties"),
        ("{Position: DOTS}\n37 79", "Position"),
        ("; first=o\n55", "first=o"),
        ("% DOTS\n37 79", "could change"),
        ("X|.|.\n.|O|.\n37 79", "X|.|."),
        ("col,row\n4,4\n5,3", "col,row"),
        ("No. O X\n1. 55 51", "o x"),
        ("Cells are numbered 0-8\n44 41", "numbered"),
        ("The centre is already won\n11", "already"),
        ("55 51\nX plays board 1, cell 9", "board 1"),
        ("55 51\n15 minutes later we stopped", "“15”"),
        ("My opening that day was 55 51\n19 95", "“55”"),
        ("1. 55 51 2. 19\n2... 95 would have been better", "would"),
        ("55 51\nVariation:\n19 95", "variation"),
        ("55 51\n-----\n19 95", "---"),
        ("1. 55 51 3. 19 95", "3. 19"),
        ("55 51 -- 19", "\"--\""),
        ("55 51 19) 95", "“)”"),
        ("[Game \"Gomoku\"]\n55 53", "Gomoku"),
        ("[Zustand \"DOTS\"]\n37", "Zustand"),
        ("[SetUp \"1\"]\n55 53", "SetUp"),
        ("[Position \"the usual\"]\n55", "Position"),
        ("OURS[Rules \"house\"]\n1. 55", "Rules"),
        ("[Game \"tdooz\"][Position \"DOTS\"]\n1. 4", "could change"),
        ("1. 55 53 [Variant \"wild\"] 2. 39", "variant"),
        ("Rules: won boards stay open\n55 53", "rules:"),
        ("55 53\nundo", "undo"),
        ("x . o . . . . . .\n55 53", "x . o"),
        ("https://example.org/?moves=5-5&v=2", "v=2"),
        ("https://example.org/?moves=5-5&moves=5-3", "moves"),
        (
            "https://example.org/?variant=wild#moves=5-5",
            "variant=wild",
        ),
        (
            "https://example.org/play?position=1#game=super&moves=55",
            "position=1",
        ),
        (
            "https://example.org/2o6/9/2x2x3/3xo4/x8/2o6/9/9/9?moves=3-7",
            "could change",
        ),
        (
            "https://example.org/?moves=5-5\nand then 53 39 95",
            "beside a link",
        ),
        ("DOTS\n[Event \"Club\"]\n1. 37", "could change"),
        ("[Position \"DOTS\"]\n1. 37 * 1. 55", "no tags of its own"),
        ("2o6/9/2x2x3/3xo4/x8/2o6/9/9 o 2", "looks like a position"),
        ("2o6/9/2x2x3/3xo4/x8/2o6/9/9/9", "looks like a position"),
        ("2O6/9/2x2x3/3xo4/x8/2o6/9/9/9 o 2", "looks like a position"),
        (
            "xxxooo3/9/9/9/9/9/9/9/9 o -",
            "both sides have a line in board 1",
        ),
        ("55 53\nDOTS", "not the position"),
        ("12. 25 53 13. 39", "12. 25"),
        ("1... 55 2. 53", "1... 55"),
        ("1. 55 53 2. 39 95 4. 51", "4. 51"),
        ("55 53 31 ; 15?", "“15”"),
        ("[Second \"Ada\"]\n55", "Second"),
        ("I began 55\n53 39 95", "“55”"),
        ("55 53\nand my answer is 39 as ever", "“39”"),
        ("DOTS\nthen 3-7", "“3-7”"),
        ("DOTS\nrow3col7", "row3col7"),
        ("5 0\n5 3\n3 9\n9 5", "5 0"),
        ("1. 55 53 (1... 51 2. 19", "“(”"),
        ("1. 55 53 { 39 is next", "“{”"),
        ("1. 55 53 (2. 39 95)", "in a variation, move 2"),
        ("1. 55 1-0 53", "after the result"),
        ("[Result \"1-0\"]\n55 53 0-1", "0-1"),
        ("[Result \"adjourned\"]\n55 53", "adjourned"),
        ("55 53\nAda resigned", "ada resigned"),
        (&format!("{finished} 0-1"), "0-1"),
        ("History() = [4, 4, 2, 9]", "\"9\""),
    ] {
        let errors = errors(&Reader::new(0), &filled(text)).join("\n");
        if !errors.contains(named) {
            unnamed.push(format!("{text:?}: {errors:?}"));
        }
    }
    assert!(unnamed.is_empty(), "{}", unnamed.join("\n"));
}

#[test]
fn white_and_black_are_x_and_o() {
    let record = read_well(b"[White \"Ada\"][Black \"Lin\"]\n55").record;
    assert_eq!(
        [record.tag("X"), record.tag("O")],
        [Some("Ada"), Some("Lin")]
    );
}

#[test]
fn tags_that_change_nothing_are_kept() {
    for tag in ["Weather", "Variation", "StartTime", "Site", "Opening"] {
        let text = format!("[{tag} \"Wet\"][Variant \"Standard\"][X \"xoxoxoxoxo\"]\n55");
        assert_eq!(read_well(text.as_bytes()).record.tag(tag), Some("Wet"));
    }
}

/// Earlier releases kept such tags unread, and the game that they stored is the one to open.
#[test]
fn a_record_with_our_id_opens_as_it_was_stored() {
    let text = filled("OURS[Position \"DOTS\"][Result \"1-0\"][Id \"00000000000000ab\"]\n1. 55");
    let record = read_well(text.as_bytes()).record;
    assert_eq!(outline(&record), "first=x: 55");
    assert_eq!(record.tag("Position"), Some(DOTS));
}

#[test]
fn every_other_legal_reading_is_offered() {
    let names = |text: &str| {
        let readings = Reader::new(0).readings(text);
        let names = readings.iter().flat_map(|(_, reading)| reading.notations());
        names.map(Notation::name).collect::<Vec<_>>()
    };
    assert_eq!(names("5 6\n6 5\n5 2"), ["pairs", "from-zero", "numpad"]);
    assert_eq!(names("4 0\n0 4\n4 1"), ["from-zero"]);
    assert_eq!(names(COUNTS), ["counts", "rows"]);
    assert_eq!(names("55 51\nthen I played 19"), [""; 0]);
    assert_eq!(names("C/C C/NE"), ["compass"]);
    assert_eq!(names(&filled("OURS1. 55 53")), [""; 0]);
}
