use leptos::prelude::*;
use super_tic_tac_toe::games::mines::{Action, Face, Tile, Turn};

use super::Minefield;
use crate::components::controls::{classes, mark_label, symbol};
use crate::state::Mark;
use crate::words::boards::tile_face;

#[derive(Clone, PartialEq)]
struct Look {
    face: Face,
    /// Known only after the end.
    is_mine: Option<bool>,
    is_open: bool,
    takes_flag: bool,
    is_last: bool,
    is_armed: bool,
    is_stop: bool,
    mark: Option<Mark>,
}

impl Look {
    /// Whether a flag was right, after the end.
    fn verdict(&self) -> Option<bool> {
        self.is_mine.filter(|_| matches!(self.face, Face::Flag(_)))
    }
}

pub fn tile(Minefield { table, game, stop, is_flagging }: Minefield, tile: Tile) -> impl IntoView {
    let is_here = move |mv| Turn::from(mv).tile == tile;
    let look = Memo::new(move |_| {
        let game = game.read();
        let allows = |action| table.can_move.get() && game.field().allows(Turn { tile, action });
        Look {
            face: game.field().face(tile),
            is_mine: game.revealed_mines().map(|mines| mines.contains(&tile)),
            is_open: allows(Action::Uncover) || allows(Action::Unflag),
            takes_flag: is_flagging.get() && allows(Action::Flag),
            is_last: table.last_move().is_some_and(is_here),
            is_armed: table.armed.get().is_some_and(is_here),
            is_stop: stop.get() == tile,
            mark: table.mark(is_here),
        }
    });
    let class = move || {
        let look = look.read();
        let base = if let Face::Number(mines) = look.face { format!("tile open near-{mines}") } else { "tile".into() };
        let verdicts = [("right", look.verdict() == Some(true)), ("wrong", look.verdict() == Some(false))];
        classes(
            &classes(&base, &verdicts),
            &[("takes-flag", look.takes_flag), ("last", look.is_last), ("armed", look.is_armed)],
        )
    };
    let label = move || {
        let look = look.read();
        let extra = match (look.verdict(), look.is_mine, &look.mark) {
            (Some(is_right), ..) => {
                if is_right {
                    ", right"
                } else {
                    ", wrong"
                }
            }
            (_, Some(true), _) if look.face == Face::Covered => ", a mine",
            (.., Some(_)) => ", suggested",
            _ if look.takes_flag => ", can take a flag",
            _ => "",
        };
        format!("{tile}: {}{extra}{}", tile_face(look.face), if look.is_last { ", last move" } else { "" })
    };
    // A tile's content is built again only when it changes, or a click would lose its target.
    let content = Memo::new(move |_| look.with(|look| (look.face, look.is_mine == Some(true), look.mark.clone())));
    view! {
        <button
            class=class
            data-cell=tile.to_string()
            aria-label=label
            aria-disabled=move || (!look.read().is_open).then_some("true")
            tabindex=move || if look.read().is_stop { "0" } else { "-1" }
        >
            {move || match content.get() {
                (.., mark @ Some(_)) => mark_label(mark),
                (Face::Number(mines @ 1..), ..) => mines.to_string().into_any(),
                (Face::Flag(side), ..) => symbol(["flag-x", "flag-o"][side.index()]),
                (Face::Exploded, ..) => symbol("blast"),
                (_, true, _) => symbol("mine"),
                _ => String::new().into_any(),
            }}
        </button>
    }
}
