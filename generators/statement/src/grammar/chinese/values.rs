//! The values on a line.

use super::meaning::{last_values, named_in_description, one_on_each_line, story_kind};
use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "sort",
        "integer:(整数 | 整型数 | non_negative:自然数 | prime:([odd:奇] (质数 | 素数)) | even:偶数 | odd:奇数) \
         | decimal:(实数 | 浮点数 | 小数) | text:(binary:二进制数 | 字符串 | 字母串 | 字符序列 | 串 | 单词 | [brackets:(合法 [的])] parentheses:(括号 (序列 | 串))) | letter:(字符 | 字母) \
         | 数字 | 数值 | 数据 &, | 数 | 参数",
    ),
    (
        "quality",
        "(positive:正 | non_negative:非负 | non_zero:非零 | non_empty:非空 \
         | <unlike> | 连续 &的 | 单个 \
         | <order> | <separated> | binary:(<number> &(串 | 字符串 | 序列 | 矩阵)) | symbol:<quote> &(串 | 字符串) | digits:数字 &(串 | 字符串) \
         | binary:二进制 &(串 | 字符串) | <letters> &(字符串 | 串 | 单词) \
         | stated_length:<name> 位 &(正 | 整数) \
         | length:长度 [为] <interval> | 字符集为 symbol:<quote> | lower:小写 | upper:大写 | lower:(upper:大小写) \
         | latin:英文 | 十进制 \
         | (长度 [为 | 是] | 长为 | 大小为) stated_length:<term> | [取值] 为 option:<number> 或 option:<number> &的 \
         | [由 | 包含] stated_length:<term> 个 (字符 | <letters>) [组成 | 构成] &(的 (字符串 | 串 | 单词)) \
         | (由 | 包含) stated_length:<term> 个 (字符 | <letters>) [组成 | 构成] &的 \
         | [仅 | 只 | 全 [部] | 均] (由 | 包含 [有] | 含 [有] | 有) <alphabet> [组成 | 构成] | <alphabet> (组成 | 构成) | <limit> \
         | !(<range> <pause> | <name> (和 | 与) <name> !之间) <interval>) [的 | 且 | ,] [的]",
    ),
    (
        "unlike",
        "distinct:(([两两] 互不 | 两两不 | 各不 | 不) [相] 同 | (互不 | 两两不 | 各不) (相等 | 重合 | 重复) | 互异 | 不 [会] 重复)",
    ),
    ("limit", "[of_length:长度] (at_most:(不超过 | 不大于 | 小于 [或] 等于 | 至多 | 最多) | less:小于) ceiling:<term>"),
    (
        "order",
        "increasing:([严格] [单调] 递增) | decreasing:([严格] [单调] 递减) \
         | ascending:([单调] (不降 | 不减 | 非降 | 非递减 | 不下降) | 从小到大 | 升序) \
         | descending:([单调] (不增 | 不升 | 非递增) | 从大到小 | 降序)",
    ),
    (
        "separated",
        "[同行 | [在] 同一行 [的] | 这 | 所有] [<name> 和 <name> | (每 | 相邻) [的] [两 [个]] [整数 | 自然数 | 数字 \
         | 数] | 两 [个] [整] 数 | [整] 数 [字 | 据] [与数] | 两两 | 两者 | 彼此 | 它们] [之间 | 中间 | 间] \
         [均 | 都 | 分别] [用 \
         | 以 | 由 | 使用 | 被 | 有] [[恰好] <number> [个] [或多个] | 单个] 空格 [符] [(和 | 或) 换行 [符]] \
         [<parted>] | (不加 | 没有 | 无) (分隔 [符] | 空格 [隔开 | 分隔])",
    ),
    ("list", "序列 | 数组 | 数列 | permutation:排列"),
    ("tag", "<number> | <quote>"),
];

pub const RULES: &[Rule] = &[
    rule(
        "第一行 $x, y$ 两个正整数。 => line; 2 more; x >= 1; y >= 1",
        "count:<number> 个 <quality>* <sort> !<name>",
        counted_names,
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
        "(count:<term> (个 | pairs:对) | plural:若干 [个]) <quality>* (<sort> \
         | &<names>) [对] [[, | ':'] [(分别 | 依次 | 依序) (为 | 是) [':'] | 即] <names> !(<be> | 个)] \
         | <quality>* <sort> <names> | <quality>+ text:字符串 | [[另] 一个] <quality>* [整数] <list> [<names>] \
         | [一个] (<range> | lo:<term> (到 | 至) hi:<term>) [这 <term> 个 [整] 数] 的 [一个] <list> [<names>] \
         | [[另] 一个] [有 | 包含 | 含有 | 由] count:<term> 个 <quality>* (元素 | <sort>) [组成 | 构成] 的 <list> [<names>] \
         | 一 (串 | 行) <quality>* text:(字符 [串]) [<names>] | (给定的 | 一个 <quality>* <plain> <plain>) text:字符串 [<names>] \
         | count:<name> 个 <thing> &(<name> !<plain>) <names>",
        values,
    ),
    rule(
        "接下来是一个 $n$ 行 $n$ 列的矩阵 $b$。 => n lines; 1 more",
        "[<next>] [<holds>] [一个] (rows:<term> 行 columns:<term> 列 | [大小为] size:<term>) [大小] 的 <quality>* [<sort>] \
         (矩阵 | 方阵 | 网格 | 地图) [<name> !<explain>] | <next> rows:<term> 行 columns:<term> 列 &([,] <explain>)",
        matrix,
    ),
    rule(
        "第一行为箱子的个数 $k$。 => line; 1 more",
        "[<cases> [的] 组数 | (<plain> | 的 | 行数)+] <names> !(<be> | 个 | 行 | 的 !(值 | 编号)) [的 (值 | 编号)] | names:<relation>",
        named,
    ),
    rule(
        "接下来 $n$ 行描述边，两个整数 $u, v$。 => n lines; 2 more",
        "<start> count:<term> 个 <quality>* <sort> [<names>] | dash:(text:(字符串 | 串)) [<names>] &(<end> | ,)",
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
        "接下来 $n$ 行。`1 l r` 表示询问。 => n lines; kind 1; 2 more",
        "(<start> | 格式 [为] [':'] | 形如 | 形式为 | 输入 [为] | 或 [者] [是] | 由 | 表示为 | 每 [一] 行 (为 | 是) | [<holds> | 或 [者]] <number> 个 [整] 数 &<number>) [操作 <term> [':']] [格式 [为] [':']] (template:<quote> \
         | <tag> <names>) [<explain>] &(<term> |, | ':' | -- | '(' | <end> | ; | <word>) \
         | <start> <tag> alone:&(-- | ':')",
        kind,
    )
    .everywhere(),
    rule(
        "接下来 $n$ 行，每行先是一个整数 $t$。若 $t = 1$，则后面还有一个整数 $x$。 => n lines; each line; 1 more; kind 1; 1 more",
        "<start> [若 | 如果 | 当] choice_of_kind:(<relation> | <name> (为 | 是 | 等于) <number>) [时] [, | ':'] [则 | 那么] \
         [(为 | 是 | <explain>) 操作 <number> ,] [<next> | 一个空格后 | 该行 | 这一行] [再 | 还 | 会 | 将]* [<holds> | 跟着] &<counted>",
        kind_by_value,
    )
    .everywhere(),
    rule(
        "操作 `2 x`：删去一个数。 => nothing",
        "<start> [操作 [<term>] [':' | ,]] [[输入] 格式 [为] [':'] | 形如] (template:<quote> &(':' | , | -- | <word> | <end>) \
         | tag:<number> [<names>] &(':' | -- | , | <explain>))",
        story_kind,
    )
    .in_the_story(),
    rule(
        "接下来 $n$ 行是对道路的描述，$u, v$ 表示两端。 => n lines; 2 more",
        "<names> &(<explain> | <pause> | '(')",
        named_in_description,
    )
    .in_explanations(),
];
