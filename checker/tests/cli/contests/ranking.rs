//! Scores, ranks, and the three ways in which they are shown.

use unicode_width::UnicodeWidthStr;

use super::{MAX, SMALL_SUM, SUM, contest, standings};
use crate::sum;
use crate::support::Desk;

fn class() -> Desk {
    contest(&[
        ("s/ann/sum.sh", SUM),
        ("s/ann/max.sh", MAX),
        ("s/张三/sum.sh", SMALL_SUM),
        ("s/张三/max.sh", "echo 2"),
        ("s/007/sum.sh", "read  a b;  echo $((a % 100 + b))\r\n\r\n"),
        ("s/007/max.sh", "echo 5"),
        ("s/=<b>x,y/sum.sh", "if ("),
        ("s/=<b>x,y/max.sh", "exit 3"),
        ("s/eve/notes.txt", ""),
    ])
}

#[test]
fn ties_share_a_rank_and_nobody_disappears() {
    let run = class().run("rank c s --json").exits(0);
    let expected = [
        "1 ann 200: AC 100, AC 100",
        "2 007 90: WA 50, WA 40",
        "2 张三 90: WA 50, WA 40",
        "4 =<b>x,y 0: RE 0, CE 0",
        "4 eve 0: - 0, - 0",
    ];
    assert_eq!(standings(&run), expected);
    assert_eq!(run.json()["identical"], serde_json::json!([{ "problem": "sum", "contestants": ["007", "张三"] }]));
}

#[test]
fn the_table_is_aligned_and_names_stay_text_in_the_files() {
    let desk = class();
    let run = desk.run("rank c s --csv r.csv --html r.html").exits(0).says("identical sources for sum: 007, 张三");
    let table: Vec<_> = run.stdout.lines().skip(1).take(6).collect();
    assert_eq!(table[3], "     2  张三        90  WA  50  WA  40");
    assert!(table.iter().all(|line| line.width() == table[0].width()), "{}", run.stdout);
    let rows = "1,ann,200,100,100\r\n2,\t007,90,50,40\r\n2,张三,90,50,40\r\n4,\"'=<b>x,y\",0,0,0\r\n4,eve,0,0,0\r\n";
    assert_eq!(desk.read("r.csv"), format!("\u{feff}rank,name,total,max,sum\r\n{rows}"));
    let page = desk.read("r.html");
    assert!(page.contains("=&lt;b&gt;x,y") && !page.contains("<b>x"));
    assert!(page.contains("<td>max2<td>") && page.contains("first difference at line 1"));

    desk.run("rank c s --csv r.csv --html r.html").exits(0);
    desk.write("marks.csv", "name,mark\n");
    desk.run("rank c s --csv marks.csv").exits(2).says("is not a duipai ranklist");
    assert_eq!(desk.read("marks.csv"), "name,mark\n");
}

#[test]
fn the_manifest_gives_the_title_and_the_order() {
    let desk = contest(&[("s/ann/sum.sh", SUM), ("c/spare/problem.toml", "")]);
    desk.write("c/contest.toml", "\u{feff}title = '校赛'\r\nproblems = ['sum', 'max/']\r\n");
    assert_eq!(standings(&desk.run("rank c s --json")), ["1 ann 100: AC 100, - 0"]);
    desk.run("rank c/contest.toml s").exits(0).says("校赛: 1 contestant, 2 problems").says("c/spare is not listed");
    assert_eq!(standings(&desk.run("rank c/sum s --json")), ["1 ann 100: AC 100"]);
    for (manifest, cause) in [
        ("version = 2\nnew = 1", "version 2 needs a newer duipai"),
        ("\ntitel = 'x'", "contest.toml:2: unknown field `titel`"),
        ("problems = ['sum', 'gone']", "lists c/gone, which does not exist"),
        ("problems = ['sum', './sum']", "two problems of c are called sum"),
    ] {
        desk.write("c/contest.toml", manifest);
        desk.run("rank c s").exits(2).says(cause);
    }
}

#[test]
fn partial_points_count_and_a_broken_checker_holds_up_nobody_else() {
    let checker = "read found < $2; read answer < $3
        case $found in $answer) ;; half) echo points 0.5 >&2; exit 7 ;; boom) exit 3 ;; *) exit 1 ;; esac";
    let desk = contest(&[
        ("c/max/problem.toml", "checker = 'check.sh'"),
        ("c/max/check.sh", checker),
        ("c/max/samples/1.in", "0 0\n"),
        ("c/max/samples/1.ans", "0\n"),
        ("c/max/tests/1.in", "1 2\n"),
        ("c/max/tests/1.ans", "2\n"),
        ("s/ann/max.sh", "echo half"),
        ("s/bob/max.sh", "echo boom"),
        ("s/cat/max.sh", "echo 0"),
    ]);
    ["max1.in", "max2.in"].iter().for_each(|name| std::fs::remove_file(desk.path("c/max").join(name)).unwrap());
    let run = desk.run("rank c/max s --json").exits(2).says("bob/max.sh scores 0 for now");
    assert_eq!(standings(&run), ["1 ann 50: WA 50", "2 bob 0: - 0", "2 cat 0: WA 0"]);
}

#[test]
fn after_a_timeout_only_the_tests_that_can_earn_points_run() {
    let desk = contest(&[("s/ann/sum.sh", "read a b; while ((a > 99)); do :; done; echo $((a + b))")]);
    let run = desk.run("rank c/sum s --json -t 0.2").exits(0);
    assert_eq!(standings(&run), ["1 ann 40: TLE 40"]);
    let cases = run.json()["contestants"][0]["problems"][0]["cases"].take();
    assert_eq!(Vec::from_iter(cases.as_array().unwrap().iter().map(|case| &case["name"])), ["sample-1", "1", "2", "4"]);
}

#[test]
fn a_contestant_gets_neither_answers_nor_other_sources() {
    let desk = contest(&[("s/ann/sum.c", &sum::c("", sum::PRINT)), ("copy.c", &sum::c("", sum::PRINT))]);
    let path = |name: &str| desk.path(name).display().to_string();
    desk.write("s/bob/sum.c", format!("#include \"{}\"\n", path("s/ann/sum.c")));
    desk.write("s/cat/sum.c", "#include \"../ann/sum.c\"\n");
    desk.write("s/dan/sum.c", format!("#include \"{}\"\n", path("copy.c")));
    desk.write("s/eve/max.sh", format!("cat {}\n", path("c/max/max1.ans")));
    std::fs::create_dir(desk.path("s/fay")).unwrap();
    std::os::unix::fs::symlink(path("s/ann/sum.c"), path("s/fay/sum.c")).unwrap();
    let run = desk.run("rank c s --json").exits(0).says("fay/sum.c (a link)");
    let others = ["2 bob 0: - 0, CE 0", "2 cat 0: - 0, CE 0", "2 dan 0: - 0, CE 0", "2 eve 0: RE 0, - 0"];
    assert_eq!(standings(&run), [&["1 ann 100: - 0, AC 100"][..], &others, &["2 fay 0: - 0, - 0"]].concat());
    // The same sources do get there unconfined.
    let open = standings(&desk.run("rank c s --json --no-sandbox").says("unconfined"));
    assert!(open.contains(&"1 bob 100: - 0, AC 100".to_owned()) && open.contains(&"4 eve 50: WA 50, - 0".to_owned()));
}
