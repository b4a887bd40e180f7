use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::session::{Player, TimeControl};
use super_tic_tac_toe::words::{Message, Value, message};

use super::clock::{ClockFields, ClockForm};
use super::head_start::{HeadStartFields, HeadStartForm};
use super::rules::{RulesFields, RulesForm};
use super::who::Who;
use super::{clock_name, side_choices};
use crate::browser::entropy;
use crate::browser::settings::{self, Remembered, RulesChoice, Starter};
use crate::browser::words::{say, say_facts, text};
use crate::reactive::{Handle, memo, on_change};
use crate::shell::{GameChoice, Picture};
use crate::state::App;
use crate::ui::{Alert, Choice, Fold, Glyph, Icon, RadioGroup, Show};

/// What the fragment of the invite form starts with, where a position from the editor follows.
pub const SET_UP: &str = "setup&";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    /// A second person at this device.
    Here,
    Computer,
    Friend,
}

/// A game that is being set up.
pub type GameForm = Handle<GameFormSignals>;

pub struct GameFormSignals {
    pub opponent: RwSignal<Opponent>,
    pub kind: RwSignal<Kind>,
    /// One for each kind of game.
    rules: StoredValue<Vec<RulesForm>>,
    /// This device's side, unless both play here.
    pub side: RwSignal<Side>,
    /// By side where both play here. Otherwise the first is this device's.
    pub names: [RwSignal<String>; 2],
    clock: ClockForm,
    head_start: HeadStartForm,
    /// A position that was set up. It settles the game, its rules and who starts.
    given: StoredValue<Option<Setup>>,
    /// What is wrong is said only from the first refusal on.
    was_refused: RwSignal<bool>,
}

impl GameForm {
    pub fn remembered(opponent: Opponent) -> GameForm {
        // A host who used an old seed by mistake would know the game's secrets.
        let seed = if opponent == Opponent::Friend {
            RwSignal::default()
        } else {
            settings::SEED.signal()
        };
        let rules = |&kind| RulesForm::remembered(kind, seed);
        let app = App::get();
        let given = app.picked_setup.write_value().take();
        let picked = app.take_picked();
        let form = Handle::to(GameFormSignals {
            opponent: RwSignal::new(opponent),
            kind: RwSignal::new(given.as_ref().map_or(picked, Setup::kind)),
            rules: StoredValue::new(Kind::ALL.iter().map(rules).collect()),
            side: settings::SIDE.signal(),
            names: [settings::NAME.signal(), settings::SECOND_NAME.signal()],
            clock: ClockForm::remembered(),
            head_start: HeadStartForm::new(),
            given: StoredValue::new(given),
            was_refused: RwSignal::new(false),
        });
        // A head start goes with its player.
        let change_sides = move |_| {
            let side = form.head_start.side;
            side.update(|side| *side = side.map(Side::other));
        };
        let side = memo(move || form.side.get());
        on_change(move || side.get(), change_sides);
        form
    }

    fn rules(self) -> RulesForm {
        self.rules.read_value()[self.kind.get() as usize]
    }

    pub fn starter(self) -> Starter {
        if let Some(given) = &*self.given.read_value() {
            return Starter::Side(given.first());
        }
        let is_against_computer = self.opponent.get() == Opponent::Computer;
        let own = is_against_computer.then(|| self.side.get());
        self.rules().choice().starter_for(own)
    }

    fn setup(self, entropy: u64) -> Result<Setup, Message> {
        if let Some(given) = self.given.get_value() {
            return Ok(given);
        }
        let choice = RulesChoice {
            starter: self.starter(),
            ..self.rules().choice()
        };
        let head_start = self.head_start.options(choice.kind).unwrap_or_default();
        let setup = choice.setup_with(&head_start, entropy);
        setup.map_err(|error| error.message())
    }

    /// The setup and the clock, if nothing is wrong. The rules are then remembered.
    pub fn submit(self) -> Option<(Setup, Option<TimeControl>)> {
        let setup = untrack(|| self.setup(entropy())).ok();
        let submitted = setup.zip(untrack(|| self.clock.time_control()).ok());
        if submitted.is_none() {
            self.was_refused.set(true);
            return None;
        }
        let choice = untrack(|| self.rules().choice());
        settings::rules(choice.kind).set(&choice.write());
        submitted
    }

    /// The place for what is wrong with the fields as they are now, or else unusual.
    pub fn remarks(self) -> impl IntoView {
        let problem = memo(move || {
            let problem = self.setup(0).err().or(self.clock.time_control().err());
            problem.filter(|_| self.was_refused.get())
        });
        let warning = memo(move || self.setup(0).ok()?.warning());
        view! {
            {move || problem.get().map(|why| view! { <Alert why/> })}
            {move || Some(view! { <p class="callout" role="status">{say(warning.get()?)}</p> })}
        }
    }

    fn player(self, side: Side) -> Who {
        let name = self.names[side.index()].read().trim().to_owned();
        match self.opponent.get() {
            Opponent::Here if name.is_empty() => {
                Who::Named(self.kind.get().side_label(side).into())
            }
            Opponent::Here => Who::Named(Player::Named(name).shortened().mention()),
            _ if side == self.side.get() => Who::Me,
            Opponent::Computer => Who::Computer,
            Opponent::Friend => Who::Friend,
        }
    }

    fn summary(self) -> Option<Vec<Value>> {
        let setup = self.setup(0).ok()?;
        let start = match self.starter() {
            Starter::Side(side) => {
                let player = self.player(side);
                message!(
                    form_who_starts,
                    who = player.variant(),
                    name = player.name()
                )
            }
            Starter::Lot | Starter::Usual => message!(form_lot_starts),
        };
        let clock = clock_name(self.clock.time_control().ok()?);
        let mut facts = vec![setup.name().into(), start.into(), clock.into()];
        if let Some(side) = self.head_start.side.get()
            && setup.has_set_position()
        {
            let player = self.player(side);
            let head_start = message!(
                form_head_start_for,
                who = player.variant(),
                name = player.name()
            );
            facts.push(head_start.into());
        }
        if let Some(seed) = setup.seed()
            && !self.rules().choice().seed.trim().is_empty()
        {
            facts.push(message!(summary_seed, seed).into());
        }
        Some(facts)
    }
}

/// One line that sums the game up, and unfolds into its fields.
#[component]
pub fn GameFold(
    form: GameForm,
    /// What the `children` add to that line.
    #[prop(into, optional)]
    more_facts: Signal<Vec<Value>>,
    /// More fields.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let summary = move || match form.summary() {
        Some(facts) => say_facts([facts, more_facts.get()].concat()),
        None => text!(form_fix_rules),
    };
    let side = move || {
        let choices = side_choices(form.kind.get());
        let is_alone = form.opponent.get() != Opponent::Here;
        is_alone.then(|| view! { <RadioGroup legend=text!(form_side) value=form.side choices/> })
    };
    let given = form.given.get_value().map(|setup| setup.start().picture());
    let is_open = given.is_none();
    let head_start = move || {
        let players = Side::BOTH.map(|side| form.player(side));
        view! { <HeadStartFields form=form.head_start kind=form.kind.get() players/> }
    };
    view! {
        {given.map(|picture| view! { <div class="given"><Picture picture/></div> })}
        <Fold icon=Glyph::Edit summary is_boxed=true is_needed=form.was_refused>
            <Show when=move || is_open>
                <GameChoice value=form.kind/>
                {move || view! { <RulesFields form=form.rules()/> }}
            </Show>
            {side}
            <Show when=move || is_open>
                <StarterField form/>
                {head_start}
            </Show>
            <ClockFields form=form.clock/>
            {children.map(|children| children())}
        </Fold>
    }
}

#[component]
fn StarterField(form: GameForm) -> impl IntoView {
    let resolved = Signal::derive(move || form.starter());
    move || {
        let choice = |side, label| Choice::new(Starter::Side(side), label);
        let named = |side| {
            let symbol = view! { <Icon name=form.kind.get().symbol(side)/> };
            choice(side, say(form.player(side).name())).showing(symbol)
        };
        let against = |them| {
            let own = form.side.get();
            vec![choice(own, text!(form_me)), choice(own.other(), them)]
        };
        let mut choices = match form.opponent.get() {
            Opponent::Here => Side::BOTH.map(named).into(),
            Opponent::Computer => against(text!(form_computer_first)),
            Opponent::Friend => against(text!(form_friend_first)),
        };
        choices.push(Choice::new(Starter::Lot, text!(form_lot)));
        let value = form.rules().starter;
        view! { <RadioGroup legend=text!(form_starter) value resolved choices/> }
    }
}
