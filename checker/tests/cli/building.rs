//! Languages, and the cache of builds.

use std::process::Stdio;

use crate::sum::{self, PRINT, gets, verdicts};
use crate::support::{Run, lacks};

const CPP: &str = "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n";

fn java(answer: u32) -> String {
    format!(
        "// 题目, not class Other\npublic class Main {{\n  static class Answer {{ int value = {answer}; }}\n  \
         public static void main(String[] args) {{ System.out.println(new Answer().value); }}\n}}\n"
    )
}

#[test]
fn every_language_builds_under_an_awkward_name_with_bom_and_crlf() {
    let sources = [
        ("c", "cc", sum::c("", PRINT)),
        ("cpp", "g++", CPP.to_owned()),
        ("rs", "rustc", "fn main() {\n    println!(\"3\");\n}\n".to_owned()),
        ("java", "javac", java(3)),
        ("py", "python3", sum::PYTHON.to_owned()),
        ("js", "node", "console.log(3);\n".to_owned()),
        ("go", "go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"3\") }\n".to_owned()),
    ];
    for (extension, _, source) in sources.iter().filter(|(_, tool, _)| !lacks(&[tool])) {
        let name = format!("对拍 (1)/it's 题目.{extension}");
        let desk = sum::desk(&[(&name, &format!("\u{feff}{}", source.replace('\n', "\r\n")))]);
        Run::of(desk.command("judge tests --time-limit 5").arg(&name)).exits(0);
        Run::of(desk.command("stress --replay tests/1.in --time-limit 5").args([&name, "right.c"])).exits(0);
    }
}

#[test]
fn an_executable_runs_as_it_is() {
    let desk = sum::desk(&[]);
    Run::of(desk.program("cc").args(["right.c", "-o", "a.out"])).exits(0);
    desk.run("judge tests a.out").exits(0);
    desk.run("stress a.out right.c --replay tests/1.in -v")
        .exits(0)
        .says("cold runs: a.out, because it is an executable");
    desk.run("judge tests absent.cpp").exits(2).says("cannot find the program absent.cpp");
}

#[test]
fn pypy_runs_when_chosen() {
    if !lacks(&["pypy3", "python3"]) {
        let source = "import sys\nprint(3 if sys.implementation.name == 'pypy' else 4)";
        gets("WA", "s.py", source, "");
        gets("AC", "s.py", source, "--language pypy --time-limit 5");
    }
}

#[test]
fn java_files_that_declare_the_same_classes_run_their_own_code() {
    if !lacks(&["javac"]) {
        let desk = sum::desk(&[("first.java", &java(3)), ("second.java", &java(4))]);
        assert_eq!(verdicts(&desk.run("judge tests first.java second.java --json --time-limit 5")), ["AC", "WA"]);
    }
}

#[test]
fn a_changed_header_or_flag_rebuilds_and_an_old_binary_never_runs() {
    let desk = sum::desk(&[("s.c", &sum::c("#include \"my lib/answer.h\"", r#"printf("%d\n", ANSWER);"#))]);
    let verdict_with = |header: &str| {
        desk.write("my lib/answer.h", header);
        verdicts(&desk.run("judge tests s.c --json")).remove(0)
    };
    assert_eq!(["#define ANSWER 3", "#define ANSWER 4", "#error no"].map(verdict_with), ["AC", "WA", "CE"]);
    desk.run("judge tests s.c").exits(1).says("#error no");
    for (answer, verdict) in [(3, "AC"), (4, "WA")] {
        desk.write("config/duipai/config.toml", format!("[languages.c]\nflags = ['-DANSWER={answer}']"));
        assert_eq!(verdict_with(""), verdict);
    }
}

#[test]
fn runs_at_once_share_a_cache() {
    let desk = sum::desk(&[]);
    let start = |_| {
        let mut command = desk.command("judge tests right.c");
        command.env("DUIPAI_CACHE", desk.path("cache")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for harness in [0; 4].map(start) {
        Run::from(harness.wait_with_output().unwrap()).exits(0);
    }
}

#[test]
fn a_config_file_adds_a_language() {
    let config = "[languages.sed]\nextensions = ['sed']\ntool = 'sed'\nrun = ['{tool}', '-f', '{source}']\n";
    let desk = sum::desk(&[("s.sed", "s/.*/3/"), ("mine.toml", config), ("typo.toml", "\n[languages.c]\nflgs = []")]);
    desk.run("judge tests s.sed").exits(2).says("no known language");
    desk.run("judge tests s.sed --config mine.toml").exits(0);
    desk.run("judge tests right.c --config typo.toml").exits(2).says("line 3").says("unknown field `flgs`");
}

#[test]
fn file_io_serves_programs_that_open_files() {
    let source = "#include <stdio.h>\nint main() { int a, b; fscanf(fopen(\"add.in\", \"r\"), \"%d %d\", &a, &b);\n\
                  fprintf(fopen(\"add.out\", \"w\"), \"%d\\n\", a + b); }";
    let desk = sum::desk(&[("s.c", source)]);
    desk.run("judge tests s.c --file-io add").exits(0);
    desk.run("judge tests right.c --file-io add").exits(1).says("wrote no file add.out");
    desk.run(&format!("stress s.c right.c --file-io add {} --cases 50", sum::FORMAT)).exits(0);
}
