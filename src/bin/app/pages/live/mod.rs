//! `/live`: the form that makes an invite, or the way into the fragment's game.

mod controls;
mod entrance;
mod game;
mod game_card;
mod invite_form;
mod join;
mod lobby;
mod paste_link;
mod presence;
mod qr_code;
mod reactions;
mod relay_form;
mod seat;

use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use self::entrance::Entrance;
use self::invite_form::InviteForm;
use crate::browser::address::use_fragment;
use crate::browser::relay::has_crypto;
use crate::state::LiveKit;
use crate::ui::{Loading, load};

#[component]
pub fn LivePage() -> impl IntoView {
    if !has_crypto() {
        return view! { <InviteForm kit=Err(message!(live_no_crypto))/> }.into_any();
    }
    let kit = load(LiveKit::load());
    let fragment = use_fragment();
    let page = move || match kit.get() {
        Loading::Pending => ().into_any(),
        Loading::Failed => view! { <InviteForm kit=Err(message!(part_missing))/> }.into_any(),
        Loading::Ready(kit) if fragment.read().is_empty() => {
            view! { <InviteForm kit=Ok(kit)/> }.into_any()
        }
        Loading::Ready(kit) => view! { <Entrance kit link=fragment.get()/> }.into_any(),
    };
    page.into_any()
}
