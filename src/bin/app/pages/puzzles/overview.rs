use leptos::prelude::*;
use super_tic_tac_toe::review::puzzle::{LONGEST, Puzzle, of_the_day};
use super_tic_tac_toe::words::message;

use crate::browser::address::Page;
use crate::browser::settings::{self, Remembered};
use crate::browser::time;
use crate::browser::words::text;
use crate::shell::DocumentPage;
use crate::ui::{Alert, ButtonRow, Glyph, LinkButton};

#[component]
pub fn Overview(
    /// There is at least one.
    all: Vec<Puzzle>,
    /// Whether the link named a puzzle that isn't there.
    is_lost: bool,
) -> impl IntoView {
    let daily = &all[of_the_day(time::day_number(), all.len())];
    let label = text!(
        puzzles_daily,
        solved = settings::PUZZLES.get().contains(&daily.id)
    );
    let href = Page::Puzzles.with(&daily.id);
    let group = move |moves| {
        let puzzles = all.iter().filter(|puzzle| puzzle.within == moves).cloned();
        view! { <Group moves puzzles=puzzles.collect()/> }
    };
    view! {
        <DocumentPage title=message!(puzzles)>
            <Show when=move || is_lost>
                <Alert why=message!(puzzles_no_such)/>
            </Show>
            <p>{text!(puzzles_about)}</p>
            <ButtonRow>
                <LinkButton primary=true large=true icon=Glyph::Puzzle label href/>
            </ButtonRow>
            <h2>{text!(puzzles_by_length)}</h2>
            {(1..=LONGEST).map(group).collect_view()}
        </DocumentPage>
    }
}

/// The puzzles of one length, with a link to the first that is unsolved.
#[component]
fn Group(moves: u32, puzzles: Vec<Puzzle>) -> impl IntoView {
    let progress = settings::PUZZLES.get();
    let is_solved = |puzzle: &&Puzzle| progress.contains(&puzzle.id);
    let solved = puzzles.iter().filter(is_solved).count();
    let count = puzzles.len();
    let next = puzzles
        .iter()
        .find(|puzzle| !is_solved(puzzle))
        .or(puzzles.first())?;
    let href = Page::Puzzles.with(&next.id);
    Some(view! {
        <ButtonRow>
            <LinkButton icon=Glyph::Puzzle label=text!(puzzles_group, moves) href/>
            <progress aria-label=text!(puzzles_group_progress, moves) max=count value=solved/>
            <p class="note">{text!(puzzles_solved, solved, count)}</p>
        </ButtonRow>
    })
}
