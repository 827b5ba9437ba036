//! Lines of several kinds, such as the operations on a data structure.

use super::meaning::{kinds_by_first, story_kind};
use crate::grammar::meaning::kind;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("tag", "<number> | <quote>"),
    (
        "when_kind",
        "[若 | 如果 | 当] (chooser:<relation> (或 tags:<number>)* \
         | (<name> | [给出的 | 每 [一] 行 [的]] 第一个 <sort> | 其 | 该 <sort> | 操作 (编号 | 类型 | 种类)) (为 | 是 | 等于) tags:(<tag> (<or> <tag>)*)) [时] \
         | 对于 (操作 tags:(<tag> (<or> <tag>)*) | 第 tags:<number> (种 | 类) 操作)",
    ),
    (
        "then_come",
        "[, | ':'] [则 | 那么] [(<explain> | 为 | 是) <loose>+ [,]] [则 | 那么] (<next> | 一个空格后 | 该行 | 这一行 | 同一行 | 再 | 还 | 会 | 将 | 紧)* \
         [<holds> | 跟 [着] | 接]",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "接下来 $n$ 行。`1 l r` 表示询问。 => n lines; kind 1; 2 more",
        "(<start> | 格式 [为] [':'] | 形如 | 形式为 | 输入 [为] | 或 [者] [是] | 由 | 表示为 | 每 [一] 行 (为 | 是) | [<holds> | 或 [者]] <number> 个 [整] 数 &<number>) [操作 <term> [':']] [格式 [为] [':']] (template:<quote> \
         | <tag> <names>) [<explain>] &(<term> |, | ':' | -- | '(' | <end> | ; | <word>) \
         | <start> <tag> alone:&(-- | ':')",
        kind,
    )
    .everywhere(),
    rule(
        "操作 `2 x`：删去一个数。 => nothing",
        "<start> [操作 [<term>] [':' | ,]] [[输入] 格式 [为] [':'] | 形如] (template:<quote> &(':' | , | -- | <word> | <end>) \
         | tag:(<number> | <quote>) [<names>] &(':' | -- | , | <explain>))",
        story_kind,
    )
    .in_the_story(),
    rule(
        "接下来 $n$ 行，每行先是一个整数。若第一个数为 $1$ 或 $2$，后面跟着两个整数 $l, r$。 \
         => n lines; each line; 1 more; kind 1; 2 more; kind 2; 2 more",
        "<start> <when_kind> (<then_come> ([count:<number> 个 <quality>* <sort> [, | ':']] <names> &(<pause> | '(' | ':' | <explain>) \
         | count:<number> 个 <quality>* <sort> !<names>) | bare:([,] [则] <explain> &(<loose>+ <end>)))",
        kinds_by_first,
    )
    .everywhere(),
];
