//! Random games in every notation, with the mess that people and programs add. Each is read exactly
//! or refused, and never read as another game.

use super_tic_tac_toe::game::Side;
use super_tic_tac_toe::games::{Kind, Position};
use super_tic_tac_toe::record::{Notation, Reader, Record};
use super_tic_tac_toe::rng::Rng;

use super::writing::{move_texts, mover, position_string, score, spell};
use crate::common::{check, random_game, seeds, setup};

/// All that makes a game the one it is.
#[derive(Debug, PartialEq)]
struct Truth {
    start: String,
    moves: String,
    ended: Option<String>,
}

impl Truth {
    fn new(start: &Position, record: &Record, from: usize, ended: Option<&str>) -> Truth {
        Truth {
            start: position_string(start, Notation::Dots),
            moves: Kind::MAIN.write_moves(&record.moves()[from..]),
            ended: ended.map(String::from),
        }
    }

    fn of(record: &Record) -> Truth {
        Truth::new(&record.setup().start(), record, 0, record.tag("Ended"))
    }
}

struct Writer {
    rng: Rng,
    notation: Notation,
}

impl Writer {
    fn chance(&mut self, one_in: usize) -> bool {
        self.rng.below(one_in) == 0
    }

    fn any(&mut self, texts: &[&'static str]) -> &'static str {
        self.rng.pick(texts).unwrap()
    }

    fn has_word_for_move(&self) -> bool {
        !["pairs", "grid", "four-numbers", "actions", "from-zero"].contains(&self.notation.name())
    }

    /// A move that could have been played in place of the one after `ply` others.
    fn variation(&mut self, game: &Record, ply: usize) -> String {
        let mut other = game.clone();
        other.truncate(ply);
        for _ in 0..=self.rng.below(3) {
            if let Some(mv) = self.rng.pick(&other.position().legal()) {
                other.play(mv).unwrap();
            }
        }
        let moves = move_texts(&other, self.notation)[ply..].join(" ");
        if self.chance(4) {
            format!("[{moves}]")
        } else {
            format!("({moves})")
        }
    }

    fn moves(&mut self, game: &Record) -> String {
        if self.notation.is_for_positions() || self.chance(4) {
            return spell(game, self.notation);
        }
        let style = self.any(&["bare", "turns", "plies", "table", "chat"]);
        let is_annotated = self.chance(3) && self.notation.name() != "actions";
        let gap = if self.has_word_for_move() && ["bare", "turns", "plies"].contains(&style) {
            self.any(&[" ", ", ", "\n", "; ", " | ", "\t"])
        } else {
            "\n"
        };
        let mut text = String::new();
        for (ply, mv) in move_texts(game, self.notation).iter().enumerate() {
            let side = mover(&game.position_at(ply)).to_ascii_uppercase();
            text += &match style {
                "turns" if ply % 2 == 0 => format!("{}. {mv}", ply / 2 + 1),
                "plies" => format!("{}) {mv}", ply + 1),
                "table" => format!("{}   {side}   {mv}", ply + 1),
                "chat" => format!("{}: {mv}", if side == 'X' { "Ada" } else { "Lin" }),
                _ => mv.clone(),
            };
            if is_annotated && self.chance(4) {
                text += self.any(&["!", "?", "?!", " $2", " {55 53 was 1-0}", " (only move)"]);
                text += &format!(" {}", self.variation(game, ply));
            }
            text += if is_annotated && self.chance(9) {
                " ; 55 was no help\n"
            } else {
                gap
            };
        }
        text
    }

    /// A game's text, and what it says.
    fn game(&mut self, may_set_up: bool) -> (String, Truth) {
        let first = self.any(&["first=x", "first=x", "first=x", "first=o"]);
        let length = 5 + self.rng.below(70);
        let whole = random_game(
            &setup(&format!("super closed=any {first}")),
            length,
            &mut self.rng,
        );
        let from = if may_set_up && self.chance(3) {
            self.rng.below(whole.moves().len() - 4)
        } else {
            0
        };
        let start = whole.position_at(from);
        let mut head = String::new();
        let mut game = whole.clone();
        if from > 0 || whole.setup().first() == Side::B {
            let mut forms = Notation::ALL.to_vec();
            forms.retain(|form| form.is_for_positions());
            let form = self.rng.pick(&forms).unwrap();
            let form = if self.notation.is_for_positions() {
                self.notation
            } else {
                form
            };
            let label = self.any(&[
                "[Position \"@\"]",
                "[SetUp \"1\"][FEN \"@\"]",
                "@",
                "Position: @",
            ]);
            head = label.replace('@', &position_string(&start, form)) + "\n";
            game = set_up(&start, &whole, from);
        }
        let is_resigned = !game.position().status().is_over() && self.chance(4);
        let result = if is_resigned {
            self.any(&[
                " 1-0",
                "\nO resigns",
                "\nResult: 1-0",
                "\nX wins by resignation",
            ])
        } else if self.chance(2) {
            &format!(" {}", score(game.position()))
        } else {
            ""
        };
        let text = format!(
            "{head}{}{result}\n",
            self.moves(&game).trim_end_matches([' ', ';', ','])
        );
        (
            text,
            Truth::new(&start, &whole, from, is_resigned.then_some("resigned o")),
        )
    }

    fn text(&mut self) -> (String, Vec<Truth>) {
        let is_double = self.chance(6) && !self.notation.is_for_positions();
        let (mut text, first) = self.game(!is_double);
        let mut truths = vec![first];
        if is_double {
            let (more, second) = self.game(false);
            text = format!("{text}\nGame 2\n{more}");
            truths.push(second);
        }
        let title = self.any(&[
            "",
            "",
            "Game 12, Ada vs Lin\n",
            "Club night, 25 December\n",
            "[Event \"Club\"]\n",
        ]);
        let farewell = self.any(&["", "", "Thanks, see you at 11!", "good game :)", "{a note}"]);
        text = format!("{title}{text}{farewell}");
        let (old, new) = self
            .rng
            .pick(&[
                ("\n", "\n"),
                ("\n", "\r\n"),
                ("\n", "\n\n"),
                ("\n", "\n> "),
                (" ", "\u{a0}"),
                ("-", "–"),
                ("...", "…"),
            ])
            .unwrap();
        (text.replace(old, new), truths)
    }
}

/// The rest of a game, as one that begins in this position.
fn set_up(start: &Position, whole: &Record, from: usize) -> Record {
    let string = position_string(start, Notation::Dots);
    let [marks, side, board] = string.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{string}");
    };
    let board = if board == "-" {
        String::new()
    } else {
        format!("board={board}")
    };
    let marks = marks.replace('.', "-");
    let mut game = Record::new(setup(&format!(
        "super closed=any first={side} start={marks} {board}"
    )));
    for &mv in &whole.moves()[from..] {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn a_game_with_everyday_mess_is_read_exactly_or_refused() {
    const CASES: u32 = 150;
    for &notation in Notation::ALL {
        // These are legal in other notations too, so they are chosen by name.
        let named = ["from-zero", "numpad"]
            .contains(&notation.name())
            .then_some(notation);
        let reader = Reader::new(0).notation(named);
        let mut exact = 0;
        check(CASES, seeds(), |seed| {
            let rng = Rng::new(seed ^ notation as u64);
            let (text, truths) = Writer { rng, notation }.text();
            let found = reader.read(&text);
            let readings = found.iter().flatten();
            let read: Vec<_> = readings.map(|reading| Truth::of(&reading.record)).collect();
            assert!(
                read.iter().all(|own| truths.contains(own)),
                "{notation}: {text}\n{read:?}\n{truths:?}"
            );
            if read.len() == found.len() {
                assert_eq!(read, truths, "{notation}: {text}");
                exact += 1;
            }
        });
        assert!(exact > CASES * 9 / 10, "{notation}: {exact}");
    }
}
