//! The settings' types, and how each is spelled in storage.

use super::typing::typed_number;
use crate::bot::Level;
use crate::game::Side;
use crate::remote::{PUBLIC_RELAYS, PublicRelay};
use crate::review::kept::KeptReviews;
use crate::review::puzzle::{Diary, Skill};
use crate::session::{NAME_LIMIT, TimeControl};

pub trait Spelled: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Spelled for Theme {
    fn read(text: &str) -> Option<Theme> {
        let themes = [Theme::System, Theme::Light, Theme::Dark];
        themes.into_iter().find(|theme| theme.write() == text)
    }

    fn write(&self) -> String {
        match self {
            Theme::System => "system".into(),
            Theme::Light => "light".into(),
            Theme::Dark => "dark".into(),
        }
    }
}

/// A whole number in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Within<const LEAST: u32, const MOST: u32>(u32);

pub type Minutes = Within<1, { TimeControl::MOST_MINUTES }>;
pub type Increment = Within<0, { TimeControl::MOST_INCREMENT }>;

impl<const LEAST: u32, const MOST: u32> Within<LEAST, MOST> {
    pub const fn new(number: u32) -> Self {
        Within(number)
    }
}

impl Minutes {
    pub fn plus(self, increment: Increment) -> TimeControl {
        TimeControl {
            seconds: 60 * self.0,
            increment: increment.0,
        }
    }
}

impl<const LEAST: u32, const MOST: u32> Spelled for Within<LEAST, MOST> {
    fn read(text: &str) -> Option<Self> {
        let number = typed_number(text).parse().ok()?;
        (LEAST..=MOST).contains(&number).then_some(Within(number))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayChoice {
    Typed,
    Public(PublicRelay),
}

impl Spelled for RelayChoice {
    fn read(text: &str) -> Option<RelayChoice> {
        let public = PUBLIC_RELAYS.into_iter().map(RelayChoice::Public);
        public
            .chain([RelayChoice::Typed])
            .find(|choice| choice.write() == text)
    }

    fn write(&self) -> String {
        match self {
            RelayChoice::Typed => "other".into(),
            RelayChoice::Public(relay) => relay.address.into(),
        }
    }
}

/// A lesson was played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Done;

impl Spelled for Done {
    fn read(text: &str) -> Option<Done> {
        (text == "done").then_some(Done)
    }

    fn write(&self) -> String {
        "done".into()
    }
}

/// The ids of the solved puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved(Vec<String>);

impl Solved {
    pub(super) const NONE: Solved = Solved(Vec::new());

    pub(super) fn join(self, other: &Solved) -> Solved {
        let mut ids = [self.0, other.0.clone()].concat();
        ids.sort();
        ids.dedup();
        Solved(ids)
    }

    pub fn contains(&self, id: &str) -> bool {
        self.0.iter().any(|solved| solved == id)
    }

    pub fn with(mut self, id: &str) -> Solved {
        if !self.contains(id) {
            self.0.push(id.into());
        }
        self
    }
}

impl Spelled for Solved {
    fn read(text: &str) -> Option<Solved> {
        Some(Solved(text.split_whitespace().map(String::from).collect()))
    }

    fn write(&self) -> String {
        self.0.iter().map(|id| format!(" {id}")).collect()
    }
}

impl Spelled for Diary {
    fn read(text: &str) -> Option<Diary> {
        Some(Diary::read(text))
    }

    fn write(&self) -> String {
        Diary::write(self)
    }
}

impl Spelled for Skill {
    fn read(text: &str) -> Option<Skill> {
        u32::read(text).map(Skill)
    }

    fn write(&self) -> String {
        self.0.write()
    }
}

impl Spelled for KeptReviews {
    fn read(text: &str) -> Option<KeptReviews> {
        Some(KeptReviews(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

/// The names of those who have played here, the latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(Vec<String>);

impl Players {
    pub(super) const NONE: Players = Players(Vec::new());
    const MOST: usize = 8;

    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// With this name first. The oldest makes room.
    pub fn with(mut self, name: &str) -> Players {
        let name = name.replace(char::is_control, " ");
        let name: String = name.trim().chars().take(NAME_LIMIT).collect();
        if !name.is_empty() {
            self.0.retain(|known| *known != name);
            self.0.insert(0, name);
            self.0.truncate(Players::MOST);
        }
        self
    }
}

impl Spelled for Players {
    fn read(text: &str) -> Option<Players> {
        Some(text.lines().rfold(Players::NONE, Players::with))
    }

    fn write(&self) -> String {
        self.0.join("\n")
    }
}

impl Spelled for u32 {
    fn read(text: &str) -> Option<u32> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Spelled for bool {
    fn read(text: &str) -> Option<bool> {
        [true, false]
            .into_iter()
            .find(|value| value.write() == text)
    }

    fn write(&self) -> String {
        if *self { "on".into() } else { "off".into() }
    }
}

impl Spelled for String {
    fn read(text: &str) -> Option<String> {
        Some(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl Spelled for Level {
    fn read(text: &str) -> Option<Level> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Spelled for Side {
    fn read(text: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.write() == text)
    }

    fn write(&self) -> String {
        self.index().to_string()
    }
}

/// Nothing is spelled as an empty text.
impl<T: Spelled> Spelled for Option<T> {
    fn read(text: &str) -> Option<Option<T>> {
        Some(T::read(text))
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}
