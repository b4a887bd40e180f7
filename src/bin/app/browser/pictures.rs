//! Posters as files that can be copied, saved and sent.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::events::Subscription;

#[wasm_bindgen(raw_module = "#browser/loader.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadPictures)]
    async fn load_pictures() -> Result<JsValue, JsValue>;

    /// The loaded `pictures.js`.
    pub type Painter;
    #[wasm_bindgen(method, catch, js_name = pixels)]
    async fn pixels_raw(this: &Painter, svg: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = png)]
    async fn png_raw(this: &Painter, svg: &str, name: &str) -> Result<JsValue, JsValue>;
    /// `name` has no extension.
    #[wasm_bindgen(method)]
    pub fn gif(this: &Painter, bytes: &[u8], name: &str) -> PictureFile;

    /// It holds memory until it is closed.
    #[derive(Clone)]
    #[wasm_bindgen(extends = Subscription)]
    pub type PictureFile;
    /// For an `<img>`.
    #[wasm_bindgen(method, getter)]
    pub fn address(this: &PictureFile) -> String;
    #[wasm_bindgen(method, js_name = can)]
    fn can_raw(this: &PictureFile, way: &str) -> bool;
    #[wasm_bindgen(method, js_name = take)]
    fn take_raw(this: &PictureFile, way: &str) -> js_sys::Promise;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Copy,
    Save,
    Share,
}

impl Way {
    fn name(self) -> &'static str {
        match self {
            Way::Copy => "copy",
            Way::Save => "save",
            Way::Share => "share",
        }
    }
}

impl Painter {
    pub async fn open() -> Option<Painter> {
        load_pictures().await.ok().map(JsCast::unchecked_into)
    }

    /// In RGBA, at the SVG's own size.
    pub async fn pixels(&self, svg: &str) -> Option<Vec<u8>> {
        Some(js_sys::Uint8Array::new(&self.pixels_raw(svg).await.ok()?).to_vec())
    }

    pub async fn png(&self, svg: &str, name: &str) -> Option<PictureFile> {
        Some(self.png_raw(svg, name).await.ok()?.unchecked_into())
    }
}

impl PictureFile {
    pub fn can(&self, way: Way) -> bool {
        self.can_raw(way.name())
    }

    /// Starts at once, as browsers allow these only during a click. Ends with whether it worked.
    pub fn take(&self, way: Way) -> impl Future<Output = bool> + use<> {
        let taking = JsFuture::from(self.take_raw(way.name()));
        async { taking.await.is_ok_and(|is_done| is_done.is_truthy()) }
    }
}
