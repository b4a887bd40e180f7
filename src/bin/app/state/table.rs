//! A session on a page: the memos that components read, and where the player's moves go.

use leptos::prelude::*;
use super_tic_tac_toe::game::{Move, Picture, Status};
use super_tic_tac_toe::games::{Illegal, Kind, Position};
use super_tic_tac_toe::session::{Session, Standing};
use super_tic_tac_toe::words::{Message, message};

use super::surface::SurfaceSignals;
use super::{Gesture, Mark, Notice, Surface};
use crate::browser::events;
use crate::browser::settings::{self, Remembered};
use crate::browser::sound::Sound;
use crate::reactive::{Handle, depend_on, effect, memo};

/// Which position of which game is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub game_id: u64,
    pub moves: usize,
    pub last_move: Option<Move>,
}

impl Moment {
    fn of(session: &Session) -> Moment {
        Moment {
            game_id: session.id,
            moves: session.cursor(),
            last_move: session.moves().last().copied(),
        }
    }
}

pub type Table = Handle<TableSignals>;

pub struct TableSignals {
    pub session: RwSignal<Session>,
    pub kind: Memo<Kind>,
    pub position: Memo<Position>,
    pub status: Memo<Status>,
    pub moment: Memo<Moment>,
    pub can_move: Memo<bool>,
    pub is_looking_back: Memo<bool>,
    /// How the two players stand over all their stored games.
    pub standing: RwSignal<Standing>,
    /// Keeps the player from moving, and says why.
    pub hold: RwSignal<Option<Message>>,
    /// This and the next two last until the position changes.
    pub notice: RwSignal<Option<Notice>>,
    pub marks: RwSignal<Vec<Mark>>,
    armed: RwSignal<Option<Move>>,
    pub pointer: RwSignal<Option<Picture>>,
    pub keeps_trace: StoredValue<bool>,
    /// Whether the page opened on the new, empty game that its placeholder shows.
    pub is_as_placeholder: StoredValue<bool>,
    on_move: Callback<(Table, Move)>,
}

/// What is said and marked about the position shown, such as a hint.
pub struct Advice {
    notice: Option<Notice>,
    marks: Vec<Mark>,
}

/// The position before a change, as far as the change's sound depends on it.
struct Before {
    moment: Moment,
    score: [u32; 2],
}

impl Table {
    /// `on_move` gets each legal move that the player makes.
    pub fn new(
        session: RwSignal<Session>,
        on_move: impl Fn(Table, Move) + Send + Sync + 'static,
    ) -> Table {
        let hold = RwSignal::new(None);
        let table = Handle::to(TableSignals {
            session,
            kind: memo(move || session.read().kind()),
            position: memo(move || session.read().position().clone()),
            status: memo(move || session.read().status()),
            moment: memo(move || session.with(Moment::of)),
            can_move: memo(move || session.read().awaits_person() && hold.read().is_none()),
            is_looking_back: memo(move || session.read().is_looking_back()),
            standing: RwSignal::default(),
            hold,
            notice: RwSignal::new(None),
            marks: RwSignal::new(Vec::new()),
            armed: RwSignal::new(None),
            pointer: RwSignal::new(None),
            keeps_trace: StoredValue::new(false),
            is_as_placeholder: StoredValue::new(false),
            on_move: Callback::new(move |(table, mv)| on_move(table, mv)),
        });
        let mut before = None;
        effect(move || before = Some(table.follow_change(before.take())));
        table
    }

    pub fn surface(self) -> Surface {
        Handle::to(SurfaceSignals {
            status: self.status,
            last_move: Signal::derive(move || self.moment.get().last_move),
            can_move: self.can_move,
            notice: self.notice,
            marks: self.marks,
            pointer: self.pointer,
            keeps_trace: self.keeps_trace,
            armed: self.armed,
            on_attempt: Callback::new(move |(mv, gesture)| self.attempt(mv, gesture)),
        })
    }

    /// Plays a move in the session, without saving it.
    pub fn play(self, mv: Move) {
        let outcome = self.session.write().play(mv);
        if let Err(illegal) = outcome {
            self.refuse(illegal.message());
        }
    }

    /// Shows the position after so many moves. The game goes on meanwhile.
    pub fn look_at(self, moves: usize) {
        self.session.write().look_at(moves);
    }

    pub fn stop_looking_back(self) {
        self.session.write().stop_looking_back();
    }

    pub fn note(self, note: Message) {
        self.notice.set(Some(Notice::Note(note)));
    }

    pub fn advice(self) -> Advice {
        Advice {
            notice: self.notice.get(),
            marks: self.marks.get(),
        }
    }

    /// Puts back a hint. Anything else that was said was for the moment.
    pub fn restore(self, advice: Advice) {
        if !advice.marks.is_empty() {
            self.notice.set(advice.notice);
            self.marks.set(advice.marks);
        }
    }

    pub fn refuse(self, why: Message) {
        Notice::refuse(self.notice, why);
    }

    fn attempt(self, mv: Move, gesture: Gesture) {
        let needs_second_tap = match gesture {
            Gesture::Tap => settings::CONFIRM.get() && self.armed.get_untracked() != Some(mv),
            Gesture::Deliberate => false,
            Gesture::Blind => settings::CONFIRM.get() || !self.is_as_placeholder.get_value(),
        };
        if let Some(why) = self.refusal(mv) {
            self.armed.set(None);
            if gesture != Gesture::Blind {
                self.refuse(why);
            }
        } else if needs_second_tap {
            events::allow_repeat();
            self.armed.set(Some(mv));
            self.note(message!(tap_again));
        } else {
            self.on_move.run((self, mv));
        }
    }

    fn refusal(self, mv: Move) -> Option<Message> {
        if self.is_looking_back.get_untracked() {
            Some(message!(looking_back_refusal))
        } else if self.status.get_untracked().is_over() {
            // This covers the line that says how the game ended.
            let ending = self.session.read_untracked().ending();
            Some(
                ending
                    .into_iter()
                    .fold(Illegal::GameOver.message(), Message::then),
            )
        } else if self.can_move.get_untracked() {
            self.session.read_untracked().refusal(mv)
        } else {
            Some(self.hold.get_untracked().unwrap_or(message!(not_your_turn)))
        }
    }

    /// Clears what was said of the last position, and sounds a new move.
    fn follow_change(self, before: Option<Before>) -> Before {
        let moment = self.moment.get();
        let is_over = self.status.get().is_over();
        depend_on(self.is_looking_back);
        let score = self.position.read_untracked().score();
        if let Some(before) = before {
            self.clear();
            let is_next_move =
                moment.game_id == before.moment.game_id && moment.moves == before.moment.moves + 1;
            let has_scored = score.iter().zip(before.score).any(|(new, old)| *new > old);
            if is_next_move {
                sound_of_move(is_over, has_scored).play();
            }
        }
        Before { moment, score }
    }

    /// Setting a signal wakes all that read it, so one that is empty already is left alone.
    fn clear(self) {
        if self.notice.read_untracked().is_some() {
            self.notice.set(None);
        }
        if self.armed.read_untracked().is_some() {
            self.armed.set(None);
        }
        if !self.marks.read_untracked().is_empty() {
            self.marks.set(Vec::new());
        }
    }
}

fn sound_of_move(ends_game: bool, scores: bool) -> Sound {
    if ends_game {
        Sound::End
    } else if scores {
        Sound::Score
    } else {
        Sound::Move
    }
}
