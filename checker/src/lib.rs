//! A judge harness for competitive programming. The interface is the `duipai` command;
//! `docs/architecture.md` maps the modules.

mod blob;
mod cli;
mod commands;
mod compare;
mod deadline;
mod disk;
mod files;
mod harness;
mod inputs;
mod judging;
mod ledger;
mod mutation;
mod outcome;
mod own_file;
mod package;
mod problem;
mod process;
mod program;
mod rank;
mod report;
mod search;
mod text;
mod tidy;
mod timing;
mod trial;
mod verdict;
mod warning;

use std::process::ExitCode;

/// Runs the command that this process was started with.
pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == process::keeper::ARGUMENT) {
        // It only ever stops serving because the harness has closed its socket.
        let _ = process::keeper::serve(process::backend());
        return ExitCode::SUCCESS;
    }
    process::lift_own_limits();
    cli::main()
}
