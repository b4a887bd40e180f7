//! Changing the language, which makes the page anew.

use std::any::Any;
use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{App, DialogKind};
use crate::browser::settings::{self, Remembered};
use crate::browser::{address, events, language, page};

type Packer = StoredValue<Box<dyn Fn() -> Box<dyn Any>>, LocalStorage>;

thread_local! {
    /// Reads the state of the page that last declared some. It is disposed with that page.
    static PACKER: Cell<Option<Packer>> = const { Cell::new(None) };
    /// With the fragment of the page that it came from.
    static PACKED: RefCell<Option<(String, Box<dyn Any>)>> = const { RefCell::new(None) };
}

/// What a page has beyond its address and the app's state, such as a puzzle half solved.
pub struct Baggage;

impl Baggage {
    /// Has this page's `state` carried over.
    pub fn declare<T: 'static>(state: impl Fn() -> T + 'static) {
        let pack = move || -> Box<dyn Any> { Box::new(untrack(&state)) };
        PACKER.set(Some(StoredValue::new_local(Box::new(pack))));
    }

    fn pack() {
        let state = PACKER
            .get()
            .and_then(|packer| packer.try_with_value(|pack| pack()));
        PACKED.set(state.map(|state| (address::fragment(), state)));
    }

    /// The state that this page had in the last language, once.
    pub fn unpack<T: 'static>() -> Option<T> {
        let (fragment, state) = PACKED.take()?;
        let state = state.downcast().ok()?;
        (fragment == address::fragment()).then_some(*state)
    }
}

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
