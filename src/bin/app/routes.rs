//! The router, and the component that it shows for each page.

use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_router::NestedRoute;
use leptos_router::components::{FlatRoutes, RouteChildren, Router};

use crate::browser::address::Page;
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
    let route = |&page| NestedRoute::new(page, move || view_of(page));
    let routes = move || StaticVec::from(Page::ALL.iter().map(route).collect::<Vec<_>>());
    view! {
        <Banners/>
        <Router>
            <FlatRoutes fallback=NotFoundPage children=RouteChildren::to_children(routes)/>
        </Router>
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
