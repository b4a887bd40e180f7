use leptos::prelude::*;

use crate::browser::words::say;
use crate::state::Action;
use crate::ui::Button;

#[component]
pub fn ActionButton(action: Action) -> impl IntoView {
    let Action { label, run } = action;
    view! { <Button label=say(label) on_click=move || run()/> }
}
