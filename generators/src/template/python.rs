//! Templates in Python 3.

use super::Kind;
use super::dialect::{Dialect, Place, indented};
use super::expression::quoted;
use crate::layout::step::{self, Loop, Step, Times, Type, Value};
use crate::syntax::{Function, Operator};

pub struct Python {
    kind: Kind,
    /// Whether the program has to see a line before it reads it.
    looks_ahead: bool,
}

impl Python {
    pub fn new(kind: Kind, steps: &[Step]) -> Self {
        let is_open =
            |step: &Step| matches!(step, Step::Loop(Loop { times: Times::Until(_) | Times::ToEndOfInput, .. }));
        Self { kind, looks_ahead: kind != Kind::Solution || steps.iter().flat_map(Step::parts).any(is_open) }
    }

    fn own_parameter(&self) -> Option<&str> {
        match self.kind {
            Kind::Checker => Some("out"),
            Kind::Interactor => Some("solution"),
            Kind::Solution | Kind::Validator => None,
        }
    }

    fn converted(&self, kind: Type, word: &str) -> String {
        match (kind, self.kind) {
            (Type::Integer, Kind::Validator) => format!("number({word})"),
            (Type::Integer | Type::Decimal, _) => format!("{}({word})", type_name(kind)),
            _ => word.to_owned(),
        }
    }

    /// One expression for all of a step that reads one variable.
    fn whole(&self, step: &Step, count: &dyn Fn(&Times) -> Option<String>) -> Option<String> {
        match step {
            Step::Line(steps) => match only(steps)? {
                Step::Value(value) if value.kind == Type::Text => Some("input()".to_owned()),
                Step::Value(value) if is_number(value.kind) => Some(self.converted(value.kind, "input()")),
                Step::Value(_) => Some("input().strip()".to_owned()),
                Step::Loop(Loop { body, .. }) => match only(body)? {
                    Step::Value(value) if is_number(value.kind) => Some(format!("list({})", split(value.kind))),
                    Step::Value(value) => Some(split(value.kind)),
                    _ => None,
                },
                _ => None,
            },
            Step::Loop(Loop { times: times @ Times::Exactly(_), body, .. }) => {
                let line = only(body).filter(|step| matches!(step, Step::Line(_)))?;
                Some(format!("[{} for _ in range({})]", self.whole(line, count)?, count(times)?))
            }
            _ => None,
        }
    }
}

/// The one step that reads something.
fn only(steps: &[Step]) -> Option<&Step> {
    let mut reading = steps.iter().filter(|step| !step.reads_nothing());
    reading.next().filter(|_| reading.next().is_none())
}

fn is_number(kind: Type) -> bool {
    matches!(kind, Type::Integer | Type::Decimal)
}

fn type_name(kind: Type) -> &'static str {
    match kind {
        Type::Integer => "int",
        Type::Decimal => "float",
        Type::Letter | Type::Word | Type::Text => "str",
    }
}

fn split(kind: Type) -> String {
    if is_number(kind) { format!("map({}, input().split())", type_name(kind)) } else { "input().split()".to_owned() }
}

/// What stands in a list, `depth` loops deep, until its item is read.
fn blank(value: &Value, depth: usize) -> &'static str {
    match value.kind {
        _ if value.depth > depth + 1 => "[]",
        Type::Integer => "0",
        Type::Decimal => "0.0",
        _ => "\"\"",
    }
}

fn listed<'v>(values: &[&'v Value], text: impl Fn(&'v Value) -> String) -> String {
    values.iter().map(|value| text(value)).collect::<Vec<_>>().join(", ")
}

impl Dialect for Python {
    fn frame(&self) -> String {
        let frame = match self.kind {
            Kind::Solution if self.looks_ahead => include_str!("frames/solution_ahead.py.in"),
            Kind::Solution => include_str!("frames/solution.py.in"),
            Kind::Checker => include_str!("frames/checker.py.in"),
            Kind::Validator => include_str!("frames/validator.py.in"),
            Kind::Interactor => include_str!("frames/interactor.py.in"),
        };
        frame
            .replace("@INPUT@\n", include_str!("frames/input.py.in"))
            .replace("@OUTPUT@\n", include_str!("frames/output.py.in"))
    }

    fn parameters(&self, shared: &[&Value]) -> String {
        let annotation = |value: &Value| {
            (0..value.depth).fold(type_name(value.kind).to_owned(), |inner, _| format!("list[{inner}]"))
        };
        let shared = shared.iter().map(|value| format!("{}: {}", value.variable, annotation(value)));
        self.own_parameter()
            .map(|name| format!("{name}: Output"))
            .into_iter()
            .chain(shared)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn call(&self, shared: &[&Value], has_cases: bool) -> Vec<String> {
        let arguments = self.own_parameter().into_iter().chain(shared.iter().map(|value| value.variable.as_str()));
        let arguments = arguments.collect::<Vec<_>>().join(", ");
        let call = match self.kind {
            Kind::Solution => format!("solve({arguments})"),
            Kind::Checker => format!("results.append(check({arguments}))"),
            Kind::Validator => format!("validate({arguments})"),
            Kind::Interactor => format!("interact({arguments})"),
        };
        let counts_cases = has_cases && self.own_parameter().is_some();
        counts_cases.then(|| "Output.test_case += 1".to_owned()).into_iter().chain([call]).collect()
    }

    fn say(&self, value: &str) -> String {
        format!("print({value}, flush=True)")
    }

    fn statement(&self, text: &str) -> String {
        text.to_owned()
    }

    fn comment(&self, text: &str) -> String {
        format!("# {text}")
    }

    fn block(&self, opening: &str, body: Vec<String>) -> Vec<String> {
        [format!("{opening}:")].into_iter().chain(indented(body)).collect()
    }

    fn branch(&self, condition: &str) -> String {
        format!("if {condition}")
    }

    fn repeat(&self, index: &str, times: &Times, count: &str, mut body: Vec<String>) -> Vec<String> {
        let condition = match times {
            Times::Exactly(_) => return self.block(&format!("for {index} in range({count})"), body),
            Times::ToEndOfLine => "words".to_owned(),
            Times::UntilWord(word) => format!("words[0] != {}", quoted(word)),
            Times::ToEndOfInput => "any(lines)".to_owned(),
            Times::Until(words) => format!("lines[0].split() != {}.split()", quoted(words)),
        };
        body.push(format!("{index} += 1"));
        [vec![format!("{index} = 0")], self.block(&format!("while {condition}"), body)].concat()
    }

    fn idiom(&self, step: &Step, place: Place, count: &dyn Fn(&Times) -> Option<String>) -> Option<Vec<String>> {
        // A validator looks at each value.
        if self.kind == Kind::Validator {
            return None;
        }
        let values = step::values(std::slice::from_ref(step));
        if let Some(whole) = self.whole(step, count) {
            return Some(vec![format!("{} = {whole}", place(values.first()?))]);
        }
        let Step::Line(steps) = step else { return None };
        let Some(kind) = values.first().map(|value| value.kind) else { return Some(vec!["input()".to_owned()]) };
        let is_alike = |step: &Step| match step {
            Step::Value(value) => value.kind != Type::Text && type_name(value.kind) == type_name(kind),
            other => other.reads_nothing(),
        };
        steps.iter().all(is_alike).then(|| vec![format!("{} = {}", listed(&values, place), split(kind))])
    }

    fn start_line(&self, steps: &[Step]) -> Option<String> {
        let has_text = step::values(steps).iter().any(|value| value.kind == Type::Text);
        Some(match self.kind {
            Kind::Validator => "start_line()".to_owned(),
            _ => format!("words = deque(input().split({}))", if has_text { "\" \"" } else { "" }),
        })
    }

    fn read(&self, values: &[&Value], place: Place) -> Vec<String> {
        let read = |value: &&Value| match value.kind {
            Type::Text => format!("{} = \" \".join(words.popleft() for _ in range(len(words)))", place(value)),
            kind => format!("{} = {}", place(value), self.converted(kind, "words.popleft()")),
        };
        values.iter().map(read).collect()
    }

    fn make_lists(&self, values: &[&Value], depth: usize, count: Option<&str>, place: Place) -> Vec<String> {
        let list = |value: &Value| match (count, blank(value, depth)) {
            (None, _) => "[]".to_owned(),
            (Some(count), "[]") => format!("[[] for _ in range({count})]"),
            (Some(count), blank) if count.contains(' ') => format!("[{blank}] * ({count})"),
            (Some(count), blank) => format!("[{blank}] * {count}"),
        };
        Vec::from_iter((!values.is_empty()).then(|| format!("{} = {}", listed(values, place), listed(values, list))))
    }

    fn grow(&self, value: &Value, depth: usize, place: Place) -> String {
        format!("{}.append({})", place(value), blank(value, depth))
    }

    fn truth(&self, truth: bool) -> &'static str {
        if truth { "True" } else { "False" }
    }

    fn binary(&self, operator: Operator, left: &str, right: &str) -> String {
        let sign = match operator {
            Operator::Add => "+",
            Operator::Sub => "-",
            Operator::Mul => "*",
            Operator::Div => "//",
            Operator::Rem => "%",
            Operator::Pow => "**",
            Operator::And => "and",
            Operator::Or => "or",
        };
        format!("{left} {sign} {right}")
    }

    fn function(&self, function: Function, arguments: &[String]) -> Option<String> {
        let name = match function {
            Function::Min | Function::Max | Function::Abs => function.name(),
            Function::Gcd if self.kind == Kind::Validator => "math.gcd",
            _ => return None,
        };
        Some(format!("{name}({})", arguments.join(", ")))
    }

    fn aggregate(&self, function: Function, list: &str) -> Option<String> {
        match function {
            Function::Len | Function::Sum => Some(format!("{}({list})", function.name())),
            Function::Distinct => Some(format!("len(set({list})) == len({list})")),
            _ => None,
        }
    }

    fn has_only(&self, value: &str, kind: Type, letters: &str) -> String {
        match kind {
            Type::Letter => format!("{value} in set({letters})"),
            _ => format!("set({value}) <= set({letters})"),
        }
    }
}
