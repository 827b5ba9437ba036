//! The bounds and kinds of values, and the lines that hold them.

use super::*;

#[test]
fn a_noun_bounds_the_value_that_it_explains() {
    let bounds = "$1 \\le n \\le 50$，每座塔的高度不超过 $70$，所有塔的造价均小于 $900$。";
    assert_whole(["", TOWERS, bounds, "1\n3 4"], "n: 1..50; repeat n { x: 1..70, y: 1..899 }");
    let story = "塔的高度都在 $2$ 到 $70$ 之间。";
    let bounds = "$1 \\le n \\le 50$，其他数据不超过 $900$。";
    assert_whole([story, TOWERS, bounds, "1\n3 4"], "n: 1..50; repeat n { x: 2..70, y: 1..900 }");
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
fn a_wide_tilde_makes_a_run_in_a_formula() {
    let input = "第一行一个正整数 $n$。\n\n第二行 $n$ 个正整数 $a_{1～n}$。";
    assert_whole(["", input, "$1 \\le n, a_i \\le 50$。", "2\n1 2"], "n: 1..50; a[n]: 1..50");
}

#[test]
fn a_radius_is_no_coordinate() {
    let input = "第一行一个正整数 $n$。\n\n接下来 $n$ 行，每行三个整数 $x, y, r$，表示一口井的坐标。";
    assert_listed(["", input, "$n \\le 50$，所有坐标的绝对值不超过 $90$。", "1\n1 2 3"]);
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
