use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::can_analyse;
use super_tic_tac_toe::review::variations::Variations;
use super_tic_tac_toe::session::{Seats, Session};

use crate::address::use_fragment;
use crate::browser::{self, page, settings};
use crate::components::controls::{alert, button, button_if, live, row};
use crate::components::frame;
use crate::components::move_list::step_by_keys;
use crate::components::study::review::Review;
use crate::components::study::{coach, lines, variations};
use crate::state::{App, Table, new_session};
use crate::words::{self, study};

pub fn analysis_page() -> AnyView {
    page(false)
}

pub fn review_page() -> AnyView {
    page(true)
}

fn page(reviews: bool) -> AnyView {
    let (app, fragment) = (App::get(), use_fragment());
    live(move || {
        let fragment = fragment.get();
        let refuse = |why: String, way: Option<AnyView>| {
            frame::document_page(
                "Analysis",
                vec![alert(why), row("buttons", way.into_iter().collect())],
            )
        };
        untrack(|| {
            match Record::from_fragment(
                if fragment.is_empty() {
                    "game=super"
                } else {
                    &fragment
                },
                browser::entropy(),
            ) {
                Ok(game) if can_analyse(game.kind()) => analyse(app, game, reviews),
                Ok(_) => refuse(study::NO_ANALYSIS.into(), None),
                Err(error) => refuse(
                    format!("{}: {error}.", words::BAD_LINK),
                    app.offer_start_of(&error)
                        .map(|(label, open)| button(label, move || open())),
                ),
            }
        })
    })
}

/// Starts a game from the position shown, with the player to move.
fn play_on(app: App, table: Table) {
    let Some(side) = table.status.get_untracked().turn() else {
        return;
    };
    let mut session = new_session(table.session.read_untracked().shown_record());
    session.seats = Seats::Computer(
        side.other(),
        settings::get("level")
            .parse()
            .ok()
            .and_then(Level::new)
            .unwrap_or(Level::STRONGEST),
    );
    app.play(session);
}

fn analyse(app: App, game: Record, reviews: bool) -> AnyView {
    page::set_title(if reviews { "Review" } else { "Analysis" });
    let (kind, at) = (game.kind(), RwSignal::new((0, game.moves().len())));
    let (tree, session) = (
        RwSignal::new(Variations::new(game.clone())),
        RwSignal::new(Session::new(game.clone(), 0)),
    );
    let try_move = Callback::new(move |mv| {
        let (branch, moves) = at.get_untracked();
        let holder = tree.write().play(branch, moves, mv);
        holder
            .into_iter()
            .for_each(|branch| at.set((branch, moves + 1)));
    });
    let table = Table::provide(session, try_move);
    Effect::new(move |_| {
        let (branch, moves) = at.get();
        let mut shown = Session::new(
            tree.read_untracked().branches()[branch].record.clone(),
            branch as u64,
        );
        shown.go_to(moves);
        session.set(shown);
    });
    let step_to = move |moves: usize| at.update(|(_, shown)| *shown = moves);
    step_by_keys(table, Callback::new(step_to));

    let review = Review::new(table, game, reviews);
    let in_game = Memo::new(move |_| {
        Some(at.get())
            .filter(|(branch, _)| *branch == 0)
            .map(|(_, moves)| moves)
    });
    let remark = Memo::new(move |_| {
        review
            .remarks
            .read()
            .iter()
            .copied()
            .find(|remark| Some(remark.ply) == in_game.get())
    });
    let title = Memo::new(move |_| {
        let headline = words::headline(&session.read(), table.status.get());
        table.marks.read().first().map_or(headline.clone(), |best| {
            format!("{headline} · {}", best.spoken)
        })
    });
    let text = Memo::new(move |_| {
        remark
            .get()
            .map(|remark| words::remark(&remark, kind))
            .or(words::result(&session.read()))
            .unwrap_or_default()
    });
    let is_at_slip = Memo::new(move |_| remark.get().is_some());
    let onward = move || {
        let label = if is_at_slip.get() {
            "Try it again"
        } else {
            "Play from here"
        };
        button_if(
            label,
            move || !table.status.get().is_over(),
            move || play_on(app, table),
        )
    };
    let controls = vec![
        button_if(
            "Back",
            move || at.get().1 > 0,
            move || step_to(at.get_untracked().1 - 1),
        ),
        button_if(
            "Forward",
            move || !session.read().is_at_end(),
            move || {
                step_to(
                    (at.get_untracked().1 + 1).min(session.read_untracked().record().moves().len()),
                )
            },
        ),
        live(onward),
    ];
    let review_panel = review.panel(in_game, Callback::new(move |moves| at.set((0, moves))));
    let lines = lines::lines(
        table,
        Signal::derive(move || !review.is_running.get()),
        try_move,
    );
    let mut sections = if reviews {
        vec![review_panel, lines]
    } else {
        vec![lines, review_panel]
    };
    sections.insert(0, coach(table, title.into(), text.into()));
    sections.push(variations::tree(kind, tree, at, review.remarks));
    let panel =
        view! { <div class="sheet" tabindex="0" role="region" aria-label="Analysis">{sections}</div> }.into_any();
    frame::board_page(
        table,
        "study deep",
        if reviews { "Review: " } else { "Analysis: " },
        Vec::new(),
        vec![panel, row("controls", controls)],
    )
}
