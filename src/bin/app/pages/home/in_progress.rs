//! The games that are going on, with a mark on those that wait for this player.

use leptos::prelude::*;
use super_tic_tac_toe::session::{Seats, Session};
use super_tic_tac_toe::words::{Message, Value, message};

use super::live_rows::live_rows;
use super::row::{Entry, GameRow};
use crate::browser::address::Page;
use crate::browser::store;
use crate::browser::tickets::Tickets;
use crate::browser::words::text;
use crate::state::App;
use crate::ui::{Glyph, LinkButton, Loading, Show, Task, fetch, load, on_demand};

/// How many of the latest unfinished games are looked at for those by link, which are all listed.
const LOOKED_AT: u32 = 60;
/// How many of the latest games are looked at for a result that is yet to be sent.
const ENDINGS_LOOKED_AT: u32 = 10;
/// History has the rest of the games that are played on this device alone.
const LOCAL_SHOWN: usize = 3;

#[derive(Clone)]
struct Games {
    live: Option<ViewFn>,
    by_link: Vec<Session>,
    local: Vec<Session>,
}

on_demand! {
    live: fn find_live_rows() -> Task<Option<ViewFn>> => Box::pin(live_rows());
}

/// The code of live play is fetched only by a device that has joined a game.
async fn live_games() -> Option<ViewFn> {
    if Tickets::open().await?.has_any().await {
        fetch(find_live_rows()).await?.await
    } else {
        None
    }
}

/// Games by link that are over, which the friend doesn't know yet.
async fn unsent_endings() -> Vec<Session> {
    let latest = store::load_latest(ENDINGS_LOOKED_AT).await;
    let is_unsent = |game: &Session| game.outcome().is_over() && game.awaits_sending();
    latest.into_iter().flatten().filter(is_unsent).collect()
}

/// Nothing if there is none. The `current` game is listed also between the games of its match.
async fn find_games(current: Session) -> Option<Games> {
    let latest = store::load_unfinished(LOOKED_AT)
        .await
        .into_iter()
        .flatten();
    let going_on = latest.filter(Session::is_in_progress);
    let in_match = Some(current).filter(|game| game.goes_on() && !game.is_in_progress());
    let unsent = unsent_endings().await.into_iter();
    let listed = unsent.chain(in_match).chain(going_on);
    let (by_link, local): (Vec<_>, Vec<_>) = listed.partition(Session::is_against_friend);
    let live = live_games().await;
    let has_any = live.is_some() || !by_link.is_empty() || !local.is_empty();
    has_any.then_some(Games {
        live,
        by_link,
        local,
    })
}

#[component]
pub fn GamesInProgress() -> impl IntoView {
    let games = load(find_games(App::get().session.get_untracked()));
    move || match games.get() {
        Loading::Pending | Loading::Failed => None,
        Loading::Ready(games) => Some(view! { <GameList games/> }),
    }
}

#[component]
fn GameList(games: Games) -> impl IntoView {
    let has_more = games.local.len() > LOCAL_SHOWN;
    let local = games.local.into_iter().take(LOCAL_SHOWN);
    let stored = games.by_link.into_iter().chain(local);
    view! {
        <section class="in-progress">
            <h2>{text!(home_in_progress)}</h2>
            <ul>
                {games.live.map(|rows| rows.run())}
                {stored.map(|game| view! { <StoredRow game/> }).collect_view()}
            </ul>
            <Show when=move || has_more>
                <LinkButton
                    icon=Glyph::History
                    label=text!(home_all_games)
                    href=Page::History.href()
                />
            </Show>
        </section>
    }
}

/// Two players at one device are always both there, so their games get no mark.
fn mark(game: &Session) -> Option<Message> {
    if game.awaits_sending() && game.outcome().is_over() {
        Some(message!(by_link_send_result))
    } else if game.awaits_sending() {
        Some(message!(home_to_send))
    } else {
        (game.seats != Seats::Shared && game.awaits_person()).then(|| message!(home_your_turn))
    }
}

#[component]
fn StoredRow(game: Session) -> impl IntoView {
    let app = App::get();
    let way = game
        .side_by_link()
        .map(|_| Value::from(message!(home_by_link)));
    let entry = Entry::of(&game, way, mark(&game));
    let open = move || app.switch_to(game.clone());
    view! { <GameRow entry href=Page::Play.href() on_click=open/> }
}
