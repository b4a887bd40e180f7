use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::record::Record;
use super_tic_tac_toe::session::{Clock, Seats, Session};

use super::name_fields;
use crate::components::controls::{alert, live, primary, row};
use crate::components::forms::{field, plain_choices, radios, remembered};
use crate::components::game_form::{GameForm, chosen_side, side_choices};
use crate::state::{App, new_session};
use crate::words;

pub fn content(app: App, wants_computer: bool) -> AnyView {
    let form = GameForm::new(app.session.read_untracked().kind());
    let is_against_computer =
        wants_computer || matches!(app.session.read_untracked().seats, Seats::Computer(..));
    let opponent = RwSignal::new(
        if is_against_computer {
            "computer"
        } else {
            "person"
        }
        .to_owned(),
    );
    let (level, side) = (remembered("level", "3"), remembered("side", "0"));
    let names = [remembered("name", ""), remembered("name.second", "")];
    let problem = RwSignal::new(None);

    let build = move || -> Result<Session, String> {
        let clock = form.time_control()?.map(Clock::new);
        let mut session = new_session(Record::new(form.setup()?));
        session.clock = clock;
        match level
            .get()
            .parse()
            .ok()
            .and_then(Level::new)
            .filter(|_| opponent.get() == "computer")
        {
            Some(level) => {
                session.seats = Seats::Computer(chosen_side(side).other(), level);
                session.set_name(chosen_side(side), &names[0].get());
            }
            None => Side::BOTH
                .into_iter()
                .for_each(|side| session.set_name(side, &names[side.index()].get())),
        }
        app.lot.set(form.is_by_lot().then_some(session.id));
        Ok(session)
    };
    let start = move || {
        untrack(build).map_or_else(|why| problem.set(Some(why)), |session| app.play(session))
    };
    let players = move || {
        let kind = form.kind();
        if opponent.get() != "computer" {
            return name_fields(|side| words::side_label(kind, side), names);
        }
        let levels = (1..=8)
            .map(|level| (level.to_string(), level.to_string(), ""))
            .collect();
        vec![
            radios("Level, from beginner to strongest", level, levels),
            radios("You play", side, side_choices(kind)),
            field("Your name", names[0], "Optional"),
        ]
        .into_any()
    };
    vec![
        form.rules_fields(),
        radios(
            "Opponent",
            opponent,
            plain_choices(&[("person", "Two players"), ("computer", "Computer")]),
        ),
        live(players),
        form.clock_fields(),
        row(
            "dialog-foot",
            vec![
                live(move || problem.get().map(alert).into_any()),
                primary("Start game", start),
            ],
        ),
    ]
    .into_any()
}
