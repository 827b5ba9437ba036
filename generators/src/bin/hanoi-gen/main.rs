//! Adversarial inputs for the five Hanoi problems, and pictures of small ones.

mod family;
mod number;
mod pair;
mod picture;
mod problem;
mod state;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use problem::Problem;

const EXAMPLES: &str = "\
Examples:
  hanoi-gen between twice-by-one 200000 --seed 7
  hanoi-gen distance random 5 | hanoi-gen draw distance";

/// Print an adversarial input for a Tower of Hanoi problem
#[derive(Parser)]
#[command(name = "hanoi-gen", version, after_help = format!("{}{EXAMPLES}", family::help()))]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    request: Option<Request>,
}

#[derive(Args)]
struct Request {
    /// The problem whose input to print
    #[arg(ignore_case = true)]
    problem: Problem,
    /// One of the families below
    family: String,
    /// The number of disks
    n: usize,
    /// The same seed always gives the same input
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Draw the input on stdin as three towers; print nothing above 48 disks
    #[command(after_help = "Example:\n  echo 3 2 1 1 | hanoi-gen draw distance")]
    Draw {
        /// The problem that the input belongs to
        #[arg(ignore_case = true)]
        problem: Problem,
    },
}

fn run(cli: Cli) -> Result<(), Box<dyn Error>> {
    let text = match (cli.command, cli.request) {
        (Some(Command::Draw { problem }), _) => picture::draw(&problem.read(&io::read_to_string(io::stdin())?)?),
        (None, Some(Request { problem, family, n, seed })) => {
            problem.write(&family::generate(problem, &family, n, seed)?)
        }
        (None, None) => return Err("expected PROBLEM FAMILY N; see --help".into()),
    };
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
