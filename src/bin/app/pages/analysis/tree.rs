use leptos::prelude::*;
use super_tic_tac_toe::game::Move;
use super_tic_tac_toe::review::game::Report;
use super_tic_tac_toe::review::variations::Branch;

use super::Study;
use super::study::{GAME, Spot};
use crate::browser::words::{say, text};

/// The game's moves, with the variations tried from them.
#[component]
pub fn Tree(
    study: Study,
    /// The review, whose signs follow the game's moves.
    #[prop(into, optional)]
    report: Signal<Option<Report>>,
) -> impl IntoView {
    let branches = move || {
        let branches = study.variations.read().branches().to_vec();
        let list = |(index, branch)| view! { <BranchList study report index branch/> };
        branches.into_iter().enumerate().map(list).collect_view()
    };
    view! {
        <section>
            <h2>{text!(analysis_tree)}</h2>
            {branches}
        </section>
    }
}

#[component]
fn BranchList(
    study: Study,
    report: Signal<Option<Report>>,
    index: usize,
    branch: Branch,
) -> impl IntoView {
    let label = if index == GAME {
        text!(analysis_game)
    } else {
        text!(analysis_variation)
    };
    let entry = |(ply, &mv): (usize, &Move)| {
        view! { <Entry study report branch=index ply mv is_first=ply == branch.from/> }
    };
    let own_moves = branch.record.moves().iter().enumerate().skip(branch.from);
    view! {
        <ol class="move-list branch" style=("--depth", branch.depth.to_string()) aria-label=label>
            {own_moves.map(entry).collect_view()}
        </ol>
    }
}

#[component]
fn Entry(
    study: Study,
    report: Signal<Option<Report>>,
    branch: usize,
    /// The number of moves before this one.
    ply: usize,
    mv: Move,
    is_first: bool,
) -> impl IntoView {
    let spot = Spot {
        branch,
        moves: ply + 1,
    };
    let spelling = move || {
        let remark = report
            .read()
            .as_ref()
            .and_then(|report| report.remark_on(ply));
        let remark = remark.filter(|_| branch == GAME);
        study.table.kind.get().write_move(mv) + remark.map_or("", |remark| remark.sign())
    };
    view! {
        <li>
            <button
                data-number=say(spot.moves)
                aria-current=move || (study.spot.get() == spot).then_some("step")
                tabindex=if is_first { "0" } else { "-1" }
                on:click=move |_| study.spot.set(spot)
            >
                {spelling}
            </button>
        </li>
    }
}
