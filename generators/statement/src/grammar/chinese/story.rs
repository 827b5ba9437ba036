//! What the story states as a fact of the input, without calling it a guarantee, and what only looks so.

use super::meaning::*;
use crate::grammar::meaning::doubt;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    // After any of the others, the sentence speaks of what is sought.
    (
        "flat",
        "!(使得 | 选 (出 | 择 | 取) | 要求 | 需要 | 要你 | 求 | 定义 | 称 | 分成 | 找 | 表示 | 当且仅当 | 构造) <loose>",
    ),
    ("known", "已知 | [你 | 您 | 我们] 可以认为"),
    ("certainly", "一定 | 肯定 | 必定 | 必然"),
];

pub const RULES: &[Rule] = &[
    rule(
        "在保证 $n \\le 5$ 的前提下走得尽量远。 => doubtfully n <= 5",
        "(需 [要] | 必须 | 须 | 要 | 得 | 应 [该 | 当] | 为 [了] | 以 | 才能 | 如何 | 怎样 | 怎么 | 能否 | 在 | 尽量 \
         | 不 | 无法 | 能 [够] | 来) (保证 | 确保)",
        doubt,
    )
    .in_the_story(),
    rule("已知 $a_1 = 1$。 => a[1] = 1", "<start> <known> &(<relation> <pause>) | '(' 其中 &(<relation> ')')", given_equation)
        .in_the_story(),
    rule("求最高的塔，已知 $n \\le 5$。 => perhaps n <= 5", "<start> <known>", takes_as_given)
        .in_the_story(),
    rule(
        "输出塔的总高度，它不会超过 $9$。 => unread",
        "<start> [但 | 它] 不会超过 <term> | '(' ('<' | '<=') <number> ')' \
         | <start> (答案 | 结果 | 这个 (数 | 值) | 该值) [<all> | <certainly>] (<sign> <number> | <type_range>) &<pause>",
        bounds_answer,
    )
    .in_the_story(),
    rule("如果 $a_i > 0$，塔就升高；并且一定有一座塔不动。 => doubtfully a[i] > 0; unread", "after_cases:(; (并且 | 而且 | 且 | 另外 | 此外)) <certainly>", flat_fact)
        .in_the_story(),
    rule("这样的安排将保证有解。 => unread", "保证", promise_within).in_the_story(),
    rule(
        "选出一些人，这 $n$ 个数两两不同。 => unread",
        "count:<name> 个 <thing> &(互 | 两两 | 各) <unlike> &<end>",
        counted_differ,
    )
    .in_the_story(),
    rule(
        "黑板上写着 $n$ 个互不相等的整数 $a_i$。 => distinct(a[i])",
        "<start> <flat>* <name> <classifier> (stressed:&(互 | 两两 | 各) <unlike> | <unlike>) 的 [,] \
         [长度 [均] 为 <term> 的] <thing> names:<name> !(<and> <name>)",
        named_differ,
    )
    .in_the_story(),
    rule(
        "国王发行了 $n$ 种不同的面额。 => perhaps distinct(?面额)",
        "<name> <classifier> 不同的 <described> | <described> [<all>] 是独一无二的 | 每 [一] <classifier> <thing> [都] \
         [拥] 有 (不同 | 唯一) 的 <described>",
        differ_in_passing,
    )
    .in_the_story(),
    rule("给定一个数列，满足没有三项相等。 => unread", "满足 &<word>", rule_on_the_given).in_the_story(),
    rule(
        "同一对朋友不会在名单中出现两次。 => unread",
        "<start> (同一 | 每 [一] | 相同的) <flat>+ (不会 [在 <thing> 中] [被] (重复 (出现 | 给出) | (出现 | 给出) (多 \
         | 两 | 超过一) 次) | (只 [会] | 至多 | 最多) 在输入中出现一次) &<end>",
        given_once,
    )
    .in_the_story(),
    rule(
        "这样的走法一定存在。 => unread",
        "(<certainly> | 总 [是]) (存在 | 有解) | 肯定 (包含 | 是 | 为 | 有) | <certainly> 包含 | (不会 | 不可能) \
         <flat>* (同时 | 同一 | 超过一) | 在不同 [的] <thing> 的 | 每 [一] <classifier> <thing> 都 (在 | 位于 | 处于) \
         [自己] (不同 | 唯一) 的 | 每 [一] <classifier> <thing> 都 [能] (整除 | 被 <flat>+ 整除) | 总 <thing> [是] \
         (相同 | 相等) [的] &<pause> | (序列 | 数列 | 数组) <term> (!<word> !, <any>)* 单调 (递增 | 递减 | 不降 \
         | 不增) &<pause> | (总 <thing> | 之和 | 的和) [<all> | <certainly>] (大于 | 小于 | 不少于 | 不小于) \
         (<undenied> | 的)+ &<end> | (一定 | 必然) 不会 | 给 (出 | 定 | 你) [一个] (简写 | 压缩 | 编码) 后的 \
         | 条件 [都 | 总是 | 一定] 被满足 | (相邻 | 相连) 的 <thing> [的] (数量 | 个数) (不超过 | 不会超过) <number> \
         <classifier> &<end> | 任意两 <flat>* [, <flat>*] 有且仅有一个 | 任意两 <flat>* (, <flat>*)* (倍数 | 整除) \
         关系 | (给出 | 提供) 的 [测试] 数据中 | 所有 [的] <thing> 都在 <flat>+ 内部 &<pause> \
         | 已知 (<flat> | <name>)* [,] 恰 [好] 有 <number> <classifier> | (总共 | 一共 | 恰好) (包含 | 有) \
         count:<name> 个 <quote>",
        flat_fact,
    )
    .in_the_story(),
];
