//! The words in which a clause states a rule, whatever stands between them.
//!
//! In a clause, `^` and `$` are its ends, `■` is a value of the input, `●` a number, `◇` a quotation and `□` any other
//! formula.

/// What a rule is about. A statement that has a claim on the topic may repeat it in any words.
#[derive(Clone, Copy)]
pub enum Topic {
    Distinctness,
    Order,
    Primes,
    Parity,
    Connection,
    Loops,
    RepeatedEdges,
    Cycles,
    /// Anything else of lines with several values each.
    Rows,
    /// Anything else of several values.
    Items,
    Other,
}

pub struct Wording {
    #[cfg_attr(not(test), expect(dead_code))]
    pub example: &'static str,
    pub topic: Topic,
    /// One word of each part, in this order.
    pub parts: &'static [&'static str],
}

const fn wording(example: &'static str, topic: Topic, parts: &'static [&'static str]) -> Wording {
    Wording { example, topic, parts }
}

/// How a clause starts that is about the input's values, and not about the things of the story.
const VALUES: &str = "^■ ^所有 ^全部 ^这些 ^这■ ^每个数 ^每一个数 ^每个整数 ^每个元素 ^每项 ^每一项 ^每种数 ^每种字 ^每个字 ^任意两 \
    ^任何两 ^相邻两 ^相邻的两 ^相邻的数 ^相邻的字 ^第一个数 ^第一个字 ^最后一个数 ^后一 ^两个数 ^最大值 ^最小值 ^序列 ^数列 ^数组 ^字符串 \
    ^串中 ^这个序列 ^该序列 ^输入的 ^给出的 ^给定的 ^它们的总 ^它们的和";
/// A subject that is the input itself, of which hardly anything is said but rules.
const INPUT: &str = "^输入的 ^输入数据 ^输入中 ^给出的 ^给定的 ^所给 ^读入的 ^数据中 ^测试数据 ^序列 ^数列 ^数组 ^字符串 ^该字符串 ^该序列 \
    ^这个序列 ^串中 ^矩阵中 ^图中 ^整张图 ^这张图 ^树的直径 ^树的高度 ^■的取值 ^■是所有 ^■除以 ^■与■之 ^■和■之";
const LIMITING: &str = "不 没 只有 只能 只会 只出现 都是 均为 均是 必 一定 恰 至少 至多 最多 最大的 最小的 唯一";
const NONE: &str = "没有 不存在 不会 不可能";
const EVERY: &str = "任意 任何 所有 每个 每一 每两 每对 两两";
const AT_MOST: &str = "至多 最多 不超过 不大于";

pub const WORDINGS: &[Wording] = {
    use Topic::*;
    &[
        wording(
            "这些塔的高度都不一样。",
            Distinctness,
            &[VALUES, "不同$ 不同的$ 不相同 不相等 不等$ 不重复 不一样 互异 相异 只出现一次 恰好出现一次 排列$"],
        ),
        wording(
            "每座塔都建在不同的地方。",
            Distinctness,
            &["每", "独一无二 是唯一的$ 唯一的编号 唯一的位置 不同的位置 不同的地方 不同的点"],
        ),
        wording(
            "河边有 $n$ 个不重复的点。",
            Distinctness,
            &[
                "■",
                "不同位置 不同的位置 不同的结点 不同的节点 不同的点 不同的整数 不同的正整数 不同整数 不重复的 相异的 不重叠 \
                 不相同的 无重复元素 无重复数",
            ],
        ),
        wording(
            "名单里不会有重复的名字。",
            Distinctness,
            &[NONE, "重复的 两个相同 同一位置 同一个位置 同一个格 重合$ 重叠$"],
        ),
        wording(
            "他记得没有两座塔一样高。",
            Distinctness,
            &["没有两 没有任意两 不存在两 不会有两", "相同 相等 一样 同一"],
        ),
        wording(
            "每个位置上最多只有一座塔。",
            Distinctness,
            &["每个位置 每个格子 每个方格 每个坐标", AT_MOST, "有一 存在一"],
        ),
        wording(
            "这些高度已经排好了序。",
            Order,
            &[VALUES, "递增 递减 单调 不降 不增 升序 降序 排好 有序$ 有序的$ 从低到高 从高到低 先增 先减 总比 总是比"],
        ),
        wording("塔按高度从小到大给出。", Order, &["按", "递增 递减 升序 降序 从小到大 从大到小 时针", "给出"]),
        wording("$n$ 总是质数。", Primes, &[VALUES, "质数$ 素数$"]),
        wording("黑板上有一个质数 $n$。", Primes, &["一个质数■ 一个素数■ 质数表■ 素数表■"]),
        wording("黑板上有模数的一个原根 $n$。", Other, &["原根■"]),
        wording("所有高度的和是偶数。", Parity, &[VALUES, "奇数$ 偶数$ 奇偶性"]),
        wording("黑板上有一个偶数序列 $a$。", Parity, &["奇数序列■ 偶数序列■"]),
        wording(
            "这些数两两互质。",
            Other,
            &[
                VALUES,
                "互质 互素 平方数$ 平方因子 倍数$ 的约数$ 的因数$ 公约数为 公因数为 整除 幂$ 回文串$ 不全 唯一$ 开头$ 结尾$ \
                 最大的$ 最小的$ 不含 不会出现 只会用到 只能是 一定是● 就是●",
            ],
        ),
        wording(
            "这些数中至少有一个零。",
            Other,
            &[VALUES, "至少有一个 至少包含 恰有 恰好有 至多出现 最多出现 恰好出现 只有◇"],
        ),
        wording("两个数组的和相等。", Other, &[VALUES, "和相同$ 和相等$"]),
        wording("给出的字符串不是回文串。", Other, &[INPUT, LIMITING]),
        wording(
            "$n$ 至少是 $a_1$ 的两倍。",
            Other,
            &["^■不会 ^■不能 ^■不是 ^■恰好能 ^■至少是 ^■至多是 ^■一定 ^■必 ^■总是"],
        ),
        wording(
            "不会有连续的两个零。",
            Items,
            &["^不会有 ^不含 ^有且仅有一个 ^有且只有一个 ^没有三 不会同时 要么不相交"],
        ),
        wording("它们的异或和为 $0$。", Items, &["^它们 ^这些 ^这■", "和为● 和是● 积为● 依次升高 依次降低"]),
        wording(
            "每个人最多有 $3$ 个朋友。",
            Items,
            &["^每 ^与每", "最多有● 至多有● 恰有● 恰好有● 恰有两 不超过● 不大于● 不小于它"],
        ),
        wording(
            "最后一项必为零。",
            Items,
            &[
                "^最小的 ^最大的 ^最后一 ^第一项 ^字母◇ ^字符◇ ^左端点 ^右端点",
                "恰好出现 必为 必是 一定是 一定为 总是 只出现 唯一",
            ],
        ),
        wording(
            "倒下的塔不会再次倒下。",
            Items,
            &["不会再次 不会重复 永远不会有 绝不会 绝对不会 一定不会 不会出现 不会位于 不会在同一"],
        ),
        wording("每座塔有且只有一个守卫。", Items, &["每", "有且仅有 有且只有 恰好有 正好有 恰有"]),
        wording(
            "红色的塔总是成对出现。",
            Items,
            &["总是两两 成对出现 恰好有两个 正好有两个 正好两次 恰好两次 恰好一次 正好一次"],
        ),
        wording(
            "任意两座塔之间都没有墙。",
            Items,
            &["^任意两 ^任何两 ^每两 ^任两 ^任意三", "不 只有 没有 至多 最多 至少 一定"],
        ),
        wording("最多会有 $5$ 座塔同色。", Items, &["最多会有● 至多会有● 最多只有● 至多只有● 由不超过●个字"]),
        wording(
            "跳舞的两人一定是一男一女。",
            Rows,
            &["一定是 一定为 一定连接 一定在 总是小于 总是大于 一定小于 一定大于"],
        ),
        wording("其中一定存在一座矮塔。", Items, &["^一定存在 ^必定存在 ^必然存在 ^总存在"]),
        wording("恰有一个数是负的。", Items, &["^至少有一个 ^恰有一个 ^恰好有一个", "是 为 等于"]),
        wording(
            "相邻两座塔的高度差不超过 $9$。",
            Items,
            &["^所有 ^这些 ^相邻两 ^两个数 ^不同的数", "不超过● 不大于● 不小于● 至少有● 至少为●"],
        ),
        wording("$a_i$ 都小于 $n$。", Other, &["^■", "不超过■$ 不超过□$ 小于■$ 大于■$ 比■大$ 比■小$"]),
        wording("$a_1$ 和 $n$ 不相等。", Other, &["^■和■ ^■与■", "不相等 不相同 不同$"]),
        wording("$1$ 到 $n$ 的每个数都出现了。", Items, &["^■ ^●到■", "每个数", "出现"]),
        wording("高度不可能全是零。", Items, &[NONE, "公共部分 公共点 包含另一 孤立 全是 都在一条 连续三个 原点"]),
        wording("字符串的首尾相同。", Items, &["^第一个 ^字符串的首", "相同$ 相等$"]),
        wording(
            "人们总能在两地之间往来。",
            Connection,
            &["总是能 总能 总是可以 都能 都可以", "到达 抵达 走到 往来 行走 通行"],
        ),
        wording("所有村庄都是互通的。", Connection, &[EVERY, "互相到达 相互到达 可达 互达 互通 连通 联通 有路径"]),
        wording(
            "从首都可以到达其余的城市。",
            Connection,
            &["能 可以", "到达 抵达 走到 通往", "任意 任何 所有 每一个 其他 其余"],
        ),
        wording("从 $1$ 号村庄可以走到 $n$ 号村庄。", Connection, &["^从●", "能 可以", "到达■ 走到■"]),
        wording("不存在无法到达的村庄。", Connection, &[NONE, "无法到达 不能到达 不可达"]),
        wording(
            "这个路网是连通的。",
            Connection,
            &["图连通 是连通的 是联通的 一定有路 直接或间接 直接或者间接 连成了一个整体 连成一个整体"],
        ),
        wording("没有人是自己的朋友。", Loops, &[NONE, "自己 自身 本身 连接同一 连接相同"]),
        wording("每条路的两端都不同。", Loops, &["端点 两端 起点和终点", "不同$ 不相同"]),
        wording("每条航线连接不同的国家。", Loops, &["连接 连着", "不同的"]),
        wording(
            "两个村庄之间不会修两条路。",
            RepeatedEdges,
            &["之间 两个 同一对 每对", "至多 最多 只有 只会 只出现 不会", "一条 一次 两条 多条"],
        ),
        wording("这些关系不会互相矛盾。", Cycles, &[NONE, "成环 形成循环 出现环 走回 回路 回到出发 回到起点 矛盾"]),
        wording("这些道路构成二叉树。", Items, &["是 棵 颗 构成 形如", "二叉树"]),
        wording("整个路网是一条链。", Rows, &["是一条链 是叶子$ 二分图$"]),
        wording(
            "每个城市至少连着一条道路。",
            Items,
            &[
                "个点 个结点 个节点 个城市 个顶点",
                "至少 至多 最多 不超过 不大于",
                "条边 条出边 条道路 条公路 儿子 孩子 子结点 子节点 相连",
            ],
        ),
        wording("这棵树上的叶子一共不超过 $9$ 片。", Items, &["深度 度数 叶子", "不超过● 不大于●"]),
        wording("父亲的编号总比自己小。", Order, &["父亲 父结点 父节点 编号小", "小于 比自己 连向"]),
        wording("每条边至多在一个环上。", Rows, &["条边 条街道 条道路", AT_MOST, "环"]),
        wording("这些塔围成一个凸多边形。", Rows, &["不共线 凸多边形 简单多边形 不相交$ 互不包含"]),
        wording("答案都在 `int` 范围内。", Other, &["^答案 ^结果 ^最终答案", "不超过 不会超过 范围内"]),
        wording(
            "这个谜题的解是唯一的。",
            Other,
            &[
                "一定有解 必有解 解是唯一 解唯一 存在一种合法 不会超过● 总可以找到 总能找到 必定会存在 一定会存在 一定能找到 一定可以找到",
            ],
        ),
        wording("$a_i$ 是随机生成的。", Other, &[VALUES, "随机生成"]),
        wording("本题的数据是随机的。", Other, &["数据随机 数据是随机 数据为随机 数据均随机 数据均为随机 数据纯随机"]),
    ]
};
