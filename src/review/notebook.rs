//! A study as the store and a backup keep it: its record, with three more tags.

use crate::record::{ENDED_TAG, ID_TAG, Reader, Reading, Record, Study};
use crate::rng::hash;
use crate::session::{SESSION_TAGS, Session};

const REVISION_TAG: &str = "Revision";
const UPDATED_TAG: &str = "Updated";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptStudy {
    pub id: u64,
    /// Grows with each change, and so tells the later of two copies.
    pub revision: u64,
    /// Milliseconds since 1970.
    pub updated: u64,
    /// It has none of those in its tags.
    pub study: Study,
}

impl KeptStudy {
    /// A study of its own, whichever study or game its tags say that it is.
    pub fn new(mut study: Study, id: u64) -> KeptStudy {
        for tag in SESSION_TAGS.into_iter().chain([REVISION_TAG, UPDATED_TAG]) {
            if tag != ENDED_TAG {
                study.set_tag(tag, "");
            }
        }
        KeptStudy {
            id,
            revision: 0,
            updated: 0,
            study,
        }
    }

    /// The study in a text from outside, if it has one. Without an id it gets one from its content,
    /// so that importing it twice gives one study.
    pub fn of(reading: &Reading) -> Option<KeptStudy> {
        let study = reading.study.as_deref()?;
        let record = study.record();
        if Session::is_save(record) && !study.has_notes() {
            return None;
        }
        let number = |tag| record.tag(tag)?.parse().ok();
        let id = record.id().unwrap_or_else(|| hash(&study.to_string()));
        Some(KeptStudy {
            revision: number(REVISION_TAG).unwrap_or(0),
            updated: number(UPDATED_TAG).unwrap_or(0),
            ..KeptStudy::new(study.clone(), id)
        })
    }

    /// The id that the variations tried in a game's review are kept under.
    pub fn id_for_review(game: &Record) -> u64 {
        hash(&format!("review {}", game.tagged_fragment()))
    }

    pub fn key(&self) -> String {
        format!("{:016x}", self.id)
    }

    /// Whether it has ever been stored.
    pub fn is_stored(&self) -> bool {
        self.revision > 0
    }

    /// Whether this stored copy is to take the place of one that is being shown.
    pub fn supersedes(&self, shown: &KeptStudy) -> bool {
        self.revision >= shown.revision && self != shown
    }

    /// Its main line, with nothing that tells of the study.
    pub fn game(&self) -> Record {
        let mut game = self.study.clone();
        game.set_name("");
        game.record().clone()
    }

    /// Notes that it has changed at this time.
    pub fn revise(&mut self, now: u64) {
        self.revision = self.revision.saturating_add(1);
        self.updated = now;
    }

    pub fn save(&self) -> String {
        let mut study = self.study.clone();
        study.set_tag(ID_TAG, &self.key());
        study.set_tag(REVISION_TAG, &self.revision.to_string());
        study.set_tag(UPDATED_TAG, &self.updated.to_string());
        study.to_string()
    }

    pub fn load(text: &str) -> Option<KeptStudy> {
        KeptStudy::of(&Reader::new(0).games(text).next()?.ok()?)
    }

    /// Whether it has every line and note of another copy.
    pub fn covers(&self, other: &KeptStudy) -> bool {
        self.joined(other).as_ref() == Some(self)
    }

    /// Whether it is a later copy that only adds to another.
    pub fn continues(&self, other: &KeptStudy) -> bool {
        self.revision > other.revision && self.covers(other)
    }

    /// This copy with all that another adds, unless the two can't be one study.
    fn joined(&self, other: &KeptStudy) -> Option<KeptStudy> {
        let mut joined = self.clone();
        if !joined.study.absorb(&other.study) {
            return None;
        }
        if joined.study != self.study {
            joined.revise(self.updated.max(other.updated));
        }
        Some(joined)
    }

    /// The text to store when one is written where another is. A later revision has seen the stored
    /// one, and may have deleted from it. Any other comes from a tab that has missed a change, so
    /// the two are joined.
    pub fn merge(written: &str, stored: &str) -> String {
        match (KeptStudy::load(written), KeptStudy::load(stored)) {
            (Some(new), Some(old)) if new.revision <= old.revision => {
                old.joined(&new).map_or(written.into(), |both| both.save())
            }
            (None, Some(_)) => stored.into(),
            _ => written.into(),
        }
    }

    /// The same study under another id, which follows from its content.
    pub fn set_apart(mut self) -> KeptStudy {
        self.id = hash(&self.save());
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(revision: u64, moves: &str) -> String {
        let tags = "[Game \"super\"][Study \"Centre\"][Id \"00000000000000ab\"]";
        let text = format!("{tags}[Revision \"{revision}\"]\n{moves}");
        KeptStudy::load(&text).unwrap().save()
    }

    #[test]
    fn a_study_made_of_a_save_outlasts_its_notes() {
        let save = "[Game \"super\"][Save \"1\"][Id \"00000000000000ab\"][Study \"A\"]\n55";
        assert_eq!(KeptStudy::load(save), None);
        let mut kept = KeptStudy::load(&format!("{save} {{note}}")).unwrap();
        let line = kept.study.record().moves().to_vec();
        kept.study.set_comment(&line, "").unwrap();
        assert_eq!(KeptStudy::load(&kept.save()), Some(kept));
    }

    #[test]
    fn only_a_later_copy_that_drops_nothing_continues_a_study() {
        let load = |revision, moves| KeptStudy::load(&kept(revision, moves)).unwrap();
        let stored = load(4, "55 {loses} 51");
        assert!(load(5, "55 {loses} 51 (52)").continues(&stored));
        assert!(stored.covers(&load(3, "55")));
        for other in [load(3, "55 {loses} 51 19"), load(5, "55 {wins} 51")] {
            assert!(!other.continues(&stored) && !stored.covers(&other));
        }
    }

    #[test]
    fn a_later_revision_may_delete_and_any_other_only_adds() {
        let stored = kept(4, "55 {first} 51 (52)");
        assert_eq!(KeptStudy::merge(&kept(5, "55"), &stored), kept(5, "55"));
        assert_eq!(KeptStudy::merge(&kept(3, "55 51"), &stored), stored);
        assert_eq!(
            KeptStudy::merge(&kept(4, "55 {second} 53!"), &stored),
            kept(5, "55 {first\\nsecond} 51 (52) (53!)")
        );
        assert_eq!(KeptStudy::merge("junk", &stored), stored);
    }
}
