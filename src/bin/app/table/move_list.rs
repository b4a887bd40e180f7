use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Side};
use super_tic_tac_toe::games::Kind;
use super_tic_tac_toe::session::Session;

use crate::browser::words::{say, text};
use crate::browser::{events, page};
use crate::reactive::{Spread, depend_on, effect, memo};
use crate::state::Table;
use crate::ui::{Glyph, GlyphIcon, Icon, Show, ToggleButton};

const CURRENT: &str = ".move-list [aria-current]";
/// Where `table.css` shows the list unasked.
const ROOM_FOR_LIST: &str = "(aspect-ratio >= 5/4) and (height >= 40rem)";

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

/// The place of the move list, which a small screen shows only while it `is_open`. A list that
/// isn't shown isn't kept up either.
#[component]
pub fn Moves(table: Table, is_open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    step_by_keys(table, Callback::new(move |moves| table.look_at(moves)));
    let has_room = page::use_media(ROOM_FOR_LIST);
    view! {
        <div class="moves" class:open=is_open>
            <Show when=move || is_open.get() || has_room.get()>{children()}</Show>
        </div>
    }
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
    effect(move || {
        depend_on(table.moment);
        page::reveal(CURRENT);
    });
    let items = Spread::new(move || Item::all(&table.session.read()));
    let count = memo(move || table.session.read().record().moves().len());
    view! {
        <ol class="move-list scrolls" aria-label=text!(moves)>
            <For each=move || 0..=count.get() key=|number| *number let:number>
                <Entry table items number/>
            </For>
            {children.map(|children| children())}
        </ol>
    }
}

/// What an entry shows.
#[derive(Clone, Copy, Default, PartialEq)]
struct Item {
    turn: Option<Turn>,
    is_set_up: bool,
    is_shown: bool,
    is_undone: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Turn {
    kind: Kind,
    mover: Side,
    mv: Move,
}

impl Item {
    /// The start, and then each move.
    fn all(session: &Session) -> Vec<Item> {
        let setup = session.setup();
        let kind = setup.kind();
        let is_set_up = setup.has_set_position();
        let moves = session.record().moves();
        let item = |number: usize| Item {
            turn: number.checked_sub(1).map(|before| Turn {
                kind,
                mover: setup.mover(before),
                mv: moves[before],
            }),
            is_set_up,
            is_shown: number == session.cursor(),
            is_undone: number > session.played(),
        };
        (0..=moves.len()).map(item).collect()
    }
}

#[component]
fn Entry(
    table: Table,
    items: Spread<Item>,
    /// Counted from 1, with 0 for the start.
    number: usize,
) -> impl IntoView {
    let item = move || items.get(number);
    let turn = memo(move || item().turn);
    let name = |turn: Turn| turn.kind.name_move(turn.mv);
    let label = move || Some(text!(moves_entry, number, mv = name(turn.get()?)));
    let start = move || text!(moves_start, is_set_up = item().is_set_up);
    let content = move || match turn.get() {
        Some(turn) => view! {
            <b>{say(number)}</b>
            <Icon name=turn.kind.symbol(turn.mover)/>
            <span>{say(name(turn))}</span>
        }
        .into_any(),
        None => view! { <GlyphIcon icon=Glyph::Beginning/> <span>{start}</span> }.into_any(),
    };
    view! {
        <li class:undone=move || item().is_undone>
            <button
                aria-label=label
                aria-current=move || item().is_shown.then_some("step")
                tabindex=move || if item().is_shown { "0" } else { "-1" }
                on:click=move |_| table.look_at(number)
            >
                {content}
            </button>
        </li>
    }
}
