//! Polygon packages.

use super::{RIGHT, score, verdicts, wrong_at};
use crate::support::{Desk, lacks};

const XML: &str = r#"<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="3" short-name="a-plus-b">
  <names><name language="english" value="A &amp; &quot;B&quot;"/><name language="russian" value="Сумма"/></names>
  <judging input-file="" output-file="" run-count="1">
    <testset name="tests">
      <time-limit>1500</time-limit><memory-limit>134217728</memory-limit><test-count>4</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="0" points="0.0"/>
        <test method="manual" group="1" points="30.0"/>
        <test method="generated" cmd="gen 1" group="2" points="20.0"/>
        <test method="generated" cmd="gen 2" group="2" points="50.0"/>
      </tests>
      <groups>
        <group name="0" points-policy="each-test"/>
        <group name="1" points="30.0" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group>
        <group name="2" points-policy="each-test"/>
      </groups>
    </testset>
  </judging>
  <files><resources><file path="files/same.h" type="h.g++"/></resources></files>
  <assets>
    <checker type="testlib"><source path="files/check.c" type="c.gcc"/><binary path="check.exe" type="exe.win32"/></checker>
    <validators><validator><source path="files/valid.sh" type="bash"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/off.sh" type="bash"/></solution>
      <solution tag="main"><source path="solutions/right.sh" type="bash"/></solution>
      <solution tag="time-limit-exceeded-or-accepted"><source path="solutions/maybe.sh" type="bash"/></solution>
      <solution tag="rejected"><source path="solutions/crash.sh" type="bash"/></solution>
      <solution tag="failed"><source path="solutions/odd.sh" type="bash"/></solution>
      <solution tag="accepted"><source path="solutions/sum.dpr" type="delphi.7"/></solution>
    </solutions>
  </assets>
</problem>"#;

fn package(xml: &str) -> Desk {
    let checker =
        "#include <same.h>\nint main(int count, char** files) { return number(files[2]) != number(files[3]); }\n";
    let header = "#include <stdio.h>\nint number(char* file) { int n = -1; fscanf(fopen(file, \"r\"), \"%d\", &n); return n; }\n";
    let desk = Desk::with(&[
        ("g/problem.xml", &format!("\u{feff}{}", xml.replace('\n', "\r\n"))),
        ("g/files/check.c", checker),
        ("g/files/same.h", header),
        ("g/files/valid.sh", "read a b; [ \"$3 $4\" = '--group 2' ] || [ $a -le 20 ]\n"),
        ("g/statement-sections/russian/legend.tex", "Сложите."),
        ("g/statement-sections/russian/input.tex", "Два числа."),
        ("g/solutions/right.sh", RIGHT),
        ("g/solutions/maybe.sh", &format!("# Slower.\n{RIGHT}")),
        ("g/solutions/off.sh", &wrong_at(20)),
        ("g/solutions/crash.sh", "exit 1\n"),
        ("g/solutions/odd.sh", ""),
        ("g/solutions/sum.dpr", "begin end."),
    ]);
    for (number, a) in (1..).zip([1, 20, 300, 400]) {
        desk.write(&format!("g/tests/0{number}"), format!("{a} 2\r\n"));
        desk.write(&format!("g/tests/0{number}.a"), format!("{}\r\n", a + 2));
    }
    desk
}

#[test]
fn a_full_package_keeps_its_programs_limits_and_groups() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = package(XML);
    desk.run("import g --out p")
        .exits(0)
        .says("odd.sh is not listed: its tag is `failed`")
        .says("sum.dpr is in no language");
    let run = desk.run("test p --json").exits(0);
    assert_eq!(verdicts(&run), "crash.sh RE, maybe.sh AC, off.sh WA, right.sh AC");
    let problem = &run.json()["problems"][0];
    assert!(problem["time_limit"] == 1.5 && problem["memory_limit"] == 128 && problem["tests"][0] == "sample-01");
    assert_eq!([1, 20, 300, 400].map(|a| score(&desk, "p", &wrong_at(a))), [70.0, 70.0, 80.0, 50.0]);
    assert_eq!(desk.read("p/statement.ru.tex"), "Сложите.\n\n\\section*{Input}\n\nДва числа.\n");
    assert!(desk.read("p/problem.toml").contains(r#"A & "B""#));
    desk.write("p/tests/02.in", "21 1\n");
    desk.run("test p").exits(2).says("02.in is not a valid input");
}

#[test]
fn what_is_not_a_full_one_pass_package_is_refused() {
    for (from, to, cause) in [
        ("<test-count>4", "<test-count>5", "tests/05 is missing; download the full package"),
        ("run-count=\"1\"", "run-count=\"2\"", "multi-pass"),
        ("files/check.c", "../outside.c", "the checker ../outside.c is not in the package"),
        ("</problem>", "", "cannot read problem.xml"),
        ("<names>", &format!("{}<names>", "<a>".repeat(100_000)), "nested"),
    ] {
        let desk = package(&XML.replace(from, to));
        desk.run("import g --out p").exits(2).says(cause);
        assert!(!desk.path("p").exists());
    }
}

#[test]
fn a_stock_checker_needs_no_testlib() {
    let desk = package(&XML.replace("<checker ", "<checker name=\"std::rcmp4.cpp\" "));
    desk.write("g/files/check.c", "#include \"testlib.h\"\n");
    desk.run("import g --out p").exits(0).says("std::rcmp4.cpp");
    assert_eq!(
        ["00001", "9"].map(|digits| score(&desk, "p", &format!("read a b; echo $((a + b)).{digits}"))),
        [100.0, 0.0]
    );
}

#[test]
fn a_checkers_points_are_measured_against_the_tests_worth() {
    // It gives a right output what the test is worth, and a wrong one a single point.
    let checker = r#"read a b < $1; read found < $2
        case $a in 1) worth=0 ;; 20) worth=30 ;; 300) worth=20 ;; *) worth=50 ;; esac
        echo "a line of debugging" >&2; echo "points $((found == a + b ? FULL : 1))" >&2; exit 7"#;
    for (attribute, full, scores) in [
        ("", "worth", [100.0, 71.0, 81.0, 51.0]),
        ("treat-points-from-checker-as-percent='true'", "100", [100.0, 70.3, 80.2, 50.5]),
    ] {
        let desk = package(&XML.replace("check.c", "check.sh").replace("run-count=\"1\"", attribute));
        desk.write("g/files/check.sh", checker.replace("FULL", full));
        desk.run("import g --out p").exits(0).says("partial points from the checker");
        assert_eq!([7, 20, 300, 400].map(|a| (score(&desk, "p", &wrong_at(a)) * 10.0).round() / 10.0), scores);
    }
}
