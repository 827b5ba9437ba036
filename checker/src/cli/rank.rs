//! The arguments of `rank`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::html::HtmlOption;
use super::rules::Rules;
use super::session::Session;
use super::setup::Setup;
use crate::commands::rank;
use crate::problem::contest::Contest;
use crate::report::{CsvFile, Status};

/// Judge every contestant on every problem, and rank them
#[derive(Args)]
#[command(after_help = "Examples:
  duipai rank contest submissions
  duipai rank contest submissions.zip --csv ranklist.csv --html ranklist.html")]
pub struct Rank {
    /// A folder of problems, or one problem
    contest: PathBuf,
    /// A folder or a zip with NAME/PROBLEM.cpp or NAME/PROBLEM/PROBLEM.cpp for each contestant
    submissions: PathBuf,
    /// Judge everything again, and not only what has changed
    #[arg(long)]
    afresh: bool,
    /// Also write the ranklist for a spreadsheet
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    html: HtmlOption,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    setup: Setup,
}

impl Rank {
    pub fn run(self, session: &Session) -> Result<Status> {
        ensure!(self.csv.is_none() || self.csv != self.html.html, "--csv and --html name the same file");
        let contest = self.rules.apply_to_contest(Contest::load(&self.contest, Some(&self.submissions))?)?;
        let csv = self.csv.as_deref().map(CsvFile::claim).transpose()?;
        self.html.conclude(session, || {
            let ranked = rank::run(&session.harness(&self.setup)?, &contest, &self.submissions, self.afresh)?;
            csv.map_or(Ok(()), |file| file.write(&ranked))?;
            Ok(ranked)
        })
    }
}
