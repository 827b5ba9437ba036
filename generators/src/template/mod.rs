//! Programs that already read a format's input under its own names, so that their user writes only the logic.

mod body;
mod cpp;
mod dialect;
mod expression;
mod python;

use body::Body;
use dialect::Dialect;

use crate::layout::Layout;
use crate::layout::step::{self, Loop, Role, Step};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    /// Reads the input and loops over its test cases
    Solution,
    /// Judges an output where several are right
    Checker,
    /// Refuses an input that breaks the statement
    Validator,
    /// Talks with the solution, and reads the test that it keeps from it
    Interactor,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Language {
    #[value(alias = "c++", alias = "cc")]
    Cpp,
    #[value(alias = "py", alias = "python3")]
    Python,
}

/// What a statement says besides its format.
#[derive(Default)]
pub struct Wording {
    /// What is printed where there is no answer, such as `-1`.
    pub no_answer: Option<String>,
    /// What is printed before an answer, such as `YES`.
    pub before_answer: Option<String>,
    pub ignores_case: bool,
    /// Sentences about the input that the format does not express.
    pub unread: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("a template cannot work out the count `{0}`")]
pub struct UnknownCount(String);

/// Without a layout, the program reads nothing yet.
pub fn write(
    kind: Kind,
    language: Language,
    layout: Option<&Layout>,
    wording: &Wording,
) -> Result<String, UnknownCount> {
    let steps = layout.map_or(&[][..], |layout| &layout.steps);
    let dialect: &dyn Dialect = match language {
        Language::Cpp => &cpp::Cpp::new(kind, steps),
        Language::Python => &python::Python::new(kind, steps),
    };
    let cases = steps.iter().enumerate().find_map(|(index, step)| match step {
        Step::Loop(cases @ Loop { role: Role::TestCases, .. }) => Some((&steps[..index], cases, &steps[index + 1..])),
        _ => None,
    });
    let mut body = Body::new(dialect, steps, kind == Kind::Validator);
    let (mut main, case, shared);
    match cases {
        None => (case, main, shared) = (body.read(steps)?, dialect.call(&[], false), Vec::new()),
        Some((header, cases, footer)) => {
            main = body.read(header)?;
            let count = cases.count_name();
            let (counts, others): (Vec<_>, Vec<_>) =
                step::values(header).into_iter().partition(|it| Some(&*it.name) == count);
            main.extend(counts.iter().filter(|_| kind == Kind::Interactor).map(|count| dialect.say(&count.variable)));
            shared = others;
            let (totals, footer) = body.take_totals(footer);
            case = body.read_case(&cases.body, &totals)?;
            main.extend(body.for_each_case(&cases.times, dialect.call(&shared, true))?);
            main.extend(body.read(&footer)?);
        }
    }
    let parts = [
        ("@PARAMETERS@", vec![dialect.parameters(&shared)]),
        ("@CASE@", case),
        ("@NO_ANSWER@", no_answer(dialect, wording)),
        ("@UNCHECKED@", unchecked(dialect, &body.unchecked, &wording.unread)),
        ("@ANY_CASE@", vec![dialect.truth(wording.ignores_case).to_owned()]),
        ("@MAIN@", main),
    ];
    Ok(dialect
        .frame()
        .lines()
        .flat_map(|line| fill(line, &parts))
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect())
}

/// A line with a placeholder is written once for each line of its part.
fn fill(line: &str, parts: &[(&str, Vec<String>)]) -> Vec<String> {
    match parts.iter().find(|(placeholder, _)| line.contains(placeholder)) {
        Some((placeholder, lines)) => lines.iter().map(|text| line.replace(placeholder, text)).collect(),
        None => vec![line.to_owned()],
    }
}

fn no_answer(dialect: &dyn Dialect, wording: &Wording) -> Vec<String> {
    let Some(word) = &wording.no_answer else { return Vec::new() };
    let said = format!("out.says({})", expression::quoted(word));
    let mut lines = dialect.block(&dialect.branch(&said), vec![dialect.statement("return NO_ANSWER")]);
    lines.extend(
        wording
            .before_answer
            .iter()
            .map(|word| dialect.statement(&format!("out.expect({})", expression::quoted(word)))),
    );
    lines
}

/// A validator that leaves sentences of the statement out must not vouch for any input until they are written.
fn unchecked(dialect: &dyn Dialect, rules: &[String], unread: &[String]) -> Vec<String> {
    let listed = |title: &str, items: &[String]| -> Vec<String> {
        let lines = [title.to_owned()].into_iter().chain(items.iter().map(|item| format!("- {item}")));
        lines.filter(|_| !items.is_empty()).map(|line| dialect.comment(&expression::on_one_line(&line))).collect()
    };
    let mut lines =
        listed("These rules of the format are not checked here. duipai checks them wherever it has the format.", rules);
    lines.extend(listed("Check these sentences of the statement, and then delete the call to unfinished.", unread));
    lines.extend((!unread.is_empty()).then(|| dialect.statement("unfinished()")));
    lines
}

impl Loop {
    fn count_name(&self) -> Option<&str> {
        if let step::Times::Exactly(count) = &self.times { count.name() } else { None }
    }
}
