//! The router, and the component that it shows for each page.

use leptos::prelude::*;
use leptos_router::components::Router;

use crate::browser::address::{Page, use_page};
use crate::pages::{
    AnalysisPage, HistoryPage, HomePage, ImportPage, LessonPage, LivePage, NotFoundPage, PlayPage,
    Purpose, PuzzlesPage, RulesPage,
};
use crate::shell::Banners;
use crate::state::{App, Start};
use crate::ui::{Lazy, on_demand};

#[component]
pub fn Root(start: Start) -> impl IntoView {
    provide_context(App::start(start));
    view! {
        <Banners/>
        <Router>
            <CurrentPage/>
        </Router>
    }
}

/// A plain match serves in place of `<Routes>`, as no route is nested or has parameters.
#[component]
fn CurrentPage() -> impl IntoView {
    let page = use_page();
    move || match page.get() {
        Some(page) => view_of(page),
        None => view! { <NotFoundPage/> }.into_any(),
    }
}

fn view_of(page: Page) -> AnyView {
    let part = match page {
        Page::Home => return view! { <HomePage/> }.into_any(),
        Page::Play => return view! { <PlayPage/> }.into_any(),
        Page::Rules => rules(),
        Page::History => history(),
        Page::Import => import(),
        Page::Learn => lesson(),
        Page::Analysis => analysis(Purpose::Analysis),
        Page::Review => analysis(Purpose::Review),
        Page::Puzzles => puzzles(),
        Page::Live => live(),
    };
    view! { <Lazy part/> }.into_any()
}

on_demand! {
    shelf: fn rules() => view! { <RulesPage/> };
    shelf: fn history() => view! { <HistoryPage/> };
    shelf: fn import() => view! { <ImportPage/> };
    study: fn lesson() => view! { <LessonPage/> };
    study: fn analysis(purpose: Purpose) => view! { <AnalysisPage purpose/> };
    study: fn puzzles() => view! { <PuzzlesPage/> };
    live: fn live() => view! { <LivePage/> };
}
