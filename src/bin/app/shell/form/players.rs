use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;

use crate::browser::words::{say, text};
use crate::ui::{Choice, Field, RadioGroup};

pub fn side_choices(kind: Kind) -> Vec<Choice<Side>> {
    let choice = |side| Choice::new(side, say(kind.side_label(side)));
    Side::BOTH.map(choice).into()
}

/// The side that the person at this device takes.
#[component]
pub fn SideField(kind: RwSignal<Kind>, value: RwSignal<Side>) -> impl IntoView {
    move || view! { <RadioGroup legend=text!(form_side) value choices=side_choices(kind.get())/> }
}

#[component]
pub fn OwnNameField(value: RwSignal<String>) -> impl IntoView {
    view! { <Field label=text!(form_name) value placeholder=text!(form_optional)/> }
}

#[component]
pub fn NameFields(kind: Kind, names: [RwSignal<String>; 2]) -> impl IntoView {
    let field = |side: Side| {
        let label = text!(names_of_side, side = kind.side_name(side));
        view! { <Field label value=names[side.index()] placeholder=text!(form_optional)/> }
    };
    view! { <div class="fields">{field(Side::A)} {field(Side::B)}</div> }
}
