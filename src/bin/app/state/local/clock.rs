use leptos::prelude::*;
use super_tic_tac_toe::session::Session;

use crate::browser::{events, page, time};
use crate::state::{App, Timer};

/// How much of a running clock a killed browser can give back.
const SAVE_EVERY_MS: u32 = 5000;

/// Runs the clock while the game is on the screen, and saves it whenever the game is left.
pub fn start(app: App) -> Timer {
    let save_time = move || {
        if app.session.try_with_untracked(Session::is_running) == Some(true) {
            app.save();
        }
    };
    let save_if_flag_fell = move || {
        if app.session.read_untracked().termination.is_some() {
            app.save();
        }
    };
    let timer = Timer::start(app.session, save_if_flag_fell);
    timer.set_paused(!page::is_visible());

    let set_paused = move |is_paused| {
        timer.set_paused(is_paused);
        if is_paused {
            save_time();
        }
    };
    events::listen("visibilitychange", move |_| set_paused(!page::is_visible()));
    events::listen("pagehide", move |_| set_paused(true));
    events::listen("pageshow", move |_| set_paused(!page::is_visible()));
    time::every(SAVE_EVERY_MS, move || {
        if page::is_visible() && !app.is_following.get_value() {
            save_time();
        }
    });
    on_cleanup(save_time);
    timer
}
