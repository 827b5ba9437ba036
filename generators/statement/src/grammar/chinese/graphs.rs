//! What is said of a graph.

use crate::grammar::meaning::*;
use crate::grammar::pattern::Classes;
use crate::grammar::{Rule, rule};

pub const CLASSES: &Classes = &[
    (
        "graph_quality",
        "(simple:简单 | connected:(连通 | 联通) | undirected:无向 | directed:有向 | acyclic:无环 | bipartite:二分 \
         | [边 | 点] 带权 | 带 (边 | 点) 权 | 有根 | 无根 | 合法 | 正确) [的]",
    ),
    ("a_graph", "[一 (棵 | 颗 | 个 | 张)] <graph_quality>* (图 | tree:树 [[形 | 的] 结构] | forest:森林 | dag:dag)"),
    (
        "the_graph",
        "[(给出 | 给定 | 输入 | 所给) [的] [所有] | 该 | 这些 | 这 | 所有 | 这张 | 整张 | 整个 | 原] [<term> 条] [无向 \
         | 有向] (图 [<name>] | 边 | 道路) [中] | 输入 [数据] [中] | 数据中 | (给出 | 给定 | 输入) 的",
    ),
    (
        "flaw",
        "loops:(自环 | 自回边 | [<thing>] (连向 | 连接 | 指向 | 通向) (自己 | 自身) [的 <thing>] \
         | [从] [<thing>] 自己 (到 | 连向) 自己的 <thing> | (起点和终点 | 两端) 相同的 (边 | 道路) \
         | (边 | 道路) 连接 (相同的 | 同一 [个]) <thing>) | repeats:(重边 | 重复的 (边 | 道路)) | acyclic:环",
    ),
    ("flaws", "<flaw> ([<or>] [也] [无 | 没有 | 不存在 | 不会 (有 | 出现)] <flaw>)*"),
    ("flawless", "[既] (没有 | 无 | 不存在 | 不出现 | 不含 [有] | 不包含 | 不会 (有 | 出现 | 存在)) <flaws> [的情况]"),
    // Said of n - 1 edges, it makes them a tree.
    (
        "joined",
        "(连通 | 联通) !(块 | 分量 | 子) | (互相 | 相互) (到达 | 可达) | 互达 | (任意 | 任何 | 所有) \
         &((!(, | ;) <any>)* (到达 | 抵达 | 走到 | 可达)) | 唯一 [的] [一条] [简单] 路径 | (有且 (仅 | 只) 有 \
         | (仅 | 只) 存在) 一条 | (由 | 以 | 有 | 通过 | 被) !<name> !<number> <term> 条 (!连 <plain> | 的)+ (连接 \
         | 相连)",
    ),
    (
        "all_joined",
        "连接 (了 | 着 | 起) (所有 | 全部) | 保持 <thing> (连通 | 联通) | (把 | 将) 所有 (<undenied> | 的)+ (连接 \
         | 连通 | 联通 | 连) (起来 | 在 [了] 一起) | (所有 | 任意两 | 任何两 | 每两) (<undenied> | 的)+ 直接或 [者] \
         间接",
    ),
    ("vertex", "号 ([节 | 结 | 顶] 点 | 城市)"),
    ("any_two", "(任意 | 任何 | 每) 两 [个 | 座 | 台] [<thing>] [之间 | 间]"),
    (
        "connectivity",
        "(<any_two> | 所有 <thing>) [都 | 均] [是] [可以 | 能 [够]] [(通过 | 经过 | 沿着) (<undenied> | 的 | 若干)+] \
         [直接或 [者] 间接 [地]] [互相 | 相互] (到达 | 抵达 | 可达 | 互达 | 连通 | 联通) [的] | <any_two> [都 | 均] \
         [可以 | 能 [够]] [通过 <thing> [<thing>]] 直接或 [者] 间接 [地] 相连 [的] | (<any_two> | 每 [一] 对 <thing> \
         之间) [都 | 均] (有且 (仅 | 只) 有 | 恰 [好] 有 | 有 | 存在) [唯一 [的]] 一条 [简单] 路径 [可达 | 相连] \
         | 两两 [之间] [都 | 均] 可达 | <any_two> [都 | 均] [是] (存在 | 有) <thing> (连通 | 联通) [的] \
         | 从 (任 (意 | 何) [一个] | 每个) <thing> [出发] [,] [都 | 总] (能 [够] | 可以) [通过 (<plain> | 的 \
         | <term>)+ [,]] 到达 (任意 | 任何 | 所有 | 其他 | 另外)+ [的 | 一个] <thing> | <any_two> 的 [简单] 路径 [都] \
         是唯一的 | [(通过 | 经过) (<undenied> | 的 | 若干 | 一定数量)+ [,]] [都 | 均 | 总] (能 [够] | 可以) 从任 (意 \
         | 何) [一 <classifier>] <thing> [出发] [,] (到达 | 走到 | 抵达) (任意 | 任何 | 所有 | 其他 | 另外)+ [的 \
         | 一 <classifier>] <thing>",
    ),
    (
        "no_repeats",
        "(<any_two> | 两 [个] <thing> [之] 间) ((最多 | 至多) [只] [会] (有 | 存在) | [只] [会] (有 | 存在) (最多 \
         | 至多)) 一条 [直接相连的] <thing> [[直接] (相连 | 连接) | 存在] | (每 [一] 对 | 任意两 [个]) <thing> (最多 \
         | 至多) [只] (被 | 由 | 通过) 一条 <thing> [直接] (连接 | 相连) | 无序 [数 | 点] 对 [<name>] \
         (不 [会] 重复 [出现] | <unlike>) | <given> 边不 [会] 重复 | 每 (条 [无向 | 有向] 边 | 对 <thing>) [在输入中] \
         (只 [会] | 至多 | 最多) [被] (描述 | 给出 | 出现) 一次 | ([同] 一条 | 每 [一] 条) <thing> [<thing>] \
         (不会 [被] ((描述 | 给出 | 出现) (多 | 两) 次 | 重复 (给出 | 出现)) | (只 [会] | 最多 | 至多) [被] (给出 \
         | 出现) 一次) | (道路 | 街道 | 边) [的] [信息] 不会重复 (给出 | 出现) | 没有两 <thing> (被 | 由) 多条 <thing> \
         (连接 | 相连) | (<any_two> | 两 [个] <thing> [之] 间) 不会 (有 | 存在) (多条 | (超过 | 多于) 一条) <thing> \
         | (没有 | 不存在) 两条 (边 | 道路) 连接 [着] (同一对 | 相同的两个) <thing> | (没有 | 不存在) 重复的无序 (数 \
         | 点) 对 [<name>] [出现]",
    ),
    (
        "allowance",
        "([是] 可能 [会] (有 | 存在 | 出现 | 包含 | 含有) | 允许 [有 | 存在 | 出现] | 不保证 (没有 | 无 | 不存在) \
         | 不排除 [有 | 存在]) <flaws> [的情况] | [两 [个] <thing> 之间] 可能 (有 | 存在) repeats:多条 <thing> \
         | 不保证 [图] disconnected:(连通 | 联通) | (不一定 | 可能不) disconnected:(连通 | 联通)",
    ),
];

pub const RULES: &[Rule] = &[
    rule(
        "保证给出的图是一棵树。 => Tree",
        "[<the_graph> | <given> [<term> 个] (<thing> | <name>) | <thing> (与 | 和) <thing>] [可以 | 能] [正确 | 恰好] \
         (<be> | 构成 | 形成 | 组成 | (表示 | 描述) [了 | 的是] &一棵) [了] <a_graph> !(的 | 中 | 上 | 边 | 根) \
         | <the_graph> [是] <graph_quality>+ | <start> connected:(连通 | 联通) | <start> <thing> (<be> | [<all>] 可以) \
         undirected:(双向 | 无向) [的 | 道路 | 边 | 通行] &(<end> | ,) | <start> 每 [一] 条 <thing> [<all>] 连接 [着 \
         | 了] no_loops:(两 <classifier> 不同的 <thing>) &<pause>",
        graph,
    ),
    rule("图中没有重边和自环。 => NoLoops; NoRepeatedEdges", "[<the_graph>] <flawless>", graph).everywhere(),
    rule("任意两个城市可以互相到达。 => Reachable; Connected", "connected:<connectivity>", graph).everywhere(),
    rule("任意两点之间最多有一条边。 => NoRepeatedEdges", "listed_once:<no_repeats>", graph).everywhere(),
    rule(
        "存在一条从 $1$ 到 $n$ 的路径。 => reaches(1, n)",
        "[至少] (存在 | 有) [至少] [一条] [从] [<thing>] from:<term> 到 [<thing>] to:<term> 的路径 | from:<number> \
         [<vertex>] (和 | 与) to:<term> [<vertex>] [之间] [是] (连通 | 联通) [的] | (从 from:<term> [<vertex>] \
         | from:<term> <vertex>) [出发] [一定] (能 [够] | 可以) 到达 to:<term> [<vertex> | <plain> &<end>] \
         | 从 [点 | 节点 | 结点] from:<term> [号 [点 | 节点 | 结点]] [出发] [一定] (能 [够] | 可以) 到达 (所有 | 任意 \
         | 其他 | 其余)+ [的 | 一个] ([节 | 结 | 顶] 点 | 城市) | [从] from:<term> 号 <thing> [出发] [一定] (能 [够] \
         | 可以) 到 [达] (所有 | 任意 | 其他 | 其余)+ [的 | 一个] <thing> &<pause>",
        reaches,
    ),
    rule(
        "每个点的度数不超过 $3$。 => degrees(0, 3)",
        "(每个 | 所有 | 任意) [节 | 结 | 顶] 点的度 [数] [均 | 都] (不超过 | 不大于 | 至多为 | 最多为) bound:<term>",
        degrees,
    ),
    rule("可能有重边。 => RepeatedEdges", "[<the_graph>] allowed:<allowance>", graph).everywhere(),
    rule(
        "第一行一个整数 $k$，表示树的点数。 => line; 1 more; perhaps Tree",
        "tree:树 | rooted:(父亲 | 父节点 | 父结点 | 左 (儿子 | 孩子 | 子 | 链接) \
         | (是 | 为) <name> 的 [一个] [直接] (儿子 | 孩子 | 子 (节 | 结) 点 | 上司 | 上级 | 下属)) \
         | directed:(有向 | 单向) | undirected:(无向 | 双向) \
         | some_permutation:<arrangement> | (顺序 | 依次 | 到大 | 到小 | 到右 | 重新) 排列",
        passing_graph,
    )
    .in_explanations(),
    rule(
        "有一棵树，道路是单向的。 => perhaps Tree; perhaps Directed",
        "tree:(树 | <joined>) | directed:(有向 | 单向) | undirected:(无向 | 双向) | some_permutation:<arrangement> \
         | (顺序 | 依次 | 到大 | 到小 | 到右 | 重新) 排列",
        passing_graph,
    )
    .in_the_story(),
    rule(
        "给定一张简单无向连通图。 => perhaps Connected; perhaps Undirected; perhaps NoLoops; perhaps NoRepeatedEdges",
        "(的 | 一 (个 | 张)) <graph_quality>+ 图 | <flawless> | connected:(<connectivity> | <all_joined>) \
         | listed_once:<no_repeats> | allowed:<allowance> | unclear:(仙人掌 | 基环树 | 平面图 | 竞赛图)",
        graph,
    )
    .in_the_story(),
    rule("这是一棵外向树。 => perhaps Rooted; perhaps Tree; perhaps Directed", "directed:(外向 | 内向) tree:树", graph)
        .in_the_story(),
];
