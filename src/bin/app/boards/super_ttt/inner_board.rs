use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::BoardState;

use super::{Board, Grid};
use crate::browser::words::text;
use crate::ui::Icon;

/// One small board with its state: playable, waiting, won or drawn.
#[component]
pub fn InnerBoard(grid: Grid, board: usize) -> impl IntoView {
    let state = Memo::new(move |_| {
        let is_passed_over = grid.chosen.get().is_some_and(|chosen| chosen != board);
        let has_ended = grid.surface.status.get().is_over();
        match grid.game.read().board(board) {
            BoardState::Playable if is_passed_over || has_ended => BoardState::Waiting,
            state => state,
        }
    });
    let is_destination = Memo::new(move |_| {
        let preview = grid.preview.read();
        preview.is_some_and(|next| next.board(board) == BoardState::Playable)
    });
    let is_in_line = Memo::new(move |_| {
        let line = grid.game.read().winning_line();
        line.is_some_and(|line| line.contains(&board))
    });
    view! {
        <div
            class=move || class(state.get(), is_destination.get(), is_in_line.get())
            role="group"
            aria-label=move || label(board + 1, state.get())
            data-board=(board + 1).to_string()
        >
            <Board grid board/>
            {move || cover(state.get())}
        </div>
    }
}

/// The large sign over a closed board.
pub(super) fn cover(state: BoardState) -> impl IntoView {
    let name = match state {
        BoardState::Won(side) => Kind::Super.symbol(side),
        BoardState::Drawn => "drawn",
        BoardState::Playable | BoardState::Waiting => return None,
    };
    Some(view! { <Icon name/> })
}

pub(super) fn class(state: BoardState, is_destination: bool, is_in_line: bool) -> String {
    let state = match state {
        BoardState::Playable => "playable",
        BoardState::Waiting => "waiting",
        BoardState::Won(_) if is_in_line => "closed won in-line",
        BoardState::Won(_) => "closed won",
        BoardState::Drawn => "closed drawn",
    };
    let destination = if is_destination { " destination" } else { "" };
    format!("inner-board {state}{destination}")
}

pub(super) fn label(board: usize, state: BoardState) -> String {
    match state {
        BoardState::Playable => text!(super_board_playable, board),
        BoardState::Waiting => text!(super_board_waiting, board),
        BoardState::Won(side) => text!(super_board_won, board, side = Kind::Super.side_name(side)),
        BoardState::Drawn => text!(super_board_drawn, board),
    }
}
