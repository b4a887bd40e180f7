//! Telling a tap from a long press and a scroll. Android sends `contextmenu` for a long press and
//! iOS doesn't, so a timer does the same job, and whichever comes first uses the press up.

use leptos::prelude::*;
use super_tic_tac_toe::games::mines::Tile;
use web_sys::{MouseEvent, PointerEvent};

use crate::browser::events;
use crate::browser::time::Alarm;

const LONG_MS: u32 = 420;
/// A finger that moves further than this many pixels is scrolling.
const SLACK: i32 = 10;

#[derive(Clone, Copy, Default)]
struct State {
    /// Where a finger came down. Nothing for a mouse.
    origin: Option<(i32, i32)>,
    timer: Option<Alarm>,
    is_used: bool,
}

#[derive(Clone, Copy)]
pub struct Press {
    state: StoredValue<State>,
    on_long: Callback<Tile>,
}

impl Press {
    pub fn new(on_long: impl Fn(Tile) + Send + Sync + 'static) -> Press {
        let press = Press {
            state: StoredValue::new(State::default()),
            on_long: Callback::new(on_long),
        };
        on_cleanup(move || press.end());
        press
    }

    pub fn begin(self, tile: Option<Tile>, pointer: &PointerEvent) {
        self.end();
        let mut state = State::default();
        if tile.is_some() && pointer.pointer_type() != "mouse" {
            state.origin = Some((pointer.client_x(), pointer.client_y()));
            state.timer = Some(Alarm::set(LONG_MS, move || self.hold(tile)));
        }
        self.state.set_value(state);
    }

    pub fn drift(self, pointer: &PointerEvent) {
        let Some((x, y)) = self.state.get_value().origin else {
            return;
        };
        if (pointer.client_x() - x).abs() > SLACK || (pointer.client_y() - y).abs() > SLACK {
            self.use_up();
        }
    }

    pub fn end(self) {
        if let Some(timer) = self
            .state
            .try_update_value(|state| state.timer.take())
            .flatten()
        {
            timer.clear();
        }
    }

    pub fn use_up(self) {
        self.end();
        self.state.write_value().is_used = true;
    }

    /// A long press, or a right click.
    pub fn hold(self, tile: Option<Tile>) {
        let state = self.state.get_value();
        let is_answered = state.origin.is_some() && state.is_used;
        self.use_up();
        if let Some(tile) = tile
            && !is_answered
        {
            self.on_long.run(tile);
        }
    }

    /// A click from the keyboard or a screen reader has no press before it.
    pub fn allows_click(self, click: &MouseEvent) -> bool {
        !events::is_by_pointer(click) || !self.state.get_value().is_used
    }
}
