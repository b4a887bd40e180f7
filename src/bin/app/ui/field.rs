use leptos::prelude::*;
use super_tic_tac_toe::settings::Spelled;

use crate::reactive::effect;

/// One line of text.
#[component]
pub fn Field(
    label: String,
    value: RwSignal<String>,
    #[prop(optional)] placeholder: String,
    /// Whether it takes links.
    #[prop(optional)]
    is_long: bool,
) -> impl IntoView {
    view! {
        <label class="field">
            {label}
            <input
                type="text"
                dir="auto"
                maxlength=if is_long { "4000" } else { "200" }
                autocapitalize=is_long.then_some("off")
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                bind:value=value
            />
        </label>
    }
}

/// A field for a value that has a spelling. It holds nothing while its text spells none.
#[component]
pub fn ParsedField<T>(label: String, value: RwSignal<Option<T>>) -> impl IntoView
where
    T: Spelled + Send + Sync + 'static,
{
    let typed = RwSignal::new(value.with_untracked(Spelled::write));
    effect(move || value.set(T::read(&typed.read())));
    view! { <Field label value=typed/> }
}
