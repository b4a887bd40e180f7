//! `/play`: the app's game, on this device.

mod by_link;
mod controls;
mod ladder_offer;
mod opening_offer;

use leptos::prelude::*;
use super_tic_tac_toe::session::{Offer, Seats};
use super_tic_tac_toe::words::message;

use self::by_link::ByLinkControls;
use self::controls::{Display, GameControls};
use self::ladder_offer::LadderOffer;
use self::opening_offer::OpeningOffer;
use crate::boards::GameBoard;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::text;
use crate::browser::{page, time};
use crate::reactive::{effect, memo};
use crate::state::{App, Baggage, DialogKind, LocalGame, Table};
use crate::table::{BoardPage, FarNarration, MoveList, Moves, Narration, Panel, StatusCard};
use crate::ui::{Button, Glyph, Lazy, Show, on_demand};

on_demand! {
    dialogs: fn by_link_controls(game: LocalGame, shows_moves: RwSignal<bool>) => view! {
        <ByLinkControls game shows_moves/>
    };
    dialogs: fn ladder_offer(game: LocalGame, offer: Offer) => view! { <LadderOffer game offer/> };
    dialogs: fn move_list(table: Table) => view! {
        <MoveList table>
            <ReplacedLinesItem/>
        </MoveList>
    };
}

#[component]
pub fn PlayPage() -> impl IntoView {
    let app = App::get();
    let game = LocalGame::start(app);
    let table = game.table;
    // The router changes the address only after it has shown the page.
    time::after(0, move || app.mark_entry());

    let headline = memo(move || app.session.read().shown_headline());
    effect(move || page::set_title(headline.get()));

    let is_opening = memo(move || table.moment.get().moves == 0 && !table.is_looking_back.get());
    let is_by_link = memo(move || app.session.read().side_by_link().is_some());
    let is_sent = memo(move || app.session.read().is_sent);
    let lead = Signal::derive(move || {
        if is_sent.get() {
            return Some(message!(clock_waits));
        }
        let was_drawn = is_opening.get() && app.lot.get() == Some(table.moment.get().game_id);
        let side = table.kind.get().side_name(table.status.get().turn()?);
        was_drawn.then(|| message!(lot_fell, side))
    });
    let display = Display {
        shows_moves: Baggage::signal("moves", false),
        wants_table: settings::TABLE_MODE.signal(),
        is_shared: memo(move || app.session.read().seats == Seats::Shared),
    };
    let is_facing = memo(move || display.wants_table.get() && display.is_shared.get());
    let has_list = memo(move || app.session.with(|game| game.is_begun() || game.given > 0));
    // Only a player who asks for the list is told that it can't be loaded.
    let list = move || {
        let is_extra = !display.shows_moves.get();
        (has_list.get() || !is_extra).then(|| view! { <Lazy part=move_list(table) is_extra/> })
    };
    let offer = memo(move || {
        let is_at_result = table.status.get().is_over() && !table.is_looking_back.get();
        app.session.read().offer().filter(|_| is_at_result)
    });
    let offer = move || Some(view! { <Lazy part=ladder_offer(game, offer.get()?) is_extra=true/> });
    let controls = move || view! { <GameControls game display/> };
    view! {
        <BoardPage table is_facing>
            <Show when=move || is_facing.get()>
                <FarNarration table lead/>
            </Show>
            <GameBoard table/>
            <Panel>
                <StatusCard table>
                    <Narration table lead>
                        <Show when=move || is_opening.get()>
                            <OpeningOffer game/>
                        </Show>
                        {offer}
                    </Narration>
                    <Show when=move || is_by_link.get() fallback=controls>
                        <div class="by-link">
                            <Lazy part=by_link_controls(game, display.shows_moves)/>
                        </div>
                    </Show>
                </StatusCard>
                <Moves table is_open=display.shows_moves>{list}</Moves>
            </Panel>
        </BoardPage>
    }
}

/// Follows the last move, where a line was replaced.
#[component]
fn ReplacedLinesItem() -> impl IntoView {
    let app = App::get();
    let count = memo(move || app.session.read().replaced().len());
    let show = move || app.open_dialog(DialogKind::ReplacedLines);
    move || {
        let label = text!(summary_lines, count = count.get());
        (count.get() > 0)
            .then(|| view! { <li><Button icon=Glyph::Lines label on_click=show/></li> })
    }
}
