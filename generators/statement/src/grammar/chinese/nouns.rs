//! Values that are spoken of by what they mean, as in "the length of each road".

use super::meaning::*;
use crate::grammar::meaning::{bounded_subject, compare, noted_rule, resumes, subject};
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    // With these, a noun means something that is worked out from the input.
    (
        "derived",
        "答案 | 结果 | 方案 | 解 | 输出 | 过程 | 时刻 | 时候 | 最 | 后 | 相邻 | 同一 | 乘积 | 之积 | 之差 | 连续 | 平均 | 路径 \
         | 子 (段 | 串 | 序列 | 树) | 区间 | 环 | 某 | 一次 | 总 !(长 | 数) | 不 | 非 | 无 | 存在 | 可能 | 可以 | 会 | 需要 | 测试 | 子任务 | subtask | 性质 | 特殊 \
         | 部分 | 一半 | 一些 | 另 | 除 | 通常 | 一般 | 大多 | 多数 | 或 | 假 | 时 !间",
    ),
    (
        "modifier",
        "!<alarm> !<derived> !<explain> !<sign> !(是 | 为 | 在 | 且 | 都 | 皆 | 全 [部] (为 | 是 | 在) | 由 | 有 | 满足 | 包含 | 若 | 如果 | 当 | 对于 | 行 | 保证 | <number> 个 | 其 !(他 | 它 | 余) | 它们) \
         <word>",
    ),
    (
        "described",
        "[(每 | 任意) <number> 个 | 所有 <name> <classifier>] (<modifier> | 所在 | 所有 | 这 <name> <word> | 每 <number> <classifier> | (飞 | 银 | 旅 | 运 | 航 | 步 | 通) 行)+",
    ),
    ("all", "均 | 都 | 全部 | 全 | 皆 | 全都"),
    (
        "integer_type",
        "(type:(<quote> | [signed | unsigned] int | long long | <name>) \
         | type:<number> 位 [有符号 | 带符号 | unsigned:无符号]) [整型 [数] | 整数] [类型 | 型]",
    ),
    (
        "type_range",
        "([<be>] [在 | 属于] | 不 [会] (超过 | 超出)) <integer_type> [的] [表示 | 取值 | 数据] 范围 [之 | 以] [内] \
         | 在 <integer_type> (之 | 以) 内",
    ),
    ("placed", "&([取值] 范围 | 在 | 介于 | 位于 | 属于 | ∈) <interval>"),
    (
        "predicate",
        "[保证] [<all>] (<sign> [有 | 包含] <term> | 不 (含 | 包含) 前导 | 非负 | 在 <term> (以内 | 之内) | <placed> | <type_range> | <be> [一个] (<quality>+ <sort> | <letters> | 质数 | 素数 | 奇数 | 偶数) \
         | [<be> [一个]] (<unlike> | <order>) | [仅 | 只] [会 | 可能] (由 | 包含 | 含有 | 含 | 包括 | 出现) <alphabet>)",
    ),
    (
        "bounded",
        "[<all>] (<sign> [有] bound:<number> [length:(个 (字符 | 字母)) | <plain>] | <placed> [的 <quality>* <sort> | <plain>] \
         | <be> [一个 | 某个] (<limit> | <interval>) 的 <quality>* <sort>) &(<pause> | '(')",
    ),
    (
        "own_values",
        "all:(每 [一] 个 | 所有 [的] | 这些 | <number> 个) (<quality>* <sort> | 元素 | 值) [的] [大小 | 值] | [其 | 数值] 大小 \
         | [其 | 数] 值 | 其 | 该 <sort> | 这个 (<sort> | <thing>) | all:(它们 | 这些值 | 其中 [的] (元素 | 数) | 每个)",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "第二行 $n$ 个整数 $b_i$，表示高度（每个数在 $[1, 9]$ 内）。 => line; 1 more; 1 <= b[i]; b[i] <= 9",
        "(, | '(') [且 | 其中] [一个 &<limit>] [<own_values>] [[的] (length:长度 | absolute:绝对值)] [<all>] &<predicate>",
        explained_subject,
    )
    .in_explanations(),
    rule(
        "第二行两个整数，表示高度和造价（不超过 $9$）。 => line; 2 more; ?造价 <= 9",
        "(, | '(') [一个 &<limit>] &<predicate>",
        noun_before,
    )
    .in_explanations(),
    rule(
        "塔的座数 $n$ 是奇数。 => n is Integer; n%2 = 1",
        "<start> <described> &(<names> (<predicate> | [<all>] 满足 <relation>))",
        titles_names,
    ),
    rule("$n$ 满足 $n \\le 9$。 => n <= 9", "<names> [<all>] 满足 &<relation>", names_bounded),
    rule(
        "第二行 $n$ 个整数 $b_i$。保证互不相同。 => line; 1 more; distinct(b[i])",
        "<start> (<promise> | '(') [<own_values>] [<all>] &<predicate> | <start> <own_values> [<all>] &(<predicate> | 或是 | 将按)",
        latest_subject,
    ),
    rule(
        "第一行一个整数 $k$，表示人数（$k$ 是不大于 $9$ 的正整数）。 => line; 1 more; k >= 1; k <= 9",
        "'(' &(<names> <predicate>)",
        resumes,
    )
    .in_explanations(),
    rule(
        "每座塔的高度不超过 $9$。 => ?每座塔的高度 <= 9",
        "<start> !(([总] 长 [度] | 绝对值) [<all>] <predicate>) <described> [<all>] &<predicate>",
        described_subject,
    )
    .everywhere(),
    rule(
        "$0 \\le$ 塔的高度 $\\le 9$。 => 0 <= ?塔的高度; ?塔的高度 <= 9",
        "lo:<term> ('<=' | above:'<') <described> ('<=' | below:'<') hi:<term>",
        enclosed_described,
    )
    .everywhere(),
    rule(
        "每座塔的高度都不超过 $9$。 => perhaps ?每座塔的高度 <= 9",
        "<start> <described> ['('] <bounded>",
        described_in_passing,
    )
    .in_the_story(),
    rule("已知 $n$ 不超过 $9$。 => perhaps n <= 9", "<start> [已知 | 其中] <names> <bounded>", named_in_passing).in_the_story(),
    rule(
        "给定 $n$ 个不超过 $9$ 的正整数。 => perhaps a[i] is Integer; perhaps a[i] >= 1; perhaps a[i] <= 9",
        "count:<name> 个 (<limit> | <interval> | <unlike>) 的 <quality>* <sort> !<names>",
        counted_in_passing,
    )
    .in_the_story(),
    rule(
        "每座塔的高度都小于 $9$。 => ?每座塔的高度 < 9",
        "<start> <described> [<all>] (<sign> <number> | <placed> | <type_range> | <be> [一个] (<limit> | <interval>) 的) <any>*",
        noted_rule,
    )
    .in_the_notes(),
    rule(
        "没有两座塔的高度相同。 => distinct(?塔的高度)",
        "(没有 | 不存在 | 不会有) [任意 | 任何] 两 <plain> !(字符串 | 单词 | 点) <described> [是] [完全] (相同 | 相等 | 一样 | 重合) [的] \
         | <start> [任意 | 任何] 两 <plain> !(字符串 | 单词 | 点) <described> [<all>] 不 [会] (相同 | 相等 | 一样 | 重合 | 同) &<pause> \
         | (没有 | 不存在 | 不会 (有 | 出现)) [两 <plain>] [完全] (相同 | 重复) 的 !(字符串 | 单词 | 边) <described> &<pause>",
        described_differ,
    ),
    rule(
        "城里有 $n$ 个互不相同的高度。 => distinct(?高度)",
        "<start> <loose>* (给定 | 给出 | 给你 | 有) <loose>* <name> 个 &(互 | 两两 | 各) <unlike> 的 <described> \
         | <start> [且] <described> [<all>] [<be>] &(互 | 两两 | 各) <unlike> [的] &<pause> \
         | <start> [且] <described> <all> [是] <unlike> [的] &<pause>",
        described_differ,
    )
    .in_the_story(),
    rule(
        "每座塔的高度满足 $a_i \\le 9$。 => a[i] <= 9",
        "<start> !<promise> !([对于 | 对] (任意 | 所有) [的] (<term> | <relation>)) (for:(对于 | 对) | 其 | &(<word>* (每 | 所有 | 的 | 满足))) <described> \
         [<names>] [,] [其 <described>] [<all>] [满足 | 保证 | 有 | ':'] &<relation> \
         | <start> for:(对于 | 对) 每 [一] 组 <cases> , <all> (满足 | 有) &<relation>",
        names_bounded,
    ),
    rule(
        "给定一个长度为 $k$ 的字符串。 => perhaps k = len(s)",
        "长 [度] [均] 为 defined:<name> [,] 的 &([,] <quality>* (字符串 | 串 | 单词 | 括号) | (<plain> | <code> | 仅 | 只 | 的)+ 字符串) \
         | (字符串 | 串) [summed:<name>] [的] 长度 (为 | 记为) defined:<name>",
        names_length,
    )
    .in_the_story(),
    rule("记 $m = \\sum a_i$。 => perhaps m = sum(a[i])", "(令 | 设 | 记 | 其中) <relation>", defines_by_formula).everywhere(),
    rule("令 $m = \\sum a_i$。 => perhaps m = sum(a[i])", "(令 | 设 | 记 | 其中) <relation>", defines_by_formula).in_the_story(),
    rule("$n$ 在 `int` 范围内。 => -2147483648 <= n; n <= 2147483647", "<type_range> [的]", fits_type),
    rule(
        "每个 $a_i$ 不同。 => distinct(a[i])",
        "[每个 | 所有 [的]] names:<name> [序列 | 数组] &<predicate> \
         | (每个 | 所有 [的]) names:<name> &不同",
        subject,
    ),
    rule(
        "$a_i$（$1 \\le i \\le n$）互不相同。 => 1 <= i; i <= n; distinct(a[i])",
        "<start> names:(<name> (, <name>)*) '(' (<relation> | <name> ∈ <range>) ')' &(<predicate> | <be> 整数)",
        bounded_subject,
    ),
    rule("$s$ 的长度至少为 $2$，最长为 $9$。 => len(s) >= 2; len(s) <= 9", "at_most:(最长 [为]) bound:<number>", compare),
    rule(
        "求怎样买下这些箱子（满足 $a_i \\le 90$）。 => perhaps a[i] <= 90",
        "'(' [满足 | 其中] <relation> ((, | ; | 且) <relation>)* ')'",
        bounds_in_passing,
    )
    .in_the_story(),
    rule(
        "设 $L$ 为字符串的长度。 => perhaps L = len(s)",
        "[设 | 记 | 令 | 其中] defined:<name> (为 | 表示 | 是) ([单个 | 每个] (字符串 [summed:<name>] | summed:<name>) [的] \
         length:长度 | [<over_cases>] [<over_cases>] [所有] summed:<name> (的 [总] 和 | 之和)) &(, | ; | ')' | <end>) [, 则]",
        defines,
    )
    .everywhere(),
    rule(
        "给定一个仅由小写字母组成的字符串。 => perhaps s is \"a-z\"",
        "(([仅 | 只] (由 | 包含 | 含有 | 含) <alphabet> [组成 | 构成] | <letters> (组成 | 构成)) 的 [<plain> [<plain>]] | <letters> \
         | lower:小写 | !一 binary:<number>) (字符串 | 串 | 单词) [<names>] \
         | (字符串 | 单词) [<names>] [都 | 均] [仅 | 只] (由 | 包含) <alphabet> (组成 | 构成 | &(, | <end>)) \
         | 给 (定 | 出 | 你) (!, <any>)* brackets:(合法 [的] 括号 (序列 | 串)) [<names>]",
        spelled_in_passing,
    )
    .in_the_story(),
];
