//! The document and its window.

use leptos::prelude::*;
use super_tic_tac_toe::settings::{Spelled, Theme};
use super_tic_tac_toe::words::Message;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::events;
use super::words::text;

/// A window is narrow if its width or height is less than this many pixels.
const NARROW: f64 = 500.0;

#[wasm_bindgen(raw_module = "#browser/page.js")]
extern "C" {
    /// The cell of Super that was tapped on the placeholder, for as long as that is there.
    #[wasm_bindgen(js_name = earlyTap)]
    pub fn early_tap() -> Option<String>;
    #[wasm_bindgen(js_name = removePlaceholder)]
    pub fn remove_placeholder();
    #[wasm_bindgen(js_name = keepRelease)]
    pub fn keep_release();
    pub fn reload();
    #[wasm_bindgen(js_name = matchesMedia)]
    fn matches_media(query: &str) -> bool;
    pub fn focus(selector: &str);
    /// The same on a page that is being made anew, unless something else takes the focus first.
    #[wasm_bindgen(js_name = focusNext)]
    pub fn focus_next(selector: &str);
    #[wasm_bindgen(js_name = keepFocusIn)]
    pub fn keep_focus_in(row: &web_sys::HtmlElement);
    /// Scrolls an element into view within its own scrolling box only.
    pub fn reveal(selector: &str);
    /// Scrolls as little as brings an element into view, once the page has been laid out.
    #[wasm_bindgen(js_name = keepInView)]
    pub fn keep_in_view(selector: &str);
    /// The address of a file of this release.
    #[wasm_bindgen(js_name = releaseFile)]
    pub fn release_file(name: &str) -> String;
    #[wasm_bindgen(js_name = fetchText)]
    async fn fetch_value(address: &str) -> JsValue;
}

#[wasm_bindgen(raw_module = "#browser/rest.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadRest)]
    fn start_loading_rest() -> js_sys::Promise;
}

#[wasm_bindgen(raw_module = "#browser/awake.js")]
extern "C" {
    /// Keeps the screen on for a good while from now, or lets it sleep.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
}

/// Fetches what the parts that load on demand share, beside a part's `code`. Nothing unless both
/// have come.
pub async fn with_rest<T>(code: impl Future<Output = Option<T>>) -> Option<T> {
    let rest = JsFuture::from(start_loading_rest());
    let loaded = code.await?;
    rest.await.ok()?.is_truthy().then_some(loaded)
}

/// The text of a file of this release.
pub async fn fetch_file(name: &str) -> Option<String> {
    fetch_value(&release_file(name)).await.as_string()
}

pub fn root_attribute(name: &str) -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute(name))
        .unwrap_or_default()
}

pub fn has(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}

pub fn set_theme(theme: Theme) {
    if let Some(root) = document().document_element() {
        Dom::set_attribute(&root, "data-theme", &theme.write());
    }
}

pub fn set_title(page: Message) {
    document().set_title(&text!(tab_title, page));
}

/// Leaves only the app's name in the tab.
pub fn clear_title() {
    document().set_title(&text!(app_name));
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn prefers_stillness() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Follows a media query about the window's size.
pub fn use_media(query: &'static str) -> RwSignal<bool> {
    let matches = RwSignal::new(matches_media(query));
    events::listen("resize", move |_| matches.set(matches_media(query)));
    matches
}

pub fn is_narrow() -> bool {
    let sizes = [window().inner_width(), window().inner_height()];
    let mut pixels = sizes.iter().flatten().filter_map(JsValue::as_f64);
    pixels.any(|size| size < NARROW)
}
