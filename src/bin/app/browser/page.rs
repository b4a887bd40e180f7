//! The document, its history and its timers. What is set up here ends with the component that asked for it.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

const TAB_GAME: &str = "sttt.1.tab";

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
    #[wasm_bindgen(js_name = isTouching)]
    fn is_touching() -> bool;
    #[wasm_bindgen(js_name = fetchText)]
    async fn fetch_value(address: &str) -> JsValue;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(tick: JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(id: f64);
}

pub async fn fetch_text(address: &str) -> Option<String> {
    fetch_value(address).await.as_string()
}

pub fn root_attribute(name: &str) -> String {
    document()
        .document_element()
        .and_then(|root| root.get_attribute(name))
        .unwrap_or_default()
}

pub fn set_theme(theme: &str) {
    _ = document()
        .document_element()
        .map(|root| root.set_attribute("data-theme", theme));
}

pub fn set_title(page: &str) {
    document().set_title(&format!(
        "{page}{}Super Tic-Tac-Toe",
        if page.is_empty() { "" } else { " · " }
    ));
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn is_narrow() -> bool {
    [window().inner_width(), window().inner_height()]
        .iter()
        .flatten()
        .any(|size| size.as_f64().is_some_and(|size| size < 500.0))
}

pub fn fragment() -> String {
    window()
        .location()
        .hash()
        .unwrap_or_default()
        .trim_start_matches('#')
        .into()
}

/// The game that this entry of the tab's history showed.
pub fn entry_game() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The game that this tab showed last. A host's redirect from `/play` to `/play/` wipes the entry's own.
pub fn tab_game() -> Option<String> {
    entry_game().or_else(|| window().session_storage().ok()??.get_item(TAB_GAME).ok()?)
}

/// Ties this entry to a game, and drops its fragment.
pub fn replace_entry(game: &str) {
    let path = window().location().pathname().ok();
    _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&game.into(), "", path.as_deref()));
    _ = window()
        .session_storage()
        .ok()
        .flatten()
        .map(|storage| storage.set_item(TAB_GAME, game));
}

pub fn focus(selector: &str) {
    _ = document()
        .query_selector(selector)
        .ok()
        .flatten()
        .map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// The element around an event's target that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// Whether this is the second click of a mouse's double click.
pub fn is_second_click(event: &web_sys::MouseEvent) -> bool {
    event.detail() > 1 && !is_touching()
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
        let Some(key) = event
            .dyn_ref::<KeyboardEvent>()
            .filter(|key| !key.alt_key() && !key.default_prevented())
        else {
            return;
        };
        let prefix = match (key.ctrl_key() || key.meta_key(), key.shift_key()) {
            (true, true) => "ctrl+shift+",
            (true, false) => "ctrl+",
            _ => "",
        };
        let is_free =
            closest(&event, "dialog, input:not([type=radio]), textarea, select").is_none();
        let is_for_radio = key.key().starts_with("Arrow") && closest(&event, "input").is_some();
        if is_free
            && !is_for_radio
            && handler(&format!("{prefix}{}", key.key().to_ascii_lowercase()))
        {
            event.prevent_default();
        }
    });
}

/// A timer that can be called off. Its id is kept as JavaScript gives it, which need not fit 32 bits.
#[derive(Clone, Copy)]
pub struct Alarm(f64);

impl Alarm {
    pub fn set(milliseconds: u32, then: impl FnOnce() + 'static) -> Alarm {
        Alarm(set_timeout(
            Closure::once_into_js(Box::new(then) as Box<dyn FnOnce()>),
            milliseconds,
        ))
    }

    pub fn clear(self) {
        clear_timeout(self.0);
    }
}

pub fn after(milliseconds: u32, then: impl FnOnce() + 'static) {
    let alarm = Alarm::set(milliseconds, then);
    on_cleanup(move || alarm.clear());
}

pub fn every(milliseconds: u32, tick: impl Fn() + 'static) {
    let id = set_interval(
        Closure::wrap(Box::new(tick) as Box<dyn Fn()>).into_js_value(),
        milliseconds,
    );
    on_cleanup(move || clear_interval(id));
}
