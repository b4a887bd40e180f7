use leptos::prelude::*;
use super_tic_tac_toe::remote::{Preview, Station};
use super_tic_tac_toe::words::{Message, message};

use super::game_card::GameCard;
use super::qr_code::QrCode;
use crate::browser::address::Page;
use crate::browser::time;
use crate::browser::words::{say, text};
use crate::reactive::effect;
use crate::shell::DocumentPage;
use crate::state::Live;
use crate::ui::{Alert, Button, ButtonRow, Glyph, LinkButton, Show, Takeaway};

/// How long a guest waits for the host's answer, once a relay has been heard.
const PATIENCE_MS: u32 = 4000;

/// Waiting for the other player.
#[component]
pub fn Lobby(live: Live) -> impl IntoView {
    let is_host = live.memo(|station| station.side().is_some());
    let is_closed = live.memo(|station| station.peer().is_closed());
    let content = move || {
        if is_closed.get() {
            view! { <Cancelled/> }.into_any()
        } else if is_host.get() {
            view! { <AsHost live/> }.into_any()
        } else {
            view! { <AsGuest live/> }.into_any()
        }
    };
    view! { <DocumentPage title=message!(live_title) narrow=true>{content}</DocumentPage> }
}

#[component]
fn Cancelled() -> impl IntoView {
    view! {
        <p class="callout" role="status">{text!(live_cancelled)}</p>
        <ButtonRow>
            <LinkButton icon=Glyph::Friend label=text!(invite_friend) href=Page::Live.href()/>
        </ButtonRow>
    }
}

/// The relays keep an invite, and a request for its seat, until they are told otherwise.
#[component]
fn LeavingWarning(live: Live, is_host: bool) -> impl IntoView {
    let applies =
        live.memo(|station| station.outage().is_some() && station.peer().terms().is_some());
    view! {
        <Show when=move || applies.get()>
            <p class="note">{text!(live_leaving_untold, is_host)}</p>
        </Show>
    }
}

#[component]
fn AsHost(live: Live) -> impl IntoView {
    let invite = live.station.read_untracked().ticket().invite.to_string();
    let link = Page::Live.link(&invite);
    let status = live.memo(|station| {
        station
            .outage()
            .map_or(Ok(message!(live_awaiting_guest)), Err)
    });
    view! {
        <Status status/>
        <QrCode link=link.clone() label=text!(live_qr_code)/>
        <Takeaway label=text!(share_link) link>
            <Button
                icon=Glyph::Close
                label=text!(live_cancel_invite)
                on_click=move || live.abandon()
            />
        </Takeaway>
        <LeavingWarning live is_host=true/>
        <p class="note">{text!(live_reload_hint)}</p>
    }
}

#[component]
fn AsGuest(live: Live) -> impl IntoView {
    let is_current = live.memo(Station::is_current);
    let is_overdue = RwSignal::new(false);
    effect(move || {
        if is_current.get() {
            time::after(PATIENCE_MS, move || is_overdue.set(true));
        }
    });
    let status = live.memo(move |station| {
        if let Some(why) = station.outage() {
            return Err(why);
        }
        match station.peer().terms() {
            _ if !is_overdue.get() => Ok(message!(live_seeking)),
            Some(terms) => {
                let name = live.name(terms.host_side);
                Ok(message!(
                    live_host_away,
                    name,
                    has_clock = terms.control.is_some()
                ))
            }
            None => Err(message!(live_no_game)),
        }
    });
    let preview = live.memo(|station| {
        let peer = station.peer();
        let signed = peer
            .terms()
            .map(|terms| Preview::new(peer.name(terms.host_side), terms));
        signed.or_else(|| station.ticket().invite.preview.clone())
    });
    view! {
        <Status status/>
        {move || view! { <GameCard preview=preview.get()/> }}
        <ButtonRow>
            <Button
                icon=Glyph::Close
                label=text!(live_leave_invite)
                on_click=move || live.abandon()
            />
        </ButtonRow>
        <LeavingWarning live is_host=false/>
    }
}

#[component]
fn Status(status: Memo<Result<Message, Message>>) -> impl IntoView {
    let line = move || match status.get() {
        Ok(note) => view! { <p class="callout">{say(note)}</p> }.into_any(),
        Err(why) => view! { <Alert why/> }.into_any(),
    };
    view! { <div aria-live="polite">{line}</div> }
}
