//! What happens after a panic.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/crash.js")]
extern "C" {
    #[wasm_bindgen(js_name = reportCrash)]
    fn report_crash();
}

/// Has every panic written to the console, and shown with a way to reload.
pub fn watch() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        report_crash();
    }));
}
