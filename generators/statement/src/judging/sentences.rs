//! A statement's sentences in lower case and without LaTeX, in which the rules of judging are sought.

use unicode_normalization::UnicodeNormalization;

use crate::page::{Block, Sections};

/// The explanations have no limit of size, and little to say here.
const MAX_EXPLANATION_BYTES: usize = 8000;

pub struct Sentences {
    pub header: Vec<String>,
    pub output: Vec<String>,
    pub legend: Vec<String>,
    /// The constraints too.
    pub notes: Vec<String>,
    pub explanations: Vec<String>,
}

impl Sentences {
    pub fn of(sections: &Sections) -> Self {
        let sentences = |blocks: &[Block]| paragraphs(blocks).flat_map(|text| split(&plain(text))).collect::<Vec<_>>();
        let mut bytes = 0;
        let fits = |block: &&Block| {
            bytes += block.text().len();
            bytes <= MAX_EXPLANATION_BYTES
        };
        Sentences {
            header: sections.header.iter().map(|line| plain(line)).collect(),
            output: sentences(&sections.output),
            legend: sentences(&sections.legend),
            notes: [sentences(&sections.notes), sentences(&sections.constraints)].concat(),
            explanations: sentences(&sections.explanations[..sections.explanations.iter().take_while(fits).count()]),
        }
    }

    /// All but the explanations, the likeliest place for a rule first.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.header, &self.output, &self.notes, &self.legend].into_iter().flatten().map(String::as_str)
    }
}

pub fn paragraphs(blocks: &[Block]) -> impl Iterator<Item = &str> {
    blocks.iter().filter(|block| matches!(block, Block::Text(_))).map(Block::text)
}

pub fn split(text: &str) -> Vec<String> {
    text.split(". ").flat_map(|part| part.split('。')).filter(|it| !it.trim().is_empty()).map(str::to_owned).collect()
}

pub fn mentions(sentence: &str, words: &[&str]) -> bool {
    words.iter().any(|word| sentence.contains(word))
}

/// `$5 \cdot 10^{-3}$` becomes `5*10^-3`, and `$3\texttt{s}$` becomes `3s`.
fn plain(text: &str) -> String {
    let mut text = text.nfkc().collect::<String>().to_lowercase();
    if mentions(&text, &["~~", "\\cancel", "\\sout"]) {
        text = rewrite!(&text, r"~~[^~]{1,40}~~|\\(?:require|[bx]?cancel|sout)\{(?:[^{}]|\{[^{}]*\})*\}" => "");
    }
    let (mut written, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            '\\' => {
                match String::from_iter(std::iter::from_fn(|| characters.next_if(char::is_ascii_alphabetic))).as_str() {
                    "cdot" | "times" => written.push('*'),
                    "max" => written += "max",
                    "sim" => written.push('~'),
                    "" => _ = characters.next_if(|next| ",;:! ".contains(*next)),
                    _ => {}
                }
            }
            '×' | '·' | '⋅' => written.push('*'),
            '−' | '–' => written.push('-'),
            '$' | '{' | '}' | '\u{2063}' => {}
            _ => written.push(character),
        }
    }
    written.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A whole number in digits, or a small one in English or Chinese.
pub fn count(word: &str) -> Option<u32> {
    let english = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let chinese = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十"];
    let place =
        [english, chinese].iter().find_map(|names| (1..).zip(names).find(|(_, name)| **name == word).map(|it| it.0));
    place.or((word == "两").then_some(2)).or_else(|| word.parse().ok())
}
