use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::Cell;
use super_tic_tac_toe::words::message;
use web_sys::{MouseEvent, PointerEvent};

use super::Grid;
use crate::boards::parts::MarkLabel;
use crate::browser::words::text;
use crate::state::{Gesture, Mark};
use crate::ui::Icon;

/// All that a box shows. It is one memo, so that a move wakes little in the 80 other boxes.
#[derive(Clone, PartialEq)]
struct Look {
    owner: Option<Side>,
    is_open: bool,
    is_last: bool,
    is_armed: bool,
    mark: Option<Mark>,
}

impl Look {
    fn of(Grid { game, surface, .. }: Grid, cell: Cell) -> Look {
        let mv = Move::from(cell);
        Look {
            owner: game.read().mark(cell),
            is_open: game.read().is_playable(cell) && surface.can_move.get(),
            is_last: surface.last_move.get() == Some(mv),
            is_armed: surface.armed.get() == Some(mv),
            mark: surface.mark_on(mv),
        }
    }

    /// One attribute, since each `class:` would be one more effect for a move to wake in every box.
    fn class(&self) -> String {
        let mut class = String::from(match self.owner {
            Some(Side::A) => "box x",
            Some(Side::B) => "box o",
            None => "box",
        });
        if self.is_last {
            class += " last";
        }
        if self.is_armed {
            class += " armed";
        }
        class
    }

    fn label(&self, cell: Cell) -> String {
        let mut facts = vec![match self.owner {
            Some(side) => Kind::Super.side_label(side),
            None => message!(super_fact_empty),
        }];
        if self.is_last {
            facts.push(message!(fact_last_move));
        } else if self.is_open {
            facts.push(message!(super_fact_playable));
        }
        if let Some(mark) = &self.mark {
            facts.push(mark.spoken.clone());
        }
        text!(
            super_cell,
            board = cell.board + 1,
            cell = cell.place + 1,
            facts
        )
    }
}

/// One clickable cell.
#[component]
pub fn Box(grid: Grid, cell: Cell) -> impl IntoView {
    let look = Memo::new(move |_| Look::of(grid, cell));
    let is_stop = Memo::new(move |_| grid.stop.get() == cell);
    let click = move |click: MouseEvent| grid.surface.attempt(cell, Gesture::of(&click));
    let point = move |pointer: PointerEvent| {
        grid.pointed
            .set((pointer.pointer_type() != "touch").then_some(cell));
    };
    let focus = move |_| {
        grid.stop.set(cell);
        grid.pointed.set(Some(cell));
    };
    // A memo of its own, as drawing the icon again would lay it out again.
    let owner = Memo::new(move |_| look.read().owner);
    let content = move || match owner.get() {
        Some(side) => view! { <Icon name=Kind::Super.symbol(side)/> }.into_any(),
        None => look
            .get()
            .mark
            .map(|mark| view! { <MarkLabel mark/> })
            .into_any(),
    };
    view! {
        <button
            class=move || look.read().class()
            data-cell=cell.to_string()
            aria-label=move || look.read().label(cell)
            aria-disabled=move || (!look.read().is_open).then_some("true")
            tabindex=move || if is_stop.get() { "0" } else { "-1" }
            on:click=click
            on:pointerenter=point
            on:focus=focus
        >
            {content}
        </button>
    }
}
