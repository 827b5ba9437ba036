//! The canonical text of a tree.

use std::fmt::{Display, Formatter, Result};

use super::alphabet::abridge;
use super::expression::{Expr, Function, Operator, Term};
use super::tree::{
    Action, Change, Count, Domain, Field, Head, Item, LineKind, Order, Statement, Structure, Tree, Values,
};

fn joined<T: Display>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

fn quoted(text: &str) -> String {
    match (text.contains('"'), text.contains('\'')) {
        (false, _) => format!("\"{text}\""),
        (true, false) => format!("'{text}'"),
        (true, true) => format!("“{text}”"),
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok_and(|number| number.to_string() == word)
}

fn fixed(word: &str) -> String {
    if is_number(word) { word.into() } else { quoted(word) }
}

/// Within braces, a word that could be a name needs no quotes.
fn member(word: &str) -> String {
    let is_name =
        word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.chars().all(|c| c.is_ascii_alphanumeric());
    if is_name { word.into() } else { fixed(word) }
}

/// Round numbers of five digits or more have an exponent.
fn number(value: i128) -> String {
    let plain = value.to_string();
    let digits = plain.trim_end_matches('0');
    let zeros = plain.len() - digits.len();
    if zeros >= 4 && digits.trim_start_matches('-').len() <= 2 { format!("{digits}e{zeros}") } else { plain }
}

impl Display for Tree {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let layout = if out.alternate() { Layout::Lines } else { Layout::OneLine };
        out.write_str(&layout.block(&self.statements))
    }
}

impl Display for Statement {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&Layout::OneLine.statement(self))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    OneLine,
    Lines,
}

impl Layout {
    fn separator(self) -> &'static str {
        if self == Layout::Lines { "\n" } else { "; " }
    }

    fn block(self, statements: &[Statement]) -> String {
        match statements {
            [Statement::Kinds(kinds)] => self.kinds(kinds),
            _ => joined(statements.iter().map(|statement| self.statement(statement)), self.separator()),
        }
    }

    fn braces(self, contents: &str) -> String {
        if contents.contains('\n') {
            format!("{{\n    {}\n}}", contents.replace('\n', "\n    "))
        } else {
            format!("{{ {contents} }}")
        }
    }

    fn kinds(self, kinds: &[LineKind]) -> String {
        let kind = |kind: &LineKind| {
            let line = joined([fixed(&kind.tag.text)].into_iter().chain(kind.items.iter().map(Item::to_string)), ", ");
            joined([line].into_iter().chain(kind.below.iter().map(|below| self.statement(below))), self.separator())
        };
        // A lone kind is told from a plain line by the bar before it.
        let lead = if kinds.len() == 1 { "| " } else { "" };
        format!("{lead}{}", joined(kinds.iter().map(kind), " | "))
    }

    fn statement(self, statement: &Statement) -> String {
        match statement {
            Statement::Line(items) => joined(items, ", "),
            Statement::Blank(_) => "\"\"".into(),
            Statement::Kinds(kinds) => self.braces(&self.kinds(kinds)),
            Statement::Repeat(repeat) => {
                let word = if repeat.is_cases { "cases" } else { "repeat" };
                let distinct = match &repeat.distinct {
                    None => String::new(),
                    Some(key) if key.is_empty() => " distinct".into(),
                    Some(key) => format!(" distinct({})", key.join(", ")),
                };
                format!("{word} {}{distinct} {}", repeat.count, self.braces(&self.block(&repeat.body)))
            }
        }
    }
}

impl Display for Count {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Count::Exactly(count) => write!(out, "{}", operand(count, SUM)),
            Count::Between(lo, hi) => write!(out, "{}..{}", operand(lo, SUM), operand(hi, SUM)),
        }
    }
}

impl Display for Item {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self {
            Item::Field(field) => write!(out, "{field}"),
            Item::Fixed(word) => out.write_str(&fixed(&word.text)),
            Item::Inline(inline) => {
                let distinct = if inline.distinct { " distinct" } else { "" };
                write!(out, "inline {}{distinct} {{ {} }}", inline.count, joined(&inline.items, ", "))
            }
            Item::Kinds(kinds) => out.write_str(&Layout::OneLine.braces(&Layout::OneLine.kinds(kinds))),
            Item::Condition(expr) => out.write_str(&condition(expr)),
            Item::Change(change) => write!(out, "{change}"),
            Item::Structure(structure) => write!(out, "{structure}"),
        }
    }
}

/// At the start of a condition, `sum` takes all that stands before the comparison.
fn condition(expr: &Expr) -> String {
    if let Term::Compare(first, links) = &*expr.term
        && let Term::Call(Function::Sum, summed) = &*first.term
        && let [summed] = &summed[..]
    {
        let links = links.iter().map(|(comparison, next)| format!(" {} {}", comparison.sign(), operand(next, SUM)));
        return format!("sum {}{}", operand(summed, SUM), joined(links, ""));
    }
    let text = expr.to_string();
    if text.starts_with("sum(") || text.starts_with(['"', '\'', '“']) || has_bare_and(expr) {
        format!("({text})")
    } else {
        text
    }
}

/// Outside parentheses, `and` separates the items of a line.
fn has_bare_and(expr: &Expr) -> bool {
    match &*expr.term {
        Term::Binary(Operator::And, ..) => true,
        Term::If(_, conclusion) => has_bare_and(conclusion),
        _ => false,
    }
}

impl Display for Field {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "{}: {}", joined(&self.heads, ", "), self.values)
    }
}

impl Display for Head {
    fn fmt(&self, out: &mut Formatter) -> Result {
        out.write_str(&self.name.text)?;
        self.lengths.iter().try_for_each(|length| write!(out, "[{length}]"))
    }
}

impl Display for Values {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let adjective = match (self.order, self.distinct) {
            (Order::Any, false) => "",
            (Order::Any, true) => "distinct ",
            (Order::Ascending, false) => "sorted ",
            (Order::Ascending, true) => "increasing ",
            (Order::Descending, false) => "descending ",
            (Order::Descending, true) => "decreasing ",
        };
        write!(out, "{adjective}{}", self.domain)?;
        if self.once.is_empty() { Ok(()) } else { write!(out, " once {}", quoted(&abridge(&self.once))) }
    }
}

impl Display for Domain {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let range = |lo: &Expr, hi: &Expr| Count::Between(lo.clone(), hi.clone());
        match self {
            Domain::Range(lo, hi) if lo == hi && matches!(*lo.term, Term::Number(_)) => write!(out, "{lo}"),
            Domain::Range(lo, hi) => write!(out, "{}", range(lo, hi)),
            Domain::Decimal { places: (least, most), lo, hi } => {
                let places = if least == most { most.to_string() } else { format!("{least}..{most}") };
                write!(out, "decimal({places}) {}", range(lo, hi))
            }
            Domain::Letters(letters) => out.write_str(&quoted(&abridge(letters))),
            Domain::Words(words) => write!(out, "{{{}}}", joined(words.iter().map(|word| member(word)), ", ")),
            Domain::Pattern(pattern) => write!(out, "/{pattern}/"),
            Domain::Permutation(None) => out.write_str("permutation"),
            Domain::Permutation(Some(domain)) => write!(out, "permutation {domain}"),
            Domain::Parents { root: 1 } => out.write_str("parents"),
            Domain::Parents { root } => write!(out, "parents from {root}"),
            Domain::Brackets => out.write_str("brackets"),
            Domain::Number { positive } => out.write_str(if *positive { "positive number" } else { "number" }),
        }
    }
}

impl Display for Change {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let name = &self.collection.text;
        match &self.action {
            Action::Add(value) => write!(out, "add {} to {name}", operand(value, SUM)),
            Action::Remove(value) => write!(out, "remove {} from {name}", operand(value, SUM)),
            Action::RemoveFirst => write!(out, "remove first from {name}"),
            Action::RemoveLast => write!(out, "remove last from {name}"),
            Action::RemoveMin => write!(out, "remove min from {name}"),
            Action::RemoveMax => write!(out, "remove max from {name}"),
            Action::Clear => write!(out, "clear {name}"),
            Action::Replace(old, new) => {
                write!(out, "replace {} with {} in {name}", operand(old, SUM), operand(new, SUM))
            }
            Action::Save => write!(out, "save {name}"),
            Action::Restore(version) => write!(out, "restore {name} to {}", operand(version, SUM)),
            Action::Start(value) => write!(out, "start {name} with {}", operand(value, SUM)),
        }
    }
}

impl Display for Structure {
    fn fmt(&self, out: &mut Formatter) -> Result {
        self.label.iter().try_for_each(|label| write!(out, "{label}: "))?;
        self.adjectives.iter().try_for_each(|adjective| write!(out, "{adjective} "))?;
        write!(out, "{}({})", self.noun, list(&self.arguments))?;
        self.domain.iter().try_for_each(|domain| write!(out, ": {domain}"))?;
        out.write_str(if self.is_from_zero { " from 0" } else { "" })?;
        out.write_str(if self.is_ascending { ", u < v" } else { "" })
    }
}

// How tightly each kind of expression binds.
const IF: u8 = 0;
const OR: u8 = 1;
const COMPARISON: u8 = 2;
const SUM: u8 = 3;
const PRODUCT: u8 = 4;
const SIGNED: u8 = 5;
const ATOM: u8 = 6;

fn level(expr: &Expr) -> u8 {
    match &*expr.term {
        Term::If(..) | Term::Binary(Operator::And, ..) => IF,
        Term::Binary(Operator::Or, ..) => OR,
        Term::Compare(..) | Term::Within { .. } | Term::Member { .. } => COMPARISON,
        Term::Binary(Operator::Add | Operator::Sub, ..) => SUM,
        Term::Binary(Operator::Mul | Operator::Div | Operator::Rem, ..) => PRODUCT,
        Term::Binary(Operator::Pow, ..) | Term::Negative(_) | Term::Number(..0) | Term::Decimal(..0, _) => SIGNED,
        _ => ATOM,
    }
}

/// In parentheses, unless it binds at least as tightly as `least`.
fn operand(expr: &Expr, least: u8) -> String {
    if level(expr) < least { format!("({expr})") } else { expr.to_string() }
}

fn list(parts: &[Expr]) -> String {
    joined(parts, ", ")
}

impl Display for Expr {
    fn fmt(&self, out: &mut Formatter) -> Result {
        let not = |is_negated: &bool| if *is_negated { "not " } else { "" };
        match &*self.term {
            Term::Number(value) => out.write_str(&number(*value)),
            Term::Decimal(digits, places) => {
                let (sign, places) = (if *digits < 0 { "-" } else { "" }, *places as usize);
                let digits = format!("{:0width$}", digits.unsigned_abs(), width = places + 1);
                let (whole, fraction) = digits.split_at(digits.len() - places);
                write!(out, "{sign}{whole}{}{fraction}", if places > 0 { "." } else { "" })
            }
            Term::Text(text) => out.write_str(&quoted(text)),
            Term::Name(name) => out.write_str(name),
            Term::Item(name, indices) => {
                write!(out, "{name}[{}]", joined(indices.iter().map(|index| operand(index, SUM)), "]["))
            }
            Term::Negative(value) => write!(out, "-{}", operand(value, SIGNED)),
            Term::Binary(operator, a, b) => {
                let (sign, left, right) = match operator {
                    Operator::Add => ("+", SUM, PRODUCT),
                    Operator::Sub => ("-", SUM, PRODUCT),
                    Operator::Mul => ("*", PRODUCT, SIGNED),
                    Operator::Div => ("/", PRODUCT, SIGNED),
                    Operator::Rem => ("%", PRODUCT, SIGNED),
                    Operator::Pow => ("^", ATOM, SIGNED),
                    Operator::Or => (" or ", OR, COMPARISON),
                    Operator::And if matches!(*a.term, Term::Binary(Operator::And, ..)) => (" and ", IF, COMPARISON),
                    Operator::And => (" and ", COMPARISON, COMPARISON),
                };
                write!(out, "{}{sign}{}", operand(a, left), operand(b, right))
            }
            Term::Call(function, arguments) => write!(out, "{}({})", function.name(), list(arguments)),
            Term::Compare(first, links) => {
                out.write_str(&operand(first, SUM))?;
                links.iter().try_for_each(|(it, next)| write!(out, " {} {}", it.sign(), operand(next, SUM)))
            }
            Term::Tuple(parts) => write!(out, "({})", list(parts)),
            Term::Pair(a, b) => write!(out, "{{{}, {}}}", operand(a, SUM), operand(b, SUM)),
            Term::Within { value, is_negated, domain } => {
                write!(out, "{} {}in {domain}", operand(value, SUM), not(is_negated))
            }
            Term::Member { value, is_negated, collection } => {
                write!(out, "{} {}in {collection}", operand(value, SUM), not(is_negated))
            }
            Term::If(premise, conclusion) => {
                let part = |part: &Expr| operand(part, if matches!(*part.term, Term::If(..)) { OR } else { IF });
                write!(out, "if {} then {}", part(premise), part(conclusion))
            }
            Term::Each(name) => write!(out, "each {name}"),
        }
    }
}
