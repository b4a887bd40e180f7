use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use super::qr_code::QrCode;
use crate::browser::address::Page;
use crate::browser::words::text;
use crate::shell::MenuExtra;
use crate::state::{Action, App, Live};
use crate::ui::{Dialog, Glyph, Show, Takeaway};

/// Adds "Continue on another device" to a player's menu, and shows the private link.
#[component]
pub fn SeatTransfer(live: Live) -> impl IntoView {
    let app = App::get();
    let is_open = RwSignal::new(false);
    let open = move || {
        app.close_dialog();
        is_open.set(true);
    };
    provide_context(MenuExtra(Callback::new(move |()| {
        let is_player = live.station.read_untracked().side().is_some();
        is_player.then(|| Action::new(Glyph::Link, message!(live_move_seat), open))
    })));
    view! {
        <Show when=move || is_open.get()>
            <Dialog title=text!(live_move_seat) on_close=move || is_open.set(false)>
                <PrivateLink live/>
            </Dialog>
        </Show>
    }
}

#[component]
fn PrivateLink(live: Live) -> impl IntoView {
    let seat = live.station.read_untracked().ticket().seat_link();
    let link = Page::Live.link(&seat.to_string());
    view! {
        <p class="callout">{text!(live_seat_private)}</p>
        <QrCode link=link.clone() label=text!(live_seat_qr_code)/>
        <Takeaway label=text!(live_seat_link) link/>
        <p class="note">{text!(live_seat_how)}</p>
    }
}
