//! The values on a line.

use super::meaning::{
    last_values, named_after_noun, named_in_description, next_value, one_on_each_line, recounts, values_of_open_line,
};
use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "sort",
        "integer:(整数 | 整型数 | non_negative:自然数 | prime:([odd:奇] (质数 | 素数)) | even:偶数 | odd:奇数) \
         | decimal:(实数 | 浮点数 | 小数) | text:(binary:二进制数 | 字符串 | 字母串 | 字母序列 | 字符序列 | 串 | 单词 \
         | [brackets:(合法 [的])] parentheses:(括号 (序列 | 串))) | letter:(字符 | 字母) | 数字 | 数值 \
         | 数据 &(, | <end>) | 数 | 参数",
    ),
    (
        "quality",
        "(positive:正 | non_negative:(非负 [正]) | non_zero:非零 | non_empty:非空 | <unlike> !([的] <thing> <explain> \
         (不同 | 相同)) | 连续 &的 | 单个 | <order> [排列 | 排序] | <separated> | binary:(<number> &(串 | 字符串 \
         | 序列 | 矩阵)) | symbol:<quote> &(串 | 字符串) | digits:数字 &(串 | 字符串) | binary:二进制 &(串 | 字符串) \
         | <letters> &(字符串 | 串 | 单词) | stated_length:<name> 位 &(正 | 整数) | length:长度 [为] <interval> \
         | 字符集为 symbol:<quote> | lower:小写 | upper:大写 | lower:(upper:大小写) | latin:英文 | 十进制 \
         | (长度 [为 | 是] | 长为 | 大小为) stated_length:<term> | 非 option:<number> 即 option:<number> \
         | [取值] 为 option:<number> 或 option:<number> &的 | [由 | 包含] stated_length:<term> 个 (字符 | <letters>) \
         [组成 | 构成] &(的 (字符串 | 串 | 单词)) | (由 | 包含) stated_length:<term> 个 (字符 | <letters>) [组成 \
         | 构成] &的 | [仅 | 只 | 全 [部] | 均] (由 | 包含 [有] | 含 [有] | 有) <alphabet> [组成 | 构成] | <alphabet> \
         (组成 | 构成) | <limit> | !(<range> <pause> | <name> (和 | 与) <name> !之间) <interval>) [的 | 且 | ,] [的]",
    ),
    (
        "unlike",
        "distinct:(([两两] 互不 | 两两不 | 各不 | 不) [相] 同 | 不 (可能 | 会) (相同 | 相等) | 两两互不相等 \
         | (互不 | 两两不 | 各不) (相等 | 重合 | 重复) | 互异 | 两两相异 | 不 [会] 重复 [出现] | (均 | 都) 不相等)",
    ),
    (
        "limit",
        "[of_length:长度] (at_most:(不超过 | 不大于 | 小于 [或] 等于 | 至多 | 最多) | less:小于) ceiling:<term> \
         | ceiling:<number> at_most:(以内 | 之内) &的",
    ),
    (
        "order",
        "increasing:([严格] [单调] 递增 | 严格 (上升 | 升序)) | decreasing:([严格] [单调] 递减 | 严格 (下降 | 降序)) \
         | ascending:([单调] (不降 | 不减 | 非降 [序] | 非递减 | 不下降 | 非严格 [单调] 递增) | 从小到大 | 升序) \
         | descending:([单调] (不增 | 不升 | 非递增) | 从大到小 | 降序)",
    ),
    (
        "separated",
        "[同行 | [在] 同一行 [的] | 这 | 所有] [<name> 和 <name> | (每 | 相邻) [的] [两 [个]] [整数 | 自然数 | 数字 \
         | 数] | 两 [个] [整] 数 | [整] 数 [字 | 据] [与数] | 两两 | 两者 | 彼此 | 它们] [之间 | 中间 | 间] \
         [均 | 都 | 分别] [用 \
         | 以 | 由 | 使用 | 被 | [恰 [好]] 有] [[恰好] <number> [个] [或多个] | 单个] 空格 [符] [(和 | 或) 换行 [符]] \
         [<parted>] | (不加 | 没有 | 无) (分隔 [符] | 空格 [隔开 | 分隔])",
    ),
    // A bare 数 is as often the end of a noun such as 个数.
    ("noted_sort", "!(数 | 参数) <sort>"),
    ("list", "序列 | 数组 | 数列 | permutation:排列"),
];

pub const RULES: &[Rule] = &[
    rule(
        "第一行 $x, y$ 两个正整数。 => line; 2 more; x >= 1; y >= 1",
        "count:<number> 个 <quality>* <sort> !<name>",
        counted_names,
    ),
    rule(
        "第二行为 $b_1, \\ldots, b_n$，共 $n$ 个正整数。 => line; 1 more; b[{1, n}] >= 1",
        "[,] [一 | 总] 共 [有] count:<term> 个 <quality>* <sort> !<name>",
        recounts,
    ),
    rule(
        "接下来两行，每行一个字符串，分别表示 $x$ 和 $y$。 => 2 lines; each line; 2 more",
        "count:<term> 个 <quality>* <sort> [,] (分别 | 依次) (表示 | 代表 | 为 | 是) [字符串 | <list>] <names>",
        one_on_each_line,
    ),
    rule(
        "第一行两个整数和一个正整数：$x, y, z$。 => line; 2 more; 1 more; z >= 1",
        "count:<number> 个 <quality>* <sort> [, | ':'] [(分别 | 依次) (为 | 是)] <names>",
        last_values,
    ),
    rule(
        "第一行 $n$ 个互不相同的正整数 $b_1, \\ldots, b_n$。 => line; 1 more; b[{1, n}] >= 1; distinct(b[{1, n}])",
        "(<quality>* count:<term> (个 | pairs:对) | plural:若干 [个]) <quality>* (<sort> | &<names>) [对] \
         [[, | ':'] [[分别 | 依次 | 依序] (为 | 是) [':'] | 即] <names> !(<be> | 个)] | <quality>* <sort> <names> \
         | <quality>+ text:字符串 | [[另] 一个] <quality>* [整数] <list> [<names>] | [一个] (<range> | lo:<term> (到 \
         | 至) hi:<term>) [这 <term> 个 [整] 数] 的 [一个] <list> [<names>] | [[另] 一个] [有 | 包含 | 含有 | 由] \
         count:<term> 个 <quality>* (元素 | <sort>) [组成 | 构成] 的 <list> [<names>] | 一 (串 | 行) <quality>* \
         text:(字符 [串]) [<names>] | (给定的 | 一个 <quality>* <plain> <plain>) text:字符串 [<names>] | count:<name> \
         <classifier> <thing> [[的] <thing>] &(<name> !<plain>) <names>",
        values,
    ),
    rule(
        "接下来 $n$ 行，每行的第一个整数表示重量，第二个整数表示价格。 => n lines; each line; 1 more; 1 more",
        "[其中] [的] 第 nth:<number> 个 <quality>* <sort> [[<be>] <name> !(<and> <name> | 个 | 的)]",
        next_value,
    )
    .everywhere(),
    rule(
        "接下来是一个 $n$ 行 $n$ 列的矩阵 $b$。 => n lines; 1 more",
        "[<next>] [<holds>] [一个] (rows:<term> 行 columns:<term> 列 | [大小为] size:<term>) [大小] 的 <quality>* \
         [<sort>] (矩阵 | 距阵 | 方阵 | 网格 [图] | 地图 | 棋盘 | 表格) [<name> !<explain>] | <next> rows:<term> 行 \
         columns:<term> 列 &([,] <explain>)",
        matrix,
    ),
    rule(
        "第一行为箱子的个数 $k$。 => line; 1 more",
        "[<cases> [的] 组数 | (!(<quality>* <noted_sort> <names>) (<plain> | 的 | 行数))+ <quality>* <noted_sort> \
         | (<plain> | 的 | 行数)+] <names> !(<be> | 个 | 行 | 的 !(值 | 编号)) [的 (值 | 编号)] | names:<relation>",
        named,
    ),
    rule(
        "接下来 $n$ 行描述边，两个整数 $u, v$。 => n lines; 2 more",
        "<start> count:<term> 个 <quality>* <sort> [<names>] | (<holds> | 用 | 由 | 即) count:<number> 个 <quality>* \
         <sort> <names> | dash:(text:(字符串 | 串)) [<names>] &(<end> | ,)",
        described_values,
    )
    .in_explanations(),
    rule(
        "第一行一个整数 $t$，表示数据组数。 => line; 1 more",
        "<cases> [的] (组数 | 数量 | 个数 | 数目) | 组数 | 组 <cases>",
        counts_cases,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行是对道路的描述，$u, v$ 表示两端。 => n lines; 2 more",
        "<names> &(<explain> | <pause> | '(')",
        named_in_description,
    )
    .in_explanations(),
    rule(
        "第二行为表示地图的行数 $r$ 和列数 $c$。 => line; 1 more; 1 more",
        "names:<name> &(<and> | <pause> | '(')",
        named_after_noun,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行，格式如下。两个整数 $u, v$。 => n lines; 2 more",
        "<start> [即] count:<term> 个 <quality>* <sort> [[, | ':'] <names> !(<be> | 个)]",
        values_of_open_line,
    ),
];
