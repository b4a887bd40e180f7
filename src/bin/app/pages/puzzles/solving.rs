use leptos::prelude::*;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::puzzle::Puzzle;
use super_tic_tac_toe::words::message;

use super::attempt::Attempt;
use crate::boards::GameBoard;
use crate::browser::address::Page;
use crate::browser::page;
use crate::browser::words::{say, text};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, Glyph, LinkButton};

/// The puzzle at this place among all, whose position is the end of `start`.
#[component]
pub fn Solving(all: Vec<Puzzle>, place: usize, start: Record) -> impl IntoView {
    page::set_title(message!(puzzle));
    let attempt = Attempt::begin(all[place].clone(), start);
    let table = attempt.table;
    let number = place + 1;
    let count = all.len();
    let title = move || {
        text!(
            puzzle_title,
            number,
            count,
            solved = attempt.is_solved.get()
        )
    };
    let next = Page::Puzzles.with(&all[(place + 1) % count].id);
    let hint = move || attempt.ask_hint();
    view! {
        <BoardPage table layout=Layout::Exercise heading=|rules| message!(puzzle_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice=move || say(attempt.advice())/>
                <Controls>
                    <LinkButton
                        icon=Glyph::Puzzle
                        label=text!(puzzle_all)
                        href=Page::Puzzles.href()
                    />
                    <Button
                        icon=Glyph::Hint
                        label=text!(hint)
                        enabled=table.can_move
                        on_click=hint
                    />
                    <Button
                        icon=Glyph::Again
                        label=text!(try_again)
                        on_click=move || attempt.restart()
                    />
                    <LinkButton primary=true icon=Glyph::Next label=text!(next) href=next/>
                </Controls>
            </Panel>
        </BoardPage>
    }
}
