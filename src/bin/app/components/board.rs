use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::Cell;

use super::Box;
use super::final_board::Grid;

/// Nine boxes in a grid.
#[component]
pub fn Board(grid: Grid, board: usize) -> impl IntoView {
    view! {
        <div class="board">{(0..9).map(|place| view! { <Box grid cell=Cell { board, place }/> }).collect_view()}</div>
    }
}
