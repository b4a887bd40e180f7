//! Events of the whole page. A listener ends with the component that asked for it.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, StorageEvent};

#[wasm_bindgen(raw_module = "#browser/taps.js")]
extern "C" {
    /// The second click of a double tap reaches nothing. This lets it reach the control that is
    /// handling the first.
    #[wasm_bindgen(js_name = allowRepeat)]
    pub fn allow_repeat();
}

#[wasm_bindgen(raw_module = "#browser/keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = keyName)]
    fn key_name(press: &KeyboardEvent) -> String;
}

#[wasm_bindgen]
extern "C" {
    /// Something in JavaScript that calls back until it is closed.
    #[derive(Clone)]
    pub type Subscription;
    #[wasm_bindgen(method)]
    fn close(this: &Subscription);
}

impl Subscription {
    /// Ends it with the calling component.
    pub fn close_on_cleanup(&self) {
        let subscription = self.clone();
        on_cleanup(move || subscription.close());
    }
}

/// The element around an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Whether a pointer made this click, and not a key or a screen reader.
pub fn is_by_pointer(click: &MouseEvent) -> bool {
    click.detail() > 0
}

pub fn listen(name: &str, handler: impl Fn(Event) + 'static) {
    listen_boxed(name, Box::new(handler));
}

fn listen_boxed(name: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Runs `action` when another tab changes this key of localStorage.
pub fn on_stored(key: String, action: impl Fn() + 'static) {
    listen("storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().as_ref() == Some(&key) {
            action();
        }
    });
}

/// Offers each key that isn't meant for a dialog or a field to `handler`, which says whether it
/// took it. Letters come in lower case, and with Ctrl or Cmd as `ctrl+z` or `ctrl+shift+z`. They and
/// digits are Latin on any keyboard.
pub fn on_any_key(handler: impl Fn(&str) -> bool + 'static) {
    listen("keydown", move |event| {
        if free_key(&event).is_some_and(|key| handler(&key)) {
            event.prevent_default();
        }
    });
}

/// Runs `action` on any of these keys, spelled as for [`on_any_key`].
pub fn on_keys(keys: &'static [&str], action: impl Fn() + 'static) {
    on_any_key(move |key| {
        let is_taken = keys.contains(&key);
        if is_taken {
            action();
        }
        is_taken
    });
}

fn free_key(event: &Event) -> Option<String> {
    let press = event.dyn_ref::<KeyboardEvent>()?;
    let is_for_field =
        closest(event, "dialog, input:not([type=radio]), textarea, select").is_some();
    let is_for_radio = press.key().starts_with("Arrow") && closest(event, "input").is_some();
    if press.alt_key() || press.default_prevented() || is_for_field || is_for_radio {
        return None;
    }
    let has_control = press.ctrl_key() || press.meta_key();
    let prefix = if !has_control {
        ""
    } else if press.shift_key() {
        "ctrl+shift+"
    } else {
        "ctrl+"
    };
    Some(format!("{prefix}{}", key_name(press)))
}
