//! Runs an installed TeX engine: without shell escape, confined, and under limits.

use std::collections::BTreeSet;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tempfile::TempDir;

use super::booklet::{Booklet, MAIN};
use crate::blob::Blob;
use crate::harness::Harness;
use crate::package::remarks::Remarks;
use crate::process::{Access, Ending, Job, Limits};
use crate::{program, text};

const ENGINES: [&str; 2] = ["xelatex", "pdflatex"];
const INSTALL: &str = "on Debian or Ubuntu, run `sudo apt install texlive-xetex texlive-lang-chinese`; \
    elsewhere, install TeX Live or MacTeX";
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(120), idle: Duration::from_secs(60), memory_mib: 2048, output_mib: 256 };
const OPTIONS: [&str; 3] = ["-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error"];
const VARIABLES: [(&str, &str); 6] = [
    // TeX may open only files in its own folder and in its library.
    ("openin_any", "p"),
    ("openout_any", "p"),
    // The same statement gives the same bytes.
    ("SOURCE_DATE_EPOCH", "0"),
    ("FORCE_SOURCE_DATE", "1"),
    ("PAPERSIZE", "a4"),
    ("max_print_line", "1000"),
];
/// A comment by which duipai knows a PDF of its own. It stands after all objects, so it moves none of them.
const MARK: &[u8] = b"% duipai statement, version 1\n";
const LAST_KEYWORD: &[u8] = b"startxref";
/// A line that sticks out this far comes near the edge of the paper.
const MARGIN_POINTS: f64 = 50.0;

pub struct Engine(PathBuf);

impl Engine {
    /// The error says what to install.
    pub fn find() -> Result<Self> {
        if let Some(chosen) = env::var_os("DUIPAI_TEX").filter(|name| !name.is_empty()) {
            let found = program::on_path(chosen.as_ref()).map(Self);
            return found.with_context(|| format!("DUIPAI_TEX names {}, which is not installed", chosen.display()));
        }
        let found = ENGINES.iter().find_map(|name| program::on_path(name.as_ref()));
        found.map(Self).with_context(|| format!("no TeX engine (xelatex or pdflatex) is installed; {INSTALL}"))
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn typeset(&self, harness: &Harness, booklet: &Booklet, remarks: &mut Remarks) -> Result<Blob> {
        ensure!(
            !booklet.has_chinese() || self.name() != "pdflatex",
            "pdflatex cannot typeset Chinese, which needs xelatex; {INSTALL}. For English alone, give --lang en"
        );
        let scratch = TempDir::with_prefix("duipai-")?;
        let folder = scratch.path();
        booklet.contents().write(folder)?;
        let access = Access { write: vec![folder.to_owned()], ..Access::default() };
        let mut launch = harness.toolchain.confinement.for_build(access, &self.distribution(), folder);
        launch.argv = [self.0.clone().into()].into_iter().chain(OPTIONS.map(Into::into)).chain([MAIN.into()]).collect();
        launch.env.extend(VARIABLES.map(|(name, value)| (name.into(), value.into())));
        let outcome = harness.with_runner(|runner| runner.run(&Job::new(launch, LIMITS)))?;

        let made = |extension| fs::read(folder.join(MAIN).with_extension(extension));
        let log = String::from_utf8_lossy(&made("log").or_else(|_| outcome.output.bytes())?).into_owned();
        let subject = booklet.last_begun(&log).unwrap_or("the statements");
        if let Ending::Exceeded(_) = outcome.ending {
            bail!("{} {} on {subject}", self.name(), outcome.describe());
        }
        let Some(pdf) = made("pdf").ok().filter(|_| outcome.succeeded()) else {
            return Err(self.failure(subject, &log, &outcome.stderr));
        };
        remark_on_losses(booklet, &log, remarks);
        marked(pdf)
    }

    /// TeX Live keeps its engines in `ROOT/bin/PLATFORM`, and its library in and beside `ROOT`.
    fn distribution(&self) -> Vec<PathBuf> {
        let real = self.0.canonicalize().unwrap_or_default();
        let bin = real.ancestors().nth(2).filter(|folder| folder.ends_with("bin"));
        let library = bin.and_then(Path::parent).map(|root| [root.to_owned(), root.with_file_name("texmf-local")]);
        library.into_iter().flatten().chain([real.clone()]).collect()
    }

    fn failure(&self, subject: &str, log: &str, stderr: &[u8]) -> anyhow::Error {
        let error: Vec<_> = log.lines().skip_while(|line| !line.starts_with("! ")).collect();
        let first = error.first().copied().unwrap_or_default();
        let lacks_a_part =
            first.contains(".sty' not found") || first.contains("fontspec Error") || first.contains("Font ");
        if lacks_a_part {
            return anyhow!("this TeX installation lacks a package or a font; {INSTALL}{}", text::block("TeX", first));
        }
        // After the place, there are only statistics.
        let place = error.iter().position(|line| line.starts_with("l.")).and_then(|at| error.get(at..at + 2));
        let said = match place {
            _ if error.is_empty() => text::last_lines(&[log.as_bytes(), stderr].concat(), 8),
            Some(place) => text::first_lines([&[first], place].concat().join("\n").trim_end().as_bytes(), 3),
            None => text::first_lines(error.join("\n").as_bytes(), 4),
        };
        anyhow!("{} cannot typeset {subject}{}", self.name(), text::block("TeX", &said))
    }
}

/// TeX leaves out a character that its font lacks, and lets a line run off the page, with only a line in its log.
fn remark_on_losses(booklet: &Booklet, log: &str, remarks: &mut Remarks) {
    let lost = log.lines().filter_map(|line| line.strip_prefix("Missing character: There is no ")?.split(' ').next());
    let lost: BTreeSet<_> = lost.map(str::to_owned).collect();
    if !lost.is_empty() {
        remarks.left_out(format!("the fonts lack these characters: {}", text::listed(lost.into_iter())));
    }
    for (at, start) in log.match_indices("Overfull \\hbox (") {
        let excess = log[at + start.len()..].split_once("pt").and_then(|(points, _)| points.parse::<f64>().ok());
        if let Some(subject) = excess.filter(|&it| it > MARGIN_POINTS).and_then(|_| booklet.last_begun(&log[..at])) {
            remarks.left_out(format!("a line of {subject} runs off the page; break its formula or its code"));
        }
    }
}

fn marked(mut pdf: Vec<u8>) -> Result<Blob> {
    let end =
        pdf.windows(LAST_KEYWORD.len()).rposition(|word| word == LAST_KEYWORD).context("TeX wrote no whole PDF")?;
    pdf.splice(end..end, MARK.iter().copied());
    Ok(pdf.into())
}

pub fn is_typeset_here(pdf: &Blob) -> bool {
    let tail = || {
        let (mut file, mut tail) = (pdf.open()?, Vec::new());
        file.seek(SeekFrom::Start(pdf.len().saturating_sub(3 * MARK.len() as u64)))?;
        file.read_to_end(&mut tail).map(|_| tail)
    };
    tail().is_ok_and(|tail| tail.windows(MARK.len()).any(|part| part == MARK))
}
