use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

/// Radio buttons with one name exclude each other, so each group gets a number for its name.
static GROUPS: AtomicU32 = AtomicU32::new(0);

pub struct Choice<T> {
    value: T,
    label: String,
    about: Option<String>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: String) -> Choice<T> {
        let about = None;
        Choice {
            value,
            label,
            about,
        }
    }

    /// Adds a line of explanation.
    pub fn about(self, about: String) -> Choice<T> {
        let about = Some(about);
        Choice { about, ..self }
    }
}

#[component]
pub fn RadioGroup<T>(legend: String, value: RwSignal<T>, choices: Vec<Choice<T>>) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let is_stacked = choices.iter().any(|choice| choice.about.is_some());
    let radio = |choice: Choice<T>| {
        view! {
            <Radio
                group
                label=choice.label
                about=choice.about
                checked=Signal::derive(move || value.get() == choice.value)
                on_choose=move || value.set(choice.value)
            />
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="choices" class:stacked=is_stacked>
                {choices.into_iter().map(radio).collect_view()}
            </div>
        </fieldset>
    }
}

#[component]
fn Radio(
    group: u32,
    label: String,
    about: Option<String>,
    checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input
                type="radio"
                name=format!("group-{group}")
                prop:checked=checked
                on:change=move |_| on_choose.run(())
            />
            <span>{label} {about.map(|about| view! { " " <small>{about}</small> })}</span>
        </label>
    }
}
