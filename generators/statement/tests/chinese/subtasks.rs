//! The bounds that subtasks give.

use super::*;

#[test]
fn a_bound_of_the_largest_subtask_alone_is_listed() {
    let subtasks = "子任务 1：$n \\le 9$，$m \\le 70$。\n\n子任务 2：$n \\le 900$，$m \\le 70$";
    let input = "一行两个正整数 $n, m$。";
    assert_whole(["", input, subtasks, "3 4"], "n: 1..900, m: 1..70");
    assert_listed(["", input, &format!("{subtasks}，$n \\times m \\le 999$。"), "3 4"]);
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
fn zero_is_allowed_where_a_multiple_or_a_subtask_has_it() {
    let page = |bounds| ["", "一行两个整数 $n, k$。", bounds, "9 2"];
    assert_whole(page("$1 \\le n \\le 50$，$0 \\le 3k \\le n$。"), "n: 1..50, k: 0..50, 3*k <= n");
    assert_whole(page("对于 $20\\%$ 的数据，$k = 0$。\n\n对于所有数据，$n, k \\le 50$。"), "n: 1..50, k: 0..50");
}

#[test]
fn subtasks_raise_the_least_of_a_positive_number() {
    let bounds = "子任务 1：$3 \\le n \\le 9$。\n\n子任务 2：$3 \\le n \\le 50$。";
    assert_whole(["", "一行一个正整数 $n$。", bounds, "9"], "n: 3..50");
}

#[test]
fn widest_bounds_that_no_subtask_has_together_are_listed() {
    let table = |last: &str| format!("|子任务|$n \\le$|$a_i \\le$|\n|-|-|-|\n|1|9|900|\n|2|50|{last}|");
    assert_whole(["", PAIR, &table("900"), "2\n2 3"], "n: 1..50; a[n]: 1..900");
    assert_listed(["", PAIR, &table("9"), "2\n2 3"]);
}
