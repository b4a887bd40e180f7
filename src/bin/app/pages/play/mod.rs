//! `/play`: the app's game, on this device.

mod controls;
mod opening_offer;

use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use self::controls::GameControls;
use self::opening_offer::OpeningOffer;
use crate::boards::GameBoard;
use crate::browser::{page, time};
use crate::state::{App, LocalGame};
use crate::table::{BoardPage, MoveList, Narration, Panel};

#[component]
pub fn PlayPage() -> impl IntoView {
    let app = App::get();
    let game = LocalGame::start(app);
    let table = game.table;
    // The router changes the address only after it has shown the page.
    time::after(0, move || app.mark_entry());

    let headline = Memo::new(move |_| app.session.read().headline(table.status.get()));
    Effect::new(move |_| page::set_title(headline.get()));

    let is_opening = Memo::new(move |_| table.moment.get().moves == 0);
    let lot = Signal::derive(move || {
        let was_drawn = is_opening.get() && app.lot.get() == Some(table.moment.get().game_id);
        let side = table.kind.get().side_name(table.status.get().turn()?);
        was_drawn.then(|| message!(lot_fell, side))
    });
    view! {
        <BoardPage table>
            <GameBoard table/>
            <Panel>
                <Narration table lead=lot>
                    <Show when=move || is_opening.get()>
                        <OpeningOffer game/>
                    </Show>
                </Narration>
                <MoveList table on_step=Callback::new(move |moves| game.step_to(moves))/>
                <GameControls game/>
            </Panel>
        </BoardPage>
    }
}
