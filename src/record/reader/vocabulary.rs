//! The words by which tags and prose are judged. All are in lower case.

#[derive(Clone, Copy)]
pub(super) struct Words(&'static [&'static str]);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().copied()
    }

    pub fn has(self, word: &str) -> bool {
        self.0.contains(&word)
    }

    pub fn has_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| self.has(word))
    }

    /// Whether one of them stands anywhere in a text, also within a word.
    pub fn are_in(self, text: &str) -> bool {
        self.iter().any(|own| text.contains(own))
    }
}

/// A name with one of these in it is about the rules or the start.
pub(super) const TELLING_PARTS: Words = Words(&[
    "position", "variant", "handicap", "tiebreak", "setup", "rule", "misere", "layout", "notation",
    "option", "tomove", "toplay", "initial", "forced", "constraint", "orientation", "coordinate",
    "objective", "prefill", "numbering", "indexing",
]);
/// So is a name that is put together from these, with at most [`JOINING_WORDS`] besides.
pub(super) const TELLING_WORDS: Words = Words(&[
    "start", "starts", "starter", "starting", "begin", "begins", "init", "first", "turn", "side",
    "next", "active", "board", "boards", "grid", "cells", "marks", "stones", "state", "size",
    "closed", "fen", "sfen", "uen", "pos", "mode", "move", "moves", "actions", "history", "goal",
    "win", "won", "draw", "draws", "drawn", "tie", "ties", "scoring", "target", "swap", "pie",
    "komi", "free", "odds", "reverse", "reversed", "inverse", "inverted", "wild", "gravity",
    "blocked", "base", "index", "origin", "rows", "columns", "flip", "flipped", "rotation",
    "rotated", "mirror", "mirrored", "second",
]);
pub(super) const JOINING_WORDS: Words = Words(&[
    "player", "mover", "to", "by", "on", "game", "current", "last", "sub", "macro", "big", "local",
    "condition", "head", "play", "who", "counts",
]);
/// Values that say that the game is the ordinary one, without their spaces and dashes.
pub(super) const ORDINARY: Words = Words(&[
    "standard", "normal", "classic", "default", "none", "ultimate", "super", "uttt", "sttt",
    "ultimatetictactoe", "supertictactoe", "ultimatettt", "fromposition", "9x9", "startpos", "otb",
    "ics", "online", "casual", "rated", "blitz", "pvp", "analysis",
]);
/// A tag with one of these for its value switches something, whatever its name.
pub(super) const SWITCHES: Words = Words(&[
    "true", "false", "yes", "no", "on", "off", "enabled", "disabled",
]);
/// A tag with one of these in its name only tells of the occasion, whatever its value.
pub(super) const OCCASION_PARTS: Words = Words(&[
    "round", "rated", "rating", "rank", "elo", "count", "level", "time", "clock", "date", "id",
    "number", "version", "score", "depth", "seed", "table", "stage", "section", "season", "week",
    "day", "age", "bot", "human", "computer", "engine", "finish", "complete", "public", "private",
    "analys", "annot", "eco", "opening", "variation", "event", "site", "title", "comment", "note",
    "descr", "name", "team", "difficult", "hint", "undo", "help", "match", "ply", "points",
    "length", "duration", "total",
]);
pub(super) const POSITION_NAMES: Words = Words(&["position", "fen", "state"]);
pub(super) const STARTER_NAMES: Words = Words(&[
    "first", "firstplayer", "firstmover", "starter", "startingplayer",
]);
pub(super) const REPLIER_NAMES: Words = Words(&["second", "secondplayer", "secondmover"]);
/// These tell who starts only where they stand before the moves.
pub(super) const MOVER_NAMES: Words = Words(&["tomove", "toplay", "sidetomove"]);
pub(super) const MOVE_NAMES: Words = Words(&["moves", "actions", "action", "history"]);

/// These tell of other rules or another numbering, wherever they stand.
pub(super) const OTHER_RULES: Words = Words(&[
    "misere", "misère", "handicap", "gomoku", "numpad", "keypad", "numbered", "indexed",
    "prefilled",
]);
pub(super) const OTHER_RULE_PHRASES: Words =
    Words(&["already won", "head start", "zero-based", "0-based"]);
/// These take the place of a move, where they stand nearly alone.
pub(super) const OTHER_TURNS: Words = Words(&[
    "pass", "passes", "passed", "swap", "swaps", "undo", "takeback", "skip", "skips",
]);
/// Moves beside one of these may not have been played.
pub(super) const SUPPOSING: Words = Words(&[
    "would", "should", "could", "might", "better", "instead", "alternative", "alternatively",
    "possible",
]);
/// Moves below a line with one of these may belong to something else.
pub(super) const INTERRUPTING: Words = Words(&[
    "game", "variation", "analysis", "another", "rematch", "alternative",
]);
/// A number in a long line with one of these may be a move.
pub(super) const PLAYING: Words = Words(&[
    "play", "plays", "played", "open", "opened", "opening", "began", "begin", "begins", "started",
    "starts", "move", "moves",
]);
/// A number after one of these is no move, nor is one beside the start of a month's name.
pub(super) const NUMBERED_THINGS: Words = Words(&[
    "game", "round", "match", "table", "level", "board", "move", "day", "week", "no", "at", "of",
    "in", "puzzle",
]);
pub(super) const MONTHS: Words = Words(&[
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
]);
pub(super) const RESULT_WORDS: Words = Words(&[
    "win", "wins", "won", "winner", "draw", "drawn", "tie", "result", "score", "resigns",
    "resigned",
]);
/// A line of one of these and a number is the title of a game.
pub(super) const TITLES: Words = Words(&["game", "round", "match"]);
/// Parameters that are known to leave the game alone. Any other in another site's link is refused.
pub(super) const HARMLESS_PARAMETERS: Words = Words(&[
    "id", "gameid", "lang", "language", "locale", "hl", "theme", "dark", "color", "colour", "sound",
    "ref", "referrer", "source", "src", "via", "share", "shared", "si", "igsh", "igshid", "feature",
    "t", "ts", "time", "date", "title", "name", "event", "x", "o", "tab", "view", "embed",
]);
