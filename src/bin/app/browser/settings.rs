//! The library's settings, kept in localStorage.

use leptos::prelude::*;
pub use super_tic_tac_toe::settings::*;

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
        Effect::watch(move || value.get(), move |new, _, _| self.set(new), false);
        value
    }

    fn draft(self) -> RwSignal<Option<T>> {
        let draft = RwSignal::new(Some(self.get()));
        let store = move |new: &Option<T>| new.as_ref().is_some_and(|value| self.set(value));
        Effect::watch(move || draft.get(), move |new, _, _| store(new), false);
        draft
    }
}
