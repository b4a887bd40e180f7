//! All that a board is given besides its own game's view. No session and no position can be
//! reached from here, so neither can a game's secrets.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Picture, Status};
use super_tic_tac_toe::words::{Message, Value, message};
use web_sys::MouseEvent;

use crate::browser::events;
use crate::browser::sound::Sound;
use crate::reactive::Handle;

#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Error(Message),
    Note(Message),
}

impl Notice {
    pub(super) fn refuse(notice: RwSignal<Option<Notice>>, why: Message) {
        Sound::Refusal.play();
        notice.set(Some(Notice::Error(why)));
    }
}

/// Something written on a move: a hint, a lesson's target, or its worth in an analysis.
#[derive(Clone, PartialEq, Eq)]
pub struct Mark {
    pub mv: Move,
    pub label: Value,
    pub spoken: Message,
    /// From 0 for the worst move to 4 for the best.
    pub heat: u32,
}

impl Mark {
    const STAR: &str = "★";

    pub fn hint(mv: Move) -> Mark {
        Mark {
            mv,
            label: Mark::STAR.into(),
            spoken: message!(fact_suggested),
            heat: 4,
        }
    }

    /// The move that a review finds fault with.
    pub fn fault(mv: Move) -> Mark {
        Mark {
            mv,
            label: "?".into(),
            spoken: message!(fact_played),
            heat: 0,
        }
    }

    pub fn is_hint(&self) -> bool {
        *self == Mark::hint(self.mv)
    }
}

/// How a player asks for a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// It may have missed, so a setting can ask for a second.
    Tap,
    /// A key, a long press or a right click.
    Deliberate,
    /// A tap that was made before the position could be seen. It needs a second, unless the game is
    /// the one that the placeholder showed.
    Blind,
}

impl Gesture {
    pub fn of(click: &MouseEvent) -> Gesture {
        if events::is_by_pointer(click) {
            Gesture::Tap
        } else {
            Gesture::Deliberate
        }
    }
}

pub type Surface = Handle<SurfaceSignals>;

pub struct SurfaceSignals {
    pub status: Memo<Status>,
    pub last_move: Signal<Option<Move>>,
    pub can_move: Memo<bool>,
    pub notice: RwSignal<Option<Notice>>,
    pub marks: RwSignal<Vec<Mark>>,
    /// An arrow at the move that a review advises.
    pub pointer: RwSignal<Option<Picture>>,
    /// Whether the arrow of the last move stays, as in a lesson.
    pub keeps_trace: StoredValue<bool>,
    /// The move that one more tap will confirm.
    pub armed: RwSignal<Option<Move>>,
    pub(super) on_attempt: Callback<(Move, Gesture)>,
}

impl Surface {
    /// Plays a move, or has the player told why not.
    pub fn attempt(self, mv: impl Into<Move>, gesture: Gesture) {
        self.on_attempt.run((mv.into(), gesture));
    }

    pub fn refuse(self, why: Message) {
        Notice::refuse(self.notice, why);
    }

    /// The move that a hint or a lesson points at.
    pub fn hinted(self) -> Option<Move> {
        let marks = self.marks.read();
        Some(marks.iter().find(|mark| mark.is_hint())?.mv)
    }

    pub fn mark_on(self, mv: Move) -> Option<Mark> {
        let marks = self.marks.read();
        marks.iter().find(|mark| mark.mv == mv).cloned()
    }
}
