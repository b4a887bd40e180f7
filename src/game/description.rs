use super::{Finding, Move, Rules, Side};
use crate::words::{Message, Value, message};

/// The words for one of `Rules::PRESETS`.
pub struct Preset {
    pub name: Message,
    pub about: Message,
}

/// An option that players may type a value for, beyond the presets.
pub struct TypedOption {
    pub name: &'static str,
    pub label: Message,
}

/// A head start for one player.
pub struct Handicap {
    pub name: Message,
    /// The options that give it to each side.
    pub options: [String; 2],
}

pub struct Shortcut {
    pub keys: Message,
    pub action: Message,
}

/// How a game that is decided by a count came out.
pub(crate) enum Margin {
    Won { by: Side, more: u32, fewer: u32 },
    Level { each: u32 },
}

impl Margin {
    pub fn of([a, b]: [u32; 2]) -> Margin {
        if a == b {
            return Margin::Level { each: a };
        }
        Margin::Won {
            by: if a > b { Side::A } else { Side::B },
            more: a.max(b),
            fewer: a.min(b),
        }
    }
}

/// What is said about a game. None of it may give away a secret.
pub(crate) trait Describe: Rules {
    /// The preset to suggest where the screen is small.
    const PHONE_PRESET: Option<usize> = None;
    /// Whether the player who moves second has the edge. `docs/measurements.md` has the figures.
    const FAVOURS_SECOND: bool = false;

    fn title() -> Message;
    /// The game in one sentence.
    fn pitch() -> Message;
    /// What the score counts, to stand after this number.
    fn score_unit(score: u32) -> Message;
    /// In the order of [`Rules::PRESETS`].
    fn presets() -> Vec<Preset>;
    /// One short sentence for each rule that the options decide.
    fn rules_in_force(setup: &Self::Setup) -> Vec<Message>;

    /// A move in a few words, for a list.
    fn name_move(mv: Move) -> Message;

    /// A move inside a sentence.
    fn mention_move(mv: Move) -> Value {
        Self::write_move(mv).into()
    }

    /// What `better` does for `side` that `played` doesn't, by the rules alone.
    fn contrast(&self, _side: Side, _played: Move, _better: Move) -> Option<Message> {
        None
    }

    /// What `side` has to do, after the move `last`.
    fn prompt(&self, side: Side, last: Option<Move>) -> Message;
    /// The move that `side` has just made, for those who can't see it.
    fn last_move(&self, side: Side, mv: Move) -> Message;
    /// How the game ended. Called only once it has.
    fn ending(&self) -> Message;
    fn refusal(refusal: Self::Refusal) -> Message;

    /// A refusal for a player who is looking at this position.
    fn redirection(&self, refusal: Self::Refusal) -> Message {
        Self::refusal(refusal)
    }

    /// What a game under this preset is called.
    fn setup_name(preset: Message) -> Message {
        message!(setup_name, game = Self::title(), preset)
    }

    /// The keys that only this game's board takes.
    fn shortcuts() -> Vec<Shortcut> {
        Vec::new()
    }

    /// From the smallest.
    fn handicaps() -> Vec<Handicap> {
        Vec::new()
    }

    fn typed_options() -> Vec<TypedOption> {
        Vec::new()
    }

    /// The label of the seed's field, if the game has that option.
    fn seed_label() -> Option<Message> {
        None
    }

    /// What players may not expect of a setup that is allowed.
    fn warning(_setup: &Self::Setup) -> Option<Message> {
        None
    }

    /// Explains a bad value of one of this game's options. `bounds` are the numbers in the
    /// error's `allowed`, in order.
    fn bad_value(_option: &str, _value: &str, _bounds: &[&str]) -> Option<Message> {
        None
    }

    /// A hint to `side` that rests on the search. These words suit a game whose moves are cells.
    fn hint(finding: Finding, side: Side, mv: Move) -> Message {
        let mv = Self::write_move(mv);
        let other = Self::side_name(side.other());
        match finding {
            Finding::WinsGame => message!(hint_wins_game, mv),
            Finding::ForcesWin(moves) => message!(hint_forces_win, mv, moves),
            Finding::OnlyMove => message!(hint_only_move, mv),
            Finding::OnlyDefence => message!(hint_only_defence, mv, other),
            Finding::HoldsDraw => message!(hint_holds_draw, mv),
            Finding::Resists => message!(hint_resists, mv, other),
            Finding::BestFound => message!(hint_best_found, mv),
        }
    }
}
