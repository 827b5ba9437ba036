//! Plain text, such as what a browser copies. It has lost the marks around formulas, and their scripts.

use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

use super::Block;
use super::heading::{Heading, heading};

pub fn blocks(text: &str) -> Vec<Block> {
    // Browsers differ in whether a title in the header of Codeforces shares a line with its value.
    let text = rewrite!(text,
        r"(?m)(bytes)\s*\n\s*input:?\s*(\S.*)\n\s*output:?\s*(\S.*)$" => "$1\n\ninput\n\n$2\n\noutput\n\n$3\n",
    );
    let text = with_scripts(&text);
    let (mut blocks, mut section) = (Vec::new(), None);
    let mut lines = text.lines().filter(|line| !re!(r"(?i)^\s*(copy|复制)\s*$").is_match(line)).peekable();
    let mut is_among_samples = false;
    while let Some(line) = lines.next() {
        let mut text = line.trim().to_owned();
        if let Some(found) = heading(line) {
            is_among_samples |= matches!(found, Heading::Samples | Heading::SampleInput);
            section = Some(found);
        } else if text.is_empty() {
            continue;
        } else if is_among_samples && section.is_some_and(|it| it != Heading::Other) || is_diagram(&text, section) {
            // What follows an output after an empty line explains it.
            let is_input = matches!(section, Some(Heading::SampleInput | Heading::Input)) && is_among_samples;
            let goes_on = |next: &&str| match is_among_samples {
                true => heading(next).is_none() && (is_input || !next.trim().is_empty()),
                false => heading(next).is_none() && is_diagram(next, section),
            };
            while let Some(next) = lines.next_if(goes_on) {
                text = format!("{text}\n{next}");
            }
            section = section.filter(|_| !is_among_samples);
            blocks.push(Block::Lines(text));
            continue;
        } else {
            // A browser breaks the line after each formula, and an editor wherever it is full.
            let continues = |text: &str, next: &str| {
                let is_open =
                    re!(r"(?:[a-z]{2}|[,(])$").is_match(text) && re!(r"^[a-z]{2}|^\S+ [a-z]{2}").is_match(next);
                (is_open && section != Some(Heading::Constraints) || re!(r"^(?:[),.—]| \S)").is_match(next))
                    && heading(next).is_none()
            };
            while let Some(next) = lines.next_if(|next| continues(&text, next)) {
                text = format!("{text} {}", next.trim());
            }
        }
        blocks.push(Block::Text(text));
    }
    blocks
}

/// Whether it is a line of symbols alone, such as `A_1 ... A_N`.
fn is_diagram(line: &str, section: Option<Heading>) -> bool {
    let words = rewrite!(line, r"(?i)query|case|test|\\\w+" => "");
    section == Some(Heading::Input)
        && !line.trim().is_empty()
        && !re!(r"[a-z]{3}|[≤<\x{4e00}-\x{9fff}]").is_match(&words)
}

/// Puts back the subscripts and exponents.
fn with_scripts(text: &str) -> String {
    // KaTeX puts each script on a line of its own, and a zero-width space after a subscript.
    let text = rewrite!(text,
        r" ?\n([^\n]{1,12})\n\x{200b}\s*?\n ?" => "_{$1}",
        r"(\d) \n(-?[\dA-Za-z]{1,6}|−\d+)\n " => "$1^{$2}",
        r"([^\n.:]) \n(\S)" => "$1 $2",
    );
    let is_math_letter = |c: char| ('\u{1d400}'..='\u{1d7ff}').contains(&c) || c == 'ℎ';
    let text: String =
        text.chars().flat_map(|c| if is_math_letter(c) { c.to_string().nfkc().collect() } else { vec![c] }).collect();
    if text.contains(['_', '^']) {
        return text;
    }
    // MathJax runs a script into its base, as in `a1,a2,…,an` and `ai≤109`.
    let indexed: String = re!(r"\b([A-Za-z])1 ?, ?[A-Za-z]2\b|[≤<(,] ?([A-Za-z])[ij]{1,2} ?[≤<≠,)]|,([A-Za-z])i\b")
        .captures_iter(&text)
        .filter_map(|found| found.iter().skip(1).flatten().next().map(|name| name.as_str()))
        .collect();
    let subscript = |found: &Captures| match indexed.contains(&found[1]) && !is_word(found, &text) {
        true => format!("{}_{{{}}}", &found[1], &found[2]),
        false => found[0].to_owned(),
    };
    let text = re!(r"\b([A-Za-z])(i,j|ij|[ijnmk](?:[−+]1)?|\d)\b").replace_all(&text, subscript);
    rewrite!(&text, r"([≤<⋅·×−(] ?|exceeds? |at most )10([3-9]|1[0-8])\b" => "${1}10^{$2}\u{2063}")
}

/// Tells the word "an" from the last item of `a`.
fn is_word(found: &Captures, text: &str) -> bool {
    let before = &text[..found.get(0).map_or(0, |whole| whole.start())];
    re!(r"^(?i:[aio]n|am)$").is_match(&found[0]) && !before.trim_end().ends_with([',', '…', '<', '≤'])
}
