//! Reads a contest problem's statement: its input format, samples, limits and tolerance.
//!
//! ```
//! let page = "## Input\nThe only line contains two integers $a$ and $b$ ($1 \\le a \\le b \\le 100$).\n## Output\nPrint $a+b$.";
//! let statement = duipai_statement::read(page)?;
//! assert_eq!(statement.format.as_deref(), Some("a: 1..100, b: a..100"));
//! # Ok::<(), duipai_statement::NoStatement>(())
//! ```

// `page` turns any source into blocks of text, and `sections` sorts those. `layouts` proposes how the values lie on
// lines, and `phrases` finds what each sentence claims. `facts` ties the claims to a layout, `notation` writes the
// result, and `choice` keeps the reading that the samples agree with.
#[macro_use]
mod pattern;
mod choice;
mod claim;
mod details;
mod facts;
mod formula;
mod layout;
mod layouts;
mod math;
mod notation;
mod page;
mod phrases;
mod sections;
mod sentence;
mod term;

pub use sections::Sample;

/// All that could be read of a statement.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Statement {
    /// In the notation of `duipai_generators::Format`. It accepts every sample.
    pub format: Option<String>,
    /// The sentences about the input that the format does not express.
    pub unread: Vec<String>,
    /// The names in the format whose bounds or letters are guesses from the samples.
    pub guessed: Vec<String>,
    pub samples: Vec<Sample>,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_mib: Option<u64>,
    pub abs_tolerance: Option<f64>,
    pub rel_tolerance: Option<f64>,
    /// The file that a solution reads, if it is not standard input.
    pub input_file: Option<String>,
    /// The file that a solution writes, if it is not standard output.
    pub output_file: Option<String>,
    pub ignores_case: bool,
    /// The statement says that letter case counts. `ignores_case` is then false.
    pub case_matters: bool,
    pub is_interactive: bool,
    pub has_several_answers: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("it has no heading such as Input, Constraints or 输入格式, and no samples")]
#[non_exhaustive]
pub struct NoStatement;

/// `text` is a saved page, Markdown, LaTeX, or what was copied from a browser.
pub fn read(text: &str) -> Result<Statement, NoStatement> {
    let mut blocks = page::blocks(text);
    let files = page::header::take_files(&mut blocks);
    let sections = sections::Sections::of(blocks);
    if sections.input.is_empty()
        && sections.constraints.is_empty()
        && sections.samples.is_empty()
        && !sections.has_interaction
    {
        return Err(NoStatement);
    }
    let mut statement = details::read(&sections);
    if !statement.is_interactive {
        let best = choice::best_format(&sections);
        (statement.format, statement.unread, statement.guessed) = (best.format, best.unread, best.guessed);
    }
    Ok(Statement { samples: sections.samples, input_file: files.input, output_file: files.output, ..statement })
}
