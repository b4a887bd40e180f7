use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell, Position};
use super_tic_tac_toe::words::message;

use crate::browser::{page, time};
use crate::reactive::{Handle, depend_on, effect};
use crate::state::{Gesture, Notice, Surface};

/// What the parts of the big board share.
pub type Grid = Handle<GridSignals>;

pub struct GridSignals {
    pub game: Memo<Position>,
    pub surface: Surface,
    /// The cell that holds the board's one tab stop.
    pub stop: RwSignal<Cell>,
    pointed: RwSignal<Option<Cell>>,
    /// The board that a first digit has chosen.
    pub chosen: RwSignal<Option<usize>>,
}

impl Grid {
    pub fn new(game: Memo<Position>, surface: Surface) -> Grid {
        let chosen = RwSignal::new(None);
        effect(move || {
            depend_on(game);
            if chosen.read_untracked().is_some() {
                chosen.set(None);
            }
        });
        Handle::to(GridSignals {
            game,
            surface,
            stop: RwSignal::new(Cell::at(4, 4)),
            pointed: RwSignal::new(None),
            chosen,
        })
    }

    /// The focus also leaves when the board is taken away, and its signals with it.
    pub fn point_at(self, cell: Option<Cell>) {
        if self
            .pointed
            .try_get_untracked()
            .is_some_and(|old| old != cell)
        {
            self.pointed.set(cell);
        }
    }

    /// The position after the move that is pointed at, or that waits for a second tap.
    pub fn preview(self) -> Option<Position> {
        let armed = self.surface.armed.get().map(Cell::from);
        let cell = armed.or(self.pointed.get())?;
        if !cell.is_on_board() || !self.surface.can_move.get() {
            return None;
        }
        self.game.get().after(cell)
    }

    /// Takes up a tap that came before the app was ready.
    pub fn take_early_tap(self) {
        if let Some(tapped) = page::early_tap().and_then(|cell| cell.parse::<Cell>().ok()) {
            time::after(0, move || self.surface.attempt(tapped, Gesture::Blind));
        }
    }

    /// A digit is a cell of the active board. With a free choice, it is first the board.
    pub fn type_digit(self, digit: usize) {
        let game = self.game.get_untracked();
        let board = game.forced_board().or(self.chosen.get_untracked());
        let can_choose =
            game.board(digit) == BoardState::Playable && self.surface.can_move.get_untracked();
        if board.is_none() && can_choose {
            self.chosen.set(Some(digit));
            let note = message!(super_choose_cell, board = digit + 1);
            self.surface.notice.set(Some(Notice::Note(note)));
        } else {
            let cell = Cell {
                board: board.unwrap_or(digit),
                place: digit,
            };
            self.surface.attempt(cell, Gesture::Deliberate);
        }
    }

    pub fn forget_digit(self) {
        self.chosen.set(None);
        self.surface.notice.set(None);
    }
}
