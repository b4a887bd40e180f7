use super::{Move, Rules};

/// The side of one cell in a picture.
pub(crate) const UNIT: usize = 10;
/// The classes of a board: one that a side may play in, by side, and any other.
pub(crate) const LIT: [&str; 2] = ["lit side-a", "lit side-b"];
pub(crate) const UNLIT: &str = "ground";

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

    /// Draws an arrow through these points. The first path is its outline and its head.
    pub(crate) fn arrow(&mut self, points: &[[usize; 2]]) {
        let points: String = points.iter().map(|[x, y]| format!(" {x} {y}")).collect();
        let path = format!("<path d='M{points}' pathLength='1'");
        self.markup += &format!("<g class='arrow'>{path} marker-end='url(#head)'/>{path}/></g>");
    }

    /// Nothing but an arrow that points at the cell with this centre, from the middle's side.
    pub(crate) fn pointing_at(mut self, [x, y]: [usize; 2]) -> Picture {
        let size = self.width.max(self.height);
        let length = (size / 7).max(UNIT);
        let inward = |at: usize, side: usize, by: usize| {
            if 2 * at < side { at + by } else { at - by }
        };
        let point = |by| [inward(x, self.width, by), inward(y, self.height, by)];
        let points = [point(UNIT / 2 + length), point(UNIT / 2 + 1)];
        self.arrow(&points);
        self
    }

    /// Shows no board as one to play in.
    pub(crate) fn unlight(&mut self) {
        for class in LIT {
            self.markup = self.markup.replace(class, UNLIT);
        }
    }

    /// Draws a winning line.
    pub(crate) fn strike(&mut self, [[x1, y1], [x2, y2]]: [[usize; 2]; 2]) {
        let path = format!("<path d='M{x1} {y1}L{x2} {y2}'/>");
        self.markup += &format!("<g class='line'>{path}{path}</g>");
    }
}

/// How a game looks in diagrams and lists.
pub(crate) trait Draw: Rules {
    /// The symbols in `index.html` that stand for the two sides.
    const SYMBOLS: [&'static str; 2] = ["x", "o"];

    fn picture(&self) -> Picture;

    /// An arrow that points at a legal move, to lay over the picture.
    fn pointer(&self, mv: Move) -> Picture;

    /// An arrow for what the `last` move did, to lay over the picture.
    fn trace(&self, _last: Move) -> Option<Picture> {
        None
    }
}
