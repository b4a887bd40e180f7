//! Saved games. A save that can't be read is never changed or deleted.

use js_sys::Array;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::session::{SavedError, Seats, Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#browser/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = makeRow)]
    fn make_row(
        id: &str,
        text: &str,
        link: &str,
        result: Option<String>,
        is_local: bool,
    ) -> JsValue;
    #[wasm_bindgen(js_name = save)]
    fn save_row(row: JsValue);
    #[wasm_bindgen(js_name = addAll)]
    async fn add_rows(rows: Array) -> JsValue;
    #[wasm_bindgen(js_name = load)]
    async fn load_rows(id: Option<String>) -> JsValue;
    #[wasm_bindgen(js_name = loadAll)]
    async fn load_all_rows() -> JsValue;
    #[wasm_bindgen(js_name = loadEarlier)]
    async fn load_earlier_rows(link: &str) -> JsValue;
    #[wasm_bindgen(js_name = countResults)]
    async fn count_results(result: &str) -> JsValue;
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
    /// Whether the database is keeping a read waiting, so that a load finds only the journal's games.
    #[wasm_bindgen(js_name = isLate)]
    pub fn is_late() -> bool;
    /// Ends when the database is no longer late.
    #[wasm_bindgen(js_name = caughtUp)]
    pub async fn caught_up();
}

pub struct Unreadable {
    pub id: String,
    pub text: String,
    pub why: SavedError,
}

pub type Stored = Result<Session, Unreadable>;

fn result_key(session: &Session, winner: Option<Side>) -> String {
    format!(
        "{}\n{}",
        session.pairing(),
        winner.map(|side| session.player(side)).unwrap_or_default()
    )
}

fn row(session: &Session) -> JsValue {
    let result = match session.outcome() {
        Status::Turn(_) => None,
        Status::Win(side) => Some(result_key(session, Some(side))),
        Status::Draw => Some(result_key(session, None)),
    };
    make_row(
        &session.key(),
        &session.save(),
        &session.record().fragment(),
        result,
        !matches!(session.seats, Seats::Live(_)),
    )
}

/// Reads a flat list of ids and texts.
fn read(rows: JsValue) -> Vec<Stored> {
    let words: Vec<String> = Array::from(&rows)
        .iter()
        .map(|word| word.as_string().unwrap_or_default())
        .collect();
    let read_one = |[id, text]: &[String; 2]| {
        let mut session = Session::load(text).map_err(|why| Unreadable {
            id: id.clone(),
            text: text.clone(),
            why,
        })?;
        // A copy made after a clash between tabs has its own id only in the store.
        session.id = u64::from_str_radix(id, 16).unwrap_or(session.id);
        Ok(session)
    };
    words.as_chunks().0.iter().map(read_one).collect()
}

pub fn save(session: &Session) {
    save_row(row(session));
}

/// Stores many games at once, or none. Returns whether they were stored.
pub async fn add_all(sessions: &[Session]) -> bool {
    add_rows(sessions.iter().map(row).collect())
        .await
        .is_truthy()
}

/// The game with this id, or without one the game last played on this device alone.
pub async fn load(id: Option<String>) -> Option<Stored> {
    read(load_rows(id).await).pop()
}

/// Every game, the latest first.
pub async fn load_all() -> Vec<Stored> {
    read(load_all_rows().await)
}

/// The games that a link's fragment equals or continues, the longest first.
pub async fn load_earlier(fragment: &str) -> Vec<Stored> {
    read(load_earlier_rows(fragment).await)
}

/// How many games between this game's players were won by the player on this side, or drawn.
pub async fn count(session: &Session, winner: Option<Side>) -> u32 {
    count_results(&result_key(session, winner))
        .await
        .as_f64()
        .unwrap_or(0.0) as u32
}

/// `on_change` gets the id of a game that another tab has saved. `on_failure` runs once, when a game can't be kept.
/// `on_delay` gets `is_late` at once, and whenever it changes.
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
