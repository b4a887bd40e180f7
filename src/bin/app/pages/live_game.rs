//! A live game, from waiting for the other player to the rematch.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::remote::{Deed, Invite, Offer, Peer, Role};
use super_tic_tac_toe::review::can_analyse;

use super::invite;
use super::live::TITLE;
use crate::address::Page;
use crate::browser::page;
use crate::browser::relay::Client;
use crate::browser::sound::{self, Sound};
use crate::components::controls::{
    alert, button, button_if, link, live as dynamic, paragraph, primary, row,
};
use crate::components::move_list::move_list;
use crate::components::narration::narration;
use crate::components::{Scores, TurnCount, frame};
use crate::state::Table;
use crate::state::live::Live;
use crate::state::timer::Timer;
use crate::words;

/// How long a guest waits for any sign of the game before being told so.
const PATIENCE_MS: u32 = 4000;

pub fn page(client: &Client, invite: Invite, peer: Peer) -> AnyView {
    let live = Live::start(client, invite, peer);
    let has_begun = Memo::new(move |_| live.peer.read().has_guest());
    dynamic(move || {
        let has_begun = has_begun.get();
        untrack(|| if has_begun { game(live) } else { lobby(live) })
    })
}

fn outage(live: Live) -> Option<AnyView> {
    (live.is_up.get() == Some(false))
        .then(|| alert(words::live::unreachable(&live.invite.read_value().relay)))
}

fn lobby(live: Live) -> AnyView {
    let is_overdue = RwSignal::new(false);
    page::after(PATIENCE_MS, move || is_overdue.set(true));
    let state = move || match (outage(live), live.role.get()) {
        (Some(outage), _) => outage,
        (_, Role::Player(_)) => paragraph("callout", words::live::AWAITING_GUEST),
        _ if live.contest.read().is_some() => paragraph("callout", words::live::AWAITING_HOST),
        _ if is_overdue.get() => alert(words::live::NO_GAME),
        _ => paragraph("callout", words::live::SEEKING),
    };
    let card = move || {
        live.side()
            .map(|_| invite::card(&live.invite.read_value()))
            .into_any()
    };
    frame::document_page(
        TITLE,
        vec![
            view! { <div aria-live="polite">{dynamic(state)}</div> }.into_any(),
            dynamic(card),
        ],
    )
}

fn presence(live: Live) -> AnyView {
    let others = Side::BOTH
        .into_iter()
        .filter(|&side| live.side() != Some(side));
    let describe = |side: Side| {
        words::live::presence(
            &words::player(&live.session.read_untracked(), side),
            live.heard.read()[side.index()].is_some(),
        )
    };
    let own = live.side().map(|side| {
        format!(
            "You are {}",
            words::side_label(live.session.read_untracked().kind(), side)
        )
    });
    outage(live).unwrap_or_else(|| {
        paragraph(
            "note",
            own.into_iter()
                .chain(others.map(describe))
                .collect::<Vec<_>>()
                .join(" · "),
        )
    })
}

fn controls(
    live: Live,
    table: Table,
    is_resigning: RwSignal<bool>,
    is_over: bool,
    offer: Option<(Side, Offer)>,
) -> Vec<AnyView> {
    let act = move |deed| {
        is_resigning.set(false);
        if !live.act(deed) {
            table.refuse(words::live::INVITE_FULL.into());
        }
    };
    let deed = |label, deed| button_if(label, move || live.allows(deed), move || act(deed));
    let session = live.session.get_untracked();
    let review = (is_over && can_analyse(session.kind())).then(|| {
        link(
            "Review",
            Page::Review.with(&session.record().fragment()),
            "button",
        )
    });
    match (live.side(), offer) {
        (None, _) => review.into_iter().collect(),
        (Some(side), Some((by, offer))) if by != side => vec![
            view! { <p role="status">{words::live::offered(&words::player(&session, by), offer)}</p> }.into_any(),
            button("Decline", move || act(Deed::Decline)),
            primary("Accept", move || act(Deed::Accept(offer))),
        ],
        _ if is_resigning.get() && !is_over => {
            vec![
                button("Keep playing", move || is_resigning.set(false)),
                primary("Yes, resign", move || act(Deed::Resign)),
            ]
        }
        (_, Some((_, offer))) => vec![
            paragraph("note", words::live::awaiting_answer(offer)),
            review.or((!is_over).then(|| button("Resign", move || is_resigning.set(true)))).into_any(),
        ],
        _ if is_over => vec![review.into_any(), primary("Rematch", move || act(Deed::Offer(Offer::Rematch)))],
        _ => vec![
            deed("Take back", Deed::Offer(Offer::TakeBack)),
            deed("Offer draw", Deed::Offer(Offer::Draw)),
            button("Resign", move || is_resigning.set(true)),
        ],
    }
}

fn game(live: Live) -> AnyView {
    let report_flag = move |()| {
        if live.own_time() == Some(0) && untrack(|| live.allows(Deed::OutOfTime)) {
            live.act(Deed::OutOfTime);
        }
    };
    let timer = Timer::start(live.session, Callback::new(report_flag));
    let play = move |mv| {
        timer.settle();
        live.play(mv);
    };
    let table = Table::provide(live.session, Callback::new(play));
    table
        .hold
        .set((live.role.get_untracked() == Role::Spectator).then_some(words::live::WATCHING));

    let outcome = Memo::new(move |_| live.session.read().outcome());
    Effect::new(move |_| {
        let is_mine = live
            .side()
            .is_some_and(|side| outcome.get() == Status::Turn(side));
        page::set_title(&if is_mine {
            "● Your turn".into()
        } else {
            words::headline(&live.session.read_untracked(), outcome.get())
        });
        is_mine.then(|| sound::play(Sound::YourTurn));
    });
    let (offer, is_resigning) = (
        Memo::new(move |_| live.contest.read().as_ref()?.offer),
        RwSignal::new(false),
    );
    let is_over = Memo::new(move |_| outcome.get().is_over());
    let panel = vec![
        narration(table, String::new, ().into_any()),
        row("presence", vec![dynamic(move || presence(live))]),
        move_list(
            table,
            Callback::new(move |moves| live.session.update(|session| session.go_to(moves))),
        ),
        row(
            "controls",
            vec![dynamic(move || {
                controls(live, table, is_resigning, is_over.get(), offer.get()).into_any()
            })],
        ),
    ];
    frame::board_page(
        table,
        "",
        "Live: ",
        vec![view! { <Scores/> <TurnCount/> }.into_any()],
        panel,
    )
}
