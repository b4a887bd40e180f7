//! The two shapes of a page: one that scrolls, and one that fits a board to the screen.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};

use super::controls::{button, link, live, row};
use crate::address::Page;
use crate::browser::page;
use crate::state::{App, Banner, Dialog, Table};
use crate::{games, lazy, words};

fn bar(middle: AnyView) -> AnyView {
    let app = App::get();
    let (home, menu) = (
        link("Home", Page::Home.href(), "button"),
        button("Menu", move || app.dialog.set(Some(Dialog::Menu))),
    );
    view! { <div class="bar">{home} {middle} {menu}</div> }.into_any()
}

/// The open dialog. Each page places it, so that it can see that page's game.
pub fn dialog() -> AnyView {
    let app = App::get();
    page::on_key(move |key| {
        (key == "?")
            .then(|| app.dialog.set(Some(Dialog::Shortcuts)))
            .is_some()
    });
    live(move || {
        if app.dialog.get().is_some() {
            lazy::show(lazy::dialog())
        } else {
            ().into_any()
        }
    })
}

pub fn banners(app: App) -> AnyView {
    let banner = move |Banner {
                           text,
                           is_error,
                           action,
                       }: Banner| {
        let shown = text.clone();
        let dismiss = move || {
            app.banners
                .update(|banners| banners.retain(|banner| banner.text != shown))
        };
        let act = action.map(|(label, act)| {
            let dismiss = dismiss.clone();
            button(label, move || {
                dismiss();
                act();
            })
        });
        view! {
            <div class="banner">
                <p role=if is_error { "alert" } else { "status" }>{text}</p>
                {act}
                {button("Dismiss", dismiss)}
            </div>
        }
    };
    view! {
        <aside class="banners" aria-label="Messages">
            {move || app.banners.get().into_iter().map(banner).collect_view()}
        </aside>
    }
    .into_any()
}

pub fn document_page(title: &str, content: Vec<AnyView>) -> AnyView {
    page::set_title(title);
    let heading = view! { <h1>{title.to_owned()}</h1> }.into_any();
    view! { <main class="document">{bar(heading)} {content} {dialog()}</main> }.into_any()
}

/// A page around the table's board. `purpose` goes before the name of the rules, and `panel` beside the board.
pub fn board_page(
    table: Table,
    class: &'static str,
    purpose: &'static str,
    above: Vec<AnyView>,
    panel: Vec<AnyView>,
) -> AnyView {
    let text = |text: Box<dyn Fn() -> String + Send + Sync>| Memo::new(move |_| text());
    let setup = Memo::new(move |_| table.session.read().setup().clone());
    let name = text(Box::new(move || {
        format!("{purpose}{}", words::setup_name(&setup.read()))
    }));
    let rules = text(Box::new(move || {
        words::rules_in_force(&setup.read()).replace(". ", ".\n")
    }));
    let moves = text(Box::new(move || {
        table
            .session
            .with(|session| session.kind().write_moves(session.moves()))
    }));
    let status = text(Box::new(move || table.position.read().status_line()));
    let class = move || {
        let side = match table.status.get() {
            Status::Turn(Side::A) | Status::Win(Side::A) => "turn-a",
            _ => "turn-b",
        };
        format!("table {class} {side} game-{}", table.kind.get().name())
    };
    view! {
        <main class=class data-status=status data-moves=moves>
            {bar(view! { <div class="rules"><h1>{name}</h1> <p>{rules}</p></div> }.into_any())}
            {row("above", above)}
            {move || {
                let kind = table.kind.get();
                untrack(|| games::board(kind))
            }}
            {row("panel", panel)}
            {dialog()}
        </main>
    }
    .into_any()
}
