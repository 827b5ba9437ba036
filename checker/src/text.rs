//! Turns anybody's bytes into short text that is safe on a terminal.

use std::fmt::Write;

use crate::blob::Blob;

const MAX_EXCERPT_LINES: usize = 12;
const MAX_COLUMNS: usize = 160;
const MAX_EXCERPT_BYTES: u64 = 32 << 10;

/// Escapes whatever is invisible or could drive a terminal. Line breaks stay.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            let _ = match character {
                '\n' | '\\' | '\'' | '"' => text.write_char(character),
                _ => write!(text, "{}", character.escape_debug()),
            };
        }
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

/// On one line and in quotes, so that blanks and line breaks show.
pub fn quoted(bytes: &[u8]) -> String {
    format!("\"{}\"", visible(bytes).replace('\n', "\\n"))
}

/// The start of an input or output, with a mark wherever it is cut.
pub fn excerpt(blob: &Blob) -> String {
    let head = blob.head(MAX_EXCERPT_BYTES).unwrap_or_default();
    let mut text = first_lines(&head, MAX_EXCERPT_LINES);
    if head.len() as u64 != blob.len() || text.ends_with('…') {
        let _ = write!(text, "\n({} bytes in all)", blob.len());
    }
    text
}

pub fn first_lines(bytes: &[u8], max_lines: usize) -> String {
    let mut lines = short_lines(bytes);
    if lines.len() > max_lines {
        lines.splice(max_lines.., ["…".to_owned()]);
    }
    lines.join("\n")
}

pub fn last_lines(bytes: &[u8], max_lines: usize) -> String {
    let mut lines = short_lines(bytes);
    if lines.len() > max_lines {
        lines.splice(..lines.len() - max_lines, ["…".to_owned()]);
    }
    lines.join("\n")
}

fn short_lines(bytes: &[u8]) -> Vec<String> {
    let shorten = |line: &str| match line.char_indices().nth(MAX_COLUMNS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    };
    visible(bytes).lines().map(shorten).collect()
}

/// A titled, indented block for an error message.
pub fn block(title: &str, body: &str) -> String {
    let body = if body.is_empty() { "(empty)" } else { body };
    format!("\n  {title}:\n    {}", body.replace('\n', "\n    "))
}

/// "1 test", "2 tests".
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// To two decimals, without zeros at the end.
pub fn points(points: f64) -> String {
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

/// With commas between them. Past the first hundred, they are only counted.
pub fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    const MAX_NAMES: usize = 100;
    let more = names.len().checked_sub(MAX_NAMES).filter(|&more| more > 0).map(|more| format!("and {more} more"));
    names.take(MAX_NAMES).chain(more).collect::<Vec<_>>().join(", ")
}

/// A command line that a shell reads back as these words.
pub fn shell_line<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let quote = |word: S| shlex::try_quote(word.as_ref()).unwrap_or_default().into_owned();
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_what_a_terminal_would_obey_or_hide() {
        let shown = visible(b"\x1b[2J\r\xfe\0\xc2\x9b\xe2\x80\xae\xef\xbb\xbf it's \xe5\xaf\xb9\n");
        assert_eq!(shown, "\\u{1b}[2J\\r\\xfe\\0\\u{9b}\\u{202e}\\u{feff} it's 对\n");
    }

    #[test]
    fn marks_where_an_excerpt_is_cut() {
        let shown = excerpt(&"1\n".repeat(100).into());
        assert!(shown.ends_with("1\n…\n(200 bytes in all)"), "{shown}");
        assert_eq!(excerpt(&"1\n2\n".to_owned().into()), "1\n2");
    }
}
