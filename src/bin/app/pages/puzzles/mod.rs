//! `/puzzles`: the overview, or the puzzle that the fragment names.

mod attempt;
mod overview;
mod solving;

use leptos::prelude::*;
use super_tic_tac_toe::review::puzzle::{Puzzle, of_the_day};
use super_tic_tac_toe::words::message;

use self::overview::Overview;
use self::solving::Solving;
use crate::browser::address::use_fragment;
use crate::browser::{page, time};
use crate::shell::DocumentPage;
use crate::ui::{Alert, Loading, load};

/// The fragment for the puzzle of the day.
pub const DAILY: &str = "daily";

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

#[component]
fn PuzzleOrOverview(all: Vec<Puzzle>, id: String) -> impl IntoView {
    let place = if id == DAILY {
        Some(of_the_day(time::day_number(), all.len()))
    } else {
        all.iter().position(|puzzle| puzzle.id == id)
    };
    if let Some(place) = place
        && let Some(start) = all[place].record()
    {
        return view! { <Solving all place start/> }.into_any();
    }
    view! { <Overview all is_lost=!id.is_empty()/> }.into_any()
}
