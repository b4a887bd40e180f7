//! Choosing a game, its rules and its clock: for a new game here, and for an invite.

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::session::TimeControl;

use super::controls::{live, paragraph, row};
use super::forms::{Choice, field, plain_choices, radios, remembered};
use crate::browser::{self, page, settings};
use crate::{games, words};

const CUSTOM: &str = "custom";

#[derive(Clone, Copy)]
pub struct GameForm {
    game: RwSignal<String>,
    preset: RwSignal<String>,
    custom: [RwSignal<String>; 3],
    seed: RwSignal<String>,
    first: RwSignal<String>,
    clock: RwSignal<String>,
    minutes: RwSignal<String>,
    increment: RwSignal<String>,
}

pub fn side_choices(kind: Kind) -> Vec<Choice> {
    Side::BOTH
        .map(|side| (side.index().to_string(), words::side_label(kind, side), ""))
        .into()
}

pub fn chosen_side(value: RwSignal<String>) -> Side {
    if value.get() == "1" { Side::B } else { Side::A }
}

pub fn preset_choices(kind: Kind) -> Vec<Choice> {
    kind.presets()
        .iter()
        .zip(words::presets(kind))
        .map(|(options, (name, about))| ((*options).into(), (*name).into(), *about))
        .collect()
}

impl GameForm {
    pub fn new(kind: Kind) -> GameForm {
        let text = || RwSignal::new(String::new());
        GameForm {
            game: RwSignal::new(kind.name().into()),
            preset: text(),
            custom: [text(), text(), text()],
            seed: text(),
            first: text(),
            clock: remembered("clock", "off"),
            minutes: remembered("clock.minutes", "5"),
            increment: remembered("clock.increment", "3"),
        }
    }

    pub fn kind(self) -> Kind {
        Kind::named(&self.game.get()).unwrap_or(Kind::Super)
    }

    pub fn is_by_lot(self) -> bool {
        self.first.get() == "lot"
    }

    /// Fills the fields with the rules last chosen for a game.
    fn recall(self, kind: Kind) {
        let setup = crate::state::remembered_game(kind).setup().clone();
        self.preset.set(
            setup
                .preset()
                .map_or(CUSTOM, |preset| kind.presets()[preset])
                .into(),
        );
        let is_by_lot = games::draws_lot(kind)
            && !settings::get(&format!("rules.{}", kind.name())).contains("first=");
        self.first.set(if is_by_lot {
            "lot".into()
        } else {
            setup.first().index().to_string()
        });
        for ((option, _), value) in games::custom_options(kind).iter().zip(self.custom) {
            value.set(setup.option(option).unwrap_or_default());
        }
    }

    /// The setup, whose rules are then remembered, or what is wrong with it.
    pub fn setup(self) -> Result<Setup, String> {
        let (kind, typed) = (self.kind(), |value: RwSignal<String>| {
            value.get().split_whitespace().collect::<String>()
        });
        let custom = games::custom_options(kind)
            .iter()
            .zip(self.custom)
            .map(|((option, _), value)| format!("{option}={} ", typed(value)));
        let mut rules = if self.preset.get() == CUSTOM {
            custom.collect()
        } else {
            self.preset.get()
        };
        if !self.is_by_lot() {
            rules += &format!(" first={}", kind.side_name(chosen_side(self.first)));
        }
        let seed = Some(typed(self.seed))
            .filter(|seed| !seed.is_empty() && kind.options().contains(&"seed"));
        let text = format!(
            "{} {rules}{}",
            kind.name(),
            seed.map(|seed| format!(" seed={seed}")).unwrap_or_default()
        );
        let setup = Setup::read(&text, browser::entropy())
            .map_err(|error| words::capitalised(&format!("{error}.")))?;
        settings::set(&format!("rules.{}", kind.name()), &rules);
        Ok(setup)
    }

    pub fn time_control(self) -> Result<Option<TimeControl>, String> {
        let seconds = self
            .minutes
            .get()
            .trim()
            .parse::<u32>()
            .ok()
            .and_then(|minutes| minutes.checked_mul(60));
        let control = seconds.and_then(|seconds| {
            TimeControl::read(&format!("{seconds}+{}", self.increment.get().trim()))
        });
        if self.clock.get() == "on" {
            control.map(Some).ok_or(words::BAD_CLOCK.into())
        } else {
            Ok(None)
        }
    }

    pub fn rules_fields(self) -> AnyView {
        let kinds = Kind::ALL
            .iter()
            .map(|&kind| (kind.name().into(), words::title(kind).into(), ""))
            .collect();
        let rules = move || {
            let kind = self.kind();
            untrack(|| self.fields_of(kind))
        };
        vec![radios("Game", self.game, kinds), live(rules)].into_any()
    }

    fn fields_of(self, kind: Kind) -> AnyView {
        self.recall(kind);
        let (mut presets, custom, mut starters) = (
            preset_choices(kind),
            games::custom_options(kind),
            side_choices(kind),
        );
        presets.extend(
            plain_choices(&[(CUSTOM, "Custom")])
                .into_iter()
                .filter(|_| !custom.is_empty()),
        );
        if games::draws_lot(kind) {
            starters.insert(0, ("lot".into(), "Draw lots".into(), ""));
        }
        let custom_fields = move || {
            let fields = custom
                .iter()
                .zip(self.custom)
                .map(|((_, label), value)| field(*label, value, ""));
            (self.preset.get() == CUSTOM)
                .then(|| row("fields", fields.collect()))
                .into_any()
        };
        let advice = games::phone_preset(kind)
            .filter(|_| page::is_narrow())
            .map(|preset| paragraph("note", words::suggest(kind, preset)));
        let seed = kind.options().contains(&"seed").then(|| {
            field(
                "Seed (the same seed gives the same mines)",
                self.seed,
                "Random",
            )
        });
        vec![
            radios("Rules", self.preset, presets),
            advice.into_any(),
            live(custom_fields),
            seed.into_any(),
            radios("Who starts", self.first, starters),
        ]
        .into_any()
    }

    pub fn clock_fields(self) -> AnyView {
        let times = move || {
            let fields = || {
                row(
                    "fields",
                    vec![
                        field("Minutes each", self.minutes, ""),
                        field("Seconds added a move", self.increment, ""),
                    ],
                )
            };
            (self.clock.get() == "on").then(fields).into_any()
        };
        vec![
            radios(
                "Clock",
                self.clock,
                plain_choices(&[("off", "No clock"), ("on", "Chess clock")]),
            ),
            live(times),
        ]
        .into_any()
    }
}
