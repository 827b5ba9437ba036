//! Ties the claims of a statement to the fields of one layout.

mod chains;
mod distinct;
mod names;

pub use names::Names;

use crate::claim::{Claim, Property, Reading};
use crate::formula;
use crate::layout::{self, Line};
use crate::sentence::Place;
use crate::term::{STRING, SUBJECT, Symbol, Term};
use names::Context;

const USUAL_PLACES: u32 = 6;

#[derive(Clone, Default)]
pub struct Bounds {
    pub lower: Vec<Term>,
    pub upper: Vec<Term>,
    /// Bounds through later values. They serve where there are no others.
    pub loose_lower: Vec<Term>,
    pub loose_upper: Vec<Term>,
}

/// What one field may hold.
#[derive(Clone, Default)]
pub struct Domain {
    /// Of a number, or of a string's length.
    pub bounds: Bounds,
    pub is_text: bool,
    /// The sentence that declares it calls it an integer and compares it.
    pub is_number: bool,
    pub letters: String,
    pub words: Vec<String>,
    pub shape: Option<&'static str>,
    pub places: Option<(u32, u32)>,
    /// A bound that stands near its declaration, and may be its own. It serves where there is no other.
    pub likely_most: Option<i128>,
}

/// A part of a format that it can do without, should the samples or the notation refuse it.
#[derive(Clone, Debug, PartialEq)]
pub enum Extra {
    Graph(&'static str),
    Once(char),
    Arranged(usize, &'static str),
    DistinctTuples(Vec<usize>),
    Sum { term: Term, relation: &'static str, bound: Term, spans_tests: bool },
    Condition(Term),
}

pub struct Facts<'l> {
    pub names: Names<'l>,
    pub domains: Vec<Domain>,
    /// Each with the number of its sentence.
    pub extras: Vec<(usize, Extra)>,
    /// The sentences with a claim that fits no field.
    pub unread: Vec<usize>,
}

impl<'l> Facts<'l> {
    pub fn new(lines: &'l [Line], readings: &[Reading]) -> Self {
        let names = Names::new(layout::fields(lines));
        let mut facts = Facts {
            domains: vec![Domain::default(); names.fields.len()],
            names,
            extras: Vec::new(),
            unread: Vec::new(),
        };
        facts.mark_numbers(readings);
        let claims = || {
            readings
                .iter()
                .enumerate()
                .flat_map(|(at, reading)| reading.claims.iter().map(move |claim| (at, reading, claim)))
        };
        // Bars mean a length or an absolute value, and `<` leaves out 1 or 0.01, so the kinds of values come first.
        let gives_kind = |claim: &Claim| {
            matches!(
                claim,
                Claim::Has(_, Property::Text | Property::Letters(_) | Property::Shape(_) | Property::Decimal(..))
            )
        };
        for (sentence, reading, claim) in
            claims().filter(|it| gives_kind(it.2)).chain(claims().filter(|it| !gives_kind(it.2)))
        {
            let kinds: Vec<_> = reading.kind.map_or_else(|| facts.names.kinds(), |kind| vec![Some(kind)]);
            let contexts = kinds.into_iter().map(|kind| Context { sentence, kind, place: reading.place });
            let fitting = contexts.filter(|&context| facts.add(claim, context).is_some()).count();
            let is_lost = fitting == 0 && (reading.place != Place::Legend || reading.text.contains("uarant"));
            if is_lost || facts.may_mean_more_values(claim, sentence, reading) {
                facts.unread.push(sentence);
            }
        }
        facts.bound_by_alternatives();
        facts.bound_parts();
        facts.suppose_tree(readings);
        for (placed, domain) in facts.names.fields.iter().zip(&mut facts.domains) {
            domain.likely_most = placed.field.sentence.and_then(|sentence| first_bound_in_words(&readings[sentence..]));
        }
        facts.extras.sort_by_key(|(_, extra)| match extra {
            Extra::Sum { .. } => 0,
            Extra::Graph(_) => 1,
            _ => 2,
        });
        facts
    }

    fn mark_numbers(&mut self, readings: &[Reading]) {
        for (placed, domain) in self.names.fields.iter().zip(&mut self.domains) {
            let Some(reading) = placed.field.sentence.map(|sentence| &readings[sentence]) else { continue };
            let is_own = |symbol: &Symbol| symbol.name == placed.field.name;
            let is_compared = reading.claims.iter().any(|claim| match claim {
                Claim::Chain(chain) => chain.terms().any(|term| matches!(term, Term::Symbol(it) if is_own(it))),
                _ => false,
            });
            let mut integers = re!(r"integers?(?:,? separated by [a-z ]+:|[:,])? (@L)").captures_iter(&reading.text);
            domain.is_number = is_compared && integers.any(|found| formula::symbols(&found[1]).iter().any(is_own));
        }
    }

    /// A story may say in any words that its n - 1 roads form a tree.
    fn suppose_tree(&mut self, readings: &[Reading]) {
        let is_edge = |u: usize| {
            let (Some(count), [first, second]) = (self.names.length(u), [u, u + 1].map(|id| &self.domains[id].bounds))
            else {
                return false;
            };
            let starts_line = self.names.fields[u].repeats.last().is_some_and(|(start, _)| *start == u)
                && self.names.fields[u].field.length.is_none();
            starts_line && first.lower.len() == 1 && second.upper.contains(&count.plus(1))
        };
        let edge = (0..self.domains.len().saturating_sub(1)).find(|&u| is_edge(u));
        let sentence = edge
            .map(|u| self.names.fields[u].field.sentence.unwrap_or(0))
            .filter(|&sentence| sentence < readings.len());
        self.extras.extend(sentence.map(|sentence| (sentence, Extra::Graph("tree"))));
    }

    /// Bounds on the total of each large count or length in a test case, without which a format may be too large.
    pub fn supposed_sums(&self) -> Vec<Extra> {
        const LARGE: i128 = 1000;
        let sets_size = |id: usize| self.names.is_count(id) || self.domains[id].is_text;
        let counts = (0..self.domains.len()).filter(|&id| self.names.fields[id].repeats.len() == 1 && sets_size(id));
        let supposed = |id: usize| {
            let bound = self.domains[id].bounds.upper.iter().find(|bound| bound.constant() >= Some(LARGE))?.clone();
            let field = Term::Field(id, Vec::new());
            let term = if self.domains[id].is_text { Term::Call("abs".into(), vec![field]) } else { field };
            Some(Extra::Sum { term, relation: "<=", bound, spans_tests: true })
        };
        counts.filter_map(supposed).collect()
    }

    fn add_extra(&mut self, context: Context, extra: Extra) {
        if !self.extras.contains(&(context.sentence, extra.clone())) {
            self.extras.push((context.sentence, extra));
        }
    }

    fn add(&mut self, claim: &Claim, context: Context) -> Option<()> {
        match claim {
            Claim::Chain(chain) => self.add_chain(chain, context)?,
            Claim::Condition(condition) => {
                for condition in self.names.tie(condition, context, &self.domains)? {
                    self.add_extra(context, Extra::Condition(condition));
                }
            }
            Claim::Sum { term, relation, bound, spans_tests } => {
                let (term, bound) = (
                    self.names.tie(term, context, &self.domains)?.pop()?,
                    self.names.tie(bound, context, &self.domains)?.pop()?,
                );
                if let ([id], "<=" | "<" | "=") = (&term.fields()[..], *relation) {
                    self.domains[*id].bounds.loose_upper.push(bound.clone());
                    // Each of many numbers is at most their sum, and so is their count.
                    let count =
                        self.names.fields[*id].repeats.last().and_then(|(_, count)| self.names.count(count, *id));
                    count
                        .iter()
                        .flat_map(Term::fields)
                        .for_each(|count| self.domains[count].bounds.loose_upper.push(bound.clone()));
                }
                self.bound_by_sum(&term, relation, &bound);
                self.add_extra(context, Extra::Sum { term, relation, bound, spans_tests: *spans_tests });
            }
            Claim::Has(subjects, property) => self.add_property(subjects, property, context)?,
            Claim::DistinctTuples(symbols) => {
                let ids = match symbols.is_empty() {
                    true => self.names.latest_columns(context),
                    false => self.names.all(symbols, context, &self.domains)?,
                };
                let extra =
                    if let [id] = ids[..] { Extra::Arranged(id, "distinct") } else { Extra::DistinctTuples(ids) };
                self.add_extra(context, extra);
            }
            Claim::Once(letter) => self.add_extra(context, Extra::Once(*letter)),
            Claim::Graph(word) => self.add_extra(context, Extra::Graph(word)),
        }
        Some(())
    }

    /// In `sum a = k`, nothing else may bound `k`.
    fn bound_by_sum(&mut self, item: &Term, relation: &str, total: &Term) {
        let (Term::Field(id, _), Term::Field(total, _)) = (item, total) else { return };
        let Some(count) = self.names.length(*id) else { return };
        let (whole, bounds) = (count.op("*", item.clone()), &mut self.domains[*total].bounds);
        bounds.loose_lower.extend(["=", "<="].contains(&relation).then(|| whole.clone()));
        bounds.loose_upper.extend((relation == "=").then_some(whole));
    }

    /// In `a = -1 or 1 <= a <= n`, and under several premises, the other sides may be all that bounds `a`.
    fn bound_by_alternatives(&mut self) {
        let mut sides = vec![Vec::new(); self.domains.len()];
        for (_, extra) in &self.extras {
            let Extra::Condition(condition @ Term::Binary("or", ..)) = extra else { continue };
            let Some(id) = condition.fields().into_iter().max() else { continue };
            let is_own = |side: &Term| matches!(side, Term::Field(own, _) if *own == id);
            sides[id].extend(condition.parts().into_iter().filter_map(|part| match part {
                Term::Binary("=" | "<=" | "<", left, right) if is_own(left) => Some((**right).clone()),
                Term::Binary("=" | "<=" | "<", left, right) if is_own(right) => Some((**left).clone()),
                _ => None,
            }));
        }
        for (domain, sides) in self.domains.iter_mut().zip(sides).filter(|(_, sides)| sides.len() > 2) {
            let (constants, variables): (Vec<_>, Vec<_>) = sides.into_iter().partition(|it| it.constant().is_some());
            let values = || constants.iter().filter_map(Term::constant);
            let with_variables =
                |constant: Option<i128>| constant.map(Term::Number).into_iter().chain(variables.clone());
            domain.bounds.loose_lower.push(Term::Call("min".into(), with_variables(values().min()).collect()));
            domain.bounds.loose_upper.push(Term::Call("max".into(), with_variables(values().max()).collect()));
        }
    }

    fn add_property(&mut self, subjects: &[Symbol], property: &Property, context: Context) -> Option<()> {
        let is_text = matches!(property, Property::Text | Property::Letters(_) | Property::Shape(_));
        let named: Vec<_> = subjects.iter().filter(|symbol| symbol.name.len() < 6).cloned().collect();
        let Some(ids) = self.names.all(&named, context, &self.domains).filter(|ids| !ids.is_empty()) else {
            return matches!(property, Property::Text | Property::AtLeast(_)).then_some(());
        };
        if let (Property::Arranged("distinct"), [_, _, ..]) = (property, &ids[..]) {
            let field = |id: usize| Term::Field(id, Vec::new());
            for (place, &id) in ids.iter().enumerate() {
                ids[..place]
                    .iter()
                    .for_each(|&earlier| self.add_extra(context, Extra::Condition(field(earlier).op("!=", field(id)))));
            }
            return Some(());
        }
        let is_order = matches!(property, Property::Arranged(word) if !word.starts_with("permutation"));
        if is_order && ids.len() > named.len() && named.iter().all(|symbol| symbol.name == SUBJECT) {
            // Of lines that are said to be sorted, it is not known by which value.
            return None;
        }
        let is_unnamed = named.iter().all(|symbol| symbol.name == STRING);
        if is_text && is_unnamed && ids.iter().all(|&id| self.domains[id].is_number) {
            // A range cannot say which digits a number has. The mere word "string" is about something else.
            return (*property == Property::Text).then_some(());
        }
        for id in ids {
            // The legend and the meaning of a number may speak of letters too.
            if is_text
                && (self.names.is_count(id) || (context.place == Place::Legend && !self.domains[id].letters.is_empty()))
            {
                continue;
            }
            let domain = &mut self.domains[id];
            domain.is_text |= is_text;
            match property {
                Property::Text => {}
                Property::Letters(letters) => {
                    domain.letters += letters
                        .strip_prefix('=')
                        .filter(|it| !it.is_empty())
                        .unwrap_or(&letters.replace('-', if letters.len() == 1 { "\u{1}" } else { "-" }))
                }
                Property::Words(words) => domain.words.clone_from(words),
                Property::Shape(shape) => domain.shape = Some(shape),
                Property::Decimal(least, most) if !self.names.is_count(id) => domain.places = Some((*least, *most)),
                Property::Real if !self.names.is_count(id) => _ = domain.places.get_or_insert((0, USUAL_PLACES)),
                Property::Decimal(..) | Property::Real => {}
                // It is about the number, and the bounds of a string are on its length.
                Property::AtLeast(1) if domain.shape == Some("number") => domain.shape = Some("positive number"),
                Property::AtLeast(_) if domain.shape.is_some() => {}
                Property::AtLeast(least) => domain.bounds.loose_lower.push(Term::Number(*least)),
                Property::Arranged(word) => {
                    let (word, first) = word.strip_suffix(" from 0").map_or((*word, 1), |word| (word, 0));
                    if word == "permutation" {
                        let length = self.names.length(id)?;
                        self.domains[id].bounds.loose_lower.push(Term::Number(first));
                        self.domains[id].bounds.loose_upper.push(length.plus(first - 1));
                    }
                    self.add_extra(context, Extra::Arranged(id, word));
                }
            }
        }
        Some(())
    }
}

fn first_bound_in_words(readings: &[Reading]) -> Option<i128> {
    const NEAR: usize = 4;
    let bound =
        re!(r"(?i)\b(?:exceed(?:s|ing)?|at most|(?:more|greater|longer) than|up to|between @N and|from @N to) (@N)");
    let is_about_values = |reading: &&Reading| !re!(r"(?i)\b(sum|total|answer)\b").is_match(&reading.text);
    let mut near = readings.iter().take(NEAR).filter(|reading| reading.place == Place::Input).filter(is_about_values);
    near.find_map(|reading| formula::term(&bound.captures(&reading.text)?[1])?.constant())
}
