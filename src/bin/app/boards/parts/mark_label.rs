use leptos::prelude::*;

use crate::browser::words::say;
use crate::state::Mark;

#[component]
pub fn MarkLabel(mark: Mark) -> impl IntoView {
    view! { <span class=format!("mark heat-{}", mark.heat)>{say(mark.label)}</span> }
}
