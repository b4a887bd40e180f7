use leptos::prelude::*;
use super_tic_tac_toe::games::Setup;
use super_tic_tac_toe::words::Message;

use crate::browser::words::{say, text};
use crate::browser::{events, page};
use crate::state::Table;
use crate::ui::{Glyph, GlyphIcon, Icon, ToggleButton, depend_on};

const CURRENT: &str = ".move-list [aria-current]";

/// Lets the keys step through the game. `on_step` gets the number of moves to show.
pub fn step_by_keys(table: Table, on_step: Callback<usize>) {
    events::on_any_key(move |key| {
        let shown = table.session.read_untracked().cursor();
        let played = table.session.read_untracked().played();
        let all = table.session.read_untracked().record().moves().len();
        on_step.run(match key {
            "arrowleft" | "," => shown.saturating_sub(1),
            "arrowright" | "." => (shown + 1).min(all),
            "home" => 0,
            "end" if shown < played => played,
            "end" => all,
            _ => return false,
        });
        true
    });
}

/// The place of the move list, which a small screen shows only while it `is_open`.
#[component]
pub fn Moves(table: Table, is_open: RwSignal<bool>, children: Children) -> impl IntoView {
    step_by_keys(table, Callback::new(move |moves| table.look_at(moves)));
    Effect::new(move |_| {
        is_open.track();
        depend_on(table.moment);
        page::reveal(CURRENT);
    });
    view! { <div class="moves" class:open=is_open>{children()}</div> }
}

#[component]
pub fn MovesButton(is_open: RwSignal<bool>) -> impl IntoView {
    view! { <ToggleButton icon=Glyph::Moves label=text!(moves) action="moves" value=is_open/> }
}

/// The moves of the game, each of which shows its position.
#[component]
pub fn MoveList(
    table: Table,
    /// Items to put after them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    page::reveal(CURRENT);
    let played = Memo::new(move |_| table.session.read().played());
    let setup = Memo::new(move |_| table.session.read().setup().clone());
    let moves = Memo::new(move |_| table.session.read().record().moves().to_vec());
    let turn = move |number: usize| {
        let before = number.checked_sub(1)?;
        let mv = *moves.read().get(before)?;
        let kind = setup.read().kind();
        Some(Turn {
            symbol: kind.symbol(setup.read().mover(before)),
            name: kind.name_move(mv),
        })
    };
    view! {
        <ol class="move-list scrolls" aria-label=text!(moves)>
            <For each=move || 0..=moves.read().len() key=|number| *number let:number>
                <Entry
                    table
                    setup
                    number
                    turn=Memo::new(move |_| turn(number))
                    is_undone=Memo::new(move |_| played.get() < number)
                />
            </For>
            {children.map(|children| children())}
        </ol>
    }
}

#[derive(Clone, PartialEq)]
struct Turn {
    /// The mover's.
    symbol: &'static str,
    name: Message,
}

#[component]
fn Entry(
    table: Table,
    setup: Memo<Setup>,
    /// Counted from 1, with 0 for the start.
    number: usize,
    turn: Memo<Option<Turn>>,
    is_undone: Memo<bool>,
) -> impl IntoView {
    let is_shown = Memo::new(move |_| table.moment.get().moves == number);
    let label = move || Some(text!(moves_entry, number, mv = turn.get()?.name));
    let start = move || text!(moves_start, is_set_up = setup.read().has_set_position());
    let content = move || match turn.get() {
        Some(Turn { symbol, name }) => {
            view! { <b>{say(number)}</b> <Icon name=symbol/> <span>{say(name)}</span> }.into_any()
        }
        None => view! { <GlyphIcon icon=Glyph::Beginning/> <span>{start}</span> }.into_any(),
    };
    view! {
        <li class:undone=is_undone>
            <button
                aria-label=label
                aria-current=move || is_shown.get().then_some("step")
                tabindex=move || if is_shown.get() { "0" } else { "-1" }
                on:click=move |_| table.look_at(number)
            >
                {content}
            </button>
        </li>
    }
}
