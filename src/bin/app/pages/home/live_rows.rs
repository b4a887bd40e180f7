//! The live games among those in progress. Each listens to its relays while Home is open.

use leptos::prelude::*;
use super_tic_tac_toe::remote::{Offer, Role, Station, Ticket};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use super::row::{Entry, GameRow};
use crate::browser::address::Page;
use crate::browser::tickets::Tickets;
use crate::state::{Live, LiveKit};

/// Each takes a connection to every one of its relays. Older games are listed as they were stored.
const MOST_LISTENED_TO: usize = 12;

/// Nothing if there is no such game.
pub async fn live_rows() -> Option<ViewFn> {
    let mut tickets = Tickets::open().await?.all().await;
    tickets.retain(Ticket::is_open);
    tickets.first()?;
    let kit = LiveKit::load().await?;
    Some(ViewFn::from(move || {
        let row = |(place, ticket)| {
            view! { <LiveRow kit=kit.clone() ticket listens={ place < MOST_LISTENED_TO }/> }
        };
        tickets.iter().cloned().enumerate().map(row).collect_view()
    }))
}

fn entry(station: &Station, game: &Session) -> Entry {
    let online = Some(message!(home_online).into());
    let is_spectator = station.peer().role() == Role::Spectator;
    if station.peer().has_guest() && !is_spectator {
        let mark = match station.ticket().offer_to_player() {
            Some(Offer::Rematch) => Some(message!(home_rematch_offered)),
            Some(Offer::Draw | Offer::TakeBack) => Some(message!(home_your_turn)),
            None => game.awaits_person().then(|| message!(home_your_turn)),
        };
        return Entry::of(game, online, mark);
    }
    let preview = station.ticket().invite.preview.as_ref();
    let signed = station.peer().terms().map(|terms| &terms.setup);
    let setup = signed
        .or(preview.map(|preview| &preview.setup))
        .unwrap_or(game.setup());
    let mark = station
        .peer()
        .has_knocker()
        .then(|| message!(home_guest_waits));
    let is_host = station.side().is_some();
    let state = if is_spectator {
        Some(message!(home_seat_taken).into())
    } else if station.peer().is_closed() {
        Some(message!(live_cancelled).into())
    } else {
        mark.is_none()
            .then(|| message!(home_invite_state, is_host).into())
    };
    let facts = [state, Some(setup.name().into())];
    Entry {
        position: setup.start(),
        title: message!(home_invite, is_host),
        facts: facts.into_iter().flatten().collect(),
        mark,
    }
}

#[component]
fn LiveRow(kit: LiveKit, ticket: Ticket, listens: bool) -> impl IntoView {
    let href = Page::Live.with(&ticket.invite.to_string());
    let live = Live::stored(&kit, ticket);
    if listens {
        live.listen(&kit);
    }
    let entry = live.memo(move |station| entry(station, &live.session.read()));
    view! { <GameRow entry href/> }
}
