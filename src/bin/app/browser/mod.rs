//! The only code that talks to the browser's storage, workers, sound, sharing and network. Where an
//! API is all callbacks and option objects, a small JavaScript module beside it does the talking.

pub mod page;
pub mod relay;
pub mod settings;
pub mod share;
pub mod sound;
pub mod store;
pub mod worker;

/// 64 random bits.
pub fn entropy() -> u64 {
    let half = || (js_sys::Math::random() * 2f64.powi(32)) as u64;
    half() << 32 | half()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The local date, as `2026-12-25`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!(
        "{}-{:02}-{:02}",
        date.get_full_year(),
        date.get_month() + 1,
        date.get_date()
    )
}

/// The local day, counted from 1970.
pub fn day_number() -> u32 {
    (js_sys::Date::parse(&today()) / 86_400_000.0) as u32
}
