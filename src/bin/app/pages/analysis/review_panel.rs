use leptos::prelude::*;
use super_tic_tac_toe::review::game::Remark;

use super::graph::Graph;
use super::{Review, Study};
use crate::browser::events;
use crate::browser::words::{say, text};
use crate::ui::{Button, ButtonRow, Glyph};

/// A graph of the chances, and the moves that went wrong.
#[component]
pub fn ReviewPanel(study: Study, review: Review) -> impl IntoView {
    let show_next_mistake = move || {
        if let Some(ply) = review.next_mistake(untrack(|| study.game_moves_shown())) {
            study.show_game(ply);
        }
    };
    events::on_keys(&["m"], show_next_mistake);
    let is_complete = Memo::new(move |_| review.is_complete());
    let state = move || {
        if review.is_running.get() {
            view! { <Progress review/> }.into_any()
        } else if !is_complete.get() {
            let start = move || review.is_running.set(true);
            view! {
                <ButtonRow>
                    <Button icon=Glyph::Review label=text!(review_start) on_click=start/>
                </ButtonRow>
            }
            .into_any()
        } else if review.remarks.read().is_empty() {
            view! { <p>{text!(review_no_mistakes)}</p> }.into_any()
        } else {
            let label = text!(review_next_mistake);
            view! {
                <ButtonRow>
                    <Button icon=Glyph::Next label on_click=show_next_mistake/>
                </ButtonRow>
            }
            .into_any()
        }
    };
    let mistake = move |remark| view! { <Mistake study remark/> };
    view! {
        <section hidden=review.moves() == 0>
            <h2 class="unseen">{text!(review)}</h2>
            <Graph study review/>
            {state}
            <ol class="lines remarks">
                {move || review.remarks.get().into_iter().map(mistake).collect_view()}
            </ol>
        </section>
    }
}

#[component]
fn Progress(review: Review) -> impl IntoView {
    view! {
        <ButtonRow>
            <progress
                aria-label=text!(review)
                max=review.moves() + 1
                value=move || review.positions_judged()
            />
            <Button
                icon=Glyph::Close
                label=text!(cancel)
                on_click=move || review.is_running.set(false)
            />
        </ButtonRow>
    }
}

#[component]
fn Mistake(study: Study, remark: Remark) -> impl IntoView {
    let is_shown = move || study.game_moves_shown() == Some(remark.ply);
    view! {
        <li>
            <button
                aria-current=move || is_shown().then_some("step")
                on:click=move |_| study.show_game(remark.ply)
            >
                {say(remark.message(study.table.kind.get_untracked()))}
            </button>
        </li>
    }
}
