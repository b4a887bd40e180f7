use leptos::prelude::*;

use super::{Glyph, GlyphIcon};

/// A link that looks like a button.
#[component]
pub fn LinkButton(
    icon: Glyph,
    label: String,
    href: String,
    #[prop(optional)] primary: bool,
    #[prop(optional)] large: bool,
    /// Its `data-action`, by which scripts find it in any language.
    #[prop(optional)]
    action: Option<&'static str>,
    /// Runs before the link is followed.
    #[prop(into, optional)]
    on_click: Option<Callback<()>>,
) -> impl IntoView {
    let click = move |_| {
        if let Some(on_click) = on_click {
            on_click.run(());
        }
    };
    view! {
        <a
            class="button"
            class:large=large
            class:primary=primary
            data-action=action
            href=href
            on:click=click
        >
            <GlyphIcon icon/>
            <span>{label}</span>
        </a>
    }
}
