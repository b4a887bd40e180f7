//! What a board shows and where its clicks go. Every page with a board provides one of these.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Status};
use super_tic_tac_toe::games::{Illegal, Kind, Position};
use super_tic_tac_toe::session::Session;

use crate::browser::settings;
use crate::browser::sound::{self, Sound};
use crate::words;

#[derive(Clone, PartialEq, Eq)]
pub enum Notice {
    Error(String),
    Note(String),
}

/// Something written on a move: a hint, or its worth in an analysis.
#[derive(Clone, PartialEq, Eq)]
pub struct Mark {
    pub mv: Move,
    pub label: String,
    pub spoken: String,
    /// From 0 for the worst move to 4 for the best.
    pub heat: u32,
}

impl Mark {
    pub fn hint(mv: Move) -> Mark {
        Mark {
            mv,
            label: "★".into(),
            spoken: words::SUGGESTED.into(),
            heat: 4,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub session: RwSignal<Session>,
    pub kind: Memo<Kind>,
    pub position: Memo<Position>,
    pub status: Memo<Status>,
    /// The game's id, the number of moves shown, and the last of them.
    pub moment: Memo<(u64, usize, Option<Move>)>,
    pub can_move: Memo<bool>,
    /// Keeps the player from moving, and says why.
    pub hold: RwSignal<Option<&'static str>>,
    /// The next three last until the position changes.
    pub notice: RwSignal<Option<Notice>>,
    pub marks: RwSignal<Vec<Mark>>,
    /// The move that one more tap will confirm.
    pub armed: RwSignal<Option<Move>>,
    on_move: Callback<Move>,
}

impl Table {
    /// `on_move` gets each legal move that the player makes.
    pub fn provide(session: RwSignal<Session>, on_move: Callback<Move>) -> Table {
        let hold = RwSignal::new(None);
        let table = Table {
            session,
            kind: Memo::new(move |_| session.read().kind()),
            position: Memo::new(move |_| session.read().position().clone()),
            status: Memo::new(move |_| session.read().status()),
            moment: Memo::new(move |_| {
                session.with(|game| (game.id, game.cursor(), game.moves().last().copied()))
            }),
            can_move: Memo::new(move |_| session.read().awaits_person() && hold.get().is_none()),
            hold,
            notice: RwSignal::new(None),
            marks: RwSignal::new(Vec::new()),
            armed: RwSignal::new(None),
            on_move,
        };
        Effect::new(move |before: Option<(u64, usize, [u32; 2])>| {
            let ((id, moves, _), status) = (table.moment.get(), table.status.get());
            let score = table.position.read_untracked().score();
            if let Some((old_id, old_moves, old_score)) = before {
                table.clear();
                let has_scored = score.iter().zip(old_score).any(|(new, old)| *new > old);
                if id == old_id && moves == old_moves + 1 {
                    sound::play(if status.is_over() {
                        Sound::End
                    } else if has_scored {
                        Sound::Score
                    } else {
                        Sound::Move
                    });
                }
            }
            (id, moves, score)
        });
        provide_context(table);
        table
    }

    pub fn get() -> Table {
        expect_context()
    }

    fn clear(self) {
        self.notice.maybe_update(|notice| notice.take().is_some());
        self.armed.maybe_update(|armed| armed.take().is_some());
        self.marks
            .maybe_update(|marks| !std::mem::take(marks).is_empty());
    }

    /// The position as one game's own type. It keeps its last value while the page changes to another game.
    pub fn game<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        pick: fn(&Position) -> Option<&T>,
    ) -> Option<Memo<T>> {
        let first = pick(&self.position.read_untracked())?.clone();
        Some(Memo::new(move |last: Option<&T>| {
            pick(&self.position.read())
                .or(last)
                .unwrap_or(&first)
                .clone()
        }))
    }

    pub fn last_move(self) -> Option<Move> {
        self.moment.get().2
    }

    pub fn mark(self, matches: impl Fn(Move) -> bool) -> Option<Mark> {
        self.marks
            .read()
            .iter()
            .find(|mark| matches(mark.mv))
            .cloned()
    }

    pub fn refuse(self, why: String) {
        sound::play(Sound::Refusal);
        self.notice.set(Some(Notice::Error(why)));
    }

    /// Plays a move or says why not. With tap-twice on, a tap first only chooses it.
    pub fn attempt(self, mv: Move, is_tap: bool) {
        let position = self.position.get_untracked();
        let refusal = match position.check(mv) {
            _ if self.status.get_untracked().is_over() => {
                Some(words::refusal(Illegal::GameOver, &position))
            }
            _ if !self.can_move.get_untracked() => Some(
                self.hold
                    .get_untracked()
                    .unwrap_or(words::NOT_YOUR_TURN)
                    .into(),
            ),
            checked => checked
                .err()
                .map(|illegal| words::refusal(illegal, &position)),
        };
        if let Some(why) = refusal {
            self.armed.set(None);
            self.refuse(why);
        } else if is_tap
            && settings::get("confirm") == "on"
            && self.armed.get_untracked() != Some(mv)
        {
            self.armed.set(Some(mv));
            self.notice.set(Some(Notice::Note(words::TAP_AGAIN.into())));
        } else {
            self.on_move.run(mv);
        }
    }
}
