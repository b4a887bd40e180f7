use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use super_tic_tac_toe::remote::Invite;

use crate::browser::address::Page;
use crate::browser::words::text;
use crate::ui::Takeaway;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The invite as a QR code and as a link.
#[component]
pub fn InviteCard(invite: Invite) -> impl IntoView {
    let link = Page::Live.link(&invite.to_string());
    view! {
        <InviteCode link=link.clone()/>
        <Takeaway
            label=text!(share_link)
            copy_label=text!(share_copy_link)
            content=link
            is_link=true
        />
    }
}

/// Nothing if the link is too long for a code.
#[component]
fn InviteCode(link: String) -> impl IntoView {
    let code = QrCode::encode_text(&link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let view_box = format!("0 0 {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" role="img" aria-label=text!(live_qr_code) viewBox=view_box>
            <path d=path/>
        </svg>
    })
}
