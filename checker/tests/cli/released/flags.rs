//! The options that the release's manual shows still run, and do what it says.

use super::fixture;
use crate::support::Desk;

/// In `t/`, the problem is to repeat a number.
fn desk() -> Desk {
    let desk = fixture::desk(&["problem", "config"]);
    for (name, text) in [
        ("t/1.in", "1\n"),
        ("t/1.ans", "1\n"),
        ("t/2.in", "20\n"),
        ("t/2.ans", "20\n"),
        ("right.sh", "cat"),
        ("also-right.sh", "read a; echo $a"),
        ("wrong.sh", "read a; echo $((a % 10))"),
        ("spaced.sh", "read a; echo \" $a\"; echo aside >&2"),
        ("near.sh", "read a; echo $a.01"),
        ("files.sh", "cat sum.in > sum.out"),
        ("check.sh", "cmp -s $2 $3"),
        ("kattis.sh", "cmp -s - $2 && exit 42; exit 43"),
        ("talk.sh", "cat $1; read said; [ $said = $(cat $1) ]"),
        ("small.sh", "read a; [ $a -lt 10 ]"),
        ("gen.sh", "echo $((10 + $1 % 10))"),
        ("words/1.in", "Yes\n"),
        ("words/1.ans", "YES\n"),
        ("h/one.h", "#define ONE 1"),
        ("one.c", "#include <stdio.h>\n#include <one.h>\nint main() { printf(\"%d\", ONE * FACTOR); }"),
        ("sum.md", "## Input\n\nOne integer $a$ ($1 \\le a \\le 99$).\n\n## Output\n\nPrint $a$.\n"),
    ] {
        desk.write(name, text);
    }
    desk
}

/// Each line is a command, its exit status and something that it prints, with ` | ` between them.
#[track_caller]
fn run_in_turn(lines: &str) {
    let desk = desk();
    for line in lines.trim().lines() {
        let [command, status, text] = line.split(" | ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let run = desk.run(command);
        let said = format!("{}{}", run.stdout, run.stderr);
        assert!(run.status == status.parse().ok() && said.contains(text), "{line}\n{:?}\n{said}", run.status);
    }
}

#[test]
fn judge() {
    run_in_turn(
        "judge t right.sh --time-limit 2.5 --memory-limit 64 --output-limit 1 --deny-warnings | 0 | 2.5 s, 64 MiB
        judge t right.sh --jobs 1 --no-sandbox --no-fork-server --config config/config.toml | 0 | 2 tests
        judge t wrong.sh --test 1 | 0 | 1 test
        judge t right.sh --shard 1/2 | 0 | 1 test
        judge t near.sh --fail-fast --html page.html | 1 | W   WA
        judge t spaced.sh --show-stderr --compare tokens | 0 | aside
        judge t spaced.sh --compare lines | 1 | WA
        judge t spaced.sh --compare exact | 1 | WA
        judge words right.sh --ignore-case | 0 | AC
        judge t near.sh --abs-tolerance 0.02 | 0 | AC
        judge t near.sh --rel-tolerance 0.001 | 1 | W.
        judge t files.sh --file-io sum | 0 | AC
        judge t wrong.sh --checker check.sh | 1 | .W
        judge t wrong.sh --checker kattis.sh --protocol kattis | 1 | .W
        judge t wrong.sh --interactor talk.sh | 1 | transcript
        judge t right.sh --validator small.sh | 2 | 2.in is not a valid input
        judge t right.sh --language shell --json | 0 | \"verdict\": \"AC\"
        judge t one.c --test 1 --include h -D FACTOR=1 --std c11 --sanitize | 0 | AC",
    );
}

#[test]
fn stress_and_format() {
    run_in_turn(
        "stress right.sh also-right.sh --input 'a: 1..999' --cases 30 --seed 7 --shard 1/2 | 0 | seed 7
        stress wrong.sh right.sh --input 'a: 1..99' --cases 30 --max-size 9 | 0 | agrees
        stress wrong.sh right.sh --input 'a: 1..99' --cases 30 --max-value 9 | 0 | agrees
        stress wrong.sh right.sh --gen gen.sh --seconds 30 --shrink-seconds 1 | 1 | WA
        stress wrong.sh right.sh --statement sum.md | 1 | WA
        stress wrong.sh right.sh --replay t/2.in | 1 | WA
        stress problem/right.c --input 'n: 1..9; a[n]: 1..3' -I problem/headers --slowest --seconds 1 | 0 | slowest
        stress problem/wrong.c --problem problem --save | 1 | regressions
        format 'a: 7..7' --draw 1 --size 7 --seed 2 | 0 | 7
        format 'a: 1..9' --check t/1.in t/2.in | 1 | 2.in",
    );
}

#[test]
fn a_setters_commands() {
    run_in_turn(
        "test problem --html page.html | 0 | all as expected
        gen problem --out tests --accept | 0 | in tests
        time t right.sh --seconds 2 --html page.html | 0 | suggested time limit
        audit problem --all --fix --cases 20 --seconds 600 --html page.html --json | 0 | \"mutants\"
        export problem --format kattis --compare tokens --scoring --out total | 0 | in total
        export t --format kattis-legacy --out legacy.zip | 0 | in legacy.zip
        export t --format domjudge --out domjudge.zip | 0 | 2 tests
        export t --format hydro --out hydro | 0 | 2 tests
        export t --format luogu --out luogu | 0 | 2 tests
        export t --format qduoj --out qduoj | 0 | 2 tests
        export t --format plain --out plain | 0 | 2 tests
        import domjudge.zip --out imported --time-limit 0.5 | 0 | 0.5 s
        new fresh | 0 | problem.toml
        completions bash | 0 | duipai
        man | 0 | duipai",
    );
}
