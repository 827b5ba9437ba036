//! Bounds, totals and counts.

use super::*;

#[test]
fn a_formula_may_be_declared_like_a_name() {
    let size = r"The first line contains an integer $|b|$ ($1 \le |b| \le 9$). The next line has $|b|$ integers $b_i$ ($1 \le b_i \le 5$).";
    page(size, "2\n3 4").is_whole("lenb: 1..9; b[lenb]: 1..5");
    let side = r"The line contains two integers $2k$ and $x$ ($2 \le 2k \le 8$, $1 \le x \le 2k$, $2k$ is even).";
    page(side, "4 3").is_whole("twicek: 2..8, x: 1..twicek, twicek%2 = 0");
}

#[test]
fn a_letter_in_a_name_is_no_position() {
    let rows = r"Each of the next $n$ lines contains $y_d$ and $y_u$ ($0 \le y_d < y_u \le 9$).";
    page(&format!("{COUNT} {rows}"), "1\n3 4").is_whole("n: 1..9; repeat n { yd: 0..8, yu: yd+1..9 }");
}

#[test]
fn the_story_may_name_a_modulus() {
    let input = r"The only line contains an integer $x$ ($0 \le x < p$).";
    Page { story: "All sums are taken modulo $p = 998244353$.", ..page(input, "4") }.is_whole("x: 0..998244352");
}

#[test]
fn a_list_may_be_composite_or_bounded_by_its_maximum() {
    let input = r"The first line contains $n$ and $c$ ($1 \le n \le 9$, $9 \le c \le 50$). The next line has $n$ composite integers $a_i$ ($4 \le a_i \le 99$). Also, $\max\limits_{i=1}^n a_i \le c$.";
    let (format, unread) = page(input, "2 9\n4 9").outcome();
    assert!(unread.is_empty() && format.contains("prime(a[i]) = 0") && format.contains("max(a) <= c"), "{format}");
}

#[test]
fn a_word_for_two_values_is_not_given_to_the_first() {
    let rows = r"Each of the next $n$ lines contains $a_i$ and $b_i$ ($1 \le a_i, b_i \le 9$), the marks of the first and second judges, respectively.";
    let rule = "All marks are distinct.";
    assert!(!page(&format!("{COUNT} {rows} {rule}"), "1\n3 4").outcome().0.contains("a: distinct"));
}

#[test]
fn a_chain_may_run_backwards() {
    let input = r"The first line contains $N$ and $L$ ($1 \le N \le 9$, $2 \le L \le 99$). The next line contains $N$ integers $f_1, \ldots, f_N$ ($1 \le f_N < f_{N-1} < \ldots < f_1 < L$).";
    page(input, "1 5\n3").is_whole("N: 1..9, L: 2..99; f[N]: decreasing 1..L-1");
}

#[test]
fn what_is_not_guaranteed_is_no_condition() {
    let input = r"一行两个整数 $a, b$（$1 \le a, b \le 9$）。不保证 $a \ne b$。";
    page(input, "1 2").is_whole("a: 1..9, b: 1..9");
}

#[test]
fn a_positive_total_rules_out_all_zeros() {
    let input = r"The only line contains integers $a$ and $b$ ($0 \le a, b \le 9$, $a + b > 0$).";
    page(input, "0 1").is_whole("a: 0..9, b: 0..9, a+b > 0");
}

#[test]
fn two_pairs_are_no_chain() {
    let input =
        r"The only line contains integers $a$, $b$, $c$ and $d$ ($1 \le a, b, c, d \le 9$, $a \le b, c \le d$).";
    page(input, "1 2 3 4").is_whole("a: 1..9, b: a..9, c: 1..9, d: c..9");
}

#[test]
fn a_total_in_the_input_spans_its_test_cases() {
    let input = r"The first line contains $t$ ($1 \le t \le 5$), the number of test cases. Each test case contains three integers $c_1, \ldots, c_3$ ($0 \le c_i \le 9$). The sum of all $c_i$ in the input is at most $20$.";
    page(input, "1\n1 2 3").is_whole("t: 1..5; cases t { c[3]: 0..9 }; sum c <= 20");
}

#[test]
fn a_chain_may_fix_its_last_item() {
    let input = format!(r"{COUNT} The next line contains $n$ integers $a_i$ ($0 < a_1 < \ldots < a_n = 50$).");
    page(&input, "2\n3 50").is_whole("n: 1..9; a[n]: increasing 1..50, a[n] = 50");
}

#[test]
fn a_choice_gives_the_range() {
    let input = r"The only line contains an integer $x$ ($x = -1$ or $5 \le x \le 9$).";
    page(input, "7").is_whole("x: -1..9, x = -1 or (x >= 5 and x <= 9)");
}

#[test]
fn all_of_two_columns_is_more_than_each_line() {
    let rule = "All $l_i$ and $r_i$ are distinct.";
    assert_eq!(page(&format!("{SEGMENTS} {rule}"), "1\n1 2").outcome().1, [rule]);
}

#[test]
fn an_order_that_only_the_samples_give_l_and_r_is_a_guess() {
    let input = r"The only line contains integers $l$ and $r$ ($1 \le l, r \le 9$).";
    assert_eq!(page(input, "2 5").outcome(), ("l: 1..9, r: l..9".into(), vec![input.into()]));
    page(input, "5 2").is_whole("l: 1..9, r: 1..9");
}

#[test]
fn a_relative_clause_is_no_restatement() {
    let constraints = "- $1 \\le n \\le 9$\n- $n$ is an integer that is odd.";
    Page { constraints, ..page("> $n$", "3") }.is_whole("n: 1..9, n%2 = 1");
}

#[test]
fn a_total_bounds_the_number_of_test_cases() {
    let input = r"The first line contains $t$, the number of test cases. Each test case consists of an integer $n$ ($1 \le n \le 9$). The sum of $n$ over all test cases does not exceed $20$.";
    page(input, "2\n3\n4").is_whole("t: 1..20; cases t { n: 1..9 }; sum n <= 20");
}

#[test]
fn a_range_before_an_explanation_is_kept() {
    page(r"第一行一个整数 $n$，$3 \le n \le 50$，表示个数。", "4").is_whole("n: 3..50");
}

#[test]
fn a_frequency_is_of_the_whole_range() {
    let list = format!(r"{COUNT} The next line contains $n$ integers $a_i$ ($1 \le a_i \le 3$).");
    let rule = |last| format!("Each number from $1$ to ${last}$ appears at least once.");
    page(&format!("{list} {}", rule(3)), "3\n1 2 3").is_whole("n: 1..9; a[n]: 1..3, count(each a) >= 1");
    assert_eq!(page(&format!("{list} {}", rule(2)), "3\n1 2 3").outcome().1, [rule(2)]);
}

#[test]
fn a_long_number_is_no_less_than_its_stated_bound() {
    let input = r"The line contains two integers $a$ and $b$ ($1 \le a \le 9$, $a \le b < 10^{5000}$).";
    assert_eq!(page(input, "3 4").read().guessed, ["b"]);
}

#[test]
fn a_count_for_each_position_is_no_count_of_all() {
    let constraints = "For each $i$, there is a $j$ such that $a_j \\ge a_i$.";
    assert_eq!(Page { constraints, ..page(LIST, "2\n1 2") }.outcome().1, [constraints]);
}

#[test]
fn one_of_two_values_is_not_both() {
    let input =
        r"The line contains integers $a$ and $b$ ($0 \le a, b \le 9$, at least one of $a$ and $b$ is not zero).";
    page(input, "1 2").is_whole("a: 0..9, b: 0..9, a != 0 or b != 0");
}

#[test]
fn what_may_be_so_is_no_rule_even_if_the_samples_obey_it() {
    for permission in ["It is possible that $l_i = r_i$.", "$l_i$ can be equal to $r_i$.", "The segments may overlap."]
    {
        page(&format!("{SEGMENTS} {permission}"), "2\n1 1\n4 4").is_whole("n: 1..9; repeat n { l: 1..99, r: l..99 }");
    }
}

#[test]
fn a_list_that_depends_on_earlier_items_has_a_collection() {
    let second = r"The third line contains $n$ integers $b_i$ ($1 \le b_i \le 5$). $b$ is a permutation of $a$.";
    page(&format!("{LIST} {second}"), "2\n3 4\n4 3")
        .is_whole("n: 1..9; a[n]: 1..5; add a to poolb; inline n { b: 1..5, remove b from poolb }");
    page(&format!("{LIST} All elements other than $1$ are distinct."), "3\n1 4 1")
        .is_whole("n: 1..9; inline n { a: 1..5, a = 1 or a not in poola, add a to poola }");
}

#[test]
fn a_position_before_a_comparison_is_no_operand() {
    let input = format!(r"{LIST} For every valid $i$, $a_i < a_{{i+1}}$.");
    page(&input, "2\n3 4").is_whole("n: 1..9; a[n]: increasing 1..5");
}

#[test]
fn a_number_may_be_called_binary_after_a_comma() {
    let input = r"The line contains an integer $a$, written in binary notation without leading zeros. It has at most $9$ digits.";
    page(input, "101").is_whole("a[1..9]: /0|1[01]*/");
}

#[test]
fn what_a_number_can_be_written_as_is_no_permission() {
    let rule = "$n$ can be written as a sum of two squares.";
    assert_eq!(page(&format!("{COUNT} {rule}"), "5").outcome().1, [rule]);
}

#[test]
fn a_parent_may_be_at_most_its_child_less_one() {
    let input = r"The first line contains an integer $n$ ($2 \le n \le 9$). The second line contains $n-1$ integers $p_2, \ldots, p_n$ ($1 \le p_i \le i-1$).";
    page(input, "3\n1 2").is_whole("n: 2..9; p[n-1]: parents");
}
