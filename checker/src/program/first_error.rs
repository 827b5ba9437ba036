//! Cuts what a compiler printed down to its first error, which starts with `file:line:column`.

use std::path::PathBuf;

use super::place::{Place, indent};
use crate::text;

const MAX_CONTEXT_LINES: usize = 6;
/// The starts of what follows a place that is not an error's.
const ASIDES: [&str; 7] = ["warning", "note", "required ", "recursively ", "in ", "In ", "undefined reference"];

/// `find` gives the file that a name stands for, and `own` are the user's. `None` if no error has a place.
pub fn first_error(printed: &str, find: &impl Fn(&str) -> Option<PathBuf>, own: &[PathBuf]) -> Option<String> {
    let lines: Vec<_> = printed.lines().collect();
    let place_at = |number: usize| Place::in_line(lines[number], find);
    let error_at = |number| place_at(number).and_then(|(place, words)| Some((place, message(&lines, number, words)?)));
    let mut errors = (0..lines.len()).filter_map(|number| Some((number, error_at(number)?)));
    let (number, (mut place, message)) = errors.next()?;
    let later: Vec<_> = errors.map(|(number, _)| number).collect();
    let end = later.first().copied().unwrap_or(lines.len());

    let is_context = |line: &&&str| {
        let starts_another = ["error", "help", "note", "warning"].iter().any(|start| line.starts_with(start));
        !line.trim().is_empty() && !starts_another && !message.ends_with(**line)
    };
    let is_plain = |&after: &usize| place_at(after).is_none();
    let context = (number + 1..end).take_while(is_plain).map(|after| &lines[after]).take_while(is_context);
    let context: Vec<_> = context.take(MAX_CONTEXT_LINES).copied().collect();
    place.column = place.column.or_else(|| column_of_caret(&context, &place));

    // GCC says before an error in a template which line asked for it, and Clang after.
    let around = (0..number).rev().chain(number + 1..end).filter_map(place_at);
    let around = around.filter(|(other, words)| !place.is_in(own) && other.is_in(own) && !words.starts_with("warning"));
    // The line that includes the header comes with no words, and is the last resort.
    let cause = around.min_by_key(|(_, words)| words.is_empty()).map(|(place, _)| place);
    let mut shown = match cause {
        Some(cause) => vec![format!("{cause}: {message}"), cause.code(), format!("(it surfaced at {place})")],
        None => [format!("{place}: {message}")].into_iter().chain(context.into_iter().map(str::to_owned)).collect(),
    };
    shown.extend(
        (!later.is_empty()).then(|| format!("(and {}; --verbose shows all)", text::counted(later.len(), "more error"))),
    );
    // The first line is the one that must not be cut.
    let rest = text::first_lines(shown[1..].join("\n").replace('\t', " ").as_bytes(), 2 * MAX_CONTEXT_LINES);
    let headline: String = text::visible(&shown[0]).chars().take(600).collect();
    Some(format!("{headline}\n{rest}").trim_end().to_owned())
}

/// What the error at this line says, if it is one. `words` follow its place.
fn message(lines: &[&str], number: usize, words: &str) -> Option<String> {
    let line = lines[number].trim_start();
    let said = if line.starts_with("--> ") {
        // Rust says it above the place.
        lines[..number].last().copied().filter(|above| above.starts_with("error"))?
    } else if line.starts_with("In file included") || line.starts_with("from ") || line.starts_with("at ") {
        return None;
    } else if words.is_empty() {
        // Python and Node say it below.
        lines[number..].iter().find(|below| below.split(':').next().is_some_and(|kind| kind.ends_with("Error")))?
    } else if ASIDES.iter().any(|aside| words.starts_with(aside)) {
        return None;
    } else {
        words
    };
    Some(if said.starts_with("error") || said.starts_with("fatal error") {
        said.to_owned()
    } else {
        format!("error: {said}")
    })
}

/// Java, Python and Node draw a caret below the line. Python indents that line in its own way.
fn column_of_caret(context: &[&str], place: &Place) -> Option<usize> {
    let [code, caret, ..] = context else { return None };
    let offset = caret.trim_start().starts_with('^').then(|| indent(caret))?.checked_sub(indent(code))?;
    Some(indent(&place.code()) + offset + 1)
}
