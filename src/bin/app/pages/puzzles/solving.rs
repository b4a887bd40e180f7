use leptos::prelude::*;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::puzzle::{Day, Puzzle};
use super_tic_tac_toe::words::message;

use super::attempt::Attempt;
use super::progress::{Progress, rules_played};
use crate::boards::GameBoard;
use crate::browser::address::Page;
use crate::browser::calendar::{self, Style};
use crate::browser::page;
use crate::browser::settings::{self, Remembered};
use crate::browser::words::{say, text};
use crate::reactive::memo;
use crate::shell::daily_result;
use crate::state::App;
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, Glyph, GlyphIcon, LinkButton};

#[component]
pub fn Solving(
    all: Vec<Puzzle>,
    puzzle: Puzzle,
    /// The day whose puzzle the link asked for.
    day: Option<Day>,
    /// Its end is the puzzle's position.
    start: Record,
) -> impl IntoView {
    page::set_title(message!(puzzle));
    let app = App::get();
    let progress = Progress::load(&all, puzzle.clone());
    let day = day.or(progress.day);
    // The daily puzzle is of the main game for everyone, and so says nothing of the player's.
    let own_game = app.session.read_untracked().kind();
    let leads_to_own = day.is_some() && all.iter().any(|puzzle| puzzle.is_of(own_game));
    let rules = rules_played(app, if leads_to_own { own_game } else { start.kind() });
    let attempt = Attempt::begin(puzzle.goal, start, progress);
    let table = attempt.table;

    let is_solved = memo(move || progress.entry.get().is_solved);
    let name = match day {
        Some(day) => message!(daily_title, date = calendar::say(day, Style::Short)),
        None => puzzle.goal.name(),
    };
    let title = move || text!(puzzle_title, title = name.clone(), solved = is_solved.get());
    let next = memo(move || {
        let solved = settings::PUZZLES.get();
        let is_open = |puzzle: &Puzzle| !solved.contains(&puzzle.id);
        let next = progress
            .skill
            .get()
            .pick(&all, &rules, Some(&puzzle), is_open);
        next.map_or_else(|| Page::Puzzles.href(), |next| Page::Puzzles.with(&next.id))
    });
    let result = move || {
        let day = progress.day.filter(|_| is_solved.get())?;
        Some(view! { <DailyResult day/> })
    };
    view! {
        <BoardPage table layout=Layout::Exercise heading=|rules| message!(puzzle_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice=move || say(attempt.advice())>{result}</Coach>
                <PuzzleControls attempt is_solved next/>
            </Panel>
        </BoardPage>
    }
}

#[component]
fn PuzzleControls(attempt: Attempt, is_solved: Memo<bool>, next: Memo<String>) -> impl IntoView {
    let hint = move || attempt.ask_hint();
    let again = move || {
        let primary = attempt.has_failed.get() && !is_solved.get();
        let restart = move || attempt.restart();
        view! { <Button primary icon=Glyph::Again label=text!(try_again) on_click=restart/> }
    };
    let onward = move || {
        let primary = is_solved.get();
        view! { <LinkButton primary icon=Glyph::Next label=text!(puzzle_next) href=next.get()/> }
    };
    let enabled = attempt.table.can_move;
    view! {
        <Controls>
            {again}
            <Button icon=Glyph::Hint label=text!(hint) enabled on_click=hint/>
            <LinkButton icon=Glyph::Puzzle label=text!(puzzle_all) href=Page::Puzzles.href()/>
            {onward}
        </Controls>
    }
}

#[component]
fn DailyResult(day: Day) -> impl IntoView {
    let diary = settings::DAILY.get();
    let result = daily_result(day, &diary);
    view! {
        <div class="buttons">
            <p class="streak">
                <GlyphIcon icon=Glyph::Streak/>
                {text!(daily_streak, days = diary.streak(day))}
            </p>
            {result.outcome()}
            {result.share_button(text!(daily_share))}
        </div>
        {move || result.has_failed().then(|| result.text_box(text!(daily_result)))}
    }
}
