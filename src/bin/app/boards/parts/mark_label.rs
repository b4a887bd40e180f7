use leptos::prelude::*;

use crate::browser::words::say;
use crate::state::Mark;

#[component]
pub fn MarkLabel(mark: Mark) -> impl IntoView {
    let pulse = if mark.is_hint() { " target" } else { "" };
    view! { <span class=format!("mark heat-{}{pulse}", mark.heat)>{say(mark.label)}</span> }
}
