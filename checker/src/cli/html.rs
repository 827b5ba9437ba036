//! The `--html` option.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::session::Session;
use crate::report::{self, Html, HtmlFile, Status};

#[derive(Args)]
pub struct HtmlOption {
    /// Also write the report as one self-contained page
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub html: Option<PathBuf>,
}

impl HtmlOption {
    /// Runs a command, prints its report and writes the page, if one is wanted.
    pub fn conclude<R: Html>(&self, session: &Session, run: impl FnOnce() -> Result<R>) -> Result<Status> {
        let file = self.html.as_deref().map(HtmlFile::claim).transpose()?;
        let report = run()?;
        let status = session.conclude(&report)?;
        // The report is out, so passing the error on would print a second JSON document.
        Ok(match file.map_or(Ok(()), |file| file.write(&report, status)) {
            Ok(()) => status,
            Err(error) => {
                report::print_error(&format!("{error:#}"));
                Status::Inconclusive
            }
        })
    }
}
