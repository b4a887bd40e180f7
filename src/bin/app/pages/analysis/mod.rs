//! `/analysis` and `/review`: studying the game in the fragment.

mod best_lines;
mod controls;
mod graph;
mod review;
mod review_page;
mod review_panel;
mod study;
mod tree;

use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::record::{ReadError, Record};
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::{Message, message};

use self::best_lines::BestLines;
use self::controls::{PlayOnButton, StepButtons};
use self::review::Review;
pub use self::review_page::ReviewPage;
use self::study::Study;
use self::tree::Tree;
use crate::boards::GameBoard;
use crate::browser::address::{Page, use_fragment};
use crate::browser::words::{say, text};
use crate::browser::{entropy, page};
use crate::shell::{ActionButton, DocumentPage};
use crate::state::{Action, App};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Alert, ButtonRow, Glyph, LinkButton};

fn read_game(fragment: &str) -> Result<Record, ReadError> {
    if fragment.is_empty() {
        return Ok(Record::new(Setup::default()));
    }
    Record::from_fragment(fragment, entropy())
}

/// The `page` for the game in the fragment, or why there is none.
fn for_linked_game(title: fn() -> Message, page: fn(Session) -> AnyView) -> impl IntoView {
    let app = App::get();
    let fragment = use_fragment();
    move || {
        page::set_title(title());
        let (cause, way_on) = match read_game(&fragment.get()).map(|game| Session::adopt(&game)) {
            Ok(Ok(game)) => return untrack(|| page(game)),
            Ok(Err(error)) => (error.message(), None),
            Err(error) => (error.message(), app.offer_sound_part(&error)),
        };
        view! { <Refusal title=title() why=message!(bad_link, cause) way_on/> }.into_any()
    }
}

#[component]
fn Refusal(title: Message, why: Message, way_on: Option<Action>) -> impl IntoView {
    view! {
        <DocumentPage title>
            <Alert why/>
            <ButtonRow>{way_on.map(|action| view! { <ActionButton action/> })}</ButtonRow>
        </DocumentPage>
    }
}

#[component]
pub fn AnalysisPage() -> impl IntoView {
    let page = |game: Session| {
        if game.kind().can_analyse() {
            return view! { <Analysis game/> }.into_any();
        }
        let why = message!(analysis_impossible);
        view! { <Refusal title=message!(analysis) why way_on=None/> }.into_any()
    };
    for_linked_game(|| message!(analysis), page)
}

#[component]
fn Analysis(game: Session) -> impl IntoView {
    let href = Page::Review.with(&game.shared().tagged_fragment());
    let review = (!game.moves().is_empty()).then(|| {
        view! { <LinkButton icon=Glyph::Review label=text!(review_start) href/> }
    });
    let study = Study::new(game, None);
    let table = study.table;
    let title = Memo::new(move |_| study.heading(study.best_found()));
    let advice = Memo::new(move |_| study.ending().map(say).unwrap_or_default());
    view! {
        <BoardPage table layout=Layout::Analysis heading=|rules| message!(analysis_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice/>
                <div class="sheet" tabindex="0" role="region" aria-label=text!(analysis)>
                    <BestLines study is_on=true/>
                    <ButtonRow>{review}</ButtonRow>
                    <Tree study/>
                </div>
                <Controls>
                    <StepButtons study/>
                    <PlayOnButton study/>
                </Controls>
            </Panel>
        </BoardPage>
    }
}
