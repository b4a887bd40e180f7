use leptos::prelude::*;
use super_tic_tac_toe::game::{Preset, TypedOption};
use super_tic_tac_toe::games::Kind;

use crate::browser::settings::{RulesChoice, Starter, Variant};
use crate::browser::words::{say, text};
use crate::reactive::Handle;
use crate::shell::SmallScreenAdvice;
use crate::state::remembered_rules;
use crate::ui::{Choice, Field, RadioGroup, Show};

/// One game's [`RulesChoice`], while it is being made.
pub type RulesForm = Handle<RulesFormSignals>;

pub struct RulesFormSignals {
    pub kind: Kind,
    variant: RwSignal<Variant>,
    typed: StoredValue<Vec<(&'static str, RwSignal<String>)>>,
    pub starter: RwSignal<Starter>,
    seed: RwSignal<String>,
}

impl RulesForm {
    /// It begins as it was last submitted.
    pub fn remembered(kind: Kind, seed: RwSignal<String>) -> RulesForm {
        let choice = remembered_rules(kind);
        let signal = |(name, value)| (name, RwSignal::new(value));
        Handle::to(RulesFormSignals {
            kind,
            variant: RwSignal::new(choice.variant),
            typed: StoredValue::new(choice.typed.into_iter().map(signal).collect()),
            starter: RwSignal::new(choice.starter),
            seed,
        })
    }

    pub fn choice(self) -> RulesChoice {
        let value = |(name, value): (_, RwSignal<String>)| (name, value.get());
        RulesChoice {
            kind: self.kind,
            variant: self.variant.get(),
            typed: self.typed.get_value().into_iter().map(value).collect(),
            starter: self.starter.get(),
            seed: self.seed.get(),
        }
    }
}

pub fn preset_choices(kind: Kind) -> Vec<Choice<Variant>> {
    let choice = |(place, preset): (usize, Preset)| {
        Choice::new(Variant::Preset(place), say(preset.name)).about(say(preset.about))
    };
    kind.described_presets()
        .into_iter()
        .enumerate()
        .map(choice)
        .collect()
}

#[component]
pub fn RulesFields(form: RulesForm) -> impl IntoView {
    let kind = form.kind;
    let mut variants = preset_choices(kind);
    if !kind.typed_options().is_empty() {
        variants.push(Choice::new(Variant::Custom, text!(form_custom)));
    }
    let seed = kind.seed_label().map(|label| {
        view! {
            <Field label=say(label) value=form.seed placeholder=text!(form_lot)/>
            <p class="note">{text!(form_seed_about)}</p>
        }
    });
    view! {
        <RadioGroup legend=text!(form_rules) value=form.variant choices=variants/>
        <SmallScreenAdvice kind/>
        <Show when=move || form.variant.get() == Variant::Custom>
            <TypedFields form/>
        </Show>
        {seed}
    }
}

#[component]
fn TypedFields(form: RulesForm) -> impl IntoView {
    let field = |(option, (_, value)): (TypedOption, _)| {
        view! { <Field label=say(option.label) value/> }
    };
    let options = form.kind.typed_options().into_iter();
    let fields = options.zip(form.typed.get_value()).map(field);
    view! { <div class="fields">{fields.collect_view()}</div> }
}
