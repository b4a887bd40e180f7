use leptos::prelude::*;
use super_tic_tac_toe::game::{Preset, Side, TypedOption};
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::words::Message;

use crate::browser::entropy;
use crate::browser::settings::{self, Remembered, RulesChoice, Starter, Variant};
use crate::browser::words::{say, text};
use crate::shell::SmallScreenAdvice;
use crate::state::remembered_rules;
use crate::ui::{Choice, Field, RadioGroup};

/// A [`RulesChoice`] that is being made.
#[derive(Clone, Copy)]
pub struct RulesForm {
    pub kind: RwSignal<Kind>,
    variant: RwSignal<Variant>,
    typed: StoredValue<Vec<(&'static str, RwSignal<String>)>>,
    starter: RwSignal<Starter>,
    seed: RwSignal<String>,
}

impl RulesForm {
    /// [`RulesFields`] fills it in.
    pub fn new(kind: Kind) -> RulesForm {
        RulesForm {
            kind: RwSignal::new(kind),
            variant: RwSignal::new(Variant::Preset(0)),
            typed: StoredValue::new(Vec::new()),
            starter: RwSignal::new(Starter::Side(Side::A)),
            seed: RwSignal::new(String::new()),
        }
    }

    pub fn is_by_lot(self) -> bool {
        self.starter.get_untracked() == Starter::Lot
    }

    pub fn choice(self) -> RulesChoice {
        let value = |(name, value): (_, RwSignal<String>)| (name, value.get());
        RulesChoice {
            kind: self.kind.get(),
            variant: self.variant.get(),
            typed: self.typed.get_value().into_iter().map(value).collect(),
            starter: self.starter.get(),
            seed: self.seed.get(),
        }
    }

    /// The setup, whose rules are then remembered, or what is wrong with it.
    pub fn submit(self) -> Result<Setup, Message> {
        let choice = untrack(|| self.choice());
        let setup = choice.setup(entropy()).map_err(|error| error.message())?;
        settings::rules(choice.kind).set(&choice.write());
        Ok(setup)
    }

    fn fill(self, choice: RulesChoice) {
        let signal = |(name, value)| (name, RwSignal::new(value));
        self.variant.set(choice.variant);
        self.typed
            .set_value(choice.typed.into_iter().map(signal).collect());
        self.starter.set(choice.starter);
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

fn starter_choices(kind: Kind) -> Vec<Choice<Starter>> {
    let mut choices = Vec::new();
    if kind.draws_lot() {
        choices.push(Choice::new(Starter::Lot, text!(form_lot)));
    }
    for side in Side::BOTH {
        choices.push(Choice::new(Starter::Side(side), say(kind.side_label(side))));
    }
    choices
}

#[component]
pub fn RulesFields(form: RulesForm) -> impl IntoView {
    let choice = |&kind: &Kind| Choice::new(kind, say(kind.title()));
    let choices = Kind::ALL.iter().map(choice).collect();
    view! {
        <RadioGroup legend=text!(form_game) value=form.kind choices/>
        {move || view! { <OptionFields form kind=form.kind.get()/> }}
    }
}

/// One game's options, which begin as they were last chosen.
#[component]
fn OptionFields(form: RulesForm, kind: Kind) -> impl IntoView {
    form.fill(remembered_rules(kind));
    let mut variants = preset_choices(kind);
    if !kind.typed_options().is_empty() {
        variants.push(Choice::new(Variant::Custom, text!(form_custom)));
    }
    let seed = kind.seed_label().map(|label| {
        view! { <Field label=say(label) value=form.seed placeholder=text!(form_seed_random)/> }
    });
    view! {
        <RadioGroup legend=text!(form_rules) value=form.variant choices=variants/>
        <SmallScreenAdvice kind/>
        <Show when=move || form.variant.get() == Variant::Custom>
            <TypedFields form kind/>
        </Show>
        {seed}
        <RadioGroup legend=text!(form_starter) value=form.starter choices=starter_choices(kind)/>
    }
}

#[component]
fn TypedFields(form: RulesForm, kind: Kind) -> impl IntoView {
    let field = |(option, (_, value)): (TypedOption, _)| {
        view! { <Field label=say(option.label) value/> }
    };
    let options = kind.typed_options().into_iter().zip(form.typed.get_value());
    view! { <div class="fields">{options.map(field).collect_view()}</div> }
}
