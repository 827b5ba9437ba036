//! A place in a source, as compilers and sanitizers name it, and as editors can follow it.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::files;

/// What stands between a file and its line, in the words of GCC, C#, Python and Bash.
const SEPARATORS: [&str; 4] = [":", "(", "\", line ", ": line "];
const MAX_NAME_BYTES: usize = 1024;

#[derive(Clone)]
pub struct Place {
    pub file: PathBuf,
    pub line: usize,
    pub column: Option<usize>,
}

impl Place {
    /// The first place that a line of a report names, and the words after it. `find` gives the file that a name
    /// stands for, if it is one.
    pub fn in_line<'t>(text: &'t str, find: &impl Fn(&str) -> Option<PathBuf>) -> Option<(Self, &'t str)> {
        text.match_indices(|it: char| it.is_ascii_digit()).find_map(|(at, _)| {
            let before = SEPARATORS.iter().find_map(|separator| text[..at].strip_suffix(separator))?;
            // A name may hold blanks, so each word could be its first.
            let starts = [0].into_iter().chain(before.match_indices([' ', '"']).map(|(at, _)| at + 1));
            let file =
                starts.filter(|start| before.len() - start < MAX_NAME_BYTES).find_map(|it| find(&before[it..]))?;
            let (line, rest) = number_at(&text[at..])?;
            let column = rest.strip_prefix([':', ',']).and_then(number_at);
            let words = column.map_or(rest, |(_, rest)| rest).trim_start_matches([')', ':', ',', ' ']);
            Some((Self { file, line, column: column.map(|(column, _)| column) }, words))
        })
    }

    /// The text of its line.
    pub fn code(&self) -> String {
        let text = files::read_text(&self.file).unwrap_or_default();
        text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default().to_owned()
    }

    pub fn is_in(&self, files: &[PathBuf]) -> bool {
        files.iter().any(|file| is_same(file, &self.file))
    }
}

/// Without a column, it points at the first word of the line.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let column = self.column.unwrap_or_else(|| indent(&self.code()) + 1);
        write!(formatter, "{}:{}:{column}", files::shown(&self.file), self.line)
    }
}

pub fn indent(line: &str) -> usize {
    line.chars().take_while(|it| it.is_whitespace()).count()
}

/// Finds files by the names that a tool gave them when it ran in `folder`.
pub fn from_folder(folder: &Path) -> impl Fn(&str) -> Option<PathBuf> {
    move |name| Some(folder.join(name)).filter(|file| file.is_file())
}

fn number_at(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest))
}

fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|real| other.canonicalize().is_ok_and(|other| real == other))
}
