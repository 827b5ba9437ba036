//! Inputs of growing size: drawn where the problem says how, and otherwise picked among its tests.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use super::entrant::Entrant;
use crate::judge::Judge;
use crate::problem::manifest::Family;
use crate::problem::{self, Problem};
use crate::process::{Runner, check_interrupt};
use crate::suite::{Test, Workshop};

/// The format draws in many styles, so each size gets several inputs and the slowest counts.
const FORMAT_DRAWS: usize = 8;
/// Picked tests that are closer in size than this share a rung.
const CLOSE: f64 = 1.3;
/// In the name of a test that is not the problem's own. No file's name can have it.
const EXTRA_MARK: &str = "/size ";

pub fn is_extra(test: &Test) -> bool {
    test.name.contains(EXTRA_MARK)
}

/// One solution's rungs: for each size, inputs of which the slowest counts.
pub struct Ladder<'l, 'a> {
    /// Where they come from, in words.
    pub source: String,
    pub rungs: BTreeMap<u64, Vec<Test>>,
    pub drawing: Option<(&'l mut Ladders<'a>, Pattern)>,
}

/// The test of this name, to be made again at other sizes.
#[derive(Clone)]
pub struct Pattern {
    family: Family,
    name: String,
}

/// Draws inputs, each once for all solutions.
pub struct Ladders<'a> {
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    seed: Option<u64>,
    workshop: Option<Workshop<'a>>,
    made: HashMap<(String, u64), Vec<Test>>,
}

impl Ladder<'_, '_> {
    /// Adds a rung of about this size, if one can be made, and returns its size.
    pub fn add(&mut self, runner: &mut Runner, size: u64) -> Result<Option<u64>> {
        let Some((ladders, pattern)) = &mut self.drawing else { return Ok(None) };
        let tests = ladders.draw(runner, pattern, size)?;
        let size = tests.iter().map(|test| test.size).max();
        self.rungs.extend(size.map(|size| (size, tests)));
        Ok(size)
    }

    /// Below its family's sizes and with nothing to validate it, an input may break the statement.
    pub fn vouches_for(&self, size: u64) -> bool {
        self.drawing.as_ref().is_none_or(|(Ladders { problem, .. }, Pattern { family, .. })| {
            let is_validated = problem.format.is_some() || !problem.manifest.validator.is_empty();
            is_validated || family.sizes.iter().any(|&listed| listed <= size)
        })
    }
}

impl<'a> Ladders<'a> {
    pub fn new(judge: &'a Judge<'a>, problem: &'a Problem, seed: Option<u64>) -> Self {
        Self { judge, problem, seed, workshop: None, made: HashMap::new() }
    }

    fn can_answer(&self) -> bool {
        self.problem.reference().is_some() || self.judge.interactor.is_some()
    }

    pub fn can_draw(&self) -> bool {
        self.can_answer() && self.problem.format.is_some()
    }

    /// The format's largest inputs, for a problem that has no families and only small tests.
    pub fn missing_large_tests(&mut self, tests: &[Test]) -> Result<Vec<Test>> {
        let Some((pattern, greatest)) = self.format_pattern() else { return Ok(Vec::new()) };
        if !self.problem.manifest.tests.is_empty() || tests.iter().any(|test| test.size >= greatest / 2) {
            return Ok(Vec::new());
        }
        let harness = self.judge.harness;
        harness.note(&format!("no test comes near size {greatest}, so the input format draws some that do"));
        harness.with_runner(|runner| self.make(runner, &pattern, greatest))
    }

    fn format_pattern(&self) -> Option<(Pattern, u64)> {
        let format = self.problem.format.as_ref().filter(|_| self.can_answer())?;
        let family = Family { name: "drawn".to_owned(), ..Family::default() };
        Some((Pattern { name: family.name.clone(), family }, *format.sizes().end()))
    }

    /// With the size that the test was asked for.
    fn family_pattern(&self, test: &Test) -> Option<(Pattern, u64)> {
        let (family, size) = family_of(self.problem, test).filter(|_| self.can_answer())?;
        if family.generator.is_none() {
            return self.format_pattern().map(|(pattern, greatest)| (pattern, size.unwrap_or(greatest)));
        }
        let greatest = family.sizes.iter().copied().max().filter(|_| takes_size(family))?;
        Some((Pattern { family: family.clone(), name: test.name.clone() }, greatest))
    }

    /// Inputs like those on which this solution is slowest.
    pub fn for_entrant(&mut self, runner: &mut Runner, entrant: &Entrant, tests: &[Test]) -> Result<Ladder<'_, 'a>> {
        let slowest = entrant.slowest().map(|(index, _)| index).into_iter();
        let by_time: Vec<_> = slowest.chain(entrant.screened.iter().map(|(index, _)| index)).collect();
        let largest = by_time.iter().map(|&&index| tests[index].size).max().unwrap_or(0);
        let mut large = by_time.iter().map(|&&index| &tests[index]).filter(|test| test.size >= largest / 2);
        let picked = || Ladder { source: "the tests".to_owned(), rungs: pick(entrant, tests), drawing: None };
        let Some((pattern, greatest)) = large.find_map(|test| self.family_pattern(test)).or(self.format_pattern())
        else {
            return Ok(picked());
        };
        let (source, greatest) = match pattern.family.generator {
            Some(_) => (format!("the family {}", pattern.family.name), greatest),
            None => {
                ("the input format".to_owned(), greatest.max(tests.iter().map(|test| test.size).max().unwrap_or(0)))
            }
        };
        let mut ladder = Ladder { source, rungs: BTreeMap::new(), drawing: Some((self, pattern)) };
        // Downwards, because a generator that fails on one small size may hang on all the smaller ones.
        let (mut size, mut failures) = (greatest.min(entrant.reach()), 0);
        while size > 0 && failures < 2 {
            failures += usize::from(ladder.add(runner, size)?.is_none());
            size /= 2;
        }
        ladder.rungs.retain(|&size, _| size <= entrant.reach());
        Ok(if ladder.rungs.len() < super::fit::LEAST_POINTS { picked() } else { ladder })
    }

    /// Empty when the generator, the validator or the reference will not have this size.
    fn draw(&mut self, runner: &mut Runner, pattern: &Pattern, size: u64) -> Result<Vec<Test>> {
        let made = self.make(runner, pattern, size);
        check_interrupt()?;
        Ok(made.unwrap_or_else(|error| {
            self.made.insert((pattern.name.clone(), size), Vec::new());
            let cause = error.chain().last().map(ToString::to_string).unwrap_or_default();
            let (name, cause) = (&pattern.family.name, cause.lines().next().unwrap_or_default());
            // A family promises nothing below its least size.
            if pattern.family.sizes.iter().min().is_none_or(|&least| least <= size) {
                self.judge.harness.note(&format!("size {size} of {name} is left out: {cause}"));
            }
            Vec::new()
        }))
    }

    fn make(&mut self, runner: &mut Runner, Pattern { family, name }: &Pattern, size: u64) -> Result<Vec<Test>> {
        if let Some(made) = self.made.get(&(name.clone(), size)) {
            return Ok(made.clone());
        }
        let workshop = match &mut self.workshop {
            Some(workshop) => workshop,
            empty => empty.insert(Workshop::for_extras(self.judge, self.problem)?),
        };
        let seeded = self.seed.map_or(name.clone(), |seed| format!("{name}-{seed}"));
        let names = match family.generator {
            Some(_) => vec![seeded],
            None => (1..=FORMAT_DRAWS).map(|number| format!("{seeded}-{number}")).collect(),
        };
        let (mut tests, mut last_error) = (Vec::<Test>::new(), None);
        for name in names {
            match workshop.extra(runner, family, name, size) {
                Ok(test) => tests.push(test),
                // A validator may know more than the format does.
                Err(error) => last_error = Some(error),
            }
        }
        if let Some(error) = last_error.filter(|_| tests.is_empty()) {
            return Err(error);
        }
        for test in &mut tests {
            test.size = if self.problem.format.is_some() { test.size } else { size };
            test.name = format!("{}{EXTRA_MARK}{}", test.name, test.size);
        }
        self.made.insert((name.clone(), size), tests.clone());
        Ok(tests)
    }
}

fn takes_size(family: &Family) -> bool {
    family.args(0, 0) != family.args(1, 0)
}

fn family_of<'p>(problem: &'p Problem, test: &Test) -> Option<(&'p Family, Option<u64>)> {
    let size_in = |family| problem::members(family).find(|(name, _)| *name == test.name).map(|(_, size)| size);
    problem.manifest.tests.iter().find_map(|family| Some((family, size_in(family)?)))
}

/// The slowest test that it has finished, of each size.
fn pick(entrant: &Entrant, tests: &[Test]) -> BTreeMap<u64, Vec<Test>> {
    let mut rungs = BTreeMap::<u64, Vec<Test>>::new();
    for test in entrant.screened.iter().map(|(index, _)| &tests[*index]) {
        let near = (test.size as f64 / CLOSE) as u64..=(test.size as f64 * CLOSE) as u64;
        if !rungs.contains_key(&test.size) && rungs.range(near).next().is_none() {
            rungs.insert(test.size, vec![test.clone()]);
        }
    }
    rungs
}

/// Without a format a test's size is a guess from its length. Its family may know better, and so
/// may its first number, when all inputs are a few words.
pub fn measure_sizes(problem: &Problem, tests: &mut [Test]) -> Result<()> {
    const FEW_WORDS: u64 = 4;
    if problem.format.is_some() {
        return Ok(());
    }
    let are_short = tests.iter().all(|test| test.size <= FEW_WORDS);
    for test in tests {
        let head = test.input.head(32)?;
        let first_number = String::from_utf8_lossy(&head).split_whitespace().next().and_then(|word| word.parse().ok());
        let asked = family_of(problem, test).filter(|(family, _)| takes_size(family)).and_then(|(_, size)| size);
        test.size = asked.or(first_number.filter(|_| are_short)).unwrap_or(test.size);
    }
    Ok(())
}
