use leptos::prelude::*;

use super::{Glyph, GlyphIcon};
use crate::browser::events;

#[component]
pub fn Button(
    icon: Glyph,
    label: String,
    #[prop(into)] on_click: Callback<()>,
    /// Whether this is the button that most people will want.
    #[prop(optional)]
    primary: bool,
    #[prop(optional)] large: bool,
    /// Its `data-action`, by which scripts find it in any language.
    #[prop(optional)]
    action: Option<&'static str>,
    /// A disabled button keeps the focus, so that pressing Undo down to the start doesn't lose it.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
    /// Whether quick taps each count, as when stepping through a game.
    #[prop(optional)]
    repeats: bool,
    /// Whether it is the one that is on, where it has such a state.
    #[prop(into, optional)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let click = move |_| {
        if repeats {
            events::allow_repeat();
        }
        if enabled.get_untracked() {
            on_click.run(());
        }
    };
    view! {
        <button
            type="button"
            class:primary=primary
            class:large=large
            class:disabled=move || !enabled.get()
            data-action=action
            aria-disabled=move || (!enabled.get()).then_some("true")
            aria-pressed=move || Some(pressed?.get().to_string())
            on:click=click
        >
            <GlyphIcon icon/>
            <span>{label}</span>
        </button>
    }
}

/// A button that switches something on and off.
#[component]
pub fn ToggleButton(
    icon: Glyph,
    label: String,
    action: &'static str,
    value: RwSignal<bool>,
) -> impl IntoView {
    let toggle = move || value.set(!value.get_untracked());
    view! { <Button icon label action pressed=value on_click=toggle/> }
}

#[component]
pub fn ButtonRow(children: Children) -> impl IntoView {
    view! { <div class="buttons">{children()}</div> }
}
