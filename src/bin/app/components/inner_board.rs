use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::BoardState;

use super::Board;
use super::controls::{classes, side_symbol, symbol};
use super::final_board::Grid;
use crate::words;

/// One small board with its state: playable, waiting, won or drawn.
#[component]
pub fn InnerBoard(grid: Grid, board: usize) -> impl IntoView {
    let state = Memo::new(move |_| match grid.game.read().board(board) {
        BoardState::Playable if grid.table.status.get().is_over() => BoardState::Waiting,
        BoardState::Playable if grid.chosen.get().is_some_and(|chosen| chosen != board) => {
            BoardState::Waiting
        }
        state => state,
    });
    let is_destination = Memo::new(move |_| {
        grid.after
            .read()
            .is_some_and(|after| after.board(board) == BoardState::Playable)
    });
    let class = move || {
        let state = match state.get() {
            BoardState::Playable => "inner-board playable",
            BoardState::Waiting => "inner-board waiting",
            BoardState::Won(_) => "inner-board closed won",
            BoardState::Drawn => "inner-board closed drawn",
        };
        classes(state, &[("destination", is_destination.get())])
    };
    let label = move || {
        format!(
            "{} board, {}",
            words::capitalised(words::place(board)),
            words::boards::board_state(state.get())
        )
    };
    view! {
        <div class=class role="group" aria-label=label data-board=(board + 1).to_string()>
            <Board grid board/>
            {move || match state.get() {
                BoardState::Won(side) => side_symbol(Kind::Super, side),
                BoardState::Drawn => symbol("drawn"),
                _ => ().into_any(),
            }}
        </div>
    }
}
