//! Every notation. A new one needs a row here, and a parser if no other's will do.

use super::moves::{self, Fit, MoveForm};
use super::positions::{self, PositionForm};

pub(super) enum Form {
    Moves(MoveForm),
    Position(PositionForm),
}

macro_rules! notations {
    ($($(#[$doc:meta])* $Name:ident $name:literal => $form:expr,)*) => {
        /// A way of writing moves, or a position. Each example of moves is `55 53`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Notation {
            $($(#[$doc])* $Name,)*
        }

        impl Notation {
            /// Every notation.
            pub const ALL: &'static [Notation] = &[$(Notation::$Name),*];

            /// A short name, such as `grid`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Notation::$Name => $name,)*
                }
            }

            pub(super) fn form(self) -> &'static Form {
                match self {
                    $(Notation::$Name => &const { $form },)*
                }
            }
        }
    };
}

notations! {
    /// Our own, for any game: `55 53`.
    Digits "digits" => Form::Moves(MoveForm::of(moves::digits)),
    /// Board and cell, a move a line: `5 5`, `5 3`.
    Pairs "pairs" => Form::Moves(MoveForm {
        width: 2,
        ..MoveForm::of(moves::pairs)
    }),
    /// Row and column of the whole grid from 0, a move a line: `4 4`, `3 5`.
    Grid "grid" => Form::Moves(MoveForm {
        width: 2,
        counts_boards: true,
        ..MoveForm::of(moves::grid)
    }),
    /// `5-5 5-3`.
    Dashes "dashes" => Form::Moves(MoveForm::of(moves::dashes)),
    /// `ee ec`.
    Letters "letters" => Form::Moves(MoveForm {
        is_alphabetic: true,
        ..MoveForm::of(moves::letters)
    }),
    /// `x40o38`.
    Indexes "indexes" => Form::Moves(MoveForm {
        split: Some(moves::before_sides),
        names_side: true,
        ..MoveForm::of(moves::indexes)
    }),
    /// `B2b2 B2c1`.
    Squares "squares" => Form::Moves(MoveForm::of(moves::squares)),
    /// `C/C C/NE`.
    Compass "compass" => Form::Moves(MoveForm {
        is_alphabetic: true,
        ..MoveForm::of(moves::compass)
    }),
    /// Column of the whole grid, then its row from the bottom: `E5 F6`.
    Algebraic "algebraic" => Form::Moves(MoveForm::of(moves::algebraic)),
    /// Row and column of the board and then of the cell, from 0: `1 1 1 1`, `1 1 0 2`.
    FourNumbers "four-numbers" => Form::Moves(MoveForm {
        width: 4,
        ..MoveForm::of(moves::four_numbers)
    }),
    /// OpenSpiel's: a cell from 0, after its board wherever that is a free choice: `4, 4, 2`.
    Actions "actions" => Form::Moves(MoveForm {
        omits_board: true,
        fit: moves::fit_for_actions,
        ..MoveForm::of(moves::from_zero)
    }),
    /// Board and cell from 0: `4 4`, `4 2`. It is read only when it is named.
    FromZero "from-zero" => Form::Moves(MoveForm {
        split: Some(moves::into_digits),
        width: 2,
        fit: |_| Fit::ByName,
        ..MoveForm::of(moves::from_zero)
    }),
    /// Board and cell with 1 at the bottom left: `55 59`. It is read only when it is named.
    Numpad "numpad" => Form::Moves(MoveForm {
        split: Some(moves::into_digits),
        width: 2,
        fit: |_| Fit::ByName,
        ..MoveForm::of(moves::numpad)
    }),
    /// A position: nine boards of `x`, `o` and `.`, the side, and the board from 1 or `-`.
    Dots "dots" => Form::Position(PositionForm::of(positions::dots)),
    /// A position as for dots, but a digit counts empty cells and the board is from 0.
    Counts "counts" => Form::Position(PositionForm {
        suits: positions::is_in_lower_case,
        ..PositionForm::of(positions::counts)
    }),
    /// A position as for counts, but in capitals and row by row. The board is from 1, or 0 for any.
    Rows "rows" => Form::Position(PositionForm {
        suits: positions::is_in_capitals,
        ..PositionForm::of(positions::rows)
    }),
    /// A position: the side, nine signs for the big board, and the nine boards.
    Semicolons "semicolons" => Form::Position(PositionForm::of(positions::semicolons)),
    /// A position in 93 digits: the cells, the boards, the side, the board and the result.
    State "state" => Form::Position(PositionForm::of(positions::state)),
}
