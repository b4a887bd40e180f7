use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::session::Offer;
use super_tic_tac_toe::words::message;
use wasm_bindgen_futures::spawn_local;

use super::{Celebration, TurnCount};
use crate::browser::words::{say, text};
use crate::browser::{page, store};
use crate::reactive::{depend_on, effect, memo};
use crate::shell::ReviewLink;
use crate::state::{App, DialogKind, Table};
use crate::ui::{Button, Glyph};

/// Whose turn it is, above a game's prompt and its controls. At the end it becomes the card of the
/// result, in the same place.
#[component]
pub fn StatusCard(table: Table, children: Children) -> impl IntoView {
    count_standing(table);
    effect(move || {
        depend_on(table.moment);
        page::keep_awake(!table.status.get().is_over());
    });
    on_cleanup(|| page::keep_awake(false));
    view! {
        <div class="status-card">
            <TurnCount table/>
            {children()}
        </div>
        <Celebration table/>
    }
}

/// Counts again for each new game, new pair of players and result.
fn count_standing(table: Table) {
    let inputs = memo(move || {
        let session = table.session.read();
        let players = Side::BOTH.map(|side| session.player(side));
        let outcome = session.outcome();
        (session.id, players, outcome.is_over().then_some(outcome))
    });
    effect(move || {
        depend_on(inputs);
        let session = table.session.get_untracked();
        spawn_local(async move {
            table.standing.try_set(store::standing(&session).await);
        });
    });
}

/// What a game offers once it is over.
#[component]
pub fn ResultButtons(table: Table, #[prop(into)] on_again: Callback<()>) -> impl IntoView {
    let app = App::get();
    let session = table.session.get_untracked();
    let again = if session.is_remote() {
        message!(live_rematch)
    } else if session.is_in_open_match() {
        message!(match_next_game)
    } else {
        message!(play_again)
    };
    let share = move || app.open_dialog(DialogKind::Share);
    let has_lost = session.is_lost_to_computer() && !session.is_in_open_match();
    let has_climbed = matches!(session.offer(), Some(Offer::Harder(_)));
    let primary = !has_lost && !has_climbed;
    view! {
        <ReviewLink game=session primary=has_lost/>
        <Button icon=Glyph::Share label=text!(share) on_click=share/>
        <Button primary icon=Glyph::Again label=say(again) action="again" on_click=on_again/>
    }
}
