use leptos::html;
use leptos::prelude::*;

use super::{Glyph, GlyphIcon};
use crate::reactive::effect;

/// One line that unfolds.
#[component]
pub fn Fold(
    icon: Glyph,
    #[prop(into)] summary: Signal<String>,
    /// Whether it looks like a field.
    #[prop(optional)]
    is_boxed: bool,
    /// Unfolds it whenever this is set to true. Only the player folds it again.
    #[prop(into, optional)]
    is_needed: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let details = NodeRef::<html::Details>::new();
    effect(move || {
        if is_needed.get()
            && let Some(details) = details.get()
        {
            Dom::set_attribute(&details, "open", "");
        }
    });
    view! {
        <details class="fold" class:boxed=is_boxed node_ref=details>
            <summary>
                <GlyphIcon icon/>
                <span>{summary}</span>
                <GlyphIcon icon=Glyph::More/>
            </summary>
            <div>{children()}</div>
        </details>
    }
}
