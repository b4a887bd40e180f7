//! Every address of the app is built here, with the site's base path.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Home,
    Play,
    Rules,
    History,
    Import,
    Learn,
    Analysis,
    Review,
    Puzzles,
    Live,
}

/// The base path, without its last slash.
pub fn base() -> String {
    crate::browser::page::root_attribute("data-base").trim_end_matches('/').into()
}

impl Page {
    pub fn href(self) -> String {
        let name = ["", "play", "rules", "history", "import", "learn", "analysis", "review", "puzzles", "live"];
        format!("{}/{}", base(), name[self as usize])
    }

    pub fn with(self, fragment: &str) -> String {
        format!("{}#{fragment}", self.href())
    }

    /// The whole address, for sending to someone.
    pub fn link(self, fragment: &str) -> String {
        window().location().origin().unwrap_or_default() + &self.with(fragment)
    }

    pub fn is_open(self) -> bool {
        window().location().pathname().is_ok_and(|path| path.trim_end_matches('/') == self.href().trim_end_matches('/'))
    }
}

/// The fragment of the page being shown, without its `#`.
pub fn use_fragment() -> Memo<String> {
    let location = leptos_router::hooks::use_location();
    let (path, hash) = (location.pathname, location.hash);
    let own_path = path.get_untracked();
    // A page that is being left must not take the next page's fragment for its own.
    Memo::new(move |last: Option<&String>| match last {
        Some(last) if path.get().trim_end_matches('/') != own_path.trim_end_matches('/') => last.clone(),
        _ => hash.get().trim_start_matches('#').into(),
    })
}

/// Follows an address as a click on a link does, so that the router sees both alike.
pub fn go(href: &str) {
    crate::browser::page::follow(href);
}
