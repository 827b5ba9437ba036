//! What each format gets, and how it is written.

use std::fs::{self, File};
use std::io::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;

use super::{GROUPS, SMALL_ONLY_PY, entries, files, problem, yaml};
use crate::support::{Desk, lacks};

const FORMATS: [&str; 7] = ["kattis", "kattis-legacy", "domjudge", "hydro", "luogu", "qduoj", "plain"];

#[test]
fn the_same_problem_gives_the_same_bytes() {
    if lacks(&["python3"]) {
        return;
    }
    let desks = [(), ()].map(|()| problem(&format!("name = 'a-plus-B'\n{GROUPS}"), &[]));
    for desk in &desks {
        for format in FORMATS {
            desk.run(&format!("export p --format {format} --out out/{format}.zip")).exits(0);
            desk.run(&format!("export p --format {format} --out out/{format}")).exits(0);
        }
    }
    assert!(files(&desks[0], "out") == files(&desks[1], "out"));
    let zip = |format: &str| entries(&desks[0], &format!("out/{format}.zip"));
    assert!(zip("kattis").iter().chain(&zip("kattis-legacy")).all(|name| name.starts_with("aplusb/")));
    assert!(zip("domjudge").contains(&"domjudge-problem.ini".to_owned()));
    assert!(zip("hydro").contains(&"a-plus-B/testdata/config.yaml".to_owned()));
    assert_eq!(zip("qduoj"), ["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]);
    desks[0].run("judge out/plain.zip p/right.py").exits(0).says("3 tests");
}

#[test]
fn only_its_own_files_are_replaced() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem("", &[("mine.zip", "mine"), ("busy/2.out", "mine"), ("out/notes.txt", "mine")]);
    desk.run("export p -f qduoj -o mine.zip").exits(2).says("mine.zip was written or edited by someone else");
    desk.run("export p -f qduoj -o busy").exits(2).says("2.out was written or edited by someone else");
    assert_eq!((desk.read("mine.zip"), files(&desk, "busy").len()), ("mine".to_owned(), 1));

    for _ in 0..2 {
        desk.run("export p -f qduoj -o out").exits(0);
        desk.run("export p -f qduoj -o out.zip").exits(0);
        ["in", "ans"]
            .iter()
            .for_each(|extension| drop(fs::remove_file(desk.path(&format!("p/tests/low.{extension}")))));
    }
    assert!(!desk.path("out/3.in").exists() && desk.read("out/notes.txt") == "mine");
    assert_eq!(entries(&desk, "out.zip").len(), 4);

    let mut zip =
        zip::ZipWriter::new_append(File::options().read(true).write(true).open(desk.path("out.zip")).unwrap()).unwrap();
    zip.start_file("notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"mine").unwrap();
    zip.finish().unwrap();
    desk.run("export p -f qduoj -o out.zip").exits(2).says("someone else");
}

#[test]
fn titles_stay_text() {
    if lacks(&["python3"]) {
        return;
    }
    let title = r#"No: "50%" & \input{x} #1"#;
    let desk = problem(
        &format!("title = {{ en = '{title}', no = 'yes' }}"),
        &[
            ("p/statement.en.md", "# Old\n\nAdd $a_1$ & *b*.\n\n![](sum.png)\n"),
            ("p/statement.no.md", "Legg til.\n"),
            ("p/sum.png", "png"),
        ],
    );
    for format in ["kattis", "kattis-legacy", "hydro"] {
        desk.run(&format!("export p -f {format} -o {format}")).exits(0);
    }
    assert_eq!(yaml(&desk, "kattis/problem.yaml")["name"], json!({ "en": title, "no": "yes" }));
    assert!(desk.read("kattis/problem.yaml").contains(r#""no": "yes""#));
    assert_eq!(yaml(&desk, "hydro/problem.yaml")["title"], title);
    let latex = desk.read("kattis-legacy/problem_statement/problem.en.tex");
    assert!(latex.starts_with(r#"\problemname{No: "50\%" \& \textbackslash{}input\{x\} \#1}"#), "{latex}");
    assert!(latex.contains(r"Add $a_1$ \& \emph{b}.") && !latex.contains("Old"), "{latex}");
    assert_eq!(desk.read("kattis-legacy/problem_statement/sum.png"), "png");
    assert!(
        desk.read("hydro/problem_en.md").ends_with("(file://sum.png)\n\n```input1\n1 2\n```\n\n```output1\n3\n```\n")
    );
}

#[test]
fn groups_and_limits_are_kept() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = problem(&format!("time_limit = 1.5\nmemory_limit = 128\n{GROUPS}"), &[]);
    desk.run("export p -f hydro -o hydro").exits(0).says("no place for the solutions, the validator");
    let config = yaml(&desk, "hydro/testdata/config.yaml");
    assert_eq!((&config["time"], &config["memory"]), (&json!("1500ms"), &json!("128m")));
    let cases = json!([{ "input": "3-low.in", "output": "3-low.out" }]);
    assert_eq!(config["subtasks"][0], json!({ "id": 1, "score": 40, "type": "min", "cases": cases }));
    assert_eq!(
        (config["subtasks"][1]["cases"].as_array().unwrap().len(), &config["subtasks"][1]["if"]),
        (1, &json!([1]))
    );

    desk.run("export p -f luogu -o luogu").exits(0);
    let config = yaml(&desk, "luogu/config.yml");
    assert_eq!(config["2.in"], json!({ "timeLimit": 1500, "memoryLimit": 131072, "score": 40, "subtaskId": 1 }));
    assert_eq!((&config["3.in"]["subtaskId"], desk.read("luogu/3.in").as_str()), (&json!(2), "300 4\n"));

    desk.run("export p -f kattis -o kattis --deny-warnings").exits(1).says("--scoring keeps them");
    assert_eq!(desk.read("kattis/data/secret/2-full/1-high.in"), "300 4\n");
    desk.run("export p -f kattis -o kattis --scoring").exits(0);
    let full = yaml(&desk, "kattis/data/secret/2-full/test_group.yaml");
    assert_eq!((&full["max_score"], &full["require_pass"]), (&json!(60), &json!(["secret/1-small"])));
}

#[test]
fn legacy_solutions_go_where_the_judge_will_put_them() {
    if lacks(&["python3"]) {
        return;
    }
    let wrong =
        "[[solutions]]\npath = 'small.py'\nexpect = 'WA'\n[[solutions]]\npath = 'crash.py'\nexpect = ['WA', 'RE']";
    let desk = problem(&format!("{GROUPS}{wrong}"), &[("p/small.py", SMALL_ONLY_PY), ("p/crash.py", "1 / 0\n")]);
    for (format, folder) in [("kattis-legacy", "partially_accepted"), ("domjudge", "wrong_answer")] {
        desk.run(&format!("export p -f {format} -o {format}")).exits(0);
        let mut expected = ["accepted/right.py".into(), format!("{folder}/small.py"), "run_time_error/crash.py".into()];
        expected.sort();
        assert_eq!(Vec::from_iter(files(&desk, &format!("{format}/submissions")).into_keys()), expected);
    }
}

#[test]
fn a_package_past_the_judges_size_is_refused() {
    let desk = Desk::with(&[("t/tiny.in", "1\n"), ("t/tiny.ans", "1\n"), ("t/vast.ans", "1\n")]);
    File::create(desk.path("t/vast.in")).unwrap().set_len(100_000_001).unwrap();
    let run = desk.run("export t -f luogu -o out.zip").exits(2);
    run.says("unpacked, and the judge takes at most 100.0 MB").says("the largest tests:\n    vast: 100.0 MB");

    let mut noise = vec![0; 51_000_000];
    Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(&mut noise);
    noise.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = 0);
    desk.write("t/vast.in", noise);
    desk.run("export t -f luogu -o out.zip").exits(2).says("packed, and the judge takes at most 50.0 MB");
    assert!(!desk.path("out.zip").exists());
}
