use std::collections::BTreeSet;

use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::review::puzzle::{Goal, Puzzle, Skill};
use super_tic_tac_toe::words::message;

use super::progress::rules_played;
use crate::browser::address::Page;
use crate::browser::calendar;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say, text};
use crate::shell::{DailyCard, DocumentPage, use_diary};
use crate::state::App;
use crate::ui::{Alert, ButtonRow, Glyph, LinkButton, Show};

#[component]
pub fn Overview(
    all: Vec<Puzzle>,
    /// Whether the link named a puzzle that isn't there.
    is_lost: bool,
) -> impl IntoView {
    let today = calendar::use_today();
    let diary = use_diary();
    let shelf = move |&kind: &Kind| {
        let puzzles: Vec<Puzzle> = all.iter().filter(|own| own.is_of(kind)).cloned().collect();
        (!puzzles.is_empty()).then(|| view! { <Shelf kind puzzles/> })
    };
    view! {
        <DocumentPage title=message!(puzzles)>
            <Show when=move || is_lost>
                <Alert why=message!(puzzles_no_such)/>
            </Show>
            <p>{text!(puzzles_about)}</p>
            {move || view! { <DailyCard today=today.get() diary=diary.get() is_main=true/> }}
            {Kind::ALL.iter().map(shelf).collect_view()}
        </DocumentPage>
    }
}

/// One game's puzzles, from easy to hard.
#[component]
fn Shelf(kind: Kind, puzzles: Vec<Puzzle>) -> impl IntoView {
    let goals: BTreeSet<(u32, Goal)> = puzzles
        .iter()
        .map(|own| (own.goal.plies(), own.goal))
        .collect();
    let group = |(_, goal)| {
        let own = puzzles.iter().filter(|puzzle| puzzle.goal == goal).cloned();
        view! { <Group kind goal puzzles=own.collect()/> }
    };
    view! {
        <h2>{say(kind.title())}</h2>
        <div class="goals">{goals.into_iter().map(group).collect_view()}</div>
    }
}

/// The puzzles of one goal, with a link to the first that is unsolved under the player's rules.
#[component]
fn Group(kind: Kind, goal: Goal, puzzles: Vec<Puzzle>) -> impl IntoView {
    let progress = settings::PUZZLES.get();
    let is_open = |puzzle: &Puzzle| !progress.contains(&puzzle.id);
    let solved = puzzles.iter().filter(|puzzle| !is_open(puzzle)).count();
    let count = puzzles.len();
    let next = Skill(0).pick(&puzzles, &rules_played(App::get(), kind), None, is_open);
    let href = Page::Puzzles.with(&next.or(puzzles.first())?.id);
    let label = text!(puzzles_group_progress, goal = goal.name());
    Some(view! {
        <ButtonRow>
            <LinkButton icon=Glyph::Puzzle label=say(goal.name()) href/>
            <progress aria-label=label max=count value=solved/>
            <p class="note">{text!(puzzles_solved, solved, count)}</p>
        </ButtonRow>
    })
}
