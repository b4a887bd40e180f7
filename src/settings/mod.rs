//! Every small value that the app remembers, with its key, its type and its one default. Keys and
//! spellings are a stored format: `docs/formats.md` lists them.

mod backup;
mod draft;
pub mod first_live;
mod rules_choice;
mod typing;
mod values;

use std::borrow::Cow;

pub use backup::{Preferences, is_backup, whole_games};
pub use draft::Draft;
pub use rules_choice::{RulesChoice, Starter, Variant};
pub use values::{Done, Increment, Minutes, Players, RelayChoice, Solved, Spelled, Theme};

use crate::bot::Level;
use crate::game::Side;
use crate::games::Kind;
use crate::review::kept::KeptReviews;
use crate::review::puzzle::{Diary, Skill};

pub const THEME: Setting<Theme> = Setting::new("theme", Theme::System);
/// The tag of the language chosen. With none, or an unknown one, the browser's list decides.
pub const LANGUAGE: Setting<String> = Setting::new("language", String::new());
pub const SOUND: Setting<bool> = Setting::new("sound", true);
/// Whether a phone buzzes at each move.
pub const BUZZ: Setting<bool> = Setting::new("buzz", true);
/// Whether the device lies between two players who face each other.
pub const TABLE_MODE: Setting<bool> = Setting::new("table", false);
/// Whether a move takes two taps.
pub const CONFIRM: Setting<bool> = Setting::new("confirm", false);

/// Whether the computer judges the positions of an analysis.
pub const ENGINE: Setting<bool> = Setting::new("engine", true);

pub const LEVEL: Setting<Level> = Setting::new("level", Level::USUAL);
/// The side to take against the computer, or as a host.
pub const SIDE: Setting<Side> = Setting::new("side", Side::A);
pub const NAME: Setting<String> = Setting::new("name", String::new());
pub const SECOND_NAME: Setting<String> = Setting::new("name.second", String::new());
pub const PLAYERS: Setting<Players> = Setting::new("players", Players::NONE);
/// The wins that a match takes. One is a single game.
pub const GOAL: Setting<u32> = Setting::new("match", 1);
/// Whether a new game has no hints and no undo.
pub const STRICT: Setting<bool> = Setting::new("strict", false);
/// The seed as it was last typed, which only the form for a new game uses.
pub const SEED: Setting<String> = Setting::new("seed", String::new());
pub const CLOCK: Setting<bool> = Setting::new("clock", false);
pub const MINUTES: Setting<Minutes> = Setting::new("clock.minutes", Minutes::new(5));
pub const INCREMENT: Setting<Increment> = Setting::new("clock.increment", Increment::new(3));
pub const RELAY_CHOICE: Setting<RelayChoice> = Setting::new("relay.choice", RelayChoice::Typed);
/// The relays that a host has named, with spaces between.
pub const TYPED_RELAY: Setting<String> = Setting::new("relay", String::new());
/// Whether an opponent's reactions are shown.
pub const REACTIONS: Setting<bool> = Setting::new("reactions", true);

pub const PUZZLES: Setting<Solved> = Setting::new("puzzles", Solved::NONE);
pub const DAILY: Setting<Diary> = Setting::new("daily", Diary::EMPTY);
pub const SKILL: Setting<Option<Skill>> = Setting::new("puzzles.skill", None);
pub const REVIEWS: Setting<KeptReviews> = Setting::new("reviews", KeptReviews(String::new()));
/// Whether the browser was asked to keep the games for good.
pub const KEEPING_ASKED: Setting<Option<Done>> = Setting::new("keeping.asked", None);

/// The options last chosen for a game, for [`RulesChoice::read`].
pub fn rules(kind: Kind) -> Setting<String> {
    Setting::of("rules", kind.name(), String::new())
}

pub fn lesson(kind: Kind) -> Setting<Option<Done>> {
    Setting::of("lesson", kind.name(), None)
}

/// Where a lesson was left, counted from 0.
pub fn lesson_step(kind: Kind) -> Setting<u32> {
    Setting::of("step", kind.name(), 0)
}

fn key_of(name: &str) -> String {
    format!("sttt.1.{name}")
}

#[derive(Clone)]
pub struct Setting<T> {
    name: Cow<'static, str>,
    default: T,
}

impl<T: Spelled + Clone> Setting<T> {
    const fn new(name: &'static str, default: T) -> Setting<T> {
        let name = Cow::Borrowed(name);
        Setting { name, default }
    }

    fn of(family: &str, member: &str, default: T) -> Setting<T> {
        let name = format!("{family}.{member}").into();
        Setting { name, default }
    }

    pub fn key(&self) -> String {
        key_of(&self.name)
    }

    /// The value for what is stored under the key. What makes no sense gives the default.
    pub fn read(&self, stored: Option<&str>) -> T {
        stored
            .and_then(T::read)
            .unwrap_or_else(|| self.default.clone())
    }
}
