//! `duipai format`: shows the format of a statement, draws from it, and validates files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use duipai_generators::Format;
use serde::Serialize;

use crate::problem::statement::unread_warning;
use crate::problem::{page, rules};
use crate::warning::{Warning, WarningKind};
use crate::{files, process, tidy};

/// Small enough to read.
const SIZES: [u64; 6] = [3, 5, 4, 8, 2, 6];

pub struct Request {
    /// A file, `-`, or the text of a format.
    pub source: String,
    pub draws: u64,
    pub seed: u64,
    pub size: Option<u64>,
    pub files: Vec<PathBuf>,
}

#[derive(Serialize)]
pub struct Described {
    pub format: Option<String>,
    /// The best partial format, where there is no `format`.
    pub draft: Option<String>,
    pub unread: Vec<String>,
    pub guessed: Vec<String>,
    pub samples: usize,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub abs_tolerance: Option<f64>,
    pub rel_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub interactive: bool,
    pub several_answers: bool,
    pub drawn: Vec<String>,
    pub checked: Vec<Checked>,
    pub warnings: Vec<Warning>,
    /// The format or the draft, with the unread sentences as comments.
    #[serde(skip)]
    pub annotated: String,
    /// The rules of judging in words, if the source is a statement.
    #[serde(skip)]
    pub rules: Vec<String>,
}

#[derive(Serialize)]
pub struct Checked {
    pub file: String,
    pub valid: bool,
    pub cause: Option<String>,
}

pub fn run(request: &Request) -> Result<Described> {
    let (statement, is_format) = page::read_source(&request.source)?;
    let (mut drawn, mut checked) = (Vec::new(), Vec::new());
    if let Some(format) = statement.format.as_deref().map(Format::parse).transpose()? {
        // Where the size is a number's value, small sizes would show little.
        let is_brief = format.draw(0, 1000).text().len() < 100;
        for (number, small) in (0..request.draws).zip(SIZES.into_iter().cycle()) {
            let size =
                request.size.unwrap_or(if is_brief { (format.sizes().end() / (number + 1)).max(small) } else { small });
            let input = format
                .draw_unless(request.seed.wrapping_add(number), size, &process::is_interrupted)
                .context("interrupted")?;
            drawn.push(String::from_utf8_lossy(input.text()).into_owned());
        }
        checked = request.files.iter().map(|path| check(&format, path)).collect::<Result<_>>()?;
    }
    let several = WarningKind::NeedsChecker.saying("the statement allows several right answers");
    let unread = match drawn.is_empty() && checked.is_empty() {
        true => Some(WarningKind::Unread.saying("the format does not express the sentences that are marked as unread")),
        false => unread_warning(&statement, "the format does not express these sentences"),
    };
    let unread = unread.filter(|_| statement.format.is_some() && !statement.unread.is_empty());
    Ok(Described {
        warnings: unread.into_iter().chain(statement.has_several_answers.then_some(several)).collect(),
        annotated: page::annotated(&statement),
        rules: if is_format { Vec::new() } else { rules::stated(&statement) },
        format: statement.format,
        draft: statement.draft,
        unread: statement.unread.into_iter().map(|unread| unread.sentence).collect(),
        guessed: statement.guessed,
        samples: statement.samples.len(),
        time_limit: statement.time_limit_seconds,
        memory_limit: statement.memory_limit_mib,
        abs_tolerance: statement.abs_tolerance,
        rel_tolerance: statement.rel_tolerance,
        ignore_case: statement.ignores_case,
        input_file: statement.input_file,
        output_file: statement.output_file,
        interactive: statement.is_interactive,
        several_answers: statement.has_several_answers,
        drawn,
        checked,
    })
}

/// As a test that somebody saved: its spacing does not matter.
fn check(format: &Format, path: &Path) -> Result<Checked> {
    let text = tidy::read_test_file(path)?.bytes()?;
    let respaced = tidy::respace(&text);
    let is_valid = [&text, &[&respaced[..], b"\n"].concat()].iter().any(|text| format.validate(text).is_ok());
    let cause = format.validate(&respaced).err().filter(|_| !is_valid).map(|error| error.to_string());
    Ok(Checked { file: files::as_argument(path), valid: cause.is_none(), cause })
}
