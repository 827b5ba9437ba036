//! Phrases that say where on the lines we are.

use duipai_generators::syntax::Expr;

use crate::claim::Step;
use crate::grammar::pattern::Match;
use crate::grammar::{Place, Reader};
use crate::layout::{Length, Sort};
use crate::terms;

impl Reader {
    pub(super) fn last_step(&self) -> Option<&Step> {
        self.readings.iter().chain([&self.now.reading]).rev().find_map(|reading| reading.steps.last())
    }

    /// Whether some lines are n - 1, as the edges of a tree are.
    pub(in crate::grammar) fn has_lines_of_tree(&self) -> bool {
        let is_one_short = |step: &Step| matches!(step, Step::Lines(Some(count)) if terms::offset(count).1 == -1);
        self.readings.iter().flat_map(|it| &it.steps).any(is_one_short)
    }

    /// Whether the last line that was spoken of has no values yet.
    pub(super) fn awaits_values(&self) -> bool {
        !matches!(self.last_step(), None | Some(Step::Cells(_)))
    }

    pub(in crate::grammar) fn start_declaring(&mut self, found: &Match) -> Option<()> {
        (self.now.place == Place::Input).then_some(())?;
        // "The first line of a query contains ..." is a clause of its own, but "... in the first line" explains.
        (self.now.explanation.is_none() || !found.has("loose")).then_some(())?;
        self.now.reading.may_hide_values |= self.now.is_conditional;
        (self.now.is_declaring, self.now.explanation, self.now.is_conditional) =
            (true, found.has("described").then_some(self.now.depth), false);
        self.now.clause = None;
        if found.has("case") || found.has("block") {
            self.step(Step::EachBlock { is_case: found.has("case") });
        }
        Some(())
    }
}

fn names_lines(found: &Match) -> bool {
    found.all().iter().any(|token| token.word.starts_with("line") || ["row", "行"].contains(&token.word.as_str()))
}

/// In "line s consists of letters", the `nth` is no position.
fn is_string(reader: &Reader, found: &Match) -> bool {
    found.term("nth").and_then(|name| reader.value(&name)).is_some_and(|value| value.sort == Sort::Text)
}

/// In "it is guaranteed that the line contains one `#`", the line is the string on it.
fn speaks_of_string(reader: &Reader, found: &Match) -> bool {
    let is_spelled = reader.values.last().is_some_and(|it| matches!(it.sort, Sort::Text | Sort::Letter));
    reader.now.is_promise && is_spelled && names_lines(found) && found.has("holds") && !found.has("which")
}

/// One line, perhaps the `nth` or the `last`, of each `case` or `block`. A position such as `i` makes it each line.
pub fn line(reader: &mut Reader, found: &Match) -> Option<()> {
    let position = found.term("nth");
    (!is_string(reader, found)).then_some(())?;
    (!speaks_of_string(reader, found)).then_some(())?;
    // In a guarantee, or in "the input describes" after its values, "the input" starts no line.
    let is_of_whole = found.has("described") && found.has("input") && !reader.values.is_empty();
    if (reader.now.is_promise || is_of_whole) && !names_lines(found) {
        return (!found.has("holds")).then_some(());
    }
    if position
        .as_ref()
        .is_some_and(|it| terms::bases(it).iter().any(|name| reader.value(&name.as_str().into()).is_none()))
    {
        return each_line(reader, found);
    }
    reader.start_declaring(found)?;
    if found.has("last") {
        reader.step(Step::LastLine);
    }
    reader.step(Step::Line { is_first: position == Some(1.into()) || found.has("only") });
    reader.now.reading.has_open_spacing |= !names_lines(found) && position.is_none();
    reader.is_repeating = false;
    Some(())
}

/// `count` lines, or those `from` one `to` another, or in a `range`.
pub fn lines(reader: &mut Reader, found: &Match) -> Option<()> {
    let ends = found.term("from").zip(found.term("to")).map(|(from, to)| terms::run(from, to));
    let count = ends.or(found.term("range")).and_then(|range| terms::run_length(&range)).or(found.term("count"));
    if count == Some(1.into()) {
        // In "n lines, a line of two numbers", that is each of them.
        let is_each = matches!(reader.now.reading.steps.last(), Some(Step::Lines(Some(it))) if it.constant().is_none());
        return if is_each { each_line(reader, found) } else { line(reader, found) };
    }
    reader.start_declaring(found)?;
    // "Two lines contain a, b, c and d" may put all of them on each.
    reader.now.reading.has_open_spacing |= count.as_ref().and_then(Expr::constant).is_some();
    reader.step(Step::Lines(count.as_ref().map(simplest)));
    reader.is_repeating = true;
    Some(())
}

/// Lines `n+2` to `n+m+1` are `m` lines.
fn simplest(count: &Expr) -> Expr {
    let names = terms::references(count).into_iter();
    names
        .flat_map(|name| [terms::plus(&name, -1), name])
        .find(|it| terms::are_equal(it, count))
        .unwrap_or(count.clone())
}

/// Each of the repeated lines. Without any, "each of them" is not about lines.
pub fn each_line(reader: &mut Reader, found: &Match) -> Option<()> {
    // "The j-th number in the i-th line" only explains the values before it.
    let before = found.tokens[..found.span.start].last().map(|token| token.word.as_str());
    let is_in_passing = (!reader.now.reading.values.is_empty() || reader.now.is_conditional)
        && !matches!(before, Some("," | ";" | ":" | "and"));
    (reader.now.explanation.is_none() || !is_in_passing).then_some(())?;
    (names_lines(found) || (reader.is_repeating && reader.now.reading.values.is_empty())).then_some(())?;
    (!is_string(reader, found) && !speaks_of_string(reader, found)).then_some(())?;
    reader.start_declaring(found)?;
    reader.step(Step::EachLine);
    reader.is_repeating = true;
    Some(())
}

/// Each `case`, or each `block` such as a query.
pub fn each_block(reader: &mut Reader, found: &Match) -> Option<()> {
    // "Each string consists of" goes on about the strings that were declared.
    let is_of_strings = found.each("block").flatten().any(|it| ["string", "word"].contains(&it.word.as_str()));
    (!is_of_strings || reader.awaits_values()).then_some(())?;
    (!found.has("block") || (reader.is_repeating && reader.now.reading.values.is_empty())).then_some(())?;
    reader.start_declaring(found)
}

/// Each `case` by the name of a block, where no lines were announced for such blocks.
pub fn each_unannounced_block(reader: &mut Reader, found: &Match) -> Option<()> {
    (!reader.is_repeating).then(|| reader.start_declaring(found))?
}

/// More values, on the line that was being described.
pub fn same_line(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.start_declaring(found)?;
    reader.now.reading.may_hide_values = true;
    Some(())
}

/// "It is", of a line whose values were not yet given.
pub fn that_line(reader: &mut Reader, found: &Match) -> Option<()> {
    let last = reader.readings.iter().rev().take(2).find_map(|reading| reading.steps.last());
    // "Each weight is", of a single line, speaks of its items.
    if matches!(last, Some(Step::Line { .. })) && found.all()[0].word == "each" {
        reader.now.is_declaring = true;
        let declared = reader.declare(Vec::new(), Some(Length::Unstated), 1, Sort::Unknown);
        reader.now.is_declaring = false;
        return declared;
    }
    matches!(last, Some(Step::Line { .. } | Step::Lines(_) | Step::EachLine)).then(|| reader.start_declaring(found))?
}

/// A verb such as "contains", after a line.
pub fn holds(reader: &mut Reader, _: &Match) -> Option<()> {
    reader.now.is_declaring.then(|| reader.now.explanation = None)
}

/// The line in "there is an integer n in the first line", which was started before its values.
pub fn line_after_values(reader: &mut Reader, found: &Match) -> Option<()> {
    (found.tokens[0].word == "there" && !reader.now.reading.values.is_empty()).then_some(())
}

/// An empty line before each test case.
pub fn blank_line(reader: &mut Reader, _: &Match) -> Option<()> {
    (reader.now.place == Place::Input).then(|| reader.step(Step::BlankBeforeCase))
}

/// "The second and third lines", which are as many as their `ordinal`s.
pub fn listed_lines(reader: &mut Reader, found: &Match) -> Option<()> {
    reader.start_declaring(found)?;
    reader.now.reading.has_open_spacing = true;
    reader.step(Step::Lines(Some((found.each("ordinal").count() as i128).into())));
    reader.is_repeating = true;
    Some(())
}
