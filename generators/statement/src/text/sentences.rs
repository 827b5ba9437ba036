//! Splits a paragraph into sentences.

/// Longer ones are cut, which keeps reading linear.
const MAX_BYTES: usize = 1500;
const ABBREVIATIONS: [&str; 10] = ["i.e", "e.g", "i. e", "e. g", "..", "etc", "resp", "Mr", "(i", "(e"];

/// Whether the text ends in a capital alone, as a shortened name does.
fn is_initial(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b' ', b'A'..=b'Z'])
}

pub fn split(text: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    let (mut is_formula, mut is_quoted) = (false, false);
    for (at, character) in text.char_indices() {
        let (before, end) = (&text[start..at], at + character.len_utf8());
        is_formula ^= character == '$' && !is_quoted && !before.ends_with(['$', '\\']);
        is_quoted ^= character == '`' && !is_formula;
        let is_abbreviation = || {
            ABBREVIATIONS.iter().any(|it| before.ends_with(it))
                || (before.ends_with(" i") && text[end..].starts_with(" e."))
                || text[end..].starts_with(" .")
                || (is_initial(before) && text[end..].trim_start().starts_with(|next: char| next.is_ascii_lowercase()))
        };
        let ends_speech = || {
            let starts_anew = text[end..].strip_prefix(' ').is_some_and(|next| next.starts_with("The "));
            character == '"' && before.ends_with(['!', '?', '.']) && starts_anew
        };
        let ends_chinese = ".．！？".contains(character)
            && before.ends_with(|last| ('\u{4e00}'..='\u{9fff}').contains(&last))
            && !text[end..].starts_with(['.', '”', '」', '）', ')'])
            && !text[end..].starts_with(|next: char| next.is_ascii_alphabetic());
        let is_stop =
            ends_chinese || (character == '.' && text[end..].starts_with(' ') && !is_abbreviation()) || ends_speech();
        if ((is_stop || "。\n".contains(character)) && !is_formula && !is_quoted)
            || end - start > MAX_BYTES
            || end == text.len()
        {
            sentences.push(text[start..end].trim());
            start = end;
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}
