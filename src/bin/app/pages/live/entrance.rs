use leptos::prelude::*;
use super_tic_tac_toe::remote::{Invite, InviteError, SeatLink, Ticket};
use super_tic_tac_toe::words::{Message, message};

use super::game::LiveGame;
use super::join::Join;
use super::lobby::Lobby;
use super::seat::SeatTransfer;
use crate::browser::address::{self, Page};
use crate::browser::words::text;
use crate::shell::DocumentPage;
use crate::state::{App, BannerKind, Live, LiveKit};
use crate::ui::{Alert, ButtonRow, Glyph, LinkButton, Loading, Show, load};

#[derive(Clone)]
enum Door {
    /// A device that is known in this game goes straight back. Any other is asked first.
    Open(Box<Ticket>),
    Ask(Box<Invite>),
    Shut(Message),
}

/// The invite in a link. A seat link's seat is taken on the way.
pub async fn follow_link(app: App, kit: &LiveKit, link: &str) -> Result<Invite, Message> {
    let Some(seat) = SeatLink::read(link).map_err(InviteError::message)? else {
        return link.parse().map_err(InviteError::message);
    };
    let invite = seat.invite.clone();
    if !kit.take_seat(seat).await? {
        app.announce(BannerKind::BadLink, message!(live_seat_taken));
    }
    Ok(invite)
}

async fn knock(app: App, kit: LiveKit, link: String) -> Option<Door> {
    let invite = match follow_link(app, &kit, &link).await {
        Ok(invite) => invite,
        Err(why) => return Some(Door::Shut(why)),
    };
    // A seat's key must not stay in the address bar, from where invites are sent on.
    if address::fragment() == link && SeatLink::read(&link) != Ok(None) {
        address::replace(&Page::Live.with(&invite.to_string()));
    }
    Some(match kit.find(&invite).await {
        Some(ticket) => Door::Open(Box::new(ticket)),
        None => Door::Ask(Box::new(invite)),
    })
}

#[component]
pub fn Entrance(kit: LiveKit, link: String) -> impl IntoView {
    let door = load(knock(App::get(), kit.clone(), link));
    let on_join =
        Callback::new(move |ticket| door.set(Loading::Ready(Door::Open(Box::new(ticket)))));
    move || {
        let kit = kit.clone();
        match door.get() {
            Loading::Pending | Loading::Failed => ().into_any(),
            Loading::Ready(Door::Open(ticket)) => {
                view! { <Connected kit ticket=*ticket/> }.into_any()
            }
            Loading::Ready(Door::Ask(invite)) => {
                view! { <Join kit invite=*invite on_join/> }.into_any()
            }
            Loading::Ready(Door::Shut(why)) => view! { <Refusal why/> }.into_any(),
        }
    }
}

#[component]
fn Connected(kit: LiveKit, ticket: Ticket) -> impl IntoView {
    let live = Live::start(&kit, ticket);
    let has_guest = live.memo(|station| station.peer().has_guest());
    view! {
        <SeatTransfer live/>
        <Show when=move || has_guest.get() fallback=move || view! { <Lobby live/> }>
            <LiveGame live/>
        </Show>
    }
}

#[component]
fn Refusal(why: Message) -> impl IntoView {
    view! {
        <DocumentPage title=message!(live_title)>
            <Alert why/>
            <ButtonRow>
                <LinkButton icon=Glyph::Friend label=text!(invite_friend) href=Page::Live.href()/>
            </ButtonRow>
        </DocumentPage>
    }
}
