//! The page's language. The page's own script chooses it before the first paint.

use wasm_bindgen::prelude::*;

use super::page::root_attribute;

#[wasm_bindgen(raw_module = "#browser/words.js")]
extern "C" {
    #[wasm_bindgen(js_name = changeLanguage)]
    async fn change_language(tag: &str) -> JsValue;
    #[wasm_bindgen(js_name = languageList)]
    fn language_list() -> String;
}

pub struct Language {
    pub tag: String,
    /// In the language itself.
    pub name: String,
}

pub fn all() -> Vec<Language> {
    let language = |line: &str| {
        let (tag, name) = line.split_once(' ')?;
        Some(Language {
            tag: tag.into(),
            name: name.into(),
        })
    };
    language_list().lines().filter_map(language).collect()
}

pub fn shown() -> String {
    root_attribute("lang")
}

/// The one that the browser's list leads to.
pub fn of_browser() -> String {
    root_attribute("data-browser-language")
}

/// Has all that is said from now on said in this language. Returns whether it could be loaded.
pub async fn change(tag: &str) -> bool {
    change_language(tag).await.is_truthy()
}
