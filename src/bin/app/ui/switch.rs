use leptos::prelude::*;

#[component]
pub fn Switch(label: String, value: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="toggle">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=value
                on:change=move |change| value.set(event_target_checked(&change))
            />
        </label>
    }
}
