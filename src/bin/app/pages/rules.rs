use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;

use crate::address::{Page, use_fragment};
use crate::components::controls::{heading, link, live, paragraph, primary, row};
use crate::components::frame;
use crate::components::picture::illustrated;
use crate::state::{App, remembered_game};
use crate::words::{self, guide};

pub fn page() -> AnyView {
    let (app, fragment) = (App::get(), use_fragment());
    let tabs = Kind::ALL
        .iter()
        .map(|&kind| link(words::title(kind), Page::Rules.with(kind.name()), "button"))
        .collect();
    let rules = move || {
        let kind = Kind::named(&fragment.get()).unwrap_or(Kind::Super);
        let preset = |&(name, about): &(&'static str, &'static str)| view! { <dt>{name}</dt> <dd>{about}</dd> };
        let next = vec![
            primary("Play", move || app.play(remembered_game(kind))),
            link("Take the lesson", Page::Learn.with(kind.name()), "button"),
        ];
        vec![
            heading(words::title(kind)),
            paragraph("", guide::pitch(kind)),
            illustrated(guide::rules(kind)),
            heading("Presets"),
            view! { <dl class="shortcuts">{words::presets(kind).iter().map(preset).collect_view()}</dl> }.into_any(),
            row("buttons", next),
        ]
        .into_any()
    };
    frame::document_page("Rules", vec![row("buttons", tabs), live(rules)])
}
