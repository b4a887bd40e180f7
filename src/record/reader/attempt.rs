//! Reading one game in one notation: its start, its moves and its ending.

use super::claim::{Claim, Stated};
use super::header::{Header, with_sides};
use super::meaning::Meaning;
use super::replay::{Played, Replay};
use super::script::Script;
use super::{Found, Reader};
use crate::game::options::FIRST;
use crate::games::{Kind, Notation};
use crate::record::{Doubt, ENDED_TAG, ReadError, Reading, Record, Study};

pub(super) struct Attempt<'a> {
    pub reader: &'a Reader,
    pub header: &'a Header,
    pub script: &'a Script<'a>,
    /// The `Options` of a record of ours.
    pub own_options: &'a str,
}

impl Attempt<'_> {
    /// `usual` options apply where neither the text nor the reader names any.
    pub fn read(&self, usual: &str) -> Found {
        let kind = self.script.spelling.kind;
        let first_position = self.header.positions().next();
        let first_position = first_position.or(self.script.opening_position());
        let positions = self.notation_of_positions(first_position)?;
        let named = self.named_options(first_position.zip(positions))?;
        let start = self
            .header
            .tags
            .start(self.reader.setup(kind, &named, usual)?);
        let Played {
            mut record,
            notes,
            results,
        } = Replay::run(start, self.script, positions)?;
        self.end(&mut record, &results)?;
        let study = match notes {
            Some(root) => Study::with_notes(record.clone(), root)?,
            None if Study::is_named(&record) => Study::new(record.clone()),
            None => return Ok(Reading::of(record, positions)),
        };
        Ok(Reading::of_study(study, positions))
    }

    fn notation_of_positions(&self, first: Option<&str>) -> Result<Option<Notation>, ReadError> {
        let Some(text) = first.or_else(|| self.script.positions().next()) else {
            return Ok(None);
        };
        if self.script.spelling.kind != Kind::MAIN {
            return Err(Doubt::Unknown.about(text, None));
        }
        let notation = self.reader.position_notation;
        let notation = notation.or_else(|| Notation::of_position(text));
        notation
            .map(Some)
            .ok_or_else(|| Doubt::Position.about(text, None))
    }

    /// The options that the text gives in one way or another.
    fn named_options(&self, position: Option<(&str, Notation)>) -> Result<String, ReadError> {
        let mut words: Vec<_> = self
            .own_options
            .split_whitespace()
            .map(String::from)
            .collect();
        let is_first = |word: &String| word.starts_with(&format!("{FIRST}="));
        let mut stated = Vec::from_iter(self.header.options().into_iter().map(String::from));
        if let Some((text, notation)) = position {
            let unreadable = || Doubt::Position.about(text, None);
            let start = notation.read_position(text).ok_or_else(unreadable)?;
            if let Some(other) = self.header.positions().find(|other| *other != text) {
                return Err(Doubt::OtherPosition.about(other, None));
            }
            // Our records write `first` whether or not it was chosen.
            words.retain(|word| !is_first(word));
            stated.extend(start.options().split(' ').map(String::from));
        }
        for word in stated {
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let has_start = position.is_some() || words.iter().any(|word| word.starts_with("start="));
        if let Some(statement) = self
            .header
            .find(&Meaning::NeedsPosition)
            .filter(|_| !has_start)
        {
            return Err(Doubt::Unknown.about(&statement.text, None));
        }
        if let Some(side) = self
            .script
            .starter()
            .filter(|_| !words.iter().any(is_first))
        {
            words.push(format!(
                "{FIRST}={}",
                self.script.spelling.kind.side_name(side)
            ));
        }
        Ok(words.join(" "))
    }

    /// Holds the results that the text gives to the board and to each other, and keeps an ending
    /// that the board doesn't show.
    fn end(&self, record: &mut Record, after_moves: &[Stated]) -> Result<(), ReadError> {
        let status = record.position().status();
        let counts = |stated: &&Stated| stated.is_formal || !status.is_over();
        let stated = after_moves.iter().filter(counts);
        let stated = stated.map(|stated| (stated.claim, stated.text));
        let settled = |(claim, text)| match (claim, status.turn()) {
            (Claim::Resignation, Some(mover)) => (Claim::Win(mover.other()), text),
            (Claim::Unclear, _) => {
                let named = Claim::in_prose(&with_sides(&self.header.tags, text));
                (named.unwrap_or(claim), text)
            }
            _ => (claim, text),
        };
        let claims: Vec<_> = self.header.results().chain(stated).map(settled).collect();
        let known = claims.iter().find_map(|(claim, _)| claim.status());
        for &(claim, text) in &claims {
            let is_explained = claim == Claim::Unclear && known.is_some();
            let agrees = claim.status().is_none_or(|own| Some(own) == known);
            let holds = agrees && claim.fits(status);
            if !holds && !is_explained {
                return Err(Doubt::Result.about(text, Some(record)));
            }
        }
        let is_on_time = self.header.find(&Meaning::OnTime).is_some()
            || claims
                .iter()
                .any(|(claim, _)| matches!(claim, Claim::WinOnTime(_)))
            || record
                .tag(ENDED_TAG)
                .is_some_and(|ended| ended.starts_with("time"));
        let kind = record.kind();
        let mut endings = claims
            .iter()
            .filter_map(|(claim, _)| claim.ending(kind, is_on_time));
        if let Some(ending) = endings.next().filter(|_| !status.is_over()) {
            record.set_tag(ENDED_TAG, &ending);
        }
        Ok(())
    }
}
