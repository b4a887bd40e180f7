//! The beads that each player still holds, and where the points come from.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::games::tdooz::{Bead, Figure};

use super::Rack;
use super::column::bead;
use crate::components::controls::classes;
use crate::words;

pub fn hands(rack: Rack) -> impl IntoView {
    let Rack { table, game, .. } = rack;
    let hand = |side: Side| {
        let name = words::side_label(Kind::Tdooz, side);
        let choice = |kind: Bead| {
            let left = move || game.read().in_hand(side, kind);
            let is_mover = move || table.status.get() == Status::Turn(side);
            let is_usable = move || is_mover() && table.can_move.get() && left() > 0;
            view! {
                <button
                    class=move || classes("", &[("spent", left() == 0)])
                    data-bead=move || Some(kind.letter()).filter(|letter| is_mover() && !letter.is_empty())
                    aria-label=move || format!("{}, {} left", words::capitalised(&words::boards::bead(kind)), left())
                    aria-pressed=move || (is_usable() && rack.bead.get() == kind).to_string()
                    disabled=move || !is_usable()
                    on:click=move |_| rack.choose(kind)
                >
                    {bead(side, kind, "bead".into())}
                    {(kind == Bead::Plain).then(|| view! { <span class="left">{move || left().to_string()}</span> })}
                </button>
            }
        };
        view! {
            <div class="hand" role="group" aria-label=format!("{name}'s beads")>{Vec::from(Bead::ALL.map(choice))}</div>
        }
    };
    view! { <div class="hands">{Vec::from(Side::BOTH.map(hand))}</div> }
}

pub fn breakdown(Rack { game, .. }: Rack) -> impl IntoView {
    let counts = move |figure: Figure| {
        let [green, black] = Side::BOTH.map(|side| {
            game.read()
                .points(side)
                .iter()
                .filter(|point| point.figure == figure)
                .count()
        });
        view! {
            <span aria-hidden="true">{format!("{green} : {black}")}</span>
            <span class="unseen">{format!("Green {green}, Black {black}")}</span>
        }
    };
    let entry = |figure| view! { <div><dt>{words::boards::figure(figure)}</dt> <dd>{move || counts(figure)}</dd></div> };
    view! { <dl class="breakdown">{Vec::from(Figure::ALL.map(entry))}</dl> }
}
