//! The commands that start from a statement.

use crate::sum::{self, PRINT};
use crate::support::{Desk, Run, repository};

const PAGE: &str = "<html><body><p>Time Limit: 2 sec / Memory Limit: 64 MiB</p><h3>Constraints</h3>\
    <ul><li><var>0 \\le A, B \\le 1000</var></li></ul><h3>Input</h3><pre><var>A</var> <var>B</var></pre>\
    <h3>Output</h3><p>Print the sum.</p><h3>Sample Input 1</h3><pre>1 2\n</pre><h3>Sample Output 1</h3><pre>3\n</pre>";

fn desk(page: &str) -> Desk {
    sum::desk(&[
        ("page.html", page),
        ("mine.c", &sum::c("", &format!("a += a > 700; {PRINT}"))),
        ("off.c", &sum::c("", &format!("a++; {PRINT}"))),
    ])
}

#[test]
fn stress_needs_nothing_but_the_page() {
    let desk = desk(PAGE);
    let run = desk.run("stress mine.c right.c --statement page.html").exits(1).says("    701 0\n");
    desk.follow(&run, "repeat:").exits(1);
    desk.run("stress mine.c off.c --statement page.html").exits(2).says("the reference off.c gets WA on sample 1");
    let judged = desk.run("judge page.html mine.c off.c --json --forget").exits(1);
    assert_eq!((sum::verdicts(&judged), &judged.json()["memory_limit"]), (vec!["AC".into(), "WA".into()], &64.into()));
}

#[test]
fn what_was_not_read_is_named_beside_a_counterexample() {
    let desk = desk(&PAGE.replace("</ul>", "<li>The ship can reach the harbour.</li></ul>"));
    desk.run("stress mine.c right.c --statement page.html")
        .doubts("unread")
        .says("may break")
        .says("The ship can reach the harbour.");
    let shown = desk.run("format page.html").exits(0).warns("unread");
    assert_eq!(
        shown.stdout,
        "A: 0..1000, B: 0..1000  # unread: The ship can reach the harbour.\n\
         # 1 sample, 2 s, 64 MiB, compared by tokens, letter case counts\n"
    );
    desk.write("format.txt", shown.stdout);
    desk.run("stress mine.c right.c --input format.txt").exits(1);
}

#[test]
fn format_draws_and_checks() {
    let desk = desk(PAGE);
    desk.write("typed.in", "\u{feff}1  2\r\n\r\n");
    desk.write("large.in", "1 1001\n");
    let report = desk.run("format page.html --draw 3 --check typed.in large.in --json").exits(1).json();
    assert_eq!((report["drawn"].as_array().unwrap().len(), &report["samples"]), (3, &1.into()));
    assert_eq!((&report["checked"][0]["valid"], &report["checked"][1]["valid"]), (&true.into(), &false.into()));
    Run::of(desk.command("format -").stdin(std::fs::File::open(desk.path("page.html")).unwrap()))
        .exits(0)
        .says("A: 0..1000");
    desk.run("format 'n: 1..9; a[m]: 1..2'").exits(2).says("unknown name m");
}

#[test]
fn what_cannot_be_used_is_named() {
    let desk = desk(&PAGE.replace("Print the sum.", "This is an interactive problem."));
    desk.run("stress mine.c right.c --statement page.html").exits(2).says("interactive");
    desk.run("format right.c").exits(2).says("no heading such as Input");
    desk.write("page.html", PAGE.replace("Print the sum.", "If there are several, print any of them."));
    desk.run("judge page.html off.c").doubts("needs-checker");
    desk.write("page.html", PAGE.replace("1 2\n", "1 2000\n"));
    assert!(desk.run("format page.html --json").exits(2).json()["format"].is_null());
    desk.write("page.html", vec![b' '; 17 << 20]);
    desk.run("format page.html").exits(2).says("16 MiB");
}

#[test]
fn without_a_format_the_samples_still_run() {
    let desk = desk(&PAGE.replace("1000", "1"));
    desk.run("stress off.c right.c --statement page.html").exits(1).says("WA");
    desk.run("stress mine.c right.c --statement page.html").exits(2).says("no format that fits");
}

#[test]
fn the_hanoi_statements_are_read_whole() {
    let desk = Desk::with(&[]);
    for (problem, format) in [
        ("between", "n: 1..2e5\na[n]: 1..3\nb[n]: 1..3"),
        ("distance", "n: 1..2e5\na[n]: 1..3"),
        ("moves", "n: 1..18"),
        ("rank", "n: 0..2e5\na[n]: 1..3"),
        ("rank-mod", "n: 1..2e6\na[n]: 1..3"),
    ] {
        for language in ["en", "zh"] {
            let page = repository(&format!("testdata/{problem}/statement.{language}.md"));
            let report = Run::of(desk.command("format --json --deny-warnings").arg(page)).exits(0).json();
            assert_eq!(report["format"], format);
        }
    }
}

#[test]
fn a_statement_whose_bound_differs_from_the_format_is_a_warning() {
    let manifest =
        "input = 'a: 0..1000, b: 0..1000'\n[[solutions]]\npath = 'right.c'\n[[solutions]]\npath = 'other.c'\n";
    let statement = |bound| {
        format!(
            "# Sum\n## Input\nOne line has two integers $a$ and $b$ ($0 \\le a \\le 1000$, $0 \\le b \\le {bound}$).\n"
        )
    };
    let desk = sum::desk(&[
        ("problem.toml", manifest),
        ("other.c", &sum::c("", PRINT)),
        ("statement.en.md", &statement(1000)),
    ]);
    desk.run("test . --deny-warnings").exits(0);
    desk.write("statement.en.md", statement(100));
    desk.run("test .").exits(0).warns("statement-differs").says("gives b the range 0..100,");
}

#[test]
fn a_page_in_utf16_is_read_and_other_files_are_refused_with_their_cause() {
    let desk = desk(PAGE);
    desk.write("wide.html", format!("\u{feff}{PAGE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.run("format wide.html").exits(0).says("A: 0..1000");
    desk.write("gbk.md", b"## \xca\xe4\xc8\xeb\xb8\xf1\xca\xbd\n".repeat(9));
    desk.run("format gbk.md").exits(2).says("such as GBK");
    desk.write("page.pdf", b"%PDF-1.7\n\xff\xfe");
    desk.run("format page.pdf").exits(2).says("it is a PDF");
    desk.write("half.html", format!("{PAGE}<h3>Sample Input 2</h3><pre>5 5</pre>"));
    desk.run("judge half.html right.c").exits(2).says("sample 2 of half.html has no output");
}

#[test]
fn a_whole_contest_lists_its_problems_and_takes_the_one_that_is_named() {
    let second = PAGE.replace("1 2\n", "5 5\n").replace("3\n", "11\n");
    let desk = desk(&format!("<h1>A. Sum</h1>{PAGE}<h1>B. More</h1>{second}"));
    desk.run("format page.html").exits(2).says("holds 2 problems").says("2  B. More");
    desk.run("judge page.html#B off.c").exits(0);
    let run = desk.run("stress mine.c right.c --statement page.html#a").exits(1);
    desk.follow(&run, "repeat:").exits(1);
}

#[test]
fn the_latex_of_a_package_is_read_with_its_samples_and_results_show_the_rules() {
    let desk = desk(PAGE);
    let input = r"The only line contains two integers $a$ and $b$ ($0 \le a, b \le 9$).";
    desk.write(
        "sum/problem_statement/problem.tex",
        format!("\\section*{{Input}}\n{input}\n\\section*{{Output}}\nThe sum.\n"),
    );
    desk.run("format sum/problem_statement/problem.tex").exits(0).says("no sample has checked the format");
    desk.write("sum/data/sample/1.in", "1 2\n");
    desk.write("sum/data/sample/1.ans", "3\n");
    let rules = "rules: 1 s (no time limit was found), 32 MiB, compared by tokens, letter case counts\n";
    desk.run("judge sum/problem_statement/problem.tex right.c -m 32").exits(0).says(rules);
    desk.run("stress off.c right.c --statement sum/problem_statement/problem.tex -m 32").exits(1).says(rules);
}

#[test]
fn a_page_may_name_an_input_file_alone() {
    let desk = desk(&PAGE.replace("<h3>Constraints", "<p>Input file: sum.in</p><h3>Constraints"));
    desk.write("file.py", "print(sum(map(int, open('sum.in').read().split())))\n");
    desk.run("judge page.html file.py").exits(0).says("files sum.in,stdout");
}
