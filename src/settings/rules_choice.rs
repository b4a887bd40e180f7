//! The rules as a player chooses them in a form.

use super::typing::typed_figures;
use crate::game::options::{FIRST, SEED};
use crate::game::{SetupError, Side};
use crate::games::{Kind, Setup};
use crate::rng::mix;

/// How a lot is remembered for a game that draws none by itself.
const BY_LOT: &str = "first=lot";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// By its place among [`Kind::presets`].
    Preset(usize),
    /// With the values typed for [`Kind::typed_options`].
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// Nobody has chosen yet.
    Usual,
    Lot,
    Side(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesChoice {
    pub kind: Kind,
    pub variant: Variant,
    /// The name and value of each of [`Kind::typed_options`].
    pub typed: Vec<(&'static str, String)>,
    pub starter: Starter,
    /// Empty for a random one. It is not remembered.
    pub seed: String,
}

impl RulesChoice {
    /// The choice that gave these options. Options that make no sense give the game's defaults.
    pub fn read(kind: Kind, options: &str) -> RulesChoice {
        let setup = match Setup::read(&format!("{kind} {}", options.replace(BY_LOT, "")), 0) {
            Err(_) if !options.is_empty() => return RulesChoice::read(kind, ""),
            outcome => outcome.unwrap_or_default(),
        };
        let value = |name| (name, setup.option(name).unwrap_or_default());
        let typed: Vec<_> = kind
            .typed_options()
            .iter()
            .map(|option| value(option.name))
            .collect();
        RulesChoice {
            kind,
            variant: match setup.preset() {
                Some(preset) => Variant::Preset(preset),
                None if typed.is_empty() => Variant::Preset(0),
                None => Variant::Custom,
            },
            typed,
            starter: if Starter::is_lot(kind, options) || options.contains(BY_LOT) {
                Starter::Lot
            } else if names_starter(options) {
                Starter::Side(setup.first())
            } else {
                Starter::Usual
            },
            seed: String::new(),
        }
    }

    /// Who starts. Until that is chosen, a person who plays `against_computer` on that side gets
    /// the better seat.
    pub fn starter_for(&self, against_computer: Option<Side>) -> Starter {
        match (self.starter, against_computer) {
            (Starter::Usual, Some(own)) if self.kind.favours_second() => Starter::Side(own.other()),
            (Starter::Usual, own) => Starter::Side(own.unwrap_or(Side::A)),
            (chosen, _) => chosen,
        }
    }

    /// The options to remember.
    pub fn write(&self) -> String {
        self.options(self.starter)
    }

    fn options(&self, starter: Starter) -> String {
        let mut words: Vec<String> = match self.variant {
            Variant::Preset(preset) => {
                let options = self.kind.presets().get(preset).copied();
                options.into_iter().map(String::from).collect()
            }
            Variant::Custom => {
                let words = self.typed.iter().map(|(name, value)| word(name, value));
                words.collect()
            }
        };
        match starter {
            Starter::Side(side) => words.push(format!("{FIRST}={}", self.kind.side_name(side))),
            Starter::Lot if !self.kind.draws_lot() => words.push(BY_LOT.into()),
            Starter::Lot | Starter::Usual => {}
        }
        words.join(" ")
    }

    pub fn setup(&self, entropy: u64) -> Result<Setup, SetupError> {
        self.setup_with("", entropy)
    }

    /// The same with `more` options, such as a handicap's.
    pub fn setup_with(&self, more: &str, entropy: u64) -> Result<Setup, SetupError> {
        let starter = match self.starter {
            Starter::Lot => Starter::Side(Side::BOTH[(mix(entropy) % 2) as usize]),
            starter => starter,
        };
        let mut text = format!("{} {} {more}", self.kind, self.options(starter));
        if !self.seed.trim().is_empty() && self.kind.options().contains(&SEED) {
            text += &format!(" {}", word(SEED, &self.seed));
        }
        Setup::read(&text, entropy)
    }
}

impl Starter {
    /// Whether a setup or a link with this text leaves the starter to a lot.
    pub fn is_lot(kind: Kind, text: &str) -> bool {
        kind.draws_lot() && !names_starter(text)
    }
}

fn names_starter(text: &str) -> bool {
    text.contains(&format!("{FIRST}="))
}

fn word(option: &str, typed: &str) -> String {
    format!("{option}={}", typed_figures(typed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_values_and_a_seed_make_a_setup_and_the_seed_is_forgotten() {
        let mut choice = RulesChoice::read(Kind::Mines, "");
        choice.variant = Variant::Custom;
        choice.typed[0].1 = " 6 x 5".into();
        choice.typed[1].1 = "8".into();
        choice.seed = "12 345".into();
        let setup = choice.setup(0).unwrap();
        assert_eq!(
            setup.to_string(),
            "mines size=6x5 mines=8 line=3 seed=12345 first=x"
        );
        assert_eq!(choice.write(), "size=6x5 mines=8 line=3");
        assert_eq!(
            RulesChoice::read(Kind::Mines, &choice.write()).variant,
            Variant::Custom
        );
    }

    #[test]
    fn a_lot_can_be_chosen_and_remembered_for_any_game() {
        let mut choice = RulesChoice::read(Kind::Super, "closed=any");
        choice.starter = Starter::Lot;
        assert_eq!(RulesChoice::read(Kind::Super, &choice.write()), choice);
        let starters =
            Vec::from_iter((0..20).map(|entropy| choice.setup(entropy).unwrap().first()));
        assert!(starters.contains(&Side::A) && starters.contains(&Side::B));
    }

    #[test]
    fn a_person_has_the_better_seat_against_the_computer_until_choosing_another() {
        let starter = |kind, options, own| RulesChoice::read(kind, options).starter_for(own);
        let [first, second] = Side::BOTH.map(Starter::Side);
        assert_eq!(starter(Kind::Super, "", Some(Side::A)), first);
        assert_eq!(starter(Kind::Mines, "", Some(Side::A)), second);
        assert_eq!(starter(Kind::Mines, "", None), first);
        assert_eq!(starter(Kind::Mines, "first=x", Some(Side::A)), first);
    }

    #[test]
    fn a_lot_is_drawn_until_a_starter_is_chosen() {
        let starter = |options| RulesChoice::read(Kind::Tdooz, options).starter;
        assert_eq!(starter("percent=left"), Starter::Lot);
        assert_eq!(starter("percent=left first=black"), Starter::Side(Side::B));
        assert_eq!(starter("percent=up first=black"), Starter::Lot);
    }
}
