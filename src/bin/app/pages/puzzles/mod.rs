//! `/puzzles`: the overview, or the puzzle that the fragment names.

mod attempt;
mod overview;
mod progress;
mod solving;

use leptos::prelude::*;
use super_tic_tac_toe::review::puzzle::{Day, Puzzle};
use super_tic_tac_toe::words::message;

use self::overview::Overview;
use self::solving::Solving;
use crate::browser::address::use_fragment;
use crate::browser::{calendar, page};
use crate::shell::{DAILY, DocumentPage};
use crate::ui::{Alert, Loading, load};

async fn fetch_puzzles() -> Option<Vec<Puzzle>> {
    let file = page::fetch_file("puzzles.tsv").await?;
    let all: Vec<Puzzle> = file.lines().filter_map(Puzzle::read).collect();
    (!all.is_empty()).then_some(all)
}

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let id = use_fragment();
    let puzzles = load(fetch_puzzles());
    move || match puzzles.get() {
        Loading::Pending => ().into_any(),
        Loading::Failed => view! {
            <DocumentPage title=message!(puzzles)>
                <Alert why=message!(puzzles_missing)/>
            </DocumentPage>
        }
        .into_any(),
        Loading::Ready(all) => view! { <PuzzleOrOverview all id=id.get()/> }.into_any(),
    }
}

/// The day whose puzzle a fragment asks for. A friend further east may be a day ahead, but no more.
fn day_of(id: &str) -> Option<Day> {
    let today = calendar::today();
    match id.strip_prefix(DAILY)? {
        "" => Some(today),
        dated => calendar::read(dated.strip_prefix('-')?).filter(|day| day.0 <= today.0 + 1),
    }
}

#[component]
fn PuzzleOrOverview(all: Vec<Puzzle>, id: String) -> impl IntoView {
    let day = day_of(&id);
    let puzzle = match day {
        Some(day) => day.puzzle(&all),
        None => all.iter().find(|puzzle| puzzle.id == id),
    };
    if let Some(puzzle) = puzzle.cloned()
        && let Some(start) = puzzle.record()
    {
        return view! { <Solving all puzzle day start/> }.into_any();
    }
    view! { <Overview all is_lost=!id.is_empty()/> }.into_any()
}
