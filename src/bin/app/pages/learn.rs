use leptos::prelude::*;
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::lessons::lesson;
use super_tic_tac_toe::session::Session;

use crate::address::use_fragment;
use crate::browser::{page, settings};
use crate::components::controls::{button, button_if, live, primary, row};
use crate::components::frame;
use crate::components::study::coach;
use crate::state::{App, Table, remembered_game};
use crate::words::study;

pub fn page() -> AnyView {
    let fragment = use_fragment();
    live(move || {
        let kind = Kind::named(&fragment.get()).unwrap_or(Kind::Super);
        untrack(|| teach(kind))
    })
}

fn teach(kind: Kind) -> AnyView {
    page::set_title("Lesson");
    let (app, steps, number, is_done) = (
        App::get(),
        lesson(kind),
        RwSignal::new(0),
        RwSignal::new(false),
    );
    let start = move |number: usize| {
        Session::new(
            steps[number]
                .record()
                .unwrap_or(Record::new(Default::default())),
            number as u64,
        )
    };
    let session = RwSignal::new(start(0));
    let attempt = RwSignal::new(None);
    let table = Table::provide(session, Callback::new(move |mv| attempt.set(Some(mv))));
    Effect::new(move |_| {
        let (Some(mv), step) = (attempt.get(), &steps[number.get_untracked()]) else {
            return;
        };
        if step.accepts(kind, mv) {
            session.update(|session| _ = session.play(mv));
            table.hold.set(Some(study::STEP_DONE));
            is_done.set(true);
        } else {
            table.refuse(step.retry.into());
        }
    });
    let go_to = move |step: usize| {
        number.set(step);
        is_done.set(false);
        table.hold.set(None);
        session.set(start(step));
        page::focus(".stage [tabindex='0']");
    };
    let is_last = move || number.get() + 1 == steps.len();
    Effect::new(move |_| {
        (is_last() && is_done.get())
            .then(|| settings::set(&format!("lesson.{}", kind.name()), "done"))
    });

    let title = move || {
        format!(
            "Step {} of {}: {}",
            number.get() + 1,
            steps.len(),
            steps[number.get()].title
        )
    };
    let text = move || {
        if is_done.get() {
            steps[number.get()].praise
        } else {
            steps[number.get()].task
        }
        .to_owned()
    };
    let onward = move || {
        let next = move || go_to(number.get_untracked() + 1);
        match (is_last(), is_done.get()) {
            (true, _) => primary("Play a game", move || app.play(remembered_game(kind))),
            (_, true) => primary("Next", next),
            _ => button("Skip", next),
        }
    };
    let controls = vec![
        button_if(
            "Back",
            move || number.get() > 0,
            move || go_to(number.get_untracked() - 1),
        ),
        live(onward),
    ];
    frame::board_page(
        table,
        "study",
        "Lesson: ",
        Vec::new(),
        vec![
            coach(table, Signal::derive(title), Signal::derive(text)),
            row("controls", controls),
        ],
    )
}
