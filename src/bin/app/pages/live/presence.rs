use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Claim, Lapse, Station};
use super_tic_tac_toe::words::{Message, Value, message};

use super::controls::offer_name;
use super::reactions::{ReactButton, use_shown_reaction};
use crate::browser::words::{say, say_facts};
use crate::state::Live;
use crate::ui::Alert;

/// Which side this device plays, whether the others are there, and the latest from them. Whatever
/// keeps the game from going on takes the place of all that.
#[component]
pub fn Presence(live: Live) -> impl IntoView {
    let trouble = live.memo(move |station| trouble(live, station));
    let facts = live.memo(move |station| facts(live, station));
    let reaction = use_shown_reaction(live);
    let news = live.memo(move |station| reaction.get().or_else(|| news(live, station)));
    let lines = move || match trouble.get() {
        Some(why) => view! { <Alert why/> }.into_any(),
        None => view! {
            <div>
                <p class="news" aria-live="polite">{move || news.get().map(say)}</p>
                <p class="note">{move || say_facts(facts.get())}</p>
            </div>
            <ReactButton live/>
        }
        .into_any(),
    };
    view! { <div class="presence">{lines}</div> }
}

fn trouble(live: Live, station: &Station) -> Option<Message> {
    if station.is_opponent_newer() {
        return Some(message!(live_newer));
    }
    let opponent = station
        .side()
        .filter(|_| station.is_split())
        .map(Side::other);
    let split = opponent.map(|side| {
        let name = live.name(side);
        if station.peer().is_opponent_old() {
            message!(live_split_old, name)
        } else if station.better_copy().is_some() {
            message!(live_split)
        } else {
            message!(live_split).then(message!(live_split_ask, name))
        }
    });
    station.outage().or(split)
}

fn news(live: Live, station: &Station) -> Option<Message> {
    let opponent = station.side()?.other();
    let name = live.name(opponent);
    match (station.claim(), station.peer().contest()?.lapse) {
        (Some(Claim::InSeconds(seconds)), _) => Some(message!(live_claim_soon, seconds)),
        (Some(Claim::Ready), _) => Some(message!(live_claim_ready, name)),
        (None, Some(Lapse::Declined(by, offer))) if by == opponent => {
            Some(message!(live_declined, name, offer = offer_name(offer)))
        }
        (None, Some(Lapse::Withdrawn(by, offer))) if by == opponent => {
            Some(message!(live_withdrawn, name, offer = offer_name(offer)))
        }
        (None, _) => station
            .is_opponent_left_out()
            .then(|| message!(live_needs_update, name)),
    }
}

fn facts(live: Live, station: &Station) -> Vec<Value> {
    let kind = live.session.read_untracked().kind();
    let mut facts = Vec::new();
    if let Some(side) = station.side() {
        facts.push(message!(live_own_side, side = kind.side_name(side)).into());
    }
    if !station.is_current() {
        return facts;
    }
    for side in Side::BOTH
        .into_iter()
        .filter(|&side| station.side() != Some(side))
    {
        let name = live.name(side);
        if !station.is_there(side) {
            facts.push(message!(live_away, name).into());
        } else if station.hold().is_none() {
            facts.push(message!(live_connected, name).into());
        }
    }
    facts
}
