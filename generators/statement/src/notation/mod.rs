//! Writes a layout and its facts in the notation of formats.

mod graph;
mod grid;
mod values;

use std::collections::BTreeSet;

use crate::facts::{Extra, Facts};
use crate::layout::{Field, Line};
use crate::term::Term;
pub use values::Guesses;

pub struct Written {
    pub text: String,
    /// The fields of which something was guessed from the samples.
    pub guessed: Vec<usize>,
}

struct Writer<'w> {
    facts: &'w Facts<'w>,
    guesses: &'w Guesses,
    /// Those that are still to be written.
    extras: Vec<&'w Extra>,
    /// The fields that can be mentioned here as they are.
    visible: Vec<usize>,
    next_field: usize,
    guessed: Vec<usize>,
}

/// `None` if one of the extras has no place in it.
pub fn write(lines: &[Line], facts: &Facts, extras: &[&Extra], guesses: &Guesses) -> Option<Written> {
    // Two sentences may say the same.
    let unique = extras.iter().enumerate().filter(|(place, extra)| !extras[..*place].contains(extra));
    let extras = unique.map(|(_, extra)| *extra).collect();
    let mut writer = Writer { facts, guesses, extras, visible: Vec::new(), next_field: 0, guessed: Vec::new() };
    let mut text = writer.block(lines)?;
    text.extend(writer.sums(|_, _| true));
    writer.extras.retain(|extra| **extra != Extra::Graph("directed"));
    writer.guessed.dedup();
    writer.extras.is_empty().then(|| Written { text: text.join("\n"), guessed: writer.guessed })
}

impl<'w> Writer<'w> {
    /// Takes out the extras that `write` can write.
    fn take<T>(&mut self, write: impl Fn(&Self, &'w Extra) -> Option<T>) -> Vec<T> {
        let written: Vec<_> = self.extras.iter().map(|extra| write(self, extra)).collect();
        let mut is_written = written.iter().map(Option::is_some);
        self.extras.retain(|_| is_written.next() == Some(false));
        written.into_iter().flatten().collect()
    }

    fn block(&mut self, lines: &[Line]) -> Option<Vec<String>> {
        let mut text = Vec::new();
        for line in lines {
            match line {
                Line::Values(fields) if fields.is_empty() => text.push("empty[0]: 0..0".to_owned()),
                Line::Values(fields) => text.push(self.line(fields)?),
                Line::Repeat { count, body } => text.extend(self.repeat(count, body)?),
                Line::Kinds(kinds) => {
                    for (place, (tag, fields)) in kinds.iter().enumerate() {
                        let outside = self.visible.len();
                        let tag = if tag.parse::<u32>().is_ok() { tag.clone() } else { format!("\"{tag}\"") };
                        let rest = if fields.is_empty() { String::new() } else { format!(", {}", self.line(fields)?) };
                        text.push(format!("{}{tag}{rest}", if place > 0 { "| " } else { "" }));
                        self.visible.truncate(outside);
                    }
                }
            }
        }
        Some(text)
    }

    fn line(&mut self, fields: &[Field]) -> Option<String> {
        let ids = self.next_field..self.next_field + fields.len();
        self.next_field = ids.end;
        let mut items = Vec::new();
        for id in ids.clone() {
            items.push(self.declaration(id)?);
            self.visible.push(id);
        }
        items.extend(self.conditions(&[]));
        items.extend(
            self.sums(|id, spans_tests| ids.contains(&id) && !spans_tests && fields[id - ids.start].length.is_some()),
        );
        Some(items.join(", "))
    }

    fn repeat(&mut self, count: &Term, body: &[Line]) -> Option<Vec<String>> {
        let (first, outside) = (self.next_field, self.visible.len());
        let count = self.facts.names.count(count, first)?;
        if let Some(graph) = self.graph(&count, body) {
            self.visible.truncate(outside);
            return Some(vec![graph]);
        }
        let own = first..first + if let [Line::Values(fields)] = body { fields.len() } else { 0 };
        let keys = self.take(|writer, extra| match extra {
            Extra::DistinctTuples(ids) if !ids.is_empty() && ids.iter().all(|id| own.contains(id)) => Some(ids.clone()),
            Extra::Arranged(id, "distinct") if own.contains(id) && writer.facts.domains[*id].is_text => Some(vec![*id]),
            _ => None,
        });
        let distinct = match &keys[..] {
            [] => String::new(),
            [key, rest @ ..] if rest.iter().any(|other| other != key) => return None,
            [key, ..] if key.len() == own.len() => " distinct".to_owned(),
            [key, ..] => format!(
                " distinct({})",
                key.iter().map(|&id| &*self.facts.names.written[id]).collect::<Vec<_>>().join(", ")
            ),
        };
        let (count, lines) = (self.term(&count), self.block(body)?);
        if let ([row], "") = (&lines[..], &*distinct)
            && let Some(grid) = self.grid(&count, row)
        {
            self.visible.truncate(outside);
            return Some(vec![grid]);
        }
        let head = format!("repeat {count}{distinct} {{");
        let mut text = match &lines[..] {
            [only] => vec![format!("{head} {only} }}")],
            lines => {
                [head].into_iter().chain(lines.iter().map(|line| format!("  {line}"))).chain(["}".to_owned()]).collect()
            }
        };
        let columns = self.visible.split_off(outside);
        text.extend(self.conditions(&columns));
        text.extend(self.sums(|id, spans_tests| columns.contains(&id) && !spans_tests));
        Some(text)
    }

    /// Those that can be stated here. `columns` are the fields of a repeat that has just ended.
    fn conditions(&mut self, columns: &[usize]) -> Vec<String> {
        let mut conditions = self.take(|writer, extra| {
            let Extra::Condition(condition) = extra else { return None };
            let mentions = condition
                .parts()
                .into_iter()
                .filter_map(|part| if let Term::Field(id, indices) = part { Some((*id, indices)) } else { None });
            let first = condition
                .fields()
                .into_iter()
                .map(|id| &writer.facts.names.fields[id])
                .rfind(|it| it.field.indices.contains(&None))
                .map_or(1, |it| it.field.first);
            let counted = condition.mapped(&|part| match part {
                Term::Field(id, indices) => {
                    Some(Term::Field(*id, writer.indices(*id, indices, columns.contains(id), first)?))
                }
                _ => Some(if *part == Term::named("i") { part.clone().plus(first - 1) } else { part.clone() }),
            });
            let is_known = mentions.into_iter().all(|(id, _)| writer.visible.contains(&id) || columns.contains(&id));
            Some(writer.term(&counted.filter(|_| is_known)?))
        });
        conditions.dedup();
        conditions
    }

    /// The indices that the notation needs for this mention. The statement's `i` counts from `first`.
    fn indices(&self, id: usize, given: &[Term], is_column: bool, first: i128) -> Option<Vec<Term>> {
        let (field, domain) = (self.facts.names.fields[id].field, &self.facts.domains[id]);
        let is_count = given == [Term::named("*")];
        let is_indexed = field.length.is_some() || (domain.is_text && (is_count || given.len() > field.indices.len()));
        let needed = usize::from(is_indexed) + usize::from(is_column);
        if is_count || given.len() < needed {
            let is_row = !is_column && field.indices.len() > usize::from(field.length.is_some());
            return (!(is_count && is_row))
                .then(|| ["i", "j"][..needed].iter().map(|name| Term::named(name)).collect());
        }
        // Within a repeat, its own index is left out.
        let (outer, own) = given.split_at(given.len() - needed);
        let is_current = |index: &Term| *index == Term::named("i") || (needed == 0 && matches!(index, Term::Symbol(_)));
        let is_mirrored = !outer.is_empty() && own == [Term::named("i")];
        let position = |index: &Term| match index.symbols().is_empty() {
            true => index.clone().plus(1 - field.first),
            false => index.clone().plus(first - field.first),
        };
        let is_row = !outer.is_empty() && needed > 0;
        (outer.iter().all(is_current) && !is_mirrored && !is_row).then(|| own.iter().map(position).collect())
    }

    /// Those whose last field is `wanted`, which is also told whether the sum spans the test cases.
    fn sums(&mut self, wanted: impl Fn(usize, bool) -> bool) -> Vec<String> {
        let mut sums = self.take(|writer, extra| {
            let Extra::Sum { term, relation, bound, spans_tests } = extra else { return None };
            let bare = term.mapped(&|part| {
                Some(if let Term::Field(id, _) = part { Term::Field(*id, Vec::new()) } else { part.clone() })
            })?;
            wanted(term.fields().into_iter().max()?, *spans_tests)
                .then(|| format!("sum {} {relation} {}", writer.term(&bare), writer.term(bound)))
        });
        let mut seen = BTreeSet::new();
        sums.retain(|sum| seen.insert(sum.clone()));
        sums
    }

    fn term(&self, term: &Term) -> String {
        let text = term.written(&|part| match part {
            Term::Field(id, indices) => {
                let name = self.facts.names.written[*id].clone();
                indices.iter().fold(name, |text, index| format!("{text}[{}]", self.term(index)))
            }
            Term::Symbol(symbol) => symbol.name.clone(),
            _ => "...".to_owned(),
        });
        let length = |found: &regex_lite::Captures| {
            let id = self.facts.names.written.iter().position(|name| *name == found[1]);
            if id.is_some_and(|id| self.facts.domains[id].is_text) {
                format!("len({})", &found[1])
            } else {
                found[0].to_owned()
            }
        };
        rewrite!(&text, r"abs\((\w+)\)" => length, r"(prime\([^()]*\)) = 1" => "$1")
    }
}
