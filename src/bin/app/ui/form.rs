use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::{Glyph, GlyphIcon};

/// Fields that Enter submits, as the [`SubmitButton`] among them does.
#[component]
pub fn Form(#[prop(into)] on_submit: Callback<()>, children: Children) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! { <form on:submit=submit>{children()}</form> }
}

#[component]
pub fn SubmitButton(
    icon: Glyph,
    label: String,
    #[prop(optional)] large: bool,
    /// Its `data-action`, by which scripts find it in any language.
    #[prop(optional)]
    action: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button type="submit" class="primary" class:large=large data-action=action>
            <GlyphIcon icon/>
            <span>{label}</span>
        </button>
    }
}
