//! Clauses whose form shows that they rule out no input, or only say again what another clause says.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::explains;
use super::nouns::{has, is_text};
use super::subjects::bare;
use crate::claim::{Claim, Force, Property, Reading, Shape};
use crate::grammar::glossary::{AMOUNTS, singular};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Sort, Value};
use crate::terms;
use crate::text::{Kind, Token};

/// After a number, they show that it is one of the values of a legend, as in "1 if the lamp is lit".
const LEGEND_WORDS: &str =
    "if iff for means indicates denotes represents stands corresponds otherwise denoting indicating representing";
const TIMES: [&str; 12] =
    ["time", "moment", "second", "minute", "hour", "day", "date", "year", "when", "coordinate", "position", "vertex"];
const DIRECTIONS: [&str; 6] = ["left", "top", "west", "north", "clockwise", "counterclockwise"];
const FIGURES: [&str; 6] = ["segment", "point", "interval", "rectangle", "circle", "coordinate"];
const PLACES: [&str; 4] = ["coordinate", "position", "location", "endpoint"];
const GRID_PARTS: [&str; 4] = ["row", "column", "cell", "square"];

/// A whole clause that adds nothing, unless it is promised.
pub fn remark(reader: &mut Reader, _: &Match) -> Option<()> {
    (!reader.now.is_promise).then_some(())
}

/// What may be so. A `zero` or a `negative` number must be within the stated bounds, and `leading` zeros need a string.
pub fn permits(reader: &mut Reader, found: &Match) -> Option<()> {
    remark(reader, found)?;
    let is_signed = |side: &Expr| {
        matches!(*side.term, Term::Call(Function::Abs, _))
            && reader.value(&bare(side)).is_some_and(|it| it.sort == Sort::Integer)
    };
    let least = |lower: &Expr| if is_signed(lower) { Some(-1) } else { lower.constant() };
    let least = reader.comparisons().filter_map(|(lower, ..)| least(lower)).min().unwrap_or(1);
    found.chosen(&[("zero", 0), ("negative", -1)]).iter().all(|number| least <= *number).then_some(())?;
    if found.has("leading") {
        let is_compared = |it: &Value| reader.comparisons().any(|(lower, ..)| terms::base(lower) == Some(it.base()));
        let last = reader.values.last().filter(|last| !is_compared(last) || last.sort == Sort::Text)?.clone();
        if ![Sort::Text, Sort::Letter].contains(&last.sort) {
            reader.values.last_mut()?.sort = Sort::Text;
            reader.claim(Claim::Is(last.name, Property::Letters("0123456789".into())));
        }
    }
    Some(())
}

/// Each `relation` gives one value of a list its meaning.
pub fn equated_legend(reader: &mut Reader, found: &Match) -> Option<()> {
    let literal =
        |token: &Token| if let Kind::Relation(all) = &token.kind { reader.equated_literal(all) } else { None };
    let literals: Vec<String> = found.each("relation").flatten().map(literal).collect::<Option<_>>()?;
    remark(reader, found)?;
    reader.now.reading.literals.extend(literals);
    Some(())
}

/// Each `relation` gives a name of the story the value that it has in one query.
pub fn renames(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_renaming = |it: &Expr| {
        terms::sides(it).is_some_and(|(name, sign, item)| {
            sign == Comparison::Equal && name.name().is_some_and(|it| Some(it) == terms::base(item))
        })
    };
    let mut relations = found.each("relation").flatten();
    relations
        .all(|it| matches!(&it.kind, Kind::Relation(all) if all.iter().all(is_renaming)))
        .then(|| remark(reader, found))?
}

/// What the pattern of a time of day already says: its parts have a `count` of two digits.
pub fn of_clock(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut claims = reader.readings.iter().flat_map(|reading| &reading.claims);
    (found.term("count")? == 2.into() && claims.any(|it| matches!(it.0, Claim::Is(_, Property::Pattern(_)))))
        .then_some(())
}

/// What the corners by which each rectangle is given already say.
pub fn of_rectangles(reader: &mut Reader, _: &Match) -> Option<()> {
    let mut sentences = reader.readings.iter().filter(|it| !it.words.is_empty());
    let says = |words: &[String], stem: &str| words.iter().any(|word| word.starts_with(stem));
    sentences.any(|it| ["corner", "left", "right"].iter().all(|stem| says(&it.words, stem))).then_some(())
}

/// A relation that goes both ways rules out nothing if each line is one pair. Of a matrix or of lists, it is a rule.
pub fn of_pairs(reader: &mut Reader, found: &Match) -> Option<()> {
    let columns = reader.values_where(|it| it.is_repeated)?;
    let is_single = |it: &&Value| it.length.is_none() && !is_text(it);
    (columns.len() > 1 && columns.iter().all(is_single)).then(|| remark(reader, found))?
}

/// What a `person` of the story does, or else the solver.
pub fn deed(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_person = found.each("person").flatten().all(|token| reader.glossary.is_person(&token.written));
    is_person.then(|| remark(reader, found))?
}

/// What may be assumed of a person of the story, without a word on any list. "n is a Fibonacci number" is of none.
pub fn assumed_of_person(reader: &mut Reader, found: &Match) -> Option<()> {
    let assumed = found.each("assumed").next()?;
    let is_list = |token: &Token| token.term().and_then(|it| reader.value(it)).is_some_and(Value::is_list);
    let is_of_value = assumed[0].term().is_some_and(|it| reader.value(it).is_some());
    (reader.has_person(assumed) && !is_of_value && !assumed.iter().any(is_list)).then_some(())
}

/// "The i-th tower has the height h_i", where each value is that of the same position.
pub fn describes_item(reader: &mut Reader, found: &Match) -> Option<()> {
    let position = found.term("position").filter(|it| it.name().is_some() && reader.value(it).is_none())?;
    let mut items = found.all().iter().filter_map(Token::term).filter(|it| **it != position);
    let is_own = |item: &Expr| terms::indices(item).first() == Some(&position) && reader.value(item).is_some();
    items.all(is_own).then(|| remark(reader, found))?
}

/// How things are numbered or listed. "From left to right" is a rule for figures, or if a list may hold places.
pub fn numbers_things(reader: &mut Reader, found: &Match) -> Option<()> {
    let before = found.tokens[..found.span.start].iter().rev().take_while(|it| ![",", ";", "("].contains(&&*it.word));
    let says = |words: &[&str]| before.clone().chain(found.all()).any(|it| words.contains(&singular(&it.word)));
    let is_place = |it: &Value| {
        let is_called_so =
            PLACES.iter().any(|noun| has(&it.description, noun) || reader.glossary.is_role_of(it.base(), noun));
        it.is_list() && !is_text(it) && (is_called_so || ["x", "l"].contains(&&*it.base().to_lowercase()))
    };
    let may_be_rule = says(&FIGURES) || reader.now.is_promise || reader.values.iter().any(is_place);
    (!says(&DIRECTIONS) || says(&GRID_PARTS) || !may_be_rule).then_some(())
}

/// "In the order in which they came", which restricts only a list of times or places. Its line may still be to come.
pub fn chronological(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.now.is_promise || found.has("chronological")).then_some(())?;
    reader.chronologies.push(reader.readings.len());
    Some(())
}

/// A participle, a preposition or a relative clause after the values of a line.
pub fn explains_declared(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_declared = reader.now.is_declaring && !reader.now.reading.values.is_empty();
    (is_declared && reader.now.clause.is_none_or(|_| reader.now.claimed_to == Some(found.span.start)))
        .then(|| explains(reader, found))?
}

/// "— distinct primes", which says what the one value of the line is.
pub fn apposition(reader: &mut Reader, found: &Match) -> Option<()> {
    let [id] = reader.now.reading.values[..] else { return None };
    if found.has("text") && reader.values[id].sort == Sort::Unknown {
        (reader.values[id].sort, reader.values[id].length) = (Sort::Text, None);
    }
    reader.speak_of(vec![reader.values[id].name.clone()]);
    (reader.now.explanation, reader.now.clause) = (None, Some(reader.now.depth));
    Some(())
}

/// Words that only say where a claim holds, as in "no two rooks share a square of the board".
pub fn after_claim(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.claimed_to == Some(found.span.start)).then(|| reader.now.claimed_to = Some(found.span.end))
}

pub(super) fn is_after_shape(reader: &Reader, found: &Match) -> bool {
    matches!(reader.now.reading.claims.last(), Some((Claim::Shape(_) | Claim::Noncollinear(_), Force::Firm)))
        && reader.now.claimed_to == Some(found.span.start)
}

/// A parenthesis that spells out the claim before it, as in "no loops (edges from a vertex to itself)".
pub fn spells_out(reader: &mut Reader, found: &Match) -> Option<()> {
    // After "convex", it says whether straight angles are allowed.
    let is_convex = matches!(reader.now.reading.claims.last(), Some((Claim::Shape(Shape::Convex), _)));
    (is_after_shape(reader, found) && !is_convex).then_some(())?;
    (reader.now.explanation, reader.now.is_restating) = (Some(reader.now.depth + 1), true);
    Some(())
}

/// "That is", after one clause that was not understood. What follows takes its place, if that is understood.
/// A `formula` in parentheses does so if it repeats the clause's bound.
pub fn rephrases(reader: &mut Reader, found: &Match) -> Option<()> {
    let (before, after) = (&found.tokens[..found.span.start], &found.tokens[found.span.end..]);
    let is_unread = |it: &Reading| it.leftover.is_some() && it.steps.is_empty();
    if before.is_empty() {
        let is_one_clause = reader.readings.last().is_some_and(|it| is_unread(it) && it.claims.is_empty());
        return is_one_clause.then(|| reader.now.rephrases_last = true);
    }
    let repeats = |bound: &Expr| matches!(&after[0].kind, Kind::Relation(all) if all.iter().any(|it| it.parts().contains(&bound)));
    (!found.has("formula") || before.last()?.term().is_some_and(repeats)).then_some(())?;
    let is_one_clause = before.iter().all(|token| !["and", "but", ";"].contains(&token.word.as_str()));
    (is_one_clause && is_unread(&reader.now.reading) && !reader.now.has_premise).then_some(())?;
    let now = &mut reader.now;
    now.rephrased = now.reading.leftover.take();
    now.reading.claims.clear();
    (now.is_conditional, now.explanation, now.has_subject) = (false, None, false);
    Some(())
}

impl Reader {
    /// Settles, at the end of a sentence, whether it has taken the place of what it rephrases.
    pub(in crate::grammar) fn settle_rephrasing(&mut self) {
        let is_about_input = |(claim, force): &(Claim, Force)| match claim {
            _ if *force != Force::Firm => false,
            Claim::Holds(it) => terms::references(it).iter().all(|name| self.value(name).is_some()),
            _ => true,
        };
        let is_understood = self.now.reading.leftover.is_none()
            && self.now.explanation.is_none()
            && self.now.reading.claims.iter().any(is_about_input);
        if !is_understood {
            self.now.reading.leftover = self.now.rephrased.take().or(self.now.reading.leftover.take());
        } else if let Some(last) = self.readings.last_mut().filter(|_| self.now.rephrases_last) {
            last.leftover = None;
        }
    }

    /// Lists the sentences that speak of a chronological order, if some list may hold times or places that nothing orders.
    pub(in crate::grammar) fn settle_chronologies(&mut self) {
        let is_time = |word: &str| TIMES.contains(&word.trim_end_matches('s'));
        // "The number of visits on each day" is no time.
        let is_amount = |it: &Value| {
            let mut opening = it.description.iter().take(6).skip_while(|word| !AMOUNTS.contains(&word.as_str()));
            opening.nth(2).is_some_and(|counted| counted.ends_with('s') && !is_time(counted))
        };
        let lists = self.values.iter().filter(|it| it.is_list() && it.sort != Sort::Text && !is_amount(it));
        let times = lists.filter(|list| {
            list.description.iter().any(|word| is_time(word))
                || TIMES.iter().any(|noun| self.glossary.is_role_of(list.base(), noun))
                || (list.description.is_empty() && list.base().eq_ignore_ascii_case("t"))
        });
        let is_ordered = |list: &Value| {
            let is_own = |side| terms::base(side) == Some(list.base());
            self.comparisons().any(|(a, sign, b)| is_own(a) && is_own(b) && sign != Comparison::Unequal)
        };
        let may_be_times = times.map(is_ordered).reduce(|a, b| a || b) == Some(false);
        for at in std::mem::take(&mut self.chronologies).into_iter().filter(|_| may_be_times) {
            self.readings[at].leftover.get_or_insert(0..0);
        }
    }

    /// Notes the numbers and bare letters to which a sentence of the input section gives a meaning.
    pub(in crate::grammar) fn gather_legend(&mut self, tokens: &[Token]) {
        let is_legend = self.now.place == Place::Input && !self.now.is_promise && self.now.reading.leftover.is_none();
        let has_other_case = tokens.iter().any(|it| it.word == "otherwise");
        for (at, token) in tokens.iter().enumerate().filter(|_| is_legend) {
            let mut next = tokens[at + 1..].iter().filter(|it| it.word != ",").take(1);
            let is_explained = next.any(|it| LEGEND_WORDS.split(' ').any(|word| word == it.word));
            let is_case = at > 0 && ["if", "otherwise"].contains(&tokens[at - 1].word.as_str());
            // As in "0 means white, 1 — black".
            let is_next_case = !self.now.reading.literals.is_empty()
                && tokens[..at].last().is_some_and(|it| [",", "and"].contains(&it.word.as_str()))
                && tokens.get(at + 1).is_some_and(|it| it.word == "--");
            // As in "if the lamp is lit, the digit is 1, and otherwise it is 0".
            let is_outcome = has_other_case
                && tokens[..at].last().is_some_and(|it| ["equals", "is", "to", "be"].contains(&it.word.as_str()));
            let literal = match &token.kind {
                Kind::Term(number) if ((is_explained || is_outcome) && token.word.is_empty()) || is_next_case => {
                    number.constant().map(|it| it.to_string())
                }
                Kind::Relation(all) if is_explained || is_case => self.equated_literal(all),
                _ => None,
            };
            self.now.reading.literals.extend(literal);
        }
    }

    /// The `1` of `a_i = 1`, or the `R` of `s_i = R`.
    pub(super) fn equated_literal(&self, comparisons: &[Expr]) -> Option<String> {
        let [only] = comparisons else { return None };
        let (item, Comparison::Equal, other) = terms::sides(only)? else { return None };
        let is_letter = |name: &str| name.len() == 1 && name != name.to_lowercase() && self.value(other).is_none();
        let is_literal =
            other.constant().is_some() || other.name().is_some_and(is_letter) || matches!(*other.term, Term::Text(_));
        (is_literal && !terms::indices(item).is_empty()).then(|| terms::literal(other))
    }
}
