//! The library's settings, kept in localStorage.

use leptos::prelude::*;
pub use super_tic_tac_toe::settings::*;

use crate::reactive::on_change;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn stored(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// Returns whether the text was kept.
pub fn keep(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

/// Returns whether the key is gone.
pub fn remove(key: &str) -> bool {
    storage().is_some_and(|storage| storage.remove_item(key).is_ok())
}

pub trait Remembered<T> {
    /// The default where nothing that makes sense is stored, or storage is blocked.
    fn get(&self) -> T;
    /// Returns whether the value was kept.
    fn set(&self, value: &T) -> bool;
    /// A signal that starts with the stored value, and stores each new one.
    fn signal(self) -> RwSignal<T>;
    /// The same for a field, which holds nothing while what is typed makes no sense.
    fn draft(self) -> RwSignal<Option<T>>;
}

impl<T: Spelled + Clone + Send + Sync + 'static> Remembered<T> for Setting<T> {
    fn get(&self) -> T {
        self.read(stored(&self.key()).as_deref())
    }

    fn set(&self, value: &T) -> bool {
        keep(&self.key(), &value.write())
    }

    fn signal(self) -> RwSignal<T> {
        let value = RwSignal::new(self.get());
        let store = move |new| {
            self.set(&new);
        };
        on_change(move || value.get(), store);
        value
    }

    fn draft(self) -> RwSignal<Option<T>> {
        let draft = RwSignal::new(Some(self.get()));
        let store = move |new| {
            if let Some(value) = new {
                self.set(&value);
            }
        };
        on_change(move || draft.get(), store);
        draft
    }
}
