//! The command line: parses it, runs the command, prints its report and chooses the exit status.

mod audit;
mod contest;
mod html;
mod inputs;
mod judging;
mod manual;
mod options;
mod package;
mod piped;
mod rank;
mod rules;
mod run;
mod session;
mod setup;
mod stress;
mod timing;
mod watch;

use std::process::ExitCode;

use anyhow::Result;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::outcome::Outcome;
use crate::report::{self, Status};
use crate::{disk, process};
use rules::Rules;
use session::Session;
use setup::Setup;

/// A judge harness for competitive programming: a pass means something
#[derive(Parser)]
#[command(
    name = "duipai",
    version,
    max_term_width = 110,
    after_help = "Examples:
  duipai stress mine.cpp brute.py --statement problem.html
  duipai judge tests/ mine.cpp
  duipai stress mine.cpp brute.py --input 'n: 1..200000; a[n]: 1..3'
  duipai new my-problem && duipai test my-problem

Exit status: 0 all as expected, 1 a solution failed, 2 nothing can be concluded, 130 interrupted"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on stdout
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Exit with status 1 if there is a warning
    #[arg(long, global = true, help_heading = "Output")]
    deny_warnings: bool,
    /// Also say how each program was started, and show all of a compiler's errors
    #[arg(short, long, global = true, help_heading = "Output")]
    verbose: bool,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Judge(judging::Judge),
    Stress(stress::Stress),
    Format(contest::Format),
    Template(contest::Template),
    Listen(contest::Listen),
    Test(judging::Test),
    Gen(judging::Gen),
    Time(timing::Time),
    Audit(audit::Audit),
    New(package::New),
    Export(package::Export),
    Import(package::Import),
    Pdf(package::Pdf),
    Rank(rank::Rank),
    Completions(manual::Completions),
    Man(manual::Man),
}

pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let carried = matches.subcommand().map(|(_, matches)| carried_options(matches)).unwrap_or_default();
    let session = Session { json: cli.json, deny_warnings: cli.deny_warnings, verbose: cli.verbose, carried };
    let status = run(cli.command, &session).unwrap_or_else(|error| {
        let (status, message) = match process::is_interrupted() {
            true => (Status::Interrupted, "interrupted".to_owned()),
            false => (Status::Inconclusive, format!("{error:#}")),
        };
        report::print_error(&message);
        if session.json {
            let document = report::json(&serde_json::json!({ "error": message }), Outcome::Inconclusive);
            let _ = report::print(&document.unwrap_or_default());
        }
        status
    });
    ExitCode::from(status as u8)
}

fn run(command: Command, session: &Session) -> Result<Status> {
    process::catch_signals()?;
    process::choose_backend()?;
    let _temporary_files = disk::gather_temporary_files();
    match command {
        Command::Run(command) => command.run(session),
        Command::Judge(command) => command.run(session),
        Command::Stress(command) => command.run(session),
        Command::Format(command) => command.run(session),
        Command::Template(command) => command.run(session),
        Command::Listen(command) => command.run(session),
        Command::Test(command) => command.run(session),
        Command::Gen(command) => command.run(session),
        Command::Time(command) => command.run(session),
        Command::Audit(command) => command.run(session),
        Command::New(command) => command.run(session),
        Command::Export(command) => command.run(session),
        Command::Import(command) => command.run(session),
        Command::Pdf(command) => command.run(session),
        Command::Rank(command) => command.run(session),
        Command::Completions(command) => command.run(Cli::command()),
        Command::Man(command) => command.run(Cli::command()),
    }
}

fn carried_options(matches: &ArgMatches) -> Vec<String> {
    let shared = Setup::augment_args(Rules::augment_args(clap::Command::new("shared")));
    let mut words = Vec::new();
    for option in shared.get_arguments().filter(|option| option.get_id() != "jobs") {
        let (id, flag) = (option.get_id().as_str(), format!("--{}", option.get_long().unwrap_or_default()));
        if !matches.ids().any(|given| given == id) || matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        for value in matches.get_raw(id).into_iter().flatten() {
            match value.to_string_lossy() {
                _ if !option.get_action().takes_values() => words.push(flag.clone()),
                value if value.starts_with('-') => words.push(format!("{flag}={value}")),
                value => words.extend([flag.clone(), value.into_owned()]),
            }
        }
    }
    words
}
