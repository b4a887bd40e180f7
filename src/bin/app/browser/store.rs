//! Saved games. The library's `Row` says what is stored, and what becomes of two copies of a game.

use js_sys::{Array, Date};
use super_tic_tac_toe::session::{Merge, Row, Session, Standing, Stored};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = open)]
    fn open_store(merge: JsValue, has_moves: JsValue);
    #[wasm_bindgen(js_name = makeRow)]
    fn make_row(
        id: &str,
        text: &str,
        link: &str,
        result: Option<String>,
        updated: f64,
        is_played: bool,
    ) -> JsValue;
    #[wasm_bindgen(js_name = save)]
    fn save_row(row: JsValue);
    #[wasm_bindgen(js_name = addAll)]
    async fn add_rows(rows: Array) -> JsValue;
    #[wasm_bindgen(js_name = load)]
    async fn load_rows(id: Option<String>) -> JsValue;
    #[wasm_bindgen(js_name = loadAll)]
    async fn load_all_rows() -> JsValue;
    #[wasm_bindgen(js_name = loadLinked)]
    async fn load_linked_rows(links: Array) -> JsValue;
    #[wasm_bindgen(js_name = loadResults)]
    async fn load_result_rows(result: &str) -> JsValue;
    #[wasm_bindgen(js_name = countResults)]
    async fn count_result_rows(result: &str) -> JsValue;
    pub fn remove(id: &str);
    #[wasm_bindgen(js_name = removeIfEmpty)]
    pub fn remove_if_empty(id: &str);
    /// Whether the last save failed, so that the store holds an older game than the page.
    #[wasm_bindgen(js_name = isBehind)]
    pub fn is_behind() -> bool;
    #[wasm_bindgen(js_name = watch)]
    fn watch_rows(on_change: JsValue, on_failure: JsValue, on_delay: JsValue);
}

#[wasm_bindgen(raw_module = "#browser/patience.js")]
extern "C" {
    /// Whether the database is keeping a read waiting. A load then finds only the journal's games.
    #[wasm_bindgen(js_name = isLate)]
    pub fn is_late() -> bool;
    /// Ends when the database is no longer late.
    #[wasm_bindgen(js_name = caughtUp)]
    pub async fn caught_up();
}

/// Must come before any other call.
pub fn open() {
    let merge = |written: String, base: Option<String>, stored: String| {
        JsValue::from(match Row::merge(&written, base.as_deref(), &stored) {
            Merge::Replace => "replace",
            Merge::Skip => "skip",
            Merge::KeepBoth => "keep both",
        })
    };
    let has_moves = |link: String| Row::has_moves(&link);
    open_store(
        Closure::<dyn Fn(String, Option<String>, String) -> JsValue>::new(merge).into_js_value(),
        Closure::<dyn Fn(String) -> bool>::new(has_moves).into_js_value(),
    );
}

fn row_to_js(row: Row, updated: f64, is_played: bool) -> JsValue {
    make_row(
        &row.id, &row.text, &row.link, row.result, updated, is_played,
    )
}

/// Reads a flat list of ids and texts.
fn read(rows: JsValue) -> Vec<Stored> {
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    let texts: Vec<String> = Array::from(&rows).iter().map(text).collect();
    let (pairs, _) = texts.as_chunks();
    pairs.iter().map(|[id, text]| Row::read(id, text)).collect()
}

pub fn save(session: &Session) {
    let row = Row::of(session);
    let is_played = row.is_local;
    save_row(row_to_js(row, Date::now(), is_played));
}

/// Stores imported games, all or none, and returns whether they were stored. They take their places
/// by their dates, and none becomes the game to return to.
pub async fn add_all(sessions: &[Session]) -> bool {
    let now = Date::now();
    let rows = Array::new();
    for (place, session) in sessions.iter().enumerate() {
        // A date that can't be read is NaN, which `min` passes over.
        let date = session.date().map_or(now, Date::parse).min(now);
        rows.push(&row_to_js(Row::of(session), date + place as f64, false));
    }
    add_rows(rows).await.is_truthy()
}

/// The game with this key.
pub async fn load(key: String) -> Option<Stored> {
    read(load_rows(Some(key)).await).pop()
}

/// The game last played on this device alone.
pub async fn load_latest() -> Option<Stored> {
    read(load_rows(None).await).pop()
}

/// Every game, the latest first.
pub async fn load_all() -> Vec<Stored> {
    read(load_all_rows().await)
}

/// The games that a link's fragment equals or continues, the longest first.
pub async fn load_earlier(fragment: &str) -> Vec<Stored> {
    let longest_first = Row::earlier_links(fragment).into_iter().rev();
    read(load_linked_rows(longest_first.map(JsValue::from).collect()).await)
}

/// How this game's players stand, over all their stored games.
pub async fn standing(session: &Session) -> Standing {
    let keys = session.result_keys();
    let [first, second] = &keys.wins;
    let wins = if first == second {
        let games = read(load_result_rows(first).await).into_iter().flatten();
        Standing::wins_by_side(&games.collect::<Vec<_>>())
    } else {
        [count_results(first).await, count_results(second).await]
    };
    let draws = count_results(&keys.draw).await;
    Standing { wins, draws }
}

async fn count_results(key: &str) -> u32 {
    count_result_rows(key).await.as_f64().unwrap_or(0.0) as u32
}

/// `on_change` gets the key of a game that another tab has saved. `on_failure` runs once, when a
/// game can't be kept. `on_delay` gets `is_late` at once, and whenever it changes.
pub fn watch(
    on_change: impl Fn(String) + 'static,
    on_failure: impl Fn() + 'static,
    on_delay: impl Fn(bool) + 'static,
) {
    watch_rows(
        Closure::<dyn Fn(String)>::new(on_change).into_js_value(),
        Closure::<dyn Fn()>::new(on_failure).into_js_value(),
        Closure::<dyn Fn(bool)>::new(on_delay).into_js_value(),
    );
}
