use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::Session;

use crate::browser::settings::{self, Players, Remembered};
use crate::browser::words::{say, text};
use crate::ui::{Button, Choice, Field, Glyph, Icon};

pub fn side_choices(kind: Kind) -> Vec<Choice<Side>> {
    let choice = |side| {
        let symbol = view! { <Icon name=kind.symbol(side)/> };
        Choice::new(side, say(kind.side_label(side))).showing(symbol)
    };
    Side::BOTH.map(choice).into()
}

/// Earlier releases remembered only the last two.
fn known_players() -> Players {
    let players = settings::PLAYERS.get();
    if !players.names().is_empty() {
        return players;
    }
    players
        .with(&settings::SECOND_NAME.get())
        .with(&settings::NAME.get())
}

/// Has later forms offer this name.
pub fn remember_player(name: &str) {
    settings::PLAYERS.set(&known_players().with(name));
}

/// The same for those who play this game here.
pub fn remember_players(session: &Session) {
    for side in [Side::B, Side::A] {
        if session.is_seated_here(side) {
            remember_player(session.name(side).unwrap_or_default());
        }
    }
}

#[component]
pub fn OwnNameField(value: RwSignal<String>) -> impl IntoView {
    view! { <NameField label=text!(form_name) value/> }
}

#[component]
pub fn NameFields(kind: Kind, names: [RwSignal<String>; 2]) -> impl IntoView {
    let field = |side: Side| {
        let label = text!(names_of_side, side = kind.side_name(side));
        view! { <NameField label value=names[side.index()] other=names[side.other().index()]/> }
    };
    view! { {field(Side::A)} {field(Side::B)} }
}

/// A name to type, or to choose among the earlier players.
#[component]
fn NameField(
    label: String,
    value: RwSignal<String>,
    /// The other player's. Choosing that name changes their seats.
    #[prop(optional)]
    other: Option<RwSignal<String>>,
) -> impl IntoView {
    let chip = |name: &String| {
        let label = name.clone();
        let name = StoredValue::new(name.clone());
        let holds_name = move |field: RwSignal<String>| field.read().trim() == *name.read_value();
        let choose = move || {
            if let Some(other) = other.filter(|&other| untrack(|| holds_name(other))) {
                other.set(value.get_untracked());
            }
            value.set(name.get_value());
        };
        let pressed = Signal::derive(move || holds_name(value));
        view! { <Button icon=Glyph::Person label pressed on_click=choose/> }
    };
    let chips: Vec<_> = known_players().names().iter().map(chip).collect();
    let has_chips = !chips.is_empty();
    let row =
        view! { <div class="chips" role="group" aria-label=text!(form_players)>{chips}</div> };
    view! {
        <div class="name-field">
            <Field label value placeholder=text!(form_optional)/>
            {has_chips.then_some(row)}
        </div>
    }
}
