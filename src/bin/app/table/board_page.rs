use leptos::html;
use leptos::prelude::*;
use super_tic_tac_toe::game::{Side, Status};
use super_tic_tac_toe::words::Message;

use super::{Scores, TurnCount};
use crate::browser::page;
use crate::browser::words::say;
use crate::shell::{Bar, Dialogs};
use crate::state::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// With the scores above the board.
    Game,
    /// With a few lines of coaching beside it.
    Exercise,
    /// With a long panel that scrolls.
    Analysis,
}

impl Layout {
    fn class(self) -> &'static str {
        match self {
            Layout::Game => "table",
            Layout::Exercise => "table study",
            Layout::Analysis => "table study deep",
        }
    }
}

/// A page that fits a board to the screen. Its children are the board and a [`Panel`].
#[component]
pub fn BoardPage(
    table: Table,
    #[prop(default = Layout::Game)] layout: Layout,
    /// Makes the heading from the name of the rules.
    #[prop(default = |rules| rules)]
    heading: fn(Message) -> Message,
    children: Children,
) -> impl IntoView {
    let class = move || {
        let turn = match table.status.get() {
            Status::Turn(Side::A) | Status::Win(Side::A) => "turn-a",
            Status::Turn(Side::B) | Status::Win(Side::B) | Status::Draw => "turn-b",
        };
        let looking = if table.is_looking_back.get() {
            " looking-back"
        } else {
            ""
        };
        format!(
            "{} {turn} game-{}{looking}",
            layout.class(),
            table.kind.get()
        )
    };
    let status = Memo::new(move |_| table.position.read().status_line());
    let moves = Memo::new(move |_| {
        let session = table.session.read();
        session.kind().write_moves(session.moves())
    });
    let above = (layout == Layout::Game).then(|| view! { <Scores table/> <TurnCount table/> });
    view! {
        <main class=class data-status=status data-moves=moves>
            <Bar>
                <RulesInForce table heading/>
            </Bar>
            <div class="above">{above}</div>
            {children()}
            <Dialogs shown=table.session/>
        </main>
    }
}

#[component]
fn RulesInForce(table: Table, heading: fn(Message) -> Message) -> impl IntoView {
    let setup = Memo::new(move |_| table.session.read().setup().clone());
    let rules = move || {
        let rules: Vec<String> = setup.read().rules_in_force().into_iter().map(say).collect();
        rules.join("\n")
    };
    view! {
        <div class="rules">
            <h1>{move || say(heading(setup.read().name()))}</h1>
            <p>{rules}</p>
        </div>
    }
}

/// What stands below the board, or beside it on a wide screen.
#[component]
pub fn Panel(children: Children) -> impl IntoView {
    view! { <div class="panel">{children()}</div> }
}

/// The row of buttons at the foot of a panel. The first takes the focus from one that is removed,
/// so it should be the most harmless.
#[component]
pub fn Controls(children: Children) -> impl IntoView {
    let row = NodeRef::<html::Div>::new();
    row.on_load(|row| page::keep_focus_in(&row));
    view! { <div class="controls" node_ref=row>{children()}</div> }
}
