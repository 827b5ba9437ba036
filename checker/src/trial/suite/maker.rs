//! Makes one test: reads or generates its input, validates it, and gets its answer.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::record::{Mode, Record};
use super::test::Test;
use crate::blob::{Blob, digest};
use crate::compare;
use crate::inputs::{Case, Validation};
use crate::judging::{Expect, Helper, Judge, RunOptions};
use crate::problem::manifest::{Family, Override};
use crate::problem::stored::{Origin, StoredTest};
use crate::problem::{self, Problem};
use crate::process::{self, Runner, Start};
use crate::trial::reference::{Reference, ReferenceLimits};
use crate::{files, text, tidy};

pub struct Plan<'a> {
    pub name: String,
    source: PlannedInput<'a>,
}

enum PlannedInput<'a> {
    Stored(StoredTest),
    Family(&'a Family, Option<u64>),
}

impl Plan<'_> {
    fn stored(&self) -> Option<&StoredTest> {
        if let PlannedInput::Stored(stored) = &self.source { Some(stored) } else { None }
    }

    /// The group that its family is drawn for.
    pub fn group(&self) -> Option<&str> {
        if let PlannedInput::Family(family, _) = &self.source { family.group.as_deref() } else { None }
    }

    fn origin(&self) -> Origin {
        self.stored().map_or(Origin::Generated, |stored| stored.origin)
    }

    fn written_answer(&self) -> Option<&Path> {
        self.stored()?.answer.as_deref()
    }
}

/// In the order in which the tests run.
pub fn plans(problem: &Problem, stored: Vec<StoredTest>) -> Vec<Plan<'_>> {
    let stored = stored.into_iter().map(|test| Plan { name: test.name.clone(), source: PlannedInput::Stored(test) });
    let mut plans: Vec<_> = stored.collect();
    for family in &problem.manifest.tests {
        plans.extend(
            problem::members(family).map(|(name, size)| Plan { name, source: PlannedInput::Family(family, size) }),
        );
    }
    let is_late = |plan: &Plan| plan.origin() != Origin::Sample;
    plans.sort_by(|a, b| is_late(a).cmp(&is_late(b)).then_with(|| natord::compare(&a.name, &b.name)));
    plans
}

/// It fits a 32-bit int, and depends on nothing but the name.
fn seed_of(name: &str) -> u64 {
    u64::from_str_radix(&digest([name])[..8], 16).expect("a digest is hexadecimal") >> 1
}

/// One input of a family, from its `generator` or else the problem's format. It is not validated yet.
fn draw(
    runner: &mut Runner,
    problem: &Problem,
    family: &Family,
    generator: Option<&Helper>,
    size: Option<u64>,
    seed: u64,
) -> Result<Blob> {
    if let Some(generator) = generator {
        let args = family.args(size.unwrap_or_default(), seed);
        let text = generator.produce(runner, &args, &Blob::default(), Start::Cold)?;
        // A format says for itself whether an input may be empty.
        ensure!(text.len() > 0 || problem.format.is_some(), "the generator {} printed nothing", generator.program.name);
        return Ok(text);
    }
    let format = problem.format_of(family).context("tests without a generator need an input format")?;
    let size = size.unwrap_or(*format.sizes().end());
    let input = match problem::families::extreme_of(family) {
        Some(extreme) => format.extreme(extreme, seed, size),
        None => format.draw_unless(seed, size, &process::is_interrupted).context("interrupted")?,
    };
    Ok(Blob::copy_of(input.text())?)
}

pub struct TestMaker<'a> {
    problem: &'a Problem,
    judge: &'a Judge<'a>,
    validation: Validation,
    generators: HashMap<&'a Path, Helper>,
    reference: Option<Reference<'a>>,
    generates: bool,
    mode: Mode,
}

impl<'a> TestMaker<'a> {
    pub fn new(judge: &'a Judge<'a>, problem: &'a Problem, plans: &[Plan], mode: Mode) -> Result<Self> {
        let harness = judge.harness;
        let unanswered = plans.iter().find(|plan| plan.written_answer().is_none());
        let has_answerer = problem.reference().is_some() || judge.interactor.is_some();
        // Judge files need their answers, but a verdict may need only the checker.
        let checker_will_do =
            judge.checker.is_some() && !mode.publishes() && plans.iter().all(|plan| plan.stored().is_some());
        if let Some(plan) = unanswered.filter(|_| !has_answerer && !checker_will_do) {
            let what = plan.stored().map_or(format!("test {}", plan.name), |stored| files::shown(&stored.input));
            let remedy = if problem.has_manifest {
                ", and no right solution without `max_size` is listed to write one"
            } else {
                ""
            };
            bail!("{what} has no answer{remedy}");
        }
        let generates = problem.has_manifest && has_answerer && unanswered.is_some();
        let reference = problem.reference().filter(|_| generates || mode.publishes());
        let build = |path| {
            let program = harness.build_needed("reference", &problem.locate(path), &problem.recipe())?;
            anyhow::Ok(Reference::new(judge, program, ReferenceLimits::WritingTests(problem)))
        };
        let mut generators = HashMap::new();
        for path in problem.manifest.tests.iter().filter_map(|family| family.generator.as_deref()) {
            if !generators.contains_key(path) {
                generators.insert(path, Helper::generator(harness, problem, path)?);
            }
        }
        Ok(Self {
            problem,
            judge,
            validation: Validation::new(harness, problem)?,
            generators,
            reference: reference.map(|solution| build(&solution.path)).transpose()?,
            generates,
            mode,
        })
    }

    /// For making tests beyond the suite's own.
    pub fn for_extras(judge: &'a Judge<'a>, problem: &'a Problem) -> Result<Self> {
        Self::new(judge, problem, &[], Mode::Publish { accept: false })
    }

    /// The test of this name as it would be at another size. Nothing of it is stored.
    pub fn extra(&self, runner: &mut Runner, family: &Family, name: String, size: u64) -> Result<Test> {
        let plan = Plan { name, source: PlannedInput::Family(family, Some(size)) };
        let (test, _) = self.make(runner, &plan, &Record::open(self.problem, None, None, Mode::Regenerate)?)?;
        Ok(Test { is_extra: true, ..test })
    }

    /// A hash of all that generated files depend on, if there are any.
    pub fn recipe(&self) -> Option<String> {
        let manifest = &self.problem.manifest;
        let helpers = self.generators.values().chain(&self.judge.interactor).map(|helper| &helper.program);
        let reference = self.reference.as_ref().map(|reference| &reference.program);
        let mut parts: Vec<_> = helpers.chain(reference).map(|program| program.identity.clone()).collect();
        parts.sort();
        let group_formats: Vec<_> = manifest.groups.iter().map(|it| (&it.name, &it.bounds, &it.input)).collect();
        let version = env!("CARGO_PKG_VERSION");
        parts.push(format!("{:?} {:?} {group_formats:?} {version}", manifest.tests, manifest.input));
        self.generates.then(|| digest(parts))
    }

    /// A hash of all that the tests are made from and checked with.
    pub fn fingerprint(&self, plans: &[Plan]) -> Result<String> {
        let helpers = self.validation.validators.iter().chain(&self.judge.checker).chain(&self.judge.interactor);
        let reference = self.reference.as_ref().map(|reference| &reference.program);
        let programs = helpers.map(|helper| &helper.program).chain(reference);
        let mut parts: Vec<_> = programs.map(|program| program.identity.clone()).collect();
        parts.push(format!("{:?} {:?} {:?}", self.recipe(), self.problem.manifest, self.judge.harness.invocation.1));
        for stored in plans.iter().filter_map(Plan::stored) {
            parts.push(stored.name.clone());
            for path in [&stored.input].into_iter().chain(&stored.answer) {
                parts.push(tidy::read_test_file(path)?.sha256()?);
            }
        }
        Ok(digest(parts))
    }

    pub fn make(&self, runner: &mut Runner, plan: &Plan, record: &Record) -> Result<(Test, Case)> {
        let kept = |extension| record.reusable(&format!("{}.{extension}", plan.name));
        let kept_input = kept("in");
        let rules = self.problem.manifest.override_for(&plan.name);
        let rules = rules.map(|rules| Override { tests: Vec::new(), ..rules.clone() }).unwrap_or_default();
        let mut validation = self.validation.overridden(&rules);
        // A stored input may pass only once its spacing is mended, so what the validators passed is the kept copy.
        let checked_input = kept_input.clone().or_else(|| record.checked_copy(&format!("{}.in", plan.name)));
        let checked_input = checked_input.filter(|_| record.is_checked());
        if checked_input.is_some() {
            validation.validators.clear();
        }
        let case = match &plan.source {
            PlannedInput::Stored(stored) => {
                let validity = validation
                    .lenient(runner, checked_input.map_or_else(|| tidy::read_test_file(&stored.input), Ok)?)?;
                validity.map_err(|cause| anyhow!("{} is not a valid input: {cause}", files::shown(&stored.input)))?
            }
            PlannedInput::Family(family, size) => {
                let text = kept_input.clone().map_or_else(|| self.generate(runner, plan), Ok)?;
                let maker = family
                    .generator
                    .as_ref()
                    .map_or("the format".to_owned(), |path| format!("the generator {}", path.display()));
                let validity = validation.strict(runner, text.clone())?;
                let shown = || text::block("input", &text::excerpt(&text));
                let case = validity.map_err(|cause| {
                    anyhow!("{maker} made an invalid input for test {}: {cause}{}", plan.name, shown())
                })?;
                case.made_by(family, *size)
            }
        };
        let mut test = Test {
            name: plan.name.clone(),
            origin: plan.origin(),
            input: case.input.clone(),
            answer: plan.written_answer().map(tidy::read_test_file).transpose()?.unwrap_or_default(),
            answer_is_written: plan.written_answer().is_some(),
            is_extra: false,
            size: case.size,
            groups: Vec::new(),
            rules,
            trimmed_input: None,
            untrimmed_answer: None,
            lacks_answer: plan.written_answer().is_none()
                && self.reference.is_none()
                && self.judge.interactor.is_none(),
        };
        if plan.stored().is_some() {
            self.trim(&mut test)?;
        }
        let is_same_input = |kept: &Blob| plan.stored().is_none() || kept.sha256().ok() == test.input.sha256().ok();
        match (kept_input.filter(is_same_input).and_then(|_| kept("ans")), &self.reference) {
            (Some(answer), _) if !test.answer_is_written => test.answer = answer,
            _ if test.answer_is_written && record.is_checked() => return Ok((test, case)),
            (_, Some(reference)) => self.consult_either_way(runner, reference, plan, &mut test)?,
            (_, None) => {}
        }
        if let Some(path) = plan.written_answer().filter(|_| self.mode != Mode::Reuse) {
            self.require_accepted_answer(runner, &test, path)?;
        }
        Ok((test, case))
    }

    /// Makes stored files end in one line break, as clean ones do. An input keeps its empty lines, which may be data.
    fn trim(&self, test: &mut Test) -> Result<()> {
        let input = if self.validation.accepts_anything() { tidy::trim_end(&test.input)? } else { None };
        match input {
            Some(input) if input.len() > test.input.len() => test.input = input,
            trimmed => test.trimmed_input = trimmed,
        }
        // An exact answer ends as it ends.
        let is_exact = self.judge.comparison_under(Some(&test.rules)).mode == compare::Mode::Exact;
        if let Some(trimmed) = tidy::trim_end(&test.answer)?.filter(|_| !is_exact) {
            let untrimmed = std::mem::replace(&mut test.answer, trimmed);
            test.untrimmed_answer = self.judge.checker.is_some().then_some(untrimmed);
        }
        Ok(())
    }

    /// An input loses the empty lines at its end only if the reference fails with them.
    fn consult_either_way(
        &self,
        runner: &mut Runner,
        reference: &Reference,
        plan: &Plan,
        test: &mut Test,
    ) -> Result<()> {
        let trimmed = test.trimmed_input.take();
        match (self.consult(runner, reference, plan, test), trimmed) {
            (Err(_), Some(trimmed)) => {
                test.input = trimmed;
                self.consult(runner, reference, plan, test)
            }
            (consulted, trimmed) => {
                test.trimmed_input = trimmed;
                consulted
            }
        }
    }

    /// Has the reference write the answer, or agree with the written one.
    fn consult(&self, runner: &mut Runner, reference: &Reference, plan: &Plan, test: &mut Test) -> Result<()> {
        if let Some(path) = plan.written_answer() {
            let attempt = test.run(self.judge, runner, &reference.program, reference.options)?;
            let agreement = reference.answer_from(attempt, &test.input, Some(&test.answer));
            agreement.map_err(|failure| failure.into_error(&format!("against {}", files::shown(path))))?;
        } else {
            let options = RunOptions { rules: Some(&test.rules), ..reference.options };
            let answer = reference.answer(runner, &test.input, Expect::Itself, options)?;
            test.answer = answer.map_err(|failure| failure.into_error(&format!("on test {}", test.name)))?;
        }
        Ok(())
    }

    /// A checker may never read the answer, so a wrong one would go unseen.
    fn require_accepted_answer(&self, runner: &mut Runner, test: &Test, path: &Path) -> Result<()> {
        let Some(checker) = self.judge.checker.as_ref().filter(|_| self.judge.interactor.is_none()) else {
            return Ok(());
        };
        if test.answer_may_be_hint(checker) {
            return Ok(());
        }
        let cause = match test.check_answer(checker, runner, self.judge.harness.fastest_start()) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(reason)) => reason,
            Err(error) => format!("{error:#}"),
        };
        let (name, path) = (&checker.program.name, files::shown(path));
        bail!("the checker {name} does not accept the answer {path} as an output: {cause}")
    }

    fn generate(&self, runner: &mut Runner, plan: &Plan) -> Result<Blob> {
        let PlannedInput::Family(family, size) = &plan.source else { bail!("test {} is not generated", plan.name) };
        let generator = family.generator.as_deref().and_then(|path| self.generators.get(path));
        draw(runner, self.problem, family, generator, *size, seed_of(&plan.name))
            .with_context(|| format!("cannot make test {}", plan.name))
    }

    /// Runs the generators of these tests again, and requires the same bytes.
    pub fn require_reproducible(&self, tests: &[(&Plan, &Test)]) -> Result<()> {
        let with_generator = tests.iter().filter_map(|&(plan, test)| match plan.source {
            PlannedInput::Family(family, _) => Some((plan, test, family.generator.as_ref()?)),
            PlannedInput::Stored(_) => None,
        });
        let tests: Vec<_> = with_generator.collect();
        if !tests.is_empty() {
            wait_for_next_second();
        }
        self.judge.harness.map("repeating generators", &tests, |runner, (plan, test, generator)| {
            ensure!(
                self.generate(runner, plan)?.sha256()? == test.input.sha256()?,
                "the generator {} is not reproducible: it made two different inputs for test {}; seed it from its arguments alone",
                generator.display(),
                plan.name,
            );
            Ok(())
        })?;
        Ok(())
    }
}

/// `srand(time(0))` repeats itself within a second. The margin covers the coarse clock that `time` reads.
fn wait_for_next_second() {
    let into_second = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_millis();
    std::thread::sleep(Duration::from_millis((1020 - into_second).into()));
}
