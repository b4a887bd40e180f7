use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::super_ttt::BoardState;

use super::{Board, Boxes, Grid};
use crate::browser::words::text;
use crate::reactive::{Spread, memo};
use crate::ui::Icon;

#[derive(Clone, Copy, PartialEq)]
pub struct BoardLook {
    state: BoardState,
    is_destination: bool,
    is_in_line: bool,
}

impl Default for BoardLook {
    fn default() -> BoardLook {
        BoardLook {
            state: BoardState::Waiting,
            is_destination: false,
            is_in_line: false,
        }
    }
}

impl BoardLook {
    pub fn of_all(grid: Grid) -> Vec<BoardLook> {
        let game = grid.game.get();
        let chosen = grid.chosen.get();
        let has_ended = grid.surface.status.get().is_over();
        let preview = grid.preview();
        let line = game.winning_line();
        let look = |board| {
            let is_passed_over = chosen.is_some_and(|chosen| chosen != board);
            BoardLook {
                state: match game.board(board) {
                    BoardState::Playable if is_passed_over || has_ended => BoardState::Waiting,
                    state => state,
                },
                is_destination: preview
                    .is_some_and(|next| next.board(board) == BoardState::Playable),
                is_in_line: line.is_some_and(|line| line.contains(&board)),
            }
        };
        (0..9).map(look).collect()
    }
}

/// One small board with its state: playable, waiting, won or drawn.
#[component]
pub fn InnerBoard(
    grid: Grid,
    looks: Spread<BoardLook>,
    boxes: Boxes,
    board: usize,
) -> impl IntoView {
    let class = move || {
        let look = looks.get(board);
        class(look.state, look.is_destination, look.is_in_line)
    };
    let cover = memo(move || cover(looks.get(board).state));
    view! {
        <div
            class=class
            role="group"
            aria-label=move || label(board + 1, looks.get(board).state)
            data-board=(board + 1).to_string()
        >
            <Board grid boxes board/>
            {move || Some(view! { <Icon name=cover.get()?/> })}
        </div>
    }
}

/// The symbol that lies over a closed board.
pub(super) fn cover(state: BoardState) -> Option<&'static str> {
    match state {
        BoardState::Won(side) => Some(Kind::Super.symbol(side)),
        BoardState::Drawn => Some("drawn"),
        BoardState::Playable | BoardState::Waiting => None,
    }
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
