//! Rules that only the whole statement shows.

use super::*;

#[track_caller]
fn assert_lists(page: Page, sentence: &str) {
    let (format, unread) = page.outcome();
    assert!(unread.iter().any(|it| it.contains(sentence)), "{sentence} is not in {unread:?}, beside {format}");
}

#[test]
fn an_unknown_quality_is_no_description_of_a_case() {
    let rule = "The set of segments is tidy.";
    assert_lists(page(&format!("{SEGMENTS} {rule}"), "1\n2 3"), rule);
}

#[test]
fn bare_formulas_go_on_with_their_subtask() {
    let constraints = "子任务 1（40 分）$1 \\le n \\le 5$\n\n$1 \\le k \\le 8$\n\n\
                       子任务 2（60 分）$1 \\le n \\le 50$\n\n$1 \\le k \\le 70$";
    Page { constraints, ..page("一行两个整数 $n, k$。", "2 3") }.is_whole("n: 1..50, k: 1..70");
}

#[test]
fn names_that_differ_in_case_and_bound_are_two_values() {
    let input = r"第一行一个整数 $N$（$1 \le N \le 90$）。";
    assert_lists(Page { constraints: r"$1 \le n \le 7$。", ..page(input, "3") }, r"n \le 7");
}

#[test]
fn a_story_may_rule_out_duplicate_paths() {
    let input = r"The first line contains integers $n$ and $m$ ($2 \le n \le 9$, $1 \le m \le 20$). Each of the next $m$ lines contains integers $u$ and $v$ ($1 \le u, v \le n$, $u \ne v$).";
    let story = "Paths join the huts (no duplicate paths appear).";
    Page { story, ..page(input, "2 1\n1 2") }.is_whole("n: 2..9, m: 1..20; graph(n, m)");
}

#[test]
fn repeated_edges_are_unclear_where_only_some_are_one_way() {
    let input = r"第一行两个整数 $n, m$（$2 \le n \le 9$，$1 \le m \le 20$）。接下来 $m$ 行，每行三个整数 $u, v, c$（$1 \le u, v \le n$，$0 \le c \le 1$），表示一条单向或双向的边。保证没有重边。";
    assert_lists(page(input, "2 1\n1 2 0"), "没有重边");
}

#[test]
fn a_long_number_that_the_story_calls_positive_is_not_zero() {
    let plain = Page { constraints: "$n$ 的位数不超过 $5000$。", ..page("一个数 $n$。", "12") };
    Page { story: "黑板上写着正整数 $n$。", ..plain }.is_whole("n[1..5000]: positive number");
}

#[test]
fn an_interval_that_shares_the_bound_of_its_sequence_lies_in_it() {
    let input = "第一行两个整数 $n, q$。第二行 $n$ 个整数 $a_i$。接下来 $q$ 行，每行两个整数 $l, r$。";
    let (story, constraints) = ("每次询问区间 $[l, r]$ 的和。", r"$1 \le n, q, a_i, l, r \le 50$。");
    Page { story, constraints, ..page(input, "2 1\n5 6\n1 2") }
        .is_whole("n: 1..50, q: 1..50; a[n]: 1..50; repeat q { l: 1..n, r: l..n }");
}

#[test]
fn a_numbering_that_narrows_a_stated_bound_is_listed() {
    let input = "第一行两个整数 $n, m$。接下来 $m$ 行，每行一个整数 $x$，表示客人 $x$ 来了。";
    let (story, constraints) = ("客人从 $1$ 编号到 $3n$。", r"$1 \le n, m, x \le 50$。");
    assert_lists(Page { story, constraints, ..page(input, "2 1\n5") }, "客人 $x$");
}

#[test]
fn rules_of_a_chinese_story_are_listed() {
    let input = r"第一行一个整数 $n$（$1 \le n \le 99$）。第二行 $n$ 个整数 $a_i$（$1 \le a_i \le 9$）。";
    for story in [
        "桌上有一些纸条，纸条彼此不相交。",
        "任意两枚硬币的面值都有倍数关系。",
        r"他挑了两个素数，算出 $n = p \times q$。",
        "读入的数要异或上一次的答案。",
    ] {
        assert_lists(Page { story, ..page(input, "6\n1 1 2 2 4 4") }, story);
    }
}

#[test]
fn a_tree_may_have_a_bound_on_one_end_of_its_edges() {
    let input = "第一行一个整数 $n$。接下来 $n-1$ 行，每行两个整数 $u, v$，表示树的一条边。";
    let constraints = r"$2 \le n \le 9$，$1 \le u \le n$。";
    Page { constraints, ..page(input, "3\n1 2\n1 3") }.is_whole("n: 2..9; tree(n)");
}
