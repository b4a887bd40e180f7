use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::{BoardState, Cell, Position};
use super_tic_tac_toe::words::message;

use crate::state::{Gesture, Notice, Surface};
use crate::ui::depend_on;

/// What the parts of the big board share.
#[derive(Clone, Copy)]
pub struct Grid {
    pub game: Memo<Position>,
    pub surface: Surface,
    /// The cell that holds the board's one tab stop.
    pub stop: RwSignal<Cell>,
    pub pointed: RwSignal<Option<Cell>>,
    /// The position after the move that is pointed at, or that waits for a second tap.
    pub preview: Memo<Option<Position>>,
    /// The board that a first digit has chosen.
    pub chosen: RwSignal<Option<usize>>,
}

impl Grid {
    pub fn new(game: Memo<Position>, surface: Surface) -> Grid {
        let pointed = RwSignal::new(None);
        let preview = Memo::new(move |_| {
            let cell = surface.armed.get().map(Cell::from).or(pointed.get())?;
            if !cell.is_on_board() || !surface.can_move.get() {
                return None;
            }
            game.read().after(cell)
        });
        let chosen = RwSignal::new(None);
        Effect::new(move |_| {
            depend_on(game);
            if chosen.read_untracked().is_some() {
                chosen.set(None);
            }
        });
        Grid {
            game,
            surface,
            stop: RwSignal::new(Cell::at(4, 4)),
            pointed,
            preview,
            chosen,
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
