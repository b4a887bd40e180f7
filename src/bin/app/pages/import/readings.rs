use leptos::prelude::*;
use super_tic_tac_toe::record::{Notation, Reading};

use crate::browser::words::text;
use crate::ui::{Button, ButtonRow, Glyph};

/// Lets the player choose among the `readings` in which a text is a legal game, where there is a
/// choice. One with no notation is the reader's own.
#[component]
pub fn Readings(
    readings: Vec<(Option<Notation>, Reading)>,
    notation: RwSignal<Option<Notation>>,
) -> impl IntoView {
    let has_choice = readings.iter().any(|(named, _)| named.is_some());
    let all: Vec<_> = readings.iter().map(|(_, own)| own.clone()).collect();
    let choice = |(named, reading): (Option<Notation>, Reading)| {
        let label = text!(import_read_as, reading = reading.description(&all));
        let pressed = Signal::derive(move || notation.get() == named);
        view! { <Button icon=Glyph::Rules label pressed on_click=move || notation.set(named)/> }
    };
    let choices = readings.into_iter().map(choice).collect_view();
    has_choice.then(|| {
        view! {
            <fieldset class="readings">
                <legend>{text!(import_readings)}</legend>
                <ButtonRow>{choices}</ButtonRow>
            </fieldset>
        }
    })
}
