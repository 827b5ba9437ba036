//! Templates in C++17.

use super::Kind;
use super::dialect::{Dialect, Place, indented};
use super::expression::quoted;
use crate::layout::step::{Loop, Step, Times, Type, Value};
use crate::syntax::{Function, Operator};

pub struct Cpp {
    kind: Kind,
    /// Whether it reads through the class `Input`. Most solutions need only `cin`.
    minds_lines: bool,
}

impl Cpp {
    pub fn new(kind: Kind, steps: &[Step]) -> Self {
        let needs_lines = |step: &Step| match step {
            Step::Value(value) => value.kind == Type::Text,
            Step::Loop(Loop { times, .. }) => !matches!(times, Times::Exactly(_)),
            _ => false,
        };
        Self { kind, minds_lines: kind != Kind::Solution || steps.iter().flat_map(Step::parts).any(needs_lines) }
    }

    fn own_parameters(&self) -> Vec<(&str, &str)> {
        let input = self.minds_lines.then_some(("Input &", "in"));
        let output = match self.kind {
            Kind::Checker => Some(("Output &", "out")),
            Kind::Interactor => Some(("Output &", "solution")),
            Kind::Solution | Kind::Validator => None,
        };
        input.into_iter().chain(output).collect()
    }
}

/// Of the value, or of the lists that hold it from this depth on.
fn type_of(value: &Value, depth: usize) -> String {
    let item = match value.kind {
        Type::Integer => "long long",
        Type::Decimal => "double",
        Type::Letter => "char",
        Type::Word | Type::Text => "string",
    };
    (depth..value.depth).fold(item.to_owned(), |inner, _| format!("vector<{inner}>"))
}

/// One line for each run of values of one type.
fn declarations(values: &[&Value], ending: &str) -> Vec<String> {
    let declare = |run: &[&Value]| {
        let names: Vec<_> = run.iter().map(|value| format!("{}{ending}", value.variable)).collect();
        format!("{} {};", type_of(run[0], 0), names.join(", "))
    };
    values.chunk_by(|a, b| type_of(a, 0) == type_of(b, 0)).map(declare).collect()
}

impl Dialect for Cpp {
    fn frame(&self) -> String {
        let (input, output) = (include_str!("frames/input.cpp.in"), include_str!("frames/output.cpp.in"));
        let frame = match self.kind {
            Kind::Solution => include_str!("frames/solution.cpp.in"),
            Kind::Checker => include_str!("frames/checker.cpp.in"),
            Kind::Validator => include_str!("frames/validator.cpp.in"),
            Kind::Interactor => include_str!("frames/interactor.cpp.in"),
        };
        let if_needed = |text| if self.minds_lines { text } else { "" };
        let frame = frame.replace("@OPEN_INPUT@\n", if_needed("    Input in(cin);\n"));
        frame.replace("@INPUT@\n", if_needed(input)).replace("@OUTPUT@\n", output)
    }

    fn parameters(&self, shared: &[&Value]) -> String {
        let own = self.own_parameters().into_iter().map(|(kind, name)| format!("{kind}{name}"));
        let shared = shared.iter().map(|value| match value.depth {
            0 => format!("{} {}", type_of(value, 0), value.variable),
            _ => format!("const {} &{}", type_of(value, 0), value.variable),
        });
        own.chain(shared).collect::<Vec<_>>().join(", ")
    }

    fn call(&self, shared: &[&Value], has_cases: bool) -> Vec<String> {
        let own = self.own_parameters().into_iter().map(|(_, name)| name);
        let arguments = own.chain(shared.iter().map(|value| value.variable.as_str())).collect::<Vec<_>>().join(", ");
        let call = match self.kind {
            Kind::Solution => format!("solve({arguments});"),
            Kind::Checker => format!("results.push_back(check({arguments}));"),
            Kind::Validator => format!("validate({arguments});"),
            Kind::Interactor => format!("interact({arguments});"),
        };
        let counts_cases = has_cases && matches!(self.kind, Kind::Checker | Kind::Interactor);
        counts_cases.then(|| "Output::test_case++;".to_owned()).into_iter().chain([call]).collect()
    }

    fn say(&self, value: &str) -> String {
        format!("cout << {value} << endl;")
    }

    fn statement(&self, text: &str) -> String {
        format!("{text};")
    }

    fn comment(&self, text: &str) -> String {
        format!("// {text}")
    }

    fn block(&self, opening: &str, body: Vec<String>) -> Vec<String> {
        match &body[..] {
            [only] => vec![format!("{opening} {only}")],
            _ => [format!("{opening} {{")].into_iter().chain(indented(body)).chain(["}".to_owned()]).collect(),
        }
    }

    fn branch(&self, condition: &str) -> String {
        format!("if ({condition})")
    }

    fn repeat(&self, index: &str, times: &Times, count: &str, body: Vec<String>) -> Vec<String> {
        let condition = match times {
            Times::Exactly(_) => format!("{index} < {count}"),
            Times::ToEndOfLine => "!in.at_end_of_line()".to_owned(),
            Times::UntilWord(word) => format!("!in.at_word({})", quoted(word)),
            Times::ToEndOfInput => "!in.at_end()".to_owned(),
            Times::Until(words) => format!("!in.at({})", quoted(words)),
        };
        self.block(&format!("for (int {index} = 0; {condition}; {index}++)"), body)
    }

    fn idiom(&self, _: &Step, _: Place, _: &dyn Fn(&Times) -> Option<String>) -> Option<Vec<String>> {
        None
    }

    fn start_line(&self, _: &[Step]) -> Option<String> {
        self.minds_lines.then(|| "in.start_line();".to_owned())
    }

    fn read(&self, values: &[&Value], place: Place) -> Vec<String> {
        let mut lines = if values[0].depth == 0 { declarations(values, "") } else { Vec::new() };
        let (texts, words): (Vec<&Value>, Vec<&Value>) = values.iter().partition(|value| value.kind == Type::Text);
        if !words.is_empty() {
            let stream = if self.minds_lines { "in" } else { "cin" };
            lines.push(words.iter().fold(stream.to_owned(), |text, value| format!("{text} >> {}", place(value))) + ";");
        }
        lines.extend(texts.iter().map(|value| format!("{} = in.rest_of_line();", place(value))));
        lines
    }

    fn make_lists(&self, values: &[&Value], depth: usize, count: Option<&str>, place: Place) -> Vec<String> {
        match (depth, count) {
            (0, _) => declarations(values, &count.map(|count| format!("({count})")).unwrap_or_default()),
            (_, Some(count)) => values.iter().map(|value| format!("{}.resize({count});", place(value))).collect(),
            (_, None) => Vec::new(),
        }
    }

    fn grow(&self, value: &Value, _: usize, place: Place) -> String {
        format!("{}.emplace_back();", place(value))
    }

    fn truth(&self, truth: bool) -> &'static str {
        if truth { "true" } else { "false" }
    }

    fn binary(&self, operator: Operator, left: &str, right: &str) -> String {
        let sign = match operator {
            Operator::Pow if left == "2" => return format!("(1LL << {right})"),
            Operator::Pow => return format!("llroundl(powl({left}, {right}))"),
            Operator::Rem => return format!("({left} % {right} + {right}) % {right}"),
            Operator::Add => "+",
            Operator::Sub => "-",
            Operator::Mul => "*",
            Operator::Div => "/",
            Operator::And => "&&",
            Operator::Or => "||",
        };
        format!("{left} {sign} {right}")
    }

    fn function(&self, function: Function, arguments: &[String]) -> Option<String> {
        match (function, arguments) {
            (Function::Min | Function::Max, _) => {
                Some(format!("{}<long long>({{{}}})", function.name(), arguments.join(", ")))
            }
            (Function::Abs, [_]) | (Function::Gcd, [_, _]) => {
                Some(format!("std::{}({})", function.name(), arguments.join(", ")))
            }
            _ => None,
        }
    }

    fn aggregate(&self, function: Function, list: &str) -> Option<String> {
        let all = format!("{list}.begin(), {list}.end()");
        match function {
            Function::Len => Some(format!("int({list}.size())")),
            Function::Sum => Some(format!("accumulate({all}, __int128(0))")),
            Function::Distinct => Some(format!("set({all}).size() == {list}.size()")),
            _ => None,
        }
    }

    fn has_only(&self, value: &str, kind: Type, letters: &str) -> String {
        match kind {
            Type::Letter => format!("string({letters}).find({value}) != string::npos"),
            _ => format!("{value}.find_first_not_of({letters}) == string::npos"),
        }
    }
}
