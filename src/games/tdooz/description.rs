use super::contrast::contrast;
use super::{Bead, Cell, Figure, Percent, Play, Position, Preview, Refusal, SIZE, Setup};
use crate::game::{Describe, Finding, Margin, Move, Preset, Rules, Shortcut, Side};
use crate::words::{Message, Value, message};

impl Describe for Position {
    fn title() -> Message {
        message!(tdooz_title)
    }

    fn pitch() -> Message {
        message!(tdooz_pitch)
    }

    fn score_unit(score: u32) -> Message {
        message!(tdooz_score_unit, score)
    }

    fn presets() -> Vec<Preset> {
        vec![
            Preset {
                name: message!(tdooz_preset_left),
                about: message!(tdooz_preset_left_about),
            },
            Preset {
                name: message!(tdooz_preset_lower_left),
                about: message!(tdooz_preset_lower_left_about),
            },
        ]
    }

    fn rules_in_force(setup: &Setup) -> Vec<Message> {
        vec![match setup.percent {
            Percent::Left => message!(tdooz_percent_left),
            Percent::LowerLeft => message!(tdooz_percent_lower_left),
        }]
    }

    fn shortcuts() -> Vec<Shortcut> {
        vec![
            Shortcut {
                keys: message!(tdooz_keys_drop),
                action: message!(tdooz_keys_drop_do),
            },
            Shortcut {
                keys: message!(tdooz_keys_bead),
                action: message!(tdooz_keys_bead_do),
            },
        ]
    }

    fn name_move(mv: Move) -> Message {
        let Play { column, bead } = mv.into();
        message!(tdooz_move, column = column + 1, bead = bead.key())
    }

    fn mention_move(mv: Move) -> Value {
        let Play { column, bead } = mv.into();
        message!(tdooz_mention, column = column + 1, bead = bead.key()).into()
    }

    fn contrast(&self, side: Side, played: Move, better: Move) -> Option<Message> {
        contrast(self, side, played, better)
    }

    fn prompt(&self, side: Side, last: Option<Move>) -> Message {
        let side = Self::side_name(side);
        match last {
            None => message!(tdooz_starts, side),
            Some(_) => message!(tdooz_turn, side),
        }
    }

    fn last_move(&self, side: Side, mv: Move) -> Message {
        let side = Self::side_name(side);
        let play = Play::from(mv);
        let bead = play.bead.key();
        let column = play.column + 1;
        let [green, black] = self.score();
        message!(tdooz_dropped, side, bead, column, green, black)
    }

    fn ending(&self) -> Message {
        match Margin::of(self.score()) {
            Margin::Won { by, more, fewer } => {
                message!(tdooz_won, side = Self::side_name(by), more, fewer)
            }
            Margin::Level { each } => message!(tdooz_level, each),
        }
    }

    fn refusal(refusal: Refusal) -> Message {
        match refusal {
            Refusal::OffBoard => message!(move_off_board),
            Refusal::ColumnFull(column) => message!(tdooz_column_full, column = column + 1),
            Refusal::NoPlainBead => message!(tdooz_none_left, bead = Bead::Plain.key()),
            Refusal::AlreadyPlayed(bead) => message!(tdooz_none_left, bead = bead.key()),
        }
    }

    fn hint(finding: Finding, side: Side, mv: Move) -> Message {
        let play = Play::from(mv);
        let bead = play.bead.key();
        let column = play.column + 1;
        let other = Self::side_name(side.other());
        match finding {
            Finding::WinsGame => message!(tdooz_hint_wins_game, bead, column),
            Finding::ForcesWin(moves) => message!(tdooz_hint_forces_win, bead, column, moves),
            Finding::OnlyMove => message!(tdooz_hint_only_move, bead, column),
            Finding::OnlyDefence => message!(tdooz_hint_only_defence, bead, column, other),
            Finding::HoldsDraw => message!(tdooz_hint_holds_draw, bead, column),
            Finding::Resists => message!(tdooz_hint_resists, bead, column, other),
            Finding::BestFound => message!(tdooz_hint_best_found, bead, column),
        }
    }
}

impl Figure {
    pub fn label(self) -> Message {
        match self {
            Figure::Row => message!(tdooz_rows),
            Figure::Column => message!(tdooz_columns),
            Figure::Diagonal => message!(tdooz_diagonals),
            Figure::Eight => message!(tdooz_eights),
            Figure::Square => message!(tdooz_squares),
        }
    }
}

impl Position {
    /// One of the points of a kind, by its `place` among them from 0.
    pub fn describe_point(figure: Figure, side: Side, place: usize, count: usize) -> Message {
        let side = Self::side_name(side);
        let kind = figure.label();
        message!(tdooz_picked, kind, number = place + 1, count, side)
    }

    /// A column's beads, from the bottom.
    pub fn describe_column(&self, column: usize) -> Message {
        let name = |(side, bead): (Side, Bead)| {
            message!(
                tdooz_column_bead,
                side = Self::side_name(side),
                mark = bead.mark()
            )
        };
        let held = (0..SIZE).filter_map(|row| self.bead(Cell { column, row }));
        let beads: Vec<Message> = held.map(name).collect();
        message!(
            tdooz_column,
            column = column + 1,
            height = beads.len(),
            beads
        )
    }

    /// What a drop would do.
    pub fn describe_preview(&self, Preview { landing, score }: Preview) -> Message {
        let row = landing.cell.row + 1;
        let lands = match landing.turned {
            Some(turned) => message!(tdooz_lands_and_turns, row, column = turned.column + 1),
            None => message!(tdooz_lands, row),
        };
        let before = self.score();
        let mut list = Vec::new();
        for side in Side::BOTH {
            let change = score[side.index()] as i32 - before[side.index()] as i32;
            if change != 0 {
                let change = Value::Digits(format!("{change:+}"));
                list.push(message!(tdooz_change, side = Self::side_name(side), change));
            }
        }
        if list.is_empty() {
            lands.then(message!(tdooz_no_points))
        } else {
            lands.then(message!(tdooz_changes, list))
        }
    }
}
