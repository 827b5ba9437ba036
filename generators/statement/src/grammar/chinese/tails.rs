//! A comma ends an explanation, unless what follows goes on with it. Any other clause is read as a sentence of its own.

use super::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("within_clause", "!(, | ; | . | '(' | ')') <any>"),
    (
        "giving_each",
        "[从 <within_clause>+ 到 <within_clause>+ | 按 [照] (同样 | 相同 | 编号 | 输入) [的] 顺序] [依次 | 分别] 给出 \
         <within_clause>* (每 | 各)",
    ),
    (
        "goes_on",
        "[其中] [<number> | (每 | 第 <number>) 个 <sort> | 它们] <explain> \
         | [分别 | 依次] (即 | 为 | 是 | 给出) | 则 | 那么 | 否则 | 反之 | 也就是 \
         | 以及 | 和 | 或 | 单位 | [<next>] <case> | <holds> <counted> | 依照 | 按照 输入 | <giving_each> \
         | <within_clause>* (含义 | 意义 | 意思 | 格式 | 形式 | 如题 | 同题 | 空格) \
         | (!(<asserting> | 其中 | 且) <within_clause>)+ 的 (个数 | 数量 | 数目 | 次数 | 长度 | 编号 | 大小 \
         | 坐标) &<pause>",
    ),
    // Before 的, such a word only qualifies a noun.
    (
        "asserting",
        "是 | 构成 | 形成 | (为 | 有 | 在 | 不 | 没 | 无 | 非 | 都 | 均 | 了 | 能 | 可 | 会 | 比 | 于 | 过 | 已 | 够 \
         | 必 | 按 | 从 | 由 | 相 | 互 \
         | 最 <word> &<pause>) \
         !(<within_clause>* 的 <within_clause>) !(<word> [<word>] [<word>] (数 | 量 | 值 | 度) <pause>)",
    ),
    (
        "comparing",
        "(!(<explain> | 若 | 如果 | 当 | 则) <within_clause>)* (不 | 没 | 比 | 互 | 均 | 都 | 必 | <sign> \
         | (轻 | 重 | 高 | 低 | 早 | 晚 | 长 | 短 | 多 | 少 | 先) 于) \
         !(<within_clause>* 的 <within_clause>)",
    ),
    ("noun_phrase", "!(其中 | 且 | 并 | 而 | 所有) (!<asserting> <within_clause>)+ &(, | ; | '(' | ')' | <end>)"),
];

pub const RULES: &[Rule] = &[rule(
    "第二行 $n$ 个整数 $b_i$，表示重量，最重的在最后。 => line; 1 more; unread",
    ", !<goes_on> (compares:&<comparing> | !<comparing>) (<noun_phrase> | !<noun_phrase> {<within_clause>+})",
    own_clause_after_comma,
)
.in_explanations()];
