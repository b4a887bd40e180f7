use leptos::prelude::*;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use crate::browser::language::{self, Language};
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::state::{App, DialogKind};
use crate::ui::{Alert, Button, ButtonRow, Glyph, Show};

/// The language shown, by its own name. Its icon is for those who can't read that.
#[component]
pub fn LanguageButton() -> impl IntoView {
    let app = App::get();
    view! {
        <Button
            icon=Glyph::Language
            label=text!(language_name)
            action="language"
            on_click=move || app.open_dialog(DialogKind::Language)
        />
    }
}

#[derive(Clone, Copy)]
struct Picker {
    app: App,
    /// The last choice, until its language has come. One that it overtook is no failure.
    awaited: RwSignal<Option<String>>,
    has_failed: RwSignal<bool>,
}

impl Picker {
    /// With an empty `choice`, the browser's list decides from now on.
    fn choose(self, choice: String) {
        self.has_failed.set(false);
        self.awaited.set(Some(choice.clone()));
        spawn_local(async move {
            if self.app.speak(&choice).await {
                settings::LANGUAGE.set(&choice);
            } else if self.awaited.try_get_untracked() == Some(Some(choice)) {
                self.awaited.set(None);
                self.has_failed.set(true);
            }
        });
    }
}

#[component]
pub fn Languages() -> impl IntoView {
    let picker = Picker {
        app: App::get(),
        awaited: RwSignal::new(None),
        has_failed: RwSignal::new(false),
    };
    let option = move |language| view! { <LanguageOption picker language/> };
    let has_choice = !settings::LANGUAGE.get().is_empty();
    let follow_browser = move || picker.choose(String::new());
    view! {
        <div class="languages">{language::all().into_iter().map(option).collect_view()}</div>
        <Show when=move || picker.has_failed.get()>
            <Alert why=message!(language_failed)/>
        </Show>
        <Show when=move || has_choice>
            <ButtonRow>
                <Button icon=Glyph::Again label=text!(language_automatic) on_click=follow_browser/>
            </ButtonRow>
        </Show>
        <p class="note">{text!(language_model_made)}</p>
    }
}

#[component]
fn LanguageOption(picker: Picker, language: Language) -> impl IntoView {
    let Language { tag, name } = language;
    let is_shown = tag == language::shown();
    let own = Some(tag.clone());
    let is_awaited = move || *picker.awaited.read() == own;
    view! {
        <button
            type="button"
            lang=tag.clone()
            aria-pressed=is_shown.to_string()
            class:awaited=is_awaited
            on:click=move |_| picker.choose(tag.clone())
        >
            {name}
        </button>
    }
}
