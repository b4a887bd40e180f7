use leptos::prelude::*;
use super_tic_tac_toe::game::{self, Example};

/// A small drawing of a position.
#[component]
pub fn Picture(picture: game::Picture) -> impl IntoView {
    let view_box = format!("0 0 {} {}", picture.width, picture.height);
    view! {
        <svg class="picture" viewBox=view_box aria-hidden="true" inner_html=picture.markup></svg>
    }
}

#[component]
pub fn Diagram(example: Example) -> impl IntoView {
    let picture = example.record()?.position().picture();
    Some(view! { <Picture picture/> })
}
