//! Every address of the app is built here, with the site's base path.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::location::{BrowserUrl, LocationProvider};
use wasm_bindgen::prelude::*;

use super::page::root_attribute;
use crate::reactive::{depend_on, effect, memo};

#[wasm_bindgen(raw_module = "#browser/page.js")]
extern "C" {
    /// Follows an address as a click on a link does, so that the router sees both alike.
    #[wasm_bindgen(js_name = follow)]
    pub fn go(href: &str);
    /// Changes the address bar alone, and leaves no entry in the history.
    #[wasm_bindgen(js_name = replaceAddress)]
    pub fn replace(href: &str);
}

const INDEX_FILE: &str = "index.html";

macro_rules! pages {
    ($($page:ident => $route:literal,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Page {
            $($page,)*
        }

        impl Page {
            pub const ALL: &[Page] = &[$(Page::$page,)*];

            /// The path below the site's base.
            pub fn route(self) -> &'static str {
                match self {
                    $(Page::$page => $route,)*
                }
            }
        }
    };
}

// The one list of routes. The build reads it too, to give each its own `index.html`.
pages! {
    Home => "",
    Play => "play",
    Rules => "rules",
    History => "history",
    Import => "import",
    Learn => "learn",
    Analysis => "analysis",
    Review => "review",
    Puzzles => "puzzles",
    Live => "live",
    Editor => "editor",
    Embed => "embed",
}

/// The folder that the site is served from, with a slash at each end.
fn base() -> String {
    root_attribute("data-base")
}

/// Whether this visit began at an `index.html`. Its host may then serve nothing for a folder.
fn names_index_files() -> bool {
    root_attribute("data-links") == "files"
}

impl Page {
    /// The page at a whole path, which may end in `play`, `play/` or `play/index.html`.
    pub fn at(path: &str) -> Option<Page> {
        let below_base = path.strip_prefix(&base())?;
        let folder = below_base.strip_suffix(INDEX_FILE).unwrap_or(below_base);
        Page::ALL
            .iter()
            .copied()
            .find(|page| page.route() == folder.trim_end_matches('/'))
    }

    pub fn href(self) -> String {
        let folder = base() + self.route();
        if names_index_files() {
            format!("{}/{INDEX_FILE}", folder.trim_end_matches('/'))
        } else {
            folder
        }
    }

    pub fn with(self, fragment: &str) -> String {
        format!("{}#{fragment}", self.href())
    }

    /// The whole address, for sending to someone.
    pub fn link(self, fragment: &str) -> String {
        window().location().origin().unwrap_or_default() + &self.with(fragment)
    }

    pub fn is_open(self) -> bool {
        window()
            .location()
            .pathname()
            .is_ok_and(|path| Page::at(&path) == Some(self))
    }
}

/// The page that the router's address names. It is matched against the whole path, since the
/// router's own base can't hold a space or an accent.
pub fn use_page() -> Memo<Option<Page>> {
    let path = use_location().pathname;
    let browser = use_context::<BrowserUrl>();
    // The router changes the address bar only when told that the new page is on its way.
    effect(move || {
        depend_on(path);
        if let Some(browser) = &browser {
            browser.ready_to_complete();
        }
    });
    memo(move || Page::at(&path.read()))
}

/// The address's fragment at this moment, without its `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').into()
}

/// The same for the page being shown, as it changes.
pub fn use_fragment() -> Memo<String> {
    let location = use_location();
    let own_page = Page::at(&location.pathname.get_untracked());
    // A page that is being left must not take the next page's fragment for its own.
    Memo::new(move |last: Option<&String>| match last {
        Some(last) if Page::at(&location.pathname.get()) != own_page => last.clone(),
        _ => location.hash.get().trim_start_matches('#').into(),
    })
}
