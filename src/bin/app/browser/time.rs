//! The date, the time and timers.

use js_sys::Date;
use leptos::prelude::on_cleanup;
use wasm_bindgen::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(then: JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(tick: JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(id: f64);
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = Date::new_0();
    let month = date.get_month() + 1;
    format!("{}-{month:02}-{:02}", date.get_full_year(), date.get_date())
}

/// The local day, counted from 1970.
pub fn day_number() -> u32 {
    (Date::parse(&today()) / DAY_MS) as u32
}

/// A timer that can be called off. JavaScript's id for it need not fit 32 bits.
#[derive(Clone, Copy)]
pub struct Alarm(f64);

impl Alarm {
    pub fn set(milliseconds: u32, then: impl FnOnce() + 'static) -> Alarm {
        let then: Box<dyn FnOnce()> = Box::new(then);
        Alarm(set_timeout(Closure::once_into_js(then), milliseconds))
    }

    pub fn clear(self) {
        clear_timeout(self.0);
    }
}

/// Runs once, unless the calling effect or component has ended by then.
pub fn after(milliseconds: u32, then: impl FnOnce() + 'static) {
    let alarm = Alarm::set(milliseconds, then);
    on_cleanup(move || alarm.clear());
}

/// Runs for as long as the calling component lives.
pub fn every(milliseconds: u32, tick: impl Fn() + 'static) {
    let tick: Box<dyn Fn()> = Box::new(tick);
    let id = set_interval(Closure::wrap(tick).into_js_value(), milliseconds);
    on_cleanup(move || clear_interval(id));
}
