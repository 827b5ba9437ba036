//! A whole contest as packages, and as the contestants' handout.

use super::contest;
use crate::support::Desk;

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = walkdir::WalkDir::new(desk.path(folder)).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path);
    files.map(|file| file.strip_prefix(desk.path(folder)).unwrap().display().to_string()).collect()
}

#[test]
fn each_problem_gets_its_own_package() {
    let desk = contest(&[("c/contest.toml", "problems = ['sum', 'max']"), ("sum.sh", super::SUM)]);
    desk.run("export c -f domjudge -o dj").exits(0).says("sum: 5 tests, in sum.zip");
    assert_eq!(names(&desk, "dj"), [".duipai-files", "max.zip", "problems.yaml", "sum.zip"]);
    assert!(desk.read("dj/problems.yaml").starts_with("- id: \"sum\"\n  label: \"A\"\n  name: \"Sum\"\n- id: \"max\""));
    desk.run("import dj/sum.zip -o back").exits(0).says("5 tests");

    desk.run("export c -f plain -o plain").exits(0);
    desk.run("judge plain/sum/test sum.sh").exits(0);
    desk.run("judge plain/max/test sum.sh").exits(1);

    desk.run("export c -f hydro -o hydro.zip").exits(0);
    let mut zip = zip::ZipArchive::new(std::fs::File::open(desk.path("hydro.zip")).unwrap()).unwrap();
    assert!(["sum/problem.yaml", "max/problem.yaml"].iter().all(|name| zip.by_name(name).is_ok()));
}

#[test]
fn one_broken_problem_stops_all() {
    let desk = contest(&[("c/sum/tests/2.in", "999 0\n")]);
    desk.run("export c -f plain -o out").exits(2).says("in c/sum").says("not a valid input");
    assert!(!desk.path("out").exists());
}

#[test]
fn names_that_a_format_spells_alike_stay_apart() {
    let desk = contest(&[("c/s-um/problem.toml", ""), ("c/s-um/tests/1.in", "1\n"), ("c/s-um/tests/1.ans", "1\n")]);
    desk.run("export c -f kattis -o out").exits(0);
    assert!(desk.read("out/sum/problem.yaml").contains("s-um") && desk.read("out/sumc/problem.yaml").contains("Sum"));
}

#[test]
fn the_handout_has_samples_and_stubs_and_no_secrets() {
    let desk = contest(&[("c/sum/handout/sum.cpp", "// Your code.\n"), ("c/sum/secret.cpp", "")]);
    desk.run("export c -f handout -o c/out").exits(0).says("max: there is nothing to hand out");
    assert_eq!(names(&desk, "c/out"), [".duipai-files", "sum/sample-1.ans", "sum/sample-1.in", "sum/sum.cpp"]);
    // What an export wrote is no problem of the contest.
    assert_eq!(desk.run("export c -f handout -o c/out --json").json()["problems"].as_array().unwrap().len(), 2);
}
