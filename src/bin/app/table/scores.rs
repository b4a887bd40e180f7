use leptos::prelude::*;
use super_tic_tac_toe::bot::Level;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::session::{Match, Player};
use super_tic_tac_toe::words::Value;

use crate::browser::words::{say, text};
use crate::reactive::memo;
use crate::shell::Face;
use crate::state::{App, Table};
use crate::ui::{Icon, Lazy, on_demand};

on_demand! {
    dialogs: fn portrait(table: Table, level: Level) => {
        let award = memo(move || {
            table.status.get().winner()?;
            let (_, award) = table.session.read().award()?;
            Some(award)
        });
        view! { <Face level award/> }
    };
}

/// A card for each player: mark, name, clock, wins in a match, and score.
#[component]
pub fn Scores(table: Table) -> impl IntoView {
    view! {
        <div class="scores" role="group" aria-label=text!(scores)>
            <Score table side=Side::A/>
            <Score table side=Side::B/>
        </div>
    }
}

#[component]
fn Score(table: Table, side: Side) -> impl IntoView {
    let player = memo(move || table.session.read().player(side));
    let score = memo(move || table.position.read().score()[side.index()]);
    let ticks = App::get().ticks;
    let reading = memo(move || {
        let Some(clock) = table.session.read().clock else {
            return String::new();
        };
        ticks.track();
        say(Value::Digits(clock.reading(side)))
    });
    let wins = memo(move || {
        let current = table.session.read().current_match();
        current.map_or_else(String::new, |current| pips(current, side))
    });
    let face = move || match player.get() {
        Player::Computer(level) => {
            Some(view! { <Lazy part=portrait(table, level) is_extra=true/> })
        }
        Player::Named(_) | Player::You | Player::Unnamed(..) => None,
    };
    // While an earlier position is shown, the light still says whose clock runs.
    let status = move || {
        if table.is_looking_back.get() {
            table.session.read().outcome()
        } else {
            table.status.get()
        }
    };
    view! {
        <div
            class=["score side-a", "score side-b"][side.index()]
            class:to-move=move || status() == Status::Turn(side)
            class:winner=move || status() == Status::Win(side)
        >
            {move || view! { <Icon name=table.kind.get().symbol(side)/> }}
            {face}
            <span class="who"><bdi>{move || say(player.read().label())}</bdi></span>
            " "
            <b class="count">{move || say(score.get())}</b>
            " "
            <span class="facts">
                <small>{move || say(table.kind.get().score_unit(score.get()))}</small>
                " "
                <span class="clock">{move || reading.get()}</span>
                // The heading says the same in words.
                {move || view! { <span class="pips" inner_html=wins.get()></span> }}
            </span>
        </div>
    }
}

/// A dot for each win that the match takes. Not every font has a hollow one.
fn pips(current: Match, side: Side) -> String {
    let wins = current.wins[side.index()];
    "<i class='won'></i>".repeat(wins as usize) + &"<i></i>".repeat((current.goal - wins) as usize)
}
