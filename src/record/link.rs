//! A game in the fragment of a link: `game=super&closed=any&moves=55.51`.

use super::text::{plain, unescape};
use super::{LINK_LIMIT, ReadError, Record};
use crate::game::SetupError;
use crate::games::{Kind, Setup};

/// The parts of a link, not yet checked.
#[derive(Default)]
pub(super) struct Link {
    pub game: Option<String>,
    pub options: String,
    pub moves: String,
}

impl Link {
    /// Takes apart what follows the `#` or `?`, less any punctuation of the sentence around it.
    pub fn split(fragment: &str) -> Result<Link, ReadError> {
        if fragment.len() > LINK_LIMIT {
            return Err(ReadError::LinkTooLong);
        }
        let fragment = plain(&unescape(fragment)).replace("&amp;", "&");
        let fragment =
            fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !"%*$=".contains(c));
        let mut link = Link::default();
        for part in fragment.split('&').filter(|part| !part.is_empty()) {
            match part.split_once('=') {
                Some(("game", _)) if link.game.is_some() => {
                    return Err(SetupError::Repeated("game").into());
                }
                Some(("moves", _)) if !link.moves.is_empty() => {
                    return Err(SetupError::Repeated("moves").into());
                }
                Some(("game", game)) => link.game = Some(game.into()),
                Some(("moves", moves)) => link.moves = moves.replace(['.', '+', ','], " "),
                _ => link.options += &format!(" {part}"),
            }
        }
        Ok(link)
    }

    pub fn kind(&self) -> Result<Kind, ReadError> {
        match &self.game {
            Some(name) => Ok(Kind::named(name)?),
            None if self.moves.is_empty() => Err(ReadError::NoGame),
            None => Ok(Kind::MAIN),
        }
    }
}

impl Record {
    /// What follows `#` in a link to this game.
    pub fn fragment(&self) -> String {
        let kind = self.kind();
        let moves: Vec<_> = self
            .moves
            .iter()
            .map(|&mv| kind.write_link_move(mv))
            .collect();
        let label = if moves.is_empty() { "" } else { "&moves=" };
        format!(
            "game={}&{}{label}{}",
            kind.name(),
            self.setup.write_options("&"),
            moves.join(".")
        )
    }

    /// Reads what follows `#` in a link. `entropy` is as for [`Setup::read`].
    pub fn from_fragment(fragment: &str, entropy: u64) -> Result<Record, ReadError> {
        let link = Link::split(fragment)?;
        let setup = Setup::read(&format!("{}{}", link.kind()?.name(), link.options), entropy)?;
        Ok(Record::replay(setup, link.moves.split_whitespace())?)
    }
}
