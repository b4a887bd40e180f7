//! What a study is called.

use super::{NAME_TAG, Study};

/// The most characters in a name.
const NAME_LIMIT: usize = 80;
/// Stored for a study that nobody has named, so that each reader sees a title in their own language.
const UNNAMED: &str = "(unnamed)";

impl Study {
    /// As it is stored.
    pub fn name(&self) -> Option<&str> {
        self.record.tag(NAME_TAG)
    }

    /// The name that someone gave it.
    pub fn given_name(&self) -> Option<&str> {
        self.name().filter(|&name| name != UNNAMED)
    }

    pub fn set_name(&mut self, name: &str) {
        let name: String = name.trim().chars().take(NAME_LIMIT).collect();
        self.record.set_tag(NAME_TAG, name.trim_end());
    }

    /// A study that is kept has a name, by which a file tells it from a game.
    pub fn mark_as_kept(&mut self) {
        if self.name().is_none() {
            self.set_name(UNNAMED);
        }
    }
}
