//! One of the stores that `texts.js` makes.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::events::Subscription;
use super::texts;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type TextStore;
    #[wasm_bindgen(method, js_name = save)]
    fn save_raw(this: &TextStore, merge: &JsValue, key: &str, text: &str) -> js_sys::Promise;
    #[wasm_bindgen(method, js_name = load)]
    async fn load_raw(this: &TextStore, merge: &JsValue, key: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = list)]
    async fn list_raw(this: &TextStore) -> JsValue;
    #[wasm_bindgen(method)]
    pub async fn remove(this: &TextStore, key: &str);
    #[wasm_bindgen(method, js_name = watch)]
    fn watch_raw(this: &TextStore, on_change: JsValue) -> Subscription;

    type Listing;
    #[wasm_bindgen(method, getter)]
    fn keys(this: &Listing) -> JsValue;
    #[wasm_bindgen(method, getter = isWhole)]
    fn is_whole(this: &Listing) -> bool;
}

/// Gives the text to store when one is written where another is.
#[derive(Clone)]
pub struct Merge(JsValue);

impl Merge {
    pub fn new(merge: fn(&str, &str) -> String) -> Merge {
        let merge = move |written: String, stored: String| merge(&written, &stored);
        Merge(Closure::<dyn Fn(String, String) -> String>::new(merge).into_js_value())
    }
}

impl TextStore {
    /// Starts to store a text, merged with any copy that is there. Ends with whether it was kept.
    pub fn put(&self, merge: &Merge, key: &str, text: &str) -> impl Future<Output = bool> + use<> {
        let saving = JsFuture::from(self.save_raw(&merge.0, key, text));
        async { saving.await.is_ok_and(|is_kept| is_kept.is_truthy()) }
    }

    pub async fn get(&self, merge: &Merge, key: &str) -> Option<String> {
        self.load_raw(&merge.0, key).await.as_string()
    }

    /// The keys, and whether the database could be read for them.
    pub async fn list(&self) -> (Vec<String>, bool) {
        let listing: Listing = self.list_raw().await.unchecked_into();
        (texts(&listing.keys()), listing.is_whole())
    }

    /// Tells whenever another tab stores the text under this key or removes it, and whether it was
    /// removed, for as long as the calling component lives.
    pub fn watch(&self, key: String, on_change: impl Fn(bool) + 'static) {
        let filter = move |changed: String, is_removed: bool| {
            if changed == key {
                on_change(is_removed);
            }
        };
        let filter = Closure::<dyn Fn(String, bool)>::new(filter).into_js_value();
        self.watch_raw(filter).close_on_cleanup();
    }
}
