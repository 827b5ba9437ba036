//! What is said of values, in ways that only Chinese has.

use duipai_generators::syntax::{Comparison, Expr};

use crate::claim::Claim;
use crate::grammar::Reader;
use crate::grammar::meaning::places;
use crate::grammar::pattern::Match;
use crate::layout::{Length, Sort};
use crate::terms;

/// The decimal places of all real numbers, unless the sentence is about some of them.
pub fn places_of_all(reader: &mut Reader, found: &Match) -> Option<()> {
    let reals: Vec<Expr> =
        reader.values.iter().filter(|it| it.sort == Sort::Decimal).map(|it| it.name.clone()).collect();
    let claims = reader.now.reading.claims.iter();
    let named: Vec<String> =
        claims.flat_map(|it| if let Claim::Holds(it) = &it.0 { terms::bases(it) } else { Vec::new() }).collect();
    let is_named = |real: &Expr| named.iter().any(|it| Some(it.as_str()) == terms::base(real));
    (!reals.is_empty() && (reals.len() == 1 || found.has("every") || reals.iter().all(is_named))).then_some(())?;
    reader.speak_of(reals);
    places(reader, found)
}

/// Each vertex's parent is an earlier one.
pub fn earlier_parents(reader: &mut Reader, _: &Match) -> Option<()> {
    let mut lists = reader.values.iter().filter(|it| it.is_list() && it.description.iter().any(|word| word == "父"));
    let list = lists.next().filter(|_| lists.next().is_none())?;
    let Some(Length::Of(count)) = &list.length else { return None };
    (terms::offset(count).1 == -1).then_some(())?;
    let parent = Expr::item(list.base(), "i");
    reader.claim(Claim::Holds(Expr::from(1).compare(Comparison::AtMost, parent.clone())));
    reader.claim(Claim::Holds(parent.compare(Comparison::Less, "i")));
    Some(())
}

/// So many of each quoted letter, in the string that they are `within` or else in the only one.
pub fn letters_occur(reader: &mut Reader, found: &Match) -> Option<()> {
    let signs = [("at_least", Comparison::AtLeast), ("at_most", Comparison::AtMost)];
    let sign = found.chosen(&signs).pop().unwrap_or(Comparison::Equal);
    for quote in found.literals("quote") {
        let (letter, within, count) = (quote.parse().ok()?, found.term("within"), found.term("count")?);
        reader.claim(Claim::Occurs { letter, within, sign, count });
    }
    Some(())
}

/// The subject fits a `type` of integer, such as `int`.
pub fn fits_type(reader: &mut Reader, found: &Match) -> Option<()> {
    let name = found.literals("type").concat().to_lowercase().replace([' ', '*'], "");
    let (lo, hi): (i128, i128) = match (name.as_str(), found.has("unsigned")) {
        ("int" | "signedint" | "int32" | "32", false) => (i32::MIN.into(), i32::MAX.into()),
        ("longlong" | "int64" | "64", false) => (i64::MIN.into(), i64::MAX.into()),
        ("unsignedint", _) | ("32", true) => (0, u32::MAX.into()),
        _ => return None,
    };
    reader.now.has_subject.then_some(())?;
    for value in reader.subject.clone() {
        let bounds = terms::between(&value, &terms::run(lo.into(), hi.into()))?;
        bounds.into_iter().for_each(|bound| reader.claim(Claim::Holds(bound)));
    }
    Some(())
}
