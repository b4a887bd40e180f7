//! The icons of controls. They are Lucide's, and the build ships only those listed here.

use leptos::prelude::*;

macro_rules! glyphs {
    ($($glyph:ident => $name:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Glyph {
            $($glyph,)*
        }

        impl Glyph {
            fn name(self) -> &'static str {
                match self {
                    $(Glyph::$glyph => $name,)*
                }
            }
        }
    };
}

glyphs! {
    Add => "plus",
    Again => "rotate-ccw",
    Back => "arrow-left",
    Close => "x",
    Hint => "lightbulb",
    Home => "house",
    Info => "info",
    Keep => "shield-check",
    Lines => "git-branch",
    Menu => "menu",
    Moves => "list",
    Person => "user",
    Play => "play",
    Redo => "redo-2",
    Review => "chart-line",
    Share => "share-2",
    Table => "arrow-down-up",
    Undo => "undo-2",
    // The rest come with the parts that load on demand.
    Analyse => "search",
    Beginning => "skip-back",
    Computer => "bot",
    Confirm => "check",
    Copy => "copy",
    Delete => "trash-2",
    Draw => "handshake",
    Edit => "pencil",
    Export => "download",
    Friend => "globe",
    History => "history",
    Import => "upload",
    Keyboard => "keyboard",
    Lesson => "graduation-cap",
    Link => "link",
    More => "chevron-down",
    Next => "arrow-right",
    Puzzle => "puzzle",
    React => "smile",
    Resign => "flag",
    Rules => "book-open",
    Send => "send",
    Settings => "settings",
    Star => "star",
    Streak => "flame",
    Two => "users",
}

#[component]
pub fn GlyphIcon(icon: Glyph) -> impl IntoView {
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <use href=format!("#i-{}", icon.name())/>
        </svg>
    }
}
