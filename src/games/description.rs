//! Each game's words, lessons and drawings. The traits in `game` say what each function gives.

use super::{Illegal, Kind, Position, Setup, with_game, with_position, with_setup};
use crate::game::{
    Describe, Draw, Entry, Example, Finding, Handicap, Move, Picture, Preset, Rule, Rules,
    Shortcut, Side, Step, Teach, Terminal, TypedOption,
};
use crate::words::{Message, Value, message};

#[doc(hidden)]
impl Kind {
    pub fn title(self) -> Message {
        with_game!(self, Game => Game::title())
    }

    pub fn pitch(self) -> Message {
        with_game!(self, Game => Game::pitch())
    }

    pub fn side_label(self, side: Side) -> Message {
        message!(side_name, side = self.side_name(side))
    }

    pub fn score_unit(self, score: u32) -> Message {
        with_game!(self, Game => Game::score_unit(score))
    }

    pub fn described_presets(self) -> Vec<Preset> {
        with_game!(self, Game => Game::presets())
    }

    pub fn preset_name(self, preset: usize) -> Option<Message> {
        Some(self.described_presets().into_iter().nth(preset)?.name)
    }

    pub fn preset_setup(self, preset: usize, entropy: u64) -> Option<Setup> {
        Setup::read(&format!("{self} {}", self.presets().get(preset)?), entropy).ok()
    }

    pub fn phone_preset(self) -> Option<usize> {
        with_game!(self, Game => Game::PHONE_PRESET)
    }

    pub fn favours_second(self) -> bool {
        with_game!(self, Game => Game::FAVOURS_SECOND)
    }

    pub fn name_move(self, mv: Move) -> Message {
        with_game!(self, Game => Game::name_move(mv))
    }

    pub fn mention_move(self, mv: Move) -> Value {
        with_game!(self, Game => Game::mention_move(mv))
    }

    pub fn handicaps(self) -> Vec<Handicap> {
        with_game!(self, Game => Game::handicaps())
    }

    pub fn typed_options(self) -> Vec<TypedOption> {
        with_game!(self, Game => Game::typed_options())
    }

    pub fn seed_label(self) -> Option<Message> {
        with_game!(self, Game => Game::seed_label())
    }

    pub fn shortcuts(self) -> Vec<Shortcut> {
        with_game!(self, Game => Game::shortcuts())
    }

    pub fn showcase(self) -> Example {
        with_game!(self, Game => Game::SHOWCASE)
    }

    pub fn guide(self) -> Vec<Rule> {
        with_game!(self, Game => Game::guide())
    }

    pub fn lesson(self) -> Vec<Step> {
        with_game!(self, Game => Game::lesson())
    }

    pub fn symbol(self, side: Side) -> &'static str {
        with_game!(self, Game => Game::SYMBOLS[side.index()])
    }

    pub fn terminal_help(self) -> Message {
        with_game!(self, Game => Game::help())
    }

    pub(super) fn hint(self, finding: Finding, side: Side, mv: Move) -> Message {
        with_game!(self, Game => Game::hint(finding, side, mv))
    }
}

#[doc(hidden)]
impl Setup {
    /// The preset's name, with the game's where that doesn't say it. A set position is marked.
    pub fn name(&self) -> Message {
        let kind = self.kind();
        let rules = match self.preset().and_then(|preset| kind.preset_name(preset)) {
            Some(preset) => with_game!(kind, Game => Game::setup_name(preset)),
            None => kind.title(),
        };
        if self.has_set_position() {
            return message!(setup_set_position, rules);
        }
        rules
    }

    pub fn rules_in_force(&self) -> Vec<Message> {
        with_setup!(self, Game, own => Game::rules_in_force(own))
    }

    pub fn warning(&self) -> Option<Message> {
        with_setup!(self, Game, own => Game::warning(own))
    }
}

#[doc(hidden)]
impl Position {
    pub fn prompt(&self, side: Side, last: Option<Move>) -> Message {
        with_position!(self, game => game.prompt(side, last))
    }

    pub fn last_move(&self, side: Side, mv: Move) -> Message {
        with_position!(self, game => game.last_move(side, mv))
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Message> {
        let is_over = self.status().is_over();
        is_over.then(|| with_position!(self, game => Describe::ending(game)))
    }

    /// Why a move is not allowed, if it isn't, for a player who is looking at this position.
    pub fn refusal(&self, mv: Move) -> Option<Message> {
        if self.status().is_over() {
            return Some(Illegal::GameOver.message());
        }
        with_position!(self, game => Some(game.redirection(game.check(mv).err()?)))
    }

    pub fn picture(&self) -> Picture {
        with_position!(self, game => game.picture())
    }

    pub fn contrast(&self, side: Side, played: Move, better: Move) -> Option<Message> {
        with_position!(self, game => game.contrast(side, played, better))
    }

    pub fn pointer(&self, mv: Move) -> Picture {
        with_position!(self, game => game.pointer(mv))
    }

    /// The picture with an arrow for what the `last` move did, where the game has one.
    pub fn traced_picture(&self, last: Option<Move>) -> Picture {
        let mut picture = self.picture();
        if let Some(trace) = last.and_then(|last| self.trace(last)) {
            picture.markup += &trace.markup;
        }
        picture
    }

    pub fn trace(&self, last: Move) -> Option<Picture> {
        with_position!(self, game => game.trace(last))
    }

    pub fn board_lines(&self, ascii: bool) -> Vec<String> {
        with_position!(self, game => game.board_lines(ascii))
    }

    pub fn notes(&self) -> Vec<Message> {
        with_position!(self, game => game.notes())
    }

    pub fn score_line(&self) -> Message {
        with_position!(self, game => game.score_line())
    }

    pub fn question(&self, side: Side, start: &str) -> Message {
        with_position!(self, game => game.question(side, start))
    }

    pub fn enter(&self, start: &str, typed: &str) -> Entry {
        with_position!(self, game => game.enter(start, typed))
    }
}
