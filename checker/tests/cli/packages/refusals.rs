//! An export that would change verdicts or points carries the rule over, or is refused.

use super::{GROUPS, call, compile, problem, yaml};
use crate::support::{Desk, lacks};

const KATTIS: [&str; 4] = ["kattis", "kattis --scoring", "kattis-legacy", "domjudge"];

#[track_caller]
fn is_refused(desk: &Desk, formats: &[&str], cause: &str) {
    for format in formats {
        desk.run(&format!("export p -o refused -f {format}")).exits(2).says(cause);
        assert!(!desk.path("refused").exists(), "{format}");
    }
}

#[test]
fn solutions_that_open_files_go_only_to_judges_that_offer_those() {
    let opening = |names: &str, source: &str| {
        let desk = problem("", &[("p/files.sh", source)]);
        desk.write("p/problem.toml", format!("file_io = '{names}'\n[[solutions]]\npath = 'files.sh'"));
        desk
    };
    let desk = opening("sum", "read a b < sum.in; echo $((a + b)) > sum.out");
    is_refused(&desk, &[&KATTIS[..], &["luogu"]].concat(), "only the standard streams");
    desk.run("export p -f hydro -o hydro").exits(0);
    assert_eq!(yaml(&desk, "hydro/testdata/config.yaml")["filename"], "sum");
    desk.run("export p -f qduoj -o qduoj").exits(0).says("File IO: sum.in, sum.out");
    desk.run("export p -f plain -o plain").exits(0).says("--file-io sum");
    let desk = opening("sum.in,stdout", "read a b < sum.in; echo $((a + b))");
    is_refused(&desk, &["hydro", "qduoj"], "change `file_io`");
}

#[test]
fn rules_of_judging_are_never_dropped() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem("[[overrides]]\ntests = 'low'\ncomparison = { mode = 'tokens', ignore_case = true }", &[]);
    is_refused(&desk, &["kattis-legacy", "domjudge", "hydro", "luogu", "qduoj", "plain"], "[[overrides]]");
    desk.run("export p -f kattis -o kattis").exits(0);

    let talking = [("p/talk.sh", "cat $1; read sum; echo $sum > $2"), ("p/check.sh", "cmp $2 $3")];
    let desk = problem("interactor = 'talk.sh'\nchecker = 'check.sh'", &talking);
    is_refused(&desk, &["hydro", "luogu"], "no checker after an interactor");
    is_refused(&desk, &["qduoj"], "cannot judge an interactive problem");
}

#[test]
fn partial_points_are_carried_or_refused() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let checker = r#"#include <cstdio>
        int main(int, char** argv) {
            long a, b, found;
            if (fscanf(fopen(argv[1], "r"), "%ld %ld", &a, &b) + fscanf(fopen(argv[2], "r"), "%ld", &found) != 3) return 2;
            if (found != a + b && found != a + b + 1) return 1;
            fprintf(stderr, "points %d near", found == a + b ? 20 : 8);
            return 7;
        }"#;
    let desk = problem(&format!("checker = 'check.cpp'\nfull_points = 20\n{GROUPS}"), &[("p/check.cpp", checker)]);
    is_refused(&desk, &["kattis", "domjudge", "qduoj"], "check.cpp gives partial points");
    for (format, source) in [("hydro", "testdata/checker.cc.cc20o2"), ("luogu", "checker.cpp")] {
        desk.run(&format!("export p -f {format} -o {format}")).exits(0);
        compile(&desk, &format!("{format}/{source}"));
        for (output, status, start) in [("3", 0, "ok "), ("4", 7, "points 0.400000 "), ("5", 1, "wrong answer ")] {
            let said = call(&desk, "input output answer", "3", output).exits(status).stderr;
            assert!(said.starts_with(start), "{format}: {said}");
        }
    }
    let full = &yaml(&desk, "hydro/testdata/config.yaml")["subtasks"][1];
    assert!(full["if"].is_null() && full["cases"].as_array().unwrap().len() == 2, "{full}");
}

#[test]
fn a_kattis_checkers_share_reaches_hydro() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let checker = r#"#include <fstream>
        #include <iostream>
        int main(int, char** argv) {
            long expected, found = 0;
            std::ifstream(argv[2]) >> expected, std::cin >> found;
            if (found == expected + 1) std::ofstream(argv[3] + std::string("score_multiplier.txt")) << 0.4;
            return found == expected || found == expected + 1 ? 42 : 43;
        }"#;
    let keys = format!("checker = {{ path = 'check.cpp', protocol = 'kattis' }}\n{GROUPS}");
    let desk = problem(&keys, &[("p/check.cpp", checker)]);
    desk.run("export p -f hydro -o out").exits(0);
    compile(&desk, "out/testdata/checker.cc.cc20o2");
    for (output, start) in [("4", "points 0.400000 "), ("3", "ok "), ("5", "wrong answer ")] {
        assert!(call(&desk, "input output answer", "3", output).stderr.starts_with(start), "{output}");
    }
}
