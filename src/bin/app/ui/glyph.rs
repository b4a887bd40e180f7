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
    Comment => "message-square",
    Computer => "bot",
    Confirm => "check",
    Copy => "copy",
    Delete => "trash-2",
    Draw => "handshake",
    Edit => "pencil",
    Editor => "grid-3x3",
    Embed => "code",
    Erase => "eraser",
    Export => "download",
    Flip => "flip-horizontal-2",
    Friend => "globe",
    History => "history",
    Import => "upload",
    Keyboard => "keyboard",
    Language => "languages",
    Lesson => "graduation-cap",
    Link => "link",
    More => "chevron-down",
    Next => "arrow-right",
    Open => "external-link",
    Picture => "image",
    Promote => "arrow-up",
    Puzzle => "puzzle",
    React => "smile",
    Replay => "film",
    Resign => "flag",
    Rules => "book-open",
    Send => "send",
    Settings => "settings",
    Star => "star",
    Streak => "flame",
    Turn => "rotate-cw",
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
