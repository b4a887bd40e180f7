//! Writing games as other programs do. None of this uses the reader's own tables.

use super_tic_tac_toe::game::{Cell as Seen, Side, Status};
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::games::super_ttt::{Cell, WIN_MATRIX};
use super_tic_tac_toe::record::{Notation, Record};

use crate::common::positions;

/// One text for each move.
pub fn move_texts(record: &Record, notation: Notation) -> Vec<String> {
    let before = positions(record);
    let write = |(ply, &mv): (usize, &_)| {
        let cell @ Cell { board, place } = Cell::from(mv);
        let letter = |index: usize| char::from(b'a' + index as u8);
        let square = |index: usize| format!("{}{}", letter(index % 3), index / 3 + 1);
        let compass = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
        let key = |index: usize| 7 - index / 3 * 3 + index % 3;
        let sent = match ply {
            0 => record.setup().option("board").map(|_| board),
            _ => Some(Cell::from(record.moves()[ply - 1]).place),
        };
        match notation.name() {
            "digits" => format!("{}{}", board + 1, place + 1),
            "pairs" => format!("{} {}", board + 1, place + 1),
            "grid" => format!("{} {}", cell.row(), cell.column()),
            "dashes" => format!("{}-{}", board + 1, place + 1),
            "letters" => format!("{}{}", letter(board), letter(place)),
            "indexes" => format!("{}{}", mover(&before[ply]), 9 * board + place),
            "squares" => format!("{}{}", square(board).to_uppercase(), square(place)),
            "compass" => format!("{}/{}", compass[board], compass[place]),
            "algebraic" => format!("{}{}", letter(cell.column()), 9 - cell.row()).to_uppercase(),
            "four-numbers" => format!("{} {} {} {}", board / 3, board % 3, place / 3, place % 3),
            "actions" if sent == Some(board) => format!("action: {place}"),
            "actions" => format!("action: {board}\naction: {place}"),
            "from-zero" => format!("{board} {place}"),
            "numpad" => format!("{}{}", key(board), key(place)),
            name => panic!("{name} has no writer"),
        }
    };
    record.moves().iter().enumerate().map(write).collect()
}

/// The game as that notation usually lays it out. One for positions gives a position a line.
pub fn spell(record: &Record, notation: Notation) -> String {
    if notation.is_for_positions() {
        let all = positions(record)
            .into_iter()
            .chain([record.position().clone()]);
        return all
            .map(|at| position_string(&at, notation) + "\n")
            .collect();
    }
    let texts = move_texts(record, notation);
    match notation.name() {
        "indexes" => texts.concat(),
        "dashes" | "squares" | "algebraic" => numbered(&texts),
        _ if texts.iter().any(|text| text.contains(' ')) => texts.join("\n") + "\n",
        _ => texts.join(" "),
    }
}

pub fn numbered(texts: &[String]) -> String {
    let turn = |(index, pair): (usize, &[String])| format!("{}. {} ", index + 1, pair.join(" "));
    texts.chunks(2).enumerate().map(turn).collect()
}

/// The result in figures, or `*`.
pub fn score(position: &Position) -> &'static str {
    match position.status() {
        Status::Turn(_) => "*",
        Status::Win(Side::A) => "1-0",
        Status::Win(Side::B) => "0-1",
        Status::Draw => "1/2-1/2",
    }
}

pub fn mover(position: &Position) -> char {
    if position.status() == Status::Turn(Side::B) {
        'o'
    } else {
        'x'
    }
}

fn sign(position: &Position, cell: Cell) -> char {
    match position.cell(cell.column(), cell.row()) {
        Some(Seen::Held(Side::A)) => 'x',
        Some(Seen::Held(Side::B)) => 'o',
        _ => '.',
    }
}

/// `x` or `o` for a won board, `#` for a drawn one, and else `.`.
fn board_sign(marks: &str) -> char {
    let marks: Vec<_> = marks.chars().collect();
    let has_line = |side: &char| {
        WIN_MATRIX
            .iter()
            .any(|line| line.iter().all(|&at| marks[at] == *side))
    };
    let unwon = if marks.contains(&'.') { '.' } else { '#' };
    ['x', 'o'].into_iter().find(has_line).unwrap_or(unwon)
}

fn counted(groups: &[String]) -> String {
    let mut text = groups.join("/");
    for count in (1..=9).rev() {
        text = text.replace(&".".repeat(count), &count.to_string());
    }
    text
}

pub fn position_string(position: &Position, notation: Notation) -> String {
    let groups = |cell: fn(usize, usize) -> Cell| -> Vec<String> {
        let group = |outer| {
            (0..9)
                .map(|inner| sign(position, cell(outer, inner)))
                .collect()
        };
        (0..9).map(group).collect()
    };
    let boards = groups(|board, place| Cell { board, place });
    let mut open: Vec<_> = position
        .legal()
        .iter()
        .map(|&mv| Cell::from(mv).board)
        .collect();
    open.dedup();
    let forced = open.first().copied().filter(|_| open.len() == 1);
    let board =
        |first: usize, any: &str| forced.map_or(any.into(), |own| (own + first).to_string());
    let mut big: Vec<_> = boards.iter().map(|marks| board_sign(marks)).collect();
    let side = mover(position);
    match notation.name() {
        "dots" => format!("{} {side} {}", boards.join("/"), board(1, "-")),
        "counts" => format!("{} {side} {}", counted(&boards), board(0, "-")),
        "rows" => format!("{} {side} {}", counted(&groups(Cell::at)), board(1, "0")).to_uppercase(),
        "semicolons" => {
            if let Some(forced) = forced {
                big[forced] = '@';
            }
            format!("{side};{};{}", String::from_iter(big), boards.join("/")).to_uppercase()
        }
        "state" => {
            let signs = format!("{}{}{side}", boards.concat(), String::from_iter(big));
            let digits: String = signs
                .chars()
                .map(|sign| ".xo#".find(sign).unwrap().to_string())
                .collect();
            let result = ["*", "1-0", "0-1", "1/2-1/2"];
            let result = result
                .iter()
                .position(|own| *own == score(position))
                .unwrap();
            format!("{digits}{}{result}", board(0, "9"))
        }
        name => panic!("{name} has no writer"),
    }
}
