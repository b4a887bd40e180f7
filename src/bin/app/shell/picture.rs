use leptos::prelude::*;
use super_tic_tac_toe::game::{self, Example};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::Record;

use crate::browser::words::{say, text};
use crate::ui::{Choice, RadioGroup};

/// A small drawing of a position.
#[component]
pub fn Picture(picture: game::Picture) -> impl IntoView {
    let view_box = format!("0 0 {} {}", picture.width, picture.height);
    view! {
        <svg class="picture" viewBox=view_box aria-hidden="true" inner_html=picture.markup></svg>
    }
}

/// A position with an arrow for what its last move did, where the game has one.
pub fn traced(record: &Record) -> game::Picture {
    let last = record.moves().last().copied();
    record.position().traced_picture(last)
}

#[component]
pub fn Diagram(example: Example) -> impl IntoView {
    Some(view! { <Picture picture=traced(&example.record()?)/> })
}

/// The games, as pictures to choose from.
#[component]
pub fn GameChoice(value: RwSignal<Kind>) -> impl IntoView {
    let choice = |&kind: &Kind| {
        let record = kind.showcase().record();
        let picture = record.map(|record| view! { <Picture picture=record.position().picture()/> });
        Choice::new(kind, say(kind.title())).showing(picture)
    };
    let choices = Kind::ALL.iter().map(choice).collect();
    view! { <RadioGroup legend=text!(form_game) value choices is_pictured=true/> }
}
