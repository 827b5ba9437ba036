//! Takes a layout's steps through one input, to find its test cases and figures.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cases::CaseSplit;
use super::figure::Figure;
use super::step::{self, Loop, Role, Step, Times, Type};
use crate::syntax::{Expr, Function, Span, Term};

/// Nobody looks at a larger figure, or at more of them.
const MAX_FIGURE_ROWS: usize = 100;
const MAX_FIGURES: usize = 4;

#[derive(Default)]
pub struct Outline {
    pub cases: Option<CaseSplit>,
    /// The first few of the small ones.
    pub figures: Vec<Figure>,
}

pub fn read(steps: &[Step], input: &str) -> Option<Outline> {
    let mut reader = Reader { input, rest: input, ..Reader::default() };
    reader.steps(steps)?;
    reader.rest.trim().is_empty().then_some(reader.outline)
}

#[derive(Default)]
struct Reader<'a> {
    input: &'a str,
    /// The lines that have not been started.
    rest: &'a str,
    /// What is left of the current line. `None` until something is read from it, since an empty one may be missing.
    line: Option<&'a str>,
    /// Every value so far.
    words: Vec<&'a str>,
    /// By name, the values since the loop around them began.
    values: FxHashMap<&'a str, Vec<&'a str>>,
    /// The `i` of the innermost repeat.
    repetition: i128,
    outline: Outline,
}

impl<'a> Reader<'a> {
    fn steps(&mut self, steps: &'a [Step]) -> Option<()> {
        steps.iter().try_for_each(|step| self.step(step))
    }

    fn step(&mut self, step: &'a Step) -> Option<()> {
        match step {
            Step::Line(steps) => {
                self.line = None;
                self.steps(steps)?;
                if self.line.is_none() && self.rest.lines().next().is_some_and(|line| line.trim().is_empty()) {
                    self.next_line();
                }
                return self.line.is_none_or(|line| line.trim().is_empty()).then_some(());
            }
            Step::Value(value) => {
                let word = if value.kind == Type::Text { self.rest_of_line() } else { self.word()? };
                self.words.push(word);
                self.values.entry(&value.name).or_default().push(word);
            }
            Step::Loop(repeat) => self.repeat(repeat)?,
            Step::Kinds(_, kinds) => {
                self.steps(&kinds.iter().find(|(tag, _)| self.words.last() == Some(&&**tag))?.1)?
            }
            Step::Rule(_) | Step::Remark(_) => {}
        }
        Some(())
    }

    fn next_line(&mut self) -> &'a str {
        let line;
        (line, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        line
    }

    fn rest_of_line(&mut self) -> &'a str {
        let text = self.line.map_or_else(|| self.next_line(), |line| line.strip_prefix(' ').unwrap_or(line));
        self.line = Some("");
        text
    }

    fn word(&mut self) -> Option<&'a str> {
        if self.line.is_none() {
            self.rest = self.rest.trim_start();
            self.line = Some(self.next_line());
        }
        let line = self.line?.trim_start();
        let (word, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
        self.line = Some(rest);
        (!word.is_empty()).then_some(word)
    }

    fn offset(&self) -> usize {
        self.input.len() - self.rest.len()
    }

    fn goes_on(&mut self, times: &Times) -> bool {
        let upcoming = self.rest.trim_start().lines().next();
        match times {
            Times::Exactly(_) => true,
            Times::ToEndOfLine => !self.line.or(self.rest.lines().next()).unwrap_or_default().trim().is_empty(),
            Times::UntilWord(end) => {
                self.line.unwrap_or(self.rest).split_whitespace().next().is_some_and(|word| word != end)
            }
            Times::ToEndOfInput => upcoming.is_some(),
            Times::Until(end) => upcoming.is_some_and(|line| !line.split_whitespace().eq(end.split_whitespace())),
        }
    }

    fn repeat(&mut self, repeat: &'a Loop) -> Option<()> {
        let most = self.input.len() + 1;
        let count = match &repeat.times {
            Times::Exactly(count) => usize::try_from(self.evaluate(count)?).ok().filter(|&count| count <= most)?,
            _ => most,
        };
        let count_word = self.place_of_count(&repeat.times);
        for value in step::values(&repeat.body) {
            self.values.remove(value.name.as_str());
        }
        let outer = self.repetition;
        let (mut lines, mut words) = (Vec::new(), Vec::new());
        while lines.len() < count && self.goes_on(&repeat.times) {
            let (offset, first_word) = (self.offset(), self.words.len());
            if !matches!(repeat.role, Role::Items) {
                self.repetition = lines.len() as i128 + 1;
            }
            self.steps(&repeat.body)?;
            lines.push(offset..self.offset());
            words.push(first_word..self.words.len());
        }
        self.repetition = outer;
        let can_be_split = count_word.is_some() || !matches!(repeat.times, Times::Exactly(_));
        if matches!(repeat.role, Role::TestCases) && can_be_split && !lines.is_empty() {
            self.outline.cases = Some(CaseSplit { count: count_word, cases: lines });
        } else if words.len() <= MAX_FIGURE_ROWS && self.outline.figures.len() < MAX_FIGURES {
            let figure = self.figure(repeat, &words);
            self.outline.figures.extend(figure);
        }
        Some(())
    }

    fn place_of_count(&self, times: &Times) -> Option<Range<usize>> {
        let Times::Exactly(count) = times else { return None };
        let word = self.values.get(count.name()?)?.last()?;
        let start = word.as_ptr().addr().checked_sub(self.input.as_ptr().addr())?;
        Some(start..start + word.len())
    }

    fn figure(&self, repeat: &Loop, rows: &[Range<usize>]) -> Option<Figure> {
        let rows: Vec<_> = rows.iter().map(|row| &self.words[row.clone()]).collect();
        match &repeat.role {
            Role::Edges { vertices, first, is_directed } => {
                let count =
                    Some(self.evaluate(vertices)?).filter(|count| (1..=MAX_FIGURE_ROWS as i128).contains(count))?;
                Figure::of_edges(*first..first + count as i64, *is_directed, &rows)
            }
            Role::Parents { root } => Figure::of_parents(*root, &rows),
            Role::Grid if rows.iter().all(|row| row.concat().len() <= 10 * MAX_FIGURE_ROWS) => {
                let has_arrays = repeat.body.iter().flat_map(Step::parts).any(|step| matches!(step, Step::Loop(_)));
                Some(Figure::of_grid(&rows, !has_arrays))
            }
            Role::Polygon => Figure::of_polygon(&rows),
            _ => None,
        }
    }

    fn evaluate(&self, expr: &Expr) -> Option<i128> {
        Some(expr.span(&|part| self.look_up(part).map(Span::point))?.lo)
    }

    fn look_up(&self, expr: &Expr) -> Option<i128> {
        let numbers = |name: &str| {
            self.values.get(name).map(|words| words.iter().map(|word| word.parse::<i64>().ok().map(i128::from)))
        };
        match &*expr.term {
            Term::Name(name) if name == "i" && !self.values.contains_key("i") => Some(self.repetition),
            Term::Name(name) => numbers(name)?.next_back()?,
            Term::Item(name, indices) => {
                numbers(name)?.nth(usize::try_from(self.evaluate(indices.last()?)? - 1).ok()?)?
            }
            Term::Call(Function::Len, of) => Some(self.values.get(of.first()?.name()?)?.last()?.len() as i128),
            Term::Call(Function::Sum, of) => numbers(of.first()?.name()?)?.sum(),
            _ => None,
        }
    }
}
