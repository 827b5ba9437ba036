//! How outputs are compared, and how a difference is shown.

use crate::sum::{self, c_gets, evidence, gets};
use crate::support::{DUIPAI, Desk, Run, lacks};

fn printing(text: &str) -> String {
    sum::c("", &format!("fwrite(\"{text}\", 1, sizeof \"{text}\" - 1, stdout);"))
}

#[test]
fn spacing_matters_only_to_exact_which_shows_it() {
    for (text, shown) in [(r"3\r\n", r#""3\r\n""#), (r"3 \n", r#""3 \n""#), ("3", r#""3""#)] {
        gets("AC", "s.c", &printing(text), "");
        gets("AC", "s.c", &printing(text), "--compare lines");
        let case = gets("WA", "s.c", &printing(text), "--compare exact");
        assert_eq!(evidence(&case, "difference/found"), shown);
    }
}

#[test]
fn odd_bytes_and_missing_or_extra_tokens_are_wrong() {
    for (text, shown) in [(r"\376", r"\xfe"), (r"3\0009", r"3\09"), ("", "the end of the output"), ("3 3", "3 3")] {
        let case = gets("WA", "s.c", &printing(text), "");
        assert!(evidence(&case, "difference/found").contains(shown), "{case}");
    }
}

#[test]
fn a_million_wrong_lines_give_a_short_excerpt() {
    let case = c_gets("WA", "", r#"for (int i = 0; i < 1000000; i++) puts("4");"#);
    assert_eq!(evidence(&case, "reason"), "first difference at line 1, token 1");
    assert!(case.to_string().len() < 1000, "{case}");
}

#[test]
fn stderr_never_decides_but_the_exit_status_does() {
    c_gets("AC", "", r#"fputs("debug\n", stderr); puts("3");"#);
    let case = c_gets("RE", "", r#"puts("3"); fputs("last words\n", stderr); return 1;"#);
    assert_eq!((evidence(&case, "reason"), evidence(&case, "stderr")), ("exited with status 1", "last words"));
    let case = c_gets("RE", "", r#"puts("3"); fflush(stdout); raise(SIGSEGV);"#);
    assert_eq!(evidence(&case, "reason"), "was killed by SIGSEGV");
}

#[test]
fn modes_case_and_tolerances() {
    let table = [
        ("1 2\n3\n", "1\n2 3", "", true),
        ("1 2\n3\n", "1\n2 3", "--compare lines", false),
        ("1 2\n3\n", "1  2\n3\n", "--compare lines", false),
        ("1 2\n3\n", "1 2 \t\r\n3\n\n\n", "--compare lines", true),
        ("1\n2\n", "1\n\n2\n", "--compare lines", false),
        ("1 2\n", "1\x0b2\x0c", "", true),
        ("Yes\n", "YES\n", "", false),
        ("Yes\n", "YES\n", "--ignore-case", true),
        ("1\n", "1.0\n", "", false),
        ("1\n", "1.0\n", "--abs-tolerance 0", true),
        ("1.5\n", "nan\n", "--abs-tolerance 1e-6", false),
        ("1.5\n", "inf\n", "--rel-tolerance 1e9", false),
        ("1.5\n", "1.5x\n", "--abs-tolerance 1", false),
        ("0\n", "0x0\n", "--abs-tolerance 1", false),
        ("1.5\n", "+15.000001E-1\n", "--abs-tolerance 1e-6", true),
        ("1000\n", "1000.5\n", "--abs-tolerance 1e-3", false),
        ("1000\n", "1000.5\n", "--abs-tolerance 1e-3 --rel-tolerance 1e-3", true),
        ("0\n", "1e-9\n", "--rel-tolerance 1e-3", false),
    ];
    for (answer, output, options, passes) in table {
        let desk = Desk::with(&[("t/1.in", "\n"), ("t/1.ans", answer), ("output", output)]);
        desk.write("s.sh", format!("cat '{}'", desk.path("output").display()));
        let run = desk.run(&format!("judge t s.sh --allow-read output {options}"));
        assert_eq!(run.status, Some(i32::from(!passes)), "{answer:?} {output:?} {options}: {run:?}");
    }
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    let desk = sum::desk(&[("s.sh", r"printf '\033]0;title\a\033[2J\r\302\233'; printf '\033[31m' >&2")]);
    desk.write("tests/\x1b[1m.in", "\x1b[2J\n");
    desk.write("tests/\x1b[1m.ans", "\x1b[2J\n");
    for options in ["", "--json"] {
        // Forced colour keeps escapes from being stripped on the way out.
        let run = Run::of(desk.command(&format!("judge tests s.sh {options}")).env("CLICOLOR_FORCE", "1"));
        let run = run.exits(1).says("u{1b}[2J");
        assert!(!run.stdout.contains(['\x07', '\r', '\u{9b}']) && !run.stdout.contains("\x1b[2J"), "{run:?}");
    }
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    if lacks(&["script"]) {
        return;
    }
    let desk = sum::desk(&[]);
    let is_coloured_on_a_terminal = |no_color| {
        let mut script = desk.program("script");
        script.args(["-qec", "\"$DUIPAI\" judge tests right.c", "/dev/null"]).env("DUIPAI", DUIPAI);
        let run = Run::of(script.env("TERM", "xterm").env("NO_COLOR", no_color));
        run.exits(0).stdout.contains("\x1b[32m")
    };
    assert!(is_coloured_on_a_terminal("") && !is_coloured_on_a_terminal("1"));
    let piped = desk.run("judge tests right.c").exits(0);
    assert!(!piped.stdout.contains('\x1b') && !piped.stderr.contains('\x1b'));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let desk = sum::desk(&[]);
    for arguments in ["judge tests right.c", "judge tests right.c --json", "man"] {
        let (_, closed) = std::io::pipe().unwrap();
        let run = Run::of(desk.command(arguments).stdout(closed)).exits(0);
        assert!(!run.stderr.contains("panic"), "{run:?}");
    }
}
