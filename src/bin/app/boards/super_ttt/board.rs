use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::Cell;

use super::{Box, Grid};

/// Nine boxes in a grid.
#[component]
pub fn Board(grid: Grid, board: usize) -> impl IntoView {
    let cells = (0..9).map(|place| Cell { board, place });
    view! { <div class="board">{cells.map(|cell| view! { <Box grid cell/> }).collect_view()}</div> }
}
