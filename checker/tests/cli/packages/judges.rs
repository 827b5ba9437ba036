//! Exported checkers and validators, built and called as each judge does it.

use super::{SLACK_HEADER, TESTLIB_CHECKER, call, compile, problem};
use crate::support::lacks;

const CHECKER_FILES: [(&str, &str); 2] = [("p/check.cpp", TESTLIB_CHECKER), ("p/limits/slack.h", SLACK_HEADER)];

#[test]
fn a_testlib_checker_speaks_each_judges_protocol() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let desk = problem("checker = { path = 'check.cpp', args = ['1'] }", &CHECKER_FILES);
    for (format, source, arguments, statuses) in [
        ("kattis", "output_validator/check.cpp", "input answer ./ 1", [42, 43, 43]),
        ("qduoj", "spj.cpp", "input output", [0, 1, 1]),
        ("luogu", "checker.cpp", "input output answer", [0, 1, 1]),
    ] {
        desk.run(&format!("export p -f {format} -o {format}")).exits(0);
        compile(&desk, &format!("{format}/{source}"));
        for (output, status) in ["4", "5", "x"].into_iter().zip(statuses) {
            call(&desk, arguments, "3", output).exits(status);
        }
    }
    assert_eq!(desk.read("judgemessage.txt"), "too far");
    assert_eq!(call(&desk, "input output answer", "3", "5").stderr, "wrong answer too far");
    assert_eq!(call(&desk, "input output answer", "3", "3").stderr, "ok ");
    call(&desk, "output input answer", "3", "x").exits(3);
}

#[test]
fn a_kattis_checker_speaks_testlibs_protocol() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let checker = "#include <fstream>\n#include <iostream>\n#include <string>\nstd::string expected = \"none\", found;
        int main(int, char** argv) { std::ifstream(argv[2]) >> expected; std::cin >> found; return expected == found ? 42 : 43; }";
    let desk = problem("checker = { path = 'check.cpp', protocol = 'kattis' }", &[("p/check.cpp", checker)]);
    desk.run("export p -f hydro -o hydro").exits(0);
    compile(&desk, "hydro/testdata/checker.cc.cc20o2");
    call(&desk, "input output answer", "3", "3").exits(0).says("ok ");
    call(&desk, "input output answer", "3", "4").exits(1).says("wrong answer ");
    desk.run("export p -f qduoj -o qduoj").exits(2).says("the checker check.cpp needs the answers");
    assert!(!desk.path("qduoj").exists());
}

#[test]
fn a_comparison_that_the_judge_lacks_becomes_a_checker() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let desk = problem("compare = 'lines'\nignore_case = true\nrel_tolerance = 0.01", &[]);
    desk.run("export p -f luogu -o luogu").exits(0).says("Special Judge");
    compile(&desk, "luogu/checker.cpp");
    for (output, status) in [
        ("yes 100.9 \n7\n\n", 0),
        ("Yes 1e2\n7", 0),
        ("Yes 102\n7", 1),
        ("Yes 100 7", 1),
        ("Yes  100\n7", 1),
        ("Yes 0x64\n7", 1),
        ("Yes 100\n7\n8", 1),
        ("", 1),
    ] {
        call(&desk, "input output answer", "Yes 100\n7\n", output).exits(status);
    }
    desk.run("export p -f qduoj -o qduoj").exits(2).says("the tolerance or `ignore_case`");
}

#[test]
fn a_checker_that_the_judge_cannot_run_is_refused() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem(
        "checker = 'check.py'",
        &[("p/check.py", "import filecmp, sys\nsys.exit(not filecmp.cmp(*sys.argv[2:]))")],
    );
    desk.run("export p -f luogu -o luogu").exits(2).says("Luogu takes the checker only as one C++ file");
}

#[test]
fn the_answer_validator_notices_a_changed_answer() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let desk = problem("", &[]);
    desk.run("export p -f kattis -o kattis").exits(0);
    compile(&desk, "kattis/answer_validators/answers.cpp");
    call(&desk, "input", "", "3\n").exits(42);
    call(&desk, "input", "", "3\r\n").exits(43);
    call(&desk, "answer", "a new test", "3\r\n").exits(42);
}
