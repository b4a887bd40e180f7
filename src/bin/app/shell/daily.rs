//! The card for the puzzle of the day.

use leptos::prelude::*;
use super_tic_tac_toe::review::puzzle::{Day, Diary};
use super_tic_tac_toe::words::message;

use crate::browser::address::Page;
use crate::browser::calendar::{self, Style};
use crate::browser::events;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say, say_facts, text};
use crate::ui::{ButtonRow, Glyph, GlyphIcon, LinkButton, Parcel};

/// The fragment for the puzzle of the day. With `-` and a date after it, it is for that day's.
pub const DAILY: &str = "daily";
const WEEKS_SHOWN: u32 = 4;

/// The stored diary, as other tabs change it.
pub fn use_diary() -> RwSignal<Diary> {
    let diary = RwSignal::new(settings::DAILY.get());
    events::listen("storage", move |_| diary.set(settings::DAILY.get()));
    diary
}

/// A solved day's result, with a link to that day's puzzle. It names no move.
pub fn daily_result(day: Day, diary: &Diary) -> Parcel {
    let title = text!(daily_title, date = calendar::say(day, Style::Short));
    let effort = diary.entry(day).effort;
    let lines = [
        say_facts(vec![text!(app_name).into(), title.into()]),
        format!("{} {}", effort.squares(), say(effort.message())),
        text!(daily_streak, days = diary.streak(day)),
        Page::Puzzles.link(&format!("{DAILY}-{}", calendar::write(day))),
    ];
    Parcel::new(lines.join("\n"), || ())
}

#[component]
pub fn DailyCard(
    today: Day,
    diary: Diary,
    /// Whether solving it is the page's one next step.
    #[prop(optional)]
    is_main: bool,
) -> impl IntoView {
    let entry = diary.entry(today);
    let facts = vec![
        message!(daily_hardness, weekday = today.weekday()).into(),
        today.goal().name().into(),
    ];
    let about = if entry.is_solved {
        say(entry.effort.message())
    } else {
        say_facts(facts)
    };
    let label = text!(puzzles_daily, solved = entry.is_solved);
    let href = Page::Puzzles.with(DAILY);
    let result = entry.is_solved.then(|| daily_result(today, &diary));
    let fallback = move || {
        let failed = result.filter(|result| result.has_failed());
        failed.map(|result| result.text_box(text!(daily_result)))
    };
    view! {
        <section class="daily">
            <div>
                <h2>{calendar::say(today, Style::Long)}</h2>
                <p>{about}</p>
                <p class="streak">
                    <GlyphIcon icon=Glyph::Streak/>
                    {text!(daily_streak, days = diary.streak(today))}
                </p>
                <ButtonRow>
                    <LinkButton icon=Glyph::Puzzle label href primary=is_main && !entry.is_solved/>
                    {result.map(|result| result.share_button(text!(daily_share)))}
                    {result.map(Parcel::outcome)}
                </ButtonRow>
                {fallback}
            </div>
            <Calendar today diary/>
        </section>
    }
}

#[component]
fn Calendar(today: Day, diary: Diary) -> impl IntoView {
    let first = calendar::first_weekday();
    let initial = |day| view! { <b aria-hidden="true">{calendar::say(day, Style::Initial)}</b> };
    let square = |day: Day| {
        let solved = diary.entry(day).is_solved;
        let content = if solved {
            view! { <GlyphIcon icon=Glyph::Confirm/> }.into_any()
        } else {
            calendar::say(day, Style::Number).into_any()
        };
        // A screen reader is spared the days with nothing to tell.
        let is_told = solved || day == today;
        view! {
            <span
                role="img"
                aria-label=text!(daily_day, date = calendar::say(day, Style::Long), solved)
                aria-hidden=(!is_told).then_some("true")
                aria-current=(day == today).then_some("date")
                class:solved=solved
                class:ahead={day > today}
            >
                {content}
            </span>
        }
    };
    view! {
        <div class="calendar" role="group" aria-label=text!(daily_calendar)>
            {today.calendar(1, first).map(initial).collect_view()}
            {today.calendar(WEEKS_SHOWN, first).map(square).collect_view()}
        </div>
    }
}
