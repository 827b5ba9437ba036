//! Translates a format's expressions, at some point of a program.

use super::dialect::Dialect;
use crate::layout::step::{Type, Value};
use crate::syntax::{Comparison, Domain, Expr, Function, Operator, Term};

#[derive(Clone)]
pub struct Scope<'a> {
    pub dialect: &'a dyn Dialect,
    loops: Vec<OpenLoop>,
    /// Those that have been read, each with how many of the loops around it are still open.
    values: Vec<(Value, usize)>,
}

#[derive(Clone)]
struct OpenLoop {
    index: String,
    /// Whether the format's `i` counts its repetitions.
    is_repeat: bool,
}

impl<'a> Scope<'a> {
    pub fn new(dialect: &'a dyn Dialect) -> Self {
        Self { dialect, loops: Vec::new(), values: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.loops.len()
    }

    pub fn has_index(&self, name: &str) -> bool {
        self.loops.iter().any(|open| open.index == name)
    }

    pub fn enter(&mut self, index: String, is_repeat: bool) {
        self.loops.push(OpenLoop { index, is_repeat });
    }

    pub fn leave(&mut self) {
        self.loops.pop();
        self.values.iter_mut().for_each(|(_, open)| *open = self.loops.len().min(*open));
    }

    pub fn introduce(&mut self, values: &[&Value]) {
        self.values.extend(values.iter().map(|&value| (value.clone(), self.loops.len())));
    }

    /// For a value that is about to be read.
    pub fn place(&self, value: &Value) -> String {
        self.indexed(value, self.depth())
    }

    fn indexed(&self, value: &Value, loops: usize) -> String {
        self.loops[..loops].iter().fold(value.variable.clone(), |text, open| format!("{text}[{}]", open.index))
    }

    /// The latest value of this name, if it still has so many indices to give.
    fn named(&self, name: &str, indices: usize) -> Option<(String, Type)> {
        let (value, open) = self.values.iter().rfind(|(value, _)| value.name == name)?;
        (value.depth - open == indices).then(|| (self.indexed(value, *open), value.kind))
    }

    fn is_decimal(&self, expr: &Expr) -> bool {
        match &*expr.term {
            Term::Name(name) | Term::Item(name, _) => {
                self.values.iter().any(|(it, _)| it.name == *name && it.kind == Type::Decimal)
            }
            term => matches!(term, Term::Decimal(..)),
        }
    }

    /// `None` for what no template checks.
    pub fn translate(&self, expr: &Expr) -> Option<String> {
        let repetition = self.loops.last().filter(|open| open.is_repeat).map(|open| open.index.as_str());
        Translation { scope: self, index: repetition, has_next: false }.of(expr)
    }

    /// For how many values of `i` a rule about `a[i]` and `a[i+1]` holds, if it is one.
    pub fn items_of(&self, rule: &Expr) -> Option<String> {
        let (here, next) = (Expr::from("i"), Expr::from("i") + 1);
        let items = rule.parts().into_iter().filter_map(|part| match &*part.term {
            Term::Item(name, indices) => Some((name, indices)),
            _ => None,
        });
        let mut counts = Vec::new();
        for (name, indices) in items {
            // Of a list from before the loop that is open, `i` picks the item for this repetition.
            self.values.iter().rfind(|(value, _)| value.name == *name).filter(|(_, open)| *open == self.depth())?;
            let length = self.dialect.aggregate(Function::Len, &self.named(name, 1)?.0)?;
            let is_next = indices[..] == [next.clone()];
            if !is_next && indices[..] != [here.clone()] {
                return None;
            }
            counts.push(if is_next { format!("{length} - 1") } else { length });
        }
        counts.into_iter().reduce(|a, b| match b.starts_with(&a) {
            true => b,
            false => self.dialect.function(Function::Min, &[a, b]).unwrap_or_default(),
        })
    }

    pub fn translate_for_item(&self, rule: &Expr, index: &str) -> Option<String> {
        Translation { scope: self, index: Some(index), has_next: true }.of(rule)
    }
}

struct Translation<'s> {
    scope: &'s Scope<'s>,
    /// The variable that is one less than the format's `i`.
    index: Option<&'s str>,
    /// Whether an item `i+1` is sure to exist.
    has_next: bool,
}

impl Translation<'_> {
    fn of(&self, expr: &Expr) -> Option<String> {
        let Translation { scope, index, .. } = self;
        let dialect = scope.dialect;
        if let Some(constant) = expr.constant() {
            return i64::try_from(constant).ok().filter(|&it| it > i64::MIN).map(|it| it.to_string());
        }
        Some(match &*expr.term {
            Term::Decimal(digits, places) => format!("{digits}e-{places}"),
            Term::Name(name) if name == "i" && scope.named(name, 0).is_none() => format!("({} + 1)", (*index)?),
            Term::Name(name) => scope.named(name, 0)?.0,
            Term::Item(name, indices) => match &indices[..] {
                [at] => format!("{}[{}]", scope.named(name, 1)?.0, self.offset_of(at)?),
                _ => return None,
            },
            // Floating point would not come to the exact result.
            Term::Binary(..) | Term::Call(..) if expr.parts().into_iter().any(|part| scope.is_decimal(part)) => {
                return None;
            }
            Term::Negative(inner) => format!("-{}", self.operand(inner)?),
            Term::Binary(operator, left, right) => {
                dialect.binary(*operator, &self.operand(left)?, &self.operand(right)?)
            }
            Term::Call(function, arguments) => self.call(*function, arguments)?,
            Term::Compare(first, chain) => self.chain(first, chain)?,
            Term::Within { value, is_negated: false, domain } => self.within(value, domain)?,
            _ => return None,
        })
    }

    fn operand(&self, expr: &Expr) -> Option<String> {
        let text = self.of(expr)?;
        let is_compound =
            matches!(*expr.term, Term::Binary(..) | Term::Compare(..) | Term::Within { .. } | Term::Negative(_));
        Some(if is_compound && text.contains([' ', '-']) { format!("({text})") } else { text })
    }

    fn offset_of(&self, position: &Expr) -> Option<String> {
        match position {
            _ if position.name() == Some("i") => self.index.map(String::from),
            _ if self.has_next && *position == Expr::from("i") + 1 => Some(format!("{} + 1", self.index?)),
            // Elsewhere the format leaves out the positions that do not exist.
            _ => None,
        }
    }

    fn call(&self, function: Function, arguments: &[Expr]) -> Option<String> {
        let scope = self.scope;
        let only = if let [only] = arguments { only.name() } else { None };
        let string =
            only.and_then(|name| scope.named(name, 0)).filter(|it| function == Function::Len && it.1 != Type::Integer);
        match string.or_else(|| scope.named(only?, 1)) {
            Some((list, _)) => scope.dialect.aggregate(function, &list),
            None => {
                scope.dialect.function(function, &arguments.iter().map(|it| self.of(it)).collect::<Option<Vec<_>>>()?)
            }
        }
    }

    fn chain(&self, first: &Expr, chain: &[(Comparison, Expr)]) -> Option<String> {
        let lefts = [first].into_iter().chain(chain.iter().map(|(_, right)| right));
        let link = |(left, (comparison, right)): (&Expr, &(Comparison, Expr))| {
            let sign = if *comparison == Comparison::Equal { "==" } else { comparison.sign() };
            Some(format!("{} {sign} {}", self.of(left)?, self.of(right)?))
        };
        self.joined(Operator::And, lefts.zip(chain).map(link).collect::<Option<_>>()?)
    }

    fn within(&self, value: &Expr, domain: &Domain) -> Option<String> {
        let (place, kind) = self.scope.named(value.name()?, 0)?;
        match domain {
            Domain::Letters(letters) => Some(self.scope.dialect.has_only(&place, kind, &quoted(letters))),
            Domain::Words(words) if kind != Type::Letter => {
                let literal = |word: &String| if kind == Type::Integer { word.clone() } else { quoted(word) };
                self.joined(Operator::Or, words.iter().map(|word| format!("{place} == {}", literal(word))).collect())
            }
            _ => None,
        }
    }

    fn joined(&self, operator: Operator, parts: Vec<String>) -> Option<String> {
        parts.into_iter().reduce(|left, right| self.scope.dialect.binary(operator, &left, &right))
    }
}

/// A string literal that C++ and Python read alike.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " "))
}

/// Text that cannot leave a comment. In C++, a backslash at the end would continue it.
pub fn on_one_line(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    if line.trim_end().ends_with('\\') { line + "." } else { line }
}
