//! The forms in which a statement comes, whole or damaged.

use super::*;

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
