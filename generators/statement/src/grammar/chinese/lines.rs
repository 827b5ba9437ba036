//! Lines, blocks and test cases.

use super::meaning::{explains_by_place, further_values, holds_more, line_for_each, open_count, that_one_line};
use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "input",
        "[标准 | 每个 | 程序的] (输入 | 读入) [文件 [内容] | 数据] [(<name> | <word> | <quote>) [. in] &(包含 | 的 \
         | 中 | 第 | 仅 | 只 | 共 | 有)] [中 | 的 | 中的] | (文件 | [测试] 数据) [中 | 的]",
    ),
    // It only says where a position lies.
    ("aside", "'(' (<relation> | [总] 第 <term> 行) ')'"),
    ("cases", "[测试 | 输入] 数据 | [子] 测试 [用例 | 样例 | 点] | 用例 | 样例"),
    (
        "case",
        "[对于 | 对 | 在] [<next>] 每 [一] (组 | 个) <cases> [中 | 的 | 内 | 来说 | 而言] | [对于] 每 [一] 组 [中 \
         | 的] &(第 | , | ':' | <holds>)",
    ),
    ("block", "[对于] 每 [一] (组 | 个 | 次 | 条) (询问 | 操作 | 查询 | 指令 | 事件 | 游戏) [中] [的]"),
    (
        "next",
        "[再 | 紧 | 在] (接下来 | 按下来 | 加下来 | 接下去 | 接下里 | 接下 | 接着 | 随后 | 之后 | 然后 | 以下 | 下面 \
         | 后面 | 以后 | 此后 | [紧随] 其后 | 往后 | 余下 | 剩下 | 剩余 | 其余 | 最后 | 下来 | 下接 | 后 | 下) [的 \
         | ,]",
    ),
    (
        "holds",
        "[中 | 内 | 上] [将 | 会 | 则] [依次 | 分别 | 仅 | 只 | 共 | 各 | 均 | 都 | 首先 | 先 | 一共 | 按顺序 \
         | 有且 (仅 | 只)] (包含 | 包括 | 是由 &<counted> | 含有 | 有 | 为 | 是 | 输入 | 给出 | 给定 | 读入 | 含 \
         | 给 [你] | 存在 | 列出 | 提供 | 读取) [了 | 的是] | (共 | 仅) &<term> | (用 | 由 | 以) &(<counted> \
         | <sort> <names>) | described:<explain>",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "输入的第一行包含一个整数 $k$。 => line; 1 more",
        "[<input> | <case> [,]] [<next>] [在] (第 !<range> nth:<term> [个] 行 [[,] [共] 一行 \
         | (起 | 开始) &([<holds>] <counted>)] | only:(首行 | 唯一的一行 | 单独 [的] 一行) \
         | last:(最后 [的] (一 | <number>) 行) !<term> | last:(最后一行 | 末行) | 下一行 | 次行 | 另起一行) [中] [, \
         | ':'] [<holds>]",
        line,
    ),
    rule(
        "第一行一个整数 $k$，表示个数 第二行一个整数 $m$。 => line; 1 more; line; 1 more",
        "<start> (第 nth:<number> 行 | <next> [<holds>] 一行) [, | ':'] [<holds>] &(<term> | 若干) \
         | 第 nth:<number> 行 [,] [<holds>] &<counted>",
        line,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行，每行一个整数 $k$。 => n lines; each line; 1 more",
        "[<input> | <case> [,] | 对于 | 从第 <number> 行 (开始 | 起) [的 | ,]] [<next>] [<holds> | 就是 | 依次 \
         | 总共 <holds> | [一] 共 | 总共 | 仅 | 只] !<range> count:<term> 行 [中 | 数据 &(, | <end>)] [, | ':'] \
         [<holds>] | <next> [的] <range> 行 [,] | [<input>] [<next>] [<case>] [从] 第 (<range> | from:<term> [行] (到 \
         | 至 | '~' | --) [第] to:<term>) 行 [中] [, | ':'] [<holds>] | 从第 <number> 行 (开始 | 起) [的] count:<term> \
         行 [,] | [<next>] [<holds>] 若干行 [,] | <next> count:<name> , &(每 [一] 行) | [从] 第 <number> 行 (开始 \
         | 起) [,] &(每 [一] 行) | <next> [<holds> | 依次 | 一共] count:<term> (组 | 个 | 次) (<cases> | 询问 | 操作 \
         | 部分) | <next> [<holds>] count:<term> 组 &(, | <end>) | 对于 from:<number> (到 | 至) to:<term> 之间的每 \
         [一] 个 <name> , &(第 <term> 行)",
        lines,
    ),
    rule(
        "第一行一个整数 $k$，表示个数，接下来 $k$ 行每行一个整数。 => line; 1 more; k lines; each line; 1 more",
        "<start> (<next> [<holds>] count:<term> | 第 <range>) 行 [中] [, | ':'] [<holds>] \
         | <next> [<holds>] count:<term> 行 [,] &(每 [一] 行)",
        lines,
    )
    .in_explanations(),
    rule(
        "对于每一个 $1 \\le i \\le n$，第 $i+1$ 行包含一个整数 $k$。 => n lines; each line; 1 more",
        "对于每 [一] 个 positions:<relation> , &(第 !<number> <term> 行)",
        line_for_each,
    ),
    rule("接下来一行，每行一个整数 $k$。 => line; 1 more", "每 [一] 行 [<holds>]", that_one_line),
    rule(
        "第二行 $n$ 个整数，第 $k$ 个数字即 $b_k$。 => line; 1 more",
        "naming:([其中] [第 place:<term> 行 [中] [的 | ,]] 第 place:<term> (个 [<quality>* <sort>] | 列 | 项))",
        explains_by_place,
    )
    .everywhere(),
    rule(
        "接下来 $n$ 行描述箱子，其中第 $i$ 行有一个整数 $k$。 => n lines; each line; 1 more",
        "[<next>] [其中 [的] | 对于 | 在 | 的] (每 [一] 行 | 第 !<number> !<range> <term> [<aside>] 行 [<aside>]) [中] [,] \
         (<holds> | &(<term> | 若干 | 用 | 由 | 以 | 形如) | 的 &(<term> 个 <quality>* <sort>)) | <start> 每 [一] 行 \
         | 各 (<holds> | &<term>)",
        each_line,
    )
    .everywhere(),
    rule(
        "对于每组数据，一个整数 $k$。 => each case; 1 more",
        "[<next>] (<case> | <block>) [, | ':'] [<holds>]",
        each_block,
    ),
    rule(
        "第一行一个整数 $t$，表示组数，对于每组数据，一个整数 $k$。 => line; 1 more; each case; 1 more",
        "<start> [<next>] <case> [, | ':'] [<holds>]",
        each_block,
    )
    .in_explanations(),
    rule(
        "对于每组询问，一个整数 $k$。 => each case; 1 more",
        "[对于] case:(每 [一] 组询问) [的 &第] [, | ':'] [<holds>]",
        each_unannounced_block,
    ),
    rule("输入一个整数 $k$。 => line; 1 more", "<input> [<holds>] | <start> (仅 | 只) [<holds>] &<term>", line),
    rule(
        "第一行一个整数 $k$，表示个数，后面跟着 $k$ 个整数。 => line; 1 more; 1 more",
        "<start> (<next> | 再) [紧] [跟着 | 跟 | 接 | <holds>] &(<term> 个 | 长 [度] 为) | <start> (并 | 且) <holds> \
         &(<term> 个)",
        further_values,
    )
    .everywhere(),
    rule(
        "接下来 $n$ 行，每行 $2$ 或 $3$ 个整数，表示一次操作。 => n lines; each line",
        "<number> ([个] (或 [者] | 到 | 至 | '~' | ,) <number>)+ 个 [正] [整] 数 [字] !<name> | (最多 | 至多) <number> \
         个 [整] 数 !<name> | (<range> | 若干) 个 [整] 数 &([,] <explain> 一 (个 | 次) (操作 | 事件))",
        open_count,
    ),
    rule("包含一个整数 $k$。 => 1 more", "<start> (包含 | 包括) &(<term> 个 <quality>* <sort>)", same_line),
    rule("第一行，首先，给出一个整数 $k$。 => line; 1 more", "!<explain> <holds> | 首先 | 先 | 连续 [的] &<counted> | 一开始 &<holds>", holds),
    rule(
        "接下来 $n$ 行，描述箱子，包含一个整数。 => n lines; 1 more",
        "<start> <holds> &(<term> 个 <quality>* <sort>)",
        holds_more,
    )
    .in_explanations(),
    rule(
        "本题有多组测试数据。 => nothing",
        "[本题 | 该题 | 此题] [<input> | (每个 | 单个 | 一个) 测试点 [中 | 内] | (每个 | 一个) <input>] [<holds> \
         | 采用 | 由] several_cases:(多组 [<cases> | 询问 | 输入] [组成] | 多测) | [<input> | 每个测试点 | 本题] \
         [[一] 共] [有 | 包含] <name> 组 (<cases> | 输入 | 询问) &(<end> | ,) | [<next>] [依次] (输入 | 描述 | 给出 \
         | 是) 每组 (<cases> | 询问) | [每个] <input> [仅 | 只] (包含 | 有 | 由) 一 (个 | 组) [单一的] <cases> [组成] \
         &<pause> | 从 (标准输入 | 文件 (<quote> | (<name> | <word>) . in)) [中] 读 (入 | 取) [以下 | 下列] [数据] \
         | [<case> | <block> | <input>] [的] (格式 | 描述 | 形式 | 具体) (如下 [所示] | 为) | 形如 | 如下",
        nothing,
    ),
];
