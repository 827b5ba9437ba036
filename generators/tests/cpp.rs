//! The validator written in C++ agrees with the library's own.

mod common;

use std::fs::{self, File};
use std::io::{self, Write};
use std::process::Command;

use common::{damaged, formats};

#[test]
#[ignore = "slow"]
fn it_accepts_the_same_inputs() {
    if Command::new("g++").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "g++ is missing");
        // Cargo would hide an `eprintln!` from a test that passes.
        return io::stderr().write_all(b"skipped in it_accepts_the_same_inputs: g++ is not installed\n").unwrap();
    }
    // One program holds them all, each in a namespace, since compiling takes most of the time.
    let validators: Vec<String> = formats().map(|(_, format)| format.cpp_validator()).collect();
    let includes = validators[0].lines().filter(|line| line.starts_with("#include"));
    let mut source: String = includes.map(|line| format!("{line}\n")).collect();
    let mut calls = String::new();
    for (index, validator) in validators.iter().enumerate() {
        source += &format!("namespace format{index} {{\n{validator}}}\n");
        calls += &format!("if (std::atoi(args[1]) == {index}) return format{index}::main();\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let [code, program, input] = ["all.cpp", "all", "input"].map(|name| folder.path().join(name));
    fs::write(&code, format!("{source}int main(int, char** args) {{\n{calls}}}\n")).unwrap();
    let flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-o"];
    let build = Command::new("g++").args(flags).arg(&program).arg(&code).output().unwrap();
    assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));

    for (index, (name, format)) in formats().enumerate() {
        for seed in 0..40 {
            let drawn = format.draw(seed, 2 + seed % 5).into_text();
            let text = if seed < 4 { drawn } else { damaged(&drawn, seed + 100 * index as u64) };
            fs::write(&input, &text).unwrap();
            let run =
                Command::new(&program).arg(index.to_string()).stdin(File::open(&input).unwrap()).output().unwrap();
            let expected = if format.validate(&text).is_ok() { 42 } else { 43 };
            assert_eq!(run.status.code(), Some(expected), "{name}: {}", text.escape_ascii());
        }
    }
}
