//! Statements that describe their input in sentences.

use super::*;

#[test]
fn sentences() {
    let cases = [
        (
            r"The only line contains an integer $m$ ($2 \le m \le 80$), where $m$ is an even number (i.e. a multiple of two).",
            "4",
            "m: 2..80, m%2 = 0",
        ),
        (
            r"The only line contains an integer $m$ ($2 \le m \le 80$) — the number of different toys. The number $m$ — is odd.",
            "5",
            "m: 2..80, m%2 = 1",
        ),
        (
            r"The first line contains one integer $t$ ($1 \le t \le 10^4$) — the number of test cases. The first line of each test case contains an integer $n$ ($1 \le n \le 200\,000$). The second line contains $n$ distinct integers $a_1, \ldots, a_n$ ($1 \le a_i \le 10^9$). The sum of $n$ over all test cases doesn't exceed $2 \cdot 10^5$.",
            "1\n2\n3 4",
            "t: 1..1e4; cases t {; n: 1..2e5; a[n]: distinct 1..1e9; }; sum n <= 2e5",
        ),
        (
            r#"The first line contains two integers $n$ and $q$ ($1 \le n, q \le 50$). The next $q$ lines describe the requests: "1 l r" ($1 \le l \le r \le n$) or "2 x" ($0 \le x \le 7$)."#,
            "3 2\n1 1 2\n2 7",
            "n: 1..50, q: 1..50; repeat q { 1, l: 1..n, r: l..n | 2, x: 0..7 }",
        ),
        (
            r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ not necessarily distinct integers $a_i$ ($1 \le a_i \le 50$).",
            "2\n3 4",
            "n: 1..9; a[n]: 1..50",
        ),
        (
            "The only line contains a string of digits. The length of the string is between 2 and 30, inclusive.",
            "12",
            "s[2..30]: \"0-9\"",
        ),
        (
            "The only line contains a string of lowercase English letters. Its length is between 1 and 100.",
            "abc",
            "s[1..100]: \"a-z\"",
        ),
        (
            r"The first line contains integers $n$ and $m$ ($2 \le n \le 9$, $1 \le m \le 20$). Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). It is guaranteed that the graph is connected and has no self-loops or multiple edges.",
            "2 1\n1 2",
            "n: 2..9, m: 1..20; connected graph(n, m)",
        ),
        (
            r"One line has an integer $k$ ($0 \le k \le 2\,000\,000\,000$) — the number of loops of length 3.",
            "7",
            "k: 0..2e9",
        ),
        (
            r"The first line holds $n$ ($1 \le n \le 9$). Then $n$ lines follow with the map. Each of them has $n$ uppercase letters 'L' or 'W'.",
            "2\nLW\nWW",
            "n: 1..9; repeat n { s[n]: \"LW\" }",
        ),
        (
            r"The first line contains integers $h$ and $w$ ($1 \le h$, $2 \le w$, $h \cdot w \le 500$). The second line holds $w$ integers from 1 to $h$.",
            "3 2\n1 3",
            "h: 1..500, w: 2..500, h*w <= 500; a[w]: 1..h",
        ),
        (
            r"The first line contains integer $w$ ($1 \le w \le 99$) and integer $m$ ($1 \le m \le 5$). The $i+1$-th line contains numbers $x_i$ and $y_i$ ($1 \le x_i, y_i \le 9$).",
            "7 2\n1 2\n3 4",
            "w: 1..99, m: 1..5; repeat m { x: 1..9, y: 1..9 }",
        ),
        (
            "The only line holds the route of the ferry. It is a string of characters `'<'` and `'>'`. Its length does not exceed `40`.",
            "<><",
            "s[1..40]: \"<>\"",
        ),
    ];
    all_whole(cases.map(|(input, sample, format)| (prose(input, sample), format)));
}

#[test]
fn a_pair_that_is_listed_once_makes_a_simple_graph() {
    let edges = r"The first line contains $n$ and $m$ ($2 \le n \le 9$, $0 \le m \le 9$). Each of the next $m$ lines contains $u_i$ and $v_i$ ($1 \le u_i, v_i \le n$, $u_i \ne v_i$).";
    for (sentence, graph) in [
        ("Each pair of rivals is listed at most once.", "graph(n, m)"),
        ("No road appears twice.", "graph(n, m)"),
        ("There is at most one road between two towns in each direction.", "directed graph(n, m)"),
        ("Every ordered pair appears at most once.", "directed graph(n, m)"),
    ] {
        whole(&prose(&format!("{edges} {sentence}"), "3 1\n1 2"), &format!("n: 2..9, m: 0..9; {graph}"));
    }
}

#[test]
fn less_usual_lines() {
    let count = r"The first line contains an integer $n$ ($1 \le n \le 9$).";
    for (rest, sample, format) in [
        (
            r"The next line contains $n$ integers $a_i$ ($1 \le a_i \le 50$) — how often the $i$-th character in the string blinks.",
            "2\n3 4",
            "a[n]: 1..50",
        ),
        (
            r"The next line contains an integer $k$ ($1 \le k \le 5$). Then the same line contains $k$ integers $a_i$ ($0 \le a_i \le 7$).",
            "1\n2 3 4",
            "k: 1..5, a[k]: 0..7",
        ),
        (
            r"Each of the next $n$ lines contains integers $x_i$ and $y_i$. All coordinates do not exceed $70$ in absolute value.",
            "1\n-2 3",
            "repeat n { x: -70..70, y: -70..70 }",
        ),
        (
            r"Each of the next $n$ lines contains a string $s$ of lowercase English letters. The total length of all strings $s$ does not exceed $500$.",
            "2\nab\nc",
            "repeat n { s[1..500]: \"a-z\" }; sum len(s) <= 500",
        ),
        (
            r"The next line contains a positive integer $x$. Number $x$ has no leading zeros, and its length does not exceed $80$ digits.",
            "1\n120",
            "x[1..80]: positive number",
        ),
    ] {
        whole(&prose(&format!("{count} {rest}"), sample), &format!("n: 1..9; {format}"));
    }
}

#[test]
fn a_time_of_day_is_any_from_midnight_to_the_last_minute() {
    let input =
        r"The only line contains the time of the alarm in the format `hh:mm` ($0 \le hh < 24$, $0 \le mm < 60$).";
    let statement = read(&prose(input, "07:30")).unwrap();
    assert_eq!(statement.unread, []);
    let accepts = |time: &str| {
        let line = format!("{time}\n");
        duipai_generators::Format::accepting(statement.format.as_ref().unwrap(), [line.as_bytes()].into_iter())
            .is_some()
    };
    assert!(["00:00", "19:09", "23:59"].into_iter().all(accepts));
    assert!(!["24:00", "12:60", "1:305", "12345", "1::00"].into_iter().any(accepts));
}
