use leptos::prelude::*;

/// One of the symbols in `index.html`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class=format!("symbol {name}") aria-hidden="true">
            <use href=format!("#{name}")/>
        </svg>
    }
}
