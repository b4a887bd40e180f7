//! The document, its history and its timers. What is set up here ends with the component that asked for it.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

#[wasm_bindgen(raw_module = "#browser/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = finishLoading)]
    pub fn finish_loading();
    pub fn follow(href: &str);
    /// Scrolls an element into view within its own scrolling box only.
    pub fn reveal(selector: &str);
    /// The address of a file of this release.
    #[wasm_bindgen(js_name = releaseFile)]
    pub fn release_file(name: &str) -> String;
    #[wasm_bindgen(js_name = fetchText)]
    async fn fetch_value(address: &str) -> JsValue;
}

pub async fn fetch_text(address: &str) -> Option<String> {
    fetch_value(address).await.as_string()
}

pub fn root_attribute(name: &str) -> String {
    document().document_element().and_then(|root| root.get_attribute(name)).unwrap_or_default()
}

pub fn set_theme(theme: &str) {
    _ = document().document_element().map(|root| root.set_attribute("data-theme", theme));
}

pub fn set_title(page: &str) {
    document().set_title(&format!("{page}{}Super Tic-Tac-Toe", if page.is_empty() { "" } else { " · " }));
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn is_narrow() -> bool {
    [window().inner_width(), window().inner_height()].iter().flatten().any(|size| size.as_f64().is_some_and(|size| size < 500.0))
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// The game that this entry of the tab's history showed.
pub fn entry_game() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn replace_entry(game: &str, href: &str) {
    _ = window().history().map(|history| history.replace_state_with_url(&game.into(), "", Some(href)));
}

pub fn focus(selector: &str) {
    _ = document().query_selector(selector).ok().flatten().map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// The element around an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether this is the second click of a mouse's double click.
pub fn is_second_click(event: &web_sys::MouseEvent) -> bool {
    event.detail() > 1 && event.dyn_ref::<web_sys::PointerEvent>().is_none_or(|event| event.pointer_type() != "touch")
}

pub fn listen(name: &str, handler: impl Fn(Event) + 'static) {
    listen_boxed(name, Box::new(handler));
}

fn listen_boxed(name: &str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Offers each key that isn't meant for a dialog or a field to `handler`, which says whether it took
/// it. Letters come in lower case, and with Ctrl or Cmd as `ctrl+z` or `ctrl+shift+z`.
pub fn on_key(handler: impl Fn(&str) -> bool + 'static) {
    listen("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !key.default_prevented()) else { return };
        let prefix = match (key.ctrl_key() || key.meta_key(), key.shift_key()) {
            (true, true) => "ctrl+shift+",
            (true, false) => "ctrl+",
            _ => "",
        };
        let is_free = closest(&event, "dialog, input:not([type=radio]), textarea, select").is_none();
        let is_for_radio = key.key().starts_with("Arrow") && closest(&event, "input").is_some();
        if is_free && !is_for_radio && handler(&format!("{prefix}{}", key.key().to_ascii_lowercase())) {
            event.prevent_default();
        }
    });
}

pub fn after(milliseconds: u64, then: impl FnOnce() + 'static) {
    if let Ok(timer) = set_timeout_with_handle(Box::new(then) as Box<dyn FnOnce()>, Duration::from_millis(milliseconds)) {
        on_cleanup(move || timer.clear());
    }
}

pub fn every(milliseconds: u64, tick: impl Fn() + 'static) {
    if let Ok(timer) = set_interval_with_handle(Box::new(tick) as Box<dyn Fn()>, Duration::from_millis(milliseconds)) {
        on_cleanup(move || timer.clear());
    }
}
