use std::io::{self, Write};

use super_tic_tac_toe::games::Position;

pub fn board(position: &Position, ascii: bool, output: &mut dyn Write) -> io::Result<()> {
    let notes = position.notes().into_iter().map(|note| note.to_string());
    for line in position.board_lines(ascii).into_iter().chain(notes) {
        writeln!(output, "{}", line.trim_end())?;
    }
    Ok(())
}
