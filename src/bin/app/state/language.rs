//! Changing the language, which makes the page anew.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{App, Baggage, DialogKind};
use crate::browser::settings::{self, Remembered};
use crate::browser::{events, language, page};

impl App {
    /// Shows the language with this tag, or the browser's if it is empty. Returns whether that could
    /// be loaded, and wasn't overtaken by a later choice.
    pub async fn speak(self, choice: &str) -> bool {
        let tag = if choice.is_empty() {
            language::of_browser()
        } else {
            choice.into()
        };
        let is_new = tag != language::shown();
        if !language::change(&tag).await {
            return false;
        }
        if self.dialog.get_untracked() == Some(DialogKind::Language) {
            self.close_dialog();
        }
        if is_new {
            Baggage::pack();
            self.translated.notify();
            page::focus_next(".bar > button");
        }
        true
    }

    /// Takes up a language that is chosen in another tab.
    pub(super) fn follow_language(self) {
        events::on_stored(settings::LANGUAGE.key(), move || {
            spawn_local(async move {
                self.speak(&settings::LANGUAGE.get()).await;
            });
        });
    }
}
