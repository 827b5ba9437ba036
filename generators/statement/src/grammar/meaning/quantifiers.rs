//! "At least one", "none" and "not". They change whatever the rest of their clause claims of its subject.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::counts::amount;
use super::describe_subject;
use super::predicates::sign;
use crate::claim::{Claim, Force, Property};
use crate::grammar::Reader;
use crate::grammar::pattern::Match;
use crate::layout::Sort;
use crate::terms;

#[derive(Clone)]
enum Share {
    None,
    NotAll,
    Counted(Comparison, Expr),
}

#[derive(Clone)]
pub struct Quantifier {
    share: Share,
    /// How many claims the sentence had made before it.
    from: usize,
}

fn denied(condition: &Expr) -> Option<Expr> {
    use Comparison::*;
    let Term::Compare(left, links) = &*condition.term else { return None };
    let [(sign, right)] = &links[..] else { return None };
    let opposites = [(Less, AtLeast), (AtMost, Greater), (Equal, Unequal)];
    let opposite = opposites.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|(own, _)| own == sign)?.1;
    Some(left.clone().compare(opposite, right.clone()))
}

fn joined(conditions: Vec<Expr>, operator: Operator) -> Option<Expr> {
    conditions.into_iter().reduce(|a, b| a.binary(operator, b))
}

fn any_denied(conditions: &[Expr]) -> Option<Expr> {
    joined(conditions.iter().map(denied).collect::<Option<_>>()?, Operator::Or)
}

/// `none`, `not_all`, or a sign and a `count`.
pub fn quantifies(reader: &mut Reader, found: &Match) -> Option<()> {
    let needs_subject = found.has("of_subject");
    (reader.now.quantifier.is_none() && !reader.now.is_conditional && (!needs_subject || reader.now.has_subject))
        .then_some(())?;
    (!reader.now.is_declaring || reader.now.has_subject).then_some(())?;
    let share = found.chosen(&[("none", Share::None), ("not_all", Share::NotAll)]).pop();
    let share = share.unwrap_or(Share::Counted(sign(found), amount(found)));
    reader.now.quantifier = Some(Quantifier { share, from: reader.now.reading.claims.len() });
    Some(())
}

/// So many items of the subject, or else of the only list, have the qualities that the phrase names.
pub fn some_items(reader: &mut Reader, found: &Match) -> Option<()> {
    let own = || reader.said_of().filter(|_| found.has("own"));
    let list = found.term("within").map(|it| vec![it]).or_else(own).or_else(|| reader.only_list())?;
    quantifies(reader, found)?;
    reader.speak_of(list);
    describe_subject(reader, found)
}

/// "Either x or y", or with `none` "neither x nor y".
pub fn some_named(reader: &mut Reader, found: &Match) -> Option<()> {
    let names = found.terms("names");
    names
        .iter()
        .all(|name| reader.value(name).is_some_and(|it| !it.is_list()))
        .then(|| quantifies(reader, found))??;
    reader.speak_of(names);
    Some(())
}

/// A `bound` alone, as in "is not zero".
pub fn quantified_value(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.now.quantifier.is_some().then(|| super::compare(reader, found))?
}

impl Reader {
    /// Ends the clause of a quantifier, if there is one.
    pub(in crate::grammar) fn settle_quantifier(&mut self, is_last: bool) {
        let said = self.now.reading.claims.len();
        let Some(Quantifier { share, from }) = self.now.quantifier.take_if(|it| is_last || it.from < said) else {
            return;
        };
        let claims = self.now.reading.claims.split_off(from.min(said));
        match self.quantified(share, claims).filter(|_| self.now.explanation.is_none()) {
            Some(conditions) => conditions.into_iter().for_each(|it| self.claim(Claim::Holds(it))),
            None => self.leave(0..0),
        }
        self.now.has_subject = false;
    }

    fn quantified(&self, share: Share, claims: Vec<(Claim, Force)>) -> Option<Vec<Expr>> {
        let condition = |(claim, _): (Claim, Force)| match claim {
            Claim::Holds(condition) => Some(condition),
            Claim::Is(value, Property::OneOf(words)) if words.len() == 1 => {
                Some(value.compare(Comparison::Equal, Term::Text(words.concat())))
            }
            _ => None,
        };
        let said = claims.into_iter().filter(|(claim, _)| !matches!(claim, Claim::Is(_, Property::Sort(_))));
        let conditions: Vec<Expr> = said.map(condition).collect::<Option<_>>()?;
        let subject = self.said_of()?;
        let is_of_subject = |it: &Expr| it.parts().iter().any(|part| subject.contains(part));
        (!conditions.is_empty() && conditions.iter().all(is_of_subject)).then_some(())?;
        let is_one_each = conditions.len() == subject.len() || conditions.len() == 1;
        let count = |condition: Expr| Some(Expr::call(Function::Count, [self.for_any_item(&subject, &condition)?]));
        let are_single = subject.iter().all(|it| self.value(it).is_some_and(|value| !value.is_list()))
            && subject.iter().all(|it| !terms::bases(it).is_empty() && !it.to_string().contains(terms::POSITION));
        let is_column = |it: &Expr| self.value(it).is_some_and(|value| value.is_repeated && value.length.is_none());
        let is_one_line = subject.len() > 1 && subject.iter().all(|it| is_column(it) && !terms::is_run(it));
        Some(match share {
            Share::None if is_one_each => conditions.iter().map(denied).collect::<Option<_>>()?,
            Share::None => vec![any_denied(&conditions).filter(|_| subject.len() == 1)?],
            Share::NotAll if are_single || is_one_line => vec![any_denied(&conditions)?],
            Share::NotAll => vec![count(any_denied(&conditions)?)?.compare(Comparison::AtLeast, 1)],
            Share::Counted(sign, number) if are_single => {
                (is_one_each && sign == Comparison::AtLeast && number == 1.into()).then_some(())?;
                vec![joined(conditions, Operator::Or)?]
            }
            Share::Counted(sign, number) => vec![count(joined(conditions, Operator::And)?)?.compare(sign, number)],
        })
    }

    /// The condition on one list, as it stands in a count of its items or of a string's letters.
    fn for_any_item(&self, subject: &[Expr], condition: &Expr) -> Option<Expr> {
        let [list] = subject else { return None };
        let value = self.value(list)?;
        let is_of_letters = terms::indices(list) == [terms::POSITION.into()] && !value.is_repeated;
        let is_flat = value.is_repeated != value.length.is_some() && value.sort != Sort::Text;
        let item = Expr::item(value.base(), terms::POSITION);
        (is_of_letters || is_flat).then(|| terms::replaced(condition, &mut |part| (part == list).then(|| item.clone())))
    }
}
