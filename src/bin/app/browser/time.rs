//! The date, the time and timers.

use js_sys::Date;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::reactive::effect;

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
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn monotonic_now() -> f64;
}

#[wasm_bindgen(raw_module = "#browser/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = nextTask)]
    async fn next_task();
}

/// Milliseconds since the page was opened. Setting the device's clock doesn't move this.
pub fn now() -> u64 {
    monotonic_now() as u64
}

/// Milliseconds since 1970 by the device's clock, for what must outlast the page.
pub fn wall_clock() -> u64 {
    Date::now() as u64
}

/// Keeps long work from freezing the page.
pub struct Pace {
    rested_at: u64,
}

impl Pace {
    const SLICE_MS: u64 = 20;

    pub fn start() -> Pace {
        Pace { rested_at: now() }
    }

    /// Lets the browser draw and take input, if a slice is used up. Returns whether it did.
    pub async fn rest(&mut self) -> bool {
        let is_due = now() >= self.rested_at + Pace::SLICE_MS;
        if is_due {
            next_task().await;
            self.rested_at = now();
        }
        is_due
    }
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = Date::new_0();
    let month = date.get_month() + 1;
    format!("{}-{month:02}-{:02}", date.get_full_year(), date.get_date())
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

/// The same where the milliseconds to `wait` vary, and may be none. The wait begins anew after each
/// tick, and whenever what it read changes.
pub fn keep_ticking(wait: impl Fn() -> Option<u32> + 'static, tick: impl Fn() + Copy + 'static) {
    let ticked = Trigger::new();
    effect(move || {
        ticked.track();
        if let Some(milliseconds) = wait() {
            after(milliseconds, move || {
                ticked.notify();
                tick();
            });
        }
    });
}
