//! Undo, redo, and playing on from an earlier position.

use leptos::prelude::*;

use super::LocalGame;
use crate::state::DialogKind;

impl LocalGame {
    pub fn can_undo(self) -> bool {
        self.app.session.read().undo_target().is_some()
    }

    pub fn can_redo(self) -> bool {
        self.app.session.read().redo_target().is_some()
    }

    pub fn undo(self) {
        let target = self.app.session.read_untracked().undo_target();
        if let Some(moves) = target {
            self.go_or_ask(moves);
        }
    }

    pub fn redo(self) {
        let target = self.app.session.read_untracked().redo_target();
        if let Some(moves) = target {
            self.go(moves);
        }
    }

    /// Goes on from the position shown. A finished game has no secrets left to ask about.
    pub fn play_on(self) {
        let moves = self.app.session.read_untracked().cursor();
        if self.app.session.read_untracked().outcome().is_over() {
            self.go(moves);
        } else {
            self.go_or_ask(moves);
        }
    }

    /// Asks first if that takes back a move which showed something hidden.
    fn go_or_ask(self, moves: usize) {
        if self.app.session.read_untracked().is_revealing(moves) {
            self.timer.settle();
            self.app.open_dialog(DialogKind::ConfirmUndo(moves));
        } else {
            self.go(moves);
        }
    }

    fn go(self, moves: usize) {
        self.timer.settle();
        self.app.change(|session| session.play_on_from(moves));
    }
}
