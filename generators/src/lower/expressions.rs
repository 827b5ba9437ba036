//! Expressions: bounds and counts.

use super::{Lowered, Lowering, Reading, Scope};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::formula::Anchor;
use crate::model::{Id, Items, Kind, Symbols, Values};
use crate::syntax::{self, Function, Operator, Term};

/// A chain and a set repeat their operands, so nesting them multiplies the parts.
const MAX_PARTS: usize = 4000;

type Lower = fn(&mut Lowering, &syntax::Expr) -> Lowered<Expr>;

impl Lowering {
    /// Lowers a whole bound, count or side of a comparison.
    pub fn number(&mut self, said: &syntax::Expr) -> Lowered<Expr> {
        match self.term(said)? {
            Expr::Const(value) if i64::try_from(value).is_err() => {
                Err(Diagnostic::new(said.at.0, "this is too large; values are 64-bit integers"))
            }
            expr if expr.parts().len() > MAX_PARTS => Err(Diagnostic::new(said.at.0, "this has too many parts")),
            expr => Ok(expr),
        }
    }

    pub(super) fn term(&mut self, said: &syntax::Expr) -> Lowered<Expr> {
        let at = said.at.0;
        match &*said.term {
            Term::Number(value) => Ok(Expr::Const(*value)),
            Term::Text(letter) if letter.len() == 1 && self.reading.is_condition => {
                Ok(Expr::Const(letter.as_bytes()[0].into()))
            }
            Term::Name(name) => {
                self.position(name).or_else(|| self.end_of_edge(name)).map_or_else(|| self.variable(name, at), Ok)
            }
            Term::Item(name, indices) => self.item_mention(name, indices, at),
            Term::Negative(value) => Ok(Expr::Const(0).op(Op::Sub, self.term(value)?)),
            Term::Binary(operator, a, b) => self.binary(*operator, a, b),
            Term::Call(function, arguments) => self.call(*function, arguments, at),
            Term::Compare(first, links) => self.chain(first, links),
            Term::Within { value, is_negated, domain } => self.within(value, *is_negated, domain),
            Term::Member { value, is_negated, collection } if self.has_members(collection) => {
                self.membership(collection, value, *is_negated)
            }
            Term::Member { value, is_negated, collection } => {
                let only = Term::Name(collection.clone()).at(said.at);
                self.within(value, *is_negated, &syntax::Domain::Range(only.clone(), only))
            }
            Term::If(premise, conclusion) => Ok(self.truth(premise)?.negated().op(Op::Or, self.truth(conclusion)?)),
            Term::Decimal(..) => {
                Err(Diagnostic::new(at, "only integers are supported here; for a decimal write `x: decimal(2) 0..0.5`"))
            }
            Term::Text(_) | Term::Tuple(_) | Term::Pair(..) | Term::Each(_) => {
                Err(Diagnostic::new(at, format!("expected a number or a name, found `{said}`")))
            }
        }
    }

    fn binary(&mut self, operator: Operator, a: &syntax::Expr, b: &syntax::Expr) -> Lowered<Expr> {
        let (left, right) = match operator {
            Operator::And | Operator::Or => (self.truth(a)?, self.truth(b)?),
            Operator::Div | Operator::Rem => (self.term(a)?, self.at_least(b, 1, "a divisor must always be positive")?),
            Operator::Pow => (self.term(a)?, self.at_least(b, 0, "an exponent must never be negative")?),
            _ => (self.term(a)?, self.term(b)?),
        };
        Ok(left.op(operator.into(), right))
    }

    fn at_least(&mut self, said: &syntax::Expr, least: i128, complaint: &str) -> Lowered<Expr> {
        let expr = self.term(said)?;
        if expr.eval(&self.model.declared_spans()).lo < least {
            return Err(Diagnostic::new(said.at.0, complaint));
        }
        Ok(expr)
    }

    /// Where no value has the name, `i` and `j` are an item's position, or else `i` counts the repetitions.
    fn position(&mut self, name: &str) -> Option<Expr> {
        let axis = ["i", "j"].iter().position(|known| *known == name).filter(|_| self.named(name).is_empty())?;
        if self.reading.mentions_items {
            return Some(Expr::Position(axis));
        }
        self.reading.counted.or(self.innermost_repeat()).filter(|_| axis == 0).map(|id| self.repetition(id))
    }

    /// On the line of an edge, `u` and `v` are its ends where no value has the name.
    fn end_of_edge(&self, name: &str) -> Option<Expr> {
        let end = ["u", "v"].iter().position(|known| *known == name).filter(|_| self.named(name).is_empty())?;
        let edges = self.open.iter().rfind(|&&id| self.model.graph(id).is_some())?;
        Some(Expr::Var(edges + 1 + end))
    }

    /// The number of the current repetition of the repeat `id`.
    pub(super) fn repetition(&mut self, id: Id) -> Expr {
        let node = &mut self.model.nodes[id];
        if let Kind::Repeat(repeat) = &mut node.kind {
            (repeat.is_counted, node.name) = (true, "i".into());
        }
        Expr::Var(id)
    }

    fn call(&mut self, function: Function, arguments: &[syntax::Expr], at: usize) -> Lowered<Expr> {
        if let [only] = arguments
            && let Some(value) = self.observation(function, only)?
        {
            return Ok(value);
        }
        match (function, function.fold(), arguments) {
            (Function::Sum, _, [each]) => self.fold(Op::Add, each, Self::term, at),
            (Function::Count, _, [each]) if matches!(*each.term, Term::Each(_)) => self.frequency(at),
            (Function::Count, _, [each]) => self.fold(Op::Add, each, Self::truth, at),
            (_, Some(op), [each]) if self.is_of_all_items(each) => self.fold(op, each, Self::term, at),
            (Function::Abs, _, [value]) => Ok(self.term(value)?.op(Op::AbsDiff, 0)),
            (Function::Prime, _, [value]) => Ok(self.term(value)?.op(Op::Prime, 0)),
            (Function::Square, _, [value]) => Ok(self.term(value)?.op(Op::Square, 0)),
            (Function::Len, _, [list]) => {
                let name =
                    list.name().ok_or_else(|| Diagnostic::new(at, "expected the name of a string or an array"))?;
                let count = self.model.nodes[self.resolve(name, list.at.0)?].count().cloned();
                count.ok_or_else(|| Diagnostic::new(at, format!("{name} has no length")))
            }
            (_, Some(op), [first, rest @ ..]) => {
                rest.iter().try_fold(self.term(first)?, |all, next| Ok(all.op(op, self.term(next)?)))
            }
            _ => Err(Diagnostic::new(at, format!("`{}` cannot be used in this way", function.name()))),
        }
    }

    /// Whether `min`, `max` or `gcd` of this alone goes over items, as it does for `a` and `a[i]-b[i]`.
    fn is_of_all_items(&self, said: &syntax::Expr) -> bool {
        let names = || said.parts().into_iter().filter_map(|part| part.name());
        let has_item = said.parts().iter().any(|part| matches!(*part.term, Term::Item(..)));
        names().any(|name| self.items_named(name).is_some())
            || (has_item && self.model.items == Items::Relations && names().any(|name| self.is_position(name)))
    }

    pub(super) fn is_position(&self, name: &str) -> bool {
        ["i", "j"].contains(&name) && self.named(name).is_empty()
    }

    /// The array, grid or column of this name, unless the name is that of a single value here.
    pub(super) fn items_named(&self, name: &str) -> Option<Id> {
        let is_single = self.named(name).iter().any(|&id| self.model.nodes[id].count().is_none());
        self.holder_of_items(name, 0).ok().filter(|_| !is_single)
    }

    fn fold(&mut self, op: Op, said: &syntax::Expr, lower: Lower, at: usize) -> Lowered<Expr> {
        self.need_relations(at)?;
        let reading = Reading { is_condition: true, mentions_items: true, names_items: true, ..self.reading };
        let each = self.read_as(reading, |lowering| lower(lowering, said))?;
        let last = each.items().map(|(id, _)| self.holder(id)).max();
        if Anchor::all(&each).last().is_none_or(|anchor| Some(self.holder(anchor.id)) != last) {
            return Err(Diagnostic::new(
                at,
                "this takes items such as `a`, `a[i]` or `a[i+1]` of the latest array in it",
            ));
        }
        if each.leaves().iter().any(|leaf| matches!(leaf, Expr::Fold(..))) {
            return Err(Diagnostic::new(at, "one total cannot be within another"));
        }
        let fold = Expr::Fold(op, Box::new(each));
        if self.reading.is_condition { Ok(fold) } else { self.derive(&fold, at) }
    }

    /// What the single letter or word `id` is to a condition: its ASCII code, or the number that it spells.
    fn code(&mut self, id: Id, codes: &[i64]) -> Expr {
        let (index, steps) = (Expr::Var(id), codes.windows(2).map(|pair| i128::from(pair[1]) - i128::from(pair[0])));
        let jump =
            |(step, from): (i128, i128)| Expr::Const(from).compare(Relation::AtMost, &index).op(Op::Mul, step - 1);
        let jumps = steps.zip(1..).filter(|&(step, _)| step != 1).map(jump);
        let code = jumps.fold(index.op(Op::Add, i128::from(codes[0])), |code, jump| code.op(Op::Add, jump));
        if self.model.nodes[id].values().is_some_and(Values::is_letters) {
            self.letters.push(code.clone());
        }
        code
    }

    fn variable(&mut self, name: &str, at: usize) -> Lowered<Expr> {
        if let Some(id) = self.items_named(name).filter(|_| self.reading.names_items) {
            let positions: Vec<syntax::Expr> = ["i", "j"][..self.dimensions(id)].iter().map(|&it| it.into()).collect();
            let is_decimal = self.model.nodes[id].values().is_some_and(|values| values.places.is_some());
            return if is_decimal { self.item_mention(name, &positions, at) } else { Ok(self.any_item(id)) };
        }
        let id = self.resolve(name, at)?;
        let symbols = self.model.nodes[id].scalar().filter(|it| self.reading.is_condition || !it.is_letters());
        if let Some(codes) = symbols.and_then(Values::codes).filter(|codes| !codes.is_empty()) {
            return Ok(self.code(id, &codes));
        }
        match &self.model.nodes[id].kind {
            Kind::Scalar(field) if field.values.places.is_some() && !self.reading.takes_decimals => {
                Err(Diagnostic::new(at, format!("{name} is a decimal, so it cannot be used here")))
            }
            Kind::Scalar(field) if field.values.symbols.is_none() => Ok(Expr::Var(id)),
            // `sum s` can only mean the lengths.
            Kind::List { count, field }
                if matches!((self.scope, &field.values.symbols), (Scope::Anywhere, Some(Symbols::Letters(_)))) =>
            {
                Ok(count.clone())
            }
            _ => {
                let message = format!("{name} is not a single number from a range, so it cannot be used here");
                Err(Diagnostic::new(at, message))
            }
        }
    }

    fn resolve(&self, name: &str, at: usize) -> Lowered<Id> {
        let like = |other: &str| other.to_lowercase() == name.to_lowercase();
        let message = match self.named(name)[..] {
            [id] => return Ok(id),
            [_, ..] => format!("several values are named {name}; rename one"),
            [] => match self.model.nodes.iter().find(|node| like(&node.name)) {
                Some(node) if node.name != name => format!("unknown name {name}; did you mean {}?", node.name),
                Some(_) => format!("{name} is not known here: it comes later, or in another block"),
                None => format!("unknown name {name}; declare it first, as in `{name}: 1..100`"),
            },
        };
        Err(Diagnostic::new(at, message))
    }
}
