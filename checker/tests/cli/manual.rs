//! The commands that the manual shows run as it shows them.

use std::path::Path;

use crate::support::{DUIPAI, Desk, Run, lacks, repository};

/// A copy of what the manual's commands use of a clone.
fn clone() -> Desk {
    let desk = Desk::with(&[]);
    let files = ["docs", "solutions", "testdata"].into_iter().flat_map(|name| walkdir::WalkDir::new(repository(name)));
    for file in files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        let name = file.strip_prefix(repository("")).unwrap().to_str().unwrap();
        if !name.contains("/generated/") {
            desk.write(name, std::fs::read(&file).unwrap());
        }
    }
    desk
}

fn shell(desk: &Desk, line: &str) -> Run {
    let script = format!("PATH=\"$0:$PATH\"; exec 2>&1; {line}");
    Run::of(
        desk.program("bash").env_remove("DUIPAI_TEX").args(["-c", &script]).arg(Path::new(DUIPAI).parent().unwrap()),
    )
}

/// Its words, without the times and rates, which differ from run to run.
fn steady(line: &str) -> String {
    // So do the number and the size of the first case that fails.
    let line = match (line.split_once(" on case "), line.rsplit_once(' ').filter(|_| !line.ends_with("minimal"))) {
        (Some((verdict, _)), Some((_, size))) => format!("{verdict} at size {size}"),
        (Some((verdict, _)), None) => format!("{verdict}, minimal"),
        _ => line.to_owned(),
    };
    let words: Vec<_> = line.split_whitespace().collect();
    let is_measure = |index: usize| words.get(index + 1).is_some_and(|unit| ["ms", "MiB", "s,", "a"].contains(unit));
    (0..words.len()).filter(|&index| !is_measure(index)).map(|index| words[index]).collect::<Vec<_>>().join(" ")
}

fn blocks<'a>(page: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind))
}

fn is_slow(line: &str) -> bool {
    line.starts_with("duipai time my-problem") || line.starts_with("duipai audit my-problem")
}

/// In a `console` block, each line that is shown must be printed, in that order; `…` marks a cut.
/// In an `sh` block, duipai's commands must succeed and make's targets must exist.
fn replay(name: &str) {
    let (desk, page) = (clone(), std::fs::read_to_string(repository(name)).unwrap());
    let sessions: Vec<_> = blocks(&page, "console").flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
        let run = shell(&desk, command);
        assert!(run.status == Some(0) || !shown.is_empty(), "{run:?}");
        let mut printed = run.stdout.lines().map(steady);
        for line in shown.lines().map(steady).filter(|line| line != "…") {
            assert!(printed.any(|printed| printed == line), "{command}\nshould print {line:?}:\n{}", run.stdout);
        }
    }
    for line in blocks(&page, "sh").flat_map(str::lines).filter(|line| !is_slow(line)) {
        // They work on the problem from `duipai new`, which is in C++.
        if line.starts_with("duipai ") && !lacks(&["g++"]) {
            shell(&desk, line).exits(0);
        } else if let Some(target) = line.strip_prefix("make") {
            shell(&desk, &format!("make --dry-run -C '{}' {target}", repository("").display())).exits(0);
        }
    }
}

#[test]
fn readme() {
    if !lacks(&["g++", "python3"]) {
        replay("README.md");
    }
}

#[test]
#[ignore = "slow"]
fn the_slow_commands_of_the_readme() {
    let (desk, page) = (Desk::with(&[]), std::fs::read_to_string(repository("README.md")).unwrap());
    desk.run("new my-problem").exits(0);
    let lines: Vec<_> = page.lines().filter(|line| is_slow(line)).collect();
    assert_eq!(lines.len(), 2);
    for line in lines {
        shell(&desk, line).exits(0);
    }
}

#[test]
fn tutorial() {
    replay("docs/tutorial.md");
}

#[test]
fn pages_that_need_only_rust() {
    for page in ["verdicts", "warnings", "running", "stress", "input-formats"] {
        replay(&format!("docs/{page}.md"));
    }
}

#[test]
fn starting_from_a_statement() {
    if !lacks(&["g++", "python3"]) {
        replay("docs/statements.md");
        replay("docs/templates.md");
    }
}

#[test]
fn quick_start_in_chinese() {
    if !lacks(&["g++", "python3"]) {
        replay("docs/quick-start.zh.md");
    }
}

mod real_tools {
    #[test]
    #[ignore = "needs xelatex, and judges a whole contest"]
    fn running_a_contest() {
        super::replay("docs/contests.md");
    }
}

#[test]
fn every_help_shows_an_example() {
    let desk = Desk::with(&[]);
    let help = desk.run("--help").exits(0).says("Examples:").stdout;
    let listed = help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(names.contains(&"stress"));
    for name in names.into_iter().filter(|name| !["", "help"].contains(name)) {
        desk.run(&format!("{name} --help")).exits(0).says("Example").says(&format!("\n  duipai {name}"));
    }
}
