//! The board of Tdooz.

mod bead;
mod breakdown;
mod column;
mod hands;
mod rack;

use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::tdooz::{Bead, Position, SIZE};

use self::breakdown::{Breakdown, Spotlight};
use self::column::Column;
use self::hands::Hands;
use self::rack::Rack;
use crate::boards::parts::{Place, Trace, digit, follow_arrow};
use crate::browser::words::{say, text};
use crate::browser::{events, page};
use crate::state::{Gesture, Surface};

#[component]
pub fn TdoozBoard(game: Memo<Position>, surface: Surface) -> impl IntoView {
    let rack = Rack::new(game, surface);
    events::on_any_key(move |key| {
        if let Some(column) = digit(key, SIZE) {
            rack.drop_in(column, Gesture::Deliberate);
        } else if let Some(bead) = Bead::spelled(key).filter(|&bead| bead != Bead::Plain) {
            rack.choose(bead);
        } else {
            return false;
        }
        true
    });
    let move_focus = move |key| {
        let column = rack.stop.get_untracked();
        if let Some(next) = follow_arrow(&key, Place { column, row: 0 }, SIZE, 1) {
            page::focus(&format!("[data-column='{}']", next.column + 1));
        }
    };
    // The focus also leaves when the board is taken away, and its signals with it.
    let lose_focus = move |_| {
        rack.pointed.try_set(None);
    };
    let spotlight = Spotlight::new(game);
    let points = move || Position::points_picture(&spotlight.points()).markup;
    let forecast = move || {
        let preview = || Some(game.read().describe_preview(rack.preview.get()?));
        spotlight.caption().or_else(preview).map(say)
    };
    let total = move || {
        let [green, black] = Side::BOTH.map(|side| game.read().points(side).len());
        text!(tdooz_points, green, black)
    };
    let trace = move || {
        let arrow = surface.pointer.get().or_else(|| {
            let last = surface
                .last_move
                .get()
                .filter(|_| surface.hinted().is_none())?;
            game.read().fall(last.into())
        })?;
        Some(view! { <Trace arrow/> })
    };
    view! {
        <div class="stage">
            <div
                class="rack"
                class:spotlit=move || spotlight.is_on()
                role="application"
                aria-label=text!(tdooz_board_label)
                on:keydown=move_focus
                on:pointerleave=move |_| rack.pointed.set(None)
                on:focusout=lose_focus
            >
                {(0..SIZE).map(|column| view! { <Column rack column/> }).collect_view()}
                <svg class="points" viewBox="0 0 80 80" aria-hidden="true" inner_html=points></svg>
                {trace}
                <p class="forecast" aria-live="polite">{forecast}</p>
                <p class="total">{total}</p>
            </div>
        </div>
        <div class="tools">
            <Hands rack/>
            <Breakdown spotlight/>
        </div>
    }
}
