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
use crate::shell::SET_UP;
use crate::state::LiveKit;
use crate::ui::{Loading, load};

#[component]
pub fn LivePage() -> impl IntoView {
    let fragment = use_fragment();
    let form = move |kit| view! { <InviteForm kit fragment=fragment.get()/> }.into_any();
    if !has_crypto() {
        return (move || form(Err(message!(live_no_crypto)))).into_any();
    }
    let kit = load(LiveKit::load());
    let is_form = move || fragment.with(|own| own.is_empty() || own.starts_with(SET_UP));
    let page = move || match kit.get() {
        Loading::Pending => ().into_any(),
        Loading::Failed => form(Err(message!(part_missing))),
        Loading::Ready(kit) if is_form() => form(Ok(kit)),
        Loading::Ready(kit) => view! { <Entrance kit link=fragment.get()/> }.into_any(),
    };
    page.into_any()
}
