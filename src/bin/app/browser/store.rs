//! Saved games. The library's `Row` says what is stored, and what becomes of two copies of a game.

use js_sys::{Array, Date};
use super_tic_tac_toe::session::{Ladder, Row, Session, Standing, Stored};
use wasm_bindgen::prelude::*;

use super::texts;
use super::time::Pace;

#[wasm_bindgen(raw_module = "#browser/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = open)]
    fn open_store(merge: JsValue, is_empty: JsValue);
    #[wasm_bindgen(js_name = makeRow)]
    fn make_row(
        id: &str,
        text: &str,
        link: &str,
        result: Option<&str>,
        updated: f64,
        is_played: bool,
    ) -> JsValue;
    #[wasm_bindgen(js_name = save)]
    fn save_row(row: JsValue);
    #[wasm_bindgen(js_name = saveCurrent)]
    fn save_current_row(row: JsValue, is_next_move: bool);
    #[wasm_bindgen(js_name = addAll)]
    async fn add_rows(rows: Array) -> JsValue;
    #[wasm_bindgen(js_name = load)]
    async fn load_rows(id: &str) -> JsValue;
    #[wasm_bindgen(js_name = loadLatest)]
    async fn load_latest_rows(count: u32, unfinished_only: bool) -> JsValue;
    #[wasm_bindgen(js_name = loadPage)]
    async fn load_page_rows(after: Option<String>) -> JsValue;
    #[wasm_bindgen(js_name = loadLinked)]
    async fn load_linked_rows(links: Array) -> JsValue;
    #[wasm_bindgen(js_name = loadResults)]
    async fn load_result_rows(result: &str) -> JsValue;
    #[wasm_bindgen(js_name = listResults)]
    async fn list_results() -> JsValue;
    #[wasm_bindgen(js_name = countResults)]
    async fn count_result_rows(result: &str) -> JsValue;
    #[wasm_bindgen(js_name = remove)]
    async fn remove_row(id: &str) -> JsValue;
    #[wasm_bindgen(js_name = removeIfEmpty)]
    pub fn remove_if_empty(id: &str);
    /// The browser's name for what made the last load fail. That found only the journal's games.
    pub fn failure() -> Option<String>;
    /// Whether there are moves that only this page's memory holds.
    #[wasm_bindgen(js_name = hasUnsaved)]
    pub fn has_unsaved() -> bool;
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

/// A stored game, and when it last changed.
pub struct Dated {
    pub game: Stored,
    pub text: String,
    /// Milliseconds since 1970.
    pub updated: f64,
}

/// Must come before any other call.
pub fn open() {
    let merge = |id: String, written: String, stored: String| {
        let row = Row::merge(&id, &written, &stored);
        row.map_or(JsValue::UNDEFINED, |row| row_to_js(&row, 0.0, false))
    };
    let is_empty = |save: String| Row::is_empty(&save);
    open_store(
        Closure::<dyn Fn(String, String, String) -> JsValue>::new(merge).into_js_value(),
        Closure::<dyn Fn(String) -> bool>::new(is_empty).into_js_value(),
    );
}

fn row_to_js(row: &Row, updated: f64, is_played: bool) -> JsValue {
    let result = row.result.as_deref();
    make_row(&row.id, &row.text, &row.link, result, updated, is_played)
}

/// Rows come as a flat list of ids, texts and times.
fn read(rows: JsValue) -> Vec<Stored> {
    let fields = texts(&rows);
    let (rows, _) = fields.as_chunks();
    rows.iter()
        .map(|[id, text, _]| Row::read(id, text))
        .collect()
}

/// Stores a game, merged with any copy that is there.
pub fn save(session: &Session) {
    save_dated(session, Date::now());
}

pub fn save_dated(session: &Session, updated: f64) {
    let row = Row::of(session);
    save_row(row_to_js(&row, updated, row.is_local));
}

/// What has become of the game being played since it was last saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    NextMove,
    Other,
}

/// As [`save`], for the game being played.
pub fn save_current(session: &Session, change: Change) {
    let row = Row::of(session);
    let row = row_to_js(&row, Date::now(), row.is_local);
    save_current_row(row, change == Change::NextMove);
}

/// Stores imported games, all or none. Returns how many were new or added to a game, if they could
/// be stored. None becomes the game to return to. They take their places by their dates, and within
/// a date they follow the `earlier` ones of their file.
pub async fn add_all(games: &[Session], earlier: usize) -> Option<usize> {
    let now = Date::now();
    let rows = Array::new();
    for (place, game) in games.iter().enumerate() {
        // A date that can't be read is NaN, which `min` passes over.
        let date = game.date().map_or(now, Date::parse).min(now);
        rows.push(&row_to_js(
            &Row::of(game),
            date + (earlier + place) as f64,
            false,
        ));
    }
    Some(add_rows(rows).await.as_f64()? as usize)
}

/// Returns whether the game is gone.
pub async fn remove(key: &str) -> bool {
    remove_row(key).await.is_truthy()
}

/// The game with this key.
pub async fn load(key: &str) -> Option<Stored> {
    read(load_rows(key).await).pop()
}

/// The games last played on this device alone, the latest first.
pub async fn load_latest(count: u32) -> Vec<Stored> {
    read(load_latest_rows(count, false).await)
}

/// The same for those that aren't over.
pub async fn load_unfinished(count: u32) -> Vec<Stored> {
    read(load_latest_rows(count, true).await)
}

/// Hands over every game, a few in each task and in no order, for as long as `take` returns true.
/// Returns what kept the database from being read to its end, as [`failure`] does.
pub async fn load_all(mut take: impl FnMut(Vec<Dated>) -> bool) -> Option<String> {
    let dated = |[id, text, updated]: &[String; 3]| Dated {
        game: Row::read(id, text),
        text: text.clone(),
        updated: js_sys::parse_float(updated),
    };
    let mut after = None;
    loop {
        let page = Array::from(&load_page_rows(after).await);
        let fields = texts(&page.get(0));
        let (rows, _) = fields.as_chunks();
        let wants_more = take(rows.iter().map(dated).collect());
        after = page.get(1).as_string();
        if after.is_none() || !wants_more {
            return failure();
        }
    }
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

/// What the stored games have earned against the computer. One that was won may have been taken
/// back since, and be lost or unfinished now.
pub async fn ladder() -> Ladder {
    const UNFINISHED_LOOKED_AT: u32 = 60;
    let mut ladder = Ladder::default();
    let mut pace = Pace::start();
    let results = texts(&list_results().await);
    for result in results.iter().filter(|result| Ladder::may_count(result)) {
        let fields = texts(&load_result_rows(result).await);
        for [id, text, _] in fields.as_chunks().0 {
            if let Ok(game) = Row::read(id, text) {
                ladder.add(&game);
            }
            pace.rest().await;
        }
    }
    for game in load_unfinished(UNFINISHED_LOOKED_AT).await.iter().flatten() {
        ladder.add(game);
    }
    ladder
}

async fn count_results(key: &str) -> u32 {
    count_result_rows(key).await.as_f64().unwrap_or(0.0) as u32
}

/// `on_change` gets the key of a game whose stored copy may have more than this tab's.
/// `on_failure` runs once, when a game can't be kept. `on_delay` gets `is_late` at once, and
/// whenever it changes.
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
