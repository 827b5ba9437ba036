//! Memory, stack, time and output.

use crate::sum::{self, PRINT, c_gets, evidence, gets, verdicts};
use crate::support::{DUIPAI, Run, lacks};

/// Filling memory takes CPU time too, and much of it on a busy machine.
const AMPLE_TIME: &str = "--time-limit 10";

fn java(members: &str, body: &str) -> String {
    format!(
        "public class Main {{ {members} public static void main(String[] args) {{ {body} System.out.println(3); }} }}"
    )
}

#[test]
fn memory_is_the_programs_and_not_the_harnesss() {
    // The harness reads all 105 MiB to validate them. An unoptimised keeper alone can account for 7.
    let manifest = "input = 'n: 1..10000000; a[n]: 1..1000000000'\n";
    let desk = sum::desk(&[("problem.toml", manifest), ("s.c", &sum::c("", r#"puts("3");"#))]);
    desk.write("tests/1.in", format!("10000000\n{}\n", ["1000000000"].repeat(10_000_000).join(" ")));
    let run = desk.run("judge . s.c --json").exits(0);
    assert!(run.json()["solutions"][0]["cases"][0]["memory_kib"].as_u64().unwrap() < 20 << 10, "{run:?}");
}

#[test]
fn filling_too_much_memory_is_mle() {
    let fill = format!("for (long i = 0; i < 400 << 20; i += 4096) big[i] = 1; {PRINT}");
    gets("MLE", "s.c", &sum::c("volatile char big[400 << 20];", &fill), AMPLE_TIME);
    gets("MLE", "s.c", &sum::c("", &format!("volatile char *big = malloc(400 << 20); {fill}")), AMPLE_TIME);
    if !lacks(&["python3", "javac"]) {
        gets("MLE", "s.py", "big = b'x' * (400 << 20)\nprint(3)", AMPLE_TIME);
        gets("MLE", "s.py", "print(len([1] * 10**15))", "");
        gets("MLE", "Main.java", &java("", "java.util.Arrays.fill(new int[100 << 20], 1);"), AMPLE_TIME);
    }
}

#[test]
fn endless_allocation_is_stopped_near_the_limit() {
    let source = sum::c("char *volatile block;", "for (;;) { block = malloc(1 << 20); memset(block, 1, 1 << 20); }");
    let case = gets("MLE", "s.c", &source, AMPLE_TIME);
    assert!(case["memory_kib"].as_u64().unwrap() < 768 << 10, "{case}");
}

#[test]
fn only_resident_memory_counts() {
    c_gets("AC", "volatile char big[400 << 20];", &format!("for (int i = 0; i < 1 << 20; i++) big[i] = 1; {PRINT}"));
    assert!(evidence(&c_gets("RE", "", "assert(a > b);"), "stderr").contains("Assertion"));
}

#[test]
fn runtimes_that_reserve_much_address_space_pass() {
    gets("AC", "s.c", &sum::c("", PRINT), "--sanitize");
    if !lacks(&["javac"]) {
        gets("AC", "Main.java", &java("", "int[] most = new int[40 << 20];"), AMPLE_TIME);
    }
}

#[test]
fn sanitizers_show_their_report() {
    let overrun = sum::c("", &format!("volatile int *volatile cells = malloc(8); cells[b] = 1; {PRINT}"));
    assert!(evidence(&gets("RE", "s.c", &overrun, "--sanitize"), "stderr").contains("heap-buffer-overflow"));
    let overflow = sum::c("volatile int most = 2147483647;", &format!("most += (int)a; {PRINT}"));
    assert!(evidence(&gets("RE", "s.c", &overflow, "--sanitize"), "stderr").contains("signed integer overflow"));
}

const DIVE: &str =
    "long dive(long n) { volatile char frame[1024]; frame[0] = 0; return n ? dive(n - 1) + frame[0] : 3; }";

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let deep = sum::c(DIVE, r#"printf("%ld\n", dive(100000));"#);
    gets("AC", "s.c", &deep, AMPLE_TIME);
    let desk = sum::desk(&[("s.c", &deep)]);
    let under = |ulimit| {
        let script = format!("ulimit {ulimit} 8192; exec \"$0\" judge tests s.c {AMPLE_TIME}");
        Run::of(desk.program("bash").args(["-c", &script, DUIPAI]))
    };
    under("-Ss").exits(0);
    under("-s").exits(1).says("the stack is 8 MiB");
    if !lacks(&["javac"]) {
        let dive = "static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; }";
        gets("AC", "Main.java", &java(dive, "dive(200000);"), AMPLE_TIME);
    }
}

#[test]
fn loops_and_sleepers_are_tle() {
    let case = gets("TLE", "s.c", &sum::c("", "for (;;) {}"), "--time-limit 0.2");
    assert!(evidence(&case, "reason").contains("passed the time limit"));
    let case = gets("TLE", "s.c", &sum::c("", &format!("sleep(60); {PRINT}")), "--time-limit 0.2");
    assert!(evidence(&case, "reason").contains("idle"));
}

#[test]
fn a_crowded_machine_changes_no_verdict() {
    let desk = sum::desk(&[("s.c", &sum::c("", &format!("while (clock() < 0.6 * CLOCKS_PER_SEC) {{}} {PRINT}")))]);
    for number in 2..=8 {
        desk.write(&format!("tests/{number}.in"), "1 2\n");
        desk.write(&format!("tests/{number}.ans"), "3\n");
    }
    desk.run("judge tests s.c --jobs 8").exits(0);
}

#[test]
fn endless_output_is_ole() {
    let case = gets("OLE", "s.c", &sum::c("", r#"for (;;) puts("333333333333333333333333333333");"#), AMPLE_TIME);
    assert!(evidence(&case, "reason").contains("64 MiB") && case.to_string().len() < 2000, "{case}");
    let heedless = sum::c("", r#"signal(SIGXFSZ, SIG_IGN); for (;;) puts("3");"#);
    gets("OLE", "s.c", &heedless, "--output-limit 1");
}

#[test]
fn a_flood_on_stderr_is_cut_and_decides_nothing() {
    let flood = "static char noise[1 << 20]; memset(noise, 'x', sizeof noise); \
                 for (int i = 0; i < 100; i++) fwrite(noise, 1, sizeof noise, stderr);";
    gets("AC", "s.c", &sum::c("", &format!("{flood} {PRINT}")), AMPLE_TIME);
    assert!(gets("WA", "s.c", &sum::c("", flood), AMPLE_TIME).to_string().len() < 2000);
}

#[test]
fn a_large_input_may_be_echoed_or_ignored() {
    let large = "1 2\n".repeat(2_500_000);
    let echo = "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }";
    let desk = sum::desk(&[("tests/1.in", &large), ("echo/1.in", &large), ("echo/1.ans", &large)]);
    desk.write("echo.c", echo);
    desk.write("echo.sh", "cat");
    assert_eq!(verdicts(&desk.run("judge echo echo.c echo.sh --json")), ["AC", "AC"]);
    desk.run("stress echo.c echo.sh --replay echo/1.in").exits(0);
    desk.run("judge tests right.c").exits(0);
}
