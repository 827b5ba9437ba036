//! A build is the program that its sources say, whichever compiler and linker are installed.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::sum::{self, PRINT, verdicts};
use crate::support::{Desk, Run, lacks, report_skip};

/// Runs duipai with a cache of its own, and this script first on PATH under the name `tool`.
fn run_with_tool(desk: &Desk, tool: &str, script: &str, arguments: &str) -> Run {
    let name = format!("tools/bin/{tool}");
    desk.write(&name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("tools/bin").display(), std::env::var("PATH").unwrap());
    Run::of(desk.command(arguments).env("PATH", path).env("DUIPAI_CACHE", desk.path("cache")))
}

#[test]
fn a_precompiled_head_is_read_once() {
    if !lacks(&["g++"]) {
        let head = "#include <cassert>\n#include <cstdio>\n#include <cstdlib>\n#define NDEBUG\n#include <unistd.h>\n";
        let desk = sum::desk(&[("s.cpp", &format!("{head}int main() {{ assert(!\"checked\"); puts(\"3\"); }}"))]);
        desk.run("stress s.cpp right.c --replay tests/1.in").exits(1).says("s.cpp:6");
        assert_eq!(verdicts(&desk.run("judge tests s.cpp --json")), ["RE"]);
    }
}

#[test]
fn a_header_that_appears_rebuilds() {
    let globals = "#if __has_include(\"local.h\")\n#define EXTRA 1\n#else\n#define EXTRA 0\n#endif";
    let desk = sum::desk(&[("s.c", &sum::c(globals, &format!("a += EXTRA; {PRINT}")))]);
    desk.run("judge tests s.c").exits(0);
    desk.write("local.h", "");
    desk.run("judge tests s.c").exits(1);
}

#[test]
fn a_source_that_flags_name_rebuilds() {
    let desk = sum::desk(&[("s.c", &sum::c("extern int extra;", &format!("a += extra; {PRINT}")))]);
    let config = format!("[languages.c]\nflags = ['{}']", desk.path("lib/extra.c").display());
    desk.write("config/duipai/config.toml", config);
    for extra in [0, 1] {
        desk.write("lib/extra.c", format!("int extra = {extra};"));
        desk.run("judge tests s.c").exits(extra);
    }
}

#[test]
fn the_default_linker_takes_over_from_a_gold_that_fails() {
    let desk = sum::desk(&[("s.c", &sum::c("", PRINT))]);
    run_with_tool(&desk, "ld.gold", "exit 1", "stress s.c right.c --replay tests/1.in --json").exits(0);
    let run = run_with_tool(&desk, "ld.gold", "exit 1", "stress s.c right.c --replay tests/1.in");
    assert!(!run.stdout.contains("statically") && desk.path("cache/builds").is_dir(), "{run:?}");
    let builds = fs::read_dir(desk.path("cache/builds")).unwrap().flatten();
    assert_eq!(builds.filter(|build| build.path().join("static").exists()).count(), 3);
}

#[test]
fn clang_stands_in_for_a_gcc_without_sanitizers() {
    if !lacks(&["gcc", "clang"]) {
        let desk = sum::desk(&[("s.c", &sum::c("int few[2];", &format!("few[a + b] = 1; {PRINT}")))]);
        let script =
            r#"case "$*" in *-fsanitize*) echo "ld: library not found for -lasan" >&2; exit 1; esac; exec gcc "$@""#;
        let run = run_with_tool(&desk, "cc", script, "judge tests s.c --sanitize");
        if run.stderr.contains("Clang with its sanitizers") {
            return report_skip("Clang lacks its sanitizers");
        }
        run.exits(1).says("out of bounds");
    }
}

#[test]
fn the_newest_standard_is_tried_unless_one_was_chosen() {
    let rust = "fn main() { if let Some(a) = Some(3) && a > 0 { print!(\"{a}\"); } }";
    let desk = sum::desk(&[
        (
            "s.cpp",
            "#include <cstdio>\nint main() { if consteval {} else { printf(\"%zu\", 3uz); } static_assert(__cplusplus > 202002); }",
        ),
        ("s.rs", rust),
    ]);
    desk.run("judge tests s.rs").exits(0);
    if !lacks(&["g++"]) {
        desk.run("judge tests s.cpp").exits(0);
        desk.run("judge tests s.cpp --std c++17").exits(1).says("It compiles with --std c++2");
        desk.write("s.cpp", "#include <iterator>\nusing namespace std;\nint size;\nint main() { return size; }");
        desk.run("judge tests s.cpp").exits(1).says("It compiles with --std c++14");
    }
}

#[test]
fn another_standard_is_advised_only_where_it_helps() {
    if !lacks(&["g++"]) {
        let desk =
            sum::desk(&[("link.cpp", "int f();\nint main() { return f(); }"), ("typo.cpp", "int main() { int }")]);
        let run = desk.run("judge tests link.cpp typo.cpp").exits(1).says("undefined");
        assert!(!run.stdout.contains("--std"), "{run:?}");
    }
}

#[test]
fn an_overflow_does_not_hide_a_stray_write() {
    let body = format!("volatile int big = 2147483647; big += a + 1; few[a + 2] = 1; {PRINT}");
    let desk = sum::desk(&[("s.c", &sum::c("int few[2], room[9];", &body))]);
    desk.run("stress s.c right.c --input 'a: 0..1, b: 0..9'").exits(1).says("out of bounds");
}

/// The first number in what `tool --version` prints.
fn major_version(tool: &str) -> u32 {
    let Ok(output) = std::process::Command::new(tool).arg("--version").output() else { return 0 };
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    printed.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok()).unwrap_or(0)
}

#[test]
fn java_25_needs_no_class() {
    if major_version("javac") < 25 {
        return report_skip("javac is older than 25");
    }
    let source =
        "void main() { var in = IO.readln().split(\" \"); IO.println(Long.parseLong(in[0]) + Long.parseLong(in[1])); }";
    let desk = sum::desk(&[("a-1.java", source)]);
    desk.run("judge tests a-1.java --time-limit 5").exits(0);
    desk.run(&format!("stress a-1.java right.c {} --cases 30 --time-limit 5 --deny-warnings", sum::FORMAT)).exits(0);
}

#[test]
fn c_sharp_has_top_level_statements_where_dotnet_is_installed() {
    if major_version("dotnet") < 6 {
        return report_skip("the .NET SDK is not installed");
    }
    let desk = sum::desk(&[("s.cs", "Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse));")]);
    desk.run("judge tests s.cs --time-limit 5").exits(0);
}
