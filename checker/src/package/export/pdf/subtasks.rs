//! The table of a problem's subtasks.

use super::samples::literal;
use super::words::Words;
use crate::package::export::latex::escape;
use crate::problem::manifest::Group;
use crate::text;

pub fn table(groups: &[Group], words: &Words) -> String {
    let row = |group: &Group| {
        let constraints = match group.bounds.as_ref().or(group.input.as_ref()) {
            Some(bounds) => constraints(bounds),
            None if group.tests.is_empty() => words.no_constraints.to_owned(),
            None => "--".to_owned(),
        };
        let scoring = if group.partial { words.by_test } else { "" };
        format!("{{}}{} & {} & {constraints} {scoring}\\\\\n", escape(&group.name), text::points(group.points))
    };
    let rows: String = groups.iter().map(row).collect();
    format!("\\Subtasks{{{} & {} & {}}}{{\n{rows}}}\n", words.subtask, words.points, words.constraints)
}

/// Ranges as formulas, and any other rule as it is written.
fn constraints(bounds: &str) -> String {
    let rule = |rule: &str| ranges(rule).unwrap_or_else(|| rule.split(' ').map(code).collect::<Vec<_>>().join(" "));
    let rules = bounds.split([';', '\n']).map(str::trim).filter(|rule| !rule.is_empty());
    rules.map(rule).collect::<Vec<_>>().join("; ")
}

fn code(word: &str) -> String {
    format!("\\texttt{{{}}}", literal(word))
}

/// For a rule such as `n, m: 1..1e5, w: 1..1`.
fn ranges(rule: &str) -> Option<String> {
    let (mut formulas, mut names) = (Vec::new(), Vec::new());
    for part in rule.split(',') {
        let Some((name, range)) = part.split_once(':') else {
            names.push(term(part)?);
            continue;
        };
        names.push(term(name)?);
        let (least, most) = range.split_once("..").unwrap_or((range, range));
        let (least, most, names) = (term(least)?, term(most)?, std::mem::take(&mut names).join(", "));
        formulas.push(match least == most {
            true => format!("${names} = {least}$"),
            false => format!("${least} \\le {names} \\le {most}$"),
        });
    }
    names.is_empty().then(|| formulas.join(", "))
}

/// A number, a name or a sum of them.
fn term(text: &str) -> Option<String> {
    let atom = |atom: &str| {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        match atom.split_once(['e', 'E']).filter(|(factor, power)| is_number(factor) && is_number(power)) {
            Some(("1", power)) => Some(format!("10^{{{power}}}")),
            Some((factor, power)) => Some(format!("{factor} \\times 10^{{{power}}}")),
            None if !atom.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'.') => None,
            None if atom.len() > 1 && !is_number(atom) => Some(format!("\\mathit{{{atom}}}")),
            None => Some(atom.to_owned()),
        }
    };
    let summand = |part: &str| {
        let name = part.trim_end_matches(['+', '-']);
        Some(atom(name.trim())? + &part[name.len()..])
    };
    text.trim().split_inclusive(['+', '-']).map(summand).collect()
}

#[cfg(test)]
mod tests {
    use super::constraints;

    #[test]
    fn ranges_become_formulas() {
        let expected = "$1 \\le n, m \\le 2 \\times 10^{5}$, $w = 1$; $-10^{9} \\le \\mathit{cost} \\le n-1$";
        assert_eq!(constraints("n, m: 1..2e5, w: 1..1; cost: -1e9..n - 1"), expected);
        assert_eq!(constraints("a[i] % 2"), "\\texttt{a[i]} \\texttt{\\%} \\texttt{2}");
    }
}
