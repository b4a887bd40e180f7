//! The file that Export writes: settings and progress in lines that begin with `%`, then the saves.
//! A reader of records takes those lines for a heading.

use std::borrow::Cow;

use super::{
    BUZZ, CLOCK, CONFIRM, DAILY, Done, ENGINE, GOAL, INCREMENT, LEVEL, MINUTES, NAME, PLAYERS,
    PUZZLES, REACTIONS, RELAY_CHOICE, SECOND_NAME, SIDE, SKILL, SOUND, STRICT, Spelled, TABLE_MODE,
    THEME, TYPED_RELAY, key_of, lesson, rules,
};
use crate::games::Kind;
use crate::record::{escape, unescape};

const MARK: &str = "% ";
const FIRST_LINE: &str = "% backup";
/// The longest value of a choice that is restored, in bytes.
const CHOICE_LIMIT: usize = 4096;
/// The same for progress.
const PROGRESS_LIMIT: usize = 256 * 1024;

/// What a player has chosen. The keys to live games stay on their device.
fn choices() -> Vec<Cow<'static, str>> {
    let mut names = vec![
        THEME.name,
        SOUND.name,
        CONFIRM.name,
        BUZZ.name,
        TABLE_MODE.name,
        ENGINE.name,
        LEVEL.name,
        SIDE.name,
        NAME.name,
        SECOND_NAME.name,
        PLAYERS.name,
        GOAL.name,
        STRICT.name,
        CLOCK.name,
        MINUTES.name,
        INCREMENT.name,
        RELAY_CHOICE.name,
        TYPED_RELAY.name,
        REACTIONS.name,
    ];
    names.extend(Kind::ALL.iter().map(|&kind| rules(kind).name));
    names
}

fn lessons() -> Vec<Cow<'static, str>> {
    Kind::ALL.iter().map(|&kind| lesson(kind).name).collect()
}

fn all_names() -> Vec<Cow<'static, str>> {
    [
        choices(),
        lessons(),
        vec![PUZZLES.name, DAILY.name, SKILL.name],
    ]
    .concat()
}

/// Settings and progress, each by its name and as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences(Vec<(String, String)>);

impl Preferences {
    /// `stored` gives the text under a key.
    pub fn collect(stored: impl Fn(&str) -> Option<String>) -> Preferences {
        let entry = |name: &Cow<str>| Some((name.to_string(), stored(&key_of(name))?));
        Preferences(all_names().iter().filter_map(entry).collect())
    }

    pub fn write(&self) -> String {
        let mut text = format!("{FIRST_LINE}\n");
        for (name, value) in &self.0 {
            text += &format!("{MARK}{name} {}\n", escape(value));
        }
        text + "\n"
    }

    /// The head of a backup and the text after it. Names that aren't known are passed over.
    pub fn split(text: &str) -> Option<(Preferences, &str)> {
        let mut rest = text
            .trim_start_matches('\u{feff}')
            .trim_start()
            .strip_prefix(FIRST_LINE)?;
        let known = all_names();
        let mut preferences = Preferences::default();
        while let Some(marked) = rest.trim_start().strip_prefix(MARK) {
            let (line, later) = marked.split_once(['\n', '\r']).unwrap_or((marked, ""));
            let (name, value) = line.split_once(' ').unwrap_or((line, ""));
            let is_new = known.iter().any(|known| known == name) && preferences.get(name).is_none();
            if is_new && value.len() <= PROGRESS_LIMIT {
                preferences.0.push((name.into(), unescape(value.trim())));
            }
            rest = later;
        }
        Some((preferences, rest.trim_start()))
    }

    fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(own, _)| own == name)?;
        Some(value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The keys to write, and their texts, so that the settings are those of the backup.
    pub fn choices(&self) -> Vec<(String, String)> {
        let entry = |name: &Cow<str>| {
            let value = self.get(name).filter(|value| value.len() <= CHOICE_LIMIT)?;
            Some((key_of(name), value.into()))
        };
        choices().iter().filter_map(entry).collect()
    }

    /// The same for progress, which is only ever added to. `stored` is as for `collect`.
    pub fn progress(&self, stored: impl Fn(&str) -> Option<String>) -> Vec<(String, String)> {
        let is_done = |name: &Cow<str>| self.get(name).and_then(Done::read).is_some();
        let done = lessons().into_iter().filter(is_done);
        let mut entries: Vec<_> = done.map(|name| (key_of(&name), Done.write())).collect();
        if let Some(solved) = self.get(&PUZZLES.name) {
            let here = PUZZLES.read(stored(&PUZZLES.key()).as_deref());
            entries.push((
                PUZZLES.key(),
                here.join(&PUZZLES.read(Some(solved))).write(),
            ));
        }
        if let Some(diary) = self.get(&DAILY.name) {
            let here = DAILY.read(stored(&DAILY.key()).as_deref());
            entries.push((DAILY.key(), here.join(&DAILY.read(Some(diary))).write()));
        }
        if let Some(skill) = SKILL.read(self.get(&SKILL.name))
            && stored(&SKILL.key()).is_none()
        {
            entries.push((SKILL.key(), skill.write()));
        }
        entries
    }
}

/// Whether a file that begins with these bytes was written by Export, of this or the first release.
/// It may be of any size, since it can be read in pieces.
pub fn is_backup(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    let start = start.trim_start_matches('\u{feff}');
    start.starts_with(FIRST_LINE) || (start.starts_with("[Format ") && start.contains("\n[Save "))
}

/// The length of a piece of a backup without its last game, which may be cut off. Nothing if no
/// game begins within it.
pub fn whole_games(piece: &[u8]) -> Option<usize> {
    const NEXT_GAME: &[u8] = b"\n[Format ";
    let line_end = piece
        .windows(NEXT_GAME.len())
        .rposition(|bytes| bytes == NEXT_GAME)?;
    Some(line_end + 1)
}
