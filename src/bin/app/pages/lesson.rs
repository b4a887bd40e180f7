use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Step};
use super_tic_tac_toe::games::{Kind, Setup};
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::Session;
use super_tic_tac_toe::words::message;

use crate::boards::GameBoard;
use crate::browser::address::use_fragment;
use crate::browser::page;
use crate::browser::settings::{self, Done, Remembered};
use crate::browser::words::{say, text};
use crate::reactive::effect;
use crate::state::{App, Baggage, Mark, Table, remembered_game};
use crate::table::{BoardPage, Coach, Controls, Layout, Panel};
use crate::ui::{Button, Glyph, use_settled};

/// The fragment names the game.
#[component]
pub fn LessonPage() -> impl IntoView {
    let fragment = use_fragment();
    move || view! { <Lesson kind=fragment.read().parse().unwrap_or(Kind::MAIN)/> }
}

/// How far a pupil has come.
#[derive(Clone, Copy)]
struct Progress {
    kind: Kind,
    steps: StoredValue<Vec<Step>>,
    /// Counted from 0.
    place: RwSignal<usize>,
    is_step_done: RwSignal<bool>,
}

/// The same, for a change of language.
struct Carried {
    place: usize,
    /// The move that has done the step.
    answer: Option<Move>,
}

impl Progress {
    fn step(self) -> Step {
        self.steps.read_value()[self.place.get()].clone()
    }

    fn is_last(self) -> bool {
        self.place.get() + 1 == self.steps.read_value().len()
    }

    /// The step's position, before the pupil's move.
    fn session(self) -> Session {
        let record = self.step().example.record();
        let record = record.unwrap_or_else(|| Record::new(Setup::default()));
        Session::new(record, self.place.get() as u64)
    }

    fn answer(self, table: Table, mv: Move) {
        let step = self.step();
        if !step.accepts(self.kind, mv) {
            return table.refuse(step.retry.unwrap_or(step.task));
        }
        table.play(mv);
        table.hold.set(Some(message!(lesson_step_done)));
        self.is_step_done.set(true);
        if self.is_last() {
            settings::lesson(self.kind).set(&Some(Done));
            settings::lesson_step(self.kind).set(&0);
        }
    }

    fn go_to(self, table: Table, place: usize) {
        settings::lesson_step(self.kind).set(&(place as u32));
        self.place.set(place);
        self.is_step_done.set(false);
        table.hold.set(None);
        table.session.set(self.session());
        page::focus(".stage [tabindex='0']");
    }
}

#[component]
fn Lesson(kind: Kind) -> impl IntoView {
    page::set_title(message!(lesson));
    let steps = kind.lesson();
    let carried: Option<Carried> = Baggage::unpack("lesson");
    let remembered = settings::lesson_step(kind).get() as usize;
    let left_at = carried.as_ref().map_or(remembered, |carried| carried.place);
    let progress = Progress {
        kind,
        place: RwSignal::new(if left_at < steps.len() { left_at } else { 0 }),
        steps: StoredValue::new(steps),
        is_step_done: RwSignal::new(false),
    };
    let session = RwSignal::new(untrack(|| progress.session()));
    let table = Table::new(session, move |table, mv| progress.answer(table, mv));
    if let Some(Carried {
        answer: Some(mv), ..
    }) = carried
    {
        untrack(|| progress.answer(table, mv));
    }
    Baggage::declare("lesson", move || Carried {
        place: progress.place.get(),
        answer: session
            .read()
            .moves()
            .last()
            .copied()
            .filter(|_| progress.is_step_done.get()),
    });
    // The table clears its marks whenever the position changes.
    effect(move || {
        let target = progress.step().target();
        let target = target.filter(|_| !progress.is_step_done.get());
        let marks = Vec::from_iter(target.map(Mark::hint));
        if *table.marks.read() != marks {
            table.marks.set(marks);
        }
    });
    let title = move || {
        let number = progress.place.get() + 1;
        let count = progress.steps.read_value().len();
        text!(lesson_step, number, count, title = progress.step().title)
    };
    let advice = move || {
        let step = progress.step();
        say(if progress.is_step_done.get() {
            step.praise
        } else {
            step.task
        })
    };
    view! {
        <BoardPage table layout=Layout::Lesson heading=|rules| message!(lesson_heading, rules)>
            <GameBoard table/>
            <Panel>
                <Coach table title advice/>
                <LessonControls table progress/>
            </Panel>
        </BoardPage>
    }
}

#[component]
fn LessonControls(table: Table, progress: Progress) -> impl IntoView {
    let app = App::get();
    let can_go_back = move || progress.place.get() > 0;
    let back = move || progress.go_to(table, progress.place.get_untracked() - 1);
    let next = move || progress.go_to(table, progress.place.get_untracked() + 1);
    let play = move || app.play(remembered_game(progress.kind));
    let onward = move || {
        let is_done = progress.is_step_done.get();
        // A slow double tap on Next must not skip the next step.
        let is_settled = use_settled();
        let enabled = move || is_done || is_settled.get();
        if progress.is_last() {
            let label = text!(lesson_play);
            view! { <Button primary=is_done icon=Glyph::Play label enabled on_click=play/> }
        } else {
            let label = if is_done {
                text!(next)
            } else {
                text!(lesson_skip)
            };
            view! { <Button primary=is_done icon=Glyph::Next label enabled on_click=next/> }
        }
    };
    view! {
        <Controls>
            <Button icon=Glyph::Back label=text!(back) enabled=can_go_back on_click=back/>
            {onward}
        </Controls>
    }
}
