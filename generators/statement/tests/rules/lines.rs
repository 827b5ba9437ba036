//! How values lie on lines, and what is listed when that is unclear.

use super::*;

#[test]
fn a_count_may_change_its_case() {
    let input = r"The first line contains an integer $N$ ($1 \le N \le 9$). The next $n$ lines each contain an integer $w$ ($1 \le w \le 5$).";
    page(input, "1\n4").is_whole("N: 1..9; repeat N { w: 1..5 }");
}

#[test]
fn a_line_without_bounds_is_read_and_listed() {
    let ages = "Then follows a line with $n$ integers, the ages of the cats.";
    let statement = page(&format!("{COUNT} {ages}"), "2\n3 4").read();
    assert_eq!(statement.format.as_deref(), Some("n: 1..9\na[n]: 1..10"));
    assert_eq!(statement.unread.iter().map(|it| (&it.sentence[..], it.line)).collect::<Vec<_>>(), [(ages, Some(1))]);
    assert_eq!(statement.guessed, ["a"]);
}

#[test]
fn a_statement_that_its_samples_contradict_leaves_a_draft() {
    let statement =
        page(r"The only line contains three integers $a$, $b$ and $c$ ($1 \le a, b, c \le 9$). They are lucky.", "x")
            .read();
    assert_eq!((statement.format, statement.draft.as_deref()), (None, Some("a: 1..9, b: 1..9, c: 1..9")));
    assert_eq!((&statement.unread[0].sentence[..], statement.unread[0].line), ("They are lucky.", Some(0)));
}

#[test]
fn sentences_past_the_limit_are_listed() {
    let line = |at: usize| format!(r"The next line contains an integer $x_{{{at}}}$ ($1 \le x_{{{at}}} \le 9$). ");
    let input: String = (1..=640).map(line).collect();
    let (_, unread) = page(&input, &"1\n".repeat(640)).outcome();
    assert!(unread.iter().any(|sentence| sentence.contains("x_{640}")));
}

#[test]
fn an_explanation_without_a_comma_keeps_its_line() {
    let input = r"第一行一个整数 $n$（$1 \le n \le 9$）。第二行 $n$ 个整数表示重量 $w_i$（$0 \le w_i \le 5$）。";
    page(input, "2\n3 4").is_whole("n: 1..9; w[n]: 0..5");
}

#[test]
fn one_line_of_many_is_each_of_them() {
    let input = r"第一行一个整数 $n$，$n$ 表示个数（$1 \le n \le 9$）。接下来 $n$ 行，一行两个整数 $x, y$（$1 \le x, y \le 5$）。";
    page(input, "2\n1 2\n3 4").is_whole("n: 1..9; repeat n { x: 1..5, y: 1..5 }");
}

#[test]
fn a_kind_of_query_that_was_not_read_is_listed() {
    let queries = format!(
        r"{COUNT} Each of the next $n$ lines starts with an integer $t$ ($1 \le t \le 2$). If $t = 1$, it is followed by an integer $x$ ($1 \le x \le 5$). If $t = 2$, it is followed by an integer $y$ ($0 \le y \le 7$)."
    );
    page(&queries, "2\n1 3\n2 0").is_whole("n: 1..9; repeat n { 1, x: 1..5 | 2, y: 0..7 }");
    assert_eq!(page(&queries.replace(r"t \le 2", r"t \le 3"), "2\n1 3\n2 0").outcome().1.len(), 1);
}

#[test]
fn chinese_is_read_as_chinese() {
    page(&format!("{EDGES}保证图连通，且没有重边和自环。"), "2 1\n1 2")
        .is_whole("n: 2..9, m: 1..20; connected graph(n, m)");
    page("一个整数 n（１≤n≤１００），表示进行的轮数。", "7").is_whole("n: 1..100");
}

#[test]
fn the_samples_may_show_one_more_value_on_the_first_line() {
    let input = r"The first line contains an integer $n$ ($1 \le n \le 9$), the size, along with a mark. Each of the next $n$ lines contains $n$ digits `0` or `1`.";
    let (format, unread) = page(input, "2 Q\n01\n10").outcome();
    assert!(format.starts_with("n: 1..9, ") && !unread.is_empty(), "{format}");
}

#[test]
fn a_later_value_may_be_called_real_after_a_comma() {
    let input = r"The line contains numbers $k$ and $p$ ($1 \le k \le 9$, $0 \le p \le 1$). Number $k$ is an integer, number $p$ is real, given with exactly three digits after the decimal point.";
    page(input, "2 0.250").is_whole("k: 1..9, p: decimal(3) 0..1");
}

#[test]
fn a_kind_of_query_may_be_named_with_a_hyphen() {
    let input = r"The first line contains an integer $q$ ($1 \le q \le 9$). Each of the next $q$ lines is `1 x` or `2 x`. In a type-1 query, $1 \le x \le 5$. In a type-2 query, $1 \le x \le 7$.";
    page(input, "2\n1 5\n2 7").is_whole("q: 1..9; repeat q { 1, x: 1..5 | 2, x: 1..7 }");
}

#[test]
fn rows_differ_anyway_if_one_column_increases() {
    let input = r"The first line contains an integer $n$ ($1 \le n \le 9$). Each of the next $n$ lines contains integers $t_i$ and $c_i$ ($1 \le t_i, c_i \le 9$, $t_i < t_{i+1}$). All pairs are distinct.";
    page(input, "2\n1 5\n2 5").is_whole("n: 1..9; repeat n { t: increasing 1..9, c: 1..9 }");
}

#[test]
fn the_values_of_a_query_do_not_take_the_bounds_of_an_earlier_list() {
    let constraints = "- $1 \\le N, Q \\le 9$\n- $1 \\le w_i \\le 50\\ (1 \\le i \\le N)$\n\
        - For each query of the first kind, $1 \\le i \\le N$ and $0 \\le w \\le 7$.";
    let input = "The input is given in the following format:\n\n> $N$ $Q$\n>\n> $w_1$ $\\ldots$ $w_N$\n>\n\
        > $\\mathrm{query}_1$\n>\n> $\\vdots$\n>\n> $\\mathrm{query}_Q$\n\n\
        Each query is in one of the following formats:\n\n> $1$ $i$ $w$\n\n> $2$";
    Page { constraints, ..page(input, "2 2\n3 4\n1 2 5\n2") }
        .is_whole("N: 1..9, Q: 1..9; w[N]: 1..50; repeat Q { 1, i2: 1..N, w2: 0..7 | 2 }");
}

#[test]
fn the_story_may_give_the_kinds_of_query_that_a_diagram_leaves_open() {
    let story = "Each query is of one of two kinds.\n\n- `1 u v`: join $u$ and $v$.\n- `2 v`: print the degree of $v$.";
    let constraints = "- $2 \\le N, Q \\le 9$\n- If the query is of the first or second kind, $1 \\le v \\le N$.\n\
        - For each query of the first kind, $1 \\le u < v$.";
    let input = "The input is given in the following format:\n\n> $N$ $Q$\n>\n\
        > $\\mathrm{query}_1$\n>\n> $\\vdots$\n>\n> $\\mathrm{query}_Q$";
    Page { story, constraints, ..page(input, "3 2\n1 1 2\n2 3") }
        .is_whole("N: 2..9, Q: 2..9; repeat Q { 1, u: 1..N-1, v: u+1..N | 2, v: 1..N }");
}

#[test]
fn some_query_may_be_of_either_of_two_kinds() {
    let input = r"The first line contains an integer $q$ ($1 \le q \le 9$). Each of the next $q$ lines is `1 x`, `2 x` or `3 x` ($1 \le x \le 5$). There is at least one query of type $2$ or $3$.";
    let kinds = "1, x: 1..5 | 2, x: 1..5, add i to asked23 | 3, x: 1..5, add i to asked23";
    page(input, "3\n1 5\n2 1\n3 1").is_whole(&format!("q: 1..9; repeat q {{ {kinds} }}; len(asked23) >= 1"));
}

#[test]
fn a_string_may_share_its_name_with_the_number_of_test_cases() {
    let input = r"The first line contains the number of test cases $t$ ($1 \le t \le 9$). The first line of each test case contains an integer $n$ ($1 \le n \le 5$). The $i$-th of the next $n$ lines contains a string $t_i$ of length $n$, which consists of `+` and `-`.";
    page(input, "1\n2\n+-\n--").is_whole(r#"t: 1..9; cases t {; n: 1..5; repeat n { t2[n]: "+-" }; }"#);
}
