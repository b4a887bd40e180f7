//! `/play`: the app's game, on this device.

mod by_link;
mod controls;
mod opening_offer;

use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use self::by_link::ByLinkControls;
use self::controls::GameControls;
use self::opening_offer::OpeningOffer;
use crate::boards::GameBoard;
use crate::browser::words::text;
use crate::browser::{page, time};
use crate::state::{App, DialogKind, LocalGame};
use crate::table::{BoardPage, MoveList, Narration, Panel};
use crate::ui::{Button, Lazy, on_demand};

on_demand! {
    dialogs: fn by_link_controls(game: LocalGame) => view! { <ByLinkControls game/> };
}

#[component]
pub fn PlayPage() -> impl IntoView {
    let app = App::get();
    let game = LocalGame::start(app);
    let table = game.table;
    // The router changes the address only after it has shown the page.
    time::after(0, move || app.mark_entry());

    let headline = Memo::new(move |_| app.session.read().shown_headline());
    Effect::new(move |_| page::set_title(headline.get()));

    let is_opening =
        Memo::new(move |_| table.moment.get().moves == 0 && !table.is_looking_back.get());
    let is_by_link = Memo::new(move |_| app.session.read().side_by_link().is_some());
    let is_sent = Memo::new(move |_| app.session.read().is_sent);
    let lead = Signal::derive(move || {
        if is_sent.get() {
            return Some(message!(clock_waits));
        }
        let was_drawn = is_opening.get() && app.lot.get() == Some(table.moment.get().game_id);
        let side = table.kind.get().side_name(table.status.get().turn()?);
        was_drawn.then(|| message!(lot_fell, side))
    });
    view! {
        <BoardPage table>
            <GameBoard table/>
            <Panel>
                <Narration table lead>
                    <Show when=move || is_opening.get()>
                        <OpeningOffer game/>
                    </Show>
                </Narration>
                <MoveList table>
                    <ReplacedLinesItem/>
                </MoveList>
                <Show when=move || is_by_link.get() fallback=move || view! { <GameControls game/> }>
                    <div class="by-link">
                        <Lazy part=by_link_controls(game)/>
                    </div>
                </Show>
            </Panel>
        </BoardPage>
    }
}

/// Follows the last move, where a line was replaced.
#[component]
fn ReplacedLinesItem() -> impl IntoView {
    let app = App::get();
    let count = Memo::new(move |_| app.session.read().replaced().len());
    let show = move || app.open_dialog(DialogKind::ReplacedLines);
    move || {
        let label = text!(summary_lines, count = count.get());
        (count.get() > 0).then(|| view! { <li class="lines"><Button label on_click=show/></li> })
    }
}
