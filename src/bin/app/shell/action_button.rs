use leptos::prelude::*;

use crate::browser::words::say;
use crate::state::Action;
use crate::ui::Button;

#[component]
pub fn ActionButton(action: Action) -> impl IntoView {
    let Action { icon, label, run } = action;
    view! { <Button icon label=say(label) on_click=move || run()/> }
}
