//! All that the shell knows of each game. A new game adds one arm to each function here.

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use crate::components::FinalBoard;
use crate::lazy;

/// The board, in an element of class `stage`, and any controls of its own, in one of class `tools`.
pub fn board(kind: Kind) -> AnyView {
    match kind {
        Kind::Mines => lazy::show(lazy::mines_board()),
        Kind::Tdooz => lazy::show(lazy::tdooz_board()),
        _ => view! { <FinalBoard/> }.into_any(),
    }
}

/// Fetches the board's code ahead of showing it.
pub async fn preload(kind: Kind) {
    match kind {
        Kind::Mines => _ = lazy::mines_board().await,
        Kind::Tdooz => _ = lazy::tdooz_board().await,
        _ => {}
    }
}

/// The symbols in `index.html` that stand for the two sides.
pub fn symbols(kind: Kind) -> [&'static str; 2] {
    if kind == Kind::Tdooz {
        ["green", "black"]
    } else {
        ["x", "o"]
    }
}

/// Whether the starter is drawn at random unless someone chooses.
pub fn draws_lot(kind: Kind) -> bool {
    kind == Kind::Tdooz
}

/// The options that a player may type, beyond the presets, with their labels.
pub fn custom_options(kind: Kind) -> &'static [(&'static str, &'static str)] {
    match kind {
        Kind::Mines => &[
            ("size", "Columns x rows"),
            ("mines", "Mines"),
            ("line", "Flags in a row"),
        ],
        _ => &[],
    }
}

/// The preset to suggest where the screen is small.
pub fn phone_preset(kind: Kind) -> Option<usize> {
    (kind == Kind::Mines).then_some(2)
}

/// A game in progress that makes a good picture, as a link's fragment.
pub fn showcase(kind: Kind) -> &'static str {
    match kind {
        Kind::Mines => {
            "game=mines&size=7x7&layout=e1,g2,e3,g4,e5,a6,c6,g7&moves=a1.e1f.a6f.e4f.b6f.e6f"
        }
        Kind::Tdooz => "game=tdooz&first=green&moves=4.5.3.5.2.6.1.4.4.3.5.6.3.5.4.7.2.6.6.4.7.3",
        _ => {
            "game=super&moves=51.13.35.59.97.75.52.23.38.83.37.73.36.64.43.31.19.95.53.32.28.87.78.81.16.67.74.49.93.33"
        }
    }
}
