//! Whether the browser may delete the games by itself.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/keeping.js")]
extern "C" {
    #[wasm_bindgen(js_name = isKept)]
    async fn is_kept() -> JsValue;
    #[wasm_bindgen(js_name = requestKeeping)]
    async fn request_keeping() -> JsValue;
    /// Whether a request brings up a question of the browser's own.
    #[wasm_bindgen(js_name = asksPlayer)]
    pub fn asks_player() -> bool;
    #[wasm_bindgen(js_name = deletesAfterWeek)]
    fn deletes_after_week() -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    None,
    /// A [`request`] can end this.
    WhenShortOfSpace,
    /// Safari's rule for a site that isn't visited. Installing the app ends it.
    AfterSevenDays,
}

pub async fn risk() -> Risk {
    if deletes_after_week() {
        Risk::AfterSevenDays
    } else if is_kept().await.is_truthy() {
        Risk::None
    } else {
        Risk::WhenShortOfSpace
    }
}

/// Asks for persistent storage, and returns whether it was granted.
pub async fn request() -> bool {
    request_keeping().await.is_truthy()
}
