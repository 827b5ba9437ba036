//! `rank`, `pdf` and `export` of a folder of problems, and what their tests share.

mod collecting;
mod export;
mod pdf;
mod ranking;
mod resuming;

use std::io::Write;

use crate::support::{Desk, Run};

const SUM: &str = "read a b; echo $((a + b))\n";
/// Wrong from a = 100 on.
const SMALL_SUM: &str = "read a b; echo $((a % 100 + b))\n";
const MAX: &str = "read a b; echo $((a > b ? a : b))\n";

const SUM_MANIFEST: &str = "title = { en = 'Sum', zh = '求和' }\ninput = 'a: 0..400, b: 0..9'
[[groups]]\nname = 'small'\npoints = 40\nbounds = 'a: 0..99'\n[[groups]]\nname = 'full'\npoints = 60\n";

/// The contest `c`: `max` is a plain folder of two tests, and `sum` has subtasks of 40 and 60 points.
fn contest(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(&[("c/sum/problem.toml", SUM_MANIFEST), ("c/sum/statement.en.md", "Add $a$ and $b$.\n")]);
    for (name, input, answer) in [
        ("sum/samples/1", "1 2", "3"),
        ("sum/tests/1", "90 2", "92"),
        ("sum/tests/2", "300 4", "304"),
        ("sum/tests/3", "399 9", "408"),
        ("sum/tests/4", "99 9", "108"),
        ("max/max1", "1 2", "2"),
        ("max/max2", "5 3", "5"),
    ] {
        desk.write(&format!("c/{name}.in"), format!("{input}\n"));
        desk.write(&format!("c/{name}.ans"), format!("{answer}\n"));
    }
    files.iter().for_each(|(name, content)| desk.write(name, content));
    desk
}

/// A line such as "1 ann 140: AC 100, WA 40" for each contestant of a `rank --json` run.
fn standings(run: &Run) -> Vec<String> {
    let line = |contestant: &serde_json::Value| {
        let entry = |entry: &serde_json::Value| {
            format!("{} {}", entry["verdict"].as_str().unwrap_or("-"), entry["score"].as_f64().unwrap())
        };
        let entries: Vec<_> = contestant["problems"].as_array().unwrap().iter().map(entry).collect();
        let (name, score) = (contestant["name"].as_str().unwrap(), contestant["score"].as_f64().unwrap());
        format!("{} {name} {score}: {}", contestant["rank"], entries.join(", "))
    };
    run.json()["contestants"].as_array().unwrap_or_else(|| panic!("{run:?}")).iter().map(line).collect()
}

/// A name that ends in a slash is a folder.
fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
