//! The rules of judging: what a statement says beside its input.

mod answers;
mod files;
mod limits;
mod no_answer;
mod sentences;
mod tolerance;
mod witness;

use crate::Statement;
use crate::page::Sections;
use sentences::Sentences;

/// A statement without its format and samples.
pub fn read(sections: &Sections) -> Statement {
    let sentences = Sentences::of(sections);
    let tolerance = tolerance::of(&sentences);
    let ignores_case = answers::ignores_case(&sentences);
    Statement {
        time_limit_seconds: limits::seconds(&sentences),
        memory_limit_mib: limits::mebibytes(&sentences),
        abs_tolerance: tolerance.absolute,
        rel_tolerance: tolerance.relative,
        input_file: files::input(&sections.header),
        output_file: files::output(&sections.header),
        ignores_case,
        case_matters: !ignores_case && (answers::case_matters(&sentences) || is_worded_as_on_atcoder(sections)),
        decimal_places: tolerance::decimal_places(&sentences, &sections.samples),
        looks_like_codeforces: sections.header.iter().any(|line| line.to_lowercase().contains("limit per test")),
        is_interactive: sections.has_interaction || answers::is_interactive(&sentences),
        has_several_answers: answers::are_several(&sentences, tolerance.absolute.or(tolerance.relative).is_some())
            || witness::is_asked_for(&sentences, &sections.samples),
        no_answer: no_answer::words(sections),
        ..Statement::default()
    }
}

/// AtCoder refuses `YES` for `Yes` unless the statement allows it.
fn is_worded_as_on_atcoder(sections: &Sections) -> bool {
    let is_formula = |text: &str| text.to_lowercase().contains("given from standard input in the following format");
    sentences::paragraphs(&sections.input).any(is_formula)
}
