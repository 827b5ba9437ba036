//! Reads a diagram of the input, as AtCoder draws them: `A_1 A_2 ... A_N`, with dots for further lines.

use super::kinds;
use crate::layout::{Field, Line};
use crate::term::{Symbol, Term};
use crate::{formula, math};

const MAX_ROWS: usize = 60;

/// The symbols of one line. `None` is an ellipsis.
type Row = Vec<Option<Symbol>>;

/// The first diagram is the whole input. Later ones show what a `case` or a `query` in it is.
pub fn layouts(diagrams: &[&str], kinds: Option<&Line>) -> Vec<Vec<Line>> {
    let Some((whole, parts)) = diagrams.split_first() else { return Vec::new() };
    let shown: Option<Vec<_>> = parts
        .iter()
        .flat_map(|part| part.lines())
        .filter(|line| !line.trim().is_empty())
        .map(|line| kinds::kind(&math::plain(line)))
        .collect();
    let shown = shown.filter(|kinds| kinds.len() > 1).map(Line::Kinds);
    let mut bodies: Vec<Vec<Line>> = shown.iter().chain(kinds).map(|kinds| vec![kinds.clone()]).collect();
    let is_tagged = parts.first().is_some_and(|part| math::plain(part).starts_with(|c: char| !c.is_alphabetic()));
    if let Some(body) = parts.first().and_then(|part| lines(part)).filter(|_| !is_tagged) {
        bodies.insert(0, body);
    }
    let Some(outline) = lines(whole) else { return Vec::new() };
    let mut layouts: Vec<_> = bodies.iter().map(|body| with_body(&outline, body)).collect();
    // The first line may be shown alone, and then one test case.
    if let ([Line::Values(first)], Some(body)) = (&outline[..], bodies.first()) {
        layouts.push(vec![outline[0].clone(), Line::Repeat { count: Term::named(&first[0].name), body: body.clone() }]);
    }
    layouts.extend(parts.first().and_then(|part| lines(part)).map(|rest| [outline.clone(), rest].concat()));
    layouts.push(outline);
    layouts.dedup();
    layouts
}

fn with_body(outline: &[Line], body: &[Line]) -> Vec<Line> {
    let is_placeholder =
        |lines: &[Line]| matches!(lines, [Line::Values(fields)] if fields.len() == 1 && fields[0].name.len() > 3);
    let fill = |line: &Line| match line {
        Line::Repeat { count, body: old } if is_placeholder(old) => {
            Line::Repeat { count: count.clone(), body: body.to_vec() }
        }
        other => other.clone(),
    };
    outline.iter().map(fill).collect()
}

fn lines(diagram: &str) -> Option<Vec<Line>> {
    let mut rows: Vec<Row> = diagram.lines().map(row).filter(|row| !row.is_empty()).take(MAX_ROWS).collect();
    rows.dedup_by(|a, b| is_dots(a) && is_dots(b));
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < rows.len() {
        let (line, length) = repeat(&rows[start..]).or_else(|| Some((Line::Values(values(&rows[start])?), 1)))?;
        lines.push(line);
        start += length;
    }
    Some(lines)
}

fn row(line: &str) -> Row {
    let text = rewrite!(&math::plain(&line.replace("$$", "$ $")), r"^[:. ]+$|:" => " ... ", r"\[(\d)(\d)\]" => |found: &regex_lite::Captures| {
        // `A_{11}` is a corner of a grid, unless it is the last of a list.
        if re!(r"\{?11\}|\{[2-9]1\}").is_match(line) { format!("[{},{}]", &found[1], &found[2]) } else { found[0].to_owned() }
    });
    let pieces = text.split("...").map(|piece| formula::symbols(piece).into_iter().map(Some).collect::<Row>());
    pieces.collect::<Vec<_>>().join(&None)
}

fn is_dots(row: &Row) -> bool {
    row.iter().all(Option::is_none)
}

fn names(row: &Row) -> Vec<&str> {
    let mut names: Vec<_> = row.iter().flatten().map(|symbol| symbol.name.as_str()).collect();
    names.dedup();
    names
}

/// The repeat that these rows start with, and how many rows it takes.
fn repeat(rows: &[Row]) -> Option<(Line, usize)> {
    (1..=4).find_map(|period| {
        let first = rows.get(..period).filter(|first| !first.iter().any(is_dots))?;
        let is_copy = |at: usize| {
            rows.get(at..at + period).is_some_and(|copy| copy.iter().map(names).eq(first.iter().map(names)))
        };
        let (mut end, mut last, mut has_dots) = (period, None, false);
        while is_copy(end) || (rows.get(end).is_some_and(is_dots) && is_copy(end + 1)) {
            has_dots |= !is_copy(end);
            end += usize::from(!is_copy(end)) + period;
            last = Some(&rows[end - period..end]);
        }
        let (from, to) = (first[0].iter().flatten().next()?, last?[0].iter().flatten().next()?);
        let axis = (0..from.indices.len()).find(|&axis| to.indices.get(axis) != from.indices.get(axis))?;
        // A few lines of single values are clearer as they are.
        if !has_dots && end <= 4 && !first[0].contains(&None) && first[0].len() < 3 {
            return None;
        }
        let start = from.indices[axis].constant()?;
        let count = to.indices.get(axis)?.clone().plus(1 - start);
        let mut body = Vec::new();
        for (top, bottom) in first.iter().zip(last?) {
            body.push(Line::Values(repeated_values(top, bottom, axis, start, &count)?));
        }
        Some((Line::Repeat { count, body }, end))
    })
}

/// `top` and `bottom` are the same line of the first and the last repetition.
fn repeated_values(top: &Row, bottom: &Row, axis: usize, start: i128, count: &Term) -> Option<Vec<Field>> {
    let (mut fields, last) = (values(top)?, values(bottom).unwrap_or_default());
    for (place, field) in fields.iter_mut().enumerate() {
        let own_axis = axis.min(field.indices.len().saturating_sub(1));
        field.indices.get_mut(own_axis).into_iter().for_each(|index| *index = None);
        let last_length = last.get(place).and_then(|last| last.length.clone()).unwrap_or(Term::Number(1));
        match (field.length.clone(), last_length) {
            (None, _) => field.first = start,
            // The rows of a triangle grow or shrink by one.
            (Some(length), last) if length != last && length.symbols().iter().all(|it| it.indices.is_empty()) => {
                let shrinks = last.constant().is_some() || length == *count;
                field.length = Some(if shrinks {
                    length.plus(1).op("-", Term::named("i"))
                } else {
                    Term::named("i").plus(length.constant()? - 1)
                });
            }
            _ => {}
        }
    }
    Some(fields)
}

fn values(row: &Row) -> Option<Vec<Field>> {
    let (mut fields, mut rest) = (Vec::new(), &row[..]);
    while let Some(head) = rest.first() {
        let head = head.as_ref()?;
        let run =
            &rest[..rest.iter().take_while(|it| it.as_ref().is_none_or(|symbol| symbol.name == head.name)).count()];
        let mut field = Field::of(head);
        if run.contains(&None) || run.len() > 4 || (run.len() > 2 && head.indices.len() == 2) {
            let last = run.last()?.as_ref()?;
            let axis = (0..head.indices.len()).rfind(|&axis| last.indices.get(axis) != head.indices.get(axis))?;
            let end = last.indices.get(axis)?.clone();
            field.first = head.indices[axis].constant().unwrap_or(1);
            field.length = Some(head.indices[axis].constant().map_or_else(
                || end.clone().plus(1).op("-", head.indices[axis].clone()),
                |first| end.clone().plus(1 - first),
            ));
            field.indices[axis] = None;
            rest = &rest[run.len()..];
        } else {
            // In `S_i S_j`, the indices are parts of two names.
            if row.iter().flatten().any(|other| other.name == head.name && Field::of(other) == field && other != head) {
                field.indices = head.indices.iter().cloned().map(Some).collect();
            }
            rest = &rest[1..];
        }
        fields.push(field);
    }
    Some(fields)
}
