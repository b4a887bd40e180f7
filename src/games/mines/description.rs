use super::setup::{LAYOUT, LINE, MINES, SIZE};
use super::{Action, Ending, Face, Position, Refusal, Setup, Turn, UNFLAG_LIMIT};
use crate::game::options::SEED;
use crate::game::{Describe, Margin, Move, Preset, Rules, Shortcut, Side, TypedOption};
use crate::words::{Message, Value, message};

impl Describe for Position {
    const PHONE_PRESET: Option<usize> = Some(2);
    const FAVOURS_SECOND: bool = true;

    fn title() -> Message {
        message!(mines_title)
    }

    fn pitch() -> Message {
        message!(mines_pitch)
    }

    fn score_unit(score: u32) -> Message {
        message!(mines_score_unit, score)
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset {
                name: message!(mines_preset_classic),
                about: message!(mines_preset_classic_about),
            },
            Preset {
                name: message!(mines_preset_five),
                about: message!(mines_preset_five_about),
            },
            Preset {
                name: message!(mines_preset_small),
                about: message!(mines_preset_small_about),
            },
        ]
    }

    fn rules_in_force(setup: &Setup) -> Vec<Message> {
        let size = Value::Digits(format!("{}×{}", setup.size.columns, setup.size.rows));
        vec![message!(
            mines_in_force,
            size,
            mines = setup.mines,
            line = setup.line
        )]
    }

    fn shortcuts() -> Vec<Shortcut> {
        vec![Shortcut {
            keys: message!(mines_keys),
            action: message!(mines_keys_do),
        }]
    }

    fn typed_options() -> Vec<TypedOption> {
        vec![
            TypedOption {
                name: SIZE,
                label: message!(mines_option_size),
            },
            TypedOption {
                name: MINES,
                label: message!(mines_option_mines),
            },
            TypedOption {
                name: LINE.name,
                label: message!(mines_option_line),
            },
        ]
    }

    fn seed_label() -> Option<Message> {
        Some(message!(mines_option_seed))
    }

    fn warning(setup: &Setup) -> Option<Message> {
        let flags = setup.flags();
        let line = setup.line;
        (flags < line.into()).then(|| message!(mines_too_few_flags, flags, line))
    }

    fn bad_value(option: &str, value: &str, bounds: &[&str]) -> Option<Message> {
        Some(match (option, bounds) {
            (SIZE, &[least, most, ..]) => message!(mines_bad_size, value, least, most),
            (SEED, &[_, most]) => message!(mines_bad_seed, value, most),
            (MINES, &[least, most, columns, rows]) => {
                let size = format!("{columns}x{rows}");
                message!(mines_bad_count, value, least, most, size)
            }
            (LAYOUT, &[least, most, columns, rows]) => {
                let size = format!("{columns}x{rows}");
                message!(mines_bad_layout, value, least, most, size)
            }
            (option, choices) if option == LINE.name => {
                message!(mines_bad_line, value, choices = choices.to_vec())
            }
            _ => return None,
        })
    }

    fn name_move(mv: Move) -> Message {
        let turn = Turn::from(mv);
        let tile = turn.tile.to_string();
        match turn.action {
            Action::Uncover => message!(mines_move_uncover, tile),
            Action::Flag => message!(mines_move_flag, tile),
            Action::Unflag => message!(mines_move_unflag, tile),
        }
    }

    fn mention_move(mv: Move) -> Value {
        let turn = Turn::from(mv);
        let tile = turn.tile.to_string();
        Value::from(match turn.action {
            Action::Uncover => message!(mines_mention_uncover, tile),
            Action::Flag => message!(mines_mention_flag, tile),
            Action::Unflag => message!(mines_mention_unflag, tile),
        })
    }

    fn prompt(&self, side: Side, last: Option<Move>) -> Message {
        let side = Self::side_name(side);
        match last {
            None => message!(mines_starts, side),
            Some(_) => message!(mines_turn, side),
        }
    }

    fn last_move(&self, side: Side, mv: Move) -> Message {
        let side = Self::side_name(side);
        let turn = Turn::from(mv);
        let tile = turn.tile.to_string();
        match (turn.action, self.field().face(turn.tile)) {
            (Action::Uncover, Face::Number(mines)) => message!(mines_uncovered, side, tile, mines),
            (Action::Uncover, _) => message!(mines_exploded, side, tile),
            (Action::Flag, _) => message!(mines_flagged, side, tile),
            (Action::Unflag, _) => message!(mines_unflagged, side, tile),
        }
    }

    fn ending(&self) -> Message {
        let field = self.field();
        match (field.ending(), field.status.winner()) {
            (Some(Ending::Mine(tile)), Some(winner)) => {
                let side = Self::side_name(winner.other());
                message!(mines_hit_mine, side, tile = tile.to_string())
            }
            (Some(Ending::Line(_)), Some(winner)) => {
                let side = Self::side_name(winner);
                message!(mines_won_line, side, line = field.line())
            }
            (Some(Ending::AllFlagged(found)), _) => match Margin::of(found) {
                Margin::Won { by, more, fewer } => {
                    message!(mines_won_on_mines, side = Self::side_name(by), more, fewer)
                }
                Margin::Level { each } => message!(mines_level_on_mines, each),
            },
            _ => message!(mines_unflag_limit, limit = UNFLAG_LIMIT),
        }
    }

    fn refusal(refusal: Refusal) -> Message {
        match refusal {
            Refusal::OffBoard => message!(move_off_board),
            Refusal::Uncovered => message!(mines_already_uncovered),
            Refusal::Flagged => message!(mines_has_flag),
            Refusal::NoFlagsLeft => message!(mines_no_flags_left),
            Refusal::OutOfReach => message!(mines_out_of_reach),
            Refusal::NotOwnFlag => message!(mines_not_own_flag),
        }
    }
}

impl Face {
    /// What a tile shows, as a fact in a list.
    pub fn message(self) -> Message {
        match self {
            Face::Covered => message!(mines_fact_covered),
            Face::Flag(side) => message!(mines_fact_flag, side = Position::side_name(side)),
            Face::Number(mines) => message!(mines_fact_near, mines),
            Face::Exploded => message!(mines_fact_exploded),
        }
    }
}
