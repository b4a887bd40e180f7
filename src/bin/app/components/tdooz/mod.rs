//! The board of Tdooz.

mod column;
mod hands;

use leptos::prelude::*;
use super_tic_tac_toe::games::Position;
use super_tic_tac_toe::games::tdooz::{self, Bead, Landing, Play};

use super::picture::draw_points;
use super::roving;
use crate::browser::page;
use crate::state::Table;
use crate::words;

#[derive(Clone, Copy)]
struct Rack {
    table: Table,
    game: Memo<tdooz::Position>,
    chosen: RwSignal<Bead>,
    /// The bead that the next drop uses: the chosen one, or any that is left.
    bead: Memo<Bead>,
    /// The column that holds the board's one tab stop.
    stop: RwSignal<usize>,
    pointed: RwSignal<Option<usize>>,
    /// What the drop that is pointed at would do, and the scores after it.
    preview: Memo<Option<(Landing, [u32; 2])>>,
}

impl Rack {
    fn drop_in(self, column: usize, is_tap: bool) {
        self.table.attempt(
            Play {
                column,
                bead: self.bead.get_untracked(),
            }
            .into(),
            is_tap,
        );
    }

    /// Choosing the chosen bead again goes back to a plain one.
    fn choose(self, bead: Bead) {
        self.table.armed.set(None);
        self.chosen
            .update(|chosen| *chosen = if *chosen == bead { Bead::Plain } else { bead });
    }
}

pub fn board() -> AnyView {
    let table = Table::get();
    let Some(game) = table.game(|position| {
        if let Position::Tdooz(game) = position {
            Some(game)
        } else {
            None
        }
    }) else {
        return ().into_any();
    };
    let (chosen, stop, pointed) = (
        RwSignal::new(Bead::Plain),
        RwSignal::new(3),
        RwSignal::new(None),
    );
    let bead = Memo::new(move |_| {
        let is_held = |&bead: &Bead| {
            table
                .status
                .get()
                .turn()
                .is_some_and(|side| game.read().in_hand(side, bead) > 0)
        };
        [chosen.get()]
            .into_iter()
            .chain(Bead::ALL)
            .find(is_held)
            .unwrap_or(Bead::Plain)
    });
    let preview = Memo::new(move |_| {
        let column = table
            .armed
            .get()
            .map(|mv| Play::from(mv).column)
            .or(pointed.get())?;
        game.read()
            .preview(Play {
                column,
                bead: bead.get(),
            })
            .filter(|_| table.can_move.get())
    });
    let rack = Rack {
        table,
        game,
        chosen,
        bead,
        stop,
        pointed,
        preview,
    };
    Effect::new(move |_| game.with(|_| chosen.set(Bead::Plain)));
    // A hint chooses its own bead.
    Effect::new(move |_| {
        table.marks.with(|marks| {
            if let [hint] = &marks[..] {
                chosen.set(Play::from(hint.mv).bead)
            }
        })
    });
    page::on_key(move |key| {
        let bead = Bead::ALL[1..]
            .iter()
            .find(|bead| [bead.letter(), bead.mark()].contains(&key))
            .map(|&bead| rack.choose(bead));
        bead.or(roving::digit(key, 8).map(|column| rack.drop_in(column, false)))
            .is_some()
    });
    let on_arrow = move |event| {
        roving::step(&event, (0, stop.get_untracked()), (1, 8))
            .inspect(|(_, column)| page::focus(&format!("[data-column='{}']", column + 1)));
    };
    let forecast = move || {
        preview.get().map(|(landing, after)| {
            words::boards::landing(landing, table.position.read().score(), after)
        })
    };
    view! {
        <div class="stage">
            <div
                class="rack"
                role="application"
                aria-label="Board. Left and right choose a column, and Enter or a digit drops a bead."
                on:keydown=on_arrow
                on:pointerleave=move |_| pointed.set(None)
                on:focusout=move |_| _ = pointed.try_set(None)
            >
                {(0..8).map(|index| column::column(rack, index)).collect_view()}
                <svg class="points" viewBox="0 0 80 80" aria-hidden="true" inner_html=move || draw_points(&game.read())>
                </svg>
                <p class="forecast" aria-live="polite">{forecast}</p>
            </div>
        </div>
        <div class="tools">{hands::hands(rack)} {hands::breakdown(rack)}</div>
    }
    .into_any()
}
