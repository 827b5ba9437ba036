//! `duipai stress` with a reference that cannot answer everything, and the inputs that it goes looking for.

use crate::stress::{ARRAY, arrays, counterexample, warnings};
use crate::support::Desk;

const WIDE: &str = "--input 'n: 1..200000; a[n]: 1..1e9'";

#[test]
fn inputs_that_the_reference_declines_are_skipped_in_search_and_shrinking() {
    let desk = arrays("sum += sum % 2 || sum > 6", "if (sum % 2) return 77");
    let run = desk.run(&format!("stress s.c right.c {ARRAY} --json"));
    assert_eq!(counterexample(run), "3\n2 3 3\n");

    let run = arrays("", "if (sum % 40) return 77")
        .run(&format!("stress s.c right.c {ARRAY} --max-size 99 --cases 20 --json"));
    assert!(run.json()["skipped"].as_u64().unwrap() > 0);
    assert!(warnings(&run.exits(0)).contains(&"mostly-skipped".to_owned()));
    arrays("", "return 77")
        .run(&format!("stress s.c right.c {ARRAY} --seconds 0.3"))
        .exits(2)
        .says("refused every input");
}

#[test]
fn a_validator_beside_a_format_skips_inputs() {
    let desk = arrays("sum += n == 2", "");
    desk.write("valid.sh", "read n; [ $n != 2 ]");
    let run = desk.run(&format!("stress s.c right.c {ARRAY} --validator valid.sh --cases 30 --json")).exits(0);
    assert!(run.json()["skipped"].as_u64() > Some(0));
}

#[test]
fn a_reference_that_is_slow_on_large_values_is_kept_to_small_ones() {
    let desk = arrays("sum += n == 37", "if (sum / n > 1000000) for (;;)");
    let run = desk.run(&format!("stress s.c right.c {WIDE} --max-size 300 --cases 3000 --shrink-seconds 0 --json"));
    assert!(run.json()["reach"]["magnitude"].is_u64());
    assert!(counterexample(run).starts_with("37\n"));

    let desk = arrays("", "if (sum > 50 * n) abort()");
    let run = desk.run(&format!("stress s.c right.c {WIDE} --max-value 50 --cases 99 --json --deny-warnings")).exits(0);
    assert_eq!(run.json()["sizes"][1], 200_000);
}

#[test]
fn past_the_references_reach_the_solution_runs_alone() {
    let desk = arrays("if (n > 1000) abort()", "if (n > 20) abort()");
    let run = desk.run(&format!("stress s.c right.c {ARRAY}")).exits(1).says("RE").says("ran alone").says("to 1001");
    desk.follow(&run, "repeat:").exits(1);
}

#[test]
fn a_failure_past_the_references_reach_does_not_count_on_an_input_that_it_declines() {
    let crash_and_decline = |crashes: &str, declined: &str| {
        let desk =
            arrays(&format!("if ({crashes}) abort()"), &format!("if ({declined}) return 77; if (n > 20) abort()"));
        desk.run(&format!("stress s.c right.c {ARRAY} --cases 100 --json"))
    };
    assert!(crash_and_decline("n == 200000", "n == 200000").exits(0).json()["skipped"].as_u64() > Some(0));
    assert!(counterexample(crash_and_decline("n > 1000", "n == 1001")).starts_with("1002\n"));
}

#[test]
fn a_fault_under_the_sanitizers_does_not_count_on_an_input_that_the_reference_declines() {
    let stress = |declines: &str| {
        let stray_read = "volatile char *table = malloc(3); if (n == 200000) x = table[n / 50000]";
        arrays(stray_read, &format!("{declines}; if (n > 20) abort()"))
            .run(&format!("stress s.c right.c {ARRAY} --cases 100 --shrink-seconds 0"))
    };
    stress("").exits(1).says("under the sanitizers");
    stress("if (n == 200000) return 77").exits(0);
}

#[test]
fn a_reference_that_crashes_on_a_small_input_is_an_error() {
    let run = arrays("", "if (n >= 4) abort()").run(&format!("stress s.c right.c {ARRAY}"));
    run.exits(2).says("the reference right.c gets RE at size").says("input:").says("--max-size");
}

/// Prints whether the condition holds of `a`, `b` and `s`.
fn predicate(condition: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <string.h>\nint main() {{ long a, b; static char s[9999]; \
         scanf(\"%ld %ld %s\", &a, &b, s); printf(\"%ld %d\\n\", a, {condition}); }}"
    )
}

#[test]
fn it_draws_the_values_in_the_sources_and_values_tied_to_one_another() {
    let desk = Desk::with(&[("right.c", &predicate("0"))]);
    let conditions =
        [("a == 738291046", "738291046 "), ("!strcmp(s, \"duipai\")", "duipai"), ("b > 999 && a == b * b", "")];
    for (condition, part) in conditions {
        desk.write("s.c", predicate(condition));
        let format = "--input 'a: 1..1e9, b: 1..1e9; s[1..20]: \"a-z\"'";
        let run = desk.run(&format!("stress s.c right.c {format} --cases 30000 --shrink-seconds 0 --json"));
        assert!(counterexample(run).contains(part), "{condition}");
    }
}

#[test]
fn thue_morse_words_break_a_hash_modulo_2_to_the_64() {
    let halves = |equal: &str| {
        format!(
            "#include <stdio.h>\n#include <string.h>\nchar s[100001];\n\
             unsigned long hash(char *p, int n) {{ unsigned long h = 0; while (n--) h = h * 1000003 + *p++; return h; }}\n\
             int main() {{ scanf(\"%s\", s); int n = strlen(s) / 2; printf(\"%d\\n\", {equal}); }}"
        )
    };
    let desk =
        Desk::with(&[("s.c", &halves("hash(s, n) == hash(s + n, n)")), ("right.c", &halves("!memcmp(s, s + n, n)"))]);
    desk.run("stress s.c right.c --input 's[1..1e5]: \"a-z\"' --cases 300 --shrink-seconds 0")
        .exits(1)
        .says("abbabaab");
}

#[test]
fn an_input_of_test_cases_is_filled_with_thousands_of_distinct_ones() {
    let desk = Desk::with(&[("s.sh", "[ $(tail -n +2 | paste - - | sort -u | wc -l) -lt 2000 ]")]);
    let format = "t: 1..1e4; repeat t { n: 1..2e5; a[n]: 1..1e9 }; sum n <= 2e5";
    let run =
        desk.run(&format!("stress s.sh --input '{format}' --cases 99 --max-size 10000 --shrink-seconds 0 --json"));
    assert!(counterexample(run).lines().count() > 4000);
}

#[test]
fn one_of_the_first_cases_has_every_value_at_its_bound() {
    let desk = arrays("sum += n > 1 && sum == n * 1000000000L", "");
    desk.run(&format!("stress s.c right.c {WIDE} --cases 6 --shrink-seconds 0")).exits(1);
}

#[test]
fn one_of_the_largest_cases_has_uniform_values() {
    let desk = arrays("sum += n == 200000 && labs(sum / n - 500000000) < 5000000 && x % 1000 > 1", "");
    desk.run(&format!("stress s.c right.c {WIDE} --cases 90 --shrink-seconds 0")).exits(1);
}

#[test]
fn the_samples_are_varied() {
    let page = "## Input\nThe only line contains two integers $a$ and $b$ ($1 \\le a, b \\le 10^9$) and a string $s$ \
        ($1 \\le |s| \\le 9$) of lowercase English letters.\n```input1\n735917 264803 qzjx\n```\n```output1\n735917 0\n```\n";
    // Neither source shows the sample's number, so only the sample can lead to it.
    let wrong = predicate("a % 1009 == 356 && a / 1009 == 729 && b != 264803");
    let desk = Desk::with(&[("page.md", page), ("s.c", &wrong), ("right.c", &predicate("0"))]);
    desk.run("stress s.c right.c --statement page.md --cases 200 --shrink-seconds 0").exits(1).says("735917");
}

#[test]
fn a_case_that_is_too_slow_for_both_programs_is_run_alone_at_the_end() {
    let desk = arrays("if (n == 200000) for (;;)", "if (n == 200000) for (;;)");
    let run = desk.run(&format!("stress s.c right.c {WIDE} --time-limit 0.2 --cases 40 --shrink-seconds 0"));
    run.exits(1).says("TLE").says("ran alone");
}

#[test]
fn the_input_with_the_largest_answer_is_tried_at_the_greatest_size() {
    // Only a string that is nearly sorted has more than 2^32 pairs of an `a` and a later `c`.
    let pairs = |kind: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ {kind} pairs = 0, a = 0; \
            for (int c; (c = getchar()) >= 0;) a += c == 'a', pairs += c == 'c' ? a : 0; printf(\"%ld\", (long)pairs); }}"
        )
    };
    let desk = Desk::with(&[("s.c", &pairs("unsigned")), ("right.c", &pairs("long"))]);
    let run = desk.run(r#"stress s.c right.c --input 's[1..200000]: "a-c"' --cases 2500 --shrink-seconds 0"#);
    run.exits(1).says("size 200000");
}
