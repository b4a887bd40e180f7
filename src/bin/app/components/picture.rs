//! A small drawing of a position, for diagrams and lists. Only numbers go into its markup.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::mines::{Ending, Face};
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell};
use super_tic_tac_toe::games::tdooz::Figure;
use super_tic_tac_toe::games::{Kind, Position, mines, super_ttt, tdooz};
use super_tic_tac_toe::record::Record;

use crate::games::symbols;
use crate::words::guide::Rule;

/// The side of one cell in the drawing's units.
const UNIT: usize = 10;

fn square(class: &str, x: usize, y: usize, size: usize) -> String {
    format!("<rect class='{class}' x='{x}' y='{y}' width='{size}' height='{size}' rx='1.5'/>")
}

fn stamp(name: &str, x: usize, y: usize, size: usize) -> String {
    format!(
        "<use class='symbol {name}' href='#{name}' x='{x}' y='{y}' width='{size}' height='{size}'/>"
    )
}

fn stroke([(x1, y1), (x2, y2)]: [(usize, usize); 2]) -> String {
    format!("<path class='line' d='M{x1} {y1}L{x2} {y2}'/>")
}

fn draw_super(game: &super_ttt::Position) -> (usize, usize, String) {
    let corner = |board: usize| (1 + board % 3 * 33, 1 + board / 3 * 33);
    let mut parts = String::new();
    for board in 0..9 {
        let ((x, y), state) = (corner(board), game.board(board));
        parts += &square(
            if state == BoardState::Playable {
                "ground lit"
            } else {
                "ground"
            },
            x,
            y,
            30,
        );
        if let BoardState::Won(side) = state {
            parts += &stamp(symbols(Kind::Super)[side.index()], x, y, 30);
            continue;
        }
        parts += &format!("<path class='rule' d='M{x} {y}m10 1v28m10-28v28m-19-19h28m-28 10h28'/>");
        for place in 0..9 {
            let name = game
                .mark(Cell { board, place })
                .map(|side| symbols(Kind::Super)[side.index()]);
            parts.extend(
                name.map(|name| stamp(name, x + place % 3 * UNIT, y + place / 3 * UNIT, UNIT)),
            );
        }
    }
    parts.extend(
        game.winning_line()
            .map(|[from, _, to]| stroke([from, to].map(corner).map(|(x, y)| (x + 15, y + 15)))),
    );
    (98, 98, parts)
}

fn draw_mines(game: &mines::Position) -> (usize, usize, String) {
    let (field, mut parts) = (game.field(), String::new());
    let corner = |tile: mines::Tile| {
        (
            usize::from(tile.column) * UNIT,
            usize::from(tile.row) * UNIT,
        )
    };
    for tile in field.tiles() {
        let ((x, y), face) = (corner(tile), field.face(tile));
        parts += &square(
            if matches!(face, Face::Number(_)) {
                "ground"
            } else {
                "cover"
            },
            x,
            y,
            9,
        );
        parts += &match face {
            Face::Flag(side) => stamp(["flag-x", "flag-o"][side.index()], x, y, 9),
            Face::Number(count @ 1..) => {
                format!("<text x='{}.5' y='{}'>{count}</text>", x + 4, y + 7)
            }
            _ if game
                .revealed_mines()
                .is_some_and(|mines| mines.contains(&tile)) =>
            {
                stamp(
                    if face == Face::Exploded {
                        "blast"
                    } else {
                        "mine"
                    },
                    x,
                    y,
                    9,
                )
            }
            _ => String::new(),
        };
    }
    if let Some(Ending::Line(ends)) = game.ending() {
        parts += &stroke(ends.map(corner).map(|(x, y)| (x + 4, y + 7)));
    }
    (
        usize::from(field.columns()) * UNIT - 1,
        usize::from(field.rows()) * UNIT - 1,
        parts,
    )
}

fn tdooz_corner(cell: tdooz::Cell) -> (usize, usize) {
    (cell.column * UNIT, (7 - cell.row) * UNIT)
}

/// Every scoring line and square, on a board of 80 units.
pub fn draw_points(game: &tdooz::Position) -> String {
    let mut parts = String::new();
    for side in Side::BOTH {
        for point in game.points(side) {
            let [(x1, y1), (x2, y2)] = point.ends.map(tdooz_corner).map(|(x, y)| (x + 5, y + 5));
            let path = if point.figure == Figure::Square {
                format!("M{x1} {y1}H{x2}V{y2}H{x1}z")
            } else {
                format!("M{x1} {y1}L{x2} {y2}")
            };
            let class = format!(
                "point {} figure-{}",
                symbols(Kind::Tdooz)[side.index()],
                point.figure as u8
            );
            parts += &format!("<g class='{class}'><path d='{path}'/><path d='{path}'/></g>");
        }
    }
    parts
}

fn draw_tdooz(game: &tdooz::Position) -> (usize, usize, String) {
    let mut parts = square("rack", 0, 0, 80);
    for cell in (0..64).map(|index| tdooz::Cell {
        column: index % 8,
        row: index / 8,
    }) {
        let ((x, y), bead) = (tdooz_corner(cell), game.bead(cell));
        parts += &stamp(
            bead.map_or("hole", |(side, _)| symbols(Kind::Tdooz)[side.index()]),
            x,
            y,
            UNIT,
        );
        parts.extend(bead.map(|(_, bead)| {
            format!(
                "<text class='on-bead' x='{}' y='{}'>{}</text>",
                x + 5,
                y + 7,
                bead.mark()
            )
        }));
    }
    (80, 80, parts + &draw_points(game))
}

pub fn picture(position: &Position) -> AnyView {
    let (width, height, parts) = match position {
        Position::Super(game) => draw_super(game),
        Position::Mines(game) => draw_mines(game),
        Position::Tdooz(game) => draw_tdooz(game),
        _ => return ().into_any(),
    };
    view! { <svg class="picture" viewBox=format!("0 0 {width} {height}") aria-hidden="true" inner_html=parts></svg> }
        .into_any()
}

/// The picture of a link's fragment.
pub fn diagram(fragment: &str) -> AnyView {
    Record::from_fragment(fragment, 0)
        .ok()
        .map(|record| picture(record.position()))
        .into_any()
}

pub fn illustrated(rules: &[Rule]) -> AnyView {
    let item = |&(title, text, fragment): &Rule| {
        view! {
            <li>
                {diagram(fragment)}
                <div>
                    <h3>{title}</h3>
                    <p>{text}</p>
                </div>
            </li>
        }
    };
    view! { <ol class="illustrated">{rules.iter().map(item).collect_view()}</ol> }.into_any()
}
