//! What the three boards say, on the screen and to a screen reader.

use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::mines::{Action, Face, Turn};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell, Refusal};
use super_tic_tac_toe::games::tdooz::{Bead, Figure, Landing, Play};
use super_tic_tac_toe::games::{Illegal, Kind, Position, super_ttt, tdooz};

use super::{capitalised, place, side_label};

fn mark(side: Side) -> String {
    side_label(Kind::Super, side)
}

pub fn cell(cell: Cell) -> String {
    format!("{} board, {} cell", place(cell.board), place(cell.place))
}

pub fn board_state(state: BoardState) -> String {
    match state {
        BoardState::Playable => "playable".into(),
        BoardState::Waiting => "waiting".into(),
        BoardState::Won(side) => format!("won by {}", mark(side)),
        BoardState::Drawn => "drawn".into(),
    }
}

/// Where the side to move may play.
pub fn destination(game: &super_ttt::Position) -> String {
    game.forced_board()
        .map_or("any open board".into(), |board| {
            format!("the {} board", place(board))
        })
}

/// A move as something to do.
pub fn advice(kind: Kind, mv: Move) -> String {
    match kind {
        Kind::Mines => {
            let Turn { tile, action } = mv.into();
            format!("{} {tile}", ["uncover", "flag", "unflag"][action as usize])
        }
        Kind::Tdooz => format!(
            "drop {} in column {}",
            bead(Play::from(mv).bead),
            Play::from(mv).column + 1
        ),
        _ => format!("play {}, the starred cell", kind.write_move(mv)),
    }
}

pub fn bead(bead: Bead) -> String {
    if bead == Bead::Plain {
        "a plain bead".into()
    } else {
        format!("the {} bead", bead.mark())
    }
}

/// The move just made, for those who can't see it.
pub fn last_move(position: &Position, side: Side, mv: Move) -> String {
    let name = side_label(position.kind(), side);
    match position {
        Position::Mines(game) => match (Turn::from(mv), game.field().face(Turn::from(mv).tile)) {
            (
                Turn {
                    tile,
                    action: Action::Uncover,
                },
                face,
            ) => format!("{name} uncovered {tile}: {}. ", tile_face(face)),
            (
                Turn {
                    tile,
                    action: Action::Flag,
                },
                _,
            ) => format!("{name} flagged {tile}. "),
            (Turn { tile, .. }, _) => format!("{name} unflagged {tile}. "),
        },
        Position::Super(game) => {
            let closed = match game.board(Cell::from(mv).board) {
                BoardState::Won(_) => ", and won that board",
                BoardState::Drawn => ", and that board is drawn",
                _ => "",
            };
            format!("{name} played {}{closed}. ", cell(mv.into()))
        }
        _ => {
            let ([green, black], play) = (position.score(), Play::from(mv));
            format!(
                "{name} dropped {} in column {}. Green {green}, Black {black}. ",
                bead(play.bead),
                play.column + 1
            )
        }
    }
}

/// What the side to move has to do.
pub fn prompt(position: &Position, side: Side, last: Option<Move>) -> String {
    let name = side_label(position.kind(), side);
    match (position, last) {
        (Position::Super(_), None) => format!("{name} starts, in any cell."),
        (Position::Super(game), Some(last)) => {
            let (sent, target) = (Cell::from(last).place, destination(game));
            match game.board(sent) {
                BoardState::Playable => format!("{name} plays in {target}."),
                state => {
                    let why = if state == BoardState::Drawn {
                        "full"
                    } else {
                        "already won"
                    };
                    let is_next = game.setup().closed == super_ttt::Closed::Next;
                    format!(
                        "The {} board is {why}, so {name} plays in {target}{}.",
                        place(sent),
                        if is_next { ", the next open one" } else { "" }
                    )
                }
            }
        }
        (Position::Mines(_), None) => format!("{name} starts. Uncover any tile."),
        (Position::Mines(_), _) => format!("{name} uncovers a tile or plants a flag."),
        (_, None) => format!("{name} starts. Choose a column."),
        _ => format!("{name} drops a bead."),
    }
}

/// A refusal in Super, with where to play instead.
pub fn redirection(illegal: Illegal, position: &Position) -> Option<String> {
    let (Illegal::Super(refusal), Position::Super(game)) = (illegal, position) else {
        return None;
    };
    let why = match refusal {
        Refusal::BoardClosed(board) => format!(
            "That board is closed: it is {}",
            board_state(game.board(board))
        ),
        Refusal::WrongBoard(_) => "The last move sent you to another board".into(),
        _ => capitalised(&illegal.to_string()),
    };
    Some(format!("{why}. Play in {}.", destination(game)))
}

pub fn choose_cell(board: usize) -> String {
    format!(
        "The {} board. Now type the cell, or Escape for another board.",
        place(board)
    )
}

pub fn tile_face(face: Face) -> String {
    match face {
        Face::Covered => "covered".into(),
        Face::Flag(side) => format!("flag of {}", mark(side)),
        Face::Number(0) => "no mines near".into(),
        Face::Number(mines) => format!("{} near", super::count(mines.into(), "mine")),
        Face::Exploded => "exploded mine".into(),
    }
}

pub fn figure(figure: Figure) -> &'static str {
    ["Rows", "Columns", "Diagonals", "Eights", "Squares"][figure as usize]
}

/// A column's beads, from the bottom.
pub fn column(game: &tdooz::Position, column: usize) -> String {
    let beads = (0..8).filter_map(|row| game.bead(tdooz::Cell { column, row }));
    let names: Vec<_> = beads
        .map(|(side, bead)| format!("{}{}", Kind::Tdooz.side_name(side), bead.mark()))
        .collect();
    match names.len() {
        0 => format!("Column {}: empty", column + 1),
        height => format!(
            "Column {}{}, from the bottom: {}",
            column + 1,
            if height == 8 { ", full" } else { "" },
            names.join(", ")
        ),
    }
}

/// What a drop would do.
pub fn landing(Landing { cell, turned }: Landing, before: [u32; 2], after: [u32; 2]) -> String {
    let turns = turned
        .map(|cell| format!(", turns the bead in column {}", cell.column + 1))
        .unwrap_or_default();
    let change = |side: Side| {
        let change = i64::from(after[side.index()]) - i64::from(before[side.index()]);
        (change != 0).then(|| format!("{} {change:+}", side_label(Kind::Tdooz, side)))
    };
    let changes: Vec<_> = Side::BOTH.into_iter().filter_map(change).collect();
    format!(
        "Lands in row {}{turns}. {}.",
        cell.row + 1,
        if changes.is_empty() {
            "No points".into()
        } else {
            changes.join(", ")
        }
    )
}
