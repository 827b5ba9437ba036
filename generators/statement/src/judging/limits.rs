//! The limits of time and memory.

use regex_lite::Regex;

use super::sentences::{Sentences, count, mentions};

/// Each unit by the start of its name, the longer names first.
const SECONDS: [(&str, f64); 9] = [
    ("ms", 1e-3),
    ("milli", 1e-3),
    ("毫秒", 1e-3),
    ("min", 60.0),
    ("分钟", 60.0),
    ("sec", 1.0),
    ("s", 1.0),
    ("秒", 1.0),
    ("сек", 1.0),
];
const MEBIBYTES: [(&str, f64); 7] =
    [("k", 1.0 / 1024.0), ("ms", 0.0), ("mil", 0.0), ("min", 0.0), ("m", 1.0), ("兆", 1.0), ("g", 1024.0)];
/// How many characters after its label a limit may end.
const REACH: usize = 60;

pub fn seconds(sentences: &Sentences) -> Option<f64> {
    let label = re!(r"time limit|时间限制|时空限制|时限");
    // Milliseconds do not divide evenly in binary.
    find(sentences, label, &SECONDS)
        .map(|seconds| (seconds * 1e6).round() / 1e6)
        .filter(|it| (1e-3..=3600.0).contains(it))
}

pub fn mebibytes(sentences: &Sentences) -> Option<u64> {
    let label = re!(r"memory limit|内存限制|空间限制|时空限制");
    find(sentences, label, &MEBIBYTES).filter(|mib| (0.1..=1e6).contains(mib)).map(|mib| mib.ceil() as u64)
}

fn find(sentences: &Sentences, label: &Regex, units: &[(&str, f64)]) -> Option<f64> {
    let largest = |sentences: &mut dyn Iterator<Item = &str>| {
        let labelled = sentences.filter(|it| mentions(it, &["limit", "限"]) && !it.contains("原题"));
        let after_labels = labelled.flat_map(|it| label.find_iter(it).map(|found| &it[found.end()..]));
        after_labels.filter_map(|after| stated(after, units)).reduce(f64::max)
    };
    // The site's own line comes first. In the text, subtasks may differ.
    let in_header = sentences.header.iter().find_map(|line| largest(&mut [line.as_str()].into_iter()));
    in_header.or_else(|| largest(&mut sentences.all()))
}

/// The limit that the text after a label gives. A story's "time limit of 5 minutes" gives none.
fn stated(after_label: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text: String = after_label.chars().take(REACH).collect();
    let link = re!(
        r"^(?:[ :=*\]】]|per test(?: case)?|(?:for|in|of) this (?:problem|task)|is|均?[为是]|(?:已经?)?[开改调放](?:大|整|宽)?[到至为]|(?:c\+\+|c|rust|pascal|/)+)*"
    );
    let text = &text[link.find(&text)?.end()..];
    // A label for both limits has the time first.
    let text = re!(r"^[\d.]+ ?(?:m?s|毫?秒) ?[/,] ?(\d+ ?[kmg]i?b.*)")
        .captures(text)
        .filter(|_| units == MEBIBYTES)
        .and_then(|it| it.get(1))
        .map_or(text, |it| it.as_str());
    // Of "500ms ~ 3.00s" the larger counts, and of "2000/1000 MS (Java/Others)" the second.
    let skipped = re!(r"^[\d.]+ ?(?:[a-z]{1,3}|秒)? ?(?:~|-|->|→) ?|^\d+/").find(text).map_or(0, |it| it.end());
    let found = re!(r"^(\d+(?:[, ]\d{3}\b|,\d{3})*)(?:[.,](\d+))? ?|^([a-z]+) ").captures(&text[skipped..])?;
    let amount = match found.get(3) {
        Some(word) => f64::from(count(word.as_str())?),
        None => format!("{}.{}", found[1].replace([',', ' '], ""), found.get(2).map_or("0", |it| it.as_str()))
            .parse()
            .ok()?,
    };
    let unit = &text[skipped + found[0].len()..];
    units.iter().find(|(name, _)| unit.starts_with(name)).map(|(_, size)| amount * size)
}
