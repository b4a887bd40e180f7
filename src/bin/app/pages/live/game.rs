use leptos::prelude::*;
use super_tic_tac_toe::remote::Role;
use super_tic_tac_toe::words::message;

use super::controls::LiveControls;
use super::presence::Presence;
use crate::boards::GameBoard;
use crate::browser::page;
use crate::browser::sound::Sound;
use crate::state::{App, Live, Table, Timer};
use crate::table::{BoardPage, MoveList, Narration, Panel};

/// A live game and its rematches, once both players are in.
#[component]
pub fn LiveGame(live: Live) -> impl IntoView {
    let timer = Timer::start(live.session, move || live.report_fallen_flag());
    let table = Table::new(live.session, move |_, mv| {
        timer.settle();
        live.play(mv);
    });
    if live.role.get_untracked() == Role::Spectator {
        table.hold.set(Some(message!(live_watching)));
    } else {
        App::get().ask_to_keep_after(live.session);
    }
    // The player may be in another tab by the time that the turn comes.
    let outcome = Memo::new(move |_| live.session.read().outcome());
    Effect::new(move |_| {
        let outcome = outcome.get();
        if live.side().is_some() && outcome.turn() == live.side() {
            page::set_title(message!(live_your_turn));
            Sound::YourTurn.play();
        } else {
            page::set_title(live.session.read_untracked().headline(outcome));
        }
    });
    view! {
        <BoardPage table heading=|rules| message!(live_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Narration table/>
                <Presence live/>
                <MoveList table/>
                <LiveControls live table/>
            </Panel>
        </BoardPage>
    }
}
