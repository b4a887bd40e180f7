use leptos::prelude::*;
use super_tic_tac_toe::game::Picture;

/// An arrow over a board, for what the last move did or at a better one.
#[component]
pub fn Trace(arrow: Picture) -> impl IntoView {
    let view_box = format!("0 0 {} {}", arrow.width, arrow.height);
    view! { <svg class="trace" viewBox=view_box aria-hidden="true" inner_html=arrow.markup></svg> }
}
