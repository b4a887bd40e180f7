use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use crate::browser::{events, page, time};
use crate::reactive::{effect, memo};
use crate::state::{App, Timer};

/// How much of a chess clock's time a killed browser can give back.
const SAVE_CLOCK_EVERY_MS: u32 = 5000;
/// Without one, only the time played is at stake.
const SAVE_EVERY_MS: u32 = 30_000;

/// Runs the clock while the game is on the screen, with no dialog over it and nothing else that
/// holds it up. Saves it whenever the game is left.
pub fn start(app: App, is_held_up: RwSignal<bool>) -> Timer {
    let timer = Timer::start(app);
    let save_time = move || {
        if app.session.try_with_untracked(Session::is_running) == Some(true) {
            timer.settle();
            app.save();
        }
    };

    let is_away = StoredValue::new(!page::is_visible());
    let is_covered = memo(move || app.dialog.read().is_some() || is_held_up.get());
    effect(move || timer.set_paused(is_covered.get() || is_away.get_value()));
    let set_away = move |is_now_away| {
        is_away.set_value(is_now_away);
        timer.set_paused(is_now_away || is_covered.get_untracked());
        if is_now_away {
            save_time();
        }
    };
    events::listen("visibilitychange", move |_| set_away(!page::is_visible()));
    events::listen("pagehide", move |_| set_away(true));
    events::listen("pageshow", move |_| set_away(!page::is_visible()));
    let wait = memo(move || {
        let session = app.session.read();
        let wait = session.clock.map_or(SAVE_EVERY_MS, |_| SAVE_CLOCK_EVERY_MS);
        session.is_running().then_some(wait)
    });
    time::keep_ticking(
        move || wait.get(),
        move || {
            if page::is_visible() && !app.is_following.get_value() {
                save_time();
            }
        },
    );
    on_cleanup(save_time);
    timer
}
