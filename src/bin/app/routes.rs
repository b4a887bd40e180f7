//! The router, and the component that it shows for each page.

use leptos::prelude::*;
use leptos_router::components::Router;

use crate::browser::address::{Page, use_page};
use crate::pages::{
    AnalysisPage, EditorPage, EmbedPage, HistoryPage, HomePage, ImportPage, LessonPage, LivePage,
    NotFoundPage, PlayPage, PuzzlesPage, ReviewPage, RulesPage,
};
use crate::shell::Banners;
use crate::state::{App, Start};
use crate::ui::{Lazy, fetch, on_demand};

#[component]
pub fn Root(start: Start) -> impl IntoView {
    let app = App::start(start);
    provide_context(app);
    // Most words are put in place once, so another language takes a new page.
    move || {
        app.translated.track();
        view! {
            <Banners/>
            <Router>
                <CurrentPage/>
            </Router>
        }
    }
}

/// A plain match serves in place of `<Routes>`, as no route is nested or has parameters.
#[component]
fn CurrentPage() -> impl IntoView {
    let page = use_page();
    move || view_of(page.get())
}

fn view_of(page: Option<Page>) -> AnyView {
    let Some(page) = page else {
        return view! { <Lazy part=not_found()/> }.into_any();
    };
    let part = match page {
        Page::Home => home(),
        Page::Play => return view! { <PlayPage/> }.into_any(),
        Page::Rules => rules(),
        Page::History => history(),
        Page::Import => import(),
        Page::Learn => lesson(),
        Page::Analysis => analysis(),
        Page::Review => review(),
        Page::Puzzles => puzzles(),
        Page::Live => live(),
        Page::Editor => editor(),
        Page::Embed => embed(),
    };
    view! { <Lazy part/> }.into_any()
}

/// The whole page at `/embed`.
pub fn embedded() -> AnyView {
    view_of(Some(Page::Embed))
}

/// Fetches Home's code ahead of showing it. If that fails, showing it says so.
pub async fn preload_home() {
    fetch(home()).await;
}

on_demand! {
    dialogs: fn home() => view! { <HomePage/> };
    dialogs: fn not_found() => view! { <NotFoundPage/> };
    dialogs: fn embed() => view! { <EmbedPage/> };
    shelf: fn rules() => view! { <RulesPage/> };
    shelf: fn history() => view! { <HistoryPage/> };
    shelf: fn import() => view! { <ImportPage/> };
    study: fn lesson() => view! { <LessonPage/> };
    study: fn analysis() => view! { <AnalysisPage/> };
    study: fn review() => view! { <ReviewPage/> };
    study: fn puzzles() => view! { <PuzzlesPage/> };
    study: fn editor() => view! { <EditorPage/> };
    live: fn live() => view! { <LivePage/> };
}
