//! What was printed stays true, whatever the options were: a saved path lasts, and a `repeat:` line repeats.

use std::path::Path;

use serde_json::Value;

use crate::sum::{self, PRINT};
use crate::support::{DUIPAI, Desk, Run};

/// The limit of 32 MiB is what makes `hungry.c` fail.
const PAGE: &str = "Time limit: 2 s\n\nMemory limit: 32 MiB\n\n## Input\n\
    The only line contains two integers $a$ and $b$ ($0 \\le a, b \\le 1000$).\n\
    ## Output\nPrint the sum.\n```input1\n1 2\n```\n```output1\n3\n```\n";
const WIDER: &str = "'a: 0..9999, b: 0..9999'";

fn desk() -> Desk {
    let hungry = format!("if (a > 700) memset(room, 1, sizeof room); b += room[b] * 0; {PRINT}");
    sum::desk(&[
        ("page.md", PAGE),
        ("unread.md", &PAGE.replace("## Output", "The ship can reach the harbour.\n## Output")),
        ("format.txt", "a: 0..1000, b: 0..1000"),
        ("gen.sh", "echo $(($1 % 1001)) 0"),
        ("typed.in", "900 0\n"),
        (
            "p/problem.toml",
            "input = 'a: 0..1000, b: 0..1000'\nmemory_limit = 32\nsolutions = [{ path = '../right.c' }]",
        ),
        ("wrong.c", &sum::c("", &format!("a += a > 700; {PRINT}"))),
        ("late.c", &sum::c("", &format!("a += a > 7000; {PRINT}"))),
        ("sample.c", &sum::c("", &format!("a += a == 1; {PRINT}"))),
        ("hungry.c", &sum::c("char room[64 << 20];", &hungry)),
    ])
}

fn shell(desk: &Desk, line: &str) -> Run {
    let script = format!("PATH=\"$0:$PATH\"; {line} --json");
    Run::of(desk.program("bash").args(["-c", &script]).arg(Path::new(DUIPAI).parent().unwrap()))
}

/// The strings under every key that ends in `_file`.
fn paths_in(json: &Value) -> Vec<String> {
    let Some(object) = json.as_object() else { return Vec::new() };
    let own = object.iter().filter(|(key, _)| key.ends_with("_file")).filter_map(|(_, path)| path.as_str());
    own.map(str::to_owned).chain(object.values().flat_map(paths_in)).collect()
}

fn finding(json: &Value) -> &Value {
    if json["failure"].is_null() { &json["suspect"] } else { &json["failure"] }
}

#[test]
#[ignore = "slow"]
fn a_repeat_line_repeats_and_every_path_lasts() {
    let desk = desk();
    let sources = [
        "--statement page.md",
        "--statement - < page.md",
        "--statement <(cat page.md)",
        "--statement unread.md",
        "--statement unread.md --trust-format",
        "--statement unread.md --gen gen.sh",
        "--statement page.md --input <(cat format.txt)",
        "--statement page.md --replay <(echo 900 0)",
        "--statement unread.md --replay typed.in",
        "--input format.txt --memory-limit 32",
        "--gen gen.sh -m 32 --no-fork-server",
        "--problem p",
    ];
    let mut commands = vec![
        format!("late.c right.c --statement page.md --input {WIDER}"),
        format!("late.c --problem p --input {WIDER}"),
        "sample.c --statement page.md".to_owned(),
        "hungry.c --slowest --statement - < page.md".to_owned(),
    ];
    for (number, source) in sources.iter().enumerate() {
        let save = if number % 3 == 0 { "--save" } else { "" };
        commands.extend(["wrong.c", "hungry.c"].map(|solution| format!("{solution} right.c {source} {save}")));
    }
    let mut paths = Vec::new();
    for command in commands {
        let shrinking = if command.contains("--slowest") { "" } else { "--shrink-seconds 0.1" };
        let first = shell(&desk, &format!("duipai stress {command} {shrinking}"));
        let json = first.json();
        let repeat = finding(&json)["repeat"].as_str().unwrap_or_else(|| panic!("{command}: {first:?}"));
        let again = shell(&desk, repeat);
        assert_eq!(again.status, first.status, "{command}\n{repeat}\n{again:?}");
        assert_eq!(finding(&again.json())["verdict"], finding(&json)["verdict"], "{command}");
        paths.extend(paths_in(&json));
    }
    assert!(paths.iter().any(|path| path.starts_with("test/")) && paths.iter().all(|path| desk.path(path).is_file()));
    desk.run("judge wrong.c").exits(1);
}

#[test]
fn the_repeat_line_of_a_piped_statement_repeats_in_judge() {
    let desk = desk();
    let json = shell(&desk, "duipai judge - sample.c < page.md").exits(1).json();
    shell(&desk, json["solutions"][0]["failure"]["repeat"].as_str().unwrap()).exits(1);
}

#[test]
fn the_slowest_input_outlasts_later_passes() {
    let desk = desk();
    desk.write("s.c", sum::c("", PRINT));
    let stress = |options: &str| {
        paths_in(&shell(&desk, &format!("duipai stress s.c --input format.txt {options}")).exits(0).json())
    };
    let mut paths = stress("--slowest --cases 10");
    paths.extend(stress(&format!("--replay {}", paths[0])));
    paths.extend(stress("--cases 5 --seed 2"));
    assert!(paths.len() == 3 && paths.iter().all(|path| desk.path(path).is_file()), "{paths:?}");
}
