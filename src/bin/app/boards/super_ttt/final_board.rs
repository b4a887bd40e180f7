use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::{Cell, Position};
use web_sys::KeyboardEvent;

use super::{BoardLook, Boxes, Grid, InnerBoard};
use crate::boards::parts::{Place, Strike, Trace, digit, follow_arrow};
use crate::browser::words::text;
use crate::browser::{events, page};
use crate::reactive::{Spread, memo};
use crate::state::{Notice, Surface};

/// The nine inner boards, which of them are active, and the winning line.
#[component]
pub fn FinalBoard(game: Memo<Position>, surface: Surface) -> impl IntoView {
    let grid = Grid::new(game, surface);
    grid.take_early_tap();
    events::on_any_key(move |key| {
        if key == "escape" {
            grid.forget_digit();
        }
        let Some(digit) = digit(key, 9) else {
            return false;
        };
        grid.type_digit(digit);
        true
    });
    let looks = Spread::new(move || BoardLook::of_all(grid));
    let boxes = Boxes::new(grid);
    let inner_board = |board| view! { <InnerBoard grid looks boxes board/> };
    let line = memo(move || game.read().winning_line());
    let strike = move || {
        let [from, _, to] = line.get()?;
        Some(view! { <Strike columns=3 rows=3 ends=[from, to].map(place_of_board)/> })
    };
    // The arrow of a move shows only by its animation, unless it stays.
    let is_traced = surface.keeps_trace.get_value() || !page::prefers_stillness();
    let trace = move || {
        let arrow = surface.pointer.get().or_else(|| {
            let last = Cell::from(surface.last_move.get().filter(|_| is_traced)?);
            last.is_on_board().then(|| game.read().sending(last))?
        })?;
        Some(view! { <Trace arrow/> })
    };
    view! {
        <div class="stage">
            <div
                class="final-board"
                class:refused=move || matches!(*surface.notice.read(), Some(Notice::Error(_)))
                class:free=move || game.read().forced_board().is_none()
                role="application"
                aria-label=text!(super_board_label)
                on:keydown=move |key| move_focus(&key, grid.stop)
                on:pointerleave=move |_| grid.point_at(None)
                on:focusout=move |_| grid.point_at(None)
            >
                {(0..9).map(inner_board).collect_view()}
                {trace}
                {strike}
            </div>
        </div>
    }
}

/// Takes the tab stop to the cell that has the focus, and follows an arrow key from there.
pub(super) fn move_focus(key: &KeyboardEvent, stop: RwSignal<Cell>) {
    let focused = events::closest(key, "[data-cell]");
    let name = focused.and_then(|button| button.get_attribute("data-cell"));
    let Some(from) = name.and_then(|name| name.parse::<Cell>().ok()) else {
        return;
    };
    stop.set(from);
    let at = Place {
        column: from.column(),
        row: from.row(),
    };
    if let Some(next) = follow_arrow(key, at, 9, 9) {
        let cell = Cell::at(next.row, next.column);
        page::focus(&format!("[data-cell='{cell}']"));
    }
}

fn place_of_board(board: usize) -> Place {
    Place {
        column: board % 3,
        row: board / 3,
    }
}
