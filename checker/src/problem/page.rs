//! Reads a statement from its file, with the samples that its package keeps beside it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use duipai_generators::Format;
use duipai_statement::{Error, Options, Sample, Statement};

use crate::{files, text};

/// Where packages keep their samples: from the statement's folder, or from the one above `STATEMENT_FOLDERS`.
const SAMPLE_FOLDERS: [&str; 3] = ["data/sample", "samples", "sample"];
const STATEMENT_FOLDERS: [&str; 3] = ["problem_statement", "statement", "statements"];

/// `contest.html#B` names the problem B in the file `contest.html`.
pub fn file_and_problem(path: &Path) -> (&Path, Option<&str>) {
    let parts =
        path.to_str().and_then(|text| text.rsplit_once('#')).map(|(file, problem)| (Path::new(file), Some(problem)));
    parts.filter(|(file, _)| !path.exists() && file.is_file()).unwrap_or((path, None))
}

/// The text of a file, or of stdin for `-`, in UTF-8 or UTF-16.
pub fn text(path: &Path) -> Result<String> {
    let file = file_and_problem(path).0;
    let read = || -> Result<String> {
        let source: Box<dyn Read> =
            if file.as_os_str() == "-" { Box::new(std::io::stdin()) } else { Box::new(File::open(file)?) };
        Ok(encoding_rs::UTF_8.decode(&files::limited_bytes(source)?).0.replace("\r\n", "\n"))
    };
    read().with_context(|| format!("cannot read {}", file.display()))
}

pub fn read(path: &Path) -> Result<Statement> {
    statement_in(&text(path)?, path)
}

/// `page` is the text of the file at `path`.
pub fn statement_in(page: &str, path: &Path) -> Result<Statement> {
    let (file, problem) = file_and_problem(path);
    let name = if file.as_os_str() == "-" { "-".to_owned() } else { files::as_argument(file) };
    duipai_statement::read_with(page, Options { problem, samples: samples_beside(file)? }).map_err(|error| match &error
    {
        Error::SeveralProblems(titles) => {
            let listed: Vec<_> =
                (1..).zip(titles).map(|(place, title)| format!("{place}  {}", text::visible(title))).collect();
            let wanted = problem.map(|it| format!(", and none is {}", text::quoted(it.as_bytes()))).unwrap_or_default();
            let example = if name == "-" { "FILE" } else { &name };
            anyhow!(
                "{name} holds {} problems{wanted}; say which by its letter or number, as in '{example}#2'{}",
                titles.len(),
                text::block("problems", &listed.join("\n"))
            )
        }
        Error::NoStatement => anyhow!("{name} is no statement: {error}"),
        _ => anyhow!("cannot read {name} as a statement: {error}"),
    })
}

fn samples_beside(file: &Path) -> Result<Vec<Sample>> {
    let is_source = ["tex", "md"].contains(&files::extension(file).as_str());
    let Some(folder) = file.canonicalize().ok().filter(|_| is_source).map(|it| files::folder_of(&it).to_owned()) else {
        return Ok(Vec::new());
    };
    let above = folder.parent().filter(|_| STATEMENT_FOLDERS.iter().any(|name| folder.ends_with(name)));
    let in_package =
        [folder.as_path()].into_iter().chain(above).flat_map(|root| SAMPLE_FOLDERS.map(|name| root.join(name)));
    let mut inputs = in_package.map(|folder| files_in(&folder, |path| files::extension(path) == "in"));
    // Polygon writes `example.01` and `example.01.a` into the statement's own folder.
    let is_example = |path: &Path| {
        path.file_stem().is_some_and(|stem| stem == "example") && files::extension(path).parse::<u32>().is_ok()
    };
    let inputs = inputs.find(|inputs| !inputs.is_empty()).unwrap_or_else(|| files_in(&folder, is_example));
    let sample = |input: &PathBuf| {
        let mut answers = ["ans".to_owned(), "out".to_owned(), files::extension(input) + ".a"].into_iter();
        let answer = answers.find_map(|extension| Some(input.with_extension(extension)).filter(|it| it.is_file()));
        Ok(Sample { input: text(input)?, output: answer.as_deref().map(text).transpose()? })
    };
    inputs.iter().map(sample).collect()
}

fn files_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| is_wanted(path) && path.is_file()).collect();
    paths.sort();
    paths
}

/// The format or the draft, with each unread sentence as a comment beside the line that it concerns.
pub fn annotated(statement: &Statement) -> String {
    let lines: Vec<_> = statement.format.iter().chain(&statement.draft).take(1).flat_map(|text| text.lines()).collect();
    let count = lines.len();
    let comments_on = |line: Option<usize>| {
        let about = statement.unread.iter().filter(move |unread| unread.line.filter(|&at| at < count) == line);
        about.map(|unread| format!("# unread: {}", unread.sentence.replace('\n', " ")))
    };
    let mut written = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let indent = format!("\n{}", " ".repeat(line.chars().count() + 2));
        let comments = comments_on(Some(at)).collect::<Vec<_>>().join(&indent);
        written.push(format!("{line}  {comments}").trim_end().to_owned());
    }
    written.extend(comments_on(None));
    written.join("\n")
}

/// `source` is a file, `-`, or the text of a format.
/// A format is taken for a statement that says nothing else. Also says whether it was one.
pub fn read_source(source: &str) -> Result<(Statement, bool)> {
    let is_name = file_and_problem(Path::new(source)).0.exists() || !source.contains([':', ' ', '\n', '(']);
    let text = if is_name { self::text(Path::new(source))? } else { source.to_owned() };
    let mistake = match Format::parse(&text) {
        Ok(_) => {
            let mut statement = Statement::default();
            statement.format = Some(text.trim().to_owned());
            return Ok((statement, true));
        }
        Err(mistake) => mistake,
    };
    let looks_like_format = !is_name || (text.contains(':') && text.contains("..") && text.len() < 2000);
    statement_in(&text, Path::new(source))
        .map(|statement| (statement, false))
        .map_err(|error| if looks_like_format { anyhow::Error::new(mistake).context("in the format") } else { error })
}

#[cfg(test)]
mod tests {
    use duipai_statement::Unread;

    use super::*;

    #[test]
    fn each_sentence_stands_once_beside_its_line() {
        let mut statement = Statement::default();
        statement.draft = Some("n: 1..9\na[n]: 1..5".to_owned());
        let unread = [("A is odd.", Some(1)), ("It rains.", None), ("A is\nsorted.", Some(1))];
        statement.unread = unread.map(|(sentence, line)| Unread { sentence: sentence.to_owned(), line }).into();
        let text = annotated(&statement);
        assert_eq!(
            text,
            "n: 1..9\na[n]: 1..5  # unread: A is odd.\n            # unread: A is sorted.\n# unread: It rains."
        );
        assert!(duipai_generators::Format::parse(&text).is_ok());
    }
}
