use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::{Cell, Position};
use web_sys::KeyboardEvent;

use super::{Grid, InnerBoard};
use crate::boards::parts::{Place, Strike, Trace, digit, follow_arrow};
use crate::browser::words::text;
use crate::browser::{events, page};
use crate::state::{Notice, Surface};

/// The nine inner boards, which of them are active, and the winning line.
#[component]
pub fn FinalBoard(game: Memo<Position>, surface: Surface) -> impl IntoView {
    let grid = Grid::new(game, surface);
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
    // The focus also leaves when the board is taken away, and its signals with it.
    let lose_focus = move |_| {
        grid.pointed.try_set(None);
    };
    let line = Memo::new(move |_| game.read().winning_line());
    let strike = move || {
        let [from, _, to] = line.get()?;
        Some(view! { <Strike columns=3 rows=3 ends=[from, to].map(place_of_board)/> })
    };
    let trace = move || {
        let arrow = surface.pointer.get().or_else(|| {
            let last = Cell::from(surface.last_move.get()?);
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
                on:keydown=move |key| move_focus(&key, grid.stop.get_untracked())
                on:pointerleave=move |_| grid.pointed.set(None)
                on:focusout=lose_focus
            >
                {(0..9).map(|board| view! { <InnerBoard grid board/> }).collect_view()}
                {trace}
                {strike}
            </div>
        </div>
    }
}

/// Follows an arrow key from the cell that holds the tab stop.
pub(super) fn move_focus(key: &KeyboardEvent, stop: Cell) {
    let at = Place {
        column: stop.column(),
        row: stop.row(),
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
