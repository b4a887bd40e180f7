use leptos::html;
use leptos::prelude::*;
use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::words::Message;

use super::Scores;
use crate::browser::page;
use crate::browser::words::{say, say_facts};
use crate::reactive::memo;
use crate::shell::{Bar, Dialogs};
use crate::state::{App, DialogKind, Table};
use crate::ui::{Glyph, GlyphIcon};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// With the scores above the board.
    Game,
    /// With a few lines of coaching beside it.
    Exercise,
    /// The same, and the arrow of the last move stays.
    Lesson,
    /// With a long panel that scrolls.
    Analysis,
    /// The same, with room for a remark.
    Review,
}

impl Layout {
    fn class(self) -> &'static str {
        match self {
            Layout::Game => "table",
            Layout::Exercise => "table study",
            Layout::Lesson => "table study lesson",
            Layout::Analysis => "table study deep",
            Layout::Review => "table study deep review",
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
    /// Whether the device lies between the players, so that the second one's things face away.
    #[prop(into, optional)]
    is_facing: Signal<bool>,
    children: Children,
) -> impl IntoView {
    table.keeps_trace.set_value(layout == Layout::Lesson);
    let class = move || {
        let status = table.status.get();
        let turn = match status.turn().or(status.winner()) {
            Some(Side::A) => "turn-a",
            Some(Side::B) => "turn-b",
            None => "turn-none",
        };
        let mut class = format!("{} {turn} game-{}", layout.class(), table.kind.get());
        if table.is_looking_back.get() {
            class += " looking-back";
        } else if status.is_over() {
            class += " over";
        }
        if is_facing.get() {
            class += " facing";
        }
        class
    };
    let status = memo(move || table.position.read().status_line());
    let moves = memo(move || {
        let session = table.session.read();
        session.kind().write_moves(session.moves())
    });
    view! {
        <main class=class data-status=status data-moves=moves>
            <Bar>
                <RulesName table heading/>
            </Bar>
            {(layout == Layout::Game).then(|| view! { <Scores table/> })}
            {children()}
            <Dialogs shown=table.session/>
        </main>
    }
}

/// The name of the rules, which explains them when it is tapped, and the terms of this game.
#[component]
fn RulesName(table: Table, heading: fn(Message) -> Message) -> impl IntoView {
    let app = App::get();
    let name = memo(move || heading(table.session.read().setup().name()));
    let terms = memo(move || {
        let session = table.session.read();
        let mut terms = session.terms();
        terms.extend(session.shown_seed().map(Into::into));
        terms
    });
    view! {
        <h1 class="rules">
            <button type="button" on:click=move |_| app.open_dialog(DialogKind::Rules)>
                <span>{move || say(name.get())} <GlyphIcon icon=Glyph::Info/></span>
                " "
                <small>{move || say_facts(terms.get())}</small>
            </button>
        </h1>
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
