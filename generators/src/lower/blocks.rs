//! Lines, repeats and choices between kinds of line.

use super::values::printable;
use super::{Lowered, Lowering};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::model::{Id, Kind, Repeat, Symbols, Values};
use crate::syntax::parse::spellings::counts_test_cases;
use crate::syntax::{self, Count, Inline, Item, LineKind, Statement};

impl Lowering {
    pub(super) fn block(&mut self, statements: &[Statement], at: usize) -> Lowered<()> {
        let first = self.model.nodes.len();
        statements.iter().try_for_each(|statement| self.statement(statement))?;
        if self.model.nodes.len() == first {
            return Err(Diagnostic::new(at, "expected a value such as `n: 1..100`"));
        }
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Lowered<()> {
        match statement {
            Statement::Line(items) => self.line(items),
            Statement::Blank(at) => self.push(Kind::EndLine, "", at.0).map(drop),
            Statement::Repeat(repeat) => self.repeat(repeat),
            Statement::Kinds(kinds) => self.kinds(kinds),
        }
    }

    /// A structure that opens lines has them closed here, once the items after it have joined them.
    fn line(&mut self, items: &[Item]) -> Lowered<()> {
        let depth = self.open.len();
        for (index, item) in items.iter().enumerate() {
            match item {
                Item::Kinds(kinds) if index + 1 == items.len() && self.open.len() == depth => {
                    self.refuse_ambiguous_string(start_of(kinds))?;
                    self.kinds(kinds)?;
                }
                _ => self.item(item)?,
            }
        }
        self.end_line()?;
        self.open.split_off(depth).into_iter().for_each(|id| self.close(id));
        Ok(())
    }

    /// A line of conditions alone is no line of the input.
    pub(super) fn end_line(&mut self) -> Lowered<()> {
        let at = self.model.nodes.last().map_or(0, |last| last.at);
        if self.is_mid_line { self.push(Kind::EndLine, "", at).map(drop) } else { Ok(()) }
    }

    pub(super) fn item(&mut self, item: &Item) -> Lowered<()> {
        match item {
            Item::Field(field) => self.field(field),
            Item::Fixed(word) => {
                self.refuse_text_before(word.at.0)?;
                let values = Values::of(Symbols::Words(vec![printable(&word.text, word.at.0)?]));
                self.push(Kind::Scalar(values.into()), &word.text, word.at.0).map(drop)
            }
            Item::Inline(inline) => self.inline(inline),
            Item::Kinds(kinds) => {
                Err(Diagnostic::new(start_of(kinds), "kinds must end their line, which cannot be an edge or a vertex"))
            }
            Item::Condition(condition) => self.condition(condition),
            Item::Change(change) => self.change(change),
            Item::Structure(structure) => self.structure(structure),
        }
    }

    fn kinds(&mut self, kinds: &[LineKind]) -> Lowered<()> {
        let id = self.push(Kind::Branch, "", start_of(kinds))?;
        let mut tags = Vec::new();
        for LineKind { tag, items, below } in kinds {
            if tags.contains(&tag.text) {
                return Err(Diagnostic::new(tag.at.0, format!("two kinds of line start with {}", tag.text)));
            }
            tags.push(printable(&tag.text, tag.at.0)?);
            let branch = self.push(Kind::Branch, &tag.text, tag.at.0)?;
            self.inside(branch, |lowering| {
                lowering.line(items)?;
                below.iter().try_for_each(|statement| lowering.statement(statement))
            })?;
        }
        self.model.nodes[id].kind = Kind::Choice(Symbols::Words(tags));
        self.close(id);
        Ok(())
    }

    /// The count of the node to be pushed next, which the input does not state.
    pub(super) fn push_length(&mut self, lo: &syntax::Expr, hi: &syntax::Expr, name: &str, at: usize) -> Lowered<Expr> {
        let length = Kind::Length(Values::numbers(self.number(lo)?, self.number(hi)?).into());
        self.push(length, name, at).map(Expr::Var)
    }

    pub(super) fn push_repeat(&mut self, count: &Count, is_cases: bool, at: usize) -> Lowered<Id> {
        let repeat = match count {
            Count::Exactly(count) => Repeat { is_cases, ..self.number(count)?.into() },
            Count::Between(lo, hi) => {
                let length = self.push_length(lo, hi, "the number of repetitions", at)?;
                Repeat { is_cases, ending: Some(String::new()), ..length.into() }
            }
        };
        self.push(Kind::Repeat(repeat), "", at)
    }

    fn repeat(&mut self, repeat: &syntax::Repeat) -> Lowered<()> {
        let id = self.push_repeat(&repeat.count, repeat.is_cases, repeat.at.0)?;
        self.inside(id, |lowering| lowering.block(&repeat.body, repeat.at.0))?;
        repeat.distinct.as_ref().map_or(Ok(()), |key| self.distinct_lines(id, key))
    }

    fn inline(&mut self, inline: &Inline) -> Lowered<()> {
        let at = inline.at.0;
        self.refuse_ambiguous_string(at)?;
        let id = self.push_repeat(&inline.count, false, at)?;
        self.is_mid_line = true;
        self.inside(id, |lowering| inline.items.iter().try_for_each(|item| lowering.item(item)))?;
        if self.model.nodes[id].end == id + 1 {
            return Err(Diagnostic::new(at, "this repeats no value"));
        }
        self.refuse_ambiguous_string(at)?;
        if inline.distinct { self.distinct_lines(id, &[]) } else { Ok(()) }
    }

    /// A count and a plain `repeat`, as a whole format, spell `cases` if the count's name or a sum says so, and nothing
    /// ties one repetition to another.
    pub(super) fn mark_unspoken_cases(&mut self) {
        let model = &mut self.model;
        let [count, _line_end, id] = model.siblings(0, model.nodes.len()).collect::<Vec<_>>()[..] else { return };
        let says_so = counts_test_cases(&model.nodes[count].name) || model.has_sum(id);
        let has_columns = model.nodes.iter().any(|node| node.across() == Some(id));
        let is_tied = has_columns || model.structures.iter().any(|placed| placed.life.first() == id);
        if let Kind::Repeat(repeat) = &mut model.nodes[id].kind {
            repeat.is_cases |= says_so && !is_tied && repeat.count.variables() == [count];
        }
    }
}

fn start_of(kinds: &[LineKind]) -> usize {
    kinds.first().map_or(0, |kind| kind.tag.at.0)
}
