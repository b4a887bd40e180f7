//! Getting text into and out of the app.

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, decode};
use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "#browser/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = openShareSheet)]
    pub fn open_share_sheet(link: &str);
    #[wasm_bindgen(js_name = copy)]
    async fn copy_value(text: &str) -> JsValue;
    pub fn download(name: &str, text: &str);
}

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    copy_value(text).await.is_truthy()
}

/// A file's text, or why it can't be had.
pub async fn read_file(file: web_sys::File) -> Result<String, Message> {
    if file.size() > FILE_LIMIT as f64 {
        return Err(ReadError::FileTooLong.message());
    }
    let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
        return Err(message!(import_file_unreadable));
    };
    decode(&js_sys::Uint8Array::new(&buffer).to_vec()).map_err(|error| error.message())
}
