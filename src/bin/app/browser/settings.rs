//! Small remembered values, each under its own key. `docs/formats.md` lists them.

use leptos::prelude::window;

const PREFIX: &str = "sttt.1.";

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Empty where nothing is stored or storage is blocked.
pub fn get(name: &str) -> String {
    storage()
        .and_then(|storage| storage.get_item(&format!("{PREFIX}{name}")).ok()?)
        .unwrap_or_default()
}

/// Returns whether the value was kept.
pub fn set(name: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).is_ok())
}
