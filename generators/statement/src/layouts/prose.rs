//! Proposes layouts for an input that is described in sentences, as on Codeforces, Kattis and Luogu.

use super::declarations::{Declaration, declarations};
use crate::claim::Reading;
use crate::layout::{self, Field, Line};
use crate::sentence::Place;
use crate::term::Term;

const MAX_LAYOUTS: usize = 40;
const MAX_JOINED_LAYOUTS: usize = 10;

/// The ways to lay out one declaration, the likeliest first.
type Options = Vec<Vec<Line>>;

pub fn layouts(readings: &[Reading], kinds: Option<&Line>) -> Vec<Vec<Line>> {
    let declarations = declarations(readings);
    let mut layouts = layouts_of(&declarations, readings, kinds);
    let joined = with_lines_continued(&declarations);
    if joined.len() < declarations.len() {
        layouts.extend(layouts_of(&joined, readings, kinds).into_iter().take(MAX_JOINED_LAYOUTS));
    }
    layouts
}

/// Adds the values of each declaration that starts no line to those of the latest one before it.
fn with_lines_continued(declarations: &[Declaration]) -> Vec<Declaration> {
    let mut joined: Vec<Declaration> = Vec::new();
    for declaration in declarations {
        let continues = declaration.may_continue_line && declaration.lines.is_none() && !declaration.fields.is_empty();
        match joined.iter_mut().rfind(|earlier| continues && !earlier.fields.is_empty()) {
            Some(earlier) => {
                earlier.fields.extend(declaration.fields.clone());
                earlier.items = declaration.items.clone().or(earlier.items.take());
            }
            None => joined.push(declaration.clone()),
        }
    }
    joined
}

fn layouts_of(declarations: &[Declaration], readings: &[Reading], kinds: Option<&Line>) -> Vec<Vec<Line>> {
    let input: Vec<_> =
        readings.iter().filter(|it| it.place == Place::Input).map(|it| it.text.to_lowercase()).collect();
    let input = input.join(" ");
    let first = declarations.iter().find(|it| !it.fields.is_empty()).map(|it| &it.fields[..]);
    let has_tests =
        re!(r"test ?cases|number of (\w+ )?(tests|sets|queries|games|scenarios|cases|arrays|boards|datasets)|each (test|query|set)")
            .is_match(&input);
    let tests = first.filter(|fields| fields.len() == 1 && has_tests).map(|fields| Term::named(&fields[0].name));
    let has_gaps = re!(r"(empty|blank) line").is_match(&input);

    let mut layouts = Vec::new();
    let wrappings = if tests.is_some() { vec![tests, None] } else { vec![None] };
    for (wrapping, kinds) in
        wrappings.iter().flat_map(|it| kinds.map(Some).into_iter().chain([None]).map(move |kinds| (it, kinds)))
    {
        for (cost, mut lines) in combinations(&all_options(declarations, wrapping.as_ref(), kinds)) {
            if let (Some(count), true) = (wrapping, lines.len() > 1) {
                let gap = has_gaps.then(|| Line::Values(Vec::new()));
                let body = gap.into_iter().chain(lines.split_off(1)).collect();
                lines.push(Line::Repeat { count: count.clone(), body });
            }
            layouts.push((cost, lines));
        }
    }
    layouts.sort_by_key(|(cost, _)| *cost);
    layouts.into_iter().map(|(_, lines)| lines).filter(|lines| !lines.is_empty()).take(MAX_LAYOUTS).collect()
}

/// The cheapest ways to take one option of each. A later option costs more.
fn combinations(all: &[Options]) -> Vec<(usize, Vec<Line>)> {
    all.iter().fold(vec![(0, Vec::new())], |so_far, options| {
        let mut longer: Vec<_> = so_far
            .iter()
            .flat_map(|(cost, lines)| {
                options.iter().enumerate().map(move |(rank, option)| (cost + rank, [&lines[..], option].concat()))
            })
            .collect();
        longer.sort_by_key(|(cost, _)| *cost);
        longer.truncate(MAX_LAYOUTS);
        longer
    })
}

fn all_options(declarations: &[Declaration], tests: Option<&Term>, mut kinds: Option<&Line>) -> Vec<Options> {
    let (mut all, mut counts) = (Vec::<Options>::new(), Vec::new());
    // "The next m lines describe the edges. Each contains u and v."
    let mut pending = None;
    let of_kinds = kinds.map(|kinds| layout::fields(std::slice::from_ref(kinds))).unwrap_or_default();
    let last_count = declarations.iter().rposition(|it| it.lines.is_some());
    for (place, declaration) in declarations.iter().enumerate() {
        let stated =
            declaration.lines.clone().filter(|lines| tests.is_none_or(|tests| !lines.parts().contains(&tests)));
        pending = stated.or(pending);
        if let (Some(count), Some(line), true) = (&pending, kinds, Some(place) == last_count) {
            all.push(vec![vec![Line::Repeat { count: count.clone(), body: vec![line.clone()] }]]);
            return all;
        }
        let is_of_kinds = |field: &Field| of_kinds.iter().any(|it| it.field.name == field.name);
        if let Some(line) = kinds.take_if(|_| last_count.is_none() && declaration.fields.iter().any(is_of_kinds)) {
            all.push(
                counts
                    .iter()
                    .rev()
                    .map(|count: &Term| vec![Line::Repeat { count: count.clone(), body: vec![line.clone()] }])
                    .collect(),
            );
            return all;
        }
        if declaration.fields.is_empty() {
            continue;
        }
        let mut options = options(declaration, pending.take(), &counts);
        // A sentence may only go on about values that an earlier one has placed.
        if declaration.fields.iter().all(|field| field.name.contains('_') || ["s", "a"].contains(&field.name.as_str()))
            && !all.is_empty()
        {
            options.insert(1, Vec::new());
        }
        all.push(options);
        let singles = declaration.fields.iter().filter(|field| field.indices.is_empty() && declaration.items.is_none());
        counts.extend(singles.map(|field| Term::named(&field.name)).filter(|count| Some(count) != tests));
    }
    all
}

/// `counts` are the earlier values that might count something.
fn options(declaration: &Declaration, lines: Option<Term>, counts: &[Term]) -> Options {
    let fields = &declaration.fields;
    let line = |fields: &[Field]| Line::Values(fields.to_vec());
    let each_alone = |fields: &[Field]| fields.chunks(1).map(line).collect::<Vec<_>>();
    let repeat = |count: &Term, body| vec![Line::Repeat { count: count.clone(), body }];
    let singles: Vec<_> = fields.iter().map(|field| Field { length: None, ..field.clone() }).collect();
    let with_length = |length: &Term| {
        let is_count = |field: &Field| length.symbols().iter().any(|symbol| symbol.name == field.name);
        let has_indexed = fields.iter().any(|field| field.indices.contains(&None) && !is_count(field));
        let has_shown = fields.iter().any(|field| field.length.is_some());
        let is_list = |field: &Field| !has_shown && !is_count(field) && (field.indices.contains(&None) || !has_indexed);
        let listed = |field: &Field| Field {
            length: field.length.clone().or(is_list(field).then(|| length.clone())),
            ..field.clone()
        };
        fields.iter().map(listed).collect::<Vec<_>>()
    };
    let length = fields.iter().find_map(|field| field.length.clone()).or(declaration.items.clone());
    let mut options = match (&lines, &length) {
        (Some(lines), Some(length)) => {
            let lists = with_length(length);
            vec![repeat(lines, vec![line(&lists)]), repeat(lines, vec![line(&singles)]), each_alone(&lists)]
        }
        (Some(lines), None) if lines.constant() == Some(fields.len() as i128) => {
            vec![each_alone(fields), repeat(lines, vec![line(fields)])]
        }
        (Some(lines), None) if lines.constant() == Some(2) && fields.len() == 4 => {
            vec![repeat(lines, vec![line(fields)]), fields.chunks(2).map(line).collect(), vec![line(fields)]]
        }
        (Some(lines), None) => {
            let rows = counts.iter().rev().take(2).map(|count| repeat(lines, vec![line(&with_length(count))]));
            [repeat(lines, vec![line(fields)]), vec![line(fields)]].into_iter().chain(rows).collect()
        }
        (None, Some(length)) => {
            let lists = with_length(length);
            let (before, after) = lists.split_at(lists.iter().position(|field| field.length.is_some()).unwrap_or(0));
            let apart = Some(line(before)).filter(|_| !before.is_empty()).into_iter().chain(each_alone(after));
            vec![vec![line(&lists)], apart.collect(), repeat(length, vec![line(&singles)]), vec![line(&singles)]]
        }
        (None, None) => vec![vec![line(fields)], each_alone(fields)],
    };
    if lines.is_none() && !counts.is_empty() {
        let guesses = counts.iter().rev().take(3).flat_map(|count| [count.clone(), count.clone().plus(-1)]);
        let guessed: Options = guesses
            .flat_map(|count| match &length {
                Some(length) => vec![repeat(&count, vec![line(&with_length(length))])],
                None if fields.len() == 1 => vec![vec![line(&with_length(&count))], repeat(&count, vec![line(fields)])],
                None => vec![repeat(&count, vec![line(fields)])],
            })
            .collect();
        options.extend(guessed);
    }
    options.dedup();
    options
}
