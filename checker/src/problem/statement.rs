//! A problem that is known only from its statement, and the statements that a problem's folder has.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use duipai_generators::Format;
use duipai_statement::Statement;

use super::stored::{Origin, StoredTest};
use super::{Problem, page};
use crate::warning::{Doubted, Warning, WarningKind};
use crate::{files, text, tidy};

fn unread_block(statement: &Statement) -> String {
    let sentences: Vec<_> = statement.unread.iter().map(|unread| unread.sentence.as_str()).collect();
    text::block("unread", &sentences.join("\n"))
}

pub fn unread_warning(statement: &Statement, consequence: &str) -> Option<Warning> {
    let sentences = unread_block(statement);
    (!statement.unread.is_empty()).then(|| WarningKind::Unread.saying(format!("{consequence}{sentences}")))
}

impl Problem {
    pub fn of_statement(path: &Path) -> Result<Self> {
        let given = if path.as_os_str() == "-" { "-".to_owned() } else { files::as_argument(path) };
        let statement = page::read(path)?;
        // Those of an interactive problem are transcripts, and no inputs.
        let samples = statement.samples.iter().filter(|_| !statement.is_interactive);
        let samples: Vec<_> = samples.map(|it| (it.input.as_str(), it.output.as_deref())).collect();
        if let Some(place) = samples.iter().position(|(_, output)| output.is_none()) {
            bail!("sample {} of {given} has no output; add it, or take that sample out", place + 1);
        }
        let (file, chosen) = page::file_and_problem(path);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = chosen.map_or(stem.to_string(), |chosen| format!("{stem}#{chosen}"));
        let mut problem = Self::of_texts(name, given, &samples)?;
        problem.format = statement.format.as_deref().map(Format::parse).transpose()?;
        problem.adjust(|manifest| {
            manifest.input.clone_from(&statement.format);
            manifest.time_limit = statement.time_limit_seconds.unwrap_or(manifest.time_limit);
            manifest.memory_limit = statement.memory_limit_mib.unwrap_or(manifest.memory_limit);
            (manifest.abs_tolerance, manifest.rel_tolerance) = (statement.abs_tolerance, statement.rel_tolerance);
            manifest.ignore_case = statement.ignores_case;
            manifest.set_file_io(statement.input_file.as_deref(), statement.output_file.as_deref());
            Ok(())
        })?;
        Ok(Self { statement: Some(statement), ..problem })
    }

    /// Takes the format from a statement: the one at `path`, or else the best in the problem's folder, if there is one.
    pub fn read_format_from(&mut self, path: Option<&Path>) -> Result<()> {
        let statements = match path {
            Some(path) => vec![page::read(path)?],
            None => self.own_statements()?.into_iter().map(|(_, statement)| statement).collect(),
        };
        let best = statements.into_iter().min_by_key(|it| (it.format.is_none(), it.unread.len()));
        let Some(mut statement) = best else { return Ok(()) };
        (statement.time_limit_seconds, statement.memory_limit_mib) =
            (Some(self.manifest.time_limit), Some(self.manifest.memory_limit));
        let samples = self.samples()?.into_iter().map(|sample| Ok(tidy::read_test_file(&sample.input)?.bytes()?));
        let samples: Vec<_> = samples.map(|text: Result<_>| Ok(tidy::respace(&text?))).collect::<Result<_>>()?;
        let accepting = |text: &String| Format::accepting(text, samples.iter().map(Vec::as_slice));
        self.format = statement.format.as_ref().and_then(accepting);
        self.manifest.input = statement.format.clone().filter(|_| self.format.is_some());
        self.statement = Some(statement);
        Ok(())
    }

    /// The statement's samples, or those of the problem's folder.
    pub fn samples(&self) -> Result<Vec<StoredTest>> {
        let is_sample = |test: &StoredTest| !self.has_manifest || test.origin == Origin::Sample;
        Ok(self.stored_tests()?.into_iter().filter(is_sample).collect())
    }

    /// Also where the format is not in use, because it may be wrong about the bounds.
    pub fn format_text(&self) -> Option<&str> {
        self.manifest.input.as_deref().or_else(|| self.statement.as_ref()?.format.as_deref())
    }

    /// Whether its samples are the talks of an interactive problem, and no tests.
    pub fn has_transcripts(&self) -> bool {
        self.statement.as_ref().is_some_and(|statement| statement.is_interactive)
    }

    /// Whether it comes from a statement that was not read whole.
    pub fn has_partial_format(&self) -> bool {
        let is_partial = |statement: &Statement| !statement.unread.is_empty() || !statement.guessed.is_empty();
        self.statement.as_ref().is_some_and(is_partial)
    }

    /// Whether nothing vouches for the inputs that its format draws.
    pub fn doubts_drawn_inputs(&self) -> bool {
        self.has_partial_format() && self.manifest.validator.is_empty()
    }

    /// From now on the format counts as the user's own.
    pub fn trust_format(&mut self) {
        if let Some(statement) = &mut self.statement {
            (statement.unread, statement.guessed) = Default::default();
        }
    }

    /// Whether it comes from a statement in which no format could be read.
    pub fn lacks_format(&self) -> bool {
        self.statement.is_some() && self.format.is_none()
    }

    /// Passes for a problem that does not come from a statement.
    pub fn require_usable_statement(&self, needs_format: bool) -> Result<()> {
        let Some(statement) = &self.statement else { return Ok(()) };
        let has_interactor = self.manifest.interactor.is_some();
        ensure!(
            !statement.is_interactive || has_interactor,
            "{} is an interactive problem; give --interactor and --input",
            self.given
        );
        if needs_format && self.lacks_format() {
            let draft = Some(page::annotated(statement)).filter(|draft| !draft.is_empty());
            let draft = draft.map(|draft| text::block("draft", &draft)).unwrap_or_default();
            bail!(
                "no format that fits the samples could be read from {}; give one with --input, or give --gen{draft}",
                self.given
            );
        }
        Ok(())
    }

    /// Why a failure on a drawn input proves nothing.
    pub fn doubt_about_input(&self) -> Option<Warning> {
        let statement = self.statement.as_ref().filter(|_| self.doubts_drawn_inputs())?;
        if self.lacks_format() {
            let message = "no format that fits the samples could be read, so the input is a sample with a few changes; \
                if it obeys the statement, the solution is wrong. For a full search, give --input or --gen";
            return Some(WarningKind::Unread.doubting(Doubted::Failure, message));
        }
        let message = format!(
            "the input may break these sentences, which the format does not express{}\n  \
             If it obeys them, the solution is wrong. Give --trust-format if every input of the format does. \
             Otherwise complete the output of `duipai format` and give it as --input, or give --validator.",
            unread_block(statement)
        );
        Some(WarningKind::Unread.doubting(Doubted::Failure, message))
    }

    /// What a pass on drawn inputs may have missed.
    pub fn warnings_about_pass(&self) -> Vec<Warning> {
        let Some(statement) = self.statement.as_ref().filter(|_| self.has_partial_format()) else { return Vec::new() };
        let advice = "the format does not express these sentences, so its inputs may differ from the judge's; \
            complete the output of `duipai format`, and give it as --input";
        let guess = (!statement.guessed.is_empty()).then(|| {
            let message = format!(
                "what {} may be is a guess, so the judge's inputs may go beyond those that were tried{}\n  \
                 Mend the format and give it as --input, or give --trust-format if it is right.",
                statement.guessed.join(", "),
                text::block("format", statement.format.as_deref().unwrap_or_default()),
            );
            WarningKind::Guess.doubting(Doubted::Pass, message)
        });
        let unread = unread_warning(statement, advice).filter(|_| guess.is_some() || self.doubts_drawn_inputs());
        unread.into_iter().chain(guess).collect()
    }

    /// Where a bound that one of the folder's statements gives is not that of `input`.
    pub fn differing_bounds(&self) -> Result<Vec<Warning>> {
        let Some(own) = &self.format else { return Ok(Vec::new()) };
        let mut warnings = Vec::new();
        for (path, statement) in self.own_statements()? {
            let say =
                |difference| WarningKind::StatementDiffers.saying(format!("{} {difference}", files::shown(&path)));
            warnings.extend(differences(&statement, own).into_iter().map(say));
        }
        Ok(warnings)
    }

    /// Those in the problem's folder that can be read.
    fn own_statements(&self) -> Result<Vec<(PathBuf, Statement)>> {
        let mut paths: Vec<_> = std::fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| {
            path.is_file() && path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("statement."))
        });
        paths.sort();
        Ok(paths.into_iter().filter_map(|path| Some((path.clone(), page::read(&path).ok()?))).collect())
    }
}

fn differences(statement: &Statement, own: &Format) -> Vec<String> {
    let Some(stated) = statement.format.as_deref().and_then(|text| Format::parse(text).ok()) else { return Vec::new() };
    let (own_ranges, mut found) = (own.ranges(), Vec::new());
    for (name, range) in stated.ranges() {
        let is_guessed = statement.guessed.iter().any(|guessed| *guessed == name || format!("len({guessed})") == name);
        let named = own_ranges
            .iter()
            .find(|(own, _)| *own == name)
            .or(own_ranges.iter().find(|(own, _)| own.eq_ignore_ascii_case(&name)));
        let Some((own_name, own_range)) = named.filter(|(_, own)| !is_guessed && *own != range) else { continue };
        // Declarations may differ where conditions make up for it, so one format must really allow what the other does not.
        let goes_past = |format: &Format, name: &str, other: &RangeInclusive<i64>| {
            let outside = [(i64::MIN + 1, other.start().saturating_sub(1)), (other.end().saturating_add(1), i64::MAX)];
            outside.iter().any(|(lo, hi)| format.narrowed(&format!("{name}: {lo}..{hi}")).is_ok())
        };
        if goes_past(own, own_name, &range) || goes_past(&stated, &name, own_range) {
            let shown = |range: &RangeInclusive<i64>| format!("{}..{}", range.start(), range.end());
            found.push(format!("gives {name} the range {}, but `input` gives it {}", shown(&range), shown(own_range)));
        }
    }
    found
}
