//! Graders and partial points, on their way to a judge and back.

use std::fs::File;

use super::{GROUPS, files, problem, score, yaml};
use crate::graders::{FILES, GRADERS};
use crate::support::{Desk, Run, lacks};

fn graded() -> Desk {
    let desk = problem(GRADERS, &FILES);
    desk.write("p/right.py", FILES[6].1);
    desk
}

/// Runs a judge's commands in `folder`, on the sample.
fn adds(desk: &Desk, folder: &str, commands: &str) {
    let mut shell = desk.program("bash");
    shell
        .args(["-ec", commands])
        .current_dir(desk.path(folder))
        .stdin(File::open(desk.path("p/samples/1.in")).unwrap());
    assert_eq!(Run::of(&mut shell).exits(0).stdout, "3\n", "{commands}");
}

/// "Included files" and the table of languages in the format's specification.
#[test]
fn kattis_copies_them_into_each_submission() {
    if lacks(&["g++", "javac", "python3"]) {
        return;
    }
    let desk = graded();
    desk.run("export p -f kattis -o k").exits(0);
    for (language, submitted, commands) in [
        ("cpp", "mine.cpp any.cpp", "g++ *.cpp; ./a.out"),
        ("java", "mine.java Adder.java", "javac *.java; java Main"),
        ("python3", "mine.py any.py", "python3 __main__.py"),
    ] {
        adds(&desk, "", &format!("cp -r k/include/{language} .; cd {language}; cp ../p/{submitted}; {commands}"));
    }
    desk.run("import k --out back").exits(0);
    desk.run("judge back p/mine.py").exits(0);
    std::fs::remove_dir_all(desk.path("k/duipai")).unwrap();
    desk.run("import k --out foreign").exits(0);
    desk.run("judge foreign p/mine.py p/mine.cpp").exits(0);
}

/// hydrojudge/src/compile.ts, and the languages of hydrooj/setting.yaml.
#[test]
fn hydro_builds_them_with_a_script() {
    if lacks(&["g++", "javac", "jar", "python3"]) {
        return;
    }
    let desk = graded();
    desk.run("export p -f hydro -o h").exits(0);
    let config = yaml(&desk, "h/testdata/config.yaml");
    let extra: Vec<_> = config["user_extra_files"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    for (language, submitted, run) in [
        ("cc.cc20o2", "mine.cpp foo.cc", "./foo"),
        ("java", "mine.java Main.java", "java -cp Main.jar Main"),
        ("py.py3", "mine.py foo.py", "python3 foo"),
    ] {
        assert!(config["langs"].as_array().unwrap().contains(&language.into()));
        extra
            .iter()
            .for_each(|name| desk.write(&format!("{language}/{name}"), desk.read(&format!("h/testdata/{name}"))));
        adds(
            &desk,
            language,
            &format!("cp ../p/{submitted}; HYDRO_LANG={language} bash compile.sh; rm -r build; {run}"),
        );
    }
}

#[test]
fn the_other_judges_refuse_them() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = graded();
    for format in ["domjudge", "luogu", "qduoj"] {
        desk.run(&format!("export p -f {format} -o out")).exits(2).says("has no place for a grader");
    }
    desk.run("export p -f plain -o out").exits(0);
    desk.run("judge out p/mine.py --grader out/grader/call.py").exits(0);
}

#[test]
fn polygon_names_them_among_its_resources() {
    if lacks(&["python3"]) {
        return;
    }
    let xml = r#"<problem short-name="add"><judging><testset name="tests"><time-limit>1000</time-limit>
        <memory-limit>268435456</memory-limit><test-count>1</test-count></testset></judging>
        <files><resources><file path="files/call.py" for-types="python.*" main="true">
        <stages><stage name="compile"/></stages><assets><asset name="solution"/></assets></file></resources></files>
        <assets><solutions><solution tag="main"><source path="mine.py"/></solution></solutions></assets></problem>"#;
    let sources = [("g/files/call.py", FILES[3].1), ("g/mine.py", FILES[6].1)];
    let desk = Desk::with(
        &[&sources[..], &[("g/problem.xml", xml), ("g/tests/01", "1 2\n"), ("g/tests/01.a", "3\n")]].concat(),
    );
    desk.run("import g --out p").exits(0);
    desk.run("test p").exits(0);
}

/// Off by one on the test `high` earns 0.4 of it.
const NEAR: &str = "read a b; echo $((a + b + (a == 300)))";

#[test]
fn kattis_gives_the_same_partial_points() {
    if lacks(&["python3"]) {
        return;
    }
    let testlib = "read a b < $1; read found < $2; [ $found = $((a + b)) ] && exit 0
        [ $found = $((a + b + 1)) ] || exit 1; echo points 8 >&2; exit 7";
    let kattis = "read a b < $1; read found; [ $found = $((a + b)) ] && exit 42
        [ $found = $((a + b + 1)) ] || exit 43; echo 0.4 > $3/score_multiplier.txt; exit 42";
    for (keys, checker) in [
        ("checker = 'check.sh'\nfull_points = 20", testlib),
        ("checker = { path = 'check.sh', protocol = 'kattis' }", kattis),
    ] {
        let desk = problem(&format!("{keys}\n{GROUPS}"), &[("p/check.sh", checker)]);
        assert_eq!(score(&desk, "p", NEAR), 64.0);
        for (format, out, sign) in [
            ("kattis --scoring", "new", "score_aggregation: min"),
            ("kattis-legacy", "old", "validation: custom score"),
        ] {
            desk.run(&format!("export p -f {format} -o {out}")).exits(0);
            let texts: String = files(&desk, out).values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
            assert!(texts.contains(sign) && !texts.contains("require_pass"), "{format}");
            // Without this folder, the import goes by the judge's rules alone.
            std::fs::remove_dir_all(desk.path(&format!("{out}/duipai"))).unwrap();
            desk.run(&format!("import {out} --out {out}-back")).exits(0);
            let scores = [NEAR, super::RIGHT, "echo 0"].map(|script| score(&desk, &format!("{out}-back"), script));
            assert_eq!(scores, [64.0, 100.0, 0.0], "{format}");
        }
    }
}
