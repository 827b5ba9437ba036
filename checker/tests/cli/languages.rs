//! What each language needs in order to build and run as it does on a judge.

use std::os::unix::fs::PermissionsExt;

use crate::sum::{self, PRINT, verdicts};
use crate::support::lacks;

#[test]
fn the_standard_and_macros_reach_the_compiler() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = sum::desk(&[
        ("s.cpp", "#include <cstdio>\nint main() { int concept = VALUE; std::printf(\"%d\\n\", concept); }"),
        ("s.sh", "echo 3"),
    ]);
    desk.run("judge tests s.cpp -D VALUE=3").exits(1).says("-std=gnu++20").says("--std c++17");
    desk.run("judge tests s.cpp -D VALUE=3 --std c++17").exits(0);
    desk.run("judge tests s.sh -D VALUE").exits(2).says("has no effect");
}

#[test]
fn a_precompiled_head_follows_edits_of_its_library() {
    if lacks(&["g++"]) {
        return;
    }
    let source = "#pragma GCC optimize(\"O3\")\n#include <cstdio>\n#include <mine/all>\nint main() { std::printf(\"%d\\n\", value()); }";
    let desk = sum::desk(&[("s.cpp", source)]);
    for (value, status) in [(3, 0), (4, 1)] {
        desk.write("library/mine/all", format!("#pragma once\ninline int value() {{ return {value}; }}"));
        desk.run("stress s.cpp right.c --replay tests/1.in -I library").exits(status);
    }
}

#[test]
fn clang_with_its_own_library_gets_the_usual_header() {
    if !lacks(&["clang++"]) {
        let config = "[languages.cpp]\ntool = 'clang++'\nflags = ['-O2', '-std=c++20', '-stdlib=libc++']\n";
        let source = "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b + !_LIBCPP_VERSION; }";
        let desk = sum::desk(&[("s.cpp", source), ("config/duipai/config.toml", config)]);
        desk.run_on("portable", "judge tests s.cpp").exits(0);
    }
}

#[test]
fn java_finds_the_classes_beside_it() {
    if !lacks(&["javac"]) {
        let desk = sum::desk(&[(
            "Main.java",
            "import lib.Add;\npublic class Main { public static void main(String[] args) { System.out.println(Add.sum()); } }",
        )]);
        for (value, status) in [(3, 0), (4, 1)] {
            desk.write(
                "lib/Add.java",
                format!("package lib;\npublic class Add {{ public static int sum() {{ return {value}; }} }}"),
            );
            desk.run("judge tests Main.java --time-limit 5").exits(status);
        }
    }
}

#[test]
#[ignore = "slow"]
fn kotlin_and_c_sharp() {
    if !lacks(&["kotlinc", "mcs"]) {
        let desk = sum::desk(&[
            ("s.kt", "fun main() { println(readLine()!!.split(\" \").map { it.toInt() }.sum()) }"),
            (
                "s.cs",
                "using System;\nusing System.Linq;\nclass P { static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse)); } }",
            ),
        ]);
        assert_eq!(verdicts(&desk.run("judge tests s.kt s.cs --json --time-limit 5")), ["AC", "AC"]);
    }
}

#[test]
fn rust_is_told_about_crates_and_can_be_sanitized() {
    let overflows = "fn main() { println!(\"{}\", std::hint::black_box(255u8) + 4); }";
    let desk = sum::desk(&[("crate.rs", "use proconio::input;\nfn main() {}"), ("s.rs", overflows)]);
    desk.run("judge tests crate.rs").exits(1).says("cargo build");
    desk.run("judge tests s.rs").exits(0);
    desk.run("judge tests s.rs --sanitize").exits(1).says("overflow");
}

#[test]
fn scripts_may_have_crlf_and_an_unknown_language_is_named() {
    let desk = sum::desk(&[
        ("s.sh", "\u{feff}read a b\r\nif true; then\r\n  echo $((a + b))\r\nfi\r\n"),
        ("s.scala", "echo 3"),
    ]);
    desk.run("judge tests s.sh").exits(0);
    std::fs::set_permissions(desk.path("s.scala"), std::fs::Permissions::from_mode(0o755)).unwrap();
    desk.run("judge tests s.scala").exits(2).says(".scala");
}

#[test]
fn file_io_takes_any_two_names() {
    let source = sum::c("", &format!("freopen(\"X.OUT\", \"w\", stdout); assert(fopen(\"X.INP\", \"r\")); {PRINT}"));
    sum::gets("AC", "s.c", &source, "--file-io X.INP,X.OUT");
}
