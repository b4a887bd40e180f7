use leptos::prelude::*;
use super_tic_tac_toe::session::TimeControl;
use super_tic_tac_toe::words::{Message, message};

use crate::browser::settings::{self, Increment, Minutes, Remembered};
use crate::browser::words::text;
use crate::ui::{Choice, ParsedField, RadioGroup};

#[derive(Clone, Copy)]
pub struct ClockForm {
    is_on: RwSignal<bool>,
    minutes: RwSignal<Option<Minutes>>,
    increment: RwSignal<Option<Increment>>,
}

impl ClockForm {
    pub fn remembered() -> ClockForm {
        ClockForm {
            is_on: settings::CLOCK.signal(),
            minutes: settings::MINUTES.draft(),
            increment: settings::INCREMENT.draft(),
        }
    }

    /// The clock, if one is wanted, or what is wrong with it.
    pub fn time_control(self) -> Result<Option<TimeControl>, Message> {
        if !self.is_on.get() {
            return Ok(None);
        }
        match (self.minutes.get(), self.increment.get()) {
            (Some(minutes), Some(increment)) => Ok(Some(minutes.plus(increment))),
            _ => Err(message!(
                form_bad_clock,
                minutes = TimeControl::MOST_MINUTES,
                seconds = TimeControl::MOST_INCREMENT
            )),
        }
    }
}

#[component]
pub fn ClockFields(form: ClockForm) -> impl IntoView {
    let choices = vec![
        Choice::new(false, text!(form_no_clock)),
        Choice::new(true, text!(form_chess_clock)),
    ];
    view! {
        <RadioGroup legend=text!(form_clock) value=form.is_on choices/>
        <Show when=move || form.is_on.get()>
            <div class="fields">
                <ParsedField label=text!(form_minutes) value=form.minutes/>
                <ParsedField label=text!(form_increment) value=form.increment/>
            </div>
        </Show>
    }
}
