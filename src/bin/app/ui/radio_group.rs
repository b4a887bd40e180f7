use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

/// Radio buttons with one name exclude each other, so each group gets a number for its name.
static GROUPS: AtomicU32 = AtomicU32::new(0);

pub struct Choice<T> {
    value: T,
    label: String,
    about: Option<String>,
    picture: Option<AnyView>,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: String) -> Choice<T> {
        Choice {
            value,
            label,
            about: None,
            picture: None,
        }
    }

    /// Adds a line of explanation.
    pub fn about(self, about: String) -> Choice<T> {
        let about = Some(about);
        Choice { about, ..self }
    }

    /// Puts a picture or an icon before the label.
    pub fn showing(self, picture: impl IntoView + 'static) -> Choice<T> {
        let picture = Some(picture.into_any());
        Choice { picture, ..self }
    }
}

#[component]
pub fn RadioGroup<T>(
    legend: String,
    value: RwSignal<T>,
    choices: Vec<Choice<T>>,
    /// Whether each choice is a picture above its label.
    #[prop(optional)]
    is_pictured: bool,
    /// What the value comes to, where it may stand for one of the choices without being one.
    #[prop(optional)]
    resolved: Option<Signal<T>>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let group = GROUPS.fetch_add(1, Ordering::Relaxed);
    let is_stacked = choices.iter().any(|choice| choice.about.is_some());
    let shown = resolved.unwrap_or_else(|| value.into());
    let radio = |choice: Choice<T>| {
        view! {
            <Radio
                group
                label=choice.label
                about=choice.about
                picture=choice.picture
                checked=Signal::derive(move || shown.get() == choice.value)
                on_choose=move || value.set(choice.value)
            />
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="choices" class:stacked=is_stacked class:pictured=is_pictured>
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
    picture: Option<AnyView>,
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
            <span>
                {picture} {label} {about.map(|about| view! { " " <small>{about}</small> })}
            </span>
        </label>
    }
}
