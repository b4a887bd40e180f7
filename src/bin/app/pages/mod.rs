//! One file a route, and the shell around them.

pub mod analysis;
pub mod history;
mod home;
pub mod import;
mod invite;
pub mod learn;
pub mod live;
mod live_game;
mod play;
pub mod puzzles;
pub mod rules;

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;

use crate::address::{self, Page};
use crate::components::controls::{link, paragraph, row};
use crate::components::frame;
use crate::lazy;
use crate::state::{App, Start};

pub fn shell(start: Start) -> impl IntoView {
    let app = App::start(start);
    provide_context(app);
    // One type for every route keeps the router's code small.
    let part = |part: lazy::Part| part;
    view! {
        {frame::banners(app)}
        <Router base=address::base()>
            <FlatRoutes fallback=not_found>
                <Route path=path!("/") view=part(home::page)/>
                <Route path=path!("/index.html") view=part(home::page)/>
                <Route path=path!("/play") view=part(play::page)/>
                <Route path=path!("/rules") view=part(|| lazy::show(lazy::rules()))/>
                <Route path=path!("/history") view=part(|| lazy::show(lazy::history()))/>
                <Route path=path!("/import") view=part(|| lazy::show(lazy::import()))/>
                <Route path=path!("/learn") view=part(|| lazy::show(lazy::learn()))/>
                <Route path=path!("/analysis") view=part(|| lazy::show(lazy::analysis()))/>
                <Route path=path!("/review") view=part(|| lazy::show(lazy::review()))/>
                <Route path=path!("/puzzles") view=part(|| lazy::show(lazy::puzzles()))/>
                <Route path=path!("/live") view=part(|| lazy::show(lazy::live()))/>
            </FlatRoutes>
        </Router>
    }
}

fn not_found() -> AnyView {
    let way_home = row("buttons", vec![link("Go to the home page", Page::Home.href(), "button primary")]);
    frame::document_page("Page not found", vec![paragraph("", "There is nothing at this address."), way_home])
}
