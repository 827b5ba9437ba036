//! Sentences that turn out to be explanations. Each is read again as one, so that its bounds and hints still count.

use duipai_generators::syntax::{Expr, Function};

use crate::claim::{Claim, Force};
use crate::grammar::meaning::{chronological, numbers_things};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::{Kind, Token};

const PRONOUNS: [&str; 6] = ["he", "she", "his", "her", "you", "your"];

/// What the solver is to do, or anything else that needs no further check.
pub fn explain_all(reader: &mut Reader, found: &Match) -> Option<()> {
    let now = &mut reader.now;
    let is_free = (!now.has_subject || now.is_declaring) && now.quantifier.is_none() && !now.is_conditional;
    (now.place == Place::Input && now.was_unread && !now.is_promise && is_free).then_some(())?;
    (now.aside_end, now.restart) = (found.span.end, Some(found.span.start));
    Some(())
}

impl Reader {
    fn values_in(&self, tokens: &[Token]) -> Vec<&Value> {
        tokens.iter().filter_map(Token::term).flat_map(terms::references).filter_map(|it| self.value(&it)).collect()
    }

    pub(in crate::grammar) fn has_person(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|it| PRONOUNS.contains(&it.word.as_str()) || self.glossary.is_person(&it.written))
    }
}

/// What a person does with named values, the first words about some values, or what the thing at a position has.
/// A `complement`, as in "the speed is `v_i`", must be an item, since a single value there may count some items.
pub fn tells_meaning(reader: &mut Reader, found: &Match) -> Option<()> {
    let has_lists = reader.values.iter().any(|it| it.is_list() || it.sort == Sort::Text);
    let is_item = |name: &Expr| reader.value(name).is_some_and(|it| it.is_list() || !has_lists);
    found
        .terms("complement")
        .iter()
        .map(terms::references)
        .all(|names| matches!(&names[..], [only] if is_item(only)))
        .then_some(())?;
    let values = reader.values_in(found.all());
    let is_position = |token: &Token| match &token.kind {
        Kind::Term(index) | Kind::Ordinal(index) => {
            terms::references(index).iter().any(|it| matches!(it.name(), Some("i" | "j")))
        }
        _ => false,
    };
    let are_new = values.iter().all(|it| it.description.iter().all(|word| word.len() <= "and".len()));
    let gives_meaning = !values.is_empty() && !found.has("amount") && (are_new || found.all().iter().any(is_position));
    let is_deed = !values.is_empty() && reader.has_person(found.all()) && !found.has("amount");
    (gives_meaning || is_deed).then(|| explain_all(reader, found))?
}

/// An order in which things are listed, which matters only for times and places.
pub fn tells_order(reader: &mut Reader, found: &Match) -> Option<()> {
    numbers_things(reader, found)?;
    explain_all(reader, found)?;
    chronological(reader, found)
}

/// A `convention` or a duty of the solver.
pub fn tells_convention(reader: &mut Reader, found: &Match) -> Option<()> {
    found.has("convention").then(|| numbers_things(reader, found))??;
    explain_all(reader, found)
}

/// What each `literal` of one value means. A single one needs an `if`, and a quote or the name of its list.
pub fn tells_legend(reader: &mut Reader, found: &Match) -> Option<()> {
    let (mut literals, mut lists) = (found.literals("literal"), reader.values_in(found.all()));
    for token in found.each("relation").flatten() {
        let Kind::Relation(comparisons) = &token.kind else { return None };
        literals.push(reader.equated_literal(comparisons)?);
        lists.extend(terms::references(&comparisons[0]).iter().filter_map(|name| reader.value(name)));
    }
    literals.dedup();
    lists.retain(|value| value.is_list());
    lists.dedup();
    let is_each_explained = found.each("cue").count() + 1 >= literals.len() && found.has("cue");
    let is_case = found.has("if") && (found.has("quote") || !lists.is_empty());
    let is_legend = is_each_explained && lists.len() <= 1 && literals.len() + usize::from(is_case) > 1;
    is_legend.then(|| explain_all(reader, found))?
}

/// "So", and what follows from a claim that was understood.
pub fn concludes(reader: &mut Reader, _: &Match) -> Option<()> {
    let now = &mut reader.now;
    let is_understood = now.reading.leftover.is_none() && now.reading.claims.iter().any(|it| it.1 == Force::Firm);
    is_understood.then(|| (now.explanation, now.is_restating) = (Some(now.depth), true))
}

/// Words of alarm that only contrast the meanings of values. They may also start the explanation.
pub fn passes_over(reader: &mut Reader, found: &Match) -> Option<()> {
    let now = &mut reader.now;
    let may_start = found.span.start == 0 && now.place == Place::Input;
    (now.explanation.is_some() || may_start).then(|| now.explanation = now.explanation.or(Some(0)))
}

impl Reader {
    /// The latest value whose part of "the size and the modulus" has this phrase, if that is the last part.
    fn explained_at(&self, found: &Match) -> Option<&Value> {
        let mut later = found.tokens[found.span.end..].iter().take_while(|it| it.word != "(");
        let is_last = later.all(|it| it.word != "and");
        let value = self.latest.last().filter(|_| is_last || self.latest.len() == 1)?;
        Some(&self.values[*value])
    }
}

/// A word of alarm that is about something else than the parameter being explained: "the length of the palindrome".
pub fn of_other_thing(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_alone = reader.latest.iter().all(|&id| reader.is_parameter(&reader.values[id]));
    let is_own = reader.explained_at(found).is_some_and(|value| reader.is_parameter(value));
    let before = found.tokens[..found.span.start].rsplit(|it| ["and", ",", "--", "is"].contains(&&*it.word)).next()?;
    let is_embedded = before.iter().any(|it| ["of", "that", "which", "to", "how", "on", "for"].contains(&&*it.word));
    ((is_alone || is_own) && is_embedded && reader.now.is_declaring).then_some(())
}

/// "The prime modulus", of the last of the values that are being explained.
pub fn prime_parameter(reader: &mut Reader, found: &Match) -> Option<()> {
    let value = reader.explained_at(found).filter(|value| !value.is_list())?;
    reader.claim(Claim::Holds(Expr::call(Function::Prime, [value.name.clone()])));
    Some(())
}
