use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::review::message::{Reply, Task};
use super_tic_tac_toe::review::puzzle::{LONGEST, Puzzle, of_the_day};
use super_tic_tac_toe::session::Session;

use crate::address::{Page, use_fragment};
use crate::browser::{self, page, settings, worker};
use crate::components::controls::{alert, button, button_if, heading, link, live, paragraph, row};
use crate::components::frame;
use crate::components::study::coach;
use crate::state::{Mark, Table};
use crate::words::{self, study};

/// How long the solver's move stands alone before the answer.
const PAUSE_MS: u32 = 400;

fn solved() -> String {
    settings::get("puzzles")
}

pub fn page() -> AnyView {
    let (fragment, file) = (use_fragment(), RwSignal::new(None));
    wasm_bindgen_futures::spawn_local(async move {
        _ = file.try_set(Some(
            page::fetch_text(&page::release_file("puzzles.tsv")).await,
        ))
    });
    live(move || {
        let (id, Some(file)) = (fragment.get(), file.get()) else {
            return ().into_any();
        };
        let all: Vec<Puzzle> = file
            .iter()
            .flat_map(|file| file.lines())
            .filter_map(Puzzle::read)
            .collect();
        let chosen = all
            .iter()
            .position(|puzzle| puzzle.id == id)
            .and_then(|place| Some((place, all[place].record()?)));
        untrack(|| match chosen {
            Some((place, record)) => solve(&all, place, record),
            None if all.is_empty() => {
                frame::document_page("Puzzles", vec![alert(study::PUZZLES_MISSING)])
            }
            None => overview(&all, !id.is_empty()),
        })
    })
}

fn overview(all: &[Puzzle], is_lost: bool) -> AnyView {
    let solved = solved();
    let today = &all[of_the_day(browser::day_number(), all.len())];
    let mut content = vec![
        is_lost.then(|| alert(study::NO_SUCH_PUZZLE)).into_any(),
        paragraph(
            "",
            "Each is a forced win in Super Tic-Tac-Toe. Any move that keeps the win counts.",
        ),
        row(
            "buttons",
            vec![link(
                if solved.contains(today.id) {
                    "Puzzle of the day (solved)"
                } else {
                    "Puzzle of the day"
                },
                Page::Puzzles.with(today.id),
                "button large primary",
            )],
        ),
        heading("From easy to hard"),
    ];
    for length in 1..=LONGEST {
        let group: Vec<&Puzzle> = all
            .iter()
            .filter(|puzzle| puzzle.within == length)
            .collect();
        let done = group
            .iter()
            .filter(|puzzle| solved.contains(puzzle.id))
            .count();
        let Some(next) = group
            .iter()
            .find(|puzzle| !solved.contains(puzzle.id))
            .or(group.first())
        else {
            continue;
        };
        let bar =
            view! { <progress aria-label=format!("Wins in {length} solved") max=group.len() value=done></progress> }
                .into_any();
        let start = link(
            format!("Win in {length}"),
            Page::Puzzles.with(next.id),
            "button",
        );
        content.push(row(
            "buttons",
            vec![
                start,
                bar,
                paragraph("note", format!("{done} of {} solved", group.len())),
            ],
        ));
    }
    frame::document_page("Puzzles", content)
}

fn solve(all: &[Puzzle], place: usize, record: Record) -> AnyView {
    page::set_title("Puzzle");
    let (id, within, start) = (
        StoredValue::new(all[place].id.to_owned()),
        all[place].within,
        record.moves().len(),
    );
    let side = record.position().status().turn().unwrap_or(Side::A);
    let session = RwSignal::new(Session::new(record, 0));
    let (text, is_solved) = (
        RwSignal::new(study::goal(side, within)),
        RwSignal::new(solved().contains(all[place].id)),
    );
    let task = RwSignal::new(None);
    let left = move || {
        within.saturating_sub((session.read_untracked().cursor() - start).div_ceil(2) as u32)
    };
    let table = Table::provide(
        session,
        Callback::new(move |mv| {
            session.update(|session| _ = session.play(mv));
            task.set(Some(Task::Judge(left())));
        }),
    );
    let conclude = move |holds: bool, reply| {
        text.set(match reply {
            Some(reply) if holds => study::right(side, reply, left()),
            None if holds => study::SOLVED.into(),
            _ => study::refuted(side, reply, left()),
        });
        table.hold.set((!holds).then_some(study::PUZZLE_OVER));
        session.update(|session| _ = reply.map(|reply| session.play(reply)));
        if holds && reply.is_none() && !is_solved.get_untracked() {
            settings::set("puzzles", &format!("{} {}", solved(), id.get_value()));
            is_solved.set(true);
        }
    };
    Effect::new(move |_| {
        let (Some(task), Some(owner)) = (task.get(), Owner::current()) else {
            return;
        };
        table
            .hold
            .set((task != Task::Hint).then_some(study::CHECKING));
        worker::ask(
            task,
            &session.read_untracked().shown_record(),
            move |reply| match reply {
                Reply::Judged(holds, answer) => owner.with(|| {
                    page::after(if answer.is_some() { PAUSE_MS } else { 0 }, move || {
                        conclude(holds, answer)
                    })
                }),
                Reply::Hint(mv, _) => table.marks.set(vec![Mark::hint(mv)]),
                Reply::Failed(why) => table.refuse(words::computer_failed(&why)),
                _ => {}
            },
        );
    });
    let restart = move || {
        task.set(None);
        table.hold.set(None);
        text.set(study::goal(side, within));
        session.update(|session| session.go_to(start));
    };
    let count = all.len();
    let title = Signal::derive(move || {
        format!(
            "Puzzle {} of {count}{}",
            place + 1,
            if is_solved.get() { " ✓ solved" } else { "" }
        )
    });
    let controls = vec![
        link("All", Page::Puzzles.href(), "button"),
        button_if(
            "Hint",
            move || table.can_move.get(),
            move || task.set(Some(Task::Hint)),
        ),
        button("Try again", restart),
        link(
            "Next",
            Page::Puzzles.with(all[(place + 1) % count].id),
            "button primary",
        ),
    ];
    frame::board_page(
        table,
        "study",
        "Puzzle: ",
        Vec::new(),
        vec![coach(table, title, text.into()), row("controls", controls)],
    )
}
