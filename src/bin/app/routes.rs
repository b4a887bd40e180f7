//! The router, and the view that it shows for each page.

use leptos::prelude::*;
use leptos::tachys::view::iterators::StaticVec;
use leptos_router::components::{FlatRoutes, RouteChildren, Router};
use leptos_router::{NestedRoute, PartialPathMatch, PathSegment, PossibleRouteMatch};

use crate::address::Page;
use crate::components::frame;
use crate::state::{App, Start};
use crate::{lazy, pages};

pub fn shell(start: Start) -> impl IntoView {
    let app = App::start(start);
    provide_context(app);
    let route = |&page| NestedRoute::new(page, move || view_of(page));
    let routes = move || StaticVec::from(Page::ALL.iter().map(route).collect::<Vec<_>>());
    view! {
        {frame::banners(app)}
        <Router>
            <FlatRoutes fallback=pages::not_found::page children=RouteChildren::to_children(routes)/>
        </Router>
    }
}

fn view_of(page: Page) -> AnyView {
    match page {
        Page::Home => pages::home::page(),
        Page::Play => pages::play::page(),
        Page::Rules => lazy::show(lazy::rules()),
        Page::History => lazy::show(lazy::history()),
        Page::Import => lazy::show(lazy::import()),
        Page::Learn => lazy::show(lazy::learn()),
        Page::Analysis => lazy::show(lazy::analysis()),
        Page::Review => lazy::show(lazy::review()),
        Page::Puzzles => lazy::show(lazy::puzzles()),
        Page::Live => lazy::show(lazy::live()),
    }
}

/// A page matches the whole path, base included. The router's own base can't hold a space or an accent.
impl PossibleRouteMatch for Page {
    fn test<'a>(&self, path: &'a str) -> Option<PartialPathMatch<'a>> {
        (Page::at(path) == Some(*self)).then(|| PartialPathMatch::new("", Vec::new(), path))
    }

    fn optional(&self) -> bool {
        false
    }

    fn generate_path(&self, path: &mut Vec<PathSegment>) {
        path.push(PathSegment::Static(self.route().into()));
    }
}
