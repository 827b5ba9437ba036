//! What each claim comes to in one layout.

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Operator, Term};

use super::conditions::{Anchor, Context, Reference};
use super::positions::{Positions, conjuncts};
use super::slots::{Form, Key, Slots, length_of, slot_of, symbol};
use crate::claim::{Claim, Force, Property, Reading, Shape};
use crate::layout::Sort;
use crate::terms;

/// What a statement without a bound on the total of its test cases is supposed to allow.
const SUPPOSED_TOTAL: i128 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Condition(Expr, Anchor),
    Has(usize, Property),
    /// Its items, or the values of its column, differ.
    Distinct(usize),
    /// No two cells of the grid are equal.
    DistinctCells(usize),
    /// No two rows of the block agree in all these slots.
    DistinctRows(Key, Vec<usize>),
    /// The letter appears exactly once in the grid or string.
    Once(usize, char),
    Shape(Shape),
    /// Some kind of line with one of these first words appears.
    Asked(Vec<String>),
    /// A structure that stands as a statement of its own, with slots for its arguments.
    Rule(&'static str, Vec<Expr>),
}

impl Fact {
    /// What it bounds by a number, from above or below, and that number.
    pub fn bound(&self, is_upper: bool) -> Option<(&Expr, i128)> {
        let Fact::Condition(condition, _) = self else { return None };
        let (left, sign, right) = terms::sides(condition)?;
        let (bounded, limit) = if is_upper || sign == Comparison::Equal { (left, right) } else { (right, left) };
        let gap = i128::from(sign == Comparison::Less) * if is_upper { -1 } else { 1 };
        (sign != Comparison::Unequal).then_some((bounded, limit.constant()?.saturating_add(gap)))
    }

    /// Whether it bounds a value that stands once in the input, and a sample has that value outside the bound.
    pub fn is_refuted(&self, slots: &Slots) -> bool {
        [true, false].into_iter().any(|is_upper| {
            let Some((bounded, limit)) = self.bound(is_upper) else { return false };
            let slot = bounded
                .name()
                .and_then(slot_of)
                .map(|slot| &slots[slot])
                .filter(|it| it.is_single() && it.scopes.is_empty());
            slot.and_then(|slot| slot.seen.numbers())
                .into_iter()
                .flatten()
                .any(|it| if is_upper { it > limit } else { it < limit })
        })
    }

    /// Whether they are one inequality in other terms, as `0 < a + b` and `b + a >= 1` are.
    pub fn says_the_same_as(&self, other: &Fact) -> bool {
        let slack = |fact: &Fact| {
            let Fact::Condition(condition, _) = fact else { return None };
            let (lower, sign @ (Comparison::Less | Comparison::AtMost), upper) = terms::sides(condition)? else {
                return None;
            };
            let are_single = terms::references(condition).iter().all(|it| it.name().is_some());
            terms::probe(&terms::plus(&(upper.clone() - lower.clone()), -i128::from(sign == Comparison::Less)))
                .filter(|_| are_single)
        };
        slack(self).is_some_and(|own| Some(own) == slack(other))
    }

    /// Whether it has the form `n - 1 <= m`.
    pub fn asks_for_a_spanning_tree(&self) -> bool {
        let Fact::Condition(condition, _) = self else { return false };
        matches!(terms::sides(condition), Some((least, Comparison::AtMost, edges))
            if edges.name().is_some() && matches!(terms::offset(least), (Some(_), -1)))
    }

    /// Whether it bounds a total or a product.
    pub fn limits_size(&self) -> bool {
        let Fact::Condition(condition, _) = self else { return false };
        terms::sides(condition)
            .is_some_and(|(size, ..)| matches!(*size.term, Term::Call(Function::Sum, _) | Term::Binary(..)))
    }
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub sentence: Option<usize>,
    pub force: Force,
    /// `None` if the claim cannot be put in the notation.
    pub facts: Option<Vec<Fact>>,
    /// The slot that it is most about.
    pub slot: Option<usize>,
}

pub fn findings(slots: &Slots, readings: &[Reading]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (sentence, reading) in readings.iter().enumerate() {
        let positions = Positions::of(reading, sentence, slots);
        let context = Context {
            slots,
            positions,
            declared: &reading.values,
            tags: &reading.tags,
            spans_cases: reading.spans_cases,
        };
        for (claim, force) in &reading.claims {
            let slot = claim.mentioned().iter().flat_map(|name| slots.called(name)).max();
            let finding = |facts| Finding { sentence: Some(sentence), force: *force, facts, slot };
            match claim {
                Claim::Shape(Shape::Permutation) => {
                    findings.extend(permutations(slots).map(|fact| finding(Some(vec![fact]))))
                }
                _ => findings.push(finding(context.facts(claim).or_else(|| context.facts_of_all(claim, reading)))),
            }
        }
    }
    findings
}

/// Where a story speaks of a permutation, any list may be it.
fn permutations<'a>(slots: &'a Slots) -> impl Iterator<Item = Fact> + 'a {
    let may_be = |slot: &usize| {
        slots[*slot].form == Form::Integer && slots[*slot].is_array() && slots[*slot].seen.words.len() > 2
    };
    (0..slots.all.len()).filter(may_be).map(|slot| Fact::Has(slot, Property::Permutation(None)))
}

/// Bounds on the sizes of all repetitions together, without which the format would be too large.
pub fn supposed_totals(slots: &Slots) -> Vec<Finding> {
    let mut totals = Vec::new();
    for (at, slot) in slots.all.iter().enumerate() {
        let counts = slot.scopes.iter().skip(1).filter_map(|scope| scope.count.as_ref()).chain(slot.length());
        let in_facts = |count: &Expr| {
            let sizes = terms::references(count)
                .iter()
                .filter_map(|name| slots.called(name).into_iter().rfind(|&size| size < at))
                .collect::<Vec<_>>();
            sizes.into_iter().map(|size| Expr::from(symbol(size).as_str())).reduce(|a, b| a * b)
        };
        let own_length = (slot.is_string() && slot.value.length.is_none()).then(|| length_of(at));
        let size = own_length.or_else(|| counts.filter_map(in_facts).reduce(|a, b| a * b));
        let (Some(size), Some(outer)) = (size, slot.scopes.first()) else { continue };
        let total = Expr::call(Function::Sum, [size.clone()]).compare(Comparison::AtMost, SUPPOSED_TOTAL);
        let facts = Some(vec![Fact::Condition(total, Anchor::After(outer.key))]);
        let is_inner = slots.within(&size).iter().any(|&it| !slots[it].scopes.is_empty());
        if is_inner && totals.iter().all(|it: &Finding| it.facts != facts) {
            totals.push(Finding { sentence: None, force: Force::Firm, facts, slot: Some(at) });
        }
    }
    totals
}

impl Context<'_> {
    fn facts(&self, claim: &Claim) -> Option<Vec<Fact>> {
        let facts: Option<Vec<Vec<Fact>>> = match claim {
            Claim::Holds(condition) => conjuncts(condition).into_iter().map(|it| self.condition(it)).collect(),
            // What has no place in the layout may still be an integer.
            Claim::Is(name, Property::Sort(_)) if self.slots.called(name).is_empty() => Some(Vec::new()),
            // The first words of the kinds of line have taken its place.
            Claim::Is(name, Property::OneOf(words)) if self.slots.called(name).is_empty() => {
                let tags = self.slots.fitted.layout.tags();
                (tags.len() == words.len() && words.iter().all(|word| tags.contains(&word.as_str()))).then(Vec::new)
            }
            Claim::Is(name, property) => self.each(name, |reference| self.property(name, reference, property)),
            Claim::Distinct(values) => return self.distinct(values),
            Claim::Occurs { letter, within, sign, count } => {
                return self.occurs(*letter, within.as_ref(), *sign, count);
            }
            Claim::Frequency { list, sign, count } => return self.frequency(list, *sign, count).map(|fact| vec![fact]),
            Claim::Asked(tags) => return self.asked(tags).map(|fact| vec![fact]),
            Claim::Graph(rule, arguments) => return self.rule(rule, arguments),
            Claim::Noncollinear(points) => return self.rule("noncollinear", &terms::references(points)),
            Claim::Shape(shape) => return Some(vec![Fact::Shape(*shape)]),
        };
        facts.map(|facts| facts.concat())
    }

    /// In "a_i > 0, and a_i < a_{i+1} for i < n", the range is only that of the claim about neighbours.
    fn facts_of_all(&self, claim: &Claim, reading: &Reading) -> Option<Vec<Fact>> {
        let has_neighbour = |claim: &Claim| {
            let items = claim.mentioned();
            items.iter().flat_map(terms::indices).any(|it| self.positions.in_index(it).is_some_and(|it| it.1 != 0))
        };
        (!has_neighbour(claim) && reading.claims.iter().any(|it| has_neighbour(&it.0))).then_some(())?;
        Context { positions: self.positions.without_ranges(), ..*self }.facts(claim)
    }

    fn rule(&self, noun: &'static str, arguments: &[Expr]) -> Option<Vec<Fact>> {
        let argument = |written: &Expr| match self.slots.called(written)[..] {
            [slot] if self.slots[slot].is_single() => Some(symbol(slot).as_str().into()),
            _ => written.constant().map(Expr::from),
        };
        Some(vec![Fact::Rule(noun, arguments.iter().map(argument).collect::<Option<_>>()?)])
    }

    /// Without kinds of line, the type of a query is the first value of the last repeat.
    fn asked(&self, tags: &[String]) -> Option<Fact> {
        let last = self.slots.all.last()?;
        if last.kind().is_some() {
            return Some(Fact::Asked(tags.into()));
        }
        let key = last.rows()?.key;
        let slot = self.slots.of(key.0).filter(|&slot| self.slots[slot].is_single())?;
        self.slots[slot].seen.words.iter().all(|word| word.len() == 1).then_some(())?;
        let is_of =
            |tag: &String| Some(Expr::item(&symbol(slot), "i").compare(Comparison::Equal, tag.parse::<i128>().ok()?));
        let is_asked = tags.iter().map(is_of).reduce(|a, b| Some(a?.binary(Operator::Or, b?)))??;
        Some(Fact::Condition(
            Expr::call(Function::Count, [is_asked]).compare(Comparison::AtLeast, 1),
            Anchor::After(key),
        ))
    }

    fn each(&self, name: &Expr, facts: impl Fn(&Reference) -> Option<Vec<Fact>>) -> Option<Vec<Vec<Fact>>> {
        self.choices(&terms::references(name))?.iter().map(|choice| facts(choice.first()?)).collect()
    }

    fn property(&self, name: &Expr, reference: &Reference, property: &Property) -> Option<Vec<Fact>> {
        let slot = &self.slots[reference.slot];
        match property {
            Property::Sort(Sort::Integer) if slot.form == Form::Decimal => None,
            Property::Sort(_) => Some(Vec::new()),
            Property::Palindrome => {
                (slot.is_string() && slot.rows().is_none() && self.is_all_of(reference)).then_some(())?;
                let letter = |index: Expr| Expr::item(&symbol(reference.slot), index);
                let mirrored = letter(length_of(reference.slot) + 1 - Expr::from("i"));
                let condition = letter("i".into()).compare(Comparison::Equal, mirrored);
                Some(vec![Fact::Condition(condition, Anchor::Line(reference.slot))])
            }
            Property::SameLength if !slot.is_string() || slot.rows().is_none() || slot.kind().is_some() => None,
            Property::Rearranges(_) | Property::DistinctBut(_) if !slot.is_plain_array() => None,
            Property::Rearranges(other) => {
                let [other] = self.slots.called(other)[..] else { return None };
                let is_alike = other < reference.slot && self.slots[other].length() == slot.length();
                let property = Property::Rearranges(symbol(other).as_str().into());
                (is_alike && self.is_all_of(reference)).then(|| vec![Fact::Has(reference.slot, property)])
            }
            Property::Permutation(Some(range)) if self.fills_grid(reference.slot, range) => {
                let bounds = terms::between(name, range)?.map(|it| self.condition(&it));
                Some(
                    [
                        vec![Fact::DistinctCells(reference.slot)],
                        bounds.into_iter().collect::<Option<Vec<_>>>()?.concat(),
                    ]
                    .concat(),
                )
            }
            Property::Permutation(Some(range)) => {
                let (lo, hi) = terms::ends(range)?;
                let range = terms::run(self.slots.count(lo, reference.slot)?, self.slots.count(hi, reference.slot)?);
                Some(vec![Fact::Has(reference.slot, Property::Permutation(Some(range)))])
            }
            _ if self.is_all_of(reference) => Some(vec![Fact::Has(reference.slot, property.clone())]),
            Property::OneOf(words) => self.condition(&match &words[..] {
                [only] => name.clone().compare(Comparison::Equal, Term::Text(only.clone())),
                _ => terms::within(name, Domain::Words(words.clone())),
            }),
            Property::Letters(letters) => self.condition(&terms::within(name, Domain::Letters(letters.clone()))),
            _ => None,
        }
    }

    /// Whether the slot is a grid of several rows that has as many cells as the run has numbers.
    fn fills_grid(&self, slot: usize, run: &Expr) -> bool {
        let own = &self.slots[slot];
        let cells =
            own.rows().and_then(|rows| rows.count.clone()).zip(own.length()).map(|(rows, it)| rows * it.clone());
        let numbers = terms::run_length(run).map(|it| self.with_products(&it));
        own.may_be_grid() && cells.zip(numbers).is_some_and(|(cells, numbers)| terms::are_equal(&cells, &numbers))
    }

    fn condition(&self, condition: &Expr) -> Option<Vec<Fact>> {
        if self.positions.is_range(condition, self.slots) || self.is_about_tag(condition) {
            return Some(Vec::new());
        }
        if let Term::Within { value, domain: Domain::Words(words), .. } = &*condition.term
            && terms::base(value).is_some()
            && let Some(facts) = self
                .each(value, |it| self.is_all_of(it).then(|| vec![Fact::Has(it.slot, Property::OneOf(words.clone()))]))
        {
            return Some(facts.concat());
        }
        // Two arrays differ if any of their items do.
        let is_array =
            |side: &Expr| side.name().is_some() && self.slots.called(side).iter().any(|&it| self.slots[it].is_array());
        if matches!(terms::sides(condition), Some((a, Comparison::Unequal, b)) if is_array(a) && is_array(b)) {
            return None;
        }
        // The length of an array is part of the layout.
        let condition = terms::replaced(condition, &mut |part| {
            let Term::Call(function, arguments) = &*part.term else { return None };
            let is_equation = matches!(terms::sides(condition), Some((_, Comparison::Equal, _)));
            (*function == Function::Len
                || (*function == Function::Abs && is_equation && arguments[0].name().is_some()))
            .then_some(())?;
            let [slot] = self.slots.called(arguments.first()?)[..] else { return None };
            self.slots[slot].length().filter(|_| self.slots[slot].form != Form::Text).cloned()
        });
        let fact = |(condition, anchor): (Expr, Anchor)| {
            self.recognised(&condition).unwrap_or(vec![Fact::Condition(condition, anchor)])
        };
        let is_trivial = |condition: &Expr| {
            terms::sides(condition)
                .is_some_and(|(a, sign, b)| a == b && matches!(sign, Comparison::Equal | Comparison::AtMost))
        };
        if is_trivial(&condition) {
            return Some(Vec::new());
        }
        Some(self.translate(&condition)?.into_iter().filter(|it| !is_trivial(&it.0)).flat_map(fact).collect())
    }

    /// Whether it bounds a value whose place the first words of the kinds of line have taken.
    fn is_about_tag(&self, condition: &Expr) -> bool {
        let has_kinds = self.slots.all.iter().any(|slot| slot.kind().is_some());
        // A bound that is no kind's number shows that a kind is missing.
        let tags: Vec<i128> = self.slots.fitted.layout.tags().iter().filter_map(|tag| tag.parse().ok()).collect();
        let is_of_a_kind = |part: &&Expr| part.constant().is_none_or(|number| tags.contains(&number));
        let is_tag = |name: &Expr| self.slots.called(name).is_empty();
        has_kinds
            && matches!(&terms::references(condition)[..], [only] if is_tag(only))
            && condition.parts().iter().all(is_of_a_kind)
    }
}
