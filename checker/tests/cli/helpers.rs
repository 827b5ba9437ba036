//! Checkers, validators and interactors in both protocols, and what happens when they break.

use crate::sum::{self, evidence, verdicts};
use crate::support::{Desk, lacks};

const TESTLIB_CHECKER: &str = r#"[ "$(cat "$2")" -ge "$(cat "$3")" ] || { echo "wrong answer too low" >&2; exit 1; }"#;
const KATTIS_CHECKER: &str =
    r#"[ "$(cat)" -ge "$(cat "$2")" ] && exit 42; echo "too low" > "$3"judgemessage.txt; exit 43"#;

#[test]
fn checkers_speak_either_protocol() {
    for (checker, protocol) in [(TESTLIB_CHECKER, "testlib"), (KATTIS_CHECKER, "kattis")] {
        let desk = sum::desk(&[("check.sh", checker), ("high.sh", "echo 9"), ("low.sh", "echo 1")]);
        let run = desk.run(&format!("judge tests high.sh low.sh --checker check.sh --protocol {protocol} --json"));
        assert_eq!(verdicts(&run), ["AC", "WA"]);
        run.says("too low");
    }
}

#[test]
fn a_broken_checker_is_an_error_and_never_a_verdict() {
    let desk = sum::desk(&[("crash.c", "int main() { return *(volatile int *)0; }"), ("fail.sh", "exit 3")]);
    desk.write("kattis.sh", KATTIS_CHECKER);
    desk.run("judge tests right.c --checker crash.c")
        .exits(2)
        .says("checker crash.c was killed by SIGSEGV")
        .says("1 2");
    desk.run("judge tests right.c --checker fail.sh").exits(2).says("fail.sh exited with status 3");
    desk.run("judge tests right.c --checker kattis.sh").exits(2).says("--protocol kattis");
    if !lacks(&["python3"]) {
        // An uncaught exception has the same status as testlib's wrong answer.
        desk.write("raise.py", "1 / 0");
        desk.run("judge tests right.c --checker raise.py").exits(2).says("ZeroDivisionError");
    }
}

#[test]
fn validators_speak_either_protocol() {
    for (valid, invalid, protocol) in [(0, 3, "testlib"), (42, 43, "kattis")] {
        let validator = format!("read a b; [ $a -lt $b ] && exit {valid}; echo 'a is too large' >&2; exit {invalid}");
        let desk = sum::desk(&[("valid.sh", &validator)]);
        let judge = || desk.run(&format!("judge tests right.c --validator valid.sh --protocol {protocol}"));
        judge().exits(0);
        desk.write("tests/1.in", "2 1\n");
        judge().exits(2).says("tests/1.in is not a valid input").says("a is too large");
    }
}

#[test]
fn the_users_testlib_is_found_or_its_absence_explained() {
    if lacks(&["g++"]) {
        return;
    }
    for include in ["\"testlib.h\"", "<testlib.h>"] {
        let desk = sum::desk(&[(
            "check.cpp",
            &format!(
                "#include {include}\n#include <fstream>\nint main(int, char** file) {{ long a = 0, b = 1; \
            std::ifstream(file[2]) >> a; std::ifstream(file[3]) >> b; return a == b ? OK : 1; }}"
            ),
        )]);
        desk.run("judge tests right.c --checker check.cpp").exits(2).says("does not ship testlib.h");
        desk.write("lib/testlib.h", "enum { OK };");
        desk.run("judge tests right.c --checker check.cpp --include lib").exits(0);
        desk.write("testlib.h", "enum { OK };");
        desk.run("judge tests right.c --checker check.cpp").exits(0);
    }
}

/// The secret is 7: `? x` is answered with `<`, `=` or `>`, and `! x` ends the game.
fn guessing_game(solution: &str, accept: i32, reject: i32) -> Desk {
    let interactor = format!(
        r#"#include <stdio.h>
        int main(int argc, char **argv) {{
            int secret, guess; char kind;
            fscanf(fopen(argv[1], "r"), "%d", &secret);
            while (scanf(" %c %d", &kind, &guess) == 2 && kind == '?') {{
                puts(secret < guess ? "<" : secret > guess ? ">" : "="); fflush(stdout);
            }}
            if (kind == '!' && guess == secret) return {accept};
            fputs("wrong answer bad query", stderr); return {reject};
        }}"#
    );
    Desk::with(&[("t/1.in", "7\n"), ("interact.c", &interactor), ("s.sh", solution)])
}

#[test]
fn interactors_speak_either_protocol_and_failures_show_the_transcript() {
    let search = "for x in {1..9}; do echo ? $x; read reply; [ $reply = = ] && break; done; echo ! $x";
    for (accept, reject, protocol) in [(0, 1, "testlib"), (42, 43, "kattis")] {
        let desk = guessing_game(search, accept, reject);
        desk.write("hasty.sh", "echo '? 5'; read reply; echo ! 6");
        let run = desk.run(&format!("judge t s.sh hasty.sh --interactor interact.c --protocol {protocol} --json"));
        assert_eq!(verdicts(&run), ["AC", "WA"]);
        assert_eq!(evidence(&run.json()["solutions"][1]["cases"][0], "transcript"), "> ? 5\n< >\n> ! 6");
    }
}

#[test]
fn a_bad_query_is_wa_however_the_solution_then_ends() {
    for ending in ["read reply || kill -SEGV $$", "exit 1", "while :; do :; done"] {
        let desk = guessing_game(&format!("echo 'x 1'; {ending}"), 0, 1);
        (2..=100).for_each(|number| desk.write(&format!("t/{number}.in"), "7\n"));
        let cases = desk.run("judge t s.sh --interactor interact.c --json").json()["solutions"][0]["cases"].take();
        assert_eq!(cases.as_array().unwrap().iter().filter(|case| case["verdict"] == "WA").count(), 100, "{ending}");
    }
}

#[test]
fn a_dialogue_that_never_ends_is_tle_and_a_crash_is_re() {
    for (solution, verdict) in
        [("read first", "TLE"), ("while :; do echo '? 1'; read r; done", "TLE"), ("exit 1", "RE")]
    {
        let run = guessing_game(solution, 0, 1).run("judge t s.sh --interactor interact.c --time-limit 0.2 --json");
        assert_eq!(verdicts(&run), [verdict], "{solution}");
    }
}
