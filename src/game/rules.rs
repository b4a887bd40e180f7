use super::options::{Choice, FIRST, Options};
use super::{Cell, Move, NotationError, SetupError, Side, Status};

/// The rules of one game, implemented by its position. The sides take turns, one move each.
pub(crate) trait Rules: Clone {
    type Setup;
    /// Why a move is not allowed.
    type Refusal;
    /// What a board may be shown of the position: all of it but its secrets.
    type View;

    /// The name in setups, links and records. It can never change.
    const NAME: &'static str;
    /// The sides' names there, in lower case.
    const SIDES: [&'static str; 2];
    const OPTIONS: &'static [&'static str];
    /// The options of each preset, with the default first. A game with no variants has `[""]`.
    const PRESETS: &'static [&'static str];
    /// Pairs of options that can't be given together.
    const CONFLICTS: &'static [[&'static str; 2]] = &[];
    /// Whether the starter is drawn at random unless one is named.
    const DRAWS_LOT: bool = false;
    /// The option that says who starts. Every game has it.
    const FIRST: Choice<Side> = Choice {
        name: FIRST,
        values: &[(Self::SIDES[0], Side::A), (Self::SIDES[1], Side::B)],
    };

    /// `entropy` decides whatever is drawn at random.
    fn read_setup(options: &Options, entropy: u64) -> Result<Self::Setup, SetupError>;
    /// Every option with its value, so that reading them gives this very setup.
    fn write_setup(setup: &Self::Setup) -> Vec<(&'static str, String)>;

    /// Whether the game begins otherwise than it usually does.
    fn has_set_position(_: &Self::Setup) -> bool {
        false
    }

    /// `text` is in lower case.
    fn read_move(text: &str) -> Result<Move, NotationError>;
    fn write_move(mv: Move) -> String;

    /// The spelling that is safe in a link.
    fn write_link_move(mv: Move) -> String {
        Self::write_move(mv)
    }

    /// Whether the move shows something that was hidden.
    fn reveals(_: Move) -> bool {
        false
    }

    fn start(setup: &Self::Setup) -> Self;
    fn status(&self) -> Status;
    /// What stands beside each player's name.
    fn score(&self) -> [u32; 2];
    /// Empty once the game is over.
    fn legal(&self) -> Vec<Move>;
    /// Called only while the game goes on. The move may be one of another game.
    fn check(&self, mv: Move) -> Result<(), Self::Refusal>;
    /// Plays a move that `check` allows.
    fn apply(&mut self, mv: Move);

    fn view(&self) -> Self::View;
    fn columns(&self) -> usize;
    fn rows(&self) -> usize;
    /// A cell that is on the board, counted from 0 at the top left.
    fn cell(&self, column: usize, row: usize) -> Cell;

    fn side_name(side: Side) -> &'static str {
        Self::SIDES[side.index()]
    }

    /// The position after a move that `check` allows.
    fn applied(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    fn count_legal(&self) -> u64 {
        self.legal().len() as u64
    }

    fn perft(&self, depth: u32) -> u64 {
        let below = |mv| self.applied(mv).perft(depth - 1);
        match depth {
            0 => 1,
            1 => self.count_legal(),
            _ => self.legal().into_iter().map(below).sum(),
        }
    }
}
