//! Statements that are no web page, and files that are no statement.

use duipai_statement::{Error, Options, Sample, read, read_with};

use crate::read_twice;
use crate::sites::codeforces;

pub const SOURCES: [&str; 8] = [
    "\\begin{problem}{Twice}{standard input}{standard output}{2 seconds}{64 megabytes}\nYou \\emph{double} a number. % or not\n\n\
     \\InputFile\nThe only line contains an integer $n$\n($1 \\le n \\le 50$).\n\n\\OutputFile\nPrint it.\n\n\
     \\Example\n\\begin{example}\n\\exmp{4\n}{8\n}%\n\\end{example}\n\\end{problem}\n",
    "# 两倍\n时间限制：2s\n空间限制：64MB\n\n【输入格式】\n一行一个整数 $n$。\n\n【输出格式】\n答案。\n\n**样例输入**\n```\n4\n```\n**样例输出**\n```\n8\n```\n\
     **样例解释**\n有 $1 \\le n \\le 4$ 种看法。\n对于 $100\\%$ 的数据，$1 \\le n \\le 50$。\n",
    "Time limit: 2 s, memory limit: 64 MB\n\n## Input\n\nThe only line contains an integer \\(n\\) (\\(1 \\le n \\le 50\\)).\n\n\
     ## Output\n\nPrint it.\n\n| Input | Output |\n|---|---|\n| 4 | 8 |\n",
    // Copied from Kattis, CSES, Luogu and Nowcoder, and typed.
    "Twice\nInput\nThe only line contains an integer n (1≤n≤50).\n\nOutput\nPrint it.\n\nSample Input 1\tSample Output 1\n4\n\n8\n\n\
     CPU Time limit\n2 seconds\nMemory limit\n64 MB\n",
    "Login\nTwice\nTime limit: 2.00 s\nMemory limit: 64 MB\nYou double a number.\nInput\nThe only line contains an integer n.\nOutput\nPrint it.\n\
     Constraints\n\n1 \\le n \\le 50\n\nExample\nInput:\n\n4\nOutput:\n\n8\n",
    "两倍\n时间限制\n2.00s\n内存限制\n64.00MB\n题目描述\n求两倍。\n输入格式\n一行一个整数 n。\n\n输出格式\n答案。\n\n输入输出样例\n输入 #1复制\n\n4\n输出 #1复制\n\n8\n\
     说明/提示\n对于 100% 的数据，1≤n≤50。\n",
    "时间限制：C/C++ 2秒，其他语言4秒\n空间限制：C/C++ 64 M，其他语言128 M\n输入描述:\n一行一个整数 n（1≤n≤50）。\n输出描述:\n答案。\n示例1\n输入\n复制\n4\n输出\n复制\n8\n",
    "TIME LIMIT: 2 SECONDS\nMEMORY LIMIT: 64 MB\n\nINPUT FORMAT:\n\nThe only line contains\nan integer n (1 <= n <= 50).\n\nOUTPUT FORMAT:\n\nPrint it.\n\n\
     SAMPLE INPUT:\n\n4\n\nSAMPLE OUTPUT:\n\n8\n",
];

#[test]
fn latex_markdown_and_copied_text() {
    for source in SOURCES {
        read_twice(source);
        read_twice(&source.replace('\n', " \n"));
        read_twice(&format!("\u{feff}\n{}\r\n", source.replace('\n', "\r\n")));
    }
}

#[test]
fn a_page_that_is_saved_as_one_file() {
    let [page, ..] = codeforces("stdin", "stdout");
    let quoted = page.replace('=', "=3D").replace("integer", "inte=\r\nger").replace(r"\le", "=E2=89=A4");
    read_twice(&format!(
        "From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\ttype=\"text/html\";\r\n\tboundary=\"cut\"\r\n\r\n\
         --cut\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n{quoted}\r\n\
         --cut\r\nContent-Type: text/css\r\n\r\np {{ margin: 0 }}\r\n--cut--\r\n"
    ));
}

#[test]
fn the_samples_of_a_package_check_the_format() {
    let source =
        "\\problemname{Twice}\n\\section*{Input}\nThe only line contains an integer $n$ ($1 \\le n \\le 50$).\n";
    let with = |input: &str| {
        let samples = vec![Sample { input: input.to_owned(), output: None }];
        read_with(source, Options { samples, ..Options::default() }).unwrap().format
    };
    assert_eq!((with("4\n").as_deref(), with("4 4 x\n5\n")), (Some("n: 1..50"), None));
}

#[test]
fn an_output_goes_with_its_own_input() {
    let fences = "```input1\n1\n```\n```input2\n2\n```\n```output2\ntwo\n```\n```input3\n见附件中的 3.in。\n```\n";
    let outputs: Vec<_> = read(fences).unwrap().samples.into_iter().map(|sample| sample.output).collect();
    assert_eq!(outputs, [None, Some("two\n".to_owned())]);
}

#[test]
fn what_is_no_statement_is_refused_with_its_cause() {
    assert_eq!(read("int main() {}").unwrap_err(), Error::NoStatement);
    assert_eq!(read("%PDF-1.5\nInput\n").unwrap_err(), Error::Pdf);
    let gbk = String::from_utf8_lossy(&b"\xca\xe4\xc8\xeb\xb8\xf1\xca\xbd".repeat(9)).into_owned();
    assert_eq!(read(&format!("## {gbk}\n```input1\n1\n```\n")).unwrap_err(), Error::NotUnicode);
    for (text, limit) in [
        (format!("<html>{}", "<div>".repeat(100_000)), "512 levels"),
        (format!("## Input\n\n{}", ">".repeat(2000)), "512 levels"),
        (format!("## Input\n\n{}", "a".repeat(3 << 20)), "2 MiB"),
        (format!("<html><h2>Input</h2>{}", "word ".repeat(14_000)), "64 KiB"),
    ] {
        assert!(read(&text).unwrap_err().to_string().ends_with(limit));
    }
}

#[test]
fn the_widest_row_of_a_table_gives_the_bounds() {
    let table =
        r"<table><tr><th>测试点<th>$n$<th>$m$<tr><td>1<td>$\le 900$<td rowspan=2>$\le 8$<tr><td>2<td>$\le 70$</table>";
    let statement =
        read(&format!("## 输入格式\n\n一行两个正整数 $n, m$。\n\n## 数据范围\n\n{table}\n\n```input1\n1 2\n```\n"))
            .unwrap();
    assert_eq!((statement.format.as_deref(), statement.guessed.len()), (Some("n: 1..900, m: 1..8"), 0));
}

#[test]
fn a_vertex_or_an_interval_lies_within_n_and_other_values_are_guessed() {
    for (line, format, guessed) in [
        ("$l, r$，表示询问的区间", Some("repeat m { l: 1..n, r: l..n }"), 0),
        ("$x, y$，询问 $x$ 到 $y$ 的路径", Some("repeat m { x: 1..n, y: 1..n }"), 0),
        ("$x, y$，表示路径起点的坐标", None, 2),
    ] {
        let input = format!("第一行两个整数 $n, m$（$1 \\le n, m \\le 9$）。\n\n接下来 $m$ 行，每行两个整数 {line}。");
        let statement = read(&format!("## 输入格式\n\n{input}\n\n```input1\n3 2\n1 2\n2 2\n```\n")).unwrap();
        let written = statement.format.unwrap();
        assert!(
            format.is_none_or(|format| written.ends_with(format)) && statement.guessed.len() == guessed,
            "{written}"
        );
    }
}
