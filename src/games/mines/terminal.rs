use super::Position;
use crate::game::{Cell, Rules, Side, Terminal};
use crate::words::{Message, message};

impl Terminal for Position {
    fn board_lines(&self, ascii: bool) -> Vec<String> {
        let [x, o, covered, mine, exploded] = if ascii {
            [" X", " O", " #", " *", " !"]
        } else {
            ["❌", "⭕", "⬜", "💣", "💥"]
        };
        let symbol = |cell| match cell {
            Cell::Number(0) => " .".into(),
            Cell::Number(mines) => format!(" {mines}"),
            Cell::Held(Side::A) => x.into(),
            Cell::Held(Side::B) => o.into(),
            Cell::Mine => mine.into(),
            Cell::Exploded => exploded.into(),
            _ => covered.into(),
        };
        let letters = ('a'..='z').take(self.columns());
        let heading: String = letters.map(|letter| format!(" {letter}")).collect();
        let mut lines = vec![format!("   {heading}")];
        for row in 0..self.rows() {
            let cells = (0..self.columns()).map(|column| symbol(self.cell(column, row)));
            lines.push(format!("{:2} {}", row + 1, cells.collect::<String>()));
        }
        lines
    }

    fn score_line(&self) -> Message {
        let [x, o] = self.score();
        message!(terminal_mines_score, x, o)
    }

    fn help() -> Message {
        message!(terminal_mines_help)
    }
}
