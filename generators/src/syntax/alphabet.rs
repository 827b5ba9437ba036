//! Alphabets, with and without spans such as `a-z`.

pub fn is_span(first: char, last: char) -> bool {
    let classes = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    first < last && classes.iter().any(|class| class(&first) && class(&last))
}

/// Any `-` outside a span stands for itself.
pub fn expand(spans: &str) -> String {
    let spans: Vec<char> = spans.chars().collect();
    let (mut letters, mut rest) = (String::new(), &spans[..]);
    loop {
        rest = match *rest {
            [first, '-', last, ref rest @ ..] | [first, '.', '.', last, ref rest @ ..] if is_span(first, last) => {
                letters.extend(first..=last);
                rest
            }
            [letter, ref rest @ ..] => {
                letters.push(letter);
                rest
            }
            [] => return letters,
        };
    }
}

/// A short text that expands to these letters.
pub fn abridge(letters: &str) -> String {
    let all: Vec<char> = letters.chars().collect();
    let with_spans_from = |shortest: usize| -> String {
        let runs = all.chunk_by(|&a, &b| is_span(a, b) && a as u32 + 1 == b as u32);
        runs.map(|run| match run {
            [first, .., last] if run.len() >= shortest => format!("{first}-{last}"),
            _ => run.iter().collect(),
        })
        .collect()
    };
    // A dash that would read as a span goes last. Only a built tree can have one.
    let dash_last = || letters.replace('-', "") + if letters.contains('-') { "-" } else { "" };
    [4, 2].into_iter().map(with_spans_from).find(|text| expand(text) == letters).unwrap_or_else(dash_last)
}
