//! Boards as text.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::mines::{Face, Tile};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell};
use super_tic_tac_toe::games::tdooz::Bead;
use super_tic_tac_toe::games::{Kind, Position, mines, super_ttt, tdooz};
use super_tic_tac_toe::words::side_label;

pub fn board(position: &Position, ascii: bool) -> String {
    let lines = match position {
        Position::Super(game) => super_board(game, ascii),
        Position::Mines(game) => mines_board(game, ascii),
        Position::Tdooz(game) => tdooz_board(game, ascii),
        _ => Vec::new(),
    };
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

fn super_board(game: &super_ttt::Position, ascii: bool) -> Vec<String> {
    let [x, o, empty, active, wall, stroke] = if ascii {
        ["X ", "O ", ". ", "_ ", "# ", "@ "]
    } else {
        ["❌", "⭕", "⬜", "🔲", "⬛", "🟥"]
    };
    let symbol = |cell: Cell| match (game.board(cell.board), game.mark(cell)) {
        (BoardState::Won(Side::A), _) if cell.place.is_multiple_of(2) => stroke,
        (BoardState::Won(Side::B), _) if cell.place != 4 => stroke,
        (BoardState::Won(_), _) | (BoardState::Waiting, None) => empty,
        (BoardState::Drawn, _) => wall,
        (_, Some(side)) => [x, o][side.index()],
        (BoardState::Playable, None) => active,
    };
    // Every fourth row and column is a wall.
    let inside = |index: usize| (index % 4 != 3).then_some(index - index / 4);
    let at = |row, column| {
        inside(row)
            .zip(inside(column))
            .map_or(wall, |(row, column)| symbol(Cell::at(row, column)))
    };
    (0..11)
        .map(|row| (0..11).map(|column| at(row, column)).collect())
        .collect()
}

fn mines_board(game: &mines::Position, ascii: bool) -> Vec<String> {
    let [x, o, covered, mine, exploded] = if ascii {
        [" X", " O", " #", " *", " !"]
    } else {
        ["❌", "⭕", "⬜", "💣", "💥"]
    };
    let (field, mines) = (game.field(), game.revealed_mines().unwrap_or_default());
    let symbol = |tile: Tile| match field.face(tile) {
        Face::Covered => (if mines.contains(&tile) { mine } else { covered }).into(),
        Face::Flag(side) => [x, o][side.index()].into(),
        Face::Number(0) => " .".into(),
        Face::Number(count) => format!(" {count}"),
        Face::Exploded => exploded.to_owned(),
    };
    let letters: String = (0..field.columns())
        .map(|column| format!(" {}", char::from(b'a' + column)))
        .collect();
    let row = |row| {
        (0..field.columns())
            .map(|column| symbol(Tile { column, row }))
            .collect::<String>()
    };
    [format!("   {letters}")]
        .into_iter()
        .chain((0..field.rows()).map(|index| format!("{:2} {}", index + 1, row(index))))
        .collect()
}

fn tdooz_board(game: &tdooz::Position, ascii: bool) -> Vec<String> {
    let [green, black, empty] = if ascii {
        [" G", " B", " ."]
    } else {
        ["🟢", "⚫", "⬜"]
    };
    let symbol = |cell| {
        game.bead(cell)
            .map_or(empty, |(side, _)| [green, black][side.index()])
    };
    let mut lines = vec![" 1 2 3 4 5 6 7 8".to_owned()];
    lines.extend((0..8).rev().map(|row| {
        (0..8)
            .map(|column| symbol(tdooz::Cell { column, row }))
            .collect::<String>()
    }));
    for side in Side::BOTH {
        let marks: Vec<_> = Bead::ALL
            .into_iter()
            .filter(|&bead| game.in_hand(side, bead) > 0)
            .map(Bead::mark)
            .collect();
        let (name, plain) = (
            side_label(Kind::Tdooz, side),
            game.in_hand(side, Bead::Plain),
        );
        lines.push(format!(
            "{name} holds {plain} plain {}",
            marks.join(" ").trim()
        ));
    }
    lines
}
