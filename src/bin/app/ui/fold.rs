use leptos::prelude::*;

use super::{Glyph, GlyphIcon};

/// One line that unfolds.
#[component]
pub fn Fold(
    icon: Glyph,
    #[prop(into)] summary: Signal<String>,
    /// Whether it looks like a field.
    #[prop(optional)]
    is_boxed: bool,
    /// Unfolds it on becoming true.
    #[prop(into, optional)]
    is_needed: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <details class="fold" class:boxed=is_boxed open=is_needed>
            <summary>
                <GlyphIcon icon/>
                <span>{summary}</span>
                <GlyphIcon icon=Glyph::More/>
            </summary>
            <div>{children()}</div>
        </details>
    }
}
