use leptos::prelude::*;

use crate::browser::words::say;
use crate::state::{Notice, Table};
use crate::ui::Alert;

/// A heading and an instruction, which a screen reader hears when they change.
#[component]
pub fn Coach(
    table: Table,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] advice: Signal<String>,
    /// What follows them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let notice = |notice| match notice {
        Notice::Error(why) => view! { <Alert why/> }.into_any(),
        Notice::Note(note) => view! { <p class="note">{say(note)}</p> }.into_any(),
    };
    view! {
        <div class="coach">
            <div role="status">
                <h2>{title}</h2>
                <p>{advice}</p>
            </div>
            {move || table.notice.get().map(notice)}
            {children.map(|children| children())}
        </div>
    }
}
