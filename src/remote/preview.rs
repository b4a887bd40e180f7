//! What an invite tells of its game, so that a guest can see it before any relay is contacted.

use super::Terms;
use super::wire::clean_name;
use crate::games::Setup;
use crate::record::escape;
use crate::session::TimeControl;

/// About the most characters that a name may add to an invite, which must stay easy to scan.
const NAME_ROOM: usize = 48;
/// So many are kept all the same. A letter of Hindi takes nine, and a first name must fit.
const LEAST_LETTERS: usize = 10;

/// Anyone can edit a link, so the game itself goes only by the host's signed [`Terms`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub host_name: String,
    /// The rules, without what is left to chance.
    pub setup: Setup,
    pub control: Option<TimeControl>,
}

/// The game's name and the options that aren't its defaults. Those that differ from one game to the
/// next are left out, unless they are part of a set position.
fn rules(setup: &Setup) -> Vec<String> {
    let mut words = vec![setup.kind().name().to_owned()];
    let usual = Setup::read(&words[0], 0).unwrap_or_default();
    let options = if setup.has_set_position() {
        setup.options()
    } else {
        setup.lasting_options()
    };
    for (option, value) in options {
        if usual.option(option).as_ref() != Some(&value) {
            words.push(format!("{option}={value}"));
        }
    }
    words
}

/// As much of a name as an invite has room for. A cut is marked, or it would read as a misspelling.
fn fitted(name: &str) -> String {
    let mut start = name.to_owned();
    while escape(&start).len() > NAME_ROOM && start.chars().count() > LEAST_LETTERS {
        start.pop();
    }
    if start == name {
        start
    } else {
        format!("{}…", start.trim_end())
    }
}

impl Preview {
    pub fn new(host_name: &str, terms: &Terms) -> Preview {
        Preview {
            host_name: fitted(&clean_name(host_name)),
            setup: Setup::read(&rules(&terms.setup).join(" "), 0).unwrap_or_default(),
            control: terms.control,
        }
    }

    /// Its parts of an invite, each with an `&` after it.
    pub(super) fn write(&self) -> String {
        // Slashes stand between the options, so those in a value are written as dots.
        let words = rules(&self.setup).join(" ").replace('/', ".");
        let mut parts = format!("game={}&", words.replace(' ', "/"));
        if let Some(control) = self.control {
            parts += &format!("clock={}&", control.to_string().replace('+', "-"));
        }
        if !self.host_name.is_empty() {
            parts += &format!("from={}&", escape(&self.host_name));
        }
        parts
    }

    /// Nothing for an invite of the first release, or for a game that this release doesn't know.
    pub(super) fn read<'a>(part: impl Fn(&str) -> Option<&'a str>) -> Option<Preview> {
        let words = part("game")?.replace('/', " ").replace('.', "/");
        Some(Preview {
            host_name: clean_name(part("from").unwrap_or_default()),
            setup: Setup::read(&words, 0).ok()?,
            control: part("clock").and_then(|clock| clock.replace('-', "+").parse().ok()),
        })
    }
}
