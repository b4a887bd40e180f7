use leptos::prelude::*;
use super_tic_tac_toe::games::Arrangement;

use crate::browser::address::{self, Page};
use crate::browser::settings::Draft;
use crate::reactive::{effect, memo, on_change};
use crate::state::Baggage;

/// The position being set up, and those before it.
#[derive(Clone, Copy)]
pub struct Easel {
    pub draft: Memo<Draft>,
    pub arrangement: Memo<Arrangement>,
    /// The present one is last.
    history: RwSignal<Vec<Draft>>,
}

impl Easel {
    pub fn new(first: Draft) -> Easel {
        let history = Baggage::signal("drafts", vec![first]);
        let draft = memo(move || history.read().last().copied().unwrap_or(first));
        // So that a reload and Back return to it.
        let mark = |draft: Draft| {
            address::replace(&Page::Editor.with(&draft.fragment()));
        };
        on_change(move || draft.get(), mark);
        Easel {
            draft,
            arrangement: memo(move || draft.read().arrangement),
            history,
        }
    }

    pub fn change(self, edit: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.get_untracked();
        edit(&mut draft);
        if draft != self.draft.get_untracked() {
            self.history.write().push(draft);
        }
    }

    pub fn arrange(self, edit: impl FnOnce(&Arrangement) -> Arrangement) {
        self.change(|draft| draft.arrangement = edit(&draft.arrangement));
    }

    pub fn can_undo(self) -> bool {
        self.history.read().len() > 1
    }

    pub fn undo(self) {
        if untrack(|| self.can_undo()) {
            self.history.write().pop();
        }
    }

    /// A signal for a field that shows one part of the draft, and changes it.
    pub fn part<T>(self, read: fn(&Draft) -> T, write: fn(&mut Draft, T)) -> RwSignal<T>
    where
        T: Copy + Send + Sync + 'static,
    {
        let value = RwSignal::new(read(&self.draft.get_untracked()));
        effect(move || value.set(read(&self.draft.get())));
        let apply = move |new: T| self.change(|draft| write(draft, new));
        on_change(move || value.get(), apply);
        value
    }
}
