use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::{self, BoardState, Cell};
use super_tic_tac_toe::games::{Kind, Position};

use super::controls::{classes, strike};
use super::{InnerBoard, roving};
use crate::browser::page;
use crate::state::{Notice, Table};
use crate::words;

/// What the parts of the big board share.
#[derive(Clone, Copy)]
pub struct Grid {
    pub table: Table,
    pub game: Memo<super_ttt::Position>,
    /// The cell that holds the board's one tab stop.
    pub stop: RwSignal<Cell>,
    pub pointed: RwSignal<Option<Cell>>,
    /// The position after the move that is pointed at, or that waits for a second tap.
    pub after: Memo<Option<super_ttt::Position>>,
    /// The board that a first digit has chosen.
    pub chosen: RwSignal<Option<usize>>,
}

fn focus(cell: Cell) {
    page::focus(&format!(
        "[data-cell='{}']",
        Kind::Super.write_move(cell.into())
    ));
}

impl Grid {
    fn type_digit(self, digit: usize) {
        let game = self.game.get_untracked();
        match game.forced_board().or(self.chosen.get_untracked()) {
            None if game.board(digit) == BoardState::Playable
                && self.table.can_move.get_untracked() =>
            {
                self.chosen.set(Some(digit));
                self.table
                    .notice
                    .set(Some(Notice::Note(words::boards::choose_cell(digit))));
            }
            board => self.table.attempt(
                Cell {
                    board: board.unwrap_or(digit),
                    place: digit,
                }
                .into(),
                false,
            ),
        }
    }
}

/// The nine inner boards, which of them are active, and the winning line.
#[component]
pub fn FinalBoard() -> impl IntoView {
    let table = Table::get();
    let game = table.game(|position| {
        if let Position::Super(game) = position {
            Some(game)
        } else {
            None
        }
    })?;
    let (stop, pointed, chosen) = (
        RwSignal::new(Cell::at(4, 4)),
        RwSignal::new(None),
        RwSignal::new(None),
    );
    let after = Memo::new(move |_| {
        let cell = table
            .armed
            .get()
            .map(Cell::from)
            .or(pointed.get())
            .filter(|cell| cell.board < 9 && cell.place < 9)?;
        game.read().after(cell).filter(|_| table.can_move.get())
    });
    let grid = Grid {
        table,
        game,
        stop,
        pointed,
        after,
        chosen,
    };
    Effect::new(move |_| {
        _ = game.read();
        chosen.maybe_update(|chosen| chosen.take().is_some());
    });
    page::on_key(move |key| {
        if key == "escape" {
            chosen.set(None);
            table.notice.set(None);
        }
        roving::digit(key, 9)
            .map(|digit| grid.type_digit(digit))
            .is_some()
    });
    let on_arrow = move |event| {
        let at = stop.get_untracked();
        roving::step(&event, (at.row(), at.column()), (9, 9))
            .inspect(|&(row, column)| focus(Cell::at(row, column)));
    };
    let class = move || {
        let is_refused = matches!(*table.notice.read(), Some(Notice::Error(_)));
        classes(
            "final-board",
            &[
                ("refused", is_refused),
                ("free", game.read().forced_board().is_none()),
            ],
        )
    };
    let line = Memo::new(move |_| game.read().winning_line());
    Some(view! {
        <div class="stage">
            <div
                class=class
                role="application"
                aria-label="Board. Arrow keys move, Enter plays, and digits play in the active board."
                on:keydown=on_arrow
                on:pointerleave=move |_| pointed.set(None)
                on:focusout=move |_| _ = pointed.try_set(None)
            >
                {(0..9).map(|board| view! { <InnerBoard grid board/> }).collect_view()}
                {move || line.get().map(|[from, _, to]| strike((3, 3), [from, to].map(|board| (board % 3, board / 3))))}
            </div>
        </div>
    })
}
