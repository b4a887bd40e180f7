use leptos::prelude::*;

/// One line that unfolds.
#[component]
pub fn Fold(
    #[prop(into)] summary: Signal<String>,
    /// Whether it looks like a field.
    #[prop(optional)]
    is_boxed: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <details class="fold" class:boxed=is_boxed>
            <summary>{summary}</summary>
            <div>{children()}</div>
        </details>
    }
}
