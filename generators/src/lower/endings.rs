//! What ends a repeat or an array whose count the input does not state.

use super::{Claim, Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::model::{Id, Kind, Symbols, Values};

impl Lowering {
    pub(super) fn find_endings(&mut self) -> Lowered<()> {
        for id in 1..self.model.nodes.len() {
            let (nodes, is_unstated) = (&self.model.nodes, matches!(self.model.nodes[id - 1].kind, Kind::Length(_)));
            match nodes[id].values() {
                _ if nodes[id].ending().is_some() => self.find_ending(id)?,
                Some(values) if is_unstated && !values.is_letters() && self.rest_of_line(id).is_none() => {
                    let message = "only single values can follow an array whose length the input does not state";
                    return Err(Diagnostic::new(nodes[id].at, message));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The values from the end of the node to the end of a line, if they are single ones in the same block.
    fn rest_of_line(&self, id: Id) -> Option<Vec<Id>> {
        let nodes = &self.model.nodes;
        let line_end =
            (nodes[id].end..nodes[id].scope_end).find(|&later| matches!(nodes[later].kind, Kind::EndLine))?;
        let written = (nodes[id].end..line_end).filter(|&later| nodes[later].origin().is_none());
        written.map(|later| matches!(nodes[later].kind, Kind::Scalar(_)).then_some(later)).collect()
    }

    fn find_ending(&mut self, id: Id) -> Lowered<()> {
        let (nodes, at) = (&self.model.nodes, self.model.nodes[id].at);
        let is_last = nodes[nodes[id].end..].iter().all(|node| node.origin().is_some());
        if is_last && self.model.repeats_around(id).next().is_none() {
            return Ok(());
        }
        let word = |later: Id| nodes[later].fixed_word().map(String::from);
        let words: Option<Vec<String>> = self.rest_of_line(id).and_then(|line| line.into_iter().map(word).collect());
        let message =
            "with a range as its count, this needs fixed words after it, as in `; 0, 0`, or the end of the input";
        let words = words.ok_or_else(|| Diagnostic::new(at, message))?;
        let is_avoided = self.avoid(id, &words)?;
        let can_go_back = self.can_be_redrawn(id);
        if let Kind::Repeat(repeat) = &mut self.model.nodes[id].kind {
            repeat.ending = Some(words.join(" ") + "\n");
            repeat.is_redrawn |= !is_avoided && can_go_back;
        }
        Ok(())
    }

    /// Makes the first values of each repetition differ from the words, and says whether conditions could see to that.
    fn avoid(&mut self, id: Id, words: &[String]) -> Lowered<bool> {
        let (model, at) = (&self.model, self.model.nodes[id].at);
        let written = model.children(id).filter(|&inner| model.nodes[inner].origin().is_none());
        let mut differences = Vec::new();
        for (inner, word) in written.zip(words) {
            let values = match &model.nodes[inner].kind {
                Kind::Scalar(field) => &field.values,
                Kind::Choice(Symbols::Words(tags)) if words.len() == 1 && tags.contains(word) => {
                    return Err(Diagnostic::new(at, format!("{word} cannot both start a kind of line and end them")));
                }
                _ => return Ok(false),
            };
            let Some(value) = value_of(word, values) else { return Ok(true) };
            differences.push(Expr::Var(inner).compare(Relation::Unequal, i128::from(value)));
        }
        let any = differences.into_iter().reduce(|any, difference| any.op(Op::Or, difference));
        if let Some(differs) = any.filter(|differs| self.declared(differs).lo == 0) {
            let cause = format!("a repetition starts with {}, which ends them", words.join(" "));
            self.between_scalars(differs, &Claim { at, cause })?;
        }
        Ok(true)
    }

    /// Whether a repetition of the repeat `id` takes nothing from a plan or a column, which could not be put back.
    pub(super) fn can_be_redrawn(&self, id: Id) -> bool {
        let (model, end) = (&self.model, self.model.nodes[id].end);
        let is_planned = |&index: &usize| {
            let placed = &model.structures[index];
            placed.structure.is_planned() && placed.life.first() <= id
        };
        !model.nodes[id].has_distinct_lines()
            && model.nodes[id + 1..end]
                .iter()
                .all(|it| it.across().is_none() && !it.structures().iter().any(is_planned))
    }
}

/// The value that is written as this word, if there is one.
fn value_of(word: &str, values: &Values) -> Option<i64> {
    match (&values.symbols, values.places) {
        (Some(symbols), _) => symbols.words().iter().position(|own| own == word).map(|index| index as i64),
        (_, Some(places)) => places.read(word.as_bytes()),
        _ => word.parse().ok().filter(|number: &i64| number.to_string() == word),
    }
}
