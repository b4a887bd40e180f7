//! One effect draws the tiles that changed. With an effect for each attribute of each of 676 tiles,
//! a flood takes several frames.

use leptos::html;
use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::mines::{Action, Face, Field, Tile, Turn};
use super_tic_tac_toe::words::{Message, message};
use web_sys::Element;

use super::Ground;
use crate::browser::words::text;
use crate::reactive::effect;

#[component]
pub fn Tiles(ground: Ground) -> impl IntoView {
    let tiles: Vec<Tile> = ground.field.read_untracked().tiles().collect();
    let nodes: Vec<NodeRef<html::Button>> = tiles.iter().map(|_| NodeRef::new()).collect();
    let button = |(tile, &node): (&Tile, _)| {
        view! { <button node_ref=node class="tile" data-cell=tile.to_string()></button> }
    };
    let buttons = tiles.iter().zip(&nodes).map(button).collect_view();
    let mut drawn = Vec::new();
    effect(move || {
        let looks = Look::of_all(ground, &tiles);
        for (index, look) in looks.iter().enumerate() {
            let before = drawn.get(index);
            if before != Some(look)
                && let Some(button) = nodes[index].get_untracked()
            {
                look.draw(&button, before);
            }
        }
        drawn = looks;
    });
    buttons
}

fn action_symbol(action: Action, mover: Side) -> &'static str {
    match action {
        Action::Uncover => "spade",
        Action::Flag => Field::flag_symbol(mover),
        Action::Unflag => "unflag",
    }
}

#[derive(Clone, PartialEq)]
struct Look {
    tile: Tile,
    face: Face,
    symbol: Option<&'static str>,
    /// Known only after the end.
    is_mine: Option<bool>,
    is_open: bool,
    takes_flag: bool,
    is_last: bool,
    is_armed: bool,
    is_stop: bool,
    /// The symbol of the action that a hint suggests here.
    hint: Option<&'static str>,
}

impl Look {
    fn of_all(ground: Ground, tiles: &[Tile]) -> Vec<Look> {
        let surface = ground.surface;
        let tile_of = |mv: Move| Turn::from(mv).tile;
        let last = surface.last_move.get().map(tile_of);
        let armed = surface.armed.get().map(tile_of);
        let hinted = surface.hinted().map(Turn::from);
        let mover = surface.status.get().turn().unwrap_or(Side::A);
        let can_move = surface.can_move.get();
        let is_flagging = ground.is_flagging.get();
        let stop = ground.stop.get();
        let field = ground.field.get();
        let look = |&tile: &Tile| {
            let allows = |action| can_move && field.allows(Turn { tile, action });
            Look {
                tile,
                face: field.face(tile),
                symbol: field.symbol(tile),
                is_mine: field.is_mine(tile),
                is_open: allows(Action::Uncover) || allows(Action::Unflag),
                takes_flag: is_flagging && allows(Action::Flag),
                is_last: last == Some(tile),
                is_armed: armed == Some(tile),
                is_stop: stop == tile,
                hint: hinted
                    .filter(|hint| hint.tile == tile)
                    .map(|hint| action_symbol(hint.action, mover)),
            }
        };
        tiles.iter().map(look).collect()
    }

    /// Whether a flag was right, after the end.
    fn verdict(&self) -> Option<bool> {
        self.is_mine.filter(|_| matches!(self.face, Face::Flag(_)))
    }

    fn class(&self) -> String {
        let mut class = match self.face {
            Face::Number(mines) => format!("tile open near-{mines}"),
            Face::Covered | Face::Flag(_) | Face::Exploded => "tile".into(),
        };
        for (name, is_on) in [
            (" right", self.verdict() == Some(true)),
            (" wrong", self.verdict() == Some(false)),
            (" takes-flag", self.takes_flag),
            (" last", self.is_last),
            (" armed", self.is_armed),
        ] {
            if is_on {
                class += name;
            }
        }
        class
    }

    fn facts(&self) -> Vec<Message> {
        let mut facts = vec![self.face.message()];
        match self.verdict() {
            Some(true) => facts.push(message!(mines_fact_right)),
            Some(false) => facts.push(message!(mines_fact_wrong)),
            None if self.is_mine == Some(true) && self.face == Face::Covered => {
                facts.push(message!(mines_fact_mine));
            }
            None if self.hint.is_some() => facts.push(message!(fact_suggested)),
            None if self.takes_flag => facts.push(message!(mines_fact_takes_flag)),
            None => {}
        }
        if self.is_last {
            facts.push(message!(fact_last_move));
        }
        facts
    }

    fn markup(&self) -> String {
        let icon = |name| {
            format!("<svg class='symbol {name}' aria-hidden='true'><use href='#{name}'/></svg>")
        };
        if let Some(name) = self.hint {
            format!("<span class='mark heat-4 target'>{}</span>", icon(name))
        } else if let Some(name) = self.symbol {
            icon(name)
        } else if let Face::Number(mines @ 1..) = self.face {
            mines.to_string()
        } else {
            String::new()
        }
    }

    /// Changes what differs from how the tile looked before.
    fn draw(&self, button: &Element, before: Option<&Look>) {
        button.set_class_name(&self.class());
        let facts = self.facts();
        if before.is_none_or(|before| before.facts() != facts) {
            let label = text!(mines_tile, tile = self.tile.to_string(), facts);
            Dom::set_attribute(button, "aria-label", &label);
        }
        if before.is_none_or(|before| before.is_open != self.is_open) {
            if self.is_open {
                Dom::remove_attribute(button, "aria-disabled");
            } else {
                Dom::set_attribute(button, "aria-disabled", "true");
            }
        }
        if before.is_none_or(|before| before.is_stop != self.is_stop) {
            Dom::set_attribute(button, "tabindex", if self.is_stop { "0" } else { "-1" });
        }
        let markup = self.markup();
        if before.is_none_or(|before| before.markup() != markup) {
            button.set_inner_html(&markup);
        }
    }
}
