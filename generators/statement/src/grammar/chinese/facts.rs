//! Subjects, and what is said of them.

use super::meaning::{earlier_parents, letters_occur, measured_subject, places_of_all};
use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("determiner", "every:(所有 | 每个 | 每一个 | 各 [个] | 全部 | 任意 | these:这些 | 每对) [的] | 该 | 此"),
    // As a noun. It is also the verb "to arrange".
    ("arrangement", "排列 !(的 | 顺序 | 方式 | 成 | 在 | 着 | 好)"),
    ("whole", "(序列 | 数列 | 数组 | 矩阵) [中] [的]"),
    ("given", "(输入 | 给出 | 给定 | 读入) [数据 | 文件] [中] [的]"),
    (
        "referent",
        "它们 | 其 | [<given>] [<determiner>] [<given>] ([字符串 | 序列 | 数组 | 整数 | 有序对 | 数对 | 二元组 | 数列] \
         (names:(!<number> <term> (<and> !<number> <term>)*) | '{' names:<name> '}') \
         | plural:(strings:(字符串 &(均 | 都))) | strings:(字符串 | 单词 | 串) | [<term> 个] numbers:(数字 | 数值 \
         | 整数 | 自然数 | 数据 | 数) | strings:([字符串 [中] [的] [所有]] characters:(字符 | 字母)) \
         | items:([<whole>] [每个] 元素 | <whole> [每个 | 所有] [整] 数 [字]) | (names:<name> | '{' names:<name> '}') \
         中 [的] [所有 | 每个] (元素 | [整] 数) | [<term> 个] rows:(points:(点 [的坐标] | 区间 | 二元组 | 数对) \
         | points:(on_axes:(<thing> [的] 坐标 | (障碍 | 整) 点)) | 三元组) | noun:(coordinates:坐标 [值] \
         | !(<next> | <number>) <thing>))",
    ),
    (
        "over_cases",
        "(所有 | 各组 | 全部 | 各个) <cases> [中 | 内] [的] \
         | [在] (单个 | 每个 | [同] 一个) (测试 [点] | 输入文件) (中 | 内 | &所有) [的]",
    ),
    (
        "sign",
        "[均 | 都] (at_most:(不 [会] (超过 | 大于 | 多于 | 高于) | 小于 [或] 等于 | (至多 | 最多) [为 | 是] \
         | 最大 (为 | 是 | [值] 不超过) | 上限 <be> | '<=') | at_least:(不 [会] (小于 | 少于 | 低于) | 大于 [或] 等于 \
         | 至少 [为] | '>=') | less:(小于 | '<') | greater:(大于 | '>') | unequal:(不等于 | 不为) \
         | equal:(等于 | 恰好为 | 恰为))",
    ),
    (
        "interval",
        "[均 | 都] [([取值] 范围 | 值域) [为 | 是 | 从] | 取值] [在 | 介于 | 位于 | 属于 | ∈] [区间 | 范围] (<range> [∩ ℤ] \
         | lo:<term> (到 | 至 | 和 | 与) hi:<term>) [之间 | [的] (范围 | 区间) [之 | 以] 内 | 内 | 以内 | 之内 | 中 | 间] \
         ['(' (含 | 包含 | 包括) [端点 | 两端 | <term> 和 <term>] ')']",
    ),
    ("unit", "[千 | 厘] 米 | 秒 | 分钟 | 小时 | 元 | [千] 克 | 岁"),
    ("symbol", "<quote> | <number> | '#' | '*' | '?'"),
    ("symbols", "<one_symbol> ([<or> [字符]] <one_symbol>)*"),
    ("bare_sign", "symbol:('(' | ')' | '[' | ']' | '{' | '}' | '+' | -- | '*' | '#' | '?')"),
    // Without quotation marks, only the words around them tell letters from names.
    ("bare_letters", "symbol:<name> (<or> [字符 | 字母] (symbol:<name> | <symbol>))+"),
    (
        "places",
        "[at_most:(最多 | 至多 | 不超过)] [[仅 | 只] 有 | 保留 | 包含 | <be>] count:<term> 位小数 [位] \
         | 小数 (位数 | 部分) [<all>] at_most:(最多 | 至多 | 不超过) [有] count:<term> [位] \
         | at_most:((最多 | 至多) (精确 | 保留) | 精确) 到小数点后 count:<term> 位 | 小数点后 [的] [位数] [<all>] \
         [at_most:(最多 | 至多 | 不超过 | 不多于) | 恰好] [[只] 有] count:<term> [位] [小数 | 数字]",
    ),
    ("one_symbol", "span:<quote> (-- | '~' | ... | 到 | 至) span:<quote> | <symbol> ['(' <plain>+ ')']"),
    (
        "letters",
        "(lower:(upper:大小写) | lower:小写 [(或 | 和) upper:大写] | upper:大写 [(或 | 和) lower:小写]) [的] [英文 \
         | 拉丁] (字母 | 字符) | latin:(英文 | 拉丁) [lower:小写 | upper:大写 | lower:(upper:大小写)] 字母 \
         | latin:字母 | digits:(数字 [字符]) | space:空格 | question:问号 | underscore:下划线",
    ),
    (
        "alphabet_part",
        "narrowed:(<letters> (<symbols> | <bare_letters> | '(' <symbols> ')') | <symbols> [之间] 的 <letters>) \
         | <letters> !<quote> | 字符 <bare_letters> | <bare_sign> ([, | 和 | 与] <bare_sign>)+ &(组成 | 构成 | <end>) \
         | <bare_letters> (&((组成 | 构成) 的 (字符串 | 串)) | [这] <number> 种 (字符 | 字母)) | [字符 | 减号 | 横线 \
         | 井号 | 点] <symbols> [[这] (<number> | 几) 种 ([小写 | 大写] (字符 | 字母) | !(小写 | 大写))]",
    ),
    ("alphabet", "<alphabet_part> (<or> <alphabet_part>)*"),
    ("choice", "[字符 | 数字] values:(<quote> | <number>) ['(' <plain>+ ')']"),
];

pub const RULES: &[Rule] = &[
    rule("满足 $1 \\le n \\le 9$。 => 1 <= n; n <= 9", "<relation>", relation).everywhere(),
    rule(
        "$n = 1$ 或 $2$。 => n in {1, 2}",
        "<relation> ([,] 或 [者] <relation>)+ | <relation> 或 values:(<number> | <quote>)",
        either,
    ),
    rule(
        "若 $n = 1$，则 $a_i \\le 5$。 => if n = 1 then a[i] <= 5",
        "((若 | 如果 | 当) | <start> &(<relation> 时)) premise:(<relation> (且 <relation>)*) [时] [,] [则 | 那么 \
         | 有] conclusion:(<relation> ((且 | ,) <relation>)*) &(<end> | ; | , 若)",
        implication,
    ),
    rule(
        "对于任意 $1 \\le i \\le n$，$a_i \\ge 0$。 => 1 <= i; i <= n; a[i] >= 0",
        "(对于 | 对 | ∀) [任意 | 所有 | 每个 | 每一个] [合法] [的] (names:(<name> (, <name>)*) [<interval>] \
         | [满足] &<relation>)",
        for_each,
    ),
    rule(
        "对于所有的 $a_i$，都有 $a_i \\ge 0$。 => a[i] >= 0",
        "(对于 | 对) (任意 | 所有) [合法] [的] <names> , [都] (有 | &<relation>) | 的 <name> [,] (都 | 均) 有",
        nothing,
    ),
    rule(
        "对于操作 $1$，$n \\le 5$。 => n <= 5",
        "(对于 | 对 | 在) [每个 | 每次 | 所有 [的]] (操作 | 询问 | 事件) tags:(<number> (<and> <number>)*) [中] \
         | [对于] [每次 | 每个 | 所有] tags:<number> 操作 [中] &(, | 有 | 满足 | 保证 | <relation>)",
        in_kinds,
    ),
    rule(
        "不存在 $i, j$ 使得 $a_i = a_j$。 => distinct(a[i])",
        "(不存在 | 不会出现 | 不可能找到) [一对 | 两 <thing>] [不同的] <names> [, positions:<relation>] [,] (使得 \
         | 满足) equations:(<relation> (且 <relation>)*)",
        no_equal_rows,
    ),
    rule(
        "$1 \\le$ 字符串 $s$ 的长度 $\\le 9$。 => 1 <= len(s); len(s) <= 9",
        "lo:<number> '<=' <referent> [的] [length:长度 | 大小] '<=' hi:<term>",
        enclosed_subject,
    ),
    rule(
        "第二行 $n$ 个整数 $b_i$，表示高度，不超过 $9$。 => line; 1 more; b[i] <= 9",
        "(, | '(') [all:(均 | 都)] at_most:(不超过 | 不大于) bound:<number> &(<end> | ')')",
        compare_explained,
    )
    .in_explanations(),
    rule(
        "$s$ 仅含小写字母，且总长不超过 $9$。 => s is \"a-z\"; sum(len(s)) <= 9",
        "[total:总] length:(长度 | 长) [total:(之和 | 总和)] &(<sign> | <interval> | <be>) | absolute:绝对值 &<sign>",
        measured_subject,
    ),
    rule(
        "所有 $s$ 的长度之和不超过 $9$。 => sum(len(s)) <= 9",
        "[<over_cases>] <referent> [的] [total:总] [length:(长度 | 长 | 位数) | absolute:绝对值 | 值 | 大小] \
         [[的] total:(之和 | 总和 | 和 | 加起来)] [均 | 都 | 全部 | 全] &(<sign> | <be> | <interval> \
         | [一定] (在 | 属于) '{' | 不可能 相 | 仅 | 只 | 由 | 中 | 内 | 包含 | 互 | 两两 | 各不 | 不重复 \
         | [能] (构成 | 形成) | <order> | 非空 | 最多 | 至多 | 小数 | 保留 | 不含 | [能] 被 | 均 | 都 | 不 [会 | 完] \
         (全 | 同时) | 在 <term> (以内 | 之内) | 要么 | 必 (为 | 是))",
        subject,
    ),
    rule(
        "$n$ 之和与 $a_i$ 之和均不超过 $9$。 => sum(n) <= 9; sum(a[i]) <= 9",
        "[<over_cases>] (names:<name> [的] (之和 | 总和 | 和) <and>)+ names:<name> [的] total:(之和 | 总和 | 和) \
         [<all> | 分别] &<sign>",
        subject,
    ),
    rule(
        "输入按 $a_i$ 从小到大的顺序给出。 => a[i] is Ordered(Ascending, false)",
        "[<thing>] (按 [照] | 以) names:<name> [的] <order> [的] [顺序] (给出 | 排列 | 排序) | [<given>] names:<name> \
         [<be> | 已 [经]] (按 [照] | 以) <order> [的] [顺序] (给出 | 排列 | 排序 | 排好) [的]",
        subject,
    ),
    rule(
        "$s$ 的每一位只能是 `x` 或 `y`。 => s[#] in {x, y}",
        "<referent> [中] [的] characters:(每 [一] (位 | 个字符)) &([只 [可] 能] <be> | 均 | 都) \
         | strings:(characters:(每 [一] 个字符)) 可能 &<be> \
         | <referent> 的 (第 nth:<number> 个 | last:最后一个) (字符 | 元素) &<be>",
        subject,
    ),
    rule(
        "所有输入均为正整数。 => n is Integer; a[i] is Integer; n >= 1; a[i] >= 1",
        "all_numbers:([所有] <given> [所有] [的] [数 [字 | 值]] | 所有 [的] 数据) <be> &([<limit> 的] (正 \
         | 非负) 整数)",
        subject,
    ),
    rule(
        "没有两个字符串是相同的。 => distinct(s)",
        "distinct:(没有 | 不存在) 两个 (strings:(字符串 | 单词) [是] [完全] 相同 [的] \
         | [完全] 相同的 strings:(字符串 | 单词))",
        subject,
    ),
    rule(
        "接下来 $n$ 行，每行两个整数 $x, y$。任意三点不共线。 => n lines; each line; 2 more; noncollinear(x, y)",
        "任意三 [个 | 棵 | 座] rows:(points:<thing>) [都 | 均] 不 [会] (共线 | 在 [同] 一 [条] 直线上) \
         | (不存在 | 没有) [任意] 三 [个] rows:(points:点) 共线",
        noncollinear,
    ),
    rule(
        "只会出现 `x`，`y` 两种字符。 => s is \"xy\"",
        "<start> strings:((只 | 仅) [会] (出现 | 包含 | 有 | 含 [有])) &(<symbols> [这] <number> 种字符 | <letters> \
         <end>) <alphabet> | strings:(字符集 (为 | 是)) [全体 | 所有] ['{'] <alphabet> ['}']",
        subject_consists,
    ),
    rule(
        "$n \\equiv 1 \\pmod 4$ 成立。 => (n-1)%4 = 0",
        "value:<term> [not:not] ≡ congruent:<term> ['(' mod modulus:<term> ')'] [成立] \
         | value:<name> 除以 modulus:<term> [的] 余 [数] [<be>] congruent:<number>",
        congruence,
    ),
    rule("保证 $4 \\mid n$。 => n%4 = 0", "divisor:(<number> | <name>) '|' value:<name>", divides),
    rule("单个测试点中，$n$ 之和不超过 $9$。 => sum(n) <= 9", "<over_cases>", over_cases),
    rule("$n$ 均为奇数。 => n is Integer; n%2 = 1", "<be> | 均 | 都 | 中 | [能] (构成 | 形成) [了]", link),
    rule(
        "不存在两个点重合。 => distinct(a[i])",
        "distinct:(不存在 | 没有) [任意] 两 [个] rows:(points:<thing>) (重合 | [的] 坐标 [完全] 相同 | [将 | 会] (处于 \
         | 位于 | 在) 同一 [个] (位置 | 坐标) [上] | (拥有 | 具有 | 有) 相同 [的] 坐标) | 不同的 rows:(points:<thing>) \
         distinct:(不 [会] 重合) | 同一 [个] rows:(points:(坐标 | 位置 | 点)) distinct:((只 [会] | 最多 | 至多) [被] \
         (给出 | 出现) 一次 | 不会 (重复 | 多次) (给出 | 出现)) | 任意两 [个] rows:(points:<thing>) 的 (坐标 | 位置) \
         [都 | 均] distinct:(不 [会] (重合 | 相同 | 同)) | distinct:(不存在 | 没有) 两个 (具有相同坐标 | (位置 | 坐标) \
         [完全] 相同) 的 rows:(points:(on_axes:<thing>))",
        subject,
    ),
    rule(
        "$n$ 不超过 $9$。 => n <= 9",
        "<sign> [有 | 包含 | 含有] bound:<term> [length:(个 [英文] (字符 | 字母) | 位) | <unit>] | [固定] <be> \
         bound:<term> &(<end> | ,) | 在 bound:<term> at_most:(以内 | 之内)",
        compare,
    ),
    rule("$n$ 在 $1$ 到 $9$ 之间。 => 1 <= n; n <= 9", "<interval>", between),
    rule(
        "$a_i$ 两两不同。 => distinct(a[i])",
        "[一个] <quality>+ [<sort> !(的 (长度 | 每))] | [一个] <sort> | coprime:(互质 | 互素) \
         | [一个] [<range> 的 | lo:<term> (到 | 至) hi:<term> 的] [一个] permutation:排列 \
         | no_leading_zero:((不含 [有] | 没有 | 无 | 不包含) 前导 <term>) | non_negative:(非负 | ∈ ℕ) \
         | positive:(∈ ℕ '^' ('+' | '*')) | prime:(∈ ℙ) | integer:(∈ ℤ) | [一个] <order> [的] <list>",
        qualities,
    ),
    rule(
        "第二行 $n$ 个整数 $b_i$，表示按从小到大的顺序给出的高度。 => line; 1 more; b[i] is Ordered(Ascending, false)",
        "permutation:<arrangement> | [将] [按 [照] | 以] <order> [的] [顺序] [依次] [给出 | 排列 | 排序 | 出现]",
        list_quality,
    )
    .everywhere(),
    rule(
        "$s$ 只可能包含小写字母。 => s is \"a-z\"",
        "[中 | 内] [均 | 都] [仅 [仅] | 只 | 均 | 全部 | 全 | 都] [会 | 可能] (由 | 包含 [有] | 含有 | 含 | 包括 | 有 \
         | 出现) <alphabet> [组成 | 构成] | [只 | 仅] (有 | 包含) !一 <number> 种 (字符 | 字母) [':' | ,] <symbols> \
         | <be> &<letters> <alphabet> [中的 [某] 一 (个 | 种) | 之一] | [<all>] 在 &<quote> <alphabet> (之内 | 之间 \
         | 范围内) | <be> <bare_letters> (中的 [某] 一 (个 | 种) | 之一)",
        consists,
    ),
    rule(
        "$n$ 为 $1$ 或 $3$。 => n in {1, 3}",
        "(或 | 要么) (是 | 为) <choice> ([,] (或 | 要么) (是 | 为) <choice>)+ | ([只 [可] 能 | 只会 | 必 [须]] <be> \
         | ∈ | 只 [能] 取) ['{'] <choice> (<or> <choice>)+ ['}'] [[这] <number> (个 | 种) (字符 [串] | 字母 | [整] 数 \
         | 值)] [之一 | 中的 [某 | 其中] 一 (个 | 种)] | [一定 | <all>] (在 | 属于) [集合] '{' <choice> (, <choice>)+ \
         '}' [之 | 当] [中 | 内] | ∈ '{' values:<name> (, values:<name>)+ '}' | 非 <choice> 即 <choice> \
         | <choice> (, <choice>)* (或 [者] <choice>)+ &(, | <end>) | ['(' | 可能 <be>] <choice> (<or> <choice>)+ (之一 \
         | 中的 [某] 一 (个 | 种)) [')'] | (只 | 仅) 有 <choice> (<or> <choice>)+ <number> 种 [可能] | '(' <choice> \
         (或 [者] <choice>)+ ')'",
        one_of,
    ),
    rule("保证 $n \\in \\{1, 3\\}$。 => n in {1, 3}", "names:(<term> (, <term>)*) &∈", subject).everywhere(),
    rule(
        "第一行一个整数 $k$，表示类型（$k \\in \\{1, 3\\}$）。 => line; 1 more; k in {1, 3}",
        "∈ '{' <choice> (, <choice>)* '}' | 非 <choice> 即 <choice>",
        one_of,
    )
    .in_explanations(),
    rule(
        "$n$ 是 $3$ 的倍数。 => n%3 = 0",
        "bound:<term> 的 ([整 [数]] 倍 [数] | divides:(约数 | 因数)) | [能] 被 bound:<term> 整除",
        divisible,
    ),
    rule("$n$ 最多有两位小数。 => n is Places(0, 2)", "<places>", places),
    rule(
        "第二行一个实数 $x$。输入的实数最多有两位小数。 => line; 1 more; x is Places(0, 2)",
        "<start> [every:(([所有] <given> [所有 [的]] | 所有 [的] | 每个) [实数 | 浮点数 | 小数 | 数 [字 | 据]]) [的]] \
         [<all>] <places>",
        places_of_all,
    ),
    rule("$a_i$ 不全相等。 => count(a[#] != a[#+1]) >= 1", "不 [完] 全 (相等 | 相同 | 一样)", varies),
    rule(
        "$a_i$ 不全为 $0$。 => count(a[#] != 0) >= 1",
        "of_subject:(not_all:(不 [会] (全 [部] | 都 | 同时))) &(为 | 是 | 等于)",
        quantifies,
    ),
    rule(
        "至少有一次操作 $2$。 => asked(2)",
        "(至少 (有 | 存在 | 包含) 一 (个 | 次) | 一定 (有 | 存在) | 存在至少一 (个 | 次)) ((操作 | 询问) tag:<tag> \
         | tag:<tag> [号 | 类] (操作 | 询问) | 第 tag:<number> (种 | 类) (操作 | 询问)) &<pause>",
        asked,
    ),
    rule(
        "第二行 $n-1$ 个整数 $f_i$，表示父亲。父亲的编号小于儿子的编号。 => line; 1 more; perhaps Rooted; 1 <= f[i]; f[i] < i",
        "[每个 [节 | 结] 点的] 父 (亲 | 节点 | 结点) [节点 | 结点] [的] 编号 [一定 | 都 | 均] [严格] 小于 \
         (自己 | 自身 | 它 [本身] | 其 [本身 | 自身] | 孩子 | 儿子 | 子 (节 | 结) 点 | 该 [节 | 结] 点) [[的] 编号]",
        earlier_parents,
    ),
    rule(
        "至少有一个 $i$ 使得 $a_i = 0$。 => count(a[i] = 0) >= 1",
        "(至少 (有 | 存在) 一个 | 存在 [至少] [一个] | unique:((恰好 | 有且 (仅 | 只)) 有一个)) (<name> \
         | positions:<relation>) [,] (使得 | 满足) condition:<relation>",
        exists,
    ),
    rule(
        "保证地图中恰好有一个 `S` 和一个 `T`。 => count(S) = 1; count(T) = 1",
        "[(<thing> | within:<name>) (中 | 上 | 里 | 内)] [分别 | 各] [包含 | 存在 | 有] (at_least:至少 | at_most:(至多 \
         | 最多) | 恰 [好] | [有且] (仅 | 只)) [有 | 包含 | 存在 | 出现] count:<number> 个 [字符] <quote> \
         (<and> [一个] <quote>)* &<pause> | [字母 | 字符] <quote> (<and> <quote>)* [<all> | 各] [恰好] 出现 [了] \
         count:<term> 次",
        letters_occur,
    ),
    rule(
        "每个数至多出现两次。 => count(each a[i]) <= 2",
        "[within:<name> 中 [的] | <range> [中] [的]] 每 [一] 个 [整] 数 [字] [都 | 均] (恰好 | at_most:(至多 | 最多 \
         | 只 [会])) 出现 [了] count:<term> 次",
        frequency,
    ),
    rule(
        "输入没有前导零。 => n is NoLeadingZero; a[i] is NoLeadingZero; s is NoLeadingZero",
        "<start> [输入] (没有 | 不含 [有]) 前导 <number>",
        plain_numbers,
    ),
];
