//! Getting text into and out of the app.

use super_tic_tac_toe::words::{Message, message};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "#browser/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = openShareSheet)]
    async fn share_value(link: &str) -> JsValue;
    #[wasm_bindgen(js_name = copy)]
    async fn copy_value(text: &str) -> JsValue;
    pub type FilePart;
    /// A large file is made a part at a time.
    #[wasm_bindgen(js_name = filePart)]
    pub fn file_part(text: &str) -> FilePart;
    #[wasm_bindgen(js_name = download)]
    fn download_array(name: &str, parts: js_sys::Array);
    #[wasm_bindgen(js_name = onLaunch)]
    fn on_launch_value(take: JsValue);
}

/// Hands over each file that the installed app is opened with.
pub fn on_launch(take: impl Fn(web_sys::File) + 'static) {
    on_launch_value(Closure::<dyn Fn(web_sys::File)>::new(take).into_js_value());
}

pub fn download_parts(name: &str, parts: &[FilePart]) {
    download_array(name, parts.iter().collect());
}

pub fn download(name: &str, text: &str) {
    download_parts(name, &[file_part(text)]);
}

/// Returns whether the player sent the link, or nothing if the sheet can't be used.
pub async fn open_share_sheet(link: &str) -> Option<bool> {
    share_value(link).await.as_bool()
}

/// Returns whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    copy_value(text).await.is_truthy()
}

/// So many bytes of a file from an offset, or fewer at its end.
pub async fn read_file(file: &web_sys::File, from: f64, length: usize) -> Result<Vec<u8>, Message> {
    let unreadable = |_| message!(import_file_unreadable);
    let slice = file.slice_with_f64_and_f64(from, from + length as f64);
    let buffer = JsFuture::from(slice.map_err(unreadable)?.array_buffer()).await;
    Ok(js_sys::Uint8Array::new(&buffer.map_err(unreadable)?).to_vec())
}
