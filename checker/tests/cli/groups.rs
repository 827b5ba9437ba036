//! Groups: their tests, their points, and solutions that pass some of them.

use serde_json::json;

use crate::support::Desk;

const GROUPS: &str = "input = 'a: 0..1000'
[[groups]]\nname = 'small'\npoints = 20\nbounds = 'a: 0..9'
[[groups]]\nname = 'named'\npoints = 30\ntests = 'big-*'\npartial = true
[[groups]]\nname = 'full'\npoints = 50
[[solutions]]\npath = 'right.sh'\n";

/// The problem is to repeat a number; `wrong.sh` fails from 100 on.
fn problem(more: &str) -> Desk {
    let desk = Desk::with(&[
        ("p/problem.toml", &format!("{GROUPS}{more}")),
        ("p/right.sh", "cat\n"),
        ("p/wrong.sh", "read a; echo $((a % 100))\n"),
    ]);
    for (name, a) in [("one", 1), ("big-1", 10), ("big-2", 100), ("big-3", 99)] {
        ["in", "ans"].iter().for_each(|extension| desk.write(&format!("p/tests/{name}.{extension}"), format!("{a}\n")));
    }
    desk
}

#[test]
fn judge_reports_the_score() {
    let desk = problem("");
    desk.run("judge p p/right.sh p/wrong.sh").exits(1).says("100/100").says(" 40/100").says("group named: 20 of 30");
    let sheet = |options| desk.run(&format!("judge p p/wrong.sh --json {options}")).json()["solutions"][0].take();
    assert_eq!((&sheet("")["score"], &sheet("")["max_score"]), (&json!(40.0), &json!(100.0)));
    for options in ["--test one", "--fail-fast"] {
        assert_eq!(sheet(options)["score"], json!(null), "tests that were not run could change it");
    }
}

#[test]
fn a_solution_must_pass_exactly_the_groups_that_it_names() {
    let test =
        |passes| problem(&format!("[[solutions]]\npath = 'wrong.sh'\nexpect = 'WA'\npasses = {passes}")).run("test p");
    test("['small']").exits(0);
    test("[]").exits(1).says("passes the group small, which it should fail");
    test("['small', 'named']").exits(1).says("WA on test big-2, but it should pass the group named");
    test("['tiny']").exits(2).says("there is no group `tiny`");
}

#[test]
fn a_group_holds_some_tests_and_all_within_its_bounds() {
    let test = |keys| problem(&format!("[[groups]]\nname = 'odd'\n{keys}")).run("test p").exits(2);
    test("bounds = 'a: 2..9'").says("the group odd has no tests");
    test("bounds = 'a: 0..99'\ntests = 'big-*'").says("test big-2 is outside the bounds of group odd");
}

/// The problem is to add up a tree's weights. The group `special` has these keys.
fn tree_problem(keys: &str) -> Desk {
    let manifest = format!(
        "input = 'n: 1..2000; tree(n), w: 1..1e6'
        solutions = [{{ path = 'right.sh' }}, {{ path = 'other.sh' }}]
        [[tests]]\nname = 'random'\nsizes = [1, 5, 2000]\ncount = 2
        [[groups]]\nname = 'full'\npoints = 70
        [[groups]]\nname = 'special'\npoints = 30\n{keys}"
    );
    let right = "read n; while read u v w; do s=$((s + w)); done; echo $((s))";
    Desk::with(&[("p/problem.toml", &manifest), ("p/right.sh", right), ("p/other.sh", &format!("{right} # Too."))])
}

#[test]
fn a_group_whose_points_come_for_nothing_is_an_error() {
    let (one_answer, far_below) = ("all its tests have the answer \"0\"", "has size 5, where its bounds allow 1000");
    for (keys, cause) in
        [("bounds = 'n: 1..1'", one_answer), ("tests = 'random-1*'", one_answer), ("bounds = 'n: 1..1000'", far_below)]
    {
        let desk = tree_problem(keys);
        for command in ["test p", "export p -f hydro -o out"] {
            desk.run(command).exits(2).says("the group special").says(cause);
        }
        assert!(!desk.path("out").exists());
        desk.run("judge p p/right.sh").exits(0);
    }
    tree_problem("bounds = 'w: 1..1'").run("test p").exits(2).says("where its bounds allow 2000");
    for keys in ["bounds = 'n: 1..10'", "bounds = 'n: 1..1'\nweak = true"] {
        tree_problem(keys).run("test p").exits(0);
    }
}

#[test]
fn a_groups_values_must_come_near_its_bounds_too() {
    let manifest = "input = 'n: 1..3; a[n]: 1..1e9'\nsolutions = [{ path = 'right.sh' }]
        groups = [{ name = 'medium', points = 1, bounds = 'a: 1..1e6' }]";
    let desk = Desk::with(&[("problem.toml", manifest), ("right.sh", "cat")]);
    for (largest, status, text) in [(9, 2, "where a may reach 1000000"), (999_999, 0, "passed")] {
        ["tests/1.in", "tests/1.ans"].iter().for_each(|name| desk.write(name, format!("3\n1 2 {largest}\n")));
        desk.run("test").exits(status).says(text);
    }
}

#[test]
fn a_family_is_drawn_within_its_group() {
    let family = "[[tests]]\nname = 'own'\ngroup = 'special'\ncount = 2";
    for keys in
        ["bounds = 'n: 1..500, w: 1..3'", "bounds = 'n: 1..500, path'", "input = 'n: 1..500; tree(n), u < v, w: 7..9'"]
    {
        let desk = tree_problem(&format!("{keys}\n{family}"));
        desk.run("test p").exits(0).says("group special: 30 points").says("up to size 500");
    }
    let desk = tree_problem(&format!("bounds = 'star'\ntests = 'random-1'\n{family}"));
    let groups = desk.run("test p --json").exits(0).json()["problems"][0]["groups"].take();
    assert_eq!(groups[1], json!({ "name": "special", "points": 30.0, "tests": 3, "max_size": 2000 }));
    for (keys, cause) in [
        ("sizes = [501]", "the group special has sizes from 1 to 500"),
        ("generator = 'large.sh'", "test own is outside the bounds of group special"),
    ] {
        let desk = tree_problem(&format!("bounds = 'n: 1..500, w: 1..3'\n{family}\n{keys}"));
        desk.write("p/large.sh", "echo 2; echo 1 2 4");
        desk.run("test p").exits(2).says(cause);
    }
}

#[test]
fn a_format_alone_gives_extreme_tests() {
    let with = |extremes| tree_problem(&format!("[[tests]]\nname = 'edge'\nsizes = [3]\nextremes = {extremes}"));
    let desk = with("'v1'");
    desk.run("gen p").exits(0);
    assert_eq!(desk.read("p/generated/edge-smallest.in"), "1\n");
    assert_eq!(desk.read("p/generated/edge-all-max-3.ans"), "2000000\n");
    assert!(desk.read("p/generated/edge-star-3.in").contains("\n1 3 "));
    with("['path', 'thue-morse']").run("gen p").exits(2).says("no extreme `thue-morse`; it has smallest, all-min");
}

#[test]
fn a_sample_earns_points_only_in_a_group_that_names_it() {
    let desk = problem("[[groups]]\nname = 'shown'\npoints = 5\ntests = 'sample-*'");
    ["in", "ans"].iter().for_each(|extension| desk.write(&format!("p/samples/1.{extension}"), "7\n"));
    desk.write("not-seven.sh", "read a; echo $((a + (a == 7)))");
    desk.run("judge p not-seven.sh").exits(1).says("100/105");
}
