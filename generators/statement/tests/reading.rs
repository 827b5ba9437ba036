//! Statements in the manner of each judge. All of them were written for these tests.

use duipai_statement::{Statement, read};

/// How the statement falls short of being read whole as this format.
fn shortfall(statement: &Statement, format: &str) -> Option<String> {
    let own = statement.format.as_ref().map(|format| format.lines().map(str::trim).collect::<Vec<_>>().join("; "));
    let is_whole = own.as_deref() == Some(format) && statement.unread.is_empty();
    (!is_whole).then(|| format!("not {format}\n but {own:?}, with {:?}\n", statement.unread))
}

#[track_caller]
fn whole(text: &str, format: &str) -> Statement {
    let statement = read(text).unwrap();
    assert_eq!(shortfall(&statement, format), None, "{text}");
    statement
}

#[track_caller]
fn all_whole<'a>(cases: impl IntoIterator<Item = (String, &'a str)>) {
    let faults: String =
        cases.into_iter().filter_map(|(text, format)| shortfall(&read(&text).unwrap(), format)).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

fn unread_in(text: &str) -> Vec<String> {
    read(text).unwrap().unread.into_iter().map(|unread| unread.sentence).collect()
}

fn diagram(constraints: &str, lines: &str, sample: &str) -> String {
    let constraints: String = constraints.split(";; ").map(|item| format!("<li>{item}</li>")).collect();
    format!(
        "<html><h3>Constraints</h3><ul>{constraints}</ul><h3>Input</h3><pre>{lines}</pre><h3>Sample Input 1</h3><pre>{sample}</pre>"
    )
}

fn prose(input: &str, sample: &str) -> String {
    format!("## Input\n\n{input}\n\n## Output\n\nPrint it.\n\n```input1\n{sample}\n```\n")
}

#[test]
fn diagrams() {
    let cases = [
        (
            r"1 \le K \le N \le 2 \times 10^5;; |A_i| \le 10^9",
            "N K\nA_1 \\ldots A_N",
            "2 1\n-1 5",
            "N: 1..2e5, K: 1..N; A[N]: -1e9..1e9",
        ),
        (
            r"2 \le N \le 99;; 1 \le u_i, v_i \le N;; The given graph is a tree.",
            "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}",
            "2\n1 2",
            "N: 2..99; tree(N)",
        ),
        (
            r"1 \le H, W \le 9;; S_i is a string of length W consisting of <code>#</code> and <code>.</code>.",
            "H W\nS_1\n\\vdots\nS_H",
            "1 2\n.#",
            "H: 1..9, W: 1..9; repeat H { S[W]: \"#.\" }",
        ),
        (
            r"N is an even number between 2 and 50.;; 0 &lt; x_1 &lt; \dots &lt; x_N \le 99",
            "N\nx_1 ... x_N",
            "2\n3 4",
            "N: 2..50, N%2 = 0; x[N]: increasing 1..99",
        ),
        (
            r"1 \le N \le 9;; 0 \le x_i, y_i \le 5;; (x_i, y_i) \ne (x_j, y_j) if i \ne j",
            "N\nx_1 y_1\n:\nx_N y_N",
            "1\n0 0",
            "N: 1..9; repeat N distinct { x: 0..5, y: 0..5 }",
        ),
        (r"2 \le N \le 9;; 1 \le p_i &lt; i", "N\np_2 ... p_N", "3\n1 2", "N: 2..9; p[N-1]: parents"),
        (r"1 \le N, M;; N + M \le 90", "N M", "1 2", "N: 1..90, M: 1..90, N+M <= 90"),
        ("P and Q are different integers between 1 and 8.", "P Q", "1 2", "P: 1..8, Q: 1..8, P != Q"),
        (
            "Each of S and T is a string of length 2 consisting of lowercase English letters.",
            "S\nT",
            "ab\ncd",
            "S[2]: \"a-z\"; T[2]: \"a-z\"",
        ),
        (
            "S is a string of length 3 consisting of digits.;; All characters in S are distinct.",
            "S",
            "071",
            "S[3]: distinct \"0-9\"",
        ),
        (
            r"2 \le N \le 9;; 0 \le B_k \le 5;; B_k \ne B_{k+1} (1 \le k \le N-1);; There is an i such that B_i \ge 3.",
            "N\nB_1 ... B_N",
            "2\n4 0",
            "N: 2..9; B[N]: 0..5, B[i] != B[i+1], count(B[i] >= 3) >= 1",
        ),
        (r"1 \le N \le 9;; 1 \le D_i \le 6", "N\nD_1D_2 ... D_N", "2\n61", "N: 1..9; D[N]: \"1-6\""),
        (r"2 \le N \le 9;; 0 \le M \le \dfrac{N (N-1)}2", "N M", "2 1", "N: 2..9, M: 0..N*(N-1)/2"),
        (r"1 \le N \le 9;; B_i \in {0, 1}", "N\nB_1 ... B_N", "2\n1 0", "N: 1..9; B[N]: 0..1"),
        ("S is a permutation of <code>tower</code>.", "S", "wrote", "S[5]: distinct \"tower\""),
        (
            r"1 \le N \le 9;; P is a permutation of size N.",
            "N\nP_1 ... P_N",
            "2\n2 1",
            "N: 1..9; P[N]: permutation 1..N",
        ),
        (
            r"1 \le N \le 9;; 1 \le w_i \le 5;; W = w_1 + \dots + w_N",
            "N W\nw_1 ... w_N",
            "2 3\n2 1",
            "N: 1..9, W: 1..45; w[N]: 1..5, sum w = W",
        ),
        (
            r"1 \le H, W \le 9;; 1 \le S_i \le H;; 1 \le S_j \le W",
            "H W\nS_i S_j",
            "2 3\n1 3",
            "H: 1..9, W: 1..9; Si: 1..H, Sj: 1..W",
        ),
        (r"0 \le X &lt; 50;; X has two decimal digits.", "X", "49.50", "X: decimal(2) 0..49.99"),
        (
            r"2 \le N \le 9;; 1 \le D_{i,j} \le 5",
            "N\nD_{1,2} ... D_{1,N}\n:\nD_{N-1,N}",
            "3\n1 2\n3",
            "N: 2..9; repeat N-1 { D[N-i]: 1..5 }",
        ),
        (
            r"2 \le N \le 9;; 1 \le M \le 5;; 1 \le x_i, y_i \le N;; The directed graph has no loops.;; (x_i, y_i) \ne (x_j, y_j) and (x_i, y_i) \ne (y_j, x_j) if i \ne j.",
            "N M\nx_1 y_1\n:\nx_M y_M",
            "2 1\n2 1",
            "N: 2..9, M: 1..5; graph(N, M)",
        ),
        (
            r"1 \le N \le 9;; 2 \le B_i \le 50;; B_i\ (1 \le i \le N) is even.",
            "N\nB_1 ... B_N",
            "2\n4 2",
            "N: 1..9; B[N]: 2..50, B[i]%2 = 0",
        ),
        (
            r"1 \le N \le 9;; C_i = 1, 2, 3\ (1 \le i \le N);; It can be proved that a winner exists.",
            "N\nC_1 ... C_N",
            "2\n3 1",
            "N: 1..9; C[N]: 1..3",
        ),
        (
            r"1 \le N \le 9;; 0 \le k_i &lt; i;; 1 \le p_{i,j} &lt; i",
            "N\nk_1 p_{11} ... p_{1k_1}\n:\nk_N p_{N1} ... p_{Nk_N}",
            "2\n0\n1 1",
            "N: 1..9; repeat N { k: 0..i-1, p[k]: 1..i-1 }",
        ),
        (
            r"2 \le H, W \le 9;; R_i is a string of length W consisting of <code>.</code>, <code>A</code> and <code>B</code>.;; <code>A</code> and <code>B</code> each appear exactly once in the grid.",
            "H W\nR_1\n:\nR_H",
            "2 2\n.A\nB.",
            "H: 2..9, W: 2..9; R[H][W]: \".\" once \"AB\"",
        ),
        (r"1 \le N \le 9;; |A| = N;; 0 \le A_i \le 99", "N\nA_1 ... A_N", "2\n1 0", "N: 1..9; A[N]: 0..99"),
        ("S is a string of length 2 to 9 consisting of digits and dots.", "S", "1.2", "S[2..9]: \"0-9.\""),
    ];
    all_whole(cases.map(|(constraints, lines, sample, format)| (diagram(constraints, lines, sample), format)));
}

#[test]
fn claims_on_cells_and_letters() {
    let cases = [
        (
            r"2 \le N \le 9;; 1 \le C_{i,j} \le 99;; All C_{i,j} are distinct.",
            "N\nC_{1,1} ... C_{1,N}\n:\nC_{N,1} ... C_{N,N}",
            "2\n1 2\n3 4",
            "N: 2..9; C[N][N]: distinct 1..99",
        ),
        (
            "W is a string of length 3.;; The first letter of W is an uppercase English letter.;; \
             The other letters of W are lowercase English letters.",
            "W",
            "Cat",
            "W[3]: \"A-Za-z\", W[1] in \"A-Z\", W[i+1] in \"a-z\"",
        ),
        (
            "W is a string of length 3 consisting of <code>x</code> and <code>y</code>.;; W[0] = <code>x</code>",
            "W",
            "xyy",
            "W[3]: \"xy\", W[1] = \"x\"",
        ),
        (
            r"1 \le N \le 9;; 0 \le X_i, Y_i \le 5;; (X_1, Y_1), \ldots, (X_N, Y_N) are distinct.",
            "N\nX_1 Y_1\n:\nX_N Y_N",
            "1\n0 0",
            "N: 1..9; repeat N distinct { X: 0..5, Y: 0..5 }",
        ),
    ];
    all_whole(cases.map(|(constraints, lines, sample, format)| (diagram(constraints, lines, sample), format)));
}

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
fn chinese_markdown() {
    let text = "# 搬箱子\n\n时间限制：500ms\n\n## 输入格式\n\n第一行包含两个整数 $n,m$，分别表示箱子和询问的个数。\n\n\
        第二行包含 $n$ 个用空格分隔的整数 $a_1,a_2,\\dots,a_n$。\n\n接下来 $m$ 行，每行两个整数 $l,r$。\n\n## 输出格式\n\n答案。\n\n\
        ## 输入输出样例 #1\n\n### 输入 #1\n\n```\n2 1\n5 6\n1 2\n```\n\n### 输出 #1\n\n```\n11\n```\n\n## 说明/提示\n\n\
        对于 $30\\%$ 的数据，$n \\le 10$。\n\n子任务 2：保证 $m \\le 5$。\n\n对于 $100\\%$ 的数据，满足 $1 \\le n,m \\le 10^5$，$0 \\le a_i \\le 100$，$1 \\le l \\le r \\le n$。\n";
    let statement = whole(text, "n: 1..1e5, m: 1..1e5; a[n]: 0..100; repeat m { l: 1..n, r: l..n }");
    assert_eq!((statement.time_limit_seconds, statement.samples[0].output.as_deref()), (Some(0.5), Some("11\n")));
}

#[test]
fn latex() {
    let text = "\\problemname{Kites}\n\\section*{Input}\nThe input consists of:\n\\begin{itemize}\n\\item One line with an integer $n$\n($1 \\leq n \\leq 1\\,000$), the number of kites.\n\
        \\item $n$ lines, each with two integers $h$ and $w$ ($0 \\leq h, w \\leq 10^6$). % draft\n\\end{itemize}\n\
        \\section*{Output}\nOutput the area, with an absolute or relative error of at most $10^{-6}$.\n";
    let statement = whole(text, "n: 1..1000; repeat n { h: 0..1e6, w: 0..1e6 }");
    assert_eq!((statement.abs_tolerance, statement.rel_tolerance), (Some(1e-6), Some(1e-6)));
}

#[test]
fn saved_pages_with_rendered_formulas() {
    let formula = |tex: &str| {
        format!(
            "<span class=\"MathJax_Preview\"></span><span class=\"MathJax\"><span>x</span></span><script type=\"math/tex\">{tex}</script>"
        )
    };
    let page = format!(
        "<html><div class=\"time-limit\"><div>time limit per test</div>2 seconds</div><div class=\"section-title\">Input</div>\
         <p>The first line contains an integer {} ({}).</p><div>Output</div><p>Print it.</p><div>Example</div>\
         <div class=\"title\">Input<div class=\"input-output-copier\">Copy</div></div><pre><div>5</div></pre><div>Output</div><pre>7<br></pre>",
        formula("n"),
        formula(r"1 \le n < 10^9"),
    );
    let statement = whole(&page, "n: 1..999999999");
    assert_eq!((statement.time_limit_seconds, statement.samples[0].output.as_deref()), (Some(2.0), Some("7\n")));
}

#[test]
fn copied_text() {
    let katex = "Constraints\n1≤N≤2×10 \n5\n \n0≤A \ni\n\u{200b}\n ≤100\nAll input values are integers.\nInput\nThe input is given in the following format:\n\n\
        N\nA \n1\n\u{200b}\n  … A \nN\n\u{200b}\n \nOutput\nPrint it.\n\nSample Input 1\nCopy\n2\n3 4\nSample Output 1\nCopy\n7\n\nThree and four make seven.\n";
    for text in [katex.to_owned(), format!("\u{feff}{}", katex.replace('\n', "\r\n"))] {
        assert_eq!(whole(&text, "N: 1..2e5; A[N]: 0..100").samples[0].output.as_deref(), Some("7\n"));
    }
    let mathjax = "Input\nThe first line contains an integer n\n (1≤n≤100\n).\n\nThe second line contains n\n integers a1,a2,…,an\n (1≤ai≤109\n).\n\nOutput\nPrint it.\n\nExample\nInputCopy\n1\n5\nOutputCopy\n5\n";
    let statement = read(mathjax).unwrap();
    assert_eq!(statement.format.as_deref(), Some("n: 1..100\na[n]: 1..1e9"));
    assert_eq!(statement.unread.len(), 1, "109 was taken for a power, which is a guess");
}

#[test]
fn nothing_is_guessed_silently() {
    let first = r"The first line contains an integer $n$ ($1 \le n \le 9$).";
    for unread in [
        "The second line contains $n$ integers.",
        "It is guaranteed that a solution exists.",
        "Additional constraint on the input: the gate is open.",
    ] {
        let sample = if unread.contains("second") { "1\n4" } else { "1" };
        assert_eq!(unread_in(&prose(&format!("{first} {unread}"), sample)), [unread]);
    }
    let pairs = r"Each of the next $n$ lines contains integers $a$ and $b$ ($1 \le a, b \le 9$).";
    for unread in ["The boats are given in decreasing order of speed.", "The lines are given in increasing order."] {
        assert_eq!(unread_in(&prose(&format!("{first} {pairs} {unread}"), "1\n2 3")), [unread]);
    }
    let binary = r"The line contains a number $x$ ($0 < x < 2^{900}$).";
    assert_eq!(unread_in(&prose(binary, "101")), [binary]);
    assert_eq!(read(&prose(first, "10")).unwrap().format, None);
    assert!(read("int main() {}").is_err());
}

#[test]
fn damaged_statements_never_panic() {
    let text = prose(
        r"Two integers $n$ and $k$ ($1 \le k \le \min(n, 5) \le 10^{5}$). Then $n$ lines with $a_{i,1}, …, a_{i,k}$ ($|a_{i,j}| ≤ 9$), 互不相同。",
        "1 1\n4",
    );
    for (cut, character) in text.char_indices() {
        let damaged = [&text[..cut], &text[cut + character.len_utf8()..]].concat();
        if let Some(format) = read(&damaged).ok().and_then(|statement| statement.format) {
            assert!(duipai_generators::Format::parse(&format).is_ok(), "{format}");
        }
    }
}

#[test]
fn outputs_that_follow_all_the_inputs_go_with_them_in_order() {
    let more = "```input2\n2\n```\n```output1\none\n```\n```output2\ntwo\n```\n";
    let statement = whole(&(prose(r"The only line has an integer $n$ ($1 \le n \le 5$).", "1") + more), "n: 1..5");
    let pairs: Vec<_> = statement.samples.iter().map(|sample| (&sample.input[..], sample.output.as_deref())).collect();
    assert_eq!(pairs, [("1\n", Some("one\n")), ("2\n", Some("two\n"))]);
}

#[test]
fn a_bound_near_a_value_is_a_better_guess_than_the_samples() {
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains $n$ integers. No wall is built of more than $500$ bricks.";
    let statement = read(&prose(input, "2\n3 4")).unwrap();
    assert_eq!(
        (statement.format.unwrap().as_str(), statement.guessed),
        ("n: 1..9\na[n]: 1..500", vec!["a".to_owned()])
    );
}

#[test]
fn a_sentence_that_may_say_more_than_the_format_is_listed() {
    let count = r"The first line contains $n$ ($1 \le n \le 9$).";
    let list = |name| format!(r"The next line contains $n$ integers ${name}_i$ ($1 \le {name}_i \le 99$).");
    let (a, b) = (list("a"), list("b"));
    let grid = r"Each of the next $n$ lines contains $n$ integers $c_{i,j}$ ($1 \le c_{i,j} \le 99$).";
    let rows = "Each of the next $n$ lines contains a string $s_i$ of $n$ characters `a` and `b`.";
    for (layout, sentence, sample) in [
        (format!("{a} {b}"), "All the numbers are different.", "1\n2\n3"),
        (grid.to_owned(), "All $c_{i,j}$ with $i < j$ are distinct.", "2\n1 2\n3 4"),
        (a.clone(), "This array is a staircase.", "1\n2"),
        (a.clone(), "Each of them consists only of digits `4` and `7`.", "1\n47"),
        (a.clone(), "The values are chosen in such a way that a winner exists.", "1\n2"),
        (a.clone(), "The number of coins in the last jar is guaranteed to be small.", "1\n2"),
        (rows.to_owned(), "The strings have equal length.", "2\nab\nba"),
    ] {
        assert_eq!(unread_in(&prose(&format!("{count} {layout}"), sample)), [""; 0], "{layout}");
        assert_eq!(unread_in(&prose(&format!("{count} {layout} {sentence}"), sample)), [sentence]);
    }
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

#[test]
fn letters_that_only_the_samples_show_are_a_guess() {
    let input =
        r"The only line contains a string $s$ ($1 \le |s| \le 9$) of characters `x`. A gap is drawn as a tilde.";
    let statement = read(&prose(input, "x~x")).unwrap();
    assert_eq!((statement.format.unwrap().as_str(), statement.guessed), ("s[1..9]: \"x~\"", vec!["s".to_owned()]));
    assert!(!statement.unread.is_empty());
}

#[test]
fn a_formula_in_a_picture_is_listed() {
    let input = r#"<p>The only line contains an integer $n$ ($1 \le n \le 9$). Also <img class="tex-formula" src="f.png">.</p>"#;
    assert_eq!(unread_in(&prose(input, "2")), ["Also [picture]."]);
}

#[test]
fn letters_that_a_sentence_singles_out_are_not_just_an_alphabet() {
    let string = "1 \\le N \\le 9;; S is a string of length N consisting of <code>x</code> and <code>y</code>.";
    let ending = format!("{string};; The N-th character of S is <code>y</code>.");
    whole(&diagram(&ending, "N\nS", "2\nxy"), "N: 1..9; S[N]: \"xy\", S[N] = \"y\"");
    let input = r"The first line contains $n$ ($1 \le n \le 9$). The second line contains a string $s$, consisting of $n$ uppercase English letters `P` and `Q`.";
    whole(&prose(input, "2\nPQ"), "n: 1..9; s[n]: \"PQ\"");
}
