use leptos::prelude::*;
use super_tic_tac_toe::session::TimeControl;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::settings::{self, Increment, Minutes, Remembered};
use crate::browser::words::{say, text};
use crate::reactive::on_change;
use crate::ui::{Choice, ParsedField, RadioGroup, Show};

const PRESETS: [Pace; 4] = [
    Pace::preset(1, 0),
    Pace::preset(3, 2),
    Pace::preset(5, 3),
    Pace::preset(10, 0),
];

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    NoClock,
    Preset(Minutes, Increment),
    Custom,
}

impl Pace {
    const fn preset(minutes: u32, increment: u32) -> Pace {
        Pace::Preset(Minutes::new(minutes), Increment::new(increment))
    }

    fn remembered() -> Pace {
        let last = Pace::Preset(settings::MINUTES.get(), settings::INCREMENT.get());
        if !settings::CLOCK.get() {
            Pace::NoClock
        } else if PRESETS.contains(&last) {
            last
        } else {
            Pace::Custom
        }
    }

    fn label(self) -> String {
        match self {
            Pace::NoClock => text!(form_no_clock),
            Pace::Preset(minutes, increment) => say(clock_name(Some(minutes.plus(increment)))),
            Pace::Custom => text!(form_custom_clock),
        }
    }
}

pub fn clock_name(control: Option<TimeControl>) -> Message {
    match control {
        Some(control) => message!(
            clock_name,
            minutes = control.seconds / 60,
            seconds = control.increment
        ),
        None => message!(clock_none),
    }
}

#[derive(Clone, Copy)]
pub struct ClockForm {
    pace: RwSignal<Pace>,
    minutes: RwSignal<Option<Minutes>>,
    increment: RwSignal<Option<Increment>>,
}

impl ClockForm {
    pub fn remembered() -> ClockForm {
        let form = ClockForm {
            pace: RwSignal::new(Pace::remembered()),
            minutes: settings::MINUTES.draft(),
            increment: settings::INCREMENT.draft(),
        };
        let remember = move |pace| {
            settings::CLOCK.set(&(pace != Pace::NoClock));
            if let Pace::Preset(minutes, increment) = pace {
                form.minutes.set(Some(minutes));
                form.increment.set(Some(increment));
            }
        };
        on_change(move || form.pace.get(), remember);
        form
    }

    /// The clock, if one is wanted, or what is wrong with it.
    pub fn time_control(self) -> Result<Option<TimeControl>, Message> {
        if self.pace.get() == Pace::NoClock {
            return Ok(None);
        }
        let bad_minutes = message!(form_bad_minutes, most = TimeControl::MOST_MINUTES);
        let bad_increment = message!(form_bad_increment, most = TimeControl::MOST_INCREMENT);
        let minutes = self.minutes.get().ok_or(bad_minutes)?;
        let increment = self.increment.get().ok_or(bad_increment)?;
        Ok(Some(minutes.plus(increment)))
    }
}

#[component]
pub fn ClockFields(form: ClockForm) -> impl IntoView {
    let paces = [&[Pace::NoClock], &PRESETS[..], &[Pace::Custom]].concat();
    let choice = |pace: Pace| Choice::new(pace, pace.label());
    let choices = paces.into_iter().map(choice).collect();
    view! {
        <RadioGroup legend=text!(form_clock) value=form.pace choices/>
        <Show when=move || form.pace.get() == Pace::Custom>
            <div class="fields">
                <ParsedField label=text!(form_minutes) value=form.minutes/>
                <ParsedField label=text!(form_increment) value=form.increment/>
            </div>
        </Show>
    }
}
