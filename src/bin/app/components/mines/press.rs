//! Telling a tap from a long press and a scroll. Android sends `contextmenu` for a long press and iOS
//! doesn't, so a timer does the same job, and whichever comes first uses the press up.

use leptos::prelude::*;
use super_tic_tac_toe::games::mines::Tile;
use web_sys::{MouseEvent, PointerEvent};

use crate::browser::page::Alarm;

const LONG_MS: u32 = 420;
/// A finger that moves further than this many pixels is scrolling.
const SLACK: i32 = 10;

#[derive(Clone, Copy, Default)]
struct State {
    /// Where a finger came down, while it is down.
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

    pub fn begin(self, tile: Option<Tile>, event: &PointerEvent) {
        self.end();
        let tile = tile.filter(|_| event.pointer_type() != "mouse");
        let timer = tile.map(|tile| Alarm::set(LONG_MS, move || self.context_menu(Some(tile))));
        self.state.set_value(State {
            origin: tile.map(|_| (event.client_x(), event.client_y())),
            timer,
            is_used: false,
        });
    }

    pub fn drift(self, event: &PointerEvent) {
        if self.state.get_value().origin.is_some_and(|(x, y)| {
            (event.client_x() - x)
                .abs()
                .max((event.client_y() - y).abs())
                > SLACK
        }) {
            self.abandon();
        }
    }

    pub fn end(self) {
        self.state
            .try_update_value(|state| state.timer.take().map(Alarm::clear));
    }

    pub fn abandon(self) {
        self.end();
        self.state.update_value(|state| state.is_used = true);
    }

    pub fn context_menu(self, tile: Option<Tile>) {
        let State {
            origin, is_used, ..
        } = self.state.get_value();
        self.abandon();
        if let Some(tile) = tile.filter(|_| origin.is_none() || !is_used) {
            self.on_long.run(tile);
        }
    }

    /// A click from the keyboard or a screen reader has no press before it.
    pub fn allows_click(self, event: &MouseEvent) -> bool {
        event.detail() == 0 || !self.state.get_value().is_used
    }
}
