use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::remote::{Deed, Offer};
use super_tic_tac_toe::words::{Message, Value, message};

use crate::browser::words::{say, text};
use crate::shell::ReviewLink;
use crate::state::{Live, Table};
use crate::table::{BackToGame, Controls};
use crate::ui::Button;

/// Which buttons are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Situation {
    LookingBack,
    Watching,
    Asked { by: Side, offer: Offer },
    Resigning,
    Asking(Offer),
    Over,
    Playing,
}

#[component]
pub fn LiveControls(live: Live, table: Table) -> impl IntoView {
    let is_resigning = RwSignal::new(false);
    let is_over = Memo::new(move |_| live.session.read().outcome().is_over());
    let situation = Memo::new(move |_| {
        let offer = live
            .contest
            .read()
            .as_ref()
            .and_then(|contest| contest.offer);
        match (live.side(), offer) {
            (Some(own), Some((by, offer))) if by != own => Situation::Asked { by, offer },
            _ if table.is_looking_back.get() => Situation::LookingBack,
            (None, _) => Situation::Watching,
            _ if is_resigning.get() && !is_over.get() => Situation::Resigning,
            (_, Some((_, offer))) => Situation::Asking(offer),
            _ if is_over.get() => Situation::Over,
            _ => Situation::Playing,
        }
    });
    // An offer is about the present position, and its buttons take the place of the way back.
    Effect::new(move |_| {
        if matches!(situation.get(), Situation::Asked { .. }) {
            table.stop_looking_back();
        }
    });
    let act = move |deed| {
        is_resigning.set(false);
        if !live.act(deed) {
            table.refuse(message!(live_full));
        }
    };
    let offer_button = move |label, offer| {
        let deed = Deed::Offer(offer);
        view! { <Button label enabled=move || live.allows(deed) on_click=move || act(deed)/> }
    };
    let resign = move || {
        view! { <Button label=text!(live_resign) on_click=move || is_resigning.set(true)/> }
    };
    let review = move || {
        let record = live.session.read_untracked().record().clone();
        is_over.get().then(|| view! { <ReviewLink record/> })
    };
    let buttons = move || match situation.get() {
        Situation::LookingBack => view! { <BackToGame table/> }.into_any(),
        Situation::Watching => review.into_any(),
        Situation::Asked { by, offer } => {
            let name = live.session.read_untracked().player(by).mention();
            let accept = move || act(Deed::Accept(offer));
            view! {
                <p role="status">{say(question(name, offer))}</p>
                <Button label=text!(live_decline) on_click=move || act(Deed::Decline)/>
                <Button primary=true label=text!(live_accept) on_click=accept/>
            }
            .into_any()
        }
        Situation::Resigning => view! {
            <Button label=text!(live_resign_no) on_click=move || is_resigning.set(false)/>
            <Button primary=true label=text!(live_resign_yes) on_click=move || act(Deed::Resign)/>
        }
        .into_any(),
        Situation::Asking(offer) => view! {
            <p class="note">{say(waiting(offer))}</p>
            <Show when=move || is_over.get() fallback=resign>{review}</Show>
        }
        .into_any(),
        Situation::Over => {
            let rematch = move || act(Deed::Offer(Offer::Rematch));
            view! {
                {review}
                <Button primary=true label=text!(live_rematch) on_click=rematch/>
            }
            .into_any()
        }
        Situation::Playing => view! {
            {offer_button(text!(live_take_back), Offer::TakeBack)}
            {offer_button(text!(live_offer_draw), Offer::Draw)}
            {resign()}
        }
        .into_any(),
    };
    view! { <Controls>{buttons}</Controls> }
}

fn question(name: Value, offer: Offer) -> Message {
    match offer {
        Offer::TakeBack => message!(live_asks_take_back, name),
        Offer::Draw => message!(live_asks_draw, name),
        Offer::Rematch => message!(live_asks_rematch, name),
    }
}

fn waiting(offer: Offer) -> Message {
    match offer {
        Offer::TakeBack => message!(live_asked_take_back),
        Offer::Draw => message!(live_asked_draw),
        Offer::Rematch => message!(live_asked_rematch),
    }
}
