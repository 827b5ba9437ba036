//! An output or an answer, as a list of words.

use std::ops::Range;

use crate::blob::Blob;

/// Larger inputs and outputs are not taken apart.
pub const MAX_BYTES: u64 = 4 << 20;

pub fn text_of(blob: &Blob) -> Option<String> {
    String::from_utf8(Some(blob).filter(|blob| blob.len() <= MAX_BYTES)?.bytes().ok()?).ok()
}

pub struct Printed {
    pub text: String,
    /// Where each word is in the text.
    words: Vec<Range<usize>>,
    /// The words of each line that has any.
    pub lines: Vec<Range<usize>>,
}

impl Printed {
    pub fn of(blob: &Blob) -> Option<Self> {
        let text = text_of(blob)?;
        let (mut words, mut lines) = (Vec::new(), Vec::new());
        for line in text.lines().filter(|line| !line.trim_ascii().is_empty()) {
            let first = words.len();
            for word in line.split_ascii_whitespace() {
                let start = word.as_ptr().addr() - text.as_ptr().addr();
                words.push(start..start + word.len());
            }
            lines.push(first..words.len());
        }
        Some(Self { text, words, lines })
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn words_from(&self, first: usize) -> impl Iterator<Item = &str> {
        self.words.iter().skip(first).map(|word| &self.text[word.clone()])
    }

    /// With the spacing between them.
    pub fn text_of(&self, words: Range<usize>) -> &str {
        match self.words.get(words) {
            Some(words @ [first, ..]) => &self.text[first.start..words[words.len() - 1].end],
            _ => "",
        }
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.words_from(0).take(other.len()).eq(other.words_from(0))
    }
}
