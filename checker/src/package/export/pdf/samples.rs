//! Samples as LaTeX that prints every character as it is.

use std::fmt::Write;

use anyhow::Result;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::words::Words;
use crate::blob::Blob;
use crate::package::export::latex;
use crate::text;
use crate::trial::suite::Test;

/// How many characters fit across the page, and across half of it.
const FULL_COLUMNS: usize = 78;
const HALF_COLUMNS: usize = 39;
/// Input and output stand side by side up to this length, since no page can end inside them there.
const MAX_ROWS_ABREAST: usize = 30;
const MAX_ROWS: usize = 200;

pub struct Sample {
    pub input: Blob,
    pub answer: Blob,
}

impl From<&Test> for Sample {
    fn from(test: &Test) -> Self {
        Self { input: test.input.clone(), answer: test.answer.clone() }
    }
}

/// One file of a sample, as the rows of a table.
struct Rows {
    latex: Vec<String>,
    is_narrow: bool,
    is_cut: bool,
}

impl Sample {
    /// With whether it was too long to be printed whole.
    pub(super) fn latex(&self, number: usize, words: &Words) -> Result<(String, bool)> {
        let (input, output) = (Rows::of(&self.input, words)?, Rows::of(&self.answer, words)?);
        let [first, second] = [words.sample_input, words.sample_output].map(|it| it.replace("{}", &number.to_string()));
        let is_small = |rows: &Rows| rows.is_narrow && rows.latex.len() <= MAX_ROWS_ABREAST;
        let latex = if is_small(&input) && is_small(&output) {
            let [left, right] = [&input, &output].map(|rows| rows.latex.join("\\newline\n"));
            format!("\\SamplePair{{{first}}}{{{left}}}{{{second}}}{{{right}}}\n")
        } else {
            let [above, below] = [&input, &output].map(|rows| rows.latex.join("\\\\\n"));
            format!("\\SampleFile{{{first}}}{{{above}}}\n\\SampleFile{{{second}}}{{{below}}}\n")
        };
        Ok((latex, input.is_cut || output.is_cut))
    }

    /// Whether this text has both of its files, whatever their spacing.
    pub(super) fn is_shown_in(&self, statement: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let statement = words(statement);
        [&self.input, &self.answer].iter().all(|file| {
            let text = file.head(statement.len() as u64 * 2).unwrap_or_default();
            statement.contains(&words(&String::from_utf8_lossy(&text)))
        })
    }
}

impl Rows {
    fn of(file: &Blob, words: &Words) -> Result<Self> {
        let head = file.head((MAX_ROWS * FULL_COLUMNS * 4) as u64)?;
        let expanded = String::from_utf8_lossy(&head).trim_end().replace('\t', "    ");
        let text = text::visible(expanded);
        let mut latex = Vec::new();
        for line in text.lines() {
            for (index, piece) in wrapped(line.trim_end()).into_iter().enumerate() {
                latex.push(format!("\\mbox{{{}{}}}", if index > 0 { "\\Continued " } else { "" }, literal(piece)));
            }
        }
        let is_cut = latex.len() > MAX_ROWS || head.len() as u64 != file.len();
        if is_cut {
            let mut lines = 0;
            file.for_chunks(|chunk| {
                lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
                Ok(())
            })?;
            latex.truncate(MAX_ROWS);
            latex.push(format!("\\textrm{{\\ldots{{}} {}}}", words.lines_cut.replace("{}", &lines.to_string())));
        }
        Ok(Self { latex, is_narrow: text.lines().all(|line| line.width() <= HALF_COLUMNS), is_cut })
    }
}

/// In pieces that fit the page. They end at a blank where there is one.
pub fn wrapped(mut line: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    loop {
        let mut columns = 0;
        let past_the_edge = line.char_indices().find(|(_, character)| {
            columns += character.width().unwrap_or(0);
            columns > FULL_COLUMNS
        });
        let Some((edge, _)) = past_the_edge else { break };
        let (piece, rest) = line.split_at(line[..edge].rfind(' ').map_or(edge, |blank| blank + 1));
        pieces.push(piece);
        line = rest;
    }
    pieces.push(line);
    pieces
}

/// Without the ligatures, curly quotes and merged blanks of ordinary text.
pub fn literal(text: &str) -> String {
    let mut latex = String::new();
    for character in text.chars() {
        let _ = match character {
            ' ' => latex.write_char('~'),
            '\'' => latex.write_str("\\textquotesingle{}"),
            '`' => latex.write_str("\\textasciigrave{}"),
            '-' | ',' => write!(latex, "{character}\\kern0pt{{}}"),
            _ => latex.write_str(&latex::escape_with_quotes(character.encode_utf8(&mut [0; 4]))),
        };
    }
    latex
}

#[cfg(test)]
mod tests {
    use super::*;

    fn latex_of(input: &str) -> (String, bool) {
        let sample = Sample { input: input.to_owned().into(), answer: "1\n".to_owned().into() };
        sample.latex(2, Words::of("en")).unwrap()
    }

    #[test]
    fn a_sample_stays_text() {
        let expected = "\\SamplePair{Sample input 2}{\\mbox{\\textbackslash{}input\\{x\\}~~\\%\\#}\\newline\n\
            \\mbox{\\textasciicircum{}\\textasciicircum{}5c\\textquotesingle{}}}{Sample output 2}{\\mbox{1}}\n";
        assert_eq!(latex_of("\\input{x}  %#\n^^5c'\n"), (expected.to_owned(), false));
    }

    #[test]
    fn long_lines_wrap_and_long_files_are_cut() {
        let (wide, is_cut) = latex_of(&"123456 ".repeat(20));
        assert!(wide.starts_with("\\SampleFile") && wide.contains("~}\\\\\n\\mbox{\\Continued 123456~") && !is_cut);
        assert_eq!(wide.matches("123456").count(), 20);
        let (long, is_cut) = latex_of(&"7\n".repeat(5000));
        assert!(is_cut && long.contains("(5000 lines in all)"));
        assert_eq!(long.matches("\\mbox{7}").count(), MAX_ROWS);
    }
}
