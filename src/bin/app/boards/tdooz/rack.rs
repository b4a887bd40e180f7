use leptos::prelude::*;
use super_tic_tac_toe::games::tdooz::{Bead, Play, Position, Preview, Setup};
use super_tic_tac_toe::words::message;

use crate::reactive::{Handle, depend_on, effect, memo, on_change};
use crate::state::{Baggage, Gesture, Notice, Surface};

/// What the parts of the board share.
pub type Rack = Handle<RackSignals>;

pub struct RackSignals {
    pub game: Memo<Position>,
    setup: Memo<Setup>,
    pub surface: Surface,
    chosen: RwSignal<Bead>,
    /// The bead that the next drop uses: the chosen one, or any that is left.
    pub next_bead: Memo<Bead>,
    /// The column that holds the board's one tab stop.
    pub stop: RwSignal<usize>,
    pub pointed: RwSignal<Option<usize>>,
    /// What the drop would do that is pointed at, or that waits for a second tap.
    pub preview: Memo<Option<Preview>>,
}

impl Rack {
    pub fn new(game: Memo<Position>, surface: Surface) -> Rack {
        let chosen = Baggage::signal("bead", Bead::Plain);
        let pointed = RwSignal::new(None);
        let next_bead = memo(move || {
            let Some(side) = surface.status.get().turn() else {
                return Bead::Plain;
            };
            let mut beads = [chosen.get()].into_iter().chain(Bead::ALL);
            let held = beads.find(|&bead| game.read().in_hand(side, bead) > 0);
            held.unwrap_or(Bead::Plain)
        });
        let preview = memo(move || {
            let armed = surface.armed.get().map(|mv| Play::from(mv).column);
            let play = Play {
                column: armed.or(pointed.get())?,
                bead: next_bead.get(),
            };
            game.read().preview(play).filter(|_| surface.can_move.get())
        });
        on_change(move || depend_on(game), move |()| chosen.set(Bead::Plain));
        // A hint chooses its own bead.
        effect(move || {
            if let Some(hint) = surface.hinted() {
                chosen.set(Play::from(hint).bead);
            }
        });
        Handle::to(RackSignals {
            game,
            setup: memo(move || game.read().setup()),
            surface,
            chosen,
            next_bead,
            stop: RwSignal::new(3),
            pointed,
            preview,
        })
    }

    pub fn aim(self, bead: Bead) -> Option<i32> {
        depend_on(self.setup);
        self.game.read_untracked().aim(bead)
    }

    pub fn drop_in(self, column: usize, gesture: Gesture) {
        let bead = self.next_bead.get_untracked();
        self.surface.attempt(Play { column, bead }, gesture);
    }

    /// Choosing the chosen bead again goes back to a plain one, unless a hint has chosen it:
    /// the player is then only doing as told.
    pub fn choose(self, bead: Bead) {
        let Some(side) = self.surface.status.get_untracked().turn() else {
            return;
        };
        if !self.surface.can_move.get_untracked() {
            return;
        }
        if self.game.read_untracked().in_hand(side, bead) == 0 {
            let why = message!(tdooz_none_left, bead = bead.key());
            return self.surface.refuse(why);
        }
        if matches!(self.surface.notice.get_untracked(), Some(Notice::Error(_))) {
            self.surface.notice.set(None);
        }
        let hinted = untrack(|| self.surface.hinted()).map(|hint| Play::from(hint).bead);
        let is_chosen = self.chosen.get_untracked() == bead && hinted != Some(bead);
        self.surface.armed.set(None);
        self.chosen.set(if is_chosen { Bead::Plain } else { bead });
    }
}
