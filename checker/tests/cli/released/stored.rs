//! What the release stored opens whole.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::fixture;
use crate::support::{Desk, Run, lacks};

const MANIFEST: &str = "problem/problem.toml";

/// The field `key` of each item.
fn column(items: &Value, key: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

/// Requires of the problem in `folder` the limits, tests, verdicts and scores of the fixture.
#[track_caller]
fn assert_is_the_fixture(desk: &Desk, folder: &str) {
    let problem = desk.run(&format!("test {folder} --json")).exits(0).json()["problems"][0].take();
    assert_eq!(problem["name"], "total");
    assert_eq!((problem["time_limit"].as_f64(), problem["memory_limit"].as_u64()), (Some(5.0), Some(128)));
    let tests = [
        "sample-1",
        "bits-30",
        "drawn-4",
        "drawn-4-2",
        "drawn-40",
        "drawn-40-2",
        "largest",
        "one",
        "regression-b408d16a6b85",
    ];
    assert_eq!(problem["tests"], json!(tests));
    let solutions = &problem["solutions"];
    assert_eq!(column(solutions, "verdict"), json!(["AC", "AC", "WA"]));
    assert_eq!(solutions[2]["expected"], json!(["WA", "RE"]));
    assert_eq!(column(&solutions[1]["cases"], "name"), json!(["sample-1", "drawn-4", "drawn-4-2", "one"]));
    assert_eq!(column(&solutions[0]["groups"], "name"), json!(["small", "full"]));
    assert_eq!(column(&solutions[0]["groups"], "score"), json!([30.0, 70.0]));
    assert_eq!(solutions[2]["groups"][0]["score"], 30.0);
}

#[test]
fn a_problem_opens_with_its_generated_files() {
    let desk = fixture::desk(&["problem"]);
    assert_is_the_fixture(&desk, "problem");
    assert_eq!(desk.read("problem/hashes.txt"), fixture::files(&fixture::path("problem"))["hashes.txt"]);
}

#[test]
fn a_manifest_makes_the_same_tests_and_its_hashes_are_checked() {
    let desk = fixture::desk(&["problem"]);
    let hashes = desk.read("problem/hashes.txt");
    fs::remove_dir_all(desk.path("problem/generated")).unwrap();
    fs::remove_file(desk.path("problem/hashes.txt")).unwrap();
    desk.run("gen problem").exits(0);
    assert_eq!(desk.read("problem/hashes.txt"), hashes);
    let tests = |folder| fixture::files(folder).into_iter().filter(|(name, _)| !name.starts_with('.'));
    let (released, made) = (fixture::path("problem/generated"), desk.path("problem/generated"));
    assert_eq!(tests(&made).collect::<Vec<_>>(), tests(&released).collect::<Vec<_>>());

    let desk = fixture::desk(&["problem"]);
    fixture::edit(&desk, "problem/bits.sh", "% 3", "% 2");
    desk.run("judge problem problem/right.c").exits(2).says("bits-30.in");
}

#[test]
fn a_ledger_tells_generated_files_from_the_users_own() {
    let desk = fixture::desk(&["problem"]);
    fixture::edit(&desk, MANIFEST, "count = 2", "count = 1");
    desk.write("problem/generated/drawn-40-2.in", "edited\n");
    desk.run("judge problem problem/right.c").exits(0);
    assert!(!desk.path("problem/generated/drawn-4-2.in").exists());
    assert_eq!(desk.read("problem/generated/drawn-40-2.in"), "edited\n");
}

#[test]
fn a_manifests_comparison_overrides_and_picture_hold() {
    let desk = fixture::desk(&["problem"]);
    desk.write("near.sh", "read -r n\nread -r items\necho $((${items// /+})).25\n");
    desk.write("nearer.sh", "read -r n\nread -r items\necho $((${items// /+})).0000001\n");
    let judged = desk.run("judge problem near.sh nearer.sh --test sample-1 --test one --json").exits(1).json();
    let [near, nearer] = [0, 1].map(|index| &judged["solutions"][index]);
    assert_eq!(column(&near["cases"], "verdict"), json!(["AC", "WA"]));
    assert_eq!(nearer["verdict"], "AC");
    assert_eq!(near["failure"]["evidence"]["picture"].as_str().unwrap().trim(), "a row of 1");

    // Only the sample's own arguments make the validator refuse this.
    desk.write("problem/samples/1.in", "4\n1 1 1 3\n");
    desk.run("judge problem problem/right.c").exits(2);
}

#[test]
fn a_manifests_checker_interactor_and_files_hold() {
    let checked = "title = 'Any'\nchecker = { path = 'check.sh', args = [] }\n\
        [[overrides]]\ntests = '1'\nchecker_args = ['7']";
    let desk = Desk::with(&[
        ("checked/problem.toml", checked),
        ("checked/check.sh", "[ \"$(cat \"$2\")\" = \"$4\" ]\n"),
        ("talking/problem.toml", "interactor = { path = 'talk.sh', protocol = 'Kattis' }"),
        ("talking/talk.sh", "read -r reply\n[ \"$reply\" = 7 ] && exit 42\nexit 43\n"),
        ("files/problem.toml", "file_io = 'task'\ncompare = 'Exact'"),
        ("seven.sh", "echo 7\n"),
        ("copy.sh", "cat task.in > task.out\n"),
        ("one.sh", "echo 1\n"),
    ]);
    for (problem, right, wrong) in
        [("checked", "seven.sh", "one.sh"), ("talking", "seven.sh", "one.sh"), ("files", "copy.sh", "seven.sh")]
    {
        desk.write(&format!("{problem}/tests/1.in"), "1\n");
        desk.write(&format!("{problem}/tests/1.ans"), "1\n");
        let judged = desk.run(&format!("judge {problem} {right} {wrong} --json")).exits(1).json();
        assert_eq!(column(&judged["solutions"], "verdict"), json!(["AC", "WA"]), "{problem}");
    }
}

#[test]
fn a_config_file_holds_wherever_it_is_found() {
    let desk = fixture::desk(&["config"]);
    desk.write("tests/1.in", "1\n");
    desk.write("tests/1.ans", "2\n");
    let source = "#include <stdio.h>\n#include \"config.h\"\nint main() { printf(\"%d\", FROM_FLAGS * FROM_HEADER); }";
    desk.write("flags.c", source);
    desk.write("preferred.sh", "echo \"$FACTOR\"\n");
    desk.write("own.script", "echo $(($1 / 128))\n");
    desk.write("full.script", "echo 'the heap is full' >&2\nexit 1\n");
    let judge = "judge tests flags.c preferred.sh own.script full.script --json";
    let assert_holds = |run: Run| {
        assert_eq!(column(&run.exits(1).json()["solutions"], "verdict"), json!(["AC", "AC", "AC", "MLE"]));
    };
    assert_holds(desk.run(&format!("{judge} --config config/config.toml")));
    assert_holds(Run::of(desk.command(judge).env("DUIPAI_CONFIG", "config/config.toml")));
    fixture::copy("config", &desk.path("config/duipai"));
    assert_holds(desk.run(judge));
}

/// The release's name for a folder of saved cases. It has full paths in it, so it cannot be a fixture.
fn case_folder(key: &[&str]) -> String {
    let mut hasher = Sha256::new();
    for part in key {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("cache/cases-v1/{}", &hex::encode(hasher.finalize())[..16])
}

#[test]
fn a_saved_case_is_tried_first() {
    // The solution is wrong only on the saved input, which a search of one case does not come upon.
    let desk = Desk::with(&[
        ("mine.sh", "read -r x\necho $((x == 13 ? 0 : x))\n"),
        ("problem/right.sh", "cat\n"),
        ("problem/problem.toml", "input = 'x: 1..1e9'\n[[solutions]]\npath = 'right.sh'"),
        ("generator.sh", "echo \"$2\"\n"),
    ]);
    let real = |name| desk.path(name).canonicalize().unwrap().display().to_string();
    let (solution, problem, generator) = (real("mine.sh"), real("problem"), real("generator.sh"));
    for (source, key) in [
        ("problem/right.sh --input 'x: 1..1e9'", vec![&solution, "", "x:1..1e9"]),
        ("--problem problem", vec![&solution, &problem, "x:1..1e9"]),
        ("problem/right.sh -i 'x: 1..1e9' --gen generator.sh -- 5", vec![&solution, "", "x:1..1e9", &generator, "5"]),
    ] {
        let stress = || {
            let mut command = desk.command(&format!("stress --json --cases 1 mine.sh {source}"));
            Run::of(command.env("DUIPAI_CACHE", desk.path("cache")))
        };
        stress().exits(0);
        fixture::copy("saved-case", &desk.path(&case_folder(&key)));
        let failure = stress().exits(1).json()["failure"].take();
        assert_eq!(desk.read(failure["input_file"].as_str().unwrap()), "13\n", "{source}");
    }
}

#[test]
fn a_kattis_export_imports_as_the_problem_that_it_was() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = fixture::desk(&["total"]);
    desk.run("import total --out imported").exits(0);
    assert_is_the_fixture(&desk, "imported");
    let manifest = |text: &str| text.parse::<toml::Table>().unwrap();
    let imported = manifest(&desk.read("imported/problem.toml"));
    let original = manifest(&fixture::files(&fixture::path("problem"))["problem.toml"]);
    for key in ["input", "title", "output_limit", "prefer", "ignore_case", "abs_tolerance", "rel_tolerance"] {
        assert_eq!(imported[key], original[key], "{key}");
    }

    desk.run("gen imported --out tests").exits(0);
    let mut tests = fixture::files(&fixture::path("problem/generated"));
    tests.retain(|name, _| !name.starts_with('.'));
    for (name, text) in tests {
        assert_eq!(desk.read(&format!("tests/{name}")), text, "{name}");
    }
}

#[test]
fn a_new_export_replaces_the_old_one_unless_that_was_edited() {
    let desk = fixture::desk(&["problem", "total"]);
    desk.run("export problem --format kattis --out total --memory-limit 321 --compare tokens").exits(0);
    assert!(desk.read("total/problem.yaml").contains("321"));

    fixture::copy("total", &desk.path("edited"));
    fixture::edit(&desk, "edited/problem.yaml", "128", "129");
    desk.run("export problem --format kattis --out edited --memory-limit 321 --compare tokens")
        .exits(2)
        .says("problem.yaml");
    assert!(desk.read("edited/problem.yaml").contains("129"));
}
