use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::Cell;

use super::controls::{classes, mark_label, side_symbol};
use super::final_board::Grid;
use crate::browser::page;
use crate::state::Mark;
use crate::words;

#[derive(Clone, PartialEq)]
struct Look {
    owner: Option<Side>,
    is_open: bool,
    is_last: bool,
    is_armed: bool,
    mark: Option<Mark>,
}

/// One clickable cell.
#[component]
pub fn Box(grid: Grid, cell: Cell) -> impl IntoView {
    let (
        Grid {
            table,
            game,
            stop,
            pointed,
            ..
        },
        mv,
    ) = (grid, cell.into());
    let look = Memo::new(move |_| Look {
        owner: game.read().mark(cell),
        is_open: game.read().is_playable(cell) && table.can_move.get(),
        is_last: table.last_move() == Some(mv),
        is_armed: table.armed.get() == Some(mv),
        mark: table.mark(|marked| marked == mv),
    });
    let class = move || {
        let Look {
            owner,
            is_last,
            is_armed,
            ..
        } = *look.read();
        classes(
            "box",
            &[
                ("x", owner == Some(Side::A)),
                ("o", owner == Some(Side::B)),
                ("last", is_last),
                ("armed", is_armed),
            ],
        )
    };
    let label = move || {
        let Look {
            owner,
            is_open,
            is_last,
            mark,
            ..
        } = look.get();
        let state = owner.map_or("empty".into(), |side| words::side_label(Kind::Super, side));
        let extra = if is_last {
            ", last move"
        } else if is_open {
            ", playable"
        } else {
            ""
        };
        let mark = mark
            .map(|mark| format!(", {}", mark.spoken))
            .unwrap_or_default();
        format!(
            "{}: {state}{extra}{mark}",
            words::capitalised(&words::boards::cell(cell))
        )
    };
    let content = Memo::new(move |_| look.with(|look| (look.owner, look.mark.clone())));
    let is_stop = Memo::new(move |_| stop.get() == cell);
    view! {
        <button
            class=class
            data-cell=Kind::Super.write_move(mv)
            aria-label=label
            aria-disabled=move || (!look.read().is_open).then_some("true")
            tabindex=move || if is_stop.get() { "0" } else { "-1" }
            on:click=move |event| {
                if !(page::is_second_click(&event) && look.read_untracked().is_last) {
                    table.attempt(mv, event.detail() > 0);
                }
            }
            on:pointerenter=move |event| pointed.set((event.pointer_type() != "touch").then_some(cell))
            on:focus=move |_| {
                stop.set(cell);
                pointed.set(Some(cell));
            }
        >
            {move || match content.get() {
                (Some(side), _) => side_symbol(Kind::Super, side),
                (_, mark) => mark_label(mark),
            }}
        </button>
    }
}
