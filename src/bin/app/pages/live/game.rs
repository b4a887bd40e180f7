use leptos::prelude::*;
use super_tic_tac_toe::remote::{Deed, Hold, Station};
use super_tic_tac_toe::words::{Message, message};

use super::controls::LiveControls;
use super::presence::Presence;
use crate::boards::GameBoard;
use crate::browser::page;
use crate::browser::sound::Sound;
use crate::reactive::{effect, memo};
use crate::state::{App, Baggage, Live, Table};
use crate::table::{BoardPage, MoveList, Moves, Narration, Panel, StatusCard};

/// What keeps this device from moving, whoever's turn it is.
fn hold(live: Live, station: &Station) -> Option<Message> {
    let Some(side) = station.side() else {
        return Some(message!(live_watching));
    };
    match station.hold() {
        Some(Hold::Connecting) => Some(message!(live_connecting)),
        Some(Hold::Behind) => Some(message!(live_behind, name = live.name(side.other()))),
        None if station.is_move_stuck() => Some(message!(
            live_unsent,
            has_clock = station.own_time().is_some()
        )),
        None => (station.own_time() == Some(0)).then(|| message!(live_time_is_up)),
    }
}

/// Acts, or says why not.
pub fn act(live: Live, table: Table, deed: Deed) {
    if !live.act(deed) {
        let why = hold(live, &live.station.read_untracked());
        table.refuse(why.unwrap_or(message!(live_full)));
    }
}

/// A live game and its rematches, once both players are in.
#[component]
pub fn LiveGame(live: Live) -> impl IntoView {
    let table = Table::new(live.session, move |table, mv| {
        act(live, table, Deed::Move(mv, 0))
    });
    let held = live.memo(move |station| hold(live, station));
    table.hold.set(held.get_untracked());
    effect(move || table.hold.set(held.get()));

    let side = live.memo(Station::side);
    if side.get_untracked().is_some() {
        App::get().ask_to_keep_after(live.session);
    }
    // The player may be in another tab by the time that the turn comes.
    let outcome = memo(move || live.session.read().outcome());
    effect(move || {
        let outcome = outcome.get();
        if side.get().is_some() && outcome.turn() == side.get() {
            page::set_title(message!(live_your_turn));
            Sound::YourTurn.play();
        } else {
            page::set_title(live.session.read_untracked().headline(outcome));
        }
    });
    let shows_moves = Baggage::signal("moves", false);
    view! {
        <BoardPage table heading=|rules| message!(live_heading, rules)>
            <GameBoard table/>
            <Panel>
                <StatusCard table>
                    <Narration table/>
                    <Presence live/>
                    <LiveControls live table shows_moves/>
                </StatusCard>
                <Moves table is_open=shows_moves>
                    <MoveList table/>
                </Moves>
            </Panel>
        </BoardPage>
    }
}
