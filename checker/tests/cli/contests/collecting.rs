//! Sources as people collect them.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use encoding_rs::GBK;

use super::{MAX, SMALL_SUM, SUM, contest, standings, zip};
use crate::sum;
use crate::support::lacks;

const SOLVED: &str = "100: - 0, AC 100";

#[test]
fn any_layout_and_letter_case_with_stray_files() {
    let desk = contest(&[
        ("s/a/SUM.SH", SUM),
        ("s/a/sum.in", "1 1"),
        ("s/a/sum.exe", "MZ"),
        ("s/a/._sum.sh", "junk"),
        ("s/b/Sum/sum.sh", SUM),
        ("s/b/Sum/gen.sh", "echo 1"),
        ("s/c/c/sum/sum.sh", SUM),
        ("s/d/sum/main.sh", SUM),
        ("s/e/sum.sh", SUM),
        ("s/e/sum/sum.sh", SUM),
        ("s/f/sum.sh", SUM),
        ("s/f/old/sum.sh", SMALL_SUM),
        ("s/f/max.sh.txt", MAX),
        ("s/__MACOSX/a/sum.sh", "junk"),
        ("s/names.xlsx", ""),
        ("s/whose.sh", SUM),
    ]);
    desk.write("s/g.zip", zip(&[("g/sum.sh", SUM.as_bytes())]));
    desk.write("s/h/upload.zip", zip(&[("sum.sh", SUM.as_bytes())]));
    let run = desk.run("rank c s --json").exits(0).says("f/max.sh.txt, f/old/sum.sh").says("folder: whose.sh");
    assert_eq!(standings(&run), Vec::from_iter(('a'..='h').map(|name| format!("1 {name} {SOLVED}"))));
}

#[test]
fn the_submissions_may_lie_in_the_contest() {
    let desk = contest(&[("c/source/ann/sum.sh", SUM), ("c/source/ann/sum.in", ""), ("c/source/ann/sum.out", "")]);
    assert_eq!(standings(&desk.run("rank c c/source --json").exits(0)), [format!("1 ann {SOLVED}")]);
}

#[test]
fn a_zip_keeps_empty_folders_and_names_in_gbk() {
    let desk = contest(&[]);
    let mut bytes = zip(&[("day1/WXYZ\\sum\\sum.sh", SUM.as_bytes()), ("day1/idle/", b""), ("day1/readme.txt", b"")]);
    while let Some(at) = bytes.windows(4).position(|part| part == b"WXYZ") {
        bytes[at..at + 4].copy_from_slice(&GBK.encode("李四").0);
    }
    desk.write("s.zip", bytes);
    assert_eq!(standings(&desk.run("rank c s.zip --json")), [&format!("1 李四 {SOLVED}"), "2 idle 0: - 0, - 0"]);
    // One contestant is no wrapper.
    desk.write("s.zip", zip(&[("ann/sum/sum.sh", SUM.as_bytes())]));
    assert_eq!(standings(&desk.run("rank c s.zip --json")), [format!("1 ann {SOLVED}")]);

    let folder = desk.path("s").join(OsStr::from_bytes(&GBK.encode("王五").0));
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("sum.sh"), SUM).unwrap();
    assert_eq!(standings(&desk.run("rank c s --json")), [format!("1 王五 {SOLVED}")]);
}

#[test]
fn what_cannot_be_told_or_read_is_named_and_not_guessed() {
    let desk = contest(&[
        ("s/ann/sum.sh", SUM),
        ("s/ann/sum/sum.sh", SMALL_SUM),
        ("s/ann/max.sh", MAX),
        ("s/bob.rar", "Rar!"),
        ("s/cat.zip", "no zip"),
        ("s/dan/sum.sh", &"#".repeat(5 << 20)),
        ("s/eve/sum.xyz", SUM),
        ("config/duipai/config.toml", "[languages.xyz]\nextensions = ['xyz']\ntool = 'no-xyz'\nrun = ['{tool}']"),
    ]);
    let run = desk.run("rank c s").doubts("several-sources").says("ann/sum/sum.sh, ann/sum.sh");
    run.says("bob.rar is no zip").says("cannot unpack cat.zip").says("over the limit of 4 MiB").says("needs no-xyz");
    let lines = standings(&desk.run("rank c s --json"));
    assert_eq!((lines.len(), &*lines[0]), (5, "1 ann 100: AC 100, - 0"));
    desk.run("rank c c/max").exits(2).says("holds no contestants");
    desk.run("rank c c/sum").exits(2).says("nobody in c/sum has a source");
}

#[test]
fn sources_in_gbk_and_utf16_run() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = contest(&[("y/1.in", "1\n"), ("y/1.ans", "是\n")]);
    let source = "# 判断\r\nprint('是')\r\n";
    desk.write("s/a/y.py", GBK.encode(source).0);
    desk.write("s/b/y.py", GBK.encode(&format!("# coding: gbk\n{source}")).0);
    desk.write("s/c/y.py", Vec::from_iter(format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes)));
    desk.write("s/d/Y.C", GBK.encode("#include <stdio.h>\nint main() { int new; // 判断\nputs(\"是\"); }").0);
    assert_eq!(standings(&desk.run("rank y s --json")), ["a", "b", "c", "d"].map(|it| format!("1 {it} 100: AC 100")));
    desk.write("y/1.ans", GBK.encode("是\n").0);
    assert_eq!(standings(&desk.run("rank y s --json"))[0], "1 d 100: AC 100");
}

#[test]
fn freopen_works_unless_the_problem_names_other_files() {
    let opening = |input: &str, output: &str| {
        let open = format!(
            "__attribute__((constructor)) void f() {{ freopen({input}, \"r\", stdin); freopen({output}, \"w\", stdout); }}"
        );
        sum::c(&open, sum::PRINT)
    };
    let desk = contest(&[
        ("s/a/sum.c", &opening("\"sum.in\"", "\"sum.out\"")),
        ("s/b/sum.sh", "# SUM.insert, SUM.in\nread a b < 'Sum.IN'; echo $((a + b))"),
        ("s/c/sum.sh", "p=sum; read a b < \"$p.in\"; echo $((a + b)) > \"$p.out\""),
        ("s/d/sum.sh", SUM),
        ("s/e/sum.c", &opening("\"in.txt\"", "\"out.txt\"")),
    ]);
    let run = desk.run("rank c/sum s --json").exits(0).says("e/sum.c fails every test, and uses freopen");
    assert_eq!(standings(&run)[3..], ["1 d 100: AC 100", "5 e 0: RE 0"]);
    let run = desk.run("rank c/sum s --json --file-io sum").exits(0);
    assert_eq!(standings(&run)[1..4], ["1 c 100: AC 100", "3 b 0: WA 0", "3 d 0: WA 0"]);
}
