//! The code that talks to the worker loads when a game first needs it.

use leptos::prelude::*;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::LocalGame;
use crate::reactive::{effect, memo};
use crate::ui::{fetch, on_demand};

type Engage = fn(LocalGame);

on_demand! {
    dialogs: fn engagement() -> Engage => |game| {
        game.let_computer_move();
        game.answer_hints();
    };
}

impl LocalGame {
    pub(super) fn engage_worker_when_needed(self) {
        let owner = Owner::current().unwrap_or_default();
        let is_engaged = StoredValue::new(false);
        let has_opponent = memo(move || self.app.session.read().is_contested_by_computer());
        effect(move || {
            self.wakings.track();
            let is_needed = has_opponent.get() || self.hint_asked_at.read().is_some();
            if is_engaged.get_value() {
                return;
            }
            self.forget_failure();
            if is_needed {
                is_engaged.set_value(true);
                spawn_local(self.engage(owner.clone(), is_engaged));
            }
        });
    }

    async fn engage(self, owner: Owner, is_engaged: StoredValue<bool>) {
        let clock = self.app.session.read_untracked().clock;
        let engage = fetch(engagement()).await;
        let is_left = is_engaged.try_set_value(engage.is_some()).is_some();
        match engage {
            _ if is_left => {}
            Some(engage) => owner.with(|| engage(self)),
            None if self.app.session.read_untracked().is_contested_by_computer() => {
                self.report(message!(part_missing), clock);
            }
            None => self.table.refuse(message!(part_missing)),
        }
    }
}
