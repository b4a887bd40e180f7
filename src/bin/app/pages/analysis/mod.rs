//! `/analysis` and `/review`: studying the game in the fragment.

mod best_lines;
mod controls;
mod graph;
mod review;
mod review_panel;
mod study;
mod tree;

use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{ReadError, Record};
use super_tic_tac_toe::words::{Message, message};

use self::best_lines::BestLines;
use self::controls::StudyControls;
use self::review::Review;
use self::review_panel::ReviewPanel;
use self::study::Study;
use self::tree::Tree;
use crate::boards::GameBoard;
use crate::browser::address::use_fragment;
use crate::browser::words::{say, say_facts, text};
use crate::browser::{entropy, page};
use crate::shell::{ActionButton, DocumentPage};
use crate::state::{Action, App};
use crate::table::{BoardPage, Coach, Layout, Panel};
use crate::ui::{Alert, ButtonRow};

/// Both pages can do both. This says which comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Analysis,
    Review,
}

impl Purpose {
    fn title(self) -> Message {
        match self {
            Purpose::Analysis => message!(analysis),
            Purpose::Review => message!(review),
        }
    }

    fn heading(self) -> fn(Message) -> Message {
        match self {
            Purpose::Analysis => |rules| message!(analysis_heading, rules),
            Purpose::Review => |rules| message!(review_heading, rules),
        }
    }
}

fn read_game(fragment: &str) -> Result<Record, ReadError> {
    if fragment.is_empty() {
        return Ok(Record::new(Setup::default()));
    }
    Record::from_fragment(fragment, entropy())
}

#[component]
pub fn AnalysisPage(purpose: Purpose) -> impl IntoView {
    let app = App::get();
    let fragment = use_fragment();
    move || match read_game(&fragment.get()) {
        Ok(game) if game.kind().can_analyse() => view! { <Analysis game purpose/> }.into_any(),
        Ok(_) => view! { <Refusal why=message!(analysis_impossible) way_on=None/> }.into_any(),
        Err(error) => {
            let why = message!(bad_link, cause = error.message());
            view! { <Refusal why way_on=app.offer_sound_part(&error)/> }.into_any()
        }
    }
}

#[component]
fn Refusal(why: Message, way_on: Option<Action>) -> impl IntoView {
    view! {
        <DocumentPage title=message!(analysis)>
            <Alert why/>
            <ButtonRow>{way_on.map(|action| view! { <ActionButton action/> })}</ButtonRow>
        </DocumentPage>
    }
}

#[component]
fn Analysis(game: Record, purpose: Purpose) -> impl IntoView {
    page::set_title(purpose.title());
    let study = Study::new(game.clone());
    let table = study.table;
    let review = Review::new(table, game, purpose == Purpose::Review);
    let remark = Memo::new(move |_| review.remark_on(study.game_moves_shown()?));

    let title = Memo::new(move |_| {
        let mut facts = vec![table.session.read().headline(table.status.get()).into()];
        if let Some(best) = table.marks.read().first() {
            facts.push(best.spoken.clone().into());
        }
        say_facts(facts)
    });
    let advice = Memo::new(move |_| {
        let remark = remark.get().map(|remark| remark.message(table.kind.get()));
        let advice = remark.or_else(|| table.session.read().ending());
        advice.map(say).unwrap_or_default()
    });
    let is_at_mistake = Memo::new(move |_| remark.read().is_some());
    // There is one worker, so the lines wait for the review.
    let best_lines = view! { <BestLines study is_on=move || !review.is_running.get()/> }.into_any();
    let review_panel = view! { <ReviewPanel study review/> }.into_any();
    let sections = match purpose {
        Purpose::Analysis => vec![best_lines, review_panel],
        Purpose::Review => vec![review_panel, best_lines],
    };
    view! {
        <BoardPage table layout=Layout::Analysis heading=purpose.heading()>
            <GameBoard table/>
            <Panel>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(analysis)>
                    <Coach table title advice/>
                    {sections}
                    <Tree study review/>
                </div>
                <StudyControls study is_at_mistake/>
            </Panel>
        </BoardPage>
    }
}
