//! The only code that talks to the browser's storage, workers, sound, sharing and network. Where an
//! API is all callbacks and option objects, a small JavaScript module beside it does the talking.

pub mod address;
pub mod calendar;
pub mod crash;
pub mod entry;
pub mod events;
pub mod keeping;
pub mod language;
pub mod page;
pub mod pictures;
pub mod relay;
pub mod settings;
pub mod share;
pub mod sound;
pub mod store;
pub mod studies;
mod text_store;
pub mod tickets;
pub mod time;
pub mod words;
pub mod worker;

/// The items of a JavaScript array. One that is no string is empty, so the rest keep their places.
fn texts(list: &wasm_bindgen::JsValue) -> Vec<String> {
    let items = js_sys::Array::from(list);
    let texts = items.iter().map(|item| item.as_string());
    texts.map(Option::unwrap_or_default).collect()
}

/// 64 random bits.
pub fn entropy() -> u64 {
    let half = || (js_sys::Math::random() * 2f64.powi(32)) as u64;
    half() << 32 | half()
}
