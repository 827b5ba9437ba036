//! Clauses that rule out no input: definitions, conventions, permissions, and words on judging or on the layout.

use super::meaning::*;
use crate::grammar::meaning::{nothing, off_topic, remark, rephrases};
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    ("in_clause", "!(, | ; | . | 保证 | 满足 | 且 | 则) <any>"),
    ("nameless", "!<relation> !<name> !<sign> <in_clause>"),
    (
        "judging",
        "时限 | (时空 | 空间 | 内存) 限制 | 栈空间 | 数据包 | 官方数据 | crlf | windows | linux | 梯度 | 校验器 \
         | checker | spj | (测试点 | 子任务 | subtask) <nameless>* (分数 | 得分 | 分值 | <number> 分 | 依赖 | 捆绑 \
         | 等分) | 评分 | 计分方式 | (读入 | 输入 | 输出) (效率 | 速度 | 方式 | 优化) | 快读 | 精度 (问题 | 误差) \
         | 实数误差 | 64 位整 | 大样例 | 调试 | 才能通过 | 输入 (数据 | 文件 | 规模) [可能] (较 | 很) 大 \
         | 末尾 [有] [一个] 换行",
    ),
    ("unrestricted", "(无 | 没有) (特殊 | 额外 | 其他 | 其它 | 附加)+ [的] (限制 | 性质 | 约束 | 约定)"),
    ("restating", "即 | 也即 | 亦即 | 也就是 [说] | 换句话说 | 换言之 | 形式化 (地 | 的) [说]"),
    // With these, what is permitted may lie outside a stated bound or alphabet.
    ("widening", "负 | 空 | 零 | 小数 | 实数 | 前导 | 写 | 超 | 大 | 小 | 字符 | 符号 | 多余 | 换行 | 回车"),
    (
        "layout_word",
        "的 | 了 | 个 | 行 | 将 | 会 | 再 | 又 | 还 | 该 | 这 | 此 | 其 | 里 | 就 | 接 | 是 | 为 | 一个空格后 | 不换行 \
         | 标准 | 文件 | 输入 | 读入 | 给出 | 依次 | 分别 | 开始 | 开头 | 行首 | 形式 | 格式 | 信息 | 内容 | 具体 \
         | 总共 | 一共 | 如下 | 以下 | 按 [照] (如下 | 以下) 格式 | [以 | 由] 换行 [符] [标志] (结束 | 结尾) \
         | 类似 [地] | 同样 [地] | 在此之后 | 各 &(行 | 组) | 占 [据 | 用] <number> 行 | 按 [照] 顺序 | 逐 (个 | 行) \
         | 一次性 | 分别是 | 紧跟 [着] | 跟随 | 组成 &<pause>",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "保证 $n > 0$，下文令 $w$ 为最高的塔的层数。 => n > 0",
        "<start> [为 [了] [<thing>] 方便 [起见 | <thing>] [,]] (以下 | 下文 | 下面 | 我们 | 这里 | 不妨)* (令 | 设 \
         | 记 | 定义) (defined:<term> &(为 | 是 | 表示 | 代表 | 等于) | defined:<relation> | (<plain> | 的)+ 为 \
         defined:<name>) <in_clause>* &(, | ; | <end>)",
        defines_name,
    ),
    rule(
        "保证每个测试点的栈空间都足够。 => nothing",
        "<start> !<subtask> !<share> <nameless>* <judging> <nameless>* &(, | ; | <end>)",
        of_judging,
    ),
    rule(
        "对于所有数据，若您给出的方案不合法，就算作错误。 => nothing",
        "<start> ((如果 | 若) (你 | 您 | 选手) | (你 | 您 | 选手) 的 (输出 | 答案 | 程序 | 代码) \
         | 我们 [将] (采用 | 会按) | 请 (确保 | 不要))",
        turns_to_solver,
    ),
    rule(
        "对于部分测试点，$n \\le 5$。 => partly n <= 5",
        "<start> [对于 | 对 | 在 | 有 | 存在] [其中] (([一] 部分 | 某些 | 一些 | [大约 | 约 | 前 | 后 | 另] 一半 \
         | 总计 <number> 分) [的] (<tests> | 子任务 | subtask) | (其余 | 剩余 | 剩下 | 其他 | 其它 | 这些 | 此 | 该) \
         [的] (测试 (点 | 数据) | 子任务 | subtask) &(中 | , | ':' | 满足)) [中] | <start> [其中] 第 <range> 个 [点] \
         ':' | <start> label:<name> ':'",
        some_tests,
    ),
    rule(
        "塔一座比一座高，即 $a_i < a_{i+1}$。 => a[i] < a[i+1]",
        ", <restating> [, | ':'] [保证 | 满足 | 有] &(<relation> | ∀ | 对 [于] (任意 | 所有 | <relation>))",
        rephrases_clause,
    ),
    rule(
        "塔一座比一座高。也就是说，$a_i < a_{i+1}$。 => a[i] < a[i+1]",
        "<start> <restating> [, | ':'] &(<relation> | ∀ | 对 [于] (任意 | 所有 | <relation>))",
        rephrases,
    ),
    rule(
        "同一座塔可能被问到好几次。 => nothing",
        "<start> [注意] [,] (<undenied> | 的 | 不同 | 相同 | <names>)* (可能 | 不一定 | 未必 | 允许) \
         (!<widening> (<plain> | 的 | 是 | <meet> | <unlike> | 相同))+ &(, | ; | ')' | <end>) | <start> [注意] [, \
         | ':'] (<undenied> | 的)* 是 [相互 | 互相] 独立的 | [注意 [':']] [各 [组 | 个 | 次] | 每 (组 | 个 | 次) \
         | 任 [意] 两 (个 | 次)] (询问 | 操作 | <cases>) [之间 | 间] [是] [相互 | 互相 | 彼此] 独立 [的]",
        remark,
    ),
    rule(
        "地图左上角的坐标是 $(1, 1)$。 => nothing",
        "<start> [在这里 ,] [我们] [规定 | 约定 | 记 | 设] (<undenied> | 的)* (左上 | 左下 | 右上 | 右下 | 西北 | 西南 \
         | 东北 | 东南) 角 [的] [<thing> [的]] (坐标 | 位置) (为 | 是) <term> &<pause>",
        remark,
    ),
    rule(
        "第二行 $n$ 个整数，表示顾客的钱数。顾客按照先后顺序给出。 => line; 1 more",
        "[<thing>] [<be> | 将 | 均] 按 [照] (<thing> [的] 先后 | 先后 | [<thing>] (发生 | 发射 | 执行 | 操作 | 输入 \
         | 出现 | 到达) [的] | 从 (左 | 上 | 前) (到 | 至 | 往) (右 | 下 | 后) 的) 顺序 [依次] (给出 | 输入 | 描述) \
         [的]",
        in_order_of_events,
    )
    .everywhere(),
    rule("在给出的图中，没有自环。 => NoLoops", "[在] <the_graph> 中 &,", nothing),
    rule("第二行一个整数 $k$，不换行。 => line; 1 more", "<layout_word>", tells_layout),
    rule(
        "答案可能超过 `int` 的范围。 => nothing",
        "<start> [注意] (答案 | 结果) [有] (可能 | 也许) [会] ((很 | 较 | 非常) 大 | (为 | 是) (<number> | 负 [数]) \
         | (超过 | 超出) <integer_type> [的] [范围]) &<pause>",
        remark,
    ),
    rule(
        "其余数据没有特殊限制。 => nothing",
        "<start> ([对于] (其余 | 其他 | 剩余 | 剩下) [的] <tests> [,] | <nameless>+ 表示 [这一栏]) <unrestricted>",
        nothing,
    ),
    rule(
        "$2020$ 年 $1$ 月 $2$ 日：添加了一组数据。 => nothing",
        "(添加 | 增加 | 加入 | 修改 | 修正) [了] [<number> 组 | 部分 | 一些] [新的] <tests> &<pause>",
        off_topic,
    ),
    rule(
        "具体含义请参考输出格式。 => nothing",
        "<start> [具体 | 详细 | 更多] [的] [细节 | 解释 | 说明 | 含义 | 内容 | 信息 | 情况] [请 | 可 [以]] \
         (参 (见 | 考 | 照) | 详见) !(图 | picture) <nameless>+ &(, | ; | <end>)",
        nothing,
    ),
];
