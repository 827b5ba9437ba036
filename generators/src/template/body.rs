//! Writes the statements that take a layout's steps. A value within loops becomes a list with an index for each.

use super::UnknownCount;
use super::dialect::Dialect;
use super::expression::{Scope, quoted};
use crate::layout::step::{self, Loop, Role, Step, Times, Type, Value};
use crate::syntax::{Comparison, Expr, Function, Term};

type Lines = Result<Vec<String>, UnknownCount>;

pub struct Body<'a> {
    scope: Scope<'a>,
    variables: Vec<&'a str>,
    checks_rules: bool,
    /// The rules for which it wrote no check.
    pub unchecked: Vec<String>,
}

/// A bound on a sum over all test cases.
pub struct Total {
    term: Expr,
    bound: Expr,
    rule: String,
}

impl<'a> Body<'a> {
    /// `steps` are all of the layout's.
    pub fn new(dialect: &'a dyn Dialect, steps: &'a [Step], checks_rules: bool) -> Self {
        let variables = step::values(steps).into_iter().map(|value| value.variable.as_str()).collect();
        Self { scope: Scope::new(dialect), variables, checks_rules, unchecked: Vec::new() }
    }

    pub fn read(&mut self, steps: &[Step]) -> Lines {
        let dialect = self.scope.dialect;
        let due: Vec<_> = steps.iter().filter(|step| self.checks_rules || !step.reads_nothing()).collect();
        let mut lines = Vec::new();
        for run in due.chunk_by(|a, b| matches!((a, b), (Step::Value(_), Step::Value(_)))) {
            let values: Vec<_> = run.iter().flat_map(|step| step::values(std::slice::from_ref(step))).collect();
            let place = |value: &Value| self.scope.place(value);
            if let Some(idiom) = dialect.idiom(run[0], &place, &|times| self.count(times).ok()) {
                lines.extend(idiom);
                self.scope.introduce(&values);
                continue;
            }
            match run[0] {
                Step::Value(_) => {
                    lines.extend(dialect.read(&values, &place));
                    self.scope.introduce(&values);
                }
                Step::Line(steps) => lines.extend(dialect.start_line(steps).into_iter().chain(self.read(steps)?)),
                Step::Loop(repeat) => lines.extend(self.repeat(repeat)?),
                Step::Kinds(tag, kinds) => lines.extend(self.kinds(tag, kinds)?),
                Step::Rule(rule) => lines.extend(self.check(rule)),
                Step::Remark(remark) => self.unchecked.push(remark.clone()),
            }
        }
        Ok(lines)
    }

    fn count(&self, times: &Times) -> Result<String, UnknownCount> {
        let Times::Exactly(count) = times else { return Ok(String::new()) };
        self.scope.translate(count).ok_or_else(|| UnknownCount(count.to_string()))
    }

    fn new_index(&self) -> String {
        let mut names = ["i", "j", "k"].map(String::from).into_iter().chain((1..).map(|number| format!("i{number}")));
        names.find(|name| !self.variables.contains(&name.as_str()) && !self.scope.has_index(name)).unwrap_or_default()
    }

    fn repeat(&mut self, repeat: &Loop) -> Lines {
        let (dialect, count, index) = (self.scope.dialect, self.count(&repeat.times)?, self.new_index());
        let (values, depth) = (step::values(&repeat.body), self.scope.depth());
        let known_count = matches!(repeat.times, Times::Exactly(_)).then_some(count.as_str());
        let place = |value: &Value| self.scope.place(value);
        let lists = dialect.make_lists(&values, depth, known_count, &place);
        let growth = values.iter().filter(|_| known_count.is_none()).map(|value| dialect.grow(value, depth, &place));
        let mut body: Vec<_> = growth.collect();
        self.scope.enter(index.clone(), !matches!(repeat.role, Role::Items));
        body.extend(self.read(&repeat.body)?);
        self.scope.leave();
        Ok([lists, dialect.repeat(&index, &repeat.times, &count, body)].concat())
    }

    fn kinds(&mut self, tag: &Value, kinds: &[(String, Vec<Step>)]) -> Lines {
        let dialect = self.scope.dialect;
        let mut lines = Vec::new();
        for (word, steps) in kinds {
            let word = if tag.kind == Type::Integer { word.clone() } else { quoted(word) };
            let opening = dialect.branch(&format!("{} == {word}", self.scope.place(tag)));
            let mut body = self.read(steps)?;
            // Outside all loops, its values last only as long as this branch.
            if self.scope.depth() == 0 && !body.is_empty() {
                body.push(dialect.comment("Use these values here."));
            }
            if !body.is_empty() {
                lines.extend(dialect.block(&opening, body));
            }
        }
        Ok(lines)
    }

    fn check(&mut self, rule: &Expr) -> Vec<String> {
        let dialect = self.scope.dialect;
        let index = self.new_index();
        let check = match self.scope.items_of(rule) {
            None => self.scope.translate(rule).map(|condition| vec![self.require(&condition, &rule.to_string())]),
            Some(count) => self.scope.translate_for_item(rule, &index).map(|condition| {
                let body = vec![self.require(&condition, &rule.to_string())];
                dialect.repeat(&index, &Times::Exactly(0.into()), &count, body)
            }),
        };
        self.unchecked.extend(check.is_none().then(|| rule.to_string()));
        check.unwrap_or_default()
    }

    fn require(&self, condition: &str, rule: &str) -> String {
        self.scope.dialect.statement(&format!("require({condition}, {})", quoted(rule)))
    }

    pub fn for_each_case(&self, times: &Times, call: Vec<String>) -> Lines {
        Ok(self.scope.dialect.repeat(&self.new_index(), times, &self.count(times)?, call))
    }

    /// Sorts the steps after the test cases into bounds on sums over them, and the others.
    pub fn take_totals(&self, footer: &[Step]) -> (Vec<Total>, Vec<Step>) {
        let (mut totals, mut others) = (Vec::new(), Vec::new());
        for step in footer {
            match total_of(step).filter(|_| self.checks_rules) {
                Some(total) => totals.push(total),
                None => others.push(step.clone()),
            }
        }
        (totals, others)
    }

    /// Its values are forgotten afterwards.
    pub fn read_case(&mut self, steps: &[Step], totals: &[Total]) -> Lines {
        let outside = self.scope.clone();
        let mut lines = self.read(steps)?;
        for Total { term, bound, rule } in totals {
            let summed =
                self.scope.translate(term).or_else(|| self.scope.translate(&Expr::call(Function::Sum, [term.clone()])));
            let Some((term, bound)) = summed.zip(self.scope.translate(bound)) else {
                self.unchecked.push(rule.clone());
                continue;
            };
            let total = format!("totals[{}]", quoted(rule));
            lines.push(self.scope.dialect.statement(&format!("{total} += {term}")));
            lines.push(self.require(&format!("{total} <= {bound}"), rule));
        }
        self.scope = outside;
        Ok(lines)
    }
}

fn total_of(step: &Step) -> Option<Total> {
    let Step::Rule(rule) = step else { return None };
    let Term::Compare(sum, chain) = &*rule.term else { return None };
    let (Term::Call(Function::Sum, terms), [(Comparison::AtMost, bound)]) = (&*sum.term, &chain[..]) else {
        return None;
    };
    Some(Total { term: terms.first()?.clone(), bound: bound.clone(), rule: rule.to_string() })
}
