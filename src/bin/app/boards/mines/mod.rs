//! The board of Mine-tac-toe. Its `Field` shows no mine until the game is over.

mod minefield;
mod press;
mod switch;
mod tiles;

use leptos::prelude::*;
use super_tic_tac_toe::games::mines::{Action, Face, Field, Tile, Turn};
use web_sys::MouseEvent;

use self::minefield::Minefield;
use self::switch::Switch;
use crate::browser::{events, page};
use crate::reactive::{Handle, effect, memo};
use crate::state::{Baggage, Gesture, Surface};

/// What the parts of the board share.
type Ground = Handle<GroundSignals>;

struct GroundSignals {
    field: Memo<Field>,
    surface: Surface,
    /// The tile that holds the board's one tab stop.
    stop: RwSignal<Tile>,
    is_flagging: RwSignal<bool>,
}

impl Ground {
    /// Plants a flag, or takes one back.
    fn flag(self, tile: Tile, gesture: Gesture) {
        let has_flag = matches!(self.field.read_untracked().face(tile), Face::Flag(_));
        let action = if has_flag {
            Action::Unflag
        } else {
            Action::Flag
        };
        self.surface.attempt(Turn { tile, action }, gesture);
    }

    /// A tile that shows a hint takes the hint's action, whichever way the switch is set.
    fn click(self, tile: Tile, click: &MouseEvent) {
        let hint = untrack(|| self.surface.hinted()).map(Turn::from);
        if let Some(hint) = hint.filter(|hint| hint.tile == tile) {
            self.surface.attempt(hint, Gesture::of(click));
        } else if self.is_flagging.get_untracked() {
            self.flag(tile, Gesture::of(click));
        } else {
            let action = Action::Uncover;
            self.surface
                .attempt(Turn { tile, action }, Gesture::of(click));
        }
    }

    /// Choosing the other action than a hint's turns the hint down.
    fn set_flagging(self, is_flagging: bool) {
        self.is_flagging.set(is_flagging);
        let hint = untrack(|| self.surface.hinted()).map(Turn::from);
        if hint.is_some_and(|hint| (hint.action == Action::Uncover) == is_flagging) {
            self.surface.marks.set(Vec::new());
            self.surface.notice.set(None);
        }
    }
}

#[component]
pub fn MinesBoard(field: Memo<Field>, surface: Surface) -> impl IntoView {
    let ground = Handle::to(GroundSignals {
        field,
        surface,
        stop: RwSignal::new(Tile { column: 0, row: 0 }),
        is_flagging: Baggage::signal("flagging", false),
    });
    effect(move || match surface.last_move.get() {
        // Nothing can be flagged before the first uncover.
        None => ground.is_flagging.set(false),
        Some(_) => page::reveal(".tile.last"),
    });
    effect(move || {
        surface.marks.track();
        page::reveal(".tile .mark");
    });
    events::on_keys(&["f"], move || {
        ground.flag(ground.stop.get_untracked(), Gesture::Deliberate);
    });
    let columns = memo(move || field.read().columns());
    let rows = memo(move || field.read().rows());
    view! {
        <div class="stage pans scrolls">
            {move || view! { <Minefield ground columns=columns.get() rows=rows.get()/> }}
        </div>
        <Switch ground/>
    }
}
