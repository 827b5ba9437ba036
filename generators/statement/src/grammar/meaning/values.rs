//! Phrases that declare values.

use duipai_generators::syntax::{Comparison, Expr, Function, Operator, Term};

use super::describe_subject;
use crate::claim::{Claim, Step};
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Cell, Length, MAX_VALUES, Sort, Value};
use crate::terms;
use crate::text::{Kind, Token};

/// So many unnamed values are single ones, which an explanation may name. More are an array.
const MAX_SINGLES: i128 = 6;

pub(super) fn sort(found: &Match) -> Sort {
    let sorts =
        [("text", Sort::Text), ("letter", Sort::Letter), ("decimal", Sort::Decimal), ("integer", Sort::Integer)];
    found.chosen(&sorts).first().copied().unwrap_or(Sort::Unknown)
}

pub(super) fn flattened(names: Vec<Expr>) -> Vec<Expr> {
    let parts = |name: Expr| if let Term::Tuple(parts) = &*name.term { parts.clone() } else { vec![name] };
    names.into_iter().flat_map(parts).collect()
}

/// In "integers a and b, a being ...", the list ends where a name comes again.
fn has_repeats(names: &[Expr]) -> bool {
    let covers = |earlier: &Expr, name: &Expr| {
        earlier == name || (terms::is_run(earlier) && terms::base(earlier) == terms::base(name))
    };
    names.iter().enumerate().any(|(at, name)| names[..at].iter().any(|earlier| covers(earlier, name)))
}

impl Reader {
    /// The names in these tokens that stand for nothing yet.
    pub(in crate::grammar) fn new_names(&self, tokens: &[Token]) -> Vec<Expr> {
        let written = tokens.iter().flat_map(|token| match &token.kind {
            Kind::Term(term) => vec![term.clone()],
            Kind::Relation(comparisons) => comparisons.clone(),
            _ => Vec::new(),
        });
        let mut names: Vec<Expr> = Vec::new();
        for name in written.flat_map(|term| terms::references(&term)) {
            let is_position = matches!(name.name(), Some("i" | "j"));
            let is_listed =
                names.iter().any(|it| *it == name || (terms::base(it) == terms::base(&name) && terms::is_run(it)));
            let is_neighbour = name.parts().iter().any(|part| part.name() == Some(terms::POSITION));
            let is_known = |part: &Expr| self.value(part).is_some() || part.name() == Some("i");
            let is_product =
                terms::product_of_letters(&name).is_some_and(|it| terms::references(&it).iter().all(is_known));
            let is_old = self.values.iter().any(|value| value.is_called(&name));
            if !(is_position || is_listed || is_neighbour || is_old || (is_product && tokens[0].term().is_none())) {
                names.push(name);
            }
        }
        names
    }

    fn add(&mut self, name: Option<Expr>, length: Option<Length>, sort: Sort) -> Cell {
        let id = self.values.len();
        let value = Value::new(name.unwrap_or_else(|| Value::unnamed(id)), length, sort);
        self.values.push(Value { sentence: Some(self.readings.len()), is_repeated: self.is_repeating, ..value });
        self.latest.push(id);
        self.now.reading.values.push(id);
        Cell::Value(id)
    }

    /// Puts `count` values on the line, in groups of `width`.
    pub(in crate::grammar) fn declare(
        &mut self,
        names: Vec<Expr>,
        count: Option<Length>,
        width: usize,
        sort: Sort,
    ) -> Option<()> {
        // A statement may start with "Two integers a and b", and mention no line.
        self.now.is_declaring |= self.values.is_empty() && self.now.place == Place::Input && !self.now.is_promise;
        (self.now.is_declaring && self.now.clause.is_none() && self.values.len() + names.len() < MAX_VALUES)
            .then_some(())?;
        if self.has_diagram && !names.is_empty() && names.iter().all(|name| self.value(name).is_some()) {
            self.speak_of(names);
            return Some(());
        }
        let starts_without_line = self.now.reading.steps.is_empty() && self.values.iter().all(|it| !it.is_repeated);
        self.now.reading.has_open_spacing |= starts_without_line;
        self.latest.clear();
        // On a line that is not repeated, `a_i` stands for all its items.
        let is_general = matches!(&names[..], [only] if terms::indices(only) == ["i".into()]);
        let is_single_line = !self.is_repeating && matches!(self.now.reading.steps.last(), Some(Step::Line { .. }));
        let has_blocks = self.readings.iter().flat_map(|it| &it.steps).any(|it| matches!(it, Step::EachBlock { .. }));
        let is_list = is_general && is_single_line && !has_blocks && sort == Sort::Unknown;
        let count = count.or(is_list.then_some(Length::Unstated));
        let number = if let Some(Length::Of(count)) = &count { count.constant() } else { None };
        let is_listed = names.iter().any(terms::is_run) || number == Some((names.len() * width) as i128);
        let cells = match count {
            _ if names.is_empty()
                && (sort != Sort::Letter || number == Some(1))
                && number.is_some_and(|it| (1..=MAX_SINGLES).contains(&it.saturating_mul(width as i128))) =>
            {
                (0..number? as usize * width).map(|_| self.add(None, None, sort)).collect()
            }
            Some(count) if !is_listed && names.len() <= 1 && width == 1 => {
                vec![self.add(names.first().cloned(), Some(count), sort)]
            }
            Some(Length::Of(count)) if !is_listed && number.is_none() => {
                let names = (0..names.len().max(width)).map(|at| names.get(at).cloned());
                let cells = names.map(|name| self.add(name, None, sort)).collect();
                self.latest.iter().for_each(|&id| self.values[id].is_repeated = true);
                vec![Cell::Inline(count, cells)]
            }
            _ if names.is_empty() => (0..width).map(|_| self.add(None, None, sort)).collect(),
            _ => {
                let stated = count.filter(|it| names.len() == 1 && matches!(it, Length::Of(_)) && number != Some(1));
                let length = |name: &Expr| terms::run_length(name).map(|own| stated.clone().unwrap_or(Length::Of(own)));
                names.iter().map(|name| self.add(Some(name.clone()), length(name), sort)).collect()
            }
        };
        self.step(Step::Cells(cells));
        self.speak_of(self.latest.iter().map(|&id| self.values[id].name.clone()).collect());
        Some(())
    }

    /// The letters `s_1 s_2 ... s_n` are a string of n letters, where the input has no n.
    fn declare_spelled_out(&mut self, names: &[Expr], found: &Match) -> Option<()> {
        let [run] = names else { return None };
        let length = terms::run_length(run).filter(|_| matches!(sort(found), Sort::Letter | Sort::Text))?;
        let is_measured = matches!(*length.term, Term::Call(..));
        (is_measured || (length.name().is_some() && self.value(&length).is_none())).then_some(())?;
        let string = Expr::from(terms::base(run)?);
        self.declare(vec![string.clone()], None, 1, Sort::Text)?;
        if !is_measured {
            self.claim(Claim::Holds(Expr::call(Function::Len, [string]).compare(Comparison::Equal, length)));
        }
        Some(())
    }

    /// Takes back the values of this sentence, which it is about to declare more exactly.
    pub(super) fn retract(&mut self) {
        let first = self.now.reading.values.drain(..).min();
        self.values.truncate(first.unwrap_or(self.values.len()));
        self.now.reading.steps.retain(|step| !matches!(step, Step::Cells(_)));
        let values = &self.values;
        let is_known = |name: &Expr| terms::base(name).is_some_and(|it| values.iter().any(|own| own.answers_to(it)));
        self.now.reading.claims.retain(|(claim, _)| match claim {
            Claim::Holds(about) | Claim::Is(about, _) => terms::references(about).iter().all(is_known),
            _ => true,
        });
        self.latest.clear();
    }

    /// Gives names to the latest values, if they lack them.
    pub(in crate::grammar) fn name_latest(&mut self, tokens: &[Token]) -> Option<()> {
        let unnamed: Vec<_> = self.latest.iter().copied().filter(|&id| self.values[id].is_unnamed()).collect();
        let names = self.new_names(tokens);
        if let ([first, ..], [run]) = (&unnamed[..], &names[..])
            && terms::is_run(run)
            && self.values[*first].length.is_none()
        {
            return None;
        }
        (!unnamed.is_empty() && names.len() == unnamed.len()).then_some(())?;
        for (id, name) in unnamed.into_iter().zip(names) {
            let old = std::mem::replace(&mut self.values[id].name, name.clone());
            self.values[id].aliases.push(old);
        }
        Some(())
    }
}

/// `count` values of a sort, or `pairs` or `triples` of them, with their `names`. A relation that comes next may
/// name them, as in "an integer 1 <= n <= 9". A `list` or a `plural` has no count.
pub fn values(reader: &mut Reader, found: &Match) -> Option<()> {
    let mut names = flattened(found.terms("names"));
    (!has_repeats(&names)).then_some(())?;
    // "The integers x and y" may only explain those that the sentence has just declared.
    let is_own = |name: &Expr| reader.now.reading.values.iter().any(|&id| reader.values[id].name == *name);
    if !names.is_empty() && names.iter().all(is_own) && !found.has("count") {
        reader.speak_of(names);
        return describe_subject(reader, found);
    }
    // In "where lost values are -1", the values are those just declared.
    let is_bare = names.is_empty() && !found.has("amount") && !found.has("count") && !found.has("list");
    (!is_bare || reader.now.reading.values.is_empty() || !found.has("plural")).then_some(())?;
    // In "integers that set the heights", the list is a verb.
    let is_verb = found.has("list") && found.all().len() == 1 && !reader.now.reading.values.is_empty();
    // In "n letters, each either `L` or `R`", the options are those of the letters.
    (!is_verb && (!found.has("option") || !matches!(reader.now.reading.steps.last(), Some(Step::Cells(_)))))
        .then_some(())?;
    if reader.declare_spelled_out(&names, found).is_some() {
        return Some(());
    }
    let next = found.tokens.get(found.span.end..found.span.end + 1).unwrap_or_default();
    if names.is_empty() && matches!(next, [Token { kind: Kind::Relation(_), .. }]) && !found.has("list") {
        names = reader.new_names(next);
    }
    let width = found.chosen(&[("pairs", 2), ("triples", 3)]).first().copied().unwrap_or(1);
    let is_many = found.has("list") || (found.has("plural") && names.iter().all(|it| !terms::indices(it).is_empty()));
    let is_list = is_many && names.len() <= 1 && width == 1;
    let count = found.term("count").filter(|count| !(found.has("list") && *count == 1.into()));
    // In "two integers n (1 <= n <= 9) and k", the other names are still to come.
    let rest = &found.tokens[found.span.end..];
    let after_bounds = rest
        .iter()
        .skip_while(|token| token.word != ")")
        .skip(1)
        .find(|token| ![",", "and"].contains(&token.word.as_str()));
    let is_next = |phrase: &[Token]| {
        phrase[0].word == "and"
            && ["(", "--"].contains(&phrase[2].word.as_str())
            && !reader.new_names(&phrase[1..2]).iter().all(|it| names.contains(it))
    };
    let has_later = names.len() == 1 && !found.has("list") && count == Some(2.into()) && rest.windows(3).any(is_next);
    let has_more = has_later
        || after_bounds.and_then(Token::term).is_some_and(|next| {
            terms::base(next).is_some_and(|it| names.iter().all(|own| terms::base(own) != Some(it)))
        });
    let are_singles = !names.is_empty()
        && !names.iter().any(terms::is_run)
        && (has_more
            || (terms::indices(&names[0]).is_empty()
                && rest.first().is_some_and(|it| it.word == "(")
                && !found.has("list")
                && !found.has("letter")));
    let count = count.filter(|count| !(are_singles && count.constant().is_some()));
    let is_list = is_list && !are_singles;
    let count = count.map(Length::Of).or(is_list.then_some(Length::Unstated));
    reader.declare(names, count, width, sort(found))?;
    describe_subject(reader, found)
}

/// A matrix of so many `rows` and `columns`, or of the product that is its `size`.
pub fn matrix(reader: &mut Reader, found: &Match) -> Option<()> {
    let (rows, columns) = match found.term("size").map(|size| *size.term) {
        Some(Term::Binary(Operator::Mul, rows, columns)) => (rows, columns),
        _ => (found.term("rows")?, found.term("columns")?),
    };
    (reader.now.place == Place::Input && reader.now.reading.values.is_empty() && !reader.now.is_promise)
        .then_some(())?;
    (reader.now.is_declaring, reader.now.explanation, reader.is_repeating) = (true, None, true);
    reader.step(Step::Lines(Some(rows)));
    reader.declare(found.terms("name"), Some(Length::Of(columns)), 1, sort(found))?;
    describe_subject(reader, found)
}

/// A `count` and a sort that follow the names which they describe.
pub fn counted_names(reader: &mut Reader, found: &Match) -> Option<()> {
    let follows_name = found.tokens[..found.span.start].last()?.term().is_some();
    let is_same = found.term("count")?.constant() == Some(reader.now.reading.values.len() as i128);
    (follows_name && is_same).then(|| describe_subject(reader, found))?
}

/// The same where their line is named after them.
pub fn line_of_values(reader: &mut Reader, found: &Match) -> Option<()> {
    super::line(reader, found)?;
    values(reader, found)
}

/// Whether an unknown word stands between an article or a count and the values, as in "a lucky number".
fn follows_adjective(found: &Match) -> bool {
    let starts_anew =
        ["a", "an", "the", "one"].contains(&found.all()[0].word.as_str()) || found.all()[0].term().is_some();
    let before = found.tokens[..found.span.start].last();
    !starts_anew && before.is_some_and(|word| word.word.starts_with(char::is_alphabetic))
}

/// The same after a description in words, as in "describes an edge by two integers". After a `dash`, "a string" is enough.
pub fn described_values(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_announced = reader.now.is_declaring
        && found.has("dash")
        && !found.has("plural")
        && (found.has("text") || found.has("integer"));
    let is_named = found.has("names") && found.terms("names").iter().all(|name| reader.value(name).is_none());
    (!found.has("bare") || (reader.now.is_declaring && is_named && reader.now.depth == 0 && !follows_adjective(found)))
        .then_some(())?;
    (reader.now.reading.values.is_empty() && (found.has("names") || found.has("count") || is_announced))
        .then(|| values(reader, found))??;
    reader.now.explanation = None;
    Some(())
}

/// `names` alone, perhaps after words that describe them, as in "the number of boxes n". They must be new.
pub fn named(reader: &mut Reader, found: &Match) -> Option<()> {
    let tokens: Vec<Token> = found.each("names").flatten().cloned().collect();
    let mut names = reader.new_names(&tokens);
    let is_plain = tokens.iter().all(|token| !matches!(token.kind, Kind::Relation(_)));
    let has_bounds = found.tokens.get(found.span.end).is_some_and(|next| next.word == "(");
    if is_plain {
        let written = flattened(found.terms("names"));
        let is_reused = has_bounds && written.len() > 1 && reader.awaits_values();
        let is_restated = reader.has_kinds
            || reader.has_diagram
            || is_reused
            || reader.now.reading.steps.last() == Some(&Step::EachLine);
        let is_new = |name: &Expr| reader.values.iter().all(|value| !value.is_called(name));
        names = (!has_repeats(&written) && (is_restated || written.iter().all(is_new))).then_some(written)?;
    }
    // The `m` of "a string of length m" is an earlier value.
    let is_size = |pair: &[Token]| ["length", "size"].contains(&&*pair[0].word) && pair[1].span == tokens[0].span;
    (!found.all().windows(2).any(is_size) || reader.value(names.first()?).is_none()).then_some(())?;
    // The `i` of "the cost of item i" is a position, unless it has bounds of its own.
    (has_bounds || names != ["i".into()]).then_some(())?;
    let may_start = reader.values.is_empty() && reader.now.place == Place::Input && found.span.start == 0;
    ((reader.now.is_declaring || may_start) && reader.now.depth == 0 && !names.is_empty()).then_some(())?;
    if reader.name_latest(&tokens).is_none() {
        reader.declare(names, None, 1, sort(found))?;
    }
    reader.now.explanation = None;
    let words = found.all().iter().filter(|token| token.kind == Kind::Word).map(|token| token.word.clone());
    let words: Vec<String> = words.collect();
    reader.latest.iter().for_each(|&id| reader.values[id].description.extend(words.clone()));
    if found.has("cases") {
        counts_cases(reader, found)?;
    }
    describe_subject(reader, found)?;
    if is_plain { Some(()) } else { super::relation(reader, found) }
}

/// The same with a bound in place of the name, or with no name at all.
pub fn unnamed(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_first = reader.now.reading.steps.last().is_some_and(|step| !matches!(step, Step::Cells(_)));
    let names = found.tokens.get(found.span.end + 1..found.span.end + 2).map(|next| reader.new_names(next));
    is_first.then(|| reader.declare(names.unwrap_or_default(), None, 1, sort(found)))??;
    if found.has("cases") { counts_cases(reader, found) } else { Some(()) }
}

/// "The number of test cases", said of the latest value.
pub fn counts_cases(reader: &mut Reader, _: &Match) -> Option<()> {
    let is_t = |id: &&usize| reader.values[**id].base().eq_ignore_ascii_case("t");
    let only = if let [only] = &reader.latest[..] { Some(only) } else { None };
    if let Some(&id) = only.or(reader.latest.iter().find(is_t)) {
        (reader.values[id].counts_cases, reader.values[id].sort) = (true, Sort::Integer);
    }
    Some(())
}

/// A further name after an explanation, with its own bounds in the `relation` that follows.
pub fn named_again(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_bounded = |name: &Expr| found.each("relation").any(|bounds| reader.new_names(bounds).contains(name));
    found.terms("names").iter().all(is_bounded).then(|| named(reader, found))??;
    super::relation(reader, found)
}

/// A name with its bounds in parentheses, in the words that describe a line which has no values yet.
pub fn named_in_passing(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.reading.values.is_empty() && reader.now.is_declaring).then(|| named_again(reader, found))?
}

/// Some `values` to choose from, right after the value that they are for.
pub fn declared_choice(reader: &mut Reader, found: &Match) -> Option<()> {
    (reader.now.reading.values.last() == reader.latest.first() && reader.latest.len() == 1)
        .then(|| super::one_of(reader, found))?
}

/// One more value of the line, which is some `option`.
pub fn chosen_word(reader: &mut Reader, found: &Match) -> Option<()> {
    let is_due = if found.span.start == 0 { reader.awaits_values() } else { reader.now.is_declaring };
    (is_due && !reader.has_kinds).then(|| reader.start_declaring(found))??;
    reader.declare(Vec::new(), None, 1, Sort::Unknown)?;
    describe_subject(reader, found)
}
