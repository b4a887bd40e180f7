use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::super_ttt::Cell;
use super_tic_tac_toe::games::{Arrangement, Kind};
use super_tic_tac_toe::words::message;

use super::{inner_board, move_focus};
use crate::browser::words::text;
use crate::browser::{events, page};
use crate::reactive::memo;
use crate::ui::Icon;

/// A board on which any cell takes any mark. A tap on the `brush`'s own mark clears it, and so does
/// one with no brush.
#[component]
pub fn EditorBoard(
    arrangement: Memo<Arrangement>,
    #[prop(into)] brush: Signal<Option<Side>>,
    on_change: Callback<Arrangement>,
) -> impl IntoView {
    let stop = RwSignal::new(Cell::at(4, 4));
    let set_mark = move |cell, mark| {
        let mut changed = arrangement.get_untracked();
        changed.set_mark(cell, mark);
        on_change.run(changed);
    };
    let on_tap = Callback::new(move |cell| {
        let mark = brush.get_untracked();
        let is_other = arrangement.read_untracked().mark(cell) != mark;
        set_mark(cell, mark.filter(|_| is_other));
    });
    events::on_any_key(move |key| {
        let mark = Kind::Super.side_named(key);
        let is_mark_key = mark.is_some() || matches!(key, "delete" | "backspace");
        let is_taken = is_mark_key && page::has(".final-board:focus-within");
        if is_taken {
            set_mark(stop.get_untracked(), mark);
        }
        is_taken
    });
    let board = |board| {
        let state = memo(move || arrangement.read().state(board));
        let cell = |place| view! { <Spot arrangement cell=Cell { board, place } stop on_tap/> };
        view! {
            <div
                class=move || inner_board::class(state.get(), false, false)
                role="group"
                aria-label=move || inner_board::label(board + 1, state.get())
            >
                <div class="board">{(0..9).map(cell).collect_view()}</div>
                {move || Some(view! { <Icon name=inner_board::cover(state.get())?/> })}
            </div>
        }
    };
    view! {
        <div class="stage">
            <div
                class="final-board"
                class:free=move || arrangement.read().board.is_none()
                role="application"
                aria-label=text!(editor_board_label)
                on:keydown=move |key| move_focus(&key, stop)
            >
                {(0..9).map(board).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn Spot(
    arrangement: Memo<Arrangement>,
    cell: Cell,
    /// The cell that holds the board's one tab stop.
    stop: RwSignal<Cell>,
    on_tap: Callback<Cell>,
) -> impl IntoView {
    let mark = memo(move || arrangement.read().mark(cell));
    let label = move || {
        let fact = mark.get().map(|side| Kind::Super.side_label(side));
        let facts = fact.unwrap_or(message!(super_fact_empty));
        text!(
            super_cell,
            board = cell.board + 1,
            cell = cell.place + 1,
            facts
        )
    };
    view! {
        <button
            class="box"
            data-cell=cell.to_string()
            aria-label=label
            tabindex=move || if stop.get() == cell { "0" } else { "-1" }
            on:click=move |_| on_tap.run(cell)
            on:focus=move |_| stop.set(cell)
        >
            {move || Some(view! { <Icon name=Kind::Super.symbol(mark.get()?)/> })}
        </button>
    }
}
