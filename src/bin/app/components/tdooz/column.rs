use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::{Bead, Cell, Play};

use super::Rack;
use crate::browser::page;
use crate::components::controls::{classes, mark_label, side_symbol, symbol};
use crate::words;

pub fn bead(side: Side, bead: Bead, class: String) -> AnyView {
    view! { <span class=class>{side_symbol(Kind::Tdooz, side)} <b>{bead.mark()}</b></span> }
        .into_any()
}

fn hole(
    Rack {
        table,
        game,
        bead: next,
        preview,
        ..
    }: Rack,
    cell: Cell,
) -> impl IntoView {
    let held = Memo::new(move |_| game.read().bead(cell));
    let ghost = Memo::new(move |_| {
        preview
            .get()
            .filter(|(landing, _)| landing.cell == cell)
            .and(table.status.get().turn())
            .map(|side| (side, next.get()))
    });
    let is_last = move || {
        table
            .last_move()
            .is_some_and(|mv| Play::from(mv).column == cell.column)
            && game.read().height(cell.column) == cell.row + 1
    };
    let will_turn = move || {
        preview
            .get()
            .is_some_and(|(landing, _)| landing.turned == Some(cell))
    };
    view! {
        <span
            class=move || classes("hole", &[("last", is_last()), ("will-turn", will_turn())])
            style=("--fall", (8 - cell.row).to_string())
        >
            {symbol("hole")}
            {move || ghost.get().map(|(side, kind)| bead(side, kind, "bead ghost".into()))}
            {move || held.get().map(|(side, kind)| bead(side, kind, "bead".into()))}
        </span>
    }
}

pub fn column(rack: Rack, column: usize) -> impl IntoView {
    let Rack {
        table,
        game,
        stop,
        pointed,
        ..
    } = rack;
    let mark = Memo::new(move |_| {
        let play = Play {
            column,
            bead: rack.bead.get(),
        };
        table.mark(|mv| mv == play.into())
    });
    let label = move || {
        words::boards::column(&game.read(), column)
            + &mark
                .get()
                .map(|mark| format!(". {}", mark.spoken))
                .unwrap_or_default()
    };
    view! {
        <button
            class="column"
            data-column=(column + 1).to_string()
            aria-label=label
            aria-disabled=move || (game.read().height(column) == 8 || !table.can_move.get()).then_some("true")
            tabindex=move || if stop.get() == column { "0" } else { "-1" }
            on:click=move |event| {
                // The second half of a double click would drop the other player's bead.
                if !page::is_second_click(&event) || table.armed.get_untracked().is_some() {
                    rack.drop_in(column, event.detail() > 0);
                }
            }
            on:pointerenter=move |_| pointed.set(Some(column))
            on:focus=move |event| {
                stop.set(column);
                pointed.set(page::closest(&event, ":focus-visible").map(|_| column).or(pointed.get_untracked()));
            }
        >
            <span class="head">
                {move || if mark.read().is_some() { mark_label(mark.get()) } else { (column + 1).to_string().into_any() }}
            </span>
            {(0..8).rev().map(|row| hole(rack, Cell { column, row })).collect_view()}
        </button>
    }
}
