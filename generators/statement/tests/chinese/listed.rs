//! Which sentences state a rule, and are listed if no format holds it.

use super::*;

#[test]
fn a_noun_that_means_no_value_is_listed() {
    for rule in
        ["塔的宽度不超过 $9$", "答案不超过 $99$", "造价之和不超过 $99$", "加高后的高度不超过 $99$", "塔的颜色互不相同"]
    {
        let bounds = format!("$1 \\le n \\le 50$，所有输入的数不超过 $900$，{rule}。");
        assert_listed(["", TOWERS, &bounds, "1\n3 4"]);
    }
}

#[test]
fn a_rule_is_not_taken_for_an_explanation() {
    let input = "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行两个整数 $l, r$";
    let bounds = "$1 \\le n \\le 50$，$1 \\le l \\le r \\le 90$。";
    let whole = outcome(["", &format!("{input}，表示一条线段。"), bounds, "2\n1 2\n4 5"]);
    assert_eq!(whole.1, 0);
    let rules = [
        "线段互不相交",
        "所有线段的长度都是奇数",
        "任意两条线段没有公共点",
        "线段按左端点递增的顺序给出",
        "且这些线段构成一个连通的区间",
        "每条线段的长度不超过 $9$",
        "除了 $l = 1$ 的线段都很短",
        "恰好有一条线段经过原点",
    ];
    for rule in rules {
        for planted in [format!("{input}，{rule}。"), format!("{input}，表示一条线段。{rule}。")] {
            assert_ne!(outcome(["", &planted, bounds, "2\n1 2\n4 5"]), whole, "{planted}");
        }
        let planted = format!("{bounds}{rule}。");
        assert_ne!(outcome(["", &format!("{input}。"), &planted, "2\n1 2\n4 5"]), whole, "{planted}");
    }
}

#[test]
fn a_rule_that_only_the_story_gives_is_not_lost() {
    let input = "第一行一个整数 $n$。\n\n第二行 $n$ 个整数 $a_i$。";
    let page = |story| [story, input, "$1 \\le n, a_i \\le 50$。", "3\n1 4 5"];
    let plain = outcome(page("有 $n$ 根柱子。"));
    assert_eq!(plain.1, 0);
    for story in [
        "有 $n$ 根柱子，它们的高度 $a_i$ 是单调递增的。",
        "柱子的根数 $n$ 是奇数。",
        "纸上写着 $n$ 个不同的整数。",
        "每根柱子都有一个与其他柱子不相同的高度。",
        "给定一个数列 $a$，满足 $a_i \\ge i$。",
    ] {
        assert_ne!(outcome(page(story)), plain, "{story}");
    }
}

#[test]
fn figures_on_a_map_and_corners_of_a_rectangle_are_listed() {
    let map = "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行 $n$ 个字符，`.` 表示草地，`#` 表示石头，`K` 表示小猫。";
    assert_listed(["", map, "$1 \\le n \\le 50$。", "2\n.K\n#."]);
    let corners = "一行四个整数 $x_1, y_1, x_2, y_2$，表示地毯的左下角和右上角。";
    assert_listed(["", corners, "$1 \\le x_1, y_1, x_2, y_2 \\le 50$。", "1 2 3 4"]);
}

#[test]
fn what_cannot_happen_is_no_permission() {
    let bounds = "$1 \\le n, a_i \\le 50$。";
    let page = |said: &str| outcome(["", &format!("{PAIR}{said}"), bounds, "2\n1 2"]);
    assert_eq!(page("这些数可能相同。"), page(""));
    assert_ne!(page("这些数不可能相同。"), page(""));
}

#[test]
fn a_flat_fact_of_the_story_is_listed_and_a_demand_is_not() {
    let page = |story| [story, PAIR, "$1 \\le n, a_i \\le 50$。", "2\n1 2"];
    for fact in
        ["合法的分法一定存在。", "两辆车不会同时进站。", "每种硬币都能整除下一种。", "矿井的总产量大于工厂的需求。"]
    {
        assert_listed(page(fact));
    }
    for other in ["可以证明，合法的分法一定存在。", "你需要保证分得公平。"] {
        assert_whole(page(other), "n: 1..50; a[n]: 1..50");
    }
}

#[test]
fn a_guarantee_counts_within_a_clause() {
    let page = |story| [story, PAIR, "$1 \\le n, a_i \\le 50$。", "2\n1 2"];
    assert_listed(page("给出的砝码保证能称出每种重量。"));
    assert_whole(page("求最少的砝码数来保证天平平衡。"), "n: 1..50; a[n]: 1..50");
}

#[test]
fn a_route_that_may_not_exist_is_listed() {
    let input = "第一行两个整数 $n, m$。\n\n接下来 $m$ 行，每行两个整数 $u, v$，表示一条道路。";
    let page = |story| [story, input, "$1 \\le n, m \\le 50$，$1 \\le u, v \\le n$。", "3 3\n1 2\n2 3\n1 3"];
    assert_listed(page("求首尾两镇之间的最短距离。"));
    assert_eq!(outcome(page("求首尾两镇之间的最短距离，无法到达则输出零。")).1, 0);
}

#[test]
fn marked_cells_that_may_repeat_are_listed() {
    let input = |cell| format!("第一行两个整数 $n, k$。\n\n接下来 $k$ 行，每行两个整数 $x, y$，表示一个{cell}。");
    let bounds = "$1 \\le n, k \\le 50$，$1 \\le x, y \\le n$。";
    assert_listed(["", &input("障碍格"), bounds, "3 1\n1 2"]);
    assert_eq!(outcome(["", &input("落点"), bounds, "3 1\n1 2"]).1, 0);
}

#[test]
fn the_order_of_a_dictionary_is_listed() {
    let input = |order| {
        format!("第一行一个整数 $n$。\n\n接下来 $n$ 行，{order}输入 $n$ 个名字，每行一个小写字母组成的字符串 $s$。")
    };
    let bounds = "$1 \\le n, |s| \\le 50$。";
    assert_listed(["", &input("按字典序"), bounds, "2\nab\nb"]);
    assert_eq!(outcome(["", &input(""), bounds, "2\nab\nb"]).1, 0);
}

#[test]
fn a_note_on_the_form_of_a_value_is_listed() {
    assert_listed(["", PAIR, "$1 \\le n, a_i \\le 50$。\n\n## 提示\n\n- $n = 2^h - 1$", "1\n1"]);
}

#[test]
fn two_lower_bounds_that_disagree_are_listed() {
    let page = |bounds| ["", "一行一个整数 $k$（$1 \\le k \\le 50$）。", bounds, "9"];
    assert_listed(page("$0 \\le k \\le 50$。"));
    assert_whole(page("$1 \\le k \\le 50$。"), "k: 1..50");
}

#[test]
fn a_cell_that_may_be_off_the_board_is_listed() {
    let story = "在 $n \\times m$ 的棋盘上，棋子沿对角线走。";
    let input = "一行四个整数 $n, m, x, y$，表示棋盘的大小和棋子的坐标。";
    assert_listed([story, input, "$1 \\le n, m, x, y \\le 50$。", "4 4 1 2"]);
}

#[test]
fn a_limit_on_neighbours_in_the_story_is_listed() {
    for story in ["与一座塔相邻的塔的数量不超过 $5$ 个。", "任意两名学生有且仅有一个共同的朋友。"]
    {
        assert_listed([story, PAIR, "$1 \\le n, a_i \\le 50$。", "2\n1 2"]);
    }
}

#[test]
fn what_the_story_says_of_its_tests_is_listed() {
    for story in [
        "在我们提供的数据中，塔都离河很远。",
        "所有的塔都在城墙的内部。",
        "河水很急，所以在他造的数据中，塔都离河很远。",
        "其中 $\\{i : a_i > i\\} \\ne \\varnothing$。",
        "其中，$\\{x \\bmod 7 | x \\ge 5\\} \\ne \\emptyset$。",
        "Each tower stands at a distinct point.",
        "The guards (in different towers) send reports.",
        "He built the towers so that none of their walls touch.",
        "已知在这些塔中，恰好有一座是石塔。",
    ] {
        assert_listed([story, PAIR, "$1 \\le n, a_i \\le 50$。", "2\n2 3"]);
    }
}

#[test]
fn bounds_that_are_never_reached_together_are_listed() {
    let notes = "$1 \\le n, a_i \\le 50$。\n\n## 提示\n\n两者不会同时取到上限。";
    assert_listed(["", PAIR, notes, "2\n1 2"]);
}

#[test]
fn a_rule_in_plain_words_is_listed_wherever_it_stands() {
    for rule in [
        "这些数两两互质",
        "序列里没有重复的元素",
        "后一个数总比前一个数大",
        "所有数之和不超过 $40$",
        "每种数最多出现 $3$ 次",
        "$n$ 是 $2$ 的整数次幂",
        "给出的数中没有 $7$",
        "每种高度总是成对出现",
        "任意两座塔的高度都不成倍数",
        "解是唯一的",
    ] {
        let sample = "4\n1 2 5 9";
        for story in [format!("{rule}。"), format!("河边有 $n$ 座塔，{rule}。"), format!("求最高的塔，已知{rule}。")]
        {
            assert_listed([&story, PAIR, LIST_BOUNDS, sample]);
        }
        assert_listed(["", PAIR, &format!("{LIST_BOUNDS}\n\n## 提示\n\n{rule}。"), sample]);
        let input = format!("第一行一个整数 $n$。\n\n第二行 $n$ 个整数 $a_i$，表示高度，{rule}。");
        assert_ne!(outcome(["", &input, LIST_BOUNDS, sample]), ("n: 1..50; a[n]: 1..50".into(), 0), "{rule}");
    }
}

#[test]
fn what_plain_words_say_of_roads_is_listed() {
    for story in [
        "人们总能沿着道路在两个村庄之间往来。",
        "不存在无法到达的村庄。",
        "每条道路的两端都不同。",
        "同一对村庄之间不会修两条路。",
        "每个城市至少连着一条道路。",
    ] {
        assert_listed(with_roads(story));
    }
}

#[test]
fn plain_words_that_assert_nothing_new_are_not_listed() {
    for story in
        ["请判断这些数是否两两互质。", "如果这些数两两互质，他就赢了。", "序列是递增的，当且仅当它没有逆序对。"]
    {
        assert_whole([story, PAIR, LIST_BOUNDS, "2\n2 3"], "n: 1..50; a[n]: 1..50");
    }
    let bounds = "$1 \\le n, a_i \\le 50$，$a_i$ 互不相同。";
    assert_whole(["每座塔都建在不同的地方。", PAIR, bounds, "2\n2 3"], "n: 1..50; a[n]: distinct 1..50");
}

#[test]
fn a_bound_on_the_answer_is_listed() {
    for output in ["一个整数，即总高度（$< 900$）。", "一个整数，它可能很大，但不会超过 $9$ 位。"]
    {
        assert_listed(["", &format!("{PAIR}\n\n## 输出格式\n\n{output}"), LIST_BOUNDS, "2\n2 3"]);
    }
}

#[test]
fn a_guarantee_in_a_translation_counts() {
    let translated = |rule: &str| format!("保证 {LIST_BOUNDS}\n\n## 题目翻译\n\n求最高的塔。保证{rule}。");
    assert_whole(["", PAIR, &translated(" $a_i$ 互不相同"), "2\n2 3"], "n: 1..50; a[n]: distinct 1..50");
    assert_listed(["", PAIR, &translated("最高的塔只有一座"), "2\n2 3"]);
}
