//! The command line of an outside engine.

/// Stands for a backslash while the line is split. No argument can hold it.
const KEPT: char = '\0';

/// The words, split as a shell would, with nothing expanded. A backslash escapes only a space or a
/// quote, so those of a Windows path are kept. `None` if a quote is not closed.
pub fn split_command_line(line: &str) -> Option<Vec<String>> {
    let is_escape = |at: usize| line[at + 1..].starts_with([' ', '"', '\'']);
    let guarded = (line.char_indices()).map(|(at, next)| {
        if next == '\\' && !is_escape(at) {
            KEPT
        } else {
            next
        }
    });
    let words = shlex::split(&guarded.collect::<String>())?;
    Some(words.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for (line, words) in [
            (r"C:\engines\new.exe -q", [r"C:\engines\new.exe", "-q"]),
            (
                r#""C:\Program Files\a.exe" \\host\b"#,
                [r"C:\Program Files\a.exe", r"\\host\b"],
            ),
            (r"'C:\a b\c' my\ file", [r"C:\a b\c", "my file"]),
        ] {
            assert_eq!(split_command_line(line).unwrap(), words);
        }
    }
}
