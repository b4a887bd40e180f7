//! A picture of a position that stands on its own: an SVG file with the names and the result.

use super::{Player, Session};
use crate::game::{Picture, Side};
use crate::words::{Value, message};

/// The style sheet and the symbols, from `build.rs`.
const DEFINITIONS: &str = include_str!(concat!(env!("OUT_DIR"), "/poster.svg"));
const MARGIN: usize = 20;
const BOARD: usize = Poster::WIDTH - 2 * MARGIN;
/// The height of a player's line, and the size of its symbol.
const ROW: usize = 40;
const BOARD_TOP: usize = 2 * ROW + MARGIN + 4;
const NAME_INDENT: usize = MARGIN + ROW + 8;
/// What the score leaves of a line for the name.
const NAME_ROOM: usize = BOARD - ROW - 60;

pub struct Poster {
    pub svg: String,
}

impl Poster {
    pub const WIDTH: usize = 600;
    pub const HEIGHT: usize = BOARD_TOP + BOARD + 84;
}

impl Session {
    /// The position shown. After a resignation or the like it has no board to play in.
    pub fn picture(&self) -> Picture {
        let mut picture = self.position().picture();
        if self.status().is_over() {
            picture.unlight();
        }
        picture
    }

    /// The same, with an arrow for what its last move did while the game goes on.
    pub fn traced_picture(&self) -> Picture {
        if self.status().is_over() {
            return self.picture();
        }
        self.position().traced_picture(self.moves().last().copied())
    }

    /// With names that leave room for each other, and for the result.
    pub fn with_short_names(&self) -> Session {
        let mut game = self.clone();
        for side in Side::BOTH {
            if let Player::Named(name) = self.player(side).shortened() {
                game.set_name(side, &name);
            }
        }
        game
    }

    /// The position shown, with only what its players can see. `say` puts messages into words.
    pub fn poster(&self, say: &dyn Fn(Value) -> String) -> Poster {
        let game = self.for_others(say);
        let [width, height] = [Poster::WIDTH, Poster::HEIGHT];
        let headline = say(game.with_short_names().headline(game.status()).into());
        let language = say(message!(language_formats).into());
        let title = say(Value::facts([
            game.versus().into(),
            headline.as_str().into(),
        ]));
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' xml:lang='{language}'>\
             <title>{}</title>{DEFINITIONS}\
             <rect class='paper' width='{width}' height='{height}'/>",
            escaped(&title),
        );
        for side in Side::BOTH {
            svg += &game.player_line(side, say);
        }
        svg += &board(&game.traced_picture());
        let centred = format!("x='{}' text-anchor='middle'", width / 2);
        svg += &text(&centred, height - 46, &headline, 28, BOARD);
        let facts = format!("class='facts' {centred}");
        svg += &text(&facts, height - 18, &game.facts(say), 17, BOARD);
        Poster {
            svg: svg + "</svg>\n",
        }
    }

    /// Whoever sees a picture is not the computer's opponent, so nobody is "you".
    fn for_others(&self, say: &dyn Fn(Value) -> String) -> Session {
        let mut game = self.clone();
        for side in Side::BOTH {
            if game.player(side) == Player::You {
                game.set_name(side, &say(self.kind().side_label(side).into()));
            }
        }
        game
    }

    fn player_line(&self, side: Side, say: &dyn Fn(Value) -> String) -> String {
        let top = MARGIN - 6 + side.index() * ROW;
        let is_mirrored = say(message!(language_direction).into()) == "rtl";
        let from_left = |x: usize| format!("x='{x}'");
        let from_right = |x: usize| format!("x='{}' text-anchor='end'", Poster::WIDTH - x);
        let (symbol_left, name_place, score_place) = if is_mirrored {
            (
                Poster::WIDTH - MARGIN - ROW,
                from_right(NAME_INDENT),
                from_left(MARGIN),
            )
        } else {
            (MARGIN, from_left(NAME_INDENT), from_right(MARGIN))
        };
        let mut symbol = Picture::new(ROW, ROW);
        symbol.stamp(self.kind().symbol(side), [symbol_left, top], ROW);
        let name = say(self.player(side).mention());
        let score = say(self.position().score()[side.index()].into());
        symbol.markup
            + &text(&name_place, top + 29, &name, 24, NAME_ROOM)
            + &text(&score_place, top + 29, &score, 24, ROW)
    }

    /// The rules, the number of moves, and an ending that the board doesn't show.
    fn facts(&self, say: &dyn Fn(Value) -> String) -> String {
        let mut facts = vec![
            self.setup().name(),
            message!(summary_moves, count = self.cursor()),
        ];
        if !self.position().status().is_over() {
            facts.extend(self.ending().map(|ending| self.with_names(ending)));
        }
        say(Value::facts(facts.into_iter().map(Value::from)))
    }
}

/// The board as large as fits its square, and in the middle of that.
fn board(picture: &Picture) -> String {
    let scale = BOARD as f32 / picture.width.max(picture.height) as f32;
    let offset = |length: usize| (BOARD - (length as f32 * scale) as usize) / 2;
    let x = MARGIN + offset(picture.width);
    let y = BOARD_TOP + offset(picture.height);
    let thousandths = (scale * 1000.0) as usize;
    let scale = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    let transform = format!("translate({x} {y}) scale({scale})");
    format!(
        "<g class='board' transform='{transform}'>{}</g>",
        picture.markup
    )
}

/// Words in this size, or in a smaller one if they might not fit the `room`. No font is at hand, so
/// their width is a generous guess.
fn text(attributes: &str, y: usize, words: &str, size: usize, room: usize) -> String {
    let tenths = |c: char| match c {
        '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => 0,
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{1100}'.. => 11,
        _ if c.is_uppercase() => 8,
        _ if c.is_ascii() => 6,
        _ => 7,
    };
    let width: usize = words.chars().map(tenths).sum();
    let size = size.min(room * 10 / width.max(1));
    let mut words = escaped(words);
    // The file runs from left to right, and a line in Arabic script must not.
    if words.contains(|c| matches!(c, '\u{590}'..='\u{8ff}')) {
        words = format!("\u{2068}{words}\u{2069}");
    }
    format!("<text {attributes} y='{y}' font-size='{size}'>{words}</text>")
}

/// A name stays text, and has no character that XML forbids.
fn escaped(words: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' => format!("&#{};", u32::from(c)),
        '\u{fffe}' | '\u{ffff}' => String::new(),
        _ if c.is_control() => String::new(),
        _ => c.into(),
    };
    words.chars().map(escape).collect()
}
