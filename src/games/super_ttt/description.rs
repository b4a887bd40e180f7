use super::arrangement::{BOARD, START};
use super::contrast::contrast;
use super::handicap::handicaps;
use super::{BoardState, Cell, Closed, Position, Refusal, Setup, Tiebreak};
use crate::game::{Describe, Handicap, Margin, Move, Preset, Rules, Shortcut, Side};
use crate::words::{Message, Value, message};

impl Describe for Position {
    fn title() -> Message {
        message!(super_title)
    }

    fn pitch() -> Message {
        message!(super_pitch)
    }

    fn score_unit(score: u32) -> Message {
        message!(super_score_unit, score)
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset {
                name: message!(super_preset_next),
                about: message!(super_preset_next_about),
            },
            Preset {
                name: message!(super_preset_any),
                about: message!(super_preset_any_about),
            },
            Preset {
                name: message!(super_preset_boards),
                about: message!(super_preset_boards_about),
            },
        ]
    }

    fn setup_name(preset: Message) -> Message {
        preset
    }

    fn rules_in_force(setup: &Setup) -> Vec<Message> {
        let mut rules = vec![
            match setup.variant.closed {
                Closed::Next => message!(super_closed_next),
                Closed::Any => message!(super_closed_any),
            },
            match setup.variant.tiebreak {
                Tiebreak::Draw => message!(super_tiebreak_draw),
                Tiebreak::Boards => message!(super_tiebreak_boards),
            },
        ];
        if Self::has_set_position(setup) {
            rules.push(message!(super_set_position));
        }
        rules
    }

    fn handicaps() -> Vec<Handicap> {
        handicaps()
    }

    fn bad_value(option: &str, value: &str, _: &[&str]) -> Option<Message> {
        match option {
            START => Some(message!(super_bad_start, value)),
            BOARD => Some(message!(super_bad_board, value)),
            _ => None,
        }
    }

    fn shortcuts() -> Vec<Shortcut> {
        vec![Shortcut {
            keys: message!(super_keys),
            action: message!(super_keys_do),
        }]
    }

    fn name_move(mv: Move) -> Message {
        let Cell { board, place } = mv.into();
        message!(super_move, board = board + 1, cell = place + 1)
    }

    fn mention_move(mv: Move) -> Value {
        let cell = Cell::from(mv);
        message!(super_mention, cell = cell.place + 1, mv = cell.to_string()).into()
    }

    fn contrast(&self, side: Side, played: Move, better: Move) -> Option<Message> {
        contrast(self, side, played, better)
    }

    fn prompt(&self, side: Side, last: Option<Move>) -> Message {
        let side = Self::side_name(side);
        let Some(last) = last else {
            return match self.forced_board() {
                Some(board) => message!(super_plays_in, side, board = board + 1),
                None if self.closed == 0 => message!(super_starts, side),
                None => message!(super_starts_in_open, side),
            };
        };
        let named = Cell::from(last).place;
        let sent = named + 1;
        let won = match self.board(named) {
            BoardState::Playable => return message!(super_plays_in, side, board = sent),
            state => state != BoardState::Drawn,
        };
        let Some(board) = self.forced_board().map(|board| board + 1) else {
            return message!(super_sent_anywhere, side, sent, won);
        };
        match self.variant.closed {
            Closed::Next => message!(super_sent_onward, side, sent, won, board),
            Closed::Any => message!(super_sent_to_last, side, sent, won, board),
        }
    }

    fn last_move(&self, side: Side, mv: Move) -> Message {
        let side = Self::side_name(side);
        let played = Cell::from(mv);
        let board = played.board + 1;
        let cell = played.place + 1;
        match self.board(played.board) {
            BoardState::Won(_) => message!(super_played_and_won, side, board, cell),
            BoardState::Drawn => message!(super_played_and_drew, side, board, cell),
            BoardState::Playable | BoardState::Waiting => message!(super_played, side, board, cell),
        }
    }

    fn ending(&self) -> Message {
        if let Some(winner) = self.status.winner()
            && self.winning_line().is_some()
        {
            return message!(super_won_line, side = Self::side_name(winner));
        }
        if self.variant.tiebreak == Tiebreak::Draw {
            return message!(super_no_line);
        }
        match Margin::of(self.score()) {
            Margin::Won { by, more, fewer } => {
                message!(super_won_on_boards, side = Self::side_name(by), more, fewer)
            }
            Margin::Level { each } => message!(super_level_on_boards, each),
        }
    }

    fn refusal(refusal: Refusal) -> Message {
        match refusal {
            Refusal::OffBoard => message!(move_off_board),
            Refusal::Taken => message!(super_taken),
            Refusal::BoardClosed(board) => message!(super_closed, board = board + 1),
            Refusal::WrongBoard(board) => message!(super_wrong_board, board = board + 1),
        }
    }

    fn redirection(&self, refusal: Refusal) -> Message {
        let why = match refusal {
            Refusal::BoardClosed(board) => match self.board(board) {
                BoardState::Won(side) => message!(super_closed_won, side = Self::side_name(side)),
                _ => message!(super_closed_drawn),
            },
            Refusal::WrongBoard(_) => message!(super_sent_elsewhere),
            Refusal::OffBoard | Refusal::Taken => Self::refusal(refusal),
        };
        why.then(match self.forced_board() {
            Some(board) => message!(super_play_in, board = board + 1),
            None => message!(super_play_anywhere),
        })
    }
}
