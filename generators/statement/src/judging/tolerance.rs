//! The error that a statement allows in decimal answers.

use super::sentences::{Sentences, count, mentions};
use crate::page::Sample;

#[derive(Default)]
pub struct Tolerance {
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

const ABOUT_ERROR: [&str; 8] =
    ["error", "precis", "accura", "toleran", "误差", "精度", "absolute or relative", "relative or absolute"];
/// These may as well be about the input, so they count only beside a word for the answer.
const ABOUT_DISTANCE: [&str; 9] = ["max(1", "differ", "within", "deviat", "相差", "之差", "的差", "差值", "差距"];
const ABOUT_ANSWER: [&str; 11] =
    ["answer", "output", "correct", "accepted", "jury", "judge", "result", "答案", "输出", "正确", "结果"];
const ABOUT_DECIMALS: [&str; 9] = ["real", "decimal", "float", "fraction", "digits", "实数", "小数", "浮点", "有效"];
const AT_LEAST: &str = "at least|(?:no|not) (?:less|fewer) than";
const ACCURATE_TO: &str = "(?:accurate|correct|precise)(?: up)? to(?: within)?|(?:precision|accuracy) of";
const PLACES: &str = "(?:correct |exact )?(?:(?:digits|places|signs) after|decimal)";

pub fn of(sentences: &Sentences) -> Tolerance {
    let by_digits = || sentences.output.iter().find_map(|it| by_digits(it));
    about_error(sentences).find_map(stated).or_else(by_digits).unwrap_or_default()
}

/// Those of the samples' answers, if the statement asks for so many, or has no word of decimals at all.
pub fn decimal_places(sentences: &Sentences, samples: &[Sample]) -> Option<usize> {
    let in_output = || sentences.output.iter();
    let allows_error = |it: &str| mentions(it, &ABOUT_ERROR) || stated(it).is_some();
    if about_error(sentences).any(allows_error) || in_output().any(|it| by_digits(it).is_some()) {
        return None;
    }
    let words = samples.iter().flat_map(|sample| &sample.output).flat_map(|output| output.split_whitespace());
    let numbers = words.filter(|word| word.parse::<f64>().is_ok());
    let places = numbers.map(|number| number.split_once('.').map_or(0, |(_, fraction)| fraction.len())).max()?;
    let asks_for_places = re!(r"exactly \w+ (?:digits?|decimal)", r"round\w* .*decimal", r"(?:保留|精确到).{0,12}位");
    let is_set = match places {
        0 => !sentences.output.is_empty() && !in_output().any(|it| mentions(it, &ABOUT_DECIMALS)),
        _ => sentences.all().any(|it| asks_for_places.is_match(it)),
    };
    is_set.then_some(places)
}

/// The sentences that may allow an error, the likeliest first.
fn about_error(sentences: &Sentences) -> impl Iterator<Item = &str> {
    let is_about_answer =
        |it: &&str| mentions(it, &ABOUT_ANSWER) && (mentions(it, &ABOUT_ERROR) || mentions(it, &ABOUT_DISTANCE));
    let in_output = sentences.output.iter().map(String::as_str).filter(|it| mentions(it, &ABOUT_ERROR));
    let candidates = in_output.chain(sentences.all().filter(is_about_answer));
    candidates.filter(|it| !mentions(it, &["guaranteed", "数据保证"]) && !it.starts_with("保证"))
}

fn stated(sentence: &str) -> Option<Tolerance> {
    let amounts = small_numbers(sentence);
    let place_of = |words: &[&str]| words.iter().find_map(|word| sentence.find(word));
    let (absolute, relative) =
        (place_of(&["absolute", "绝对误差", "绝对或", "绝对/", "或绝对"]), place_of(&["relative", "相对"]));
    let first = *amounts.first()?;
    // "an absolute error of 1e-4 or a relative error of 1e-9" gives each its own.
    let second = amounts.get(1).copied().filter(|_| amounts.len() == 2).unwrap_or(first);
    Some(match (absolute, relative) {
        (Some(a), Some(r)) if a < r => Tolerance { absolute: Some(first), relative: Some(second) },
        (Some(_), Some(_)) => Tolerance { absolute: Some(second), relative: Some(first) },
        _ if sentence.contains("max(1") => Tolerance { absolute: Some(first), relative: Some(first) },
        (None, Some(_)) => Tolerance { absolute: None, relative: Some(first) },
        (_, None) if sentence.contains('%') => Tolerance { absolute: None, relative: Some(first) },
        (_, None) => Tolerance { absolute: Some(first), relative: None },
    })
}

/// Those between 0 and 1. Copied text has `10-6` for a power.
fn small_numbers(sentence: &str) -> Vec<f64> {
    let number = re!(
        r"(?:(\d+(?:\.\d+)?) ?\* ?)?\b10 ?\^? ?\(? ?- ?(\d+)",
        r"(\d+(?:\.\d+)?)e ?- ?(\d+)",
        r"\b(0[.,]\d+|\d(?: ?%))( ?%)?",
    );
    let value = |found: regex_lite::Captures| {
        let part = |group| found.get(group).map(|it| it.as_str());
        let text = match part(5) {
            Some(decimal) if found[0].ends_with('%') => {
                format!("{}e-2", decimal.trim_end_matches([' ', '%']).replace(',', "."))
            }
            Some(decimal) => decimal.replace(',', "."),
            None => format!("{}e-{}", part(1).or(part(3)).unwrap_or("1"), part(2).or(part(4))?),
        };
        text.parse().ok().filter(|&value: &f64| value > 0.0 && value < 1.0)
    };
    number.captures_iter(sentence).filter_map(value).collect()
}

/// "Exactly five digits" and 保留五位小数 ask for one rounding, and allow no error.
fn by_digits(sentence: &str) -> Option<Tolerance> {
    if !mentions(sentence, &["decimal", "digits", "小数"]) || sentence.contains("exactly") {
        return None;
    }
    let english = re!(&format!(r"(?:{AT_LEAST}|{ACCURATE_TO}) (\w+) {PLACES}"));
    let chinese = re!(r"至少(?:保留|精确到|输出)?(?:小数点后)? ?(\d+|[一二两三四五六七八九十]) ?位");
    let digits = count(&english.captures(sentence).or_else(|| chinese.captures(sentence))?[1])
        .filter(|it| (1..=18).contains(it))?;
    // "At least" only says how much to print, and the usual checker then allows a relative error too.
    let error = format!("1e-{digits}").parse().ok();
    Some(Tolerance { absolute: error, relative: error.filter(|_| !re!(ACCURATE_TO).is_match(sentence)) })
}
