use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;

use crate::browser::settings::{RulesChoice, Starter, Variant};
use crate::browser::words::text;
use crate::reactive::on_change;
use crate::shell::{preset_choices, side_choices};
use crate::ui::{RadioGroup, Show};

/// Lets the player correct the `setup` that was assumed, by setting the `options` to read with.
#[component]
pub fn Assumptions(setup: Setup, options: RwSignal<Option<String>>) -> impl IntoView {
    let kind = setup.kind();
    let variant = RwSignal::new(Variant::Preset(setup.preset().unwrap_or(0)));
    let first = RwSignal::new(setup.first());
    let choice = move || RulesChoice {
        variant: variant.get(),
        starter: Starter::Side(first.get()),
        ..RulesChoice::read(kind, "")
    };
    on_change(choice, move |new| options.set(Some(new.write())));
    view! {
        <RadioGroup legend=text!(import_rules) value=variant choices=preset_choices(kind)/>
        <Show when=move || !setup.has_set_position()>
            <RadioGroup legend=text!(import_starter) value=first choices=side_choices(kind)/>
        </Show>
    }
}
