//! Getting text into and out of the app.

use super_tic_tac_toe::record::{FILE_LIMIT, ReadError, decode};
use wasm_bindgen::prelude::*;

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
pub async fn read_file(file: web_sys::File) -> Result<String, String> {
    if file.size() > FILE_LIMIT as f64 {
        return Err(ReadError::FileTooLong.to_string());
    }
    let bytes = wasm_bindgen_futures::JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| crate::words::FILE_UNREADABLE)?;
    decode(&js_sys::Uint8Array::new(&bytes).to_vec()).map_err(|error| error.to_string())
}
