//! Lines and coordinates, as both ends of the protocol write them.

use std::io::{self, BufRead, Read};

use crate::{Cell, Grid};

/// The specification lets a longer line be cut.
const MAX_LINE_BYTES: usize = 4096;

/// The next line that is not blank, or `None` at the end of the input. CR, LF or both end a line.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = input.bytes();
    let mut line = Vec::new();
    loop {
        let byte = bytes.next().transpose()?;
        if let Some(byte) = byte.filter(|byte| !b"\r\n".contains(byte)) {
            line.extend(Some(byte).filter(|_| line.len() < MAX_LINE_BYTES));
            continue;
        }
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() {
            return Ok(Some(text.to_owned()));
        } else if byte.is_none() {
            return Ok(None);
        }
        line.clear();
    }
}

/// A line's first word in capitals, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` whole numbers with commas between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<usize>> = text
        .split(',')
        .map(|number| number.trim().parse().ok())
        .collect();
    numbers?.try_into().ok()
}

/// `X,Y`, counted from zero at the top left.
pub fn coordinates(grid: Grid, cell: Cell) -> String {
    let (col, row) = grid.locate(cell);
    format!("{col},{row}")
}
