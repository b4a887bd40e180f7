use super::{Bead, Position, SIZE};
use crate::game::{Rules, Side, Terminal};
use crate::words::{Message, message};

impl Terminal for Position {
    fn board_lines(&self, ascii: bool) -> Vec<String> {
        let [green, black, empty] = if ascii {
            [" G", " B", " ."]
        } else {
            ["🟢", "⚫", "⬜"]
        };
        let symbol = |column, row| match self.cell(column, row).owner() {
            Some(Side::A) => green,
            Some(Side::B) => black,
            None => empty,
        };
        let mut lines = vec![(1..=SIZE).map(|column| format!(" {column}")).collect()];
        for row in 0..SIZE {
            lines.push((0..SIZE).map(|column| symbol(column, row)).collect());
        }
        lines
    }

    fn notes(&self) -> Vec<Message> {
        let hand = |side| {
            let is_marked_and_held =
                |&bead: &Bead| bead != Bead::Plain && self.in_hand(side, bead) > 0;
            let held = Bead::ALL.into_iter().filter(is_marked_and_held);
            message!(
                terminal_tdooz_hand,
                side = Self::side_name(side),
                count = self.in_hand(side, Bead::Plain),
                marks = held.map(Bead::mark).collect::<Vec<_>>().join(" ")
            )
        };
        Side::BOTH.map(hand).into()
    }

    fn score_line(&self) -> Message {
        let [green, black] = self.score();
        message!(terminal_tdooz_score, green, black)
    }

    fn help() -> Message {
        message!(terminal_tdooz_help)
    }
}
