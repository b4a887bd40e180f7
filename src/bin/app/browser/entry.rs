//! Which game each entry of the tab's history shows.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/entry.js")]
extern "C" {
    /// The key of the game that this entry showed.
    pub fn game() -> Option<String>;
    #[wasm_bindgen(js_name = lastGame)]
    fn last_game() -> Option<String>;
    /// Ties this entry to a game, and drops its fragment.
    pub fn replace(game: &str);
}

/// The game that this tab showed last. A host's redirect from `/play` to `/play/` wipes the
/// entry's own.
pub fn tab_game() -> Option<String> {
    game().or_else(last_game)
}
