//! The right Rust solutions as a judge or a shell runs them.

use crate::states;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

struct Problem {
    name: &'static str,
    solutions: &'static [&'static str],
    least: i64,
    most: usize,
    /// How many lists of pegs follow n.
    lists: usize,
}

const WITH_MODULAR: &[&str] = &["loop", "recursive", "modular", "brute"];
const WITHOUT_MODULAR: &[&str] = &["loop", "recursive", "brute"];
#[rustfmt::skip]
const PROBLEMS: [Problem; 5] = [
    Problem { name: "moves", solutions: WITH_MODULAR, least: 1, most: 18, lists: 0 },
    Problem { name: "rank", solutions: WITHOUT_MODULAR, least: 0, most: 200_000, lists: 1 },
    Problem { name: "rank-mod", solutions: WITH_MODULAR, least: 1, most: 2_000_000, lists: 1 },
    Problem { name: "distance", solutions: WITH_MODULAR, least: 1, most: 200_000, lists: 1 },
    Problem { name: "between", solutions: WITHOUT_MODULAR, least: 1, most: 200_000, lists: 2 },
];

impl Problem {
    fn binary(&self, solution: &str) -> PathBuf {
        let sibling = Path::new(env!("CARGO_BIN_EXE_moves-loop"));
        sibling.with_file_name(format!("{}-{solution}", self.name))
    }

    /// A valid input, apart from its size, that makes a solution look at every disk.
    fn input(&self, n: usize) -> String {
        let lists = [states::on_run(n), vec![2; n]];
        let lines = lists[..self.lists].iter().map(|pegs| states::spaced(pegs, " ") + "\n");
        format!("{n}\n{}", lines.collect::<String>())
    }
}

fn each_solution(check: impl Fn(&Problem, &Path)) {
    for problem in &PROBLEMS {
        for solution in problem.solutions {
            check(problem, &problem.binary(solution));
        }
    }
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

fn answer(command: &mut Command, input: &str) -> Vec<u8> {
    let output = run(command, input);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && errors.is_empty(), "{command:?}: {}: {errors}", output.status);
    assert!(!output.stdout.is_empty(), "{command:?}");
    output.stdout
}

fn assert_refused(output: &Output, case: &str) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{case}: {errors}");
    assert_eq!(errors.lines().count(), 1, "{case}: {errors}");
    assert!(output.stdout.is_empty(), "{case}");
}

#[test]
fn any_spacing_gives_the_same_answer() {
    each_solution(|problem, binary| {
        let clean = problem.input(5);
        let expected = answer(&mut Command::new(problem.binary("loop")), &clean);
        for input in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            format!("\n\n  {}\n\n", clean.replace(' ', " \t ")),
            clean.replace(' ', "\n"),
            clean.replace(' ', "\u{a0}"),
            clean.replace('\n', " ").trim_end().to_owned(),
        ] {
            assert_eq!(answer(&mut Command::new(binary), &input), expected, "{binary:?} {input:?}");
        }
    });
}

#[test]
fn bad_input_gets_one_line_and_no_answer() {
    each_solution(|problem, binary| {
        let mut inputs = vec![
            String::new(),
            " \r\n".to_owned(),
            "x\n".to_owned(),
            "99999999999999999999999\n".to_owned(),
            format!("{}\n", problem.least - 1),
            problem.input(problem.most + 1),
            problem.input(3) + "1\n",
        ];
        if problem.lists > 0 {
            // A largest disk on peg 2 settles `rank` before the bad peg is reached.
            let twos = "2 ".repeat(3 * problem.lists - 1);
            inputs.extend(["3\n".to_owned(), format!("3\n{twos}\n")]);
            for bad in ["0", "4", "12", "x", "-1", "1.0"] {
                inputs.extend([format!("3\n{bad} {twos}\n"), format!("3\n{twos}{bad}\n")]);
            }
        }
        for input in inputs {
            let output = run(&mut Command::new(binary), &input);
            assert_refused(&output, &format!("{binary:?} on {input:.40}"));
        }
        assert_refused(&run(&mut Command::new(binary), b"1\n\xff\n"), "not UTF-8");
    });
}

#[test]
fn a_closed_pipe_is_no_panic() {
    each_solution(|problem, binary| {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = run(Command::new(binary).stdout(writer), problem.input(5));
        assert!(matches!(output.status.code(), Some(0 | 2)), "{binary:?}: {output:?}");
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    each_solution(|problem, binary| {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = run(Command::new(binary).stdout(full), problem.input(5));
        assert_refused(&output, &format!("{binary:?}"));
    });
}

#[test]
fn recursive_works_at_the_greatest_size_with_an_8_mib_stack() {
    for problem in &PROBLEMS {
        let input = problem.input(problem.most);
        let expected = answer(&mut Command::new(problem.binary("loop")), &input);
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -s 8192 && exec "$0""#]).arg(problem.binary("recursive"));
        assert!(answer(&mut shell, &input) == expected, "{}", problem.name);
    }
}

/// Cargo has already generated code for these files, so checking them is enough.
#[test]
fn every_file_is_a_cargo_binary_and_compiles_with_bare_rustc() {
    let scratch = tempfile::tempdir().unwrap();
    for problem in &PROBLEMS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(problem.name);
        let entries = [folder.join("wrong"), folder].into_iter().flat_map(|f| fs::read_dir(f).unwrap());
        for source in entries.map(|entry| entry.unwrap().path()) {
            if source.extension() != Some("rs".as_ref()) {
                continue;
            }
            let name = source.file_stem().unwrap().to_str().unwrap();
            assert!(problem.binary(name).exists(), "{source:?} is not in Cargo.toml");
            let mut rustc = Command::new("rustc");
            rustc.args(["-O", "--edition", "2021", "--emit=metadata", "--out-dir"]);
            assert!(rustc.arg(scratch.path()).arg(&source).status().unwrap().success(), "{source:?}");
        }
    }
}
