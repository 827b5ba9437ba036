//! Statements in each form that people bring. All of them were written for these tests.

mod damage;
mod judging;
mod sites;
mod sources;

use duipai_statement::{Statement, read};

/// Each site's page poses the same problem.
#[track_caller]
fn read_twice(page: &str) -> Statement {
    let statement = read(page).unwrap();
    let samples: Vec<_> = statement.samples.iter().map(|it| (it.input.as_str(), it.output.as_deref())).collect();
    assert_eq!(samples, [("4\n", Some("8\n"))], "{page}");
    assert_eq!((statement.format.as_deref(), &statement.unread[..]), (Some("n: 1..50"), &[][..]), "{page}");
    assert_eq!((statement.time_limit_seconds, statement.memory_limit_mib), (Some(2.0), Some(64)), "{page}");
    statement
}
