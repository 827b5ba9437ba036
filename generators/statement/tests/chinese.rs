//! What a Chinese statement only implies, or says in words of its own. All the statements were written for these tests.

use duipai_statement::read;

/// The format on one line, and how many things are unread or guessed.
fn outcome([story, input, notes, sample]: [&str; 4]) -> (String, usize) {
    let page = format!(
        "## 题目描述\n\n{story}\n\n## 输入格式\n\n{input}\n\n## 输出格式\n\n一个整数。\n\n\
         ```input1\n{sample}\n```\n\n```output1\n1\n```\n\n## 数据范围\n\n{notes}\n"
    );
    let statement = read(&page).unwrap();
    let format = statement.format.unwrap_or_default().lines().map(str::trim).collect::<Vec<_>>().join("; ");
    (format, statement.unread.len() + statement.guessed.len())
}

#[track_caller]
fn assert_whole(page: [&str; 4], format: &str) {
    assert_eq!(outcome(page), (format.to_owned(), 0));
}

#[track_caller]
fn assert_listed(page: [&str; 4]) {
    let (format, doubts) = outcome(page);
    assert!(doubts > 0, "{page:?} was read whole as {format}");
}

const TOWERS: &str = "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行两个正整数，分别表示一座塔的高度和造价。";

#[test]
fn a_noun_bounds_the_value_that_it_explains() {
    let bounds = "$1 \\le n \\le 50$，每座塔的高度不超过 $70$，所有塔的造价均小于 $900$。";
    assert_whole(["", TOWERS, bounds, "1\n3 4"], "n: 1..50; repeat n { x: 1..70, y: 1..899 }");
    let story = "塔的高度都在 $2$ 到 $70$ 之间。";
    let bounds = "$1 \\le n \\le 50$，其他数据不超过 $900$。";
    assert_whole([story, TOWERS, bounds, "1\n3 4"], "n: 1..50; repeat n { x: 2..70, y: 1..900 }");
}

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
fn a_type_bounds_numbers_but_no_positions() {
    let bounds = "$1 \\le n \\le 50$，所有数均在 `int` 范围内。";
    assert_whole(["", TOWERS, bounds, "1\n3 4"], "n: 1..50; repeat n { x: 1..2147483647, y: 1..2147483647 }");
    assert_listed([
        "",
        "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行一个整数 $k$，询问第 $k$ 小的素数。",
        bounds,
        "1\n3",
    ]);
}

#[test]
fn the_number_of_a_thing_is_within_the_count_of_things() {
    let input = "第一行两个整数 $p, q$。\n\n接下来 $q$ 行，每行一个整数，表示要参观的展厅的编号。";
    let bounds = "$1 \\le p, q \\le 50$。";
    assert_whole(["馆里有 $p$ 个展厅。", input, bounds, "3 2\n3\n1"], "p: 1..50, q: 1..50; repeat q { x: 1..p }");
    let story = "馆里有 $p$ 个展厅，编号从 $0$ 开始。";
    assert_whole([story, input, bounds, "3 2\n2\n1"], "p: 1..50, q: 1..50; repeat q { x: 0..p-1 }");
    assert_listed(["馆里有 $p$ 个楼梯。", input, bounds, "3 2\n3\n1"]);
    assert_listed(["馆里有 $p$ 个展厅。本题强制在线。", input, bounds, "3 2\n3\n1"]);
}

#[test]
fn the_story_may_show_the_kinds_of_line() {
    let story = "有两种操作：\n\n- `1 x v`：把 $a_x$ 改成 $v$。\n- $2\\ l\\ r$：询问区间 $[l, r]$ 的和。";
    let input =
        "第一行两个整数 $n, m$。\n\n第二行 $n$ 个整数 $a_i$。\n\n第 $3 \\sim m+2$ 行，每行一个操作，格式见题目描述。";
    assert_whole(
        [story, input, "$1 \\le n, m, a_i, v \\le 50$。", "2 2\n4 5\n1 2 9\n2 1 2"],
        "n: 1..50, m: 1..50; a[n]: 1..50; repeat m { 1, x: 1..n, v: 1..50 | 2, l: 1..n, r: l..n }",
    );
}

#[test]
fn a_name_that_the_input_lacks_is_found_elsewhere() {
    let input = "第一行一个整数 $n$。\n\n接下来 $n$ 行，每行一个整数。";
    let story = "第 $i$ 袋米重 $w_i$（$2 \\le w_i \\le 70$）。";
    assert_whole([story, input, "$1 \\le n \\le 50$。", "1\n3"], "n: 1..50; repeat n { w: 2..70 }");
    let story = "给定一个只包含小写字母的字符串。";
    assert_whole([story, "一行一个字符串 $s$。", "$2 \\le n \\le 50$。", "abc"], "s[2..50]: \"a-z\"");
}

#[test]
fn letters_that_the_story_explains_are_the_alphabet_or_a_doubt() {
    let (story, bounds) = ("`R` 表示红灯，`G` 表示绿灯。", "$1 \\le |s| \\le 50$。");
    assert_whole([story, "一行一个字符串 $s$。", bounds, "RG"], "s[1..50]: \"GR\"");
    assert_listed([story, "一行一个由大写字母组成的字符串 $s$。", bounds, "RG"]);
}

#[test]
fn a_bound_of_the_largest_subtask_alone_is_listed() {
    let subtasks = "子任务 1：$n \\le 9$，$m \\le 70$。\n\n子任务 2：$n \\le 900$，$m \\le 70$";
    let input = "一行两个正整数 $n, m$。";
    assert_whole(["", input, subtasks, "3 4"], "n: 1..900, m: 1..70");
    assert_listed(["", input, &format!("{subtasks}，$n \\times m \\le 999$。"), "3 4"]);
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
fn a_total_of_positive_items_bounds_their_count() {
    let page = |kind| format!("第一行一个正整数 $n$。\n\n第二行 $n$ 个{kind}整数 $a_i$。");
    assert_whole(["", &page("正"), "$\\sum a_i \\le 50$。", "2\n1 2"], "n: 1..50; a[n]: 1..50, sum a <= 50");
    assert_listed(["", &page("非负"), "$\\sum a_i \\le 50$。", "2\n1 2"]);
}

#[test]
fn an_interval_on_a_tree_is_of_vertices_and_not_of_edges() {
    let input = "第一行一个整数 $n$。\n\n接下来 $n-1$ 行，每行两个整数 $u, v$，表示一条边。\n\n\
                 最后 $2$ 行，每行两个整数 $l, r$，表示一次询问。";
    let (format, _) = outcome(["给定一棵 $n$ 个点的树。", input, "$2 \\le n \\le 50$。", "3\n1 2\n2 3\n1 2\n1 1"]);
    assert!(format.contains("r: l..n "), "{format}");
}

const PAIR: &str = "第一行一个正整数 $n$。\n\n第二行 $n$ 个正整数 $a_i$。";

#[test]
fn a_formula_that_allows_zero_beats_the_word_positive() {
    assert_whole(["", PAIR, "$1 \\le n \\le 50$，$0 \\le a_i \\le 70$。", "1\n3"], "n: 1..50; a[n]: 0..70");
}

#[test]
fn a_single_value_and_a_list_of_one_name_keep_their_own_bounds() {
    let input = "第一行两个整数 $n, w$。\n\n接下来 $n$ 行，每行一个整数 $w_i$。";
    let bounds = "$1 \\le n, w \\le 50$，$1 \\le w_i \\le 900$。";
    assert_whole(["", input, bounds, "1 2\n3"], "n: 1..50, w: 1..50; repeat n { ws: 1..900 }");
}

#[test]
fn subtasks_that_cover_all_tests_give_their_widest_bounds_and_common_orders() {
    let input = "一行两个正整数 $l, r$。";
    let numbered = "子任务 1：$l \\le r \\le 9$。\n\n子任务 2：$l \\le r \\le 900$。";
    assert_whole(["", input, numbered, "3 4"], "l: 1..900, r: l..900");
    let shares = |second| {
        format!(
            "对于 $30\\%$ 的数据，$n \\le 9$。\n\n对于{second}的数据，$n \\le 50$。\n\n对于所有数据，$a_i \\le 70$。"
        )
    };
    assert_whole(["", PAIR, &shares("另外 $70\\%$ "), "1\n3"], "n: 1..50; a[n]: 1..70");
    assert_listed(["", PAIR, &shares(" $70\\%$ "), "1\n3"]);
}

#[test]
fn a_subtask_keeps_a_bound_beyond_128_bits() {
    let (format, _) =
        outcome(["", "一行一个正整数 $k$。", "子任务 1：$k \\le 10^{50}$。\n\n子任务 2：$k \\le 10^{100}$。", "3"]);
    assert_eq!(format, "k: big(1, 10^100)");
}

#[test]
fn the_first_number_of_a_line_chooses_its_kind() {
    let input = "第一行一个整数 $q$。\n\n接下来 $q$ 行，每行先是一个整数 $op$。\n\n\
                 若 $op = 1$ 或 $2$，接下来有两个整数 $x, y$。\n\n若 $op = 3$，接下来有一个整数 $x$。";
    let page = |story| [story, input, "$1 \\le q, x, y \\le 50$。", "2\n1 2 3\n3 4"];
    assert_whole(page(""), "q: 1..50; repeat q { 1, x: 1..50, y: 1..50 | 2, x: 1..50, y: 1..50 | 3, x: 1..50 }");
    assert_listed(page("你要支持四种操作。"));
}

#[test]
fn codes_and_classes_of_letters_that_are_only_mentioned_fill_a_gap() {
    let (input, bounds) = ("第一行一个整数 $n$。\n\n第二行 $n$ 个整数。", "$1 \\le n \\le 50$。");
    assert_whole(["墙上有一排灯，$0$ 表示灭，$1$ 表示亮。", input, bounds, "2\n1 0"], "n: 1..50; a[n]: 0..1");
    assert_listed(["墙上有一排灯，$0$ 表示灭，$1$ 表示起点。", input, bounds, "2\n1 0"]);
    let story = "每颗珠子上都刻着一个小写字母。";
    assert_whole([story, "一行一个字符串 $s$。", "$1 \\le |s| \\le 50$。", "abc"], "s[1..50]: \"a-z\"");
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
fn a_modulus_that_the_story_calls_prime_is_one() {
    let page = |story| [story, "一行两个正整数 $n, p$。", "$1 \\le n, p \\le 50$。", "2 7"];
    for story in ["求走法数除以 $p$ 的余数（$p$ 是一个质数）。", "他挑了一个素数 $p$，要你算出走法数模 $p$ 的值。"]
    {
        assert_whole(page(story), "n: 1..50, p: 1..50, prime(p)");
    }
    assert_whole(page("如果 $p$ 是质数，就把走法数对它取模。"), "n: 1..50, p: 1..50");
}

#[test]
fn a_base_is_at_least_two() {
    assert_whole(["把 $n$ 写成 $k$ 进制。", "一行两个正整数 $n, k$。", "$n, k \\le 9$。", "5 3"], "n: 1..9, k: 2..9");
}

#[test]
fn the_ends_of_a_sum_may_be_in_order() {
    let page = |story| [story, "一行两个整数 $a, b$。", "$1 \\le a, b \\le 50$。", "2 7"];
    assert_listed(page("求 $g(a)+g(a+1)+\\dots+g(b)$。"));
    assert_whole(page("求 $g(a)+g(b)$。"), "a: 1..50, b: 1..50");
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
fn zero_is_allowed_where_a_multiple_or_a_subtask_has_it() {
    let page = |bounds| ["", "一行两个整数 $n, k$。", bounds, "9 2"];
    assert_whole(page("$1 \\le n \\le 50$，$0 \\le 3k \\le n$。"), "n: 1..50, k: 0..50, 3*k <= n");
    assert_whole(page("对于 $20\\%$ 的数据，$k = 0$。\n\n对于所有数据，$n, k \\le 50$。"), "n: 1..50, k: 0..50");
}

#[test]
fn two_lower_bounds_that_disagree_are_listed() {
    let page = |bounds| ["", "一行一个整数 $k$（$1 \\le k \\le 50$）。", bounds, "9"];
    assert_listed(page("$0 \\le k \\le 50$。"));
    assert_whole(page("$1 \\le k \\le 50$。"), "k: 1..50");
}

#[test]
fn subtasks_raise_the_least_of_a_positive_number() {
    let bounds = "子任务 1：$3 \\le n \\le 9$。\n\n子任务 2：$3 \\le n \\le 50$。";
    assert_whole(["", "一行一个正整数 $n$。", bounds, "9"], "n: 3..50");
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
fn a_hyphen_joins_the_numbers_of_lines() {
    let input = "第 1 行一个整数 $n$。\n\n第 2-3 行，每行一个整数 $x$。";
    assert_whole(["", input, "$1 \\le n, x \\le 50$。", "2\n4\n5"], "n: 1..50; repeat 2 { x: 1..50 }");
}

#[test]
fn a_formula_may_close_on_the_next_line() {
    let bounds = "对于所有数据，$1 \\le n \\le 50\n$，$1 \\le a_i \\le 9$。";
    assert_whole(["", PAIR, bounds, "2\n1 2"], "n: 1..50; a[n]: 1..9");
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
fn a_wide_tilde_makes_a_run_in_a_formula() {
    let input = "第一行一个正整数 $n$。\n\n第二行 $n$ 个正整数 $a_{1～n}$。";
    assert_whole(["", input, "$1 \\le n, a_i \\le 50$。", "2\n1 2"], "n: 1..50; a[n]: 1..50");
}

#[test]
fn bounds_that_are_never_reached_together_are_listed() {
    let notes = "$1 \\le n, a_i \\le 50$。\n\n## 提示\n\n两者不会同时取到上限。";
    assert_listed(["", PAIR, notes, "2\n1 2"]);
}

#[test]
fn a_radius_is_no_coordinate() {
    let input = "第一行一个正整数 $n$。\n\n接下来 $n$ 行，每行三个整数 $x, y, r$，表示一口井的坐标。";
    assert_listed(["", input, "$n \\le 50$，所有坐标的绝对值不超过 $90$。", "1\n1 2 3"]);
}

const LIST_BOUNDS: &str = "$1 \\le n, a_i \\le 50$。";
const ROADS: &str = "第一行两个整数 $n, m$。\n\n接下来 $m$ 行，每行两个整数 $u, v$，表示一条道路。";

fn with_roads(story: &str) -> [&str; 4] {
    [story, ROADS, "$1 \\le n, m \\le 50$，$1 \\le u, v \\le n$。", "4 4\n1 2\n2 3\n3 4\n1 3"]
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

#[test]
fn widest_bounds_that_no_subtask_has_together_are_listed() {
    let table = |last: &str| format!("|子任务|$n \\le$|$a_i \\le$|\n|-|-|-|\n|1|9|900|\n|2|50|{last}|");
    assert_whole(["", PAIR, &table("900"), "2\n2 3"], "n: 1..50; a[n]: 1..900");
    assert_listed(["", PAIR, &table("9"), "2\n2 3"]);
}

#[test]
fn bounds_may_be_introduced_in_many_words() {
    for opening in [
        "数据规模为",
        "约定",
        "本题中，",
        "对于每组测试数据，均有",
        "在全部测试点中，我们有",
        "对于 $100\\%$ 的数据而言，",
    ] {
        assert_whole(["", PAIR, &format!("{opening} {LIST_BOUNDS}"), "2\n2 3"], "n: 1..50; a[n]: 1..50");
    }
}

#[test]
fn a_name_that_comes_again_starts_a_new_comparison() {
    let bounds = r"$2 \le n \le 900, k \le n, k \le 50$。";
    assert_whole(["", "一行两个正整数 $n, k$。", bounds, "3 2"], "n: 2..900, k: 1..min(n, 50)");
}
