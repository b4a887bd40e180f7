//! The board of Mine-tac-toe. It sees the mines only through `revealed_mines`, after the end.

mod press;
mod tile;

use leptos::prelude::*;
use press::Press;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::mines::{self, Action, Ending, Face, Tile, Turn};
use super_tic_tac_toe::games::{Kind, Position};

use super::controls::{classes, strike, symbol};
use super::roving;
use crate::browser::page;
use crate::state::Table;

#[derive(Clone, Copy)]
struct Minefield {
    table: Table,
    game: Memo<mines::Position>,
    /// The tile that holds the board's one tab stop.
    stop: RwSignal<Tile>,
    is_flagging: RwSignal<bool>,
}

impl Minefield {
    fn flag(self, tile: Tile, is_tap: bool) {
        let has_flag = matches!(self.game.read_untracked().field().face(tile), Face::Flag(_));
        self.table.attempt(
            Turn {
                tile,
                action: if has_flag {
                    Action::Unflag
                } else {
                    Action::Flag
                },
            }
            .into(),
            is_tap,
        );
    }

    fn click(self, tile: Tile, event: &web_sys::MouseEvent) {
        if page::is_second_click(event)
            && untrack(|| self.table.last_move()).is_some_and(|last| Turn::from(last).tile == tile)
        {
            return;
        }
        match self.is_flagging.get_untracked() {
            true => self.flag(tile, event.detail() > 0),
            false => self.table.attempt(
                Turn {
                    tile,
                    action: Action::Uncover,
                }
                .into(),
                event.detail() > 0,
            ),
        }
    }
}

fn tile_of(event: &web_sys::Event) -> Option<Tile> {
    let name = page::closest(event, "[data-cell]")?.get_attribute("data-cell")?;
    Some(Turn::from(Kind::Mines.read_move(&name).ok()?).tile)
}

pub fn board() -> AnyView {
    let table = Table::get();
    let Some(game) = table.game(|position| {
        if let Position::Mines(game) = position {
            Some(game)
        } else {
            None
        }
    }) else {
        return ().into_any();
    };
    let size = Memo::new(move |_| game.with(|game| (game.field().columns(), game.field().rows())));
    let minefield = Minefield {
        table,
        game,
        stop: RwSignal::new(Tile { column: 0, row: 0 }),
        is_flagging: RwSignal::new(false),
    };
    Effect::new(move |_| {
        // Nothing can be flagged before the first uncover.
        match table.last_move() {
            None => minefield.is_flagging.set(false),
            Some(_) => page::reveal(".tile.last"),
        }
    });
    Effect::new(move |_| table.marks.with(|_| page::reveal(".tile .mark")));
    page::on_key(move |key| {
        (key == "f")
            .then(|| minefield.flag(minefield.stop.get_untracked(), false))
            .is_some()
    });
    let grid = move || {
        let size = size.get();
        untrack(|| tiles(minefield, size))
    };
    view! { <div class="stage pans scrolls">{grid}</div> {switch(minefield)} }.into_any()
}

fn tiles(minefield: Minefield, (columns, rows): (u8, u8)) -> AnyView {
    let Minefield {
        game,
        stop,
        is_flagging,
        ..
    } = minefield;
    stop.set(Tile {
        column: columns / 2,
        row: rows / 2,
    });
    let press = Press::new(move |tile| minefield.flag(tile, false));
    let on_arrow = move |event| {
        let at = stop.get_untracked();
        if let Some((row, column)) = roving::step(
            &event,
            (at.row.into(), at.column.into()),
            (rows.into(), columns.into()),
        ) {
            page::focus(&format!(
                "[data-cell='{}']",
                Tile {
                    column: column as u8,
                    row: row as u8
                }
            ));
        }
    };
    let ending = Memo::new(move |_| game.read().ending());
    let line = move || match ending.get() {
        Some(Ending::Line(ends)) => strike(
            (columns.into(), rows.into()),
            ends.map(|tile| (tile.column.into(), tile.row.into())),
        ),
        _ => ().into_any(),
    };
    view! {
        <div
            class=move || classes("minefield", &[("flagging", is_flagging.get())])
            style=("--columns", columns.to_string())
            style=("--rows", rows.to_string())
            role="application"
            aria-label="Minefield. Arrow keys move, Enter uncovers, and F flags or unflags."
            on:keydown=on_arrow
            on:focusin=move |event| _ = tile_of(&event).map(|tile| stop.set(tile))
            on:pointerover=move |event| {
                // F flags the tile under the mouse, unless the keyboard is on the board.
                let has_focus = document().query_selector(".tile:focus-visible").is_ok_and(|tile| tile.is_some());
                tile_of(&event).filter(|_| event.pointer_type() == "mouse" && !has_focus).inspect(|&tile| stop.set(tile));
            }
            on:pointerdown=move |event| press.begin(tile_of(&event), &event)
            on:pointermove=move |event| press.drift(&event)
            on:pointerup=move |_| press.end()
            on:pointercancel=move |_| press.abandon()
            on:contextmenu=move |event| {
                event.prevent_default();
                press.context_menu(tile_of(&event));
            }
            on:click=move |event| _ = tile_of(&event).filter(|_| press.allows_click(&event)).map(|tile| minefield.click(tile, &event))
        >
            {tile::all(minefield)}
            {line}
        </div>
    }
    .into_any()
}

fn switch(
    Minefield {
        table, is_flagging, ..
    }: Minefield,
) -> AnyView {
    let option = |label: &'static str, flags: bool| {
        let icon = move || match table.status.get().turn() {
            _ if !flags => symbol("spade"),
            Some(Side::B) => symbol("flag-o"),
            _ => symbol("flag-x"),
        };
        view! {
            <button
                aria-pressed=move || (is_flagging.get() == flags).to_string()
                on:click=move |_| is_flagging.set(flags)
            >
                {icon}
                {label}
            </button>
        }
    };
    view! {
        <div class="tools switch" role="group" aria-label="What a tap does">
            {option("Uncover", false)}
            {option("Flag", true)}
        </div>
    }
    .into_any()
}
