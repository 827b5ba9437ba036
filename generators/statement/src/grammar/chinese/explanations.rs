//! Clauses that only tell what the values mean. Each is known by its structure, and holds no word that states a rule.

use super::meaning::*;
use crate::grammar::meaning::{
    alarm, alarm_of_lists, describes_line, explained_amount, explains, explains_bounded, extreme_item, nothing,
};
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("code", "<number> | <quote>"),
    ("pause", ", | ; | ')' | <end>"),
    // With these, a clause may say something of many values together.
    (
        "together",
        "所有 | 全部 | 都 | 总 | 之和 | 的和 | 构成 | 形成 | 组成 | 任意 | 任何 | 不 | 互 | 按 | 满足 | 等于 | 为空",
    ),
    ("telling", "!<together> !<name> !<quote> !':' <loose>"),
    ("amount", "(至少 | 至多 | 最多 | 最少) (能 | 可 | 需 | 要 | 只能 | 使用 | 容纳 | 允许)"),
    (
        "denial",
        "不存在 | 没有 | 不同 | 相同 | 必须 | 只 !(有一 | 出现) | 仅 !(有一 | 出现) | 不会 | 奇数 | 偶数 | <amount>",
    ),
    ("numbering", "编号 | 标号 | 下标 | 标识 | 标记"),
    ("from_one", "<range> | <number> (开始 | (到 | 至) <term>)"),
    (
        "spacing_word",
        "每 | 行 | 两 | 个 | 相邻 | 的 | 之间 | 中间 | 间 | 中 | 内 | 各 | 同一 | 所有 | 这些 | 多个 | 输入 | 数据 \
         | 与 | 和 | 将 | <sort> | 元素 | <name> | <number> | 均 | 都 | 用 | 以 | 由 | 使用 | 被 | 有 | 恰好 | 单个 \
         | 半角 | 对于 | 它们",
    ),
    ("parted", "隔开 | 分隔 [开] | 分开 | 间隔 [开] | 分割 [开] | 相隔"),
    ("single_place", "起点 | 终点 | 起始 (点 | 位置) | 出发 (点 | 位置) | 初始位置 | 目标位置 | 目的地"),
];

pub const RULES: &[Rule] = &[
    rule(
        "接下来 $n$ 行，每行两个整数 $u, c$，表示一件货物，且运费为 $c$。 => n lines; each line; 2 more",
        ", (且 | 并且 | 而且) <telling>+ told:<name> (<telling> | told:<name>)* &<pause>",
        tells_role,
    )
    .in_explanations(),
    rule(
        "这件货物的运费为 $a_i$。 => nothing",
        "<start> (<telling> | 第 <name>)+ (为 | 是) told:<names> &<pause> \
         | <start> [其中] told:<name> (为 | 是) !<quality> !<sort> !<number> <telling>",
        tells_role,
    ),
    rule(
        "第 $i$ 个字符如果是 `x`，就说明灯坏了。 => nothing",
        "<start> (<plain> | 第 <name> | 的)* if:(如果 | 若 !干 | 当) (<loose> | <relation>)+ [,] [则 | 那么 | 就] \
         <explain> (<loose> | <denial>)* | <start> if:(如果 | 若 !干) <loose>+ [,] (则 | 那么) (<loose>* (为 | 是) \
         <code> | <loose>* case:<relation> &<pause> !<end>)",
        explains,
    ),
    rule(
        "`x` 表示这里必须放灯，`y` 表示不存在灯。 => nothing",
        "([<name> <be>] value:<code> | <relation>) [时] [则] (<explain> | 表) (<loose> | <denial>)* (<denial> \
         | <order>) <loose>* &<pause>",
        explains_code,
    )
    .everywhere(),
    rule(
        "$0$ 为空地，$1$ 为墙。 => nothing",
        "<start> [其中] value:<code> (为 | 是) <plain>+ ((, | ;) value:<code> (为 | 是) (<plain> | 的)+)+ &<pause> \
         | 用 [数字 | 字符] value:<code> [来] (表示 | 代表)",
        explains_code,
    )
    .everywhere(),
    rule("`S` 表示起点。 => count(S) = 1", "value:<code> (<explain> | 为 | 是) <loose>* <single_place>", marks_place)
        .everywhere(),
    rule(
        "第二行 $n$ 个整数 $b_i$，表示每天至少需要的人手。 => line; 1 more",
        "(<amount> | (必须 | 只能 | 仅允许 | 只允许) !(是 | 为 | 满足 | 在 | 构成 | 形成 | 包含)) !(<plain>* <number>) \
         | (不同 | 恰好 | 至少 | 至多 | 最多 | 只有) (!<number> <telling> | <name>)+ 的 <thing> &<pause> \
         | (不同 | 相同) [的] <thing> <explain> (不同 | 相同) [的] | 质数 [的] (个数 | 数量)",
        nothing,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行。`1 x`：删去 $x$ 的倍数。 => n lines; kind 1; 1 more",
        "(删 (去 | 除) | 询问 | 查询 | 求 | 输出 | 将 | 把) (<loose> | 不超过 <name> | <name> 的倍数 | 不同 | 重复)+",
        in_operation,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行，每行两个整数，表示多边形的一个顶点。 => n lines; each line; 2 more; unread",
        "多边形 | 折线 | 凸包 | 回文 (序列 | 数组 | 串) &<pause> | (大 | 小) 根堆 | 整除 | 除尽 | 已 [经] 排 | 排好 \
         | 有序 (数组 | 数列 | 序列 | 的) \
         | (从 | 由) (小 | 大 | 轻 | 重 | 矮 | 短 | 长 | 弱 | 强) (到 | 至)",
        alarm_of_lists,
    )
    .in_explanations(),
    rule("$a_1$ 是最小的高度。 => unread", "<start> [其中] <name> <be> 最 <word>", extreme_item),
    rule(
        "第一行一个整数 $c$，表示测试点编号。 => line; 1 more; unread",
        "(测试点 | 子任务 | 数据点 | subtask) [的] (编号 | 类型) | 数据 [的] (编号 | 类型) &<pause> \
         | 第几 (个问题 | 题)",
        alarm_of_values,
    )
    .in_explanations(),
    rule(
        "第二行 $n$ 个整数 $b_i$，表示都在 $9$ 以内的高度。 => line; 1 more; unread",
        "'<=' <number> | (在 | 介于) <number> (到 | 至 | 和 | 与) <number> | <number> (以内 | 之内)",
        alarm,
    )
    .in_explanations(),
    rule(
        "为了方便，我们把房间从左到右用 $1 \\sim n$ 的整数编号。 => nothing",
        "<start> [为了 [<thing>] 方便 [起见 | <thing>] ,] (<telling> | <name> | 所有 | 都 | 均)* (<numbering> (依次 \
         | 分别 | 是 | 为 | 从 | 由 | 都 | 均 | 就)* <from_one> [的 [[连续] [正] 整数]] | (从 | 用 [数字] | 按 [照] \
         | 由 | 以) <from_one> [的 (数字 | [正] 整数)] [依次 | 进行 | 顺序] <numbering>) &<pause>",
        nothing,
    ),
    rule(
        "不同的线段可能重合，也可以重复出现。 => nothing",
        "<start> [注意] [,] (<undenied> | 的 | 不同 | 同一 | <name>)* [也] (可能 | 可以 | 允许) !([被] (分 | 划)) [会] \
         [有 | 存在 | 出现] ((<plain> | 的)* (<meet> | 多 (条 | 个 | 次)) [或 [者]])+ (<plain> | 的)* &<pause>",
        nothing,
    )
    .everywhere(),
    rule(
        "这些整数之间恰好用一个半角空格隔开。 => nothing",
        "<start> [对于 <spacing_word>+ 行 ,] [如果 <spacing_word>+ 包含多个数 , 则] <spacing_word>* 空格 [符] \
         [(和 | 或) 换行 [符]] [<spacing_word>* <parted>] &<pause> | <start> (<spacing_word> | 组 | 末尾 | 末 | 首)* \
         (没有 | 无 | 不存在 | 不含) (多余 [的] (空格 | 字符 | 空白字符) | 空行) | [每行 [的]] [行首 (和 | 与)] 行末 \
         [均 | 都] (无 | 没有 | 不存在) [多余 [的]] (空格 | 空白字符)",
        nothing,
    )
    .everywhere(),
    rule(
        "第二行 $n$ 个整数 $b_i$。第 $i$ 行第 $j$ 列对应一个格子。 => line; 1 more",
        "<start> [其中] [这 <term> 行 [中] [的] | 该 <sort> 的] (第 <term> [<aside>] (行 | 列 | 个 | 项 | 位) [中] [的 \
         | ,])+ [<quality>* <sort>] [<name>] (<explain> | unsure:(为 | 是) !<quality> !<sort> !<counted> !<code> \
         &(<name> | <plain>)) | naming:([第 <name> 行的] [前 | 后 | 这] <number> 个 <quality>* <sort> [分别 | 依次] \
         (为 | 是 | <explain>) !<quality> !<code>)",
        explains_declared,
    ),
    rule(
        "输入的格式见题目描述。 => nothing",
        "<start> [<input> | 操作 [的] | 其 | 每个操作 [的] | [以上 | 各] (变量 | 字母 | 参数) [的]] [具体] (格式 \
         | 形式 | 含义 | 意义 | 意思 | 内容) [均] (如 | [详 | 参] 见 | 同 | 与) (题 [目 | 面 | 意] [中] | 上 [文 | 述] \
         | 前 [文]) [描述] [中] [所 (述 | 示) | 一致 | 相同] &<pause>",
        nothing,
    )
    .everywhere(),
    rule(
        "操作有以下两种格式： => nothing",
        "<start> [其中] (<plain> | <name>)* [共] (有 | 分为 | 是 | 为) [以下 | 如下 | 下列] (<number> | 几) 种 \
         [<thing>] [之一] &(':' <end>) | <start> [<thing>] [具体] [的] (格式 | 形式 | 内容 | 描述 | 含义 | 说明 \
         | 具体) [分别] 如下 [所示]",
        nothing,
    ),
    rule(
        "对于每一行，你需要输出它的答案。 => nothing",
        "<start> [对于 <telling>+ ,] (你 | 您 | 请 [你]) [需要 | 要 | 应 [该 | 当] | 只需 [要] | 不需要 | 无需] \
         task:(输出 | 回答 | 计算 | 求 | 判断) | <start> if:(例如 | 比如 | 举例)",
        explains,
    ),
    rule(
        "$s$ 只含大写字母，不同的字母代表不同的颜色。 => s is \"A-Z\"",
        "<start> (不同 | 相同) [的] <thing> (<explain> (不同 | 相同 | 同一 [种 | 个]) [的] <thing> | 用 (不同 | 相同) \
         [的] <thing> <explain>) &<pause>",
        nothing,
    ),
    rule(
        "高度以米为单位。 => nothing",
        "[<thing>] 以 <thing> 为单位 | 单位 [均] (为 | 是 | ':') (<thing> | <name>) &<pause>",
        nothing,
    ),
    rule("第一行一个整数 $k$（保证 $k > 0$），即最多的人数。 => line; 1 more; k > 0", "')'", ends_promise),
    rule(
        "保证 $n > 0$，求最少要走几步。 => n > 0",
        "(, | ;) &([请] 问 | 能否 | 试 | 求 | 请 | 你 (需要 | 要 | 的任务) | 现在)",
        returns_to_story,
    ),
    rule(
        "第一行一个整数 $k$（$k > 0$），箱子的个数。 => line; 1 more; k > 0",
        "(, &(<goes_on> | <in_clause>* (数 | 量 | 度 | 值) <end>) | unsure:,) &(!(其中 | <next> | <holds> | <and> \
         | <counted> | <number> | <quality>) (!<together> !(呈 | <asserting>) <plain> | 的 <plain>)+ <end>)",
        apposition,
    ),
    rule(
        "其中 $a_i$（$a_i \\le 9$）为第 $i$ 座塔的高度。 => a[i] <= 9",
        "<start> [其中] <names> '(' <relation> ')' (为 | 是) !<quality> !<sort> !<number>",
        explains_bounded,
    ),
    rule(
        "第一行两个整数 $x, y$，表示要找一个不超过 $x$ 的数。 => line; 2 more",
        "(不超过 | 不大于 | 不小于) <name> &(的 <plain>)",
        explained_amount,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行，每行两个整数 $l, r$，表示照亮的范围是 $[l, r]$。 => n lines; each line; 2 more",
        "范围 (为 | 是) <range>",
        explained_range_of_values,
    )
    .in_explanations(),
    rule(
        "接下来 $n$ 行。`1 x`：开灯。该操作也会打开旁边的灯。 => n lines; kind 1; 1 more",
        "<start> ((该 | 此 | 这个 | 这种 | 本) (操作 | 指令 | 命令 | 询问) | if:(否则 | 如果 | 若 !干))",
        explains_operation,
    ),
    rule(
        "其中 $|s|$ 表示 $s$ 的长度。 => nothing",
        "[其中] !<name> <term> (表示 | 为) [字符串] <name> 的 (长度 | 绝对值) &<pause>",
        nothing,
    ),
    rule(
        "接下来 $n$ 行是 $n$ 条指令。 => n lines",
        "<name> (个 | 条 | 次 | 种) !(<quality>* (<sort> | <names>)) <plain>",
        describes_line,
    ),
    rule(
        "每棵树都种在院子里，即 $a_i \\le n$。 => a[i] <= n",
        "<start> (所有 | 每) <plain>+ <all> (<plain> | 的)+ , 即 [':'] &<relation>",
        nothing,
    ),
    rule(
        "城市 $1$ 是首都。 => nothing",
        "<start> <thing> (<number> | <name>) 是 !<quality> !<sort> <thing> &<pause>",
        explains_declared,
    ),
    rule(
        "注意 $a_i$ 可能大于 $n$。 => nothing",
        "<start> [注意] [,] <names> (可能 [会] (大于 | 小于 | 等于 | 为) <term> | 并不一定 (<loose> | <order>)+) &<pause> \
         | <start> (<plain> | 的)+ 不受限制 &<pause>",
        nothing,
    ),
    rule(
        "接下来 $n$ 行，每行两个整数 $l, r$，询问有几对数满足 $l \\le i < j \\le r$。 => n lines; each line; 2 more",
        "满足 <relation>",
        spans_positions,
    )
    .in_explanations(),
    rule("第一行一个字符串 $t$，表示要计算的表达式。 => line; 1 more; unread", "表达式 | 算式", alarm_of_strings)
        .in_explanations(),
    rule(
        "接下来 $n$ 行，每行两个整数 $u, v$。它连接了房间 $u$ 和 $v$。 => n lines; each line; 2 more",
        "<start> (它 | 这条 <thing>) (连接 | 定义 | 规定 | 给出 | 记录) [了 | 着]",
        explains_declared,
    ),
];
