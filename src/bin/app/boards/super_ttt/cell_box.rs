use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::Cell;
use super_tic_tac_toe::words::message;
use web_sys::{FocusEvent, MouseEvent, PointerEvent};

use super::Grid;
use crate::boards::parts::MarkLabel;
use crate::browser::events;
use crate::browser::words::text;
use crate::reactive::{Spread, memo};
use crate::state::{Gesture, Mark};
use crate::ui::Icon;

/// What a box shows, but for whether it is open. That changes in far more boxes at a move.
#[derive(Clone, Default, PartialEq)]
struct Look {
    owner: Option<Side>,
    is_last: bool,
    is_armed: bool,
    is_stop: bool,
    mark: Option<Mark>,
}

/// The state of all 81 boxes, board by board.
#[derive(Clone, Copy)]
pub struct Boxes {
    looks: Spread<Look>,
    open: Spread<bool>,
}

impl Boxes {
    pub fn new(grid: Grid) -> Boxes {
        let open = move || {
            let game = grid.game.get();
            let can_move = grid.surface.can_move.get();
            let is_open = |cell| can_move && game.is_playable(cell);
            Cell::all().map(is_open).collect()
        };
        Boxes {
            looks: Spread::new(move || Look::of_all(grid)),
            open: Spread::new(open),
        }
    }
}

impl Look {
    fn of_all(grid: Grid) -> Vec<Look> {
        let game = grid.game.get();
        let stop = grid.stop.get();
        let last = grid.surface.last_move.get();
        let armed = grid.surface.armed.get();
        let marks = grid.surface.marks.read();
        let look = |cell| {
            let mv = Move::from(cell);
            Look {
                owner: game.mark(cell),
                is_last: last == Some(mv),
                is_armed: armed == Some(mv),
                is_stop: stop == cell,
                mark: marks.iter().find(|mark| mark.mv == mv).cloned(),
            }
        };
        Cell::all().map(look).collect()
    }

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

    fn label(&self, cell: Cell, is_open: bool) -> String {
        let mut facts = vec![match self.owner {
            Some(side) => Kind::Super.side_label(side),
            None => message!(super_fact_empty),
        }];
        if self.is_last {
            facts.push(message!(fact_last_move));
        } else if is_open {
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
pub fn Box(grid: Grid, boxes: Boxes, cell: Cell) -> impl IntoView {
    let index = cell.board * 9 + cell.place;
    let look = move || boxes.looks.get(index);
    let is_open = move || boxes.open.get(index);
    // A box opens and closes many times, and its two labels need be put into words only once.
    let labels = [false, true].map(|is_open| memo(move || look().label(cell, is_open)));
    let click = move |click: MouseEvent| grid.surface.attempt(cell, Gesture::of(&click));
    // Not on entering, which every tap would pay for.
    let point = move |pointer: PointerEvent| {
        grid.point_at((pointer.pointer_type() != "touch").then_some(cell));
    };
    let focus = move |focus: FocusEvent| {
        // Moving the tab stop to a tapped cell would force a layout, so that waits for a key.
        if events::closest(&focus, ":focus-visible").is_some() {
            grid.stop.set(cell);
            grid.point_at(Some(cell));
        }
    };
    // A memo, as drawing the icon again would lay it out again.
    let symbol = memo(move || Some(Kind::Super.symbol(look().owner?)));
    let content = move || match symbol.get() {
        Some(name) => Some(view! { <Icon name/> }.into_any()),
        None => Some(view! { <MarkLabel mark=look().mark?/> }.into_any()),
    };
    view! {
        <button
            class=move || look().class()
            data-cell=cell.to_string()
            aria-label=move || labels[usize::from(is_open())].get()
            aria-disabled=move || (!is_open()).then_some("true")
            tabindex=move || if look().is_stop { "0" } else { "-1" }
            on:click=click
            on:pointermove=point
            on:focus=focus
        >
            {content}
        </button>
    }
}
