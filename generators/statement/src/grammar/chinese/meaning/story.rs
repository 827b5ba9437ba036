//! Facts of the input that the story states.

use duipai_generators::syntax::{Comparison, Expr};

use super::nouns::{described, of_the_given};
use crate::claim::{Claim, Force, Shape, Step};
use crate::grammar::meaning::{promise, story_rule};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort};
use crate::terms;
use crate::text::Kind;

/// With these, a sentence denies what follows, or says that it holds of any input.
const PROOFS: [&str; 9] = ["证明", "因此", "所以", "结论", "显然", "不难", "易证", "不一定", "注意到"];

/// The lists with these `names` differ. That is a rule if it is `stressed`, and else a hint.
pub fn named_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = found.term("names")?;
    let are_lists = terms::references(&names).iter().all(|name| reader.value(name).is_some_and(|it| it.is_list()));
    (are_lists && !reader.now.is_conditional).then_some(())?;
    let force = if found.has("stressed") { Force::Firm } else { Force::Hint };
    reader.now.reading.claims.push((Claim::Distinct(vec![names]), force));
    Some(())
}

/// What is `described` differs, if that is a list of the input.
pub fn differ_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_conditional && reader.now.place == Place::Story)
        .then(|| reader.hint(Claim::Distinct(vec![described(found)])))
}

/// An input of one or two numbers has no things that could meet or repeat.
fn has_many(reader: &Reader) -> bool {
    let has_lines = reader.readings.iter().flat_map(|it| &it.steps).any(|step| matches!(step, Step::Lines(_)));
    has_lines || reader.values.len() > 2 || reader.values.iter().any(|it| it.is_list() || it.sort == Sort::Text)
}

/// A rule on several things of the input.
pub fn rule_on_many(reader: &mut Reader, found: &Match) -> Option<()> {
    has_many(reader).then(|| story_rule(reader, found))?
}

/// What is given meets a condition in words, which is read as a guarantee.
pub fn rule_on_the_given(reader: &mut Reader, found: &Match) -> Option<()> {
    of_the_given(reader, found)?;
    rule_on_many(reader, found)
}

/// Nothing is given twice. The words do not tell whether a pair counts in both orders, so no claim can hold them.
pub fn given_once(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut claims = reader.readings.iter().flat_map(|it| &it.claims);
    let is_said = claims.any(|it| matches!(it.0, Claim::Distinct(_) | Claim::Shape(Shape::NoRepeatedEdges)));
    (!reader.now.is_conditional && !is_said && has_many(reader)).then(|| reader.leave(found.all()[0].span.clone()))
}

/// A form of words in which a story states a rule that no other phrase reads. One that comes `after_cases` and a
/// semicolon does not depend on their "if".
pub fn flat_fact(reader: &mut Reader, found: &Match) -> Option<()> {
    let words: String = found.tokens.iter().map(|token| token.word.as_str()).collect();
    let is_of_input = found.term("count").is_none_or(|count| reader.value(&count).is_some());
    let is_asserted = !reader.now.is_conditional || (found.has("after_cases") && !reader.now.is_example);
    let is_stated = reader.now.place == Place::Story && is_asserted && has_many(reader);
    (is_stated && is_of_input && !PROOFS.iter().any(|it| words.contains(it)))
        .then(|| reader.leave(found.all()[0].span.clone()))
}

/// "It is known that" ends the task, and goes on about the input.
pub fn takes_as_given(reader: &mut Reader, _: &Match) -> Option<()> {
    let is_supposed = reader.now.has_premise || reader.now.is_example || reader.is_in_walkthrough;
    (!is_supposed).then(|| reader.now.is_conditional = false)
}

/// The same before an equation on values alone, which cannot be a definition.
pub fn given_equation(reader: &mut Reader, found: &Match) -> Option<()> {
    let Kind::Relation(all) = &found.tokens[found.span.end].kind else { return None };
    let is_on_values = |equation: &Expr| {
        terms::sides(equation).is_some_and(|it| it.1 == Comparison::Equal)
            && terms::references(equation).iter().all(|name| reader.value(name).is_some())
    };
    all.iter().all(is_on_values).then(|| takes_as_given(reader, found))??;
    promise(reader, found)
}

/// A bound on the answer rules out inputs, unless it is asked of the solver.
pub fn bounds_answer(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_asked = found.tokens.iter().any(|token| ["你", "您", "须", "差"].contains(&token.word.as_str()));
    let is_printed = reader.now.place == Place::Output || found.tokens[0].word == "输";
    (is_printed && !reader.now.has_premise && !is_asked).then(|| reader.leave(found.all()[0].span.clone()))
}

/// "Guaranteed" within a clause. Where the sentence sets a task, it is the solver who must guarantee something.
pub fn promise_within(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_of_input =
        found.tokens[..found.span.start].last().is_some_and(|it| ["案", "果", "值", "但"].contains(&it.word.as_str()));
    (!reader.now.is_conditional || is_of_input).then(|| promise(reader, found))?
}

/// As many things as the input has lines or items differ, whatever the sentence has said before.
pub fn counted_differ(reader: &mut Reader, found: &Match) -> Option<()> {
    let count = found.term("count")?;
    let steps = || reader.readings.iter().flat_map(|it| &it.steps);
    let is_count = steps().any(|step| *step == Step::Lines(Some(count.clone())))
        || reader.values.iter().any(|it| it.length == Some(Length::Of(count.clone())));
    let is_said = reader.readings.iter().flat_map(|it| &it.claims).any(|it| matches!(it.0, Claim::Distinct(_)));
    (is_count && !is_said && reader.now.place == Place::Story).then(|| reader.leave(found.all()[0].span.clone()))
}
