//! Where a page goes. It replaces an earlier page, and nothing else.

use std::path::Path;

use anyhow::Result;

use super::render::{Html, OPENING, render};
use crate::own_file::OwnFile;
use crate::report::Status;

pub struct HtmlFile(OwnFile);

impl HtmlFile {
    pub fn claim(path: &Path) -> Result<Self> {
        OwnFile::claim(path, "report", |file| file.starts_with(OPENING.as_bytes())).map(Self)
    }

    pub fn write(&self, report: &impl Html, status: Status) -> Result<()> {
        self.0.write(&render(report, status)?.into())
    }
}
