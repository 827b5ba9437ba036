//! Statements in the manner of each judge. All of them were written for these tests.

mod diagrams;
mod listed;
mod prose;
mod sources;

use duipai_statement::{Statement, read};

/// How the statement falls short of being read whole as this format.
fn shortfall(statement: &Statement, format: &str) -> Option<String> {
    let own = statement.format.as_ref().map(|format| format.lines().map(str::trim).collect::<Vec<_>>().join("; "));
    let is_whole = own.as_deref() == Some(format) && statement.unread.is_empty();
    (!is_whole).then(|| format!("not {format}\n but {own:?}, with {:?}\n", statement.unread))
}

#[track_caller]
fn whole(text: &str, format: &str) -> Statement {
    let statement = read(text).unwrap();
    assert_eq!(shortfall(&statement, format), None, "{text}");
    statement
}

#[track_caller]
fn all_whole<'a>(cases: impl IntoIterator<Item = (String, &'a str)>) {
    let faults: String =
        cases.into_iter().filter_map(|(text, format)| shortfall(&read(&text).unwrap(), format)).collect();
    assert!(faults.is_empty(), "\n{faults}");
}

fn unread_in(text: &str) -> Vec<String> {
    read(text).unwrap().unread.into_iter().map(|unread| unread.sentence).collect()
}

fn diagram(constraints: &str, lines: &str, sample: &str) -> String {
    let constraints: String = constraints.split(";; ").map(|item| format!("<li>{item}</li>")).collect();
    format!(
        "<html><h3>Constraints</h3><ul>{constraints}</ul><h3>Input</h3><pre>{lines}</pre><h3>Sample Input 1</h3><pre>{sample}</pre>"
    )
}

fn prose(input: &str, sample: &str) -> String {
    format!("## Input\n\n{input}\n\n## Output\n\nPrint it.\n\n```input1\n{sample}\n```\n")
}
