use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Claim, Deed, Event, Offer};

use super::game::act;
use crate::browser::words::text;
use crate::reactive::{effect, memo};
use crate::shell::ReviewLink;
use crate::state::{Live, Table};
use crate::table::{BackToGame, ConfirmResigning, Controls, MovesButton, ResultButtons};
use crate::ui::{Button, Glyph, Show, use_settled};

/// Which buttons are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    LookingBack,
    Watching,
    /// The devices disagree, and the other copy has so many moves.
    Split(usize),
    Claiming,
    Asked {
        by: Side,
        offer: Offer,
    },
    Resigning,
    Asking(Offer),
    Over,
    Playing,
}

/// What the catalogue calls an offer.
pub fn offer_name(offer: Offer) -> &'static str {
    match offer {
        Offer::TakeBack => "back",
        Offer::Draw => "draw",
        Offer::Rematch => "rematch",
    }
}

#[component]
pub fn LiveControls(live: Live, table: Table, shows_moves: RwSignal<bool>) -> impl IntoView {
    let is_resigning = RwSignal::new(false);
    let is_over = memo(move || live.session.read().outcome().is_over());
    let situation = live.memo(move |station| {
        let offer = station.peer().contest().and_then(|contest| contest.offer);
        if let Some(moves) = station.better_copy() {
            return Situation::Split(moves);
        }
        match (station.side(), offer) {
            _ if station.claim() == Some(Claim::Ready) => Situation::Claiming,
            (Some(own), Some((by, offer))) if by != own => Situation::Asked { by, offer },
            _ if table.is_looking_back.get() => Situation::LookingBack,
            (None, _) => Situation::Watching,
            _ if is_resigning.get() && !is_over.get() => Situation::Resigning,
            (_, Some((_, offer))) => Situation::Asking(offer),
            _ if is_over.get() => Situation::Over,
            _ => Situation::Playing,
        }
    });
    // These are about the present position, and their buttons take the place of the way back.
    effect(move || {
        if matches!(
            situation.get(),
            Situation::Asked { .. } | Situation::Claiming
        ) {
            table.stop_looking_back();
        }
    });
    let act = move |deed| {
        is_resigning.set(false);
        act(live, table, deed);
    };
    let deed_button = move |icon, label, deed| {
        let enabled = live.memo(move |station| station.allows(deed));
        view! { <Button icon label enabled on_click=move || act(deed)/> }
    };
    let resign = move || {
        view! {
            <Button
                icon=Glyph::Resign
                label=text!(live_resign)
                on_click=move || is_resigning.set(true)
            />
        }
    };
    let review = move || {
        let link = || view! { <ReviewLink game=live.session.get_untracked()/> };
        is_over.get().then(link)
    };
    let moves = move || view! { <MovesButton is_open=shows_moves/> };
    let buttons = move || match situation.get() {
        Situation::LookingBack => view! { <BackToGame table/> {moves()} }.into_any(),
        Situation::Watching => view! { {moves()} {review} }.into_any(),
        Situation::Split(count) => {
            let take_theirs = move || live.intend(Event::TakeTheirs);
            view! {
                <p>{text!(live_split_choice, count)}</p>
                <Button
                    primary=true
                    icon=Glyph::Confirm
                    label=text!(live_take_theirs)
                    on_click=take_theirs
                />
            }
            .into_any()
        }
        Situation::Claiming => {
            let claim = move || act(Deed::Claim);
            view! {
                <Button primary=true icon=Glyph::Confirm label=text!(live_claim) on_click=claim/>
            }
            .into_any()
        }
        Situation::Asked { by, offer } => {
            view! { <Question live by offer answer=Callback::new(act)/> }.into_any()
        }
        Situation::Resigning => {
            let on_resign = move || act(Deed::Resign);
            view! { <ConfirmResigning is_resigning on_resign/> }.into_any()
        }
        Situation::Asking(offer) => {
            let can_withdraw = live.memo(|station| station.peer().allows(Deed::Withdraw));
            view! {
                <p class="note">{text!(live_asked, offer = offer_name(offer))}</p>
                <Show when=move || can_withdraw.get()>
                    {deed_button(Glyph::Close, text!(live_withdraw), Deed::Withdraw)}
                </Show>
                <Show when=move || is_over.get() fallback=resign>{review}</Show>
            }
            .into_any()
        }
        Situation::Over => {
            let rematch = move || act(Deed::Offer(Offer::Rematch));
            view! { {moves()} <ResultButtons table on_again=rematch/> }.into_any()
        }
        Situation::Playing => view! {
            {deed_button(Glyph::Undo, text!(live_take_back), Deed::Offer(Offer::TakeBack))}
            {deed_button(Glyph::Draw, text!(live_offer_draw), Deed::Offer(Offer::Draw))}
            {resign()}
            {moves()}
        }
        .into_any(),
    };
    view! { <Controls>{buttons}</Controls> }
}

#[component]
fn Question(live: Live, by: Side, offer: Offer, answer: Callback<Deed>) -> impl IntoView {
    let enabled = use_settled();
    let action = if offer == Offer::Rematch {
        "again"
    } else {
        "accept"
    };
    let accept = move || answer.run(Deed::Accept(offer));
    view! {
        <p role="status">{text!(live_asks, name = live.name(by), offer = offer_name(offer))}</p>
        <Button
            icon=Glyph::Close
            label=text!(live_decline)
            enabled
            on_click=move || answer.run(Deed::Decline)
        />
        <Button
            primary=true
            icon=Glyph::Confirm
            label=text!(live_accept)
            enabled
            action
            on_click=accept
        />
    }
}
