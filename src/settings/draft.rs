//! A position as a player sets it up in the editor.

use crate::game::SetupError;
use crate::games::{Arrangement, Kind, OwnView, Setup};
use crate::record::{Notation, ReadError, Reader, Record, position_string};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    /// By its place among [`Kind::presets`].
    pub preset: usize,
    pub arrangement: Arrangement,
}

impl Draft {
    pub const EMPTY: Draft = Draft {
        preset: 0,
        arrangement: Arrangement::EMPTY,
    };

    /// The position at the end of a game, if it is of the game that can be set up.
    pub fn of(record: &Record) -> Option<Draft> {
        let view = record.position().view();
        Some(Draft {
            preset: record.setup().preset().unwrap_or(0),
            arrangement: Arrangement::of(OwnView::of(&view)?),
        })
    }

    fn options(&self) -> String {
        let rules = Kind::MAIN.presets().get(self.preset).unwrap_or(&"");
        format!("{rules} {}", self.arrangement.options())
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        Setup::read(&format!("{} {}", Kind::MAIN, self.options()), 0)
    }

    /// That of a game which begins here, though none may be able to.
    pub fn fragment(&self) -> String {
        format!("game={}&{}", Kind::MAIN, self.options().replace(' ', "&"))
    }

    /// Reads [`Draft::fragment`], or any game's.
    pub fn from_fragment(fragment: &str) -> Result<Draft, ReadError> {
        match Record::from_fragment(fragment, 0) {
            Ok(record) => Draft::of(&record).ok_or(ReadError::NoGame),
            Err(ReadError::Setup(SetupError::Impossible(_))) => {
                let is_option = |word: &&str| !word.starts_with("game=");
                let words: Vec<_> = fragment.split('&').filter(is_option).collect();
                let is_set = |preset: &&str| preset.split(' ').all(|word| words.contains(&word));
                Ok(Draft {
                    preset: Kind::MAIN.presets().iter().position(is_set).unwrap_or(0),
                    arrangement: Arrangement::from_options(&words.join(" "))?,
                })
            }
            Err(error) => Err(error),
        }
    }

    /// Why a link or a text gives no draft.
    pub fn explain(error: &ReadError) -> Message {
        match error {
            ReadError::NoGame => message!(editor_no_position),
            ReadError::Ambiguous(_) => error.message().then(message!(editor_choose_in_import)),
            _ => error.message(),
        }
    }

    /// With the position in a text: a position string, also an impossible one or its marks alone,
    /// or the end of a game. Returns any notation that was assumed.
    pub fn pasted(self, text: &str) -> Result<(Draft, Option<Notation>), ReadError> {
        let with_turn = format!("{text} {} -", Kind::MAIN.side_name(self.arrangement.mover));
        if let Some((arrangement, notation)) = position_string(text).or(position_string(&with_turn))
        {
            let draft = Draft {
                arrangement,
                ..self
            };
            return Ok((draft, Some(notation)));
        }
        let [found] = &Reader::new(0).read(text)[..] else {
            return Err(ReadError::SeveralGames);
        };
        let reading = found.clone()?;
        let mut draft = Draft::of(&reading.record).ok_or(ReadError::NoGame)?;
        if reading.assumed.is_some() {
            draft.preset = self.preset;
        }
        Ok((draft, reading.assumed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Impossible;

    #[test]
    fn an_impossible_position_can_be_pasted_and_survives_its_link() {
        let ultimate = Draft {
            preset: 2,
            ..Draft::EMPTY
        };
        let (draft, notation) = ultimate.pasted(" xxxooo3/9/9/9/9/9/9/9/9  o 4\n").unwrap();
        assert_eq!(notation, Some(Notation::Counts));
        let cause = SetupError::Impossible(Impossible::TwoLines(1));
        assert_eq!(draft.setup(), Err(cause));
        assert_eq!(Draft::from_fragment(&draft.fragment()), Ok(draft));
        let (again, _) = ultimate
            .pasted(&draft.arrangement.position_string())
            .unwrap();
        assert_eq!(again, draft);
    }

    #[test]
    fn a_game_gives_its_last_position() {
        let draft = Draft::from_fragment("game=super&closed=any&moves=55.53").unwrap();
        let empty = "........./".repeat(4);
        let marks = format!("{empty}..o.x..../{}", empty.trim_end_matches('/'));
        assert_eq!(draft.arrangement.position_string(), format!("{marks} x 3"));
        let (pasted, _) = Draft::EMPTY.pasted("C/C C/NE").unwrap();
        assert_eq!((pasted.preset, pasted.arrangement), (0, draft.arrangement));
        let (unforced, _) = Draft::EMPTY.pasted(&marks.replace('.', "-")).unwrap();
        assert_eq!(
            unforced.arrangement.position_string(),
            format!("{marks} x -")
        );
        assert_eq!(Draft::from_fragment("game=tdooz"), Err(ReadError::NoGame));
    }
}
