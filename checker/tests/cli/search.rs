//! The strategies of the search, each on a fault that the others would miss.

use crate::stress::{ARRAY, arrays, counterexample};
use crate::support::{Desk, Run};

const HEAD: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// Two programs that differ only in the value of `WRONG`.
fn twins(body: &str) -> Desk {
    let source = |wrong: u8| format!("{HEAD}#define WRONG {wrong}\n{body}");
    Desk::with(&[("s.c", &source(1)), ("right.c", &source(0))])
}

fn stress(desk: &Desk, format: &str, cases: u64) -> Run {
    desk.run(&format!("stress s.c right.c --input '{format}' --cases {cases} --shrink-seconds 0 --json"))
}

#[test]
fn every_input_of_a_few_values_is_tried_however_wide_the_format_is() {
    let desk = twins(
        "int main() { long n, a, code = 0; scanf(\"%ld\", &n); while (scanf(\"%ld\", &a) == 1) code = code * 4 % 1000003 + a;\n\
         printf(\"%ld\\n\", code + (WRONG && n == 6 && code == 1 * 1024 + 2 * 256 + 2 * 64 + 1 * 16 + 1 * 4 + 2)); }",
    );
    assert_eq!(counterexample(stress(&desk, "n: 1..2e5; a[n]: 1..1e9", 4000)), "6\n1 2 2 1 1 2\n");
}

#[test]
fn a_search_ends_when_it_has_tried_every_input() {
    let run = arrays("", "").run("stress s.c right.c --input 'n: 1..4; a[n]: 1..3' --seconds 100 --json").exits(0);
    assert_eq!(run.json()["distinct_inputs"], 3 + 9 + 27 + 81);
    assert!(run.json()["seconds"].as_f64().unwrap() < 100.0);
}

#[test]
fn inputs_that_a_validator_seldom_accepts_are_reached_from_a_sample() {
    // Only the sample's own numbers are valid, and the fault needs one of them three times.
    let desk = twins(
        "int main() { long n, a, seen = 0; scanf(\"%ld\", &n); while (scanf(\"%ld\", &a) == 1) seen += a % 1000 == 17;\n\
         printf(\"%ld\\n\", n + (WRONG && seen >= 3)); }",
    );
    let validator =
        "int main() { long n, a; scanf(\"%ld\", &n); while (scanf(\"%ld\", &a) == 1) if (a % 9973 != 4321) return 1; }";
    desk.write("valid.c", format!("{HEAD}{validator}"));
    let with_ending = (0..).map(|step| 4321 + 9973 * step).find(|value| value % 1000 == 17).unwrap();
    let page = format!(
        "## Input\nThe first line contains an integer $n$ ($1 \\le n \\le 100$). The second line contains $n$ integers \
         $a_1, \\dots, a_n$ ($1 \\le a_i \\le 10^9$).\n```input1\n2\n14294 {with_ending}\n```\n```output1\n2\n```\n"
    );
    desk.write("page.md", page);
    desk.run("stress s.c right.c --statement page.md --validator valid.c --cases 300 --shrink-seconds 0").exits(1);
}

#[test]
fn a_reference_that_declines_an_input_runs_on_it_once() {
    let log = "FILE *log = fopen(LOG, \"a\"); fputc('.', log); fclose(log); if (sum % 2) return 77";
    let desk = arrays("", "");
    desk.write(
        "right.c",
        desk.read("right.c")
            .replace("/* The", &format!("{log}; /* The"))
            .replace("LOG", &format!("{:?}", desk.path("log"))),
    );
    let json =
        desk.run(&format!("stress s.c right.c {ARRAY} --cases 200 --max-size 99 --no-sandbox --json")).exits(0).json();
    let skipped = json["skipped"].as_u64().unwrap();
    assert!(skipped > 100 && (desk.read("log").len() as u64) < 200 + skipped + skipped / 2, "{json}");
}

#[test]
fn a_slow_validator_is_named_as_what_limits_the_rate() {
    let desk = arrays("", "");
    desk.write("valid.sh", "sleep 0.3");
    let stress = format!("stress s.c right.c {ARRAY} --validator valid.sh --cases 6 --max-size 9");
    desk.run(&stress).exits(0).says("the rate was low, because the validator took");
}

#[test]
fn a_constant_is_tried_as_a_threshold() {
    let desk = twins(
        "int count[200001]; int main() { int n, a, heavy = 0; scanf(\"%d\", &n);\n\
         while (scanf(\"%d\", &a) == 1) heavy += ++count[a] == 733 + 1;\n\
         int all = 0; for (a = 0; a <= n; a++) all += count[a] > 733 && count[a] < 740;\n\
         printf(\"%d\\n\", heavy + (WRONG && all > 25)); }",
    );
    stress(&desk, "n: 1..30000; a[n]: 1..n", 1500).exits(1);
}

#[test]
fn a_long_number_is_tried_as_a_multiple_of_the_modulus_less_one() {
    let desk = twins(
        "int main() { long power = 0, modulus = 1000000007; for (int c; (c = getchar()) > ' ';)\n\
         power = (power * 10 + c - '0') % (modulus - 1); printf(\"%ld\\n\", WRONG || power ? power : -1); }",
    );
    stress(&desk, "n[1..1000]: positive number", 2000).exits(1);
}

#[test]
fn values_double_and_lie_on_a_parabola() {
    for fault in ["a == 2 * b", "a - b > b - c"] {
        let desk = twins(&format!(
            "int main() {{ long n, a, b = 0, c = 0, count = 0; scanf(\"%ld\", &n);\n\
             for (; scanf(\"%ld\", &a) == 1; c = b, b = a) count += {fault}; printf(\"%ld\\n\", n + (WRONG && count > 47)); }}"
        ));
        stress(&desk, "n: 1..50; a[n]: 1..1e15", 3000).exits(1);
    }
}

#[test]
fn a_bare_heavy_path_passes_an_infinity() {
    let desk = twins(
        "long far[5001]; int main() { int n, m, u, v, w; scanf(\"%d %d\", &n, &m); long most = 0;\n\
         for (u = 2; u <= n; u++) far[u] = 1e18;\n\
         while (scanf(\"%d %d %d\", &u, &v, &w) == 3) if (far[u] + w < far[v]) far[v] = far[u] + w;\n\
         printf(\"%d\\n\", WRONG && far[n] < 1e18 && far[n] > 4.9e12); }",
    );
    stress(&desk, "n: 2..5000, m: 1..20000; directed graph(n, m), w: 1..1e9", 400).exits(1);
}

#[test]
fn the_number_of_shortest_paths_overflows() {
    let desk = twins(
        "long far[5001]; double paths[5001]; int main() { int n, m, u, v, w; scanf(\"%d %d\", &n, &m); paths[1] = 1;\n\
         for (u = 2; u <= n; u++) far[u] = 1e18;\n\
         while (scanf(\"%d %d %d\", &u, &v, &w) == 3) { if (far[u] + w < far[v]) far[v] = far[u] + w, paths[v] = 0;\n\
           if (far[u] + w == far[v]) paths[v] += paths[u]; }\n\
         printf(\"%d\\n\", WRONG && far[n] < 1e18 && paths[n] > 1e200); }",
    );
    stress(&desk, "n: 2..5000, m: 1..5000; directed graph(n, m), w: 1..1e9", 400).exits(1);
}

#[test]
fn the_staples_come_within_a_few_large_cases() {
    let halves = "long n, a, zeros = 0; scanf(\"%ld\", &n); while (scanf(\"%ld\", &a) == 1) zeros += !a;\n\
        printf(\"%d\\n\", WRONG && zeros * (n - zeros) > 2147483647);";
    let short_words = "long n, same = 0; static char t[200001], s[200001]; scanf(\"%ld %s\", &n, t);\n\
        while (scanf(\"%s\", s) == 1) same += !strcmp(s, t); printf(\"%d\\n\", WRONG && same > 3000);";
    let words = "n: 1..2e5, t[1..2e5]: \"a-z\"; repeat n { s[1..2e5]: \"a-z\" }; sum len(s) <= 2e5";
    let long_gap = "long n, a, first, run = 1, gap = 0; scanf(\"%ld %ld\", &n, &first);\n\
        for (; scanf(\"%ld\", &a) == 1 && (a != first || !gap);) a == first ? run++ : gap++;\n\
        printf(\"%d\\n\", WRONG && a == first && run * gap > 1e9);";
    let list = "n: 1..2e5; a[n]: 0..2e5";
    let two_long = "long n, product = 1; static char s[200001]; scanf(\"%ld\", &n);\n\
        while (n == 2 && scanf(\"%s\", s) == 1) product *= strlen(s); printf(\"%d\\n\", WRONG && product > 1e9);";
    let texts = "n: 1..2e5; repeat n { s[1..2e5]: \"a-z\" }; sum len(s) <= 2e5";
    let square = "long k, root = 999983; scanf(\"%ld\", &k); printf(\"%d\\n\", WRONG && k == root * root);";
    let others = [(long_gap, "n: 1..2e5; a[n]: 1..n"), (square, "k: 2..1e12")];
    for (body, format) in
        [(halves, list), (long_gap, list), (short_words, words), (two_long, texts)].into_iter().chain(others)
    {
        stress(&twins(&format!("int main() {{ {body} }}")), format, 150).exits(1);
    }
}

#[test]
fn the_later_staples_set_counts_kinds_and_lists_against_one_another() {
    let corner =
        "long n, a, b; scanf(\"%ld %ld %ld\", &n, &a, &b); printf(\"%d\\n\", WRONG && n * a == 1e12 && b == 1);";
    let long_run = "long q, kind, run = 0, reset = 0; scanf(\"%ld\", &q);\n\
        while (scanf(\"%ld\", &kind) == 1) if (kind == 1) run++; else reset += kind == 3 && run > 99, run = 0;\n\
        printf(\"%d\\n\", WRONG && reset > 3);";
    let full_pool = "long kind, x, nodes = 0; scanf(\"%*d\");\n\
        while (scanf(\"%ld\", &kind) == 1) nodes += kind == 3 && scanf(\"%ld\", &x);\n\
        printf(\"%d\\n\", WRONG && nodes > 19000 && nodes < 20000);";
    let unlike_words = "static char s[20001], t[20001]; scanf(\"%*d %s %s\", s, t);\n\
        printf(\"%d\\n\", WRONG && strspn(s, \"a\") > 999 && strspn(t, \"z\") > 999);";
    let whole_range = "long n, a, l, r, least = 1e9, most = 0; scanf(\"%ld\", &n);\n\
        for (l = 0; l < n; l++) scanf(\"%ld\", &a), least = a < least ? a : least, most = a > most ? a : most;\n\
        scanf(\"%*d %ld %ld\", &l, &r); printf(\"%d\\n\", WRONG && r - l == 19999 && least > 0 && least < most);";
    for (body, format) in [
        (corner, "n: 1..1e6, a: 2..1e6, b: 1..a-1"),
        (long_run, "q: 1..2e4; repeat q { 1 | 2 | 3 }"),
        (full_pool, "q: 1..2e4; repeat q { 1 | 2 | 3, x: 1..9 }"),
        (unlike_words, "n: 2..2e4; repeat n { s[1..2e4]: \"a-z\" }; sum len(s) <= 2e4"),
        (whole_range, "n: 1..2e4; a[n]: -1e9..1e9; q: 1..2e4; repeat q { l, r: sorted 1..n }"),
    ] {
        stress(&twins(&format!("int main() {{ {body} }}")), format, 150).exits(1);
    }
}

#[test]
fn a_highly_composite_number_meets_others_that_share_none_of_its_divisors() {
    // The source names neither number, since its constants would be tried anyway.
    let desk = twins(
        "int divisors(long x) { int count = 0; for (long d = 1; d * d <= x; d++) count += 2 * (x % d == 0); return count; }\n\
         int main() { long a, b; scanf(\"%*d %ld %ld\", &a, &b);\n\
         printf(\"%d\\n\", WRONG && divisors(a) >= 240 && b > a && divisors(b) == 2); }",
    );
    stress(&desk, "n: 2..99; a[n]: 1..1e6", 100).exits(1);
}

#[test]
fn a_threshold_is_bisected_to_where_floating_point_is_off_by_one() {
    let root = "long n; scanf(\"%ld\", &n); long k = 0;\n\
        for (long step = 1 << 29; step; step /= 2) { long area = (k + step) * (3 * (k + step) + 5);\n\
        if (WRONG ? (double) area <= n : area <= n) k += step; } printf(\"%ld\\n\", k);";
    let budget = "long n, k, a, sum = 0; scanf(\"%ld %ld\", &n, &k); while (scanf(\"%ld\", &a) == 1) sum += 3 * a + 7;\n\
        puts((WRONG ? (double) sum >= k : sum >= k) ? \"Yes\" : \"No\");";
    for (body, format) in [(root, "n: 1..1e18"), (budget, "n: 1..9, k: 1..1e18; a[n]: 1..1e17")] {
        // A number of cases would do too, but then each step of a bisection waits for a whole batch.
        let command = format!("stress s.c right.c --input '{format}' --seconds 60 --shrink-seconds 0");
        twins(&format!("int main() {{ {body} }}")).run(&command).exits(1);
    }
}

#[test]
fn numbers_that_are_joined_without_spaces_collide() {
    let desk = twins(
        "int main() { long a, b, c, d; char s[99], t[99]; scanf(\"%*d %ld %ld %ld %ld\", &a, &b, &c, &d);\n\
         sprintf(s, WRONG ? \"%ld%ld\" : \"%ld %ld\", a, b); sprintf(t, WRONG ? \"%ld%ld\" : \"%ld %ld\", c, d); printf(\"%d\\n\", !strcmp(s, t)); }",
    );
    stress(&desk, "n: 4..9; a[n]: 1..1e9", 4000).exits(1);
}

#[test]
fn a_rare_answer_is_moved_onto_a_boundary_in_the_source() {
    let desk = twins(
        "int main() { long a, last = 4200, fits = 1; while (scanf(\"%ld\", &a) == 1) \n\
         fits &= a >= last + (WRONG && last == 4200) && a % 25 == 0, last = a; puts(fits ? \"Yes\" : \"No\"); }",
    );
    let page = "## Input\nThe only line contains $6$ integers $a_1, \\dots, a_6$ ($0 \\le a_i \\le 10^4$).\n\
        ```input1\n4325 5050 5125 6775 7000 9925\n```\n```output1\nYes\n```\n";
    desk.write("page.md", page);
    desk.run("stress s.c right.c --statement page.md --cases 3000 --shrink-seconds 0").exits(1);
}

#[test]
fn a_hub_is_asked_about_again_and_again() {
    let desk = twins(
        "int degree[3001]; int main() { int n, u, v; long work = 0; scanf(\"%d\", &n);\n\
         for (int i = 1; i < n; i++) scanf(\"%d %d\", &u, &v), degree[u]++, degree[v]++;\n\
         for (scanf(\"%d\", &u); scanf(\"%d\", &v) == 1;) work += degree[v];\n\
         printf(\"%d\\n\", WRONG && work > 8.9e6); }",
    );
    stress(&desk, "n: 2..3000; tree(n); q: 1..3000; repeat q { v: 1..n }", 600).exits(1);
}

#[test]
fn a_chain_is_built_by_one_kind_of_line_and_swept_by_another() {
    let desk = twins(
        "int up[3001]; long work; int root(int v) { while (up[v]) v = up[v], work++; return v; }\n\
         int main() { int kind, u, v; scanf(\"%d %d\", &u, &v);\n\
         while (scanf(\"%d %d %d\", &kind, &u, &v) == 3) if (u = root(u), v = root(v), kind == 1 && u != v) up[u] = v;\n\
         printf(\"%d\\n\", WRONG && work > 2e6); }",
    );
    stress(&desk, "n: 2..3000, q: 1..3000; repeat q { 1, u, v: 1..n | 2, a, b: 1..n }", 600).exits(1);
}

#[test]
fn parents_in_any_order_take_the_shapes_of_trees() {
    let desk = twins(
        "int depth[3001]; int main() { int n, v; long work = 0; scanf(\"%d\", &n);\n\
         for (int i = 2; i <= n; i++) scanf(\"%d\", &v), depth[i] = v < i ? depth[v] + 1 : 0;\n\
         for (scanf(\"%d\", &v); scanf(\"%d\", &v) == 1;) work += depth[v] * (v % 2 + 1) * (v < n);\n\
         printf(\"%d\\n\", WRONG && depth[n] == n / 2 && depth[n - 1] == n / 2 && work > 4e6); }",
    );
    stress(&desk, "n: 2..3000; p[n-1]: 1..n; rooted(p); q: 1..3000; repeat q { v: 1..n }", 600).exits(1);
}

#[test]
fn strings_collide_under_the_bases_and_moduli_in_the_source() {
    let one = "hash(s, 131, 1000000007) == hash(t, 131, 1000000007)";
    for equal in [one, &format!("{one} && hash(s, 233, 998244353) == hash(t, 233, 998244353)")] {
        let desk = twins(&format!(
            "char s[100001], t[100001];\n\
             long hash(char *p, long base, long modulus) {{ long h = 0; while (*p) h = (h * base + *p++) % modulus; return h; }}\n\
             int main() {{ scanf(\"%s %s\", s, t); printf(\"%d\\n\", WRONG ? {equal} : !strcmp(s, t)); }}"
        ));
        stress(&desk, "s[1..1e5]: \"a-z\"; t[1..1e5]: \"a-z\"", 4000).exits(1);
    }
}

#[test]
fn counting_branches_finds_a_slow_pattern_that_no_catalogue_names() {
    // It scans back only over items that repeat with a period of three, all different.
    let body = "int a[200000]; volatile int steps; int main() { int n; scanf(\"%d\", &n);\n\
        for (int i = 0; i < n; i++) { scanf(\"%d\", a + i);\n\
          for (int j = i; j >= 3 && a[j] == a[j - 3] && a[j] != a[j - 1] && a[j] != a[j - 2]; j--) steps++; }\n\
        printf(\"%d\\n\", n); }";
    let desk = Desk::with(&[("s.c", &format!("{HEAD}{body}"))]);
    let run = desk.run("stress s.c --slowest --seconds 100 --time-limit 0.3 --input 'n: 1..2e5; a[n]: 1..1e9'");
    run.exits(1).says("TLE").says("as in a short input");
}

#[test]
#[ignore = "slow"]
fn an_input_on_which_the_counting_build_crashes_is_judged() {
    // Only counts lead through these tests one by one, since each that holds makes a loop run longer.
    let desk = twins(
        "volatile int sink; int main() { int n, a[40] = {0}, met = 0, key[] = {3, 1, 8, 5, 9, 7, 6};\n\
         scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n\
         while (met < 7 && a[29 - 4 * met] == key[met]) met++;\n\
         for (int i = 0; i < 200 * met; i++) sink++;\n\
         if (WRONG && met == 7) abort();\n\
         printf(\"%d\\n\", n + a[0]); }",
    );
    desk.run("stress s.c right.c --input 'n: 1..40; a[n]: 1..9' --seconds 300 --shrink-seconds 0").exits(1).says("RE");
}

#[test]
#[ignore = "slow"]
fn an_input_that_reaches_rare_code_runs_under_the_sanitizers() {
    // Only counts lead through these tests one by one, and the read out of bounds changes no answer.
    let body = "int table[3]; volatile int sink; int main() { int n, a[40] = {0}; scanf(\"%d\", &n);\n\
        for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n\
        if (a[29] == 3) { sink++; if (a[11] == 1) { sink++; if (a[23] == 2) { sink++; if (a[5] == 3) sink = table[a[5]]; } } }\n\
        printf(\"%d\\n\", n + a[0]); }";
    let right = "int main() { int n, a; scanf(\"%d %d\", &n, &a); printf(\"%d\\n\", n + a); }";
    let desk = Desk::with(&[("s.c", &format!("{HEAD}{body}")), ("right.c", &format!("{HEAD}{right}"))]);
    desk.run("stress s.c right.c --input 'n: 1..40; a[n]: 1..4' --seconds 20 --shrink-seconds 0")
        .exits(1)
        .says("s.c:6");
}

#[test]
fn the_slowest_input_runs_under_the_sanitizers() {
    let body = "int seen[900]; int main() { int n, a; scanf(\"%d\", &n); for (int i = 0; scanf(\"%d\", &a) == 1; i++) seen[i] = a; }";
    let desk = Desk::with(&[("s.c", &format!("{HEAD}{body}"))]);
    desk.run("stress s.c --slowest --cases 12 --input 'n: 1..901; a[n]: 1..9'").exits(1).says("RE").says("s.c:4");
}

#[test]
fn a_sample_is_grown_where_drawn_inputs_have_a_plain_no_for_an_answer() {
    // Every word must be a palindrome of five letters with three different ones, which no pattern and few draws give.
    let desk = twins(
        "int main() { int n, good = 0; char s[9]; scanf(\"%d\", &n);\n\
         while (scanf(\"%s\", s) == 1 && strlen(s) == 5 && s[0] == s[4] && s[1] == s[3] && s[0] != s[1] && s[1] != s[2]) good++;\n\
         puts(good == n && !(WRONG && n > 150) ? \"YES\" : \"NO\"); }",
    );
    let page = "## Input\nThe first line contains an integer $n$ ($1 \\le n \\le 200$). Each of the next $n$ lines contains a \
                string $s$ ($1 \\le |s| \\le 8$) of lowercase letters.\n```input1\n2\nlevel\nradar\n```\n```output1\nYES\n```\n";
    desk.write("page.md", page);
    let run = desk.run("stress s.c right.c --statement page.md --cases 1500 --shrink-seconds 0 --json");
    assert!(counterexample(run).starts_with("200\n"));
}

#[test]
fn a_timeout_just_past_the_limit_gives_way_to_a_clearer_failure() {
    // The simplest input comes first.
    let desk = twins(
        "#include <time.h>\nint main() { long n, a; scanf(\"%ld %ld\", &n, &a);\n\
         while (WRONG && n == 1 && a == 1 && clock() < 0.42 * CLOCKS_PER_SEC);\n\
         printf(\"%ld\\n\", n + (WRONG && n == 77)); }",
    );
    let options = "--time-limit 0.4 --seconds 20 --jobs 2 --shrink-seconds 0 --json";
    let run = desk.run(&format!("stress s.c right.c --input 'n: 1..99; a[n]: 1..1e9' {options}"));
    assert_eq!(run.exits(1).json()["failure"]["verdict"], "WA");
}

#[test]
fn one_field_is_great_while_all_others_are_tiny() {
    let desk = twins(
        "int main() { long n, a[7], tiny = 0; scanf(\"%ld\", &n);\n\
         for (int i = 0; i < 7; i++) scanf(\"%ld\", a + i), tiny += a[i] < 40;\n\
         printf(\"%ld\\n\", n + (WRONG && tiny == 6 && a[4] > 100000000 && a[4] < 900000000)); }",
    );
    stress(&desk, "n: 1..1000; a, b, c, d, e, f, g: 1..1e9; x[n]: 1..2", 500).exits(1);
}
