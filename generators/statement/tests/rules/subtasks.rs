//! The bounds that subtasks give.

use super::*;

#[test]
fn thanks_and_scores_are_not_listed() {
    let constraints = "本题采用捆绑测试。\n\n对于 $30\\%$ 的数据，保证图是一条链。\n\n感谢某位同学提供的翻译。";
    let format = "n: 2..9, m: 1..20; repeat m { u: 1..n, v: 1..n }";
    Page { constraints, ..page(EDGES, "2 1\n1 2") }.is_whole(format);
}

#[test]
fn the_widest_row_of_a_table_gives_the_bounds() {
    let constraints = "| 子任务 | $n \\le$ | $k \\le$ |\n|---|---|---|\n| 1 | $1000$ | $500$ |\n| 2 | $10$ | $5$ |";
    Page { constraints, ..page("一行两个正整数 $n, k$。", "3 4") }.is_whole("n: 1..1000, k: 1..500");
}

#[test]
fn a_subtask_after_a_figure_ends_with_its_paragraph() {
    let rule = "It is guaranteed that a solution exists.";
    let story = format!("Here is a farm:\n\n```\n1--2\n```\n\nFor 20% of the tests, $n \\le 3$.\n\n{rule}");
    assert_eq!(Page { story: &story, ..page(COUNT, "2") }.outcome().1, [rule]);
}

#[test]
fn points_in_the_plane_are_no_score() {
    for rule in
        ["It is guaranteed that 3 points of the input form a triangle.", "For 2 points on a line, one is higher."]
    {
        assert_eq!(Page { constraints: rule, ..page(COUNT, "2") }.outcome().1, [rule]);
    }
}

#[test]
fn the_bound_of_a_subtask_is_not_that_of_the_input() {
    let plain = page(COUNT, "2");
    Page { notes: "- 20 points: $n \\le 3$.\n- 80 points: no further bound.", ..plain }.is_whole("n: 1..9");
    Page { story: "Half of the marks need only $n \\le 3$.", ..plain }.is_whole("n: 1..9");
    assert_eq!(Page { constraints: "$n \\le 3$.", ..plain }.outcome().1, ["$n \\le 3$."]);
}

#[test]
fn numbered_subtasks_cover_all_tests() {
    let plain = page("一行两个正整数 $n, m$。", "2 3");
    let all = r"对于 $100\%$ 的数据，$m \le 7$。";
    let numbered = format!("- Subtask 1（40 pts）：$n \\le 5$。\n- Subtask 2（60 pts）：$n \\le 50$。\n\n{all}");
    Page { constraints: &numbered, ..plain }.is_whole("n: 1..50, m: 1..7");
    let shares = format!("对于 $20\\%$ 的数据，$n \\le 5$。\n\n对于 $40\\%$ 的数据，$n \\le 50$。\n\n{all}");
    assert_eq!(Page { constraints: &shares, ..plain }.read().guessed, ["n"]);
}

#[test]
fn limits_for_a_score_are_those_of_a_subtask() {
    let input = "The only line contains an integer $n$.\n\nThe limits for scoring 30 points are:\n\n- $1 \\le n \\le 5$\n\n\
                 The limits for scoring 100 points are:\n\n- $1 \\le n \\le 70$";
    page(input, "3").is_whole("n: 1..70");
}

#[test]
fn a_total_does_not_widen_the_bound_of_every_subtask() {
    let plain = page("第一行一个正整数 $n$。\n\n第二行 $n$ 个正整数 $a_i$。", "2\n1 2");
    let table =
        |last| format!("| 测试点 | $n$ |\n|-|-|\n| 1 | $\\le 5$ |\n| 2 | {last} |\n\n保证 $\\sum a_i \\le 50$。");
    Page { constraints: &table("$\\le 9$"), ..plain }.is_whole("n: 1..9; a[n]: 1..50, sum a <= 50");
    Page { constraints: &table("无"), ..plain }.is_whole("n: 1..50; a[n]: 1..50, sum a <= 50");
}

#[test]
fn a_gap_below_the_largest_subtask_is_listed() {
    let plain = page("一行一个整数 $n$。", "3");
    let largest = |least| format!("Subtask 2：${least} \\le n \\le 1000$。");
    let subtasks = |least| format!("Subtask 1：$1 \\le n \\le 10$。\n\n{}", largest(least));
    assert_eq!(Page { constraints: &subtasks(990), ..plain }.outcome(), ("n: 1..1000".into(), vec![largest(990)]));
    Page { constraints: &subtasks(11), ..plain }.is_whole("n: 1..1000");
}
