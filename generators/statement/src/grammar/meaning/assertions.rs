//! Clauses that assert something of the input, without calling it a guarantee.

use duipai_generators::syntax::{Expr, Operator, Term};

use super::nouns::{is_text, words};
use super::{start_anew, story_rule};
use crate::claim::{Claim, Property};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::Value;

/// Whether the input has the values with these `names`, and a list of numbers if the subject is some `items`.
/// An `attribute`, such as "the heights", must be what that list is said to hold.
fn is_of_input(reader: &Reader, found: &Match) -> bool {
    let holds_them = |list: &Value| words(found, "attribute").iter().all(|noun| reader.is_attribute(list, noun));
    let has_numbers = reader.values.iter().any(|it| it.is_list() && !is_text(it) && holds_them(it));
    // The story's u is any vertex, and not that of each line.
    let is_meant = |name: &Expr, it: &Value| it.is_called(name) && (!it.is_repeated || name.name().is_none());
    let are_values = found.terms("names").iter().all(|name| reader.values.iter().any(|it| is_meant(name, it)));
    are_values && (has_numbers || !found.has("items"))
}

fn is_choice(claim: &Claim) -> bool {
    let is_option = |part: &&Expr| matches!(*part.term, Term::Within { .. } | Term::Binary(Operator::Or, ..));
    matches!(claim, Claim::Is(_, Property::OneOf(_)))
        || matches!(claim, Claim::Holds(it) if it.parts().iter().any(is_option))
}

/// A whole sentence of the story, which is read again as a guarantee. The items of a list are mostly conditions, and a
/// `choice` is mostly one that the input section gives too.
pub fn asserts(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_stated = reader.now.place == Place::Story && found.span.start == 0 && !reader.now.is_item;
    let mut claims = reader.readings.iter().flat_map(|it| &it.claims);
    let is_known = found.has("choice") && claims.any(|it| is_choice(&it.0));
    (is_stated && !is_known && is_of_input(reader, found)).then(|| story_rule(reader, found))?
}

/// A whole sentence of the story on some `things` that the input lists.
pub fn generalises(reader: &mut Reader, found: &Match) -> Option<()> {
    let noun = words(found, "things").concat();
    let is_stated = reader.now.place == Place::Story && found.span.start == 0 && !reader.now.is_item;
    let names_nothing = found.tokens.iter().all(|token| token.names().is_empty());
    (is_stated && names_nothing && reader.lists(&noun)).then(|| story_rule(reader, found))?
}

/// A clause after the values of a line, which their explanation does not cover.
pub fn asserts_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_stated = reader.now.place == Place::Input && !reader.now.is_conditional && !reader.has_kinds;
    (is_stated && !reader.now.reading.values.is_empty() && is_of_input(reader, found))
        .then(|| start_anew(reader, found))?;
    reader.now.is_promise = true;
    Some(())
}

/// A whole sentence of the input section, which would otherwise pass for an explanation.
pub fn asserts_of_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_stated = reader.now.place == Place::Input && found.span.start == 0 && !reader.now.is_promise;
    (is_stated && !reader.has_kinds && !reader.awaits_values() && is_of_input(reader, found))
        .then(|| story_rule(reader, found))?
}
