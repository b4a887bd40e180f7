//! Reading lines in bounded memory.

use std::io::{self, BufRead, Read};

use super_tic_tac_toe::words::{Message, message};

const LINE_LIMIT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("the line is too long; the limit is 1 MB")]
    TooLong,
    #[error("the line is not valid UTF-8")]
    NotUtf8,
}

impl LineError {
    pub fn message(self) -> Message {
        match self {
            LineError::TooLong => message!(terminal_line_too_long),
            LineError::NotUtf8 => message!(terminal_not_utf8),
        }
    }
}

/// The next line, or why it can't be used. `None` at the end of input.
pub fn next_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, LineError>>> {
    let mut bytes = Vec::new();
    let mut bounded = input.take(LINE_LIMIT as u64 + 1);
    if bounded.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > LINE_LIMIT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(LineError::TooLong)));
    }
    Ok(Some(match str::from_utf8(&bytes) {
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').trim().to_owned()),
        Err(_) => Err(LineError::NotUtf8),
    }))
}
