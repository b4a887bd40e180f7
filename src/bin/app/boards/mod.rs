//! The registry of boards. Each gets its own game's view and a `Surface`, and nothing else.
//!
//! A board goes in an element of class `stage`, and any controls of its own in one of class
//! `tools`. Only the main game's board comes with the app.

mod mines;
mod parts;
mod super_ttt;
mod tdooz;

use leptos::prelude::*;
use super_tic_tac_toe::games::{self, Kind, OwnView, View};

pub use self::super_ttt::EditorBoard;
use crate::reactive::depend_on;
use crate::state::Table;
use crate::ui::{Lazy, fetch, on_demand};

/// The board of whichever game is on the table.
#[component]
pub fn GameBoard(table: Table) -> impl IntoView {
    move || {
        depend_on(table.kind);
        untrack(|| board(table))
    }
}

fn board(table: Table) -> AnyView {
    let part = match table.position.read().view() {
        View::Super(first) => {
            let game = follow(table, first);
            return view! { <super_ttt::FinalBoard game surface=table.surface()/> }.into_any();
        }
        View::Mines(first) => mines_board(table, first),
        View::Tdooz(first) => tdooz_board(table, first),
    };
    view! { <Lazy part/> }.into_any()
}

on_demand! {
    boards: fn nothing() => ();
    boards: fn mines_board(table: Table, first: games::mines::View) => view! {
        <mines::MinesBoard field=follow(table, first) surface=table.surface()/>
    };
    boards: fn tdooz_board(table: Table, first: games::tdooz::View) => view! {
        <tdooz::TdoozBoard game=follow(table, first) surface=table.surface()/>
    };
}

/// Fetches a board's code ahead of showing it. If that fails, showing it says so.
pub async fn preload(kind: Kind) {
    if kind != Kind::MAIN {
        fetch(nothing()).await;
    }
}

/// One game's view of the table. It keeps its last value while the page changes to another game.
fn follow<T>(table: Table, first: T) -> Memo<T>
where
    T: OwnView + Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last: Option<&T>| {
        let view = table.position.read().view();
        T::of(&view).or(last).unwrap_or(&first).clone()
    })
}
