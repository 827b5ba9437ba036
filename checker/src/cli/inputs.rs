//! The values of `--input` and `--gen`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use duipai_generators::Format;

use super::options::find_program;
use crate::files;
use crate::inputs::GeneratorCommand;
use crate::problem::Problem;

/// `argument` is that of `--input`.
pub fn set_format(problem: &mut Problem, argument: String) -> Result<()> {
    let text = format_text(argument)?;
    ensure!(
        !is_sample(&text),
        "--input was given a sample input, but it takes a format, such as 'n: 1..100; a[n]: 1..1e9'. \
         To run one input, use --replay FILE; to read the format from the problem's page, use --statement FILE"
    );
    problem.format = Some(Format::parse(&text).context("in --input")?);
    problem.manifest.input = Some(text);
    problem.trust_format();
    Ok(())
}

/// A format declares a name, as in `n: 1..9` or `tree(5)`; a sample has nothing like that.
fn is_sample(text: &str) -> bool {
    let starts_with_number = text.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let has_notation = text.contains([':', '{', '"', '['])
        || text.contains("tree(")
        || text.contains("graph(")
        || text.contains("dag(");
    !text.trim().is_empty()
        && (!has_notation || (starts_with_number && !text.contains("..") && Format::parse(text).is_err()))
}

/// Every format has a colon or a blank in it; what has neither must be a file's name.
fn format_text(argument: String) -> Result<String> {
    let is_name = Path::new(&argument).is_file() || !argument.contains([':', ' ', '\n']);
    if is_name { files::read_text(Path::new(&argument)) } else { Ok(argument) }
}

/// `--gen 'gen.py 100'` works as well as `--gen gen.py -- 100`.
pub fn generator(command: &Path, arguments: Vec<String>) -> Result<GeneratorCommand> {
    let words = command.to_str().filter(|_| !command.exists()).and_then(shlex::split).unwrap_or_default();
    let (path, leading) = words.split_first().map_or((command, &[][..]), |(path, rest)| (Path::new(path), rest));
    Ok(GeneratorCommand { path: std::path::absolute(find_program(path))?, args: [leading, &arguments].concat() })
}
