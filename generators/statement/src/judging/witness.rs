//! Whether the output is one object that meets some conditions, such as a graph or a list of moves. Statements often
//! take it for granted that any such object is right.

use super::sentences::{Sentences, mentions};
use crate::page::Sample;

const OBJECT: &str = "(?:graph|tree|permutation|sequence|matrix|array|set|subset|partition|path|route|cycle|arrangement\
    |assignment|string|table|grid|figure|picture|plan|schedule|colou?ring|matching|polygon|construction|tiling|placement\
    |ordering|pair|expression)";
const MOVES: &str =
    "(?:operation|move|swap|step|action|sorting|command|instruction|exchange|transfer|rotation|reversal)";
/// Anywhere in a statement, these show that it picks one of the objects.
const TIE_BREAKS: [&str; 7] = ["lexicograph", "uniquely", "is unique", "has a unique", "字典序", "答案唯一", "解唯一"];
const CONDITION: &str = "(?:form|be (?:different|distinct|pairwise|nice|good)|not exceed|satisfy|differ|contain no)";
const NONE: &str =
    r"(?:there (?:is|are) no |no (?:such|solution|answer|way)|(?:not |im)possible|(?:not|n't) exist|\byes\b)";
const OTHERWISE: &str = "(?:otherwise|then|next|following|second line|if it is possible|if it does exist)";
const SEVERAL: &str = r"\b\d?[nmk] (?:space-separated )?(?:lines|integers|numbers|characters)";

pub fn is_asked_for(sentences: &Sentences, samples: &[Sample]) -> bool {
    let output = sentences.output.join(". ");
    let is_settled = || picks_one(&output) || sentences.all().any(|it| mentions(it, &TIE_BREAKS));
    let is_asked = || in_english(&output) || in_chinese(&output) || sentences.legend.iter().any(|it| sets_task(it));
    has_object(samples, &output) && !is_settled() && is_asked()
}

/// Whether some answer has more on a line than one number, or than a word that the statement gives.
fn has_object(samples: &[Sample], output: &str) -> bool {
    // With a leading zero, digits are the row of a matrix or a string of bits.
    let is_number = |line: &str| line.parse::<f64>().is_ok() && !matches!(line.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_plain = |line: &str| is_number(line) || output.contains(&line.to_lowercase());
    samples
        .iter()
        .flat_map(|sample| &sample.output)
        .flat_map(|answer| answer.lines())
        .any(|line| !is_plain(line.trim()))
}

fn picks_one(output: &str) -> bool {
    let picks = re!(
        r"alphabetical|unique|unambiguous|modulo|(?:only|exactly) one (?:\w+ )?(?:answer|solution|way)",
        r"(?:several|multiple|many|more than one)\b.*(?:smallest|least|minim|largest|maximum|first|earliest|leftmost)",
        r"(?:smallest|largest) [^.]{0,30}satisf|resulting (?:sequence|array|string)",
        r"-th character of [^.]{0,30} (?:is|should be) [^ ]{1,5} if ",
        r"唯一|取模|(?:多[种个组]|多解).*最[小大早前]",
    );
    picks.is_match(output)
}

fn in_english(output: &str) -> bool {
    [is_of_the_solver, lists_moves, meets_conditions, is_shown_if_it_exists, follows_optimum]
        .iter()
        .any(|says| says(output))
}

/// "Construct a good colouring", in the story.
fn sets_task(sentence: &str) -> bool {
    let asks = re!(&format!(r"\b(?:construct|find) (?:an?|any) (?:\w+ ){{0,2}}(?:{OBJECT}|way|tour|point)\b"));
    mentions(sentence, &["construct a", "find a"]) && !sentence.contains("new ") && asks.is_match(sentence)
}

/// "Print the least cost. On the second line print the route."
fn follows_optimum(output: &str) -> bool {
    const OPTIMUM: &str = r"\b(?:minim|maxim|shortest|longest|least|smallest|largest|optimal)";
    const MORE: &str = r"\b(?:second line|(?:next|following) (?:\w+ ){0,3}lines|then (?:print|output))\b";
    re!(&format!(r"{OPTIMUM}[^.]*\..*{MORE}")).is_match(output)
}

/// "The number of edges in your graph."
fn is_of_the_solver(output: &str) -> bool {
    let owned = re!(&format!(r"\b(?:your|found|constructed|chosen|built|required|desired|sought) {OBJECT}\b"));
    let chosen = re!(
        r"\byou(?: have|'ve)? (?:wish|want|would like|chose|chosen|choose|decide|decided|made|found)\b",
        r"in your (?:solution|answer)\b",
    );
    owned.is_match(output) || chosen.is_match(output)
}

fn lists_moves(output: &str) -> bool {
    let after_count = re!(&format!(
        r"number of {MOVES}s\b.*\b(?:next|following|then|after that|second line)\b.*\b(?:{MOVES}|descri)"
    ));
    let described = re!(&format!(
        r"\b(?:describe|describing|descriptions? of|representing|in each|print the sequence of) (?:the |\w+ )?{MOVES}s?\b"
    ));
    after_count.is_match(output) || described.is_match(output)
}

fn meets_conditions(output: &str) -> bool {
    let meets = re!(
        r"\b(?:satisf|meet|conform|fulfil)\w* (?:to |all |of |the |these )*(?:\w+ )?(?:condition|requirement|constraint)",
        r"conditions? (?:\w+ ){0,3}(?:is|are) (?:satisfied|met)",
    );
    let must =
        re!(&format!(r"\b(?:they|integers|numbers|elements|answer|{OBJECT}) (?:must|should) (?:all )?{CONDITION}"));
    let is_of_error = |start: usize| re!(r"error (?:in|of) (?:the|your) $").is_match(&output[..start]);
    let only_counts = re!(r"number of [^.]*(?:satisf|meet)");
    (meets.is_match(output) && !only_counts.is_match(output))
        || must.find_iter(output).any(|it| !is_of_error(it.start()))
}

fn is_shown_if_it_exists(output: &str) -> bool {
    let exists = re!(
        r"(?:solution|answer) (?:with [^.]{0,30})?(?:always )?exists",
        r"there (?:is|exists) (?:always )?an? (?:valid )?(?:solution|answer)",
    );
    let otherwise = re!(&format!(r"{NONE}.*\b{OTHERWISE}\b.*\b(?:print|output|contain)\w* .*(?:{OBJECT}|{SEVERAL})"));
    exists.is_match(output) || otherwise.is_match(output)
}

fn in_chinese(output: &str) -> bool {
    let asks = re!(
        r"你所?(?:构造|给出|选择|选|找到|使用|用了|安排|访问|进行)",
        r"[你您]的(?:方案|构造|操作|交换|代码|解|排列|序列|数组)",
        r"你(?:需要|必须|要)保证",
        r"构造|合[法理]的[^.,]{0,6}(?:方案|顺序)(?:[^数]|$)|一[种组][^.,]{0,12}(?:方案|顺序|解)(?:[^数]|$)",
        r"(?:操作|移动|交换)(?:的?次数|步数|数目?).*(?:接下来|随后|以下)",
        r"(?:无解|有解|[若果]不?存在).*(?:否则|有解|存在).*(?:第二行|接下来|[ nm]{3}(?:个正?整数|个数|行))",
    );
    asks.is_match(output)
}
