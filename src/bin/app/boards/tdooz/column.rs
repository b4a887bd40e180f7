use leptos::prelude::*;
use super_tic_tac_toe::games::tdooz::{Cell, Play, SIZE};
use web_sys::{FocusEvent, MouseEvent};

use super::Rack;
use super::bead::BeadIcon;
use crate::boards::parts::MarkLabel;
use crate::browser::events;
use crate::browser::words::{say, text};
use crate::reactive::memo;
use crate::state::Gesture;
use crate::ui::Icon;

#[component]
pub fn Column(rack: Rack, column: usize) -> impl IntoView {
    let game = rack.game;
    let surface = rack.surface;
    let mark = memo(move || {
        let bead = rack.next_bead.get();
        surface.mark_on(Play { column, bead }.into())
    });
    let label = move || {
        let beads = game.read().describe_column(column);
        match mark.get() {
            Some(mark) => text!(tdooz_column_marked, beads, note = mark.spoken),
            None => say(beads),
        }
    };
    let head = move || mark.get().map(|mark| view! { <MarkLabel mark/> });
    let is_open = move || game.read().height(column) < SIZE && surface.can_move.get();
    let click = move |click: MouseEvent| rack.drop_in(column, Gesture::of(&click));
    let focus = move |focus: FocusEvent| {
        rack.stop.set(column);
        if events::closest(&focus, ":focus-visible").is_some() {
            rack.pointed.set(Some(column));
        }
    };
    let cells = (0..SIZE).rev().map(|row| Cell { column, row });
    view! {
        <button
            class="column"
            class:hinted=move || mark.get().is_some_and(|mark| mark.is_hint())
            data-column=(column + 1).to_string()
            aria-label=label
            aria-disabled=move || (!is_open()).then_some("true")
            tabindex=move || if rack.stop.get() == column { "0" } else { "-1" }
            on:click=click
            on:pointerenter=move |_| rack.pointed.set(Some(column))
            on:focus=focus
        >
            <span class="head"><span class="number">{say(column + 1)}</span> {head}</span>
            {cells.map(|cell| view! { <Hole rack cell/> }).collect_view()}
        </button>
    }
}

#[component]
fn Hole(rack: Rack, cell: Cell) -> impl IntoView {
    let game = rack.game;
    let surface = rack.surface;
    let landing = move || Some(rack.preview.get()?.landing);
    let held = memo(move || game.read().bead(cell));
    let ghost = memo(move || {
        if landing()?.cell != cell {
            return None;
        }
        Some((surface.status.get().turn()?, rack.next_bead.get()))
    });
    let is_last = move || {
        let last = surface.last_move.get().map(Play::from);
        let is_top = game.read().height(cell.column) == cell.row + 1;
        is_top && last.is_some_and(|last| last.column == cell.column)
    };
    let icon = move |(side, bead), is_ghost| {
        view! { <BeadIcon side bead aim=rack.aim(bead) is_ghost/> }
    };
    view! {
        <span
            class="hole"
            class:last=is_last
            class:will-turn=move || landing().is_some_and(|landing| landing.turned == Some(cell))
            style=("--fall", (SIZE - cell.row).to_string())
        >
            <Icon name="hole"/>
            {move || ghost.get().map(|bead| icon(bead, true))}
            {move || held.get().map(|bead| icon(bead, false))}
        </span>
    }
}
