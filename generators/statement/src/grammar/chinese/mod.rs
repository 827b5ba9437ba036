//! The grammar of Chinese statements. Each character is a token, and phrases are read from left to right, so the 行
//! of 进行 is never taken for a line.

mod asides;
mod assertions;
mod explanations;
mod facts;
mod generalities;
mod graphs;
mod kinds;
mod lines;
mod meaning;
mod nouns;
mod remarks;
mod story;
mod suspicions;
mod tails;
mod values;
mod wordings;

use super::Rule;
use super::pattern::Classes;

pub const CLASSES: &[&Classes] = &[
    WORDS,
    lines::CLASSES,
    values::CLASSES,
    kinds::CLASSES,
    facts::CLASSES,
    graphs::CLASSES,
    nouns::CLASSES,
    asides::CLASSES,
    explanations::CLASSES,
    remarks::CLASSES,
    story::CLASSES,
    assertions::CLASSES,
    generalities::CLASSES,
    tails::CLASSES,
];
/// Of two phrases of the same length, the earlier rule's is taken.
pub const RULES: &[&[Rule]] = &[
    graphs::RULES,
    lines::RULES,
    values::RULES,
    kinds::RULES,
    nouns::RULES,
    facts::RULES,
    explanations::RULES,
    story::RULES,
    assertions::RULES,
    generalities::RULES,
    asides::RULES,
    remarks::RULES,
    tails::RULES,
];

const WORDS: &Classes = &[
    ("be", "[均 | 都 | 全 | 皆 | 全部 | 全都 | 一定 | 分别] (是 | 为)"),
    ("and", ", [以及 | 和] | 和 | 与 | 及 | 以及"),
    ("or", ", | [,] (或者 | 或 | 和 | 与 | 以及 | 及) | /"),
    ("names", "<name> ([<and>] <name> !(<be> | 个))*"),
    // A character that cannot change what is claimed.
    ("plain", "!<alarm> !(行 | 若 | 如果 | 且 | 是 | 为 | 的 | <explain>) <word>"),
    ("undenied", "!(不 | 只 | 仅 | 没 | 未) <plain>"),
    ("thing", "<undenied> [<undenied> [<undenied> [<undenied>]]]"),
    ("classifier", "个 | 种 | 条 | 头 | 座 | 名 | 位 | 张 | 件 | 台 | 棵 | 颗 | 块 | 只 | 根 | 堆 | 本 | 辆 | 次 | 对"),
];
