use leptos::prelude::*;
use super_tic_tac_toe::games::mines::{Ending, Tile};
use web_sys::{Event, FocusEvent, MouseEvent, PointerEvent};

use super::Ground;
use super::press::Press;
use super::tiles::Tiles;
use crate::boards::parts::{Place, Strike, Trace, follow_arrow};
use crate::browser::words::text;
use crate::browser::{events, page};
use crate::reactive::memo;
use crate::state::Gesture;

/// A field with longer sides scrolls there, so that its tiles can still be hit.
const FITS_A_PHONE: u8 = 16;

fn tile_of(event: &Event) -> Option<Tile> {
    let button = events::closest(event, "[data-cell]")?;
    button.get_attribute("data-cell")?.parse().ok()
}

fn place_of(tile: Tile) -> Place {
    Place {
        column: tile.column.into(),
        row: tile.row.into(),
    }
}

/// The grid of tiles. It listens for them all, since there may be hundreds.
#[component]
pub fn Minefield(ground: Ground, columns: u8, rows: u8) -> impl IntoView {
    let stop = ground.stop;
    stop.set(Tile {
        column: columns / 2,
        row: rows / 2,
    });
    let press = Press::new(move |tile| ground.flag(tile, Gesture::Deliberate));

    let move_focus = move |key| {
        let at = place_of(stop.get_untracked());
        if let Some(next) = follow_arrow(&key, at, columns.into(), rows.into()) {
            let tile = Tile {
                column: next.column as u8,
                row: next.row as u8,
            };
            page::focus(&format!("[data-cell='{tile}']"));
        }
    };
    let follow_focus = move |focus: FocusEvent| {
        if let Some(tile) = tile_of(&focus) {
            stop.set(tile);
        }
    };
    // F flags the tile under the mouse, unless the keyboard is on the board.
    let follow_mouse = move |pointer: PointerEvent| {
        if let Some(tile) = tile_of(&pointer)
            && pointer.pointer_type() == "mouse"
            && !page::has(".tile:focus-visible")
        {
            stop.set(tile);
        }
    };
    let click = move |click: MouseEvent| {
        if let Some(tile) = tile_of(&click)
            && press.allows_click(&click)
        {
            ground.click(tile, &click);
        }
    };
    let context_menu = move |click: MouseEvent| {
        click.prevent_default();
        press.hold(tile_of(&click));
    };

    let ending = memo(move || ground.field.read().ending());
    let strike = move || {
        let Ending::Line(ends) = ending.get()? else {
            return None;
        };
        Some(view! { <Strike columns=columns.into() rows=rows.into() ends=ends.map(place_of)/> })
    };
    let letters = (b'a'..b'a' + columns).map(|letter| char::from(letter).to_string());
    let numbers = (1..=rows).map(|number| number.to_string());
    view! {
        <div
            class="plot"
            class:vast={columns.max(rows) > FITS_A_PHONE}
            style=("--columns", columns.to_string())
            style=("--rows", rows.to_string())
        >
            <Edge class="letters" names=letters.collect()/>
            <Edge class="numbers" names=numbers.collect()/>
            <div
                class="minefield"
                class:flagging=ground.is_flagging
                role="application"
                aria-label=text!(mines_board_label)
                on:keydown=move_focus
                on:focusin=follow_focus
                on:pointerover=follow_mouse
                on:pointerdown=move |pointer| press.begin(tile_of(&pointer), &pointer)
                on:pointermove=move |pointer| press.drift(&pointer)
                on:pointerup=move |_| press.end()
                on:pointercancel=move |_| press.use_up()
                on:contextmenu=context_menu
                on:click=click
            >
                <Tiles ground/>
                {strike}
                {move || ground.surface.pointer.get().map(|arrow| view! { <Trace arrow/> })}
            </div>
        </div>
    }
}

/// The names of the columns or the rows. Each tile tells a screen reader its own.
#[component]
fn Edge(class: &'static str, names: Vec<String>) -> impl IntoView {
    let names = names.into_iter().map(|name| view! { <span>{name}</span> });
    view! { <div class=class aria-hidden="true">{names.collect_view()}</div> }
}
