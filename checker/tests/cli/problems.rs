//! `duipai test` and `duipai gen`.

use std::collections::BTreeMap;
use std::fs;

use crate::sum::{self, PRINT};
use crate::support::Desk;

const MANIFEST: &str = "input = 'a: 0..1000, b: 0..1000'
[[tests]]
name = 'random'
generator = 'gen.sh'
count = 8
[[solutions]]
path = 'right.c'
";
const OTHER: &str = "[[solutions]]\npath = 'other.c'\n";

/// `more` ends the manifest, and `other.c` has this body.
fn problem(more: &str, other: &str) -> Desk {
    let generator = "echo $(($1 % 1000)) $(($1 / 1000 % 1000))";
    sum::desk(&[("problem.toml", &format!("{MANIFEST}{more}")), ("gen.sh", generator), ("other.c", &sum::c("", other))])
}

fn contents(desk: &Desk, folder: &str) -> BTreeMap<String, String> {
    let names = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), desk.read(&format!("{folder}/{name}")))).collect()
}

#[test]
fn passes_when_all_is_as_expected() {
    let run = problem(OTHER, PRINT).run("test --json --deny-warnings").exits(0);
    let solutions = &run.json()["problems"][0]["solutions"];
    assert_eq!((&solutions[1]["name"], &solutions[1]["verdict"]), (&"other.c".into(), &"AC".into()));
    assert_eq!(solutions[1]["cases"].as_array().unwrap().len(), 9);
    problem(&format!("{OTHER}expect = 'WA'"), r#"puts("3");"#).run("test").exits(0).says("as expected");
}

#[test]
fn fails_when_a_right_solution_disagrees_and_says_how_to_repeat_it() {
    let desk = problem(OTHER, r#"printf("%ld\n", (a + b) % 256);"#);
    let run = desk.run("test").exits(1).says("input:").says("expected:").says("output:").says("line 1, token 1");
    desk.follow(&run, "repeat:").exits(1).says("WA on test random");
}

#[test]
fn fails_when_a_wrong_solution_survives_or_fails_otherwise() {
    problem(&format!("{OTHER}expect = 'WA'"), PRINT).run("test").exits(1).says("survived every test");
    problem(&format!("{OTHER}expect = 'WA'"), "abort();").run("test").exits(1).says("but WA was expected");
    problem(&format!("{OTHER}expect = ['WA', 'RE']"), "abort();").run("test").exits(0);
}

#[test]
fn fails_when_there_is_nothing_to_check() {
    let desk = problem(OTHER, PRINT);
    desk.write("other.c", desk.read("right.c"));
    desk.run("test").exits(2).says("nothing to check");
    desk.write("problem.toml", "");
    desk.run("test").exits(2).says("lists no solutions");
    desk.run("test tests").exits(2).says("there is no problem.toml");
    desk.write("problem.toml", MANIFEST);
    fs::remove_dir_all(desk.path("tests")).unwrap();
    desk.run("test").exits(2).says("only right.c vouches");
    desk.write("problem.toml", OTHER);
    desk.run("test").exits(2).says("no tests found");
}

#[test]
fn small_inputs_are_tried_exhaustively_against_the_brute_force() {
    let manifest = "input = 'a: 0..5, b: 0..5'\nexhaustive = 5\n\
                    solutions = [{ path = 'other.c' }, { path = 'right.c', max_size = 5 }]";
    let desk = problem("", &format!("a += a == 4 && b == 1; {PRINT}"));
    desk.write("problem.toml", manifest);
    let run = desk.run("test").exits(1).says("against the brute force right.c").says("\n    4 1\n");
    desk.follow(&run, "repeat:").exits(1);
}

#[test]
fn weak_tests_are_warned_of() {
    let desk = problem(OTHER, PRINT);
    desk.write("gen.sh", "echo 1 2");
    desk.run("test").exits(0).warns("repeated-input");
    desk.run("test --deny-warnings").exits(1);

    let desk = problem(OTHER, PRINT);
    desk.write("gen.sh", "echo $(($1 % 1000)) $((1000 - $1 % 1000))");
    desk.write("problem.toml", format!("{MANIFEST}{OTHER}").replace("count = 8", "count = 12"));
    desk.run("test").warns("one-answer");
}

#[test]
fn a_missing_compiler_is_a_doubt_unless_skipping_is_asked_for() {
    let desk = problem(&format!("{OTHER}[[solutions]]\npath = 's.java'"), PRINT);
    desk.write("s.java", "");
    desk.write("config/duipai/config.toml", "languages.java.tool = 'absent-javac'");
    desk.run("test").doubts("skipped").says("s.java needs absent-javac");
    desk.run("test --skip-missing").exits(0).says("1 skipped");
}

#[test]
fn gen_writes_the_same_bytes_for_any_jobs_and_reports_drift() {
    let desk = problem("", "");
    desk.run("gen . --out one --jobs 1").exits(0);
    desk.run("gen . --out many --jobs 7").exits(0);
    let files = contents(&desk, "one");
    assert!(files == contents(&desk, "many") && files.contains_key("random-8.ans"));

    desk.write("gen.sh", "echo 5 $(($1 % 1000))");
    let run = desk.run("gen . --out one").exits(2).says("drift");
    desk.run("test").exits(2).says("drift");
    assert_eq!(contents(&desk, "one"), files);
    desk.follow(&run, "accept it:").exits(0);
    desk.run("gen . --out one").exits(0);
    assert!(desk.read("one/random.in").starts_with("5 "));
}

#[test]
fn what_people_wrote_is_checked_and_never_overwritten() {
    let desk = problem("", "");
    desk.write("out/random.in", "mine");
    desk.run("gen . --out out").exits(2).says("out/random.in");
    desk.write("tests/1.ans", "4\n");
    desk.run("gen .").exits(2).says("gets WA against tests/1.ans");
    assert_eq!([desk.read("out/random.in"), desk.read("tests/1.ans")], ["mine", "4\n"]);
}

#[test]
fn a_missing_generator_is_named_with_where_it_was_sought() {
    let desk = problem("", "");
    desk.write("problem.toml", MANIFEST.replace("gen.sh", "absent-gen"));
    desk.run("gen .").exits(2).says("generator absent-gen in the problem's folder, beside duipai or on PATH");
}

#[test]
fn a_broken_generator_or_reference_is_an_error_and_leaves_no_file() {
    for (file, source, complaint) in [
        ("gen.sh", "echo 1; sleep 60", "the generator gen.sh was idle"),
        ("gen.sh", "echo 1 1001", "made an invalid input for test random: line 1"),
        ("gen.sh", "echo '1  2'", "made an invalid input"),
        ("gen.sh", "echo 1 $(($(date +%s) % 1000))", "not reproducible"),
        ("right.c", &sum::c("", &format!("assert(a == 1); {PRINT}")), "the reference right.c gets RE on test random"),
    ] {
        let desk = problem("", "");
        desk.write("problem.toml", format!("helper_time_limit = 1\n{MANIFEST}"));
        desk.write(file, source);
        desk.run("gen . --out out").exits(2).says(complaint);
        assert!(["out", "generated", "hashes.txt"].iter().all(|name| !desk.path(name).exists()));
    }
}
