//! Labelled fields, each bound to a text.

use leptos::prelude::*;

use super::controls::{button, primary, row};
use crate::browser::{settings, share};

/// One radio button: its value, its label, and perhaps a sentence about it.
pub type Choice = (String, String, &'static str);

pub fn plain_choices(choices: &[(&str, &str)]) -> Vec<Choice> {
    choices
        .iter()
        .map(|(value, label)| ((*value).into(), (*label).into(), ""))
        .collect()
}

/// A text that starts as it was last left.
pub fn remembered(name: &'static str, default: &str) -> RwSignal<String> {
    let value = RwSignal::new(
        Some(settings::get(name))
            .filter(|value| !value.is_empty())
            .unwrap_or(default.into()),
    );
    Effect::watch(
        move || value.get(),
        move |value, _, _| _ = settings::set(name, value),
        false,
    );
    value
}

/// A value that is none of the choices becomes the first.
pub fn radios(legend: &'static str, value: RwSignal<String>, choices: Vec<Choice>) -> AnyView {
    if let Some((first, ..)) = choices.first().filter(|_| {
        choices
            .iter()
            .all(|(choice, ..)| *choice != *value.read_untracked())
    }) {
        value.set(first.clone());
    }
    let class = if choices.iter().any(|(.., about)| !about.is_empty()) {
        "choices stacked"
    } else {
        "choices"
    };
    let radio = |(choice, label, about): Choice| {
        let chosen = choice.clone();
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || *value.read() == choice
                    on:change=move |_| value.set(chosen.clone())
                />
                <span>{label} {(!about.is_empty()).then(|| view! { " " <small>{about}</small> })}</span>
            </label>
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class=class>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn field(
    label: impl Into<String>,
    value: RwSignal<String>,
    placeholder: &'static str,
) -> AnyView {
    view! {
        <label class="field">
            {label.into()}
            <input
                type="text"
                dir="auto"
                maxlength="200"
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                bind:value=value
            />
        </label>
    }
    .into_any()
}

/// A text to take away: it can be selected, copied and, if it is a link, sent.
pub fn takeaway(
    label: &'static str,
    text: String,
    is_link: bool,
    mut more: Vec<AnyView>,
) -> AnyView {
    let (text, outcome) = (StoredValue::new(text), RwSignal::new(""));
    let copy = move || {
        let text = text.get_value();
        wasm_bindgen_futures::spawn_local(async move {
            outcome.try_set(if share::copy(&text).await {
                "Copied."
            } else {
                "Select the text and copy it."
            });
        });
    };
    more.insert(
        0,
        button(format!("Copy {}", label.to_ascii_lowercase()), copy),
    );
    if is_link && share::has_share_sheet() {
        more.insert(
            0,
            primary("Send link", move || {
                share::open_share_sheet(&text.read_value())
            }),
        );
    }
    more.push(view! { <span role="status">{outcome}</span> }.into_any());
    let rows = text
        .read_value()
        .lines()
        .count()
        .clamp(1 + usize::from(is_link), 6);
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <label class="field">
            {label}
            <textarea readonly rows=rows on:focus=select>
                {text.get_value()}
            </textarea>
        </label>
        {row("buttons", more)}
    }
    .into_any()
}
