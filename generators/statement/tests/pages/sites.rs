//! Pages in the markup of each site.

use duipai_statement::{Error, Options, read, read_with};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use crate::read_twice;

const ENGLISH: &str = r"The only line contains an integer $n$ ($1 \le n \le 50$).";
const CHINESE: &str = r"一行一个整数 $n$（$1 \le n \le 50$）。";

pub fn codeforces(input: &str, output: &str) -> [String; 3] {
    let served = format!(
        r#"<html><body><div class="problem-statement"><div class="header"><div class="title">A. Twice</div>
<div class="time-limit"><div class="property-title">time limit per test</div>2 seconds</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>64 megabytes</div>
<div class="input-file"><div class="property-title">input</div>{input}</div>
<div class="output-file"><div class="property-title">output</div>{output}</div></div><div><p>You double a number.</p></div>
<div class="input-specification"><div class="section-title">Input</div>
<p>The only line contains an integer $$$n$$$ ($$$1 \le n \le 50$$$).</p></div>
<div class="output-specification"><div class="section-title">Output</div><p>Print it.</p></div>
<div class="sample-tests"><div class="section-title">Example</div><div class="sample-test">
<div class="input"><div class="title">Input</div><pre>4<br /></pre></div>
<div class="output"><div class="title">Output</div><pre>8<br /></pre></div></div></div></div></body></html>"#
    );
    let copied = |gap: &str| {
        format!(
            "A. Twice\ntime limit per test{gap}2 seconds\nmemory limit per test{gap}64 megabytes\ninput{gap}{input}\n\
             output{gap}{output}\nYou double a number.\n\nInput\nThe only line contains an integer n (1≤n≤50).\n\n\
             Output\nPrint it.\n\nExample\ninputCopy\n4\noutputCopy\n8\n"
        )
    };
    [served, copied("\n"), copied("")]
}

fn katex(source: &str) -> String {
    format!(
        r#"<span class="katex"><span class="katex-mathml"><math><semantics><mrow><mi>x</mi></mrow>
<annotation encoding="application/x-tex">{source}</annotation></semantics></math></span><span class="katex-html">x</span></span>"#
    )
}

/// With each formula as `render` shows it.
fn rendered(text: &str, marks: &str, render: impl Fn(&str) -> String) -> String {
    text.split(marks).enumerate().map(|(at, part)| if at % 2 == 1 { render(part) } else { part.to_owned() }).collect()
}

fn atcoder_task(title: &str) -> String {
    format!(
        r#"<div class="col-sm-12"><span class="h2">{title} <a class="btn">Editorial</a></span><hr>
<p>Time Limit: 2 sec / Memory Limit: 64 MiB</p><div id="task-statement"><span class="lang">
<span class="lang-ja"><h3>入力例 1</h3><pre>9</pre></span><span class="lang-en"><p>Score : <var>100</var> points</p>
<section><h3>Constraints</h3><ul><li><var>1 \leq n \leq 50</var></li></ul></section>
<section><h3>Input</h3><p>Input is given from Standard Input in the following format:</p><pre><var>n</var>
</pre></section><section><h3>Output</h3><p>Print it.</p></section>
<section><h3>Sample Input 1 <span class="btn btn-copy">Copy</span></h3><pre>4
</pre></section><section><h3>Sample Output 1</h3><pre>8
</pre><p>Here <var>4 \leq 8</var>.</p></section></span></span></div></div>"#
    )
}

pub fn other_sites() -> Vec<String> {
    let luogu = json!({"samples": [["4", "8"]], "limits": {"time": [500, 2000], "memory": [65536, 65536]}});
    let (mut new, mut old) = (luogu.clone(), luogu);
    new["content"] = json!({"name": "两倍", "description": "求两倍。", "formatI": CHINESE, "formatO": "答案。"});
    (old["inputFormat"], old["outputFormat"]) = (CHINESE.into(), "答案。".into());
    let old = utf8_percent_encode(&json!({"currentData": {"problem": old}}).to_string(), NON_ALPHANUMERIC).to_string();
    let picture = |source: &str| format!(r#"<img src="https://example.com/equation?tex=x" alt="{source}">"#);
    let pages = [
        atcoder_task("A - Twice"),
        atcoder_task("A - Twice").replace(r"<var>1 \leq n \leq 50", &format!("<var>{}", katex(r"1 \leq n \leq 50"))),
        format!(
            r#"<script id="lentille-context" type="application/json">{}</script>"#,
            json!({"data": {"problem": new}})
        ),
        format!(r#"<script>window._feInjection = JSON.parse(decodeURIComponent("{old}"));</script>"#),
        format!(
            r#"<div class="stat"><div class="field"><span>时间限制</span> <span>500ms ~ 2.00s</span></div>
<div class="field"><span>内存限制</span> <span>64.00MB</span></div></div><div><h2>输入格式</h2><p>{}</p><h2>输出格式</h2>
<p>答案。</p><h2>输入输出样例</h2><div class="io-sample"><p><b>输入 #1</b><button>复制</button></p><pre>4</pre>
<p><b>输出 #1</b><button>复制</button></p><pre>8</pre></div></div>"#,
            rendered(CHINESE, "$", katex)
        ),
        format!(
            r#"<h1>Twice</h1><div class="problembody"><h2>Input</h2><p>{ENGLISH}</p><h2>Output</h2><p>Print it.</p>
<table class="sample"><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>4</pre></td><td><pre>8</pre></td></tr>
</table></div><div class="problem-sidebar"><p><b>CPU Time limit: </b> 2 seconds</p><p><b>Memory limit: </b> 64 MB</p></div>"#
        ),
        format!(
            r#"<div class="content"><ul class="task-constraints"><li><b>Time limit:</b> 2.00 s</li><li><b>Memory limit:</b> 64 MB</li>
</ul>You double a number.<br><br><b>Input</b><br><br>{ENGLISH}<br><br><b>Output</b><br><br>Print it.<br><br><b>Example</b><br>
<br>Input:<br><code>4</code><br><br>Output:<br><code>8</code></div><div class="nav sidebar"><h4>Constraints</h4>Next task</div>"#
        ),
        format!(
            r#"<div id="tab-statement"><article><h3>输入格式</h3><p>{CHINESE}</p><h3>输出格式</h3><p>答案。</p><h3>样例一</h3>
<h4>input</h4><pre>4</pre><h4>output</h4><pre>8</pre><h3>样例二</h3><p>见样例数据下载。</p><h3>限制与约定</h3>
<p><b>时间限制</b>：<del>$1\texttt{{s}}$</del> $2\texttt{{s}}$</p><p><b>空间限制</b>：$64\texttt{{MB}}$</p>
<h3>下载</h3><p>样例数据下载</p></article></div>"#
        ),
        format!(
            r#"<div class="problem__tags"><span class="problem__tag-item icon-stopwatch">2000ms</span>
<span class="problem__tag-item icon-comparison">64MiB</span></div><div data-fragment-id="problem-description"><h2>输入格式</h2>
<p>{}</p><h2>输出格式</h2><p>答案。</p><pre><code class="language-input1|1">4</code></pre><pre><code class="language-output1">8</code></pre></div>"#,
            rendered(CHINESE, "$", katex)
        ),
        format!(
            r#"<div class="subject-item-wrap"><span>时间限制：C/C++/Rust/Pascal 2秒，其他语言4秒</span><span>空间限制：C/C++ 65536K，其他语言131072K</span>
</div><div class="subject-describe"><h2>输入描述:</h2><pre>{}</pre><h2>输出描述:</h2><pre>答案。</pre><div class="question-oi">
<div class="question-oi-hd">示例1</div><h2>输入</h2><a class="code-copy-btn">复制</a><textarea>4</textarea><pre>4</pre>
<h2>输出</h2><pre>8</pre><h2>说明</h2><pre>保证 4 的两倍是 8。</pre></div></div>"#,
            rendered(CHINESE, "$", picture)
        ),
        format!(
            r#"<a>Home</a><br><table><tr><td><h1>Twice</h1>Time Limit: 4000/2000 MS (Java/Others) Memory Limit: 65536 K<p>Input</p>
<div>{ENGLISH}</div><p>Output</p><div>Print it.</div><p>Sample Input</p><p>4</p><p>Sample Output</p><p>8</p><p>Source</p>A camp</td></tr></table>"#
        ),
    ];
    pages.map(|body| format!("<!DOCTYPE html><html><body>{body}</body></html>")).into()
}

#[test]
fn each_site() {
    other_sites().iter().for_each(|page| _ = read_twice(page));
}

#[test]
fn the_header_of_codeforces_names_files_and_opens_no_section() {
    for (input, output) in
        [("standard input", "standard output"), ("stdin", "stdout"), ("a.in", "output.txt"), ("a.in", "stdout")]
    {
        for page in codeforces(input, output) {
            let statement = read_twice(&page);
            let files = [statement.input_file.as_deref(), statement.output_file.as_deref()];
            assert_eq!(files, [input, output].map(|name| name.contains('.').then_some(name)), "{page}");
        }
    }
}

#[test]
fn formulas_as_each_version_of_mathjax_leaves_them() {
    let mathml = |source: &str| match source {
        "n" => "<math><mi>n</mi></math>",
        _ => {
            "<math><mn>1</mn><mo>≤</mo><mi>n</mi><mo>≤</mo><mn>5</mn><mo>⋅</mo><msup><mn>10</mn><mn>1</mn></msup></math>"
        }
    };
    let frame = |source: &str| {
        format!(
            r#"<span class="MathJax_Preview">x</span><span class="MathJax"><nobr>x</nobr>{}</span>"#,
            mathml(source)
        )
    };
    let [served, ..] = codeforces("stdin", "stdout");
    read_twice(&rendered(&served, "$$$", |source| {
        format!(r#"{}<script type="math/tex">{source}</script>"#, frame(source))
    }));
    read_twice(&rendered(&served, "$$$", frame));
    read_twice(&rendered(&served, "$$$", |source| {
        format!(
            r#"<mjx-container class="MathJax"><mjx-math></mjx-math><mjx-assistive-mml>{}</mjx-assistive-mml></mjx-container>"#,
            mathml(source)
        )
    }));
}

#[test]
fn a_whole_contest_asks_which_problem() {
    let second =
        |page: &str| page.replace("A. Twice", "B. Thrice").replace("A - Twice", "B - Thrice").replace("50", "70");
    let markdown = format!(
        "# A. Twice\n\n## Input\n\n{ENGLISH}\n\n## Output\n\nIt.\n\n```input1\n4\n```\n```output1\n8\n```\n\nFour doubles.\n\n"
    );
    let atcoder = format!("<html>{}", atcoder_task("A - Twice"));
    for first in codeforces("stdin", "stdout").into_iter().chain([markdown, atcoder]) {
        let page = format!("{first}\n{}", second(&first));
        let Err(Error::SeveralProblems(titles)) = read(&page) else { panic!("{page}") };
        assert!(matches!(&titles[..], [a, b] if a.ends_with("Twice") && b.ends_with("Thrice")), "{titles:?}");
        let chosen = |problem| read_with(&page, Options { problem: Some(problem), ..Options::default() });
        for (problem, format) in [("a", "n: 1..50"), ("B", "n: 1..70"), ("2", "n: 1..70")] {
            let statement = chosen(problem).unwrap();
            assert_eq!((statement.format.as_deref(), statement.samples.len()), (Some(format), 1), "{page}");
        }
        assert!(matches!(chosen("C"), Err(Error::SeveralProblems(_))));
    }
}
