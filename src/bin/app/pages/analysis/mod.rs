//! `/analysis` and `/review`: studying the game in the fragment.

mod best_lines;
mod controls;
mod explorer;
mod graph;
mod keeper;
mod notes;
mod opening;
mod review;
mod review_page;
mod review_panel;
mod tree;

use leptos::prelude::*;
use super_tic_tac_toe::words::message;

use self::best_lines::BestLines;
use self::controls::{PlayOnButton, StepButtons};
use self::explorer::{Explorer, Purpose};
use self::keeper::Keeper;
use self::notes::{COMMENT_FIELD, Naming, Notes};
use self::opening::{Opened, for_fragment, mark_address};
use self::review::Review;
pub use self::review_page::ReviewPage;
use self::tree::Tree;
use crate::boards::GameBoard;
use crate::browser::address::{self, Page};
use crate::browser::page;
use crate::browser::settings::{self, Draft, Remembered};
use crate::browser::words::{say, text};
use crate::reactive::{effect, memo};
use crate::shell::study_name;
use crate::state::{App, BannerKind};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, ButtonRow, Glyph, LinkButton, Switch};

#[component]
pub fn AnalysisPage() -> impl IntoView {
    for_fragment(Purpose::Analysis, |opened| {
        view! { <Analysis opened/> }.into_any()
    })
}

#[component]
fn Analysis(opened: Opened) -> impl IntoView {
    let app = App::get();
    let has_engine = opened.game.kind().can_analyse();
    let keeper = Keeper::new(opened.kept, opened.store);
    let explorer = Explorer::new(opened.game, keeper, Purpose::Analysis, &opened.line);
    let table = explorer.table;
    effect(move || {
        if let Some(key) = keeper.key.get() {
            mark_address(&key, &keeper.study.read_untracked(), &explorer.line.read());
        }
    });
    on_cleanup(move || app.dismiss(BannerKind::LineDeleted));
    let engine = settings::ENGINE.signal();
    let switch = has_engine.then(|| view! { <Switch label=text!(analysis_engine) value=engine/> });
    let is_on = Signal::derive(move || has_engine && engine.get());
    effect(move || {
        if !is_on.get() {
            table.marks.set(Vec::new());
        }
    });
    let title = memo(move || explorer.heading(explorer.best_found()));
    let advice = memo(move || {
        let comment = Some(explorer.comment()).filter(|comment| !comment.is_empty());
        comment
            .or_else(|| explorer.ending().map(say))
            .unwrap_or_default()
    });
    let engine = view! { {switch} <BestLines explorer is_on/> };
    let notes = view! { <Tree explorer/> <Notes explorer/> };
    // Someone who opens a study has come to read it.
    let parts = if keeper.study.read_untracked().has_notes() {
        (notes, engine).into_any()
    } else {
        (engine, notes).into_any()
    };
    effect(move || {
        let study = keeper.study.read();
        if study.name().is_some() {
            page::set_title(message!(study_title, name = study_name(&study)));
        }
    });
    let comment = || page::focus(COMMENT_FIELD);
    view! {
        <BoardPage table layout=Layout::Analysis heading=|rules| message!(analysis_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice/>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(analysis)>
                    {parts}
                    <Naming explorer/>
                    <WaysOn explorer/>
                </div>
                <Controls>
                    <StepButtons explorer/>
                    <Button icon=Glyph::Comment label=text!(study_comment) on_click=comment/>
                    <PlayOnButton explorer/>
                </Controls>
            </Panel>
        </BoardPage>
    }
}

/// To the review of the main line, and to the editor.
#[component]
fn WaysOn(explorer: Explorer) -> impl IntoView {
    let reviewed = memo(move || {
        let study = explorer.keeper.study.read();
        let game = explorer.game.read_value();
        match study.record().moves() {
            [] => None,
            // Its id tells the review who played.
            moves if moves == game.moves() => Some(game.shared().tagged_fragment()),
            _ => Some(study.record().tagged_fragment()),
        }
    });
    let review = move || {
        let href = Page::Review.with(&reviewed.get()?);
        Some(view! { <LinkButton icon=Glyph::Review label=text!(review_start) href/> })
    };
    let draft = move || Draft::of(&explorer.table.session.read_untracked().shown_record());
    let edit = move || {
        if let Some(draft) = draft() {
            address::go(&Page::Editor.with(&draft.fragment()));
        }
    };
    let editor = draft().map(|_| {
        view! { <Button icon=Glyph::Editor label=text!(analysis_edit) on_click=edit/> }
    });
    view! { <ButtonRow>{review} {editor}</ButtonRow> }
}
