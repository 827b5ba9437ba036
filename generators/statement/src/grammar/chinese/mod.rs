//! The grammar of Chinese statements. Each character is a token, and phrases are read from left to right, so the 行
//! of 进行 is never taken for a line.

mod asides;
mod explanations;
mod facts;
mod graphs;
mod lines;
mod meaning;
mod nouns;
mod values;

use super::Rule;
use super::pattern::Classes;

pub const CLASSES: &[&Classes] = &[
    WORDS,
    lines::CLASSES,
    values::CLASSES,
    facts::CLASSES,
    graphs::CLASSES,
    nouns::CLASSES,
    asides::CLASSES,
    explanations::CLASSES,
];
/// Of two phrases of the same length, the earlier rule's is taken.
pub const RULES: &[&[Rule]] =
    &[graphs::RULES, lines::RULES, values::RULES, nouns::RULES, facts::RULES, explanations::RULES, asides::RULES];

const WORDS: &Classes = &[
    ("be", "[均 | 都 | 全 | 皆 | 全部 | 全都 | 一定 | 分别] (是 | 为)"),
    ("and", ", [以及 | 和] | 和 | 与 | 及 | 以及"),
    ("or", ", | [,] (或者 | 或 | 和 | 与 | 以及 | 及) | /"),
    ("names", "<name> ([<and>] <name> !(<be> | 个))*"),
    // A character that cannot change what is claimed.
    ("plain", "!<alarm> !(行 | 若 | 如果 | 且 | 是 | 为 | 的 | <explain>) <word>"),
    ("thing", "<plain> [<plain> [<plain> [<plain>]]]"),
];
