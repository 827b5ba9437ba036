//! Plain sentences of the story on the things that the input lists, such as 相邻的塔高度不同.
//!
//! Most such sentences tell what the things are or do. One that counts, compares or denies is a guarantee.

use crate::grammar::meaning::generalises;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "lead_in",
        "(注意 [到] | 另外 | 此外 | 并且 | 而且 | 其中 | 已知 | 本题中 | 碰巧 | <word> <word> 的是) [, | 的] \
         | <word> [<word>] [<word>] (知道 | 发现) !, | 除了 <number> <classifier> 以外 ,",
    ),
    (
        "quantifying",
        "所有 | 全部 | 每 | 各 | 任意 | 任何 | 这 (些 | 样) | 其余 | 没有 | 不存在 | 不会 | 恰 [好] | 至少 | 至多 \
         | 最多 | 只 | 仅 | 有 | 超过 | 一半 | 大 (多数 | 部分) | <number> | <ordinal> | 一 | 两 | 三 | 第 \
         | 最 <word> | 从 | 首尾 | 相邻 | 连续 | 不同 | [完全] (相同 | 一样) | 给 (定 | 出) | 的 | <classifier>",
    ),
    (
        "restricting",
        "<alarm> | 不 (能 | 比 | 一样 | 全 | 共线) | 从不 | 总是 | 一样 | 相等 | 等于 | 互相 | 一半 | 大 (多数 \
         | 部分) | (是 | 为) (零 | 最) | 交替 | 越来越 | 整除 | 覆盖 | 构成 | 组成一个 | 满足 | 对称 | 有序 | 排 (好 \
         | 在最) | 按 <thing> 排列 | 公共 | 平方数 | 平均 | 都 (能 | 可以) (到达 | 装)",
    ),
    // With one of these, it defines something, gives a rule of the game, or goes on to tell a tale.
    (
        "narrating",
        "<quote> | !(不会 | 可能为空) <unasserted> | ':' | 你 | 我们 | 可以 !到达 | 只能 | 时 !间 | 同时 | 独立 \
         | 概率 | , | 一次",
    ),
];

pub const RULES: &[Rule] = &[rule(
    "有 $n$ 座塔。相邻的塔高度不同。 => unread",
    "<start> &((!<restricting> <any>)* <restricting>) [<lead_in>] !({(不会 | !<narrating> <any>)*} <narrating>) \
     {<quantifying>*} things:<thing>",
    generalises,
)
.in_the_story()];
