//! Inputs of growing size: drawn where the problem says how, and otherwise picked among its tests.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use super::solution::TimedSolution;
use crate::deadline::Deadline;
use crate::judging::Judge;
use crate::problem::manifest::Family;
use crate::problem::{self, Problem};
use crate::process::{Runner, check_interrupt};
use crate::trial::suite::{Test, TestMaker};

/// The format draws in many styles, so each size gets several inputs and the slowest counts.
const FORMAT_DRAWS: usize = 8;
/// Picked tests that are closer in size than this count as one size.
const CLOSE: f64 = 1.3;

/// One solution's inputs: for each size, inputs of which the slowest counts.
pub struct Series<'l, 'a> {
    /// Where they come from, in words.
    pub source: String,
    pub by_size: BTreeMap<u64, Vec<Test>>,
    pub drawing: Option<(&'l mut ExtraTests<'a>, Template)>,
}

/// The test of this name, to be made again at other sizes.
#[derive(Clone)]
pub struct Template {
    family: Family,
    name: String,
}

/// Draws inputs, each once for all solutions.
pub struct ExtraTests<'a> {
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    seed: Option<u64>,
    /// Past it, a size gets one input instead of several.
    deadline: Deadline,
    maker: Option<TestMaker<'a>>,
    made: HashMap<(String, u64), Vec<Test>>,
}

impl Series<'_, '_> {
    /// Adds inputs of about this size, if they can be made, and returns its size.
    pub fn add(&mut self, runner: &mut Runner, size: u64) -> Result<Option<u64>> {
        let Some((extra, template)) = &mut self.drawing else { return Ok(None) };
        let tests = extra.draw(runner, template, size)?;
        let size = tests.iter().map(|test| test.size).max();
        self.by_size.extend(size.map(|size| (size, tests)));
        Ok(size)
    }

    /// Below its family's sizes and with nothing to validate it, an input may break the statement.
    pub fn is_valid_at(&self, size: u64) -> bool {
        self.drawing.as_ref().is_none_or(|(ExtraTests { problem, .. }, Template { family, .. })| {
            let is_validated = problem.format.is_some() || !problem.manifest.validator.is_empty();
            is_validated || family.sizes.iter().any(|&listed| listed <= size)
        })
    }
}

impl<'a> ExtraTests<'a> {
    pub fn new(judge: &'a Judge<'a>, problem: &'a Problem, seed: Option<u64>) -> Self {
        Self { judge, problem, seed, deadline: Deadline::NEVER, maker: None, made: HashMap::new() }
    }

    fn can_answer(&self) -> bool {
        self.problem.reference().is_some() || self.judge.interactor.is_some()
    }

    pub fn can_draw(&self) -> bool {
        self.can_answer() && self.problem.format.is_some()
    }

    /// The format's largest inputs, for a problem that has no families and only small tests.
    pub fn missing_large_tests(&mut self, tests: &[Test]) -> Result<Vec<Test>> {
        let Some((template, greatest)) = self.format_template() else { return Ok(Vec::new()) };
        if !self.problem.manifest.tests.is_empty() || tests.iter().any(|test| test.size >= greatest / 2) {
            return Ok(Vec::new());
        }
        let harness = self.judge.harness;
        harness.note(&format!("no test comes near size {greatest}, so the input format draws some that do"));
        harness.with_runner(|runner| self.make(runner, &template, greatest))
    }

    /// Inputs that were asked for at this size: of each family that takes one, and of the format.
    /// The error is the first of those that could not be made.
    pub(super) fn all_of_size(&mut self, size: u64) -> Result<(Vec<Test>, Option<anyhow::Error>)> {
        let families = self.problem.manifest.tests.iter().filter(|_| self.can_answer());
        let families = families.filter(|family| family.generator.is_some() && family.takes_size());
        let templates = families.map(|family| Template { family: family.clone(), name: family.name.clone() });
        let templates: Vec<_> = templates.chain(self.format_template().map(|(template, _)| template)).collect();
        let (harness, mut tests, mut first_error) = (self.judge.harness, Vec::new(), None);
        for (done, template) in (0..).zip(&templates) {
            harness.progress("making inputs", done, templates.len() as u64);
            match harness.with_runner(|runner| self.make(runner, template, size)) {
                Ok(made) => tests.extend(made),
                Err(error) => first_error = first_error.or(Some(error)),
            }
            check_interrupt()?;
        }
        harness.progress("", 1, 1);
        Ok((tests, first_error))
    }

    fn format_template(&self) -> Option<(Template, u64)> {
        let format = self.problem.format.as_ref().filter(|_| self.can_answer())?;
        let family = Family { name: "drawn".to_owned(), ..Family::default() };
        Some((Template { name: family.name.clone(), family }, *format.sizes().end()))
    }

    /// With the size that the test was asked for.
    fn family_template(&self, test: &Test) -> Option<(Template, u64)> {
        let (family, size) = family_of(self.problem, test).filter(|_| self.can_answer())?;
        if family.generator.is_none() {
            return self.format_template().map(|(template, greatest)| (template, size.unwrap_or(greatest)));
        }
        let greatest = family.sizes.iter().copied().max().filter(|_| family.takes_size())?;
        Some((Template { family: family.clone(), name: test.name.clone() }, greatest))
    }

    /// Inputs like those on which this solution is slowest.
    pub fn series_for(
        &mut self,
        runner: &mut Runner,
        solution: &TimedSolution,
        tests: &[Test],
        deadline: Deadline,
    ) -> Result<Series<'_, 'a>> {
        self.deadline = deadline;
        let slowest = solution.slowest().map(|(test, _)| *test).into_iter();
        let by_time: Vec<_> = slowest.chain(solution.first_times.iter().map(|(test, _)| *test)).collect();
        let largest = by_time.iter().map(|test| test.size).max().unwrap_or(0);
        let mut large = by_time.into_iter().filter(|test| test.size >= largest / 2);
        let picked = || Series { source: "the tests".to_owned(), by_size: pick(solution), drawing: None };
        let Some((template, greatest)) = large.find_map(|test| self.family_template(test)).or(self.format_template())
        else {
            return Ok(picked());
        };
        let (source, greatest) = match template.family.generator {
            Some(_) => (format!("the family {}", template.family.name), greatest),
            None => {
                ("the input format".to_owned(), greatest.max(tests.iter().map(|test| test.size).max().unwrap_or(0)))
            }
        };
        let mut series = Series { source, by_size: BTreeMap::new(), drawing: Some((self, template)) };
        // Downwards, because a generator that fails on one small size may hang on all the smaller ones.
        let (mut size, mut failures) = (greatest.min(solution.expectation.max_size()), 0);
        while size > 0 && failures < 2 && !deadline.has_passed() {
            failures += usize::from(series.add(runner, size)?.is_none());
            size /= 2;
        }
        series.by_size.retain(|&size, _| size <= solution.expectation.max_size());
        Ok(if series.by_size.len() < super::fit::MIN_POINTS { picked() } else { series })
    }

    /// Empty when the generator, the validator or the reference will not have this size.
    fn draw(&mut self, runner: &mut Runner, template: &Template, size: u64) -> Result<Vec<Test>> {
        let made = self.make(runner, template, size);
        check_interrupt()?;
        Ok(made.unwrap_or_else(|error| {
            self.made.insert((template.name.clone(), size), Vec::new());
            let cause = error.chain().last().map(ToString::to_string).unwrap_or_default();
            let (name, cause) = (&template.family.name, cause.lines().next().unwrap_or_default());
            // A family promises nothing below its least size.
            if template.family.sizes.iter().min().is_none_or(|&least| least <= size) {
                self.judge.harness.note(&format!("size {size} of {name} is left out: {cause}"));
            }
            Vec::new()
        }))
    }

    fn make(&mut self, runner: &mut Runner, Template { family, name }: &Template, size: u64) -> Result<Vec<Test>> {
        if let Some(made) = self.made.get(&(name.clone(), size)) {
            return Ok(made.clone());
        }
        let maker = match &mut self.maker {
            Some(maker) => maker,
            empty => empty.insert(TestMaker::for_extras(self.judge, self.problem)?),
        };
        let seeded = self.seed.map_or(name.clone(), |seed| format!("{name}-{seed}"));
        let names = match family.generator {
            Some(_) => vec![seeded],
            None => (1..=FORMAT_DRAWS).map(|number| format!("{seeded}-{number}")).collect(),
        };
        let (mut tests, mut last_error) = (Vec::<Test>::new(), None);
        for name in names {
            if self.deadline.has_passed() && !tests.is_empty() {
                break;
            }
            match maker.extra(runner, family, name, size) {
                Ok(test) => tests.push(test),
                // A validator may know more than the format does.
                Err(error) => last_error = Some(error),
            }
        }
        if let Some(error) = last_error.filter(|_| tests.is_empty()) {
            return Err(error);
        }
        for test in &mut tests {
            test.name = format!("{}/size {}", test.name, test.size);
        }
        self.made.insert((name.clone(), size), tests.clone());
        Ok(tests)
    }
}

fn family_of<'p>(problem: &'p Problem, test: &Test) -> Option<(&'p Family, Option<u64>)> {
    let size_in = |family| problem::members(family).find(|(name, _)| *name == test.name).map(|(_, size)| size);
    problem.manifest.tests.iter().find_map(|family| Some((family, size_in(family)?)))
}

/// The slowest test that it has finished, of each size.
fn pick(solution: &TimedSolution) -> BTreeMap<u64, Vec<Test>> {
    let mut by_size = BTreeMap::<u64, Vec<Test>>::new();
    for &(test, _) in &solution.first_times {
        let near = (test.size as f64 / CLOSE) as u64..=(test.size as f64 * CLOSE) as u64;
        if !by_size.contains_key(&test.size) && by_size.range(near).next().is_none() {
            by_size.insert(test.size, vec![test.clone()]);
        }
    }
    by_size
}
