//! A game in the fragment of a link: `game=super&closed=any&id=…&x=Ada&moves=55.51&ended=agreed`.

use super::identity::{ENDED_TAG, ID_TAG, TO_TAG, name_tag, read_id};
use super::text::{escape, plain, unescape};
use super::{LINK_LIMIT, ReadError, Record};
use crate::game::options::excerpt;
use crate::game::{SetupError, Side};
use crate::games::{Kind, Setup};

/// The parts of a link, not yet checked.
#[derive(Default)]
pub(super) struct Link {
    pub game: Option<String>,
    pub options: String,
    pub moves: String,
    /// A study's name, and its moves with their variations and comments.
    pub study: Option<String>,
    pub notes: Option<String>,
    id: Option<String>,
    to: Option<String>,
    ended: Option<String>,
    /// Each side's name in the link, and its player's.
    players: Vec<(String, String)>,
}

impl Link {
    /// Takes apart what follows the `#` or `?`, less any punctuation of the sentence around it.
    pub fn split(fragment: &str) -> Result<Link, ReadError> {
        if fragment.len() > LINK_LIMIT {
            return Err(ReadError::LinkTooLong);
        }
        let mut link = Link::default();
        let rest = link.take_free_text(fragment);
        let rest = plain(&unescape(&rest)).replace("&amp;", "&");
        for part in without_punctuation(&rest).split('&') {
            match part.split_once('=') {
                Some(("game", game)) => set_once(&mut link.game, "game", game)?,
                Some(("id", id)) => set_once(&mut link.id, "id", id)?,
                Some(("to", side)) => set_once(&mut link.to, "to", side)?,
                Some(("ended", ended)) => set_once(&mut link.ended, "ended", ended)?,
                Some(("moves", _)) if !link.moves.is_empty() => {
                    return Err(SetupError::Repeated("moves").into());
                }
                Some(("moves", moves)) => link.moves = moves.replace(['.', '+', ','], " "),
                Some((name, _)) if is_for_tracking(name) => {}
                _ if part.is_empty() => {}
                _ => link.options += &format!(" {part}"),
            }
        }
        Ok(link)
    }

    /// Returns the other parts. Names and notes come out first, as they alone keep their letter
    /// case and may hold an escaped `&`.
    fn take_free_text(&mut self, fragment: &str) -> String {
        // Some mail programs escape the whole link once more.
        let fragment = if fragment.contains('=') {
            fragment.replace("&amp;", "&")
        } else {
            unescape(fragment)
        };
        let is_side = |key| Kind::ALL.iter().any(|kind| kind.side_named(key).is_some());
        let mut others = Vec::new();
        for part in fragment.split('&') {
            let text = |value: &str| unescape(&value.replace('+', " "));
            match part.split_once('=') {
                Some((side, name)) if is_side(side) => self.players.push((side.into(), text(name))),
                Some(("study", name)) => self.study = Some(text(without_punctuation(name))),
                Some(("notes", notes)) => self.notes = Some(text(without_punctuation(notes))),
                _ => others.push(part),
            }
        }
        others.join("&")
    }

    pub fn kind(&self) -> Result<Kind, ReadError> {
        match &self.game {
            Some(name) => Ok(Kind::named(name)?),
            None if self.moves.is_empty() => Err(ReadError::NoGame),
            None => Ok(Kind::MAIN),
        }
    }

    /// The game's name and its options.
    pub fn setup(&self) -> Result<String, ReadError> {
        Ok(format!("{}{}", self.kind()?.name(), self.options))
    }

    pub fn has_only_moves(&self) -> bool {
        let has_tag = self.id.is_some() || self.to.is_some() || self.ended.is_some();
        let has_notes = self.study.is_some() || self.notes.is_some();
        let has_identity = has_tag || has_notes || !self.players.is_empty();
        self.game.is_none() && self.options.is_empty() && !has_identity
    }

    /// Plays the moves. The id, the players and the ending become tags, as in a file.
    pub fn replay(&self, setup: Setup) -> Result<Record, ReadError> {
        let bad_part = |key, value| ReadError::BadTag(excerpt(&format!("{key}={value}")));
        let kind = setup.kind();
        let mut record = Record::new(setup);
        for (key, name) in &self.players {
            let side = kind.side_named(key).ok_or_else(|| bad_part(&**key, name))?;
            record.set_tag(&name_tag(kind, side), name);
        }
        if let Some(id) = &self.id {
            read_id(id).ok_or_else(|| bad_part("id", id))?;
            record.set_tag(ID_TAG, id);
        }
        if let Some(side) = &self.to {
            kind.side_named(side).ok_or_else(|| bad_part("to", side))?;
            record.set_tag(TO_TAG, side);
        }
        if let Some(ended) = &self.ended {
            record.set_tag(ENDED_TAG, &ended.replace(['-', '+'], " "));
        }
        Ok(record.continued(&mut self.moves.split_whitespace())?)
    }
}

/// Whether a link's fragment has variations or comments beside its game.
#[doc(hidden)]
pub fn has_notes(fragment: &str) -> bool {
    fragment.contains("&notes=")
}

/// Mail and social sites add these to any link.
pub(super) fn is_for_tracking(parameter: &str) -> bool {
    parameter.starts_with("utm_") || parameter.starts_with("mc_") || parameter.ends_with("clid")
}

fn without_punctuation(text: &str) -> &str {
    // A `start` and a study's own text may end in a dash, but a move can't.
    let last = text.rsplit('&').next().unwrap_or_default();
    let kept = if last.starts_with("start=") || !last.contains('=') {
        "%*$=-"
    } else {
        "%*$="
    };
    text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !kept.contains(c))
}

fn set_once(place: &mut Option<String>, key: &'static str, value: &str) -> Result<(), SetupError> {
    match place.replace(value.into()) {
        Some(_) => Err(SetupError::Repeated(key)),
        None => Ok(()),
    }
}

impl Record {
    /// What follows `#` in a link to this game's position. It has no tags.
    pub fn fragment(&self) -> String {
        self.fragment_with("")
    }

    /// The same with the game's id, its players and its ending, as far as the tags give them.
    pub fn tagged_fragment(&self) -> String {
        let kind = self.kind();
        let mut identity = String::new();
        if let Some(id) = self.id() {
            identity += &format!("&id={id:016x}");
        }
        if let Some(side) = self.tag(TO_TAG) {
            identity += &format!("&to={}", escape(side));
        }
        for side in Side::BOTH {
            if let Some(name) = self.tag(&name_tag(kind, side)) {
                identity += &format!("&{}={}", kind.side_name(side), escape(name));
            }
        }
        let mut fragment = self.fragment_with(&identity);
        // After the moves, so that a link which is cut short can't end the game too early.
        if let Some(ended) = self.tag(ENDED_TAG) {
            fragment += &format!("&ended={}", escape(&ended.replace(' ', "-")));
        }
        fragment
    }

    fn fragment_with(&self, identity: &str) -> String {
        let kind = self.kind();
        let moves = kind.write_link_moves(&self.moves);
        let label = if moves.is_empty() { "" } else { "&moves=" };
        format!(
            "game={}&{}{identity}{label}{moves}",
            kind.name(),
            self.setup.write_options("&"),
        )
    }

    /// Reads what follows `#` in a link. `entropy` is as for [`Setup::read`].
    pub fn from_fragment(fragment: &str, entropy: u64) -> Result<Record, ReadError> {
        let link = Link::split(fragment)?;
        link.replay(Setup::read(&link.setup()?, entropy)?)
    }
}
