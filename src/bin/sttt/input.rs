//! Reading lines in bounded memory.

use std::io::{self, BufRead, Read};

const LINE_LIMIT: usize = 1 << 20;

/// The next line, or why it can't be used. `None` at the end of input.
pub fn next_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, &'static str>>> {
    let mut bytes = Vec::new();
    if input
        .take(LINE_LIMIT as u64 + 1)
        .read_until(b'\n', &mut bytes)?
        == 0
    {
        return Ok(None);
    }
    if bytes.len() > LINE_LIMIT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is too long; the limit is 1 MB")));
    }
    let line =
        str::from_utf8(&bytes).map(|line| line.trim_start_matches('\u{feff}').trim().to_owned());
    Ok(Some(line.map_err(|_| "the line is not valid UTF-8")))
}
