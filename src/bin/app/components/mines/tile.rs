use leptos::html;
use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::games::mines::{Action, Face, Tile, Turn};
use web_sys::Element;

use super::Minefield;
use crate::components::controls::classes;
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
    is_hinted: bool,
}

impl Look {
    /// Whether a flag was right, after the end.
    fn verdict(&self) -> Option<bool> {
        self.is_mine.filter(|_| matches!(self.face, Face::Flag(_)))
    }

    fn class(&self) -> String {
        let base = if let Face::Number(mines) = self.face {
            format!("tile open near-{mines}")
        } else {
            "tile".into()
        };
        let (is_right, is_wrong) = (self.verdict() == Some(true), self.verdict() == Some(false));
        let states = [
            ("takes-flag", self.takes_flag),
            ("last", self.is_last),
            ("armed", self.is_armed),
        ];
        classes(
            &classes(&base, &[("right", is_right), ("wrong", is_wrong)]),
            &states,
        )
    }

    fn label(&self, tile: Tile) -> String {
        let extra = match (self.verdict(), self.is_mine) {
            (Some(true), _) => ", right",
            (Some(false), _) => ", wrong",
            (_, Some(true)) if self.face == Face::Covered => ", a mine",
            _ if self.is_hinted => ", suggested",
            _ if self.takes_flag => ", can take a flag",
            _ => "",
        };
        format!(
            "{tile}: {}{extra}{}",
            tile_face(self.face),
            if self.is_last { ", last move" } else { "" }
        )
    }

    fn markup(&self) -> String {
        let name = match self.face {
            _ if self.is_hinted => return "<span class='mark heat-4'>★</span>".into(),
            Face::Number(mines @ 1..) => return mines.to_string(),
            Face::Flag(side) => ["flag-x", "flag-o"][side.index()],
            Face::Exploded => "blast",
            _ if self.is_mine == Some(true) => "mine",
            _ => return String::new(),
        };
        format!("<svg class='symbol {name}' aria-hidden='true'><use href='#{name}'/></svg>")
    }

    /// Changes what differs from how the tile looked before.
    fn draw(&self, tile: Tile, button: &Element, before: Option<&Look>) {
        button.set_class_name(&self.class());
        _ = button.set_attribute("aria-label", &self.label(tile));
        if before.is_none_or(|before| before.is_open != self.is_open) {
            _ = if self.is_open {
                button.remove_attribute("aria-disabled")
            } else {
                button.set_attribute("aria-disabled", "true")
            };
        }
        if before.is_none_or(|before| before.is_stop != self.is_stop) {
            _ = button.set_attribute("tabindex", if self.is_stop { "0" } else { "-1" });
        }
        let markup = self.markup();
        if before.map(Look::markup).unwrap_or_default() != markup {
            button.set_inner_html(&markup);
        }
    }
}

/// Every tile. One effect draws those that changed: with an effect for each attribute of each of
/// 676 tiles, a flood takes several frames.
pub fn all(
    Minefield {
        table,
        game,
        stop,
        is_flagging,
    }: Minefield,
) -> impl IntoView {
    let tiles: Vec<(Tile, NodeRef<html::Button>)> = game
        .read_untracked()
        .field()
        .tiles()
        .map(|tile| (tile, NodeRef::new()))
        .collect();
    let buttons = tiles
        .iter()
        .map(|&(tile, node)| view! { <button node_ref=node class="tile" data-cell=tile.to_string()></button> })
        .collect_view();
    Effect::new(move |before: Option<Vec<Look>>| {
        let tile_of = |mv: Option<Move>| mv.map(|mv| Turn::from(mv).tile);
        let [last, armed, hinted] = [
            table.last_move(),
            table.armed.get(),
            table.mark(|_| true).map(|mark| mark.mv),
        ]
        .map(tile_of);
        let (game, can_move, is_flagging, stop) = (
            game.get(),
            table.can_move.get(),
            is_flagging.get(),
            stop.get(),
        );
        let refresh = |(index, &(tile, node)): (usize, &(Tile, NodeRef<html::Button>))| {
            let allows = |action| can_move && game.field().allows(Turn { tile, action });
            let look = Look {
                face: game.field().face(tile),
                is_mine: game.revealed_mines().map(|mines| mines.contains(&tile)),
                is_open: allows(Action::Uncover) || allows(Action::Unflag),
                takes_flag: is_flagging && allows(Action::Flag),
                is_last: last == Some(tile),
                is_armed: armed == Some(tile),
                is_stop: stop == tile,
                is_hinted: hinted == Some(tile),
            };
            let before = before.as_ref().and_then(|before| before.get(index));
            if before != Some(&look) {
                node.get_untracked()
                    .inspect(|button| look.draw(tile, button, before));
            }
            look
        };
        tiles.iter().enumerate().map(refresh).collect()
    });
    buttons
}
