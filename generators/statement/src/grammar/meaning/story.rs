//! Phrases of the story and the notes, where few sentences are about the input.

use duipai_generators::syntax::{Comparison, Expr, Operator, Term};

use super::{promise, relation};
use crate::claim::{Claim, Force};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader, is_chinese};
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::{Kind, Token};

const MAX_FEW: usize = 3;
/// A name that is said to equal a smaller number may be part of an example.
const LEAST_MODULUS: i128 = 100_000_000;
/// What a story may call a few single values.
const SINGLES: [&str; 8] = ["numbers", "integers", "points", "coordinates", "positions", "lengths", "sides", "three"];

/// A sentence of the story that has the form of a guarantee. All of it is read again as one.
/// One that is `of_many` things needs an input that can hold them.
pub fn story_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional && (!found.has("of_many") || reader.may_have_many(found))).then_some(())?;
    promise(reader, found)?;
    reader.now.restart = Some(found.span.start);
    Some(())
}

/// The same, unless the sentence says that it can be proved. An `opening` one must start its sentence.
pub fn stated_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_proof = |token: &Token| ["show", "prov", "proo", "see"].iter().any(|stem| token.word.starts_with(stem));
    (!found.has("opening") || found.span.start == 0).then_some(())?;
    (!found.tokens.iter().any(is_proof) && reader.now.place != Place::Notes).then(|| story_rule(reader, found))?
}

/// What the answer will never be is a guarantee about the input.
pub fn output_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place != Place::Notes && !reader.now.has_premise).then(|| promise(reader, found))?
}

/// A `relation` that is said to hold for all items of the input's lists.
pub fn told_relation(reader: &mut Reader, found: &Match) -> Option<()> {
    let condition = super::formulas::joined(found, "told", Operator::And)?;
    let is_list = |name: &Expr| {
        let is_called = |it: &Value| terms::base(name).is_some_and(|base| base.eq_ignore_ascii_case(it.base()));
        reader.values.iter().any(|it| it.is_list() && is_called(it))
    };
    let is_of_input = terms::references(&condition).iter().all(is_list) && !reader.now.is_conditional;
    is_of_input.then(|| promise(reader, found))??;
    relation(reader, found)
}

/// A rule that the story states in passing, and that no claim can hold.
pub fn passing_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_stated = reader.now.place == Place::Story && !reader.now.is_conditional;
    (is_stated && reader.values.iter().any(Value::is_list)).then(|| reader.leave(found.all()[0].span.clone()))
}

/// The story knows how two values are `compared`, though the input may give them in another order.
pub fn known_order(reader: &mut Reader, found: &Match) -> Option<()> {
    let are_values = found.terms("compared").iter().all(|name| reader.value(name).is_some());
    (are_values && reader.now.place == Place::Story && !reader.now.is_conditional)
        .then(|| reader.leave(found.all()[0].span.clone()))
}

/// In the notes, a bound that starts a sentence is a constraint without a heading.
pub fn noted_rule(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.place == Place::Notes && found.span.start == 0).then(|| story_rule(reader, found))?
}

/// Whether it is the `n > 2` of `f_n = f_{n-1} + f_{n-2} (n > 2)`, where f is no value of the input.
fn is_case_of_definition(reader: &Reader, found: &Match) -> bool {
    let [.., Token { kind: Kind::Relation(before), .. }, link] = &found.tokens[..found.span.start] else {
        return false;
    };
    let defines = |equation: &Expr| {
        matches!(terms::sides(equation), Some((item, Comparison::Equal, _))
            if !terms::indices(item).is_empty() && reader.value(item).is_none())
    };
    ["(", "for"].contains(&link.word.as_str()) && before.iter().all(defines)
}

/// A relation, which may be a bound.
pub fn story_relation(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(comparisons) = &found.all()[0].kind else { return None };
    // The input section may go on to use the `p` of `p = 998244353`.
    if let [only] = &comparisons[..]
        && let Some((name, Comparison::Equal, number)) = terms::sides(only)
        && (name.name().is_some() && number.constant() > Some(LEAST_MODULUS))
        && (reader.now.place == Place::Story && !reader.now.is_example && !reader.now.has_premise)
    {
        reader.lengths.push((name.clone(), number.clone()));
    }
    if is_case_of_definition(reader, found) {
        return Some(());
    }
    // `d_1 = 2 <= a_1` and `a_1 <= a_3` work through a sample.
    let is_worked = comparisons.iter().filter_map(terms::sides).any(|it| it.1 == Comparison::Equal);
    let has_no_bound =
        comparisons.iter().filter_map(terms::sides).all(|it| it.0.constant().or(it.2.constant()).is_none());
    let is_one_item = |name: Expr| matches!(terms::indices(&name), [index] if index.constant().is_some());
    let items = || comparisons.iter().flat_map(terms::references);
    if (is_worked || (has_no_bound && found.span.start > 0 && !is_chinese(found.tokens)))
        && reader.now.place == Place::Notes
        && (items().all(is_one_item) || (is_worked && items().any(is_one_item)))
    {
        return Some(());
    }
    if comparisons.iter().any(|it| reader.is_bound(it)) && !is_worked && noted_rule(reader, found).is_some() {
        return Some(());
    }
    // The bound in "find the best of n (n <= 9) ways" holds whatever the sentence asks for.
    let is_attached = matches!(&found.tokens[..found.span.start], [.., name, opening]
        if opening.word == "(" && name.term().is_some_and(|name| reader.lacks_upper_bound(name)));
    let was_conditional = reader.now.is_conditional;
    reader.now.is_conditional &= !is_attached || reader.now.has_premise || reader.now.place != Place::Story;
    relation(reader, found)?;
    reader.now.is_conditional = was_conditional;
    Some(())
}

impl Reader {
    /// In the output section, "this string" and "it" are what is to be printed. So a guarantee there is listed if it
    /// was taken for one on values that it does not name, unless it mentions the input.
    pub(in crate::grammar) fn settle_output(&mut self, tokens: &[Token]) {
        if self.now.place != Place::Output || self.now.mentions_input {
            return;
        }
        let named: Vec<String> = tokens.iter().flat_map(Token::names).collect();
        let is_unnamed =
            |name: &Expr| self.value(name).is_some_and(|value| !named.iter().any(|it| value.answers_to(it)));
        let is_mistaken = |(claim, force): &(Claim, Force)| {
            *force == Force::Firm
                && (matches!(claim, Claim::Occurs { within: None, .. }) || claim.mentioned().iter().any(is_unnamed))
        };
        if self.now.reading.claims.iter().any(is_mistaken) {
            self.now.reading.claims.clear();
            self.leave(0..0);
        }
    }

    /// An input of a few single numbers has no dominoes that could overlap.
    fn may_have_many(&self, found: &Match) -> bool {
        let is_single = |it: &Value| !it.is_list() && it.sort != Sort::Text && it.sort != Sort::Letter;
        let names_them = |token: &Token| {
            token.term().is_some_and(|name| self.value(name).is_some()) || SINGLES.contains(&token.word.as_str())
        };
        !(1..=MAX_FEW).contains(&self.values.iter().filter(|it| !it.counts_cases).count())
            || !self.values.iter().all(is_single)
            || (self.values.len() > 1 && found.all().iter().any(names_them))
    }

    /// Whether it is a choice or an inequality on a value, whose name may have changed its case or be new to an unnamed list.
    fn is_bound(&self, comparison: &Expr) -> bool {
        if let Term::Within { value, .. } = &*comparison.term {
            return self.value(value).is_some();
        }
        let Some((left, sign, right)) = terms::sides(comparison) else { return false };
        let is_range = left.constant().is_some() || right.constant().is_some();
        let may_mean = |name: &Expr, value: &Value| {
            terms::base(name).is_some_and(|base| base.eq_ignore_ascii_case(value.base()))
                || (is_range && value.is_unnamed() && value.is_list() && !terms::indices(name).is_empty())
        };
        let is_value = |name: &Expr| self.values.iter().any(|value| may_mean(name, value));
        sign != Comparison::Equal && terms::references(comparison).iter().any(is_value)
    }

    fn lacks_upper_bound(&self, name: &Expr) -> bool {
        let bounds = |(claim, force): &(Claim, Force)| {
            matches!((claim, force), (Claim::Holds(it), Force::Firm)
                if terms::sides(it).is_some_and(|(lower, ..)| terms::base(lower) == terms::base(name)))
        };
        self.value(name).is_some() && !self.readings.iter().flat_map(|reading| &reading.claims).any(bounds)
    }
}
