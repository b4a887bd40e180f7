use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::review::game::{Remark, Report, Role};

use super::graph::Graph;
use super::{Explorer, Review};
use crate::browser::words::{say, text};
use crate::ui::{Button, ButtonRow, Glyph, Icon};

/// The review's progress, and then its findings.
#[component]
pub fn ReviewPanel(explorer: Explorer, review: Review) -> impl IntoView {
    let start = move || review.is_running.set(true);
    move || match review.report.get() {
        Some(report) => view! { <Findings explorer report/> }.into_any(),
        None if review.is_running.get() => view! { <Progress review/> }.into_any(),
        None if review.moves() == 0 => ().into_any(),
        None => view! {
            <ButtonRow>
                <Button icon=Glyph::Review label=text!(review_start) on_click=start/>
            </ButtonRow>
        }
        .into_any(),
    }
}

#[component]
fn Progress(review: Review) -> impl IntoView {
    view! {
        <ButtonRow>
            <progress
                aria-label=text!(review)
                max=review.moves()
                value=move || review.moves_judged()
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
fn Findings(explorer: Explorer, report: Report) -> impl IntoView {
    let accuracy = |side| view! { <Accuracy explorer side percent=report.accuracy(side)/> };
    let list = |role: Role| {
        let entry = |remark| view! { <Entry explorer remark title=say(report.title(remark))/> };
        let entries: Vec<_> = report.remarks_as(role).into_iter().map(entry).collect();
        (!entries.is_empty()).then(|| {
            view! {
                <section>
                    <h2>{say(role.heading())}</h2>
                    <ol class="lines remarks">{entries}</ol>
                </section>
            }
        })
    };
    let figures = Side::BOTH.map(accuracy);
    let lists = Role::ALL.map(list);
    let summary = report
        .summary()
        .map(|summary| view! { <p class="note">{say(summary)}</p> });
    view! {
        <section class="accuracy">
            <h2>{text!(review_accuracy)}</h2>
            {figures}
        </section>
        <section>
            <Graph explorer report/>
            {summary}
        </section>
        {lists}
    }
}

#[component]
fn Accuracy(explorer: Explorer, side: Side, percent: Option<u32>) -> impl IntoView {
    let game = explorer.game.read_value();
    let figure = match percent {
        Some(percent) => text!(review_percent, percent),
        None => text!(review_no_accuracy),
    };
    view! {
        <p>
            <Icon name=game.kind().symbol(side)/>
            <bdi>{say(game.player(side).label())}</bdi>
            " "
            <b>{figure}</b>
        </p>
    }
}

#[component]
fn Entry(explorer: Explorer, remark: Remark, title: String) -> impl IntoView {
    let is_shown = move || explorer.game_moves_shown() == Some(remark.ply);
    view! {
        <li>
            <button
                aria-current=move || is_shown().then_some("step")
                on:click=move |_| explorer.show_game(remark.ply)
            >
                <b aria-hidden="true">{remark.sign()}</b>
                <span>{title}</span>
            </button>
        </li>
    }
}
