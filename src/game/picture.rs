use super::Rules;

/// The side of one cell in a picture.
pub(crate) const UNIT: usize = 10;

/// A small drawing of a position, as the inside of an `<svg>`. `style/picture.css` has its classes.
/// No text from a player may go into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub markup: String,
}

impl Picture {
    pub(crate) fn new(width: usize, height: usize) -> Picture {
        Picture {
            width,
            height,
            markup: String::new(),
        }
    }

    pub(crate) fn square(&mut self, class: &str, [x, y]: [usize; 2], size: usize) {
        self.markup += &format!(
            "<rect class='{class}' x='{x}' y='{y}' width='{size}' height='{size}' rx='1.5'/>"
        );
    }

    /// Draws one of the symbols in `index.html`.
    pub(crate) fn stamp(&mut self, name: &str, [x, y]: [usize; 2], size: usize) {
        let place = format!("x='{x}' y='{y}' width='{size}' height='{size}'");
        self.markup += &format!("<use class='symbol {name}' href='#{name}' {place}/>");
    }

    /// Draws a winning line.
    pub(crate) fn strike(&mut self, [[x1, y1], [x2, y2]]: [[usize; 2]; 2]) {
        self.markup += &format!("<path class='line' d='M{x1} {y1}L{x2} {y2}'/>");
    }
}

/// How a game looks in diagrams and lists.
pub(crate) trait Draw: Rules {
    /// The symbols in `index.html` that stand for the two sides.
    const SYMBOLS: [&'static str; 2] = ["x", "o"];

    fn picture(&self) -> Picture;
}
