use leptos::prelude::*;
use super_tic_tac_toe::games::super_ttt::Cell;

use super::{Box, Boxes, Grid};

/// Nine boxes in a grid.
#[component]
pub fn Board(grid: Grid, boxes: Boxes, board: usize) -> impl IntoView {
    let cells = (0..9).map(|place| Cell { board, place });
    let row = cells.map(|cell| view! { <Box grid boxes cell/> });
    view! { <div class="board">{row.collect_view()}</div> }
}
