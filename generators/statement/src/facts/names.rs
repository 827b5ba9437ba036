//! Finds the field that a symbol stands for.

use super::Domain;
use crate::layout::{Field, Placed, runs};
use crate::sentence::Place;
use crate::term::{STRING, SUBJECT, Symbol, Term};

/// Where a symbol stands.
#[derive(Clone, Copy)]
pub struct Context {
    pub sentence: usize,
    pub place: Place,
    /// The kind of line that is meant.
    pub kind: Option<usize>,
}

pub struct Names<'l> {
    pub fields: Vec<Placed<'l>>,
    /// What each field is called in the format. No two are alike.
    pub written: Vec<String>,
}

impl<'l> Names<'l> {
    pub fn new(fields: Vec<Placed<'l>>) -> Self {
        let mut written: Vec<String> = Vec::new();
        for Placed { field, .. } in &fields {
            let fixed = field
                .indices
                .iter()
                .flatten()
                .map(|index| index.written(&|part| part.symbols().iter().map(|it| it.name.clone()).collect()));
            let stem = rewrite!(&fixed.fold(field.name.clone(), |name, index| name + &index), r"[\W_]" => "");
            let is_reserved = |name: &str| {
                re!(r"^(?i:i|j|if|in|of|or|sum|total|count|min|max|len|abs|tree|graph|dag|number|string|lines?|rows|cases|tests|queries|times)$").is_match(name)
            };
            let mut options = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
            written.push(options.find(|name| !is_reserved(name) && !written.contains(name)).unwrap_or(stem));
        }
        Names { fields, written }
    }

    pub fn kinds(&self) -> Vec<Option<usize>> {
        let mut kinds: Vec<_> = self.fields.iter().filter(|it| it.kind.is_some()).map(|it| it.kind).collect();
        kinds.dedup();
        if kinds.is_empty() { vec![None] } else { kinds }
    }

    /// A count of the layout, which stands before the field `user`.
    pub fn count(&self, count: &Term, user: usize) -> Option<Term> {
        let earlier = |name: &str| {
            (0..user).rfind(|&id| self.fields[id].field.name == name && self.fields[id].field.length.is_none())
        };
        let like = |name: &str| {
            earlier(name).or_else(|| earlier(&name.to_lowercase())).or_else(|| earlier(&name.to_uppercase()))
        };
        count.mapped(&|part| {
            let Term::Symbol(symbol) = part else { return None };
            let exact = (0..user).rfind(|&id| {
                *self.fields[id].field == Field { sentence: self.fields[id].field.sentence, ..Field::of(symbol) }
            });
            let field = |id| Term::Field(id, Vec::new());
            let letters =
                || symbol.name.chars().map(|c| like(&c.to_string()).map(field)).reduce(|a, b| Some(a?.op("*", b?)))?;
            exact
                .or_else(|| like(&symbol.name))
                .map(field)
                .or_else(letters)
                .or_else(|| (symbol.name == "i").then(|| part.clone()))
        })
    }

    /// How many items a list or a column has.
    pub fn length(&self, id: usize) -> Option<Term> {
        let Placed { field, repeats, .. } = &self.fields[id];
        self.count(field.length.as_ref().or(repeats.last().map(|(_, count)| *count))?, id)
    }

    pub fn is_count(&self, id: usize) -> bool {
        (id + 1..self.fields.len()).any(|user| {
            let Placed { field, repeats, .. } = &self.fields[user];
            let counts = field.length.iter().chain(repeats.iter().map(|(_, count)| *count));
            counts.filter_map(|count| self.count(count, user)).any(|count| count.fields().contains(&id))
        })
    }

    /// The fields that the latest sentence up to this one has declared.
    fn latest(&self, context: Context) -> Vec<usize> {
        let declared = |id: &usize| self.fields[*id].field.sentence.filter(|&sentence| sentence <= context.sentence);
        let latest = (0..self.fields.len()).filter_map(|id| declared(&id)).max();
        (0..self.fields.len()).filter(|id| declared(id) == latest).collect()
    }

    /// The latest list, or the one or two values of the latest repeated line.
    pub fn latest_columns(&self, context: Context) -> Vec<usize> {
        let (lists, columns): (Vec<_>, Vec<_>) =
            self.latest(context).into_iter().partition(|&id| self.fields[id].field.length.is_some());
        let is_column = |id: &usize| !self.fields[*id].repeats.is_empty();
        let found = if lists.is_empty() { columns.into_iter().filter(is_column).collect() } else { lists };
        let is_point = found.iter().all(|&id| re!("^(?i)[xyz]$").is_match(&self.fields[id].field.name));
        if found.len() <= 2 || is_point { found } else { Vec::new() }
    }

    fn subject(&self, is_string: bool, context: Context, domains: &[Domain]) -> Vec<usize> {
        let mut ids = self.latest(context);
        ids.retain(|&id| !self.is_count(id));
        let narrow = |ids: &mut Vec<usize>, wanted: &dyn Fn(usize) -> bool| {
            if ids.iter().any(|&id| wanted(id)) {
                ids.retain(|&id| wanted(id));
            }
        };
        if is_string {
            narrow(&mut ids, &|id| !domains[id].is_number);
            narrow(&mut ids, &|id| domains[id].is_text);
            narrow(&mut ids, &|id| re!(r"^(?i:[stcw])_*$").is_match(&self.fields[id].field.name));
        }
        narrow(&mut ids, &|id| self.fields[id].field.length.is_some());
        // The legend is about no line in particular.
        if context.place != Place::Input && ids.len() > 1 && !ids.iter().all(|&id| domains[id].is_text) {
            ids.clear();
        }
        ids
    }

    /// Several where `x[i]` stands for `x[1]` and `x[2]`.
    fn find(&self, symbol: &Symbol, context: Context, domains: &[Domain]) -> Vec<usize> {
        if symbol.name == SUBJECT || symbol.name == STRING {
            return self.subject(symbol.name == STRING, context, domains);
        }
        let fits = |id: &usize| {
            let Placed { field, kind, .. } = &self.fields[*id];
            let agrees =
                |(own, given): (&Option<Term>, &Term)| own.as_ref().is_none_or(|own| own == given || runs(given));
            let is_joined = || symbol.indices.is_empty() && self.written[*id] == symbol.name;
            let is_named =
                field.name.eq_ignore_ascii_case(&symbol.name) && field.indices.iter().zip(&symbol.indices).all(agrees);
            let is_index =
                runs(&Term::Symbol(symbol.clone())) && symbol.indices.is_empty() && !field.indices.is_empty();
            (is_named || is_joined()) && !is_index && (kind.is_none() || *kind == context.kind)
        };
        let rank = |id: &usize| {
            let field = self.fields[*id].field;
            let declared =
                field.sentence.filter(|&sentence| sentence <= context.sentence && context.place == Place::Input);
            let is_exact = field
                .indices
                .iter()
                .zip(&symbol.indices)
                .all(|(own, given)| own.as_ref().map_or(runs(given), |own| own == given));
            (
                field.name == symbol.name,
                declared == Some(context.sentence),
                field.indices.len() == symbol.indices.len(),
                is_exact,
                declared,
            )
        };
        let best = (0..self.fields.len()).filter(fits).map(|id| rank(&id)).max();
        let is_other_case = best.is_some_and(|best| !best.0) && ["i", "j", "k"].contains(&symbol.name.as_str());
        (0..self.fields.len()).filter(fits).filter(|id| Some(rank(id)) == best && !is_other_case).collect()
    }

    pub fn all(&self, symbols: &[Symbol], context: Context, domains: &[Domain]) -> Option<Vec<usize>> {
        let mut ids = Vec::new();
        for symbol in symbols {
            ids.extend(Some(self.find(symbol, context, domains)).filter(|found| !found.is_empty())?);
        }
        ids.sort_unstable();
        ids.dedup();
        Some(ids)
    }

    /// The term with fields for its symbols, once for each of the fields that a symbol stands for. `i` and `j` stay.
    pub fn tie(&self, term: &Term, context: Context, domains: &[Domain]) -> Option<Vec<Term>> {
        let copies = term.symbols().iter().map(|symbol| self.find(symbol, context, domains).len()).max().unwrap_or(0);
        (0..copies.max(1)).map(|copy| self.tie_copy(term, copy, context, domains)).collect()
    }

    fn tie_copy(&self, term: &Term, copy: usize, context: Context, domains: &[Domain]) -> Option<Term> {
        term.mapped(&|part| {
            let Term::Symbol(symbol) = part else { return None };
            let found = self.find(symbol, context, domains);
            let Some(&id) = found.get(copy).or(found.first()) else {
                if ["i", "j", "*"].contains(&symbol.name.as_str()) {
                    return Some(part.clone());
                }
                // `HW` is a product.
                let (first, rest) = symbol.name.split_at_checked(1).filter(|(_, rest)| (1..3).contains(&rest.len()))?;
                let product = Term::named(first).op("*", Term::Symbol(Symbol { name: rest.into(), ..symbol.clone() }));
                return self.tie_copy(&product, copy, context, domains);
            };
            let own = &self.fields[id].field.indices;
            let varying =
                symbol.indices.iter().enumerate().filter(|(axis, _)| own.get(*axis).is_none_or(Option::is_none));
            // An index may have any letter, as in `A[h,w]`.
            let index = |(axis, index): (usize, &Term)| match index {
                Term::Symbol(it)
                    if it.name.len() == 1
                        && !self.fields.iter().any(|other| other.field.name == it.name)
                        && it.name != "j" =>
                {
                    Some(Term::named(if it.name == "*" { "*" } else { ["i", "j"][axis.min(1)] }))
                }
                _ => self.tie_copy(index, 0, context, domains),
            };
            Some(Term::Field(id, varying.map(index).collect::<Option<_>>()?))
        })
    }
}
