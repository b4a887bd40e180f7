use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use super::invite_card::InviteCard;
use super::presence::Outage;
use crate::browser::time;
use crate::browser::words::text;
use crate::shell::DocumentPage;
use crate::state::Live;
use crate::ui::Alert;

/// How long a guest waits for any sign of the game before being told so.
const PATIENCE_MS: u32 = 4000;

/// Waiting for the other player.
#[component]
pub fn Lobby(live: Live) -> impl IntoView {
    let is_overdue = RwSignal::new(false);
    time::after(PATIENCE_MS, move || is_overdue.set(true));
    let is_host = move || live.side().is_some();
    let callout = |words: String| view! { <p class="callout">{words}</p> }.into_any();
    let state = move || {
        if live.is_cut_off() {
            view! { <Outage live/> }.into_any()
        } else if is_host() {
            callout(text!(live_awaiting_guest))
        } else if live.contest.read().is_some() {
            callout(text!(live_awaiting_host))
        } else if is_overdue.get() {
            view! { <Alert why=message!(live_no_game)/> }.into_any()
        } else {
            callout(text!(live_seeking))
        }
    };
    view! {
        <DocumentPage title=message!(live_title)>
            <div aria-live="polite">{state}</div>
            <Show when=is_host>
                <InviteCard invite=live.invite.get_value()/>
            </Show>
        </DocumentPage>
    }
}
