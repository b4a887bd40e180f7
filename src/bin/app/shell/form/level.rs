use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::games::Kind;

use crate::browser::words::{say, text};
use crate::shell::{Face, use_ladder};
use crate::ui::{Choice, RadioGroup};

/// The eight characters, with what was won against each in this game.
#[component]
pub fn LevelField(kind: RwSignal<Kind>, value: RwSignal<Level>) -> impl IntoView {
    let ladder = use_ladder();
    let choice = |level: Level| {
        let award = Signal::derive(move || ladder.read().as_ref()?.award(kind.get(), level));
        Choice::new(level, say(level.name())).showing(view! { <Face level award/> })
    };
    let choices = Level::all().map(choice).collect();
    view! {
        <div class="levels">
            <RadioGroup legend=text!(ladder_choose) value choices is_pictured=true/>
            <p class="note" role="status">{move || say(value.get().about())}</p>
        </div>
    }
}
