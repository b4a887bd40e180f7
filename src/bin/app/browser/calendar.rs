//! Days, as the player's own calendar has them.

use js_sys::{Date, JSON};
use leptos::prelude::*;
use super_tic_tac_toe::review::puzzle::Day;

use super::words::text;
use super::{events, time};
use crate::reactive::memo;

const DAY_MS: f64 = 86_400_000.0;
/// No timer can be set for midnight, since a sleeping device stops it and the clock may be set.
const WATCH_MS: u32 = 5000;

#[derive(Clone, Copy)]
pub enum Style {
    /// Such as `Tuesday, December 29`.
    Long,
    /// Such as `Tue, Dec 29`.
    Short,
    /// The first letter of the weekday.
    Initial,
    /// The day of the month.
    Number,
}

fn start_of(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MS).into())
}

/// As `2026-12-25`.
pub fn write(day: Day) -> String {
    String::from(start_of(day).to_iso_string())
        .chars()
        .take(10)
        .collect()
}

/// Browsers read all sorts of things as dates, so only what `write` gives is taken.
pub fn read(text: &str) -> Option<Day> {
    let day = Day((Date::parse(text) / DAY_MS) as u32);
    (write(day) == text).then_some(day)
}

pub fn today() -> Day {
    read(&time::today()).unwrap_or(Day(0))
}

/// Today, which turns over at the player's midnight.
pub fn use_today() -> Memo<Day> {
    let look = Trigger::new();
    time::every(WATCH_MS, move || look.notify());
    events::listen("visibilitychange", move |_| look.notify());
    memo(move || {
        look.track();
        today()
    })
}

/// The day that the language's week starts on, from 0 for Monday.
pub fn first_weekday() -> usize {
    match text!(language_week).as_str() {
        "saturday" => 5,
        "sunday" => 6,
        _ => 0,
    }
}

/// In the page's language.
pub fn say(day: Day, style: Style) -> String {
    let parts = match style {
        Style::Long => r#""weekday":"long","day":"numeric","month":"long""#,
        Style::Short => r#""weekday":"short","day":"numeric","month":"short""#,
        Style::Initial => r#""weekday":"narrow""#,
        Style::Number => r#""day":"numeric""#,
    };
    let options = JSON::parse(&format!(r#"{{"timeZone":"UTC",{parts}}}"#)).unwrap_or_default();
    let locale = text!(language_formats);
    let mut words = String::from(start_of(day).to_locale_date_string(&locale, &options));
    // Chinese and Japanese add their sign for a day, which a calendar leaves out.
    if matches!(style, Style::Number) {
        words.retain(char::is_numeric);
    }
    words
}
