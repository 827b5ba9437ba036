//! A problem in the making.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::blob::Blob;
use crate::files;
use crate::package::contents::{Contents, PICTURE_EXTENSIONS, parent};
use crate::package::remarks::Remarks;
use crate::problem::manifest::{Group, Manifest, Override, Solution};
use crate::problem::stored::{self, Origin};
use crate::verdict::Verdict;

pub const ANY_FAILURE: [Verdict; 5] = [Verdict::Wa, Verdict::Tle, Verdict::Mle, Verdict::Ole, Verdict::Re];

#[derive(Default)]
pub struct Draft {
    pub manifest: Manifest,
    pub contents: Contents,
    pub remarks: Remarks,
    pub test_names: BTreeSet<String>,
    /// By the test's name.
    pub answers: HashMap<String, Blob>,
    /// Set when the package leaves the time limit to be measured.
    pub time_limit_rule: Option<TimeLimitRule>,
    /// Holds the files that `contents` refers to, if the package was a zip.
    pub unpacked: Option<TempDir>,
}

/// The limit is the least multiple of `resolution` that is `multiplier` times the slowest run of `solutions`.
pub struct TimeLimitRule {
    pub solutions: Vec<PathBuf>,
    pub multiplier: f64,
    pub resolution: f64,
}

impl Draft {
    /// Settles the limit, so that none is measured.
    pub fn set_time_limit(&mut self, seconds: f64) {
        self.manifest.time_limit = seconds;
        self.time_limit_rule = None;
    }

    /// Returns the name that the test got, which is as near to `wanted` as can be.
    pub fn add_test(&mut self, wanted: &str, origin: Origin, input: Blob, answer: Option<Blob>) -> String {
        let mut stem = wanted.replace(|c: char| c.is_control() || "*?\\".contains(c), "_");
        let is_hidden = stem.split('/').any(|part| part.is_empty() || part.starts_with('.'));
        if is_hidden || stored::name_of(Path::new(&format!("{stem}.in"))).as_ref() != Some(&stem) {
            stem = stem.replace(['/', '.'], "_");
        }
        while !self.test_names.insert(origin.name(&stem)) {
            stem.push('_');
        }
        self.contents.add(format!("{}/{stem}.in", origin.folder()), input);
        if let Some(answer) = answer {
            self.answers.insert(origin.name(&stem), answer.clone());
            self.contents.add(format!("{}/{stem}.ans", origin.folder()), answer);
        }
        origin.name(&stem)
    }

    /// Patterns that match these tests and no others. All tests must have been added.
    fn patterns(&self, tests: &[&str]) -> Vec<String> {
        let wanted: HashSet<_> = tests.iter().copied().collect();
        let unwanted = self.test_names.iter().filter(|name| !wanted.contains(name.as_str()));
        let mixed: HashSet<_> = unwanted.flat_map(|name| name.match_indices('/').map(|(at, _)| &name[..at])).collect();
        let pattern = |test: &&str| match parent(test) {
            folder if folder.is_empty() || mixed.contains(folder) => test.to_string(),
            folder => format!("{folder}/*"),
        };
        tests.iter().map(pattern).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Returns the name that the group got.
    pub fn add_group(&mut self, wanted: &str, points: f64, partial: bool, tests: &[&str]) -> String {
        let plain = wanted.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' });
        let stem: String = if wanted.is_empty() { "group".to_owned() } else { plain.take(22).collect() };
        let mut candidates = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let is_free = |name: &String| self.manifest.groups.iter().all(|group| group.name != *name);
        let name = candidates.find(is_free).unwrap_or_default();
        // The package's authors chose these tests, and some subtasks do have one answer.
        let weak = points > 0.0 && tests.len() > 1 && self.have_one_answer(tests);
        if weak {
            self.remarks.note(format!("all tests of the group {name} have one answer, so it is marked as `weak`"));
        }
        self.manifest.groups.push(Group {
            name: name.clone(),
            points,
            tests: self.patterns(tests),
            partial,
            weak,
            ..Group::default()
        });
        name
    }

    fn have_one_answer(&self, tests: &[&str]) -> bool {
        let mut hashes = tests.iter().map(|test| self.answers.get(*test)?.sha256().ok());
        hashes.next().flatten().is_some_and(|first| hashes.all(|hash| hash.as_ref() == Some(&first)))
    }

    /// Takes each test's name and complete rules. The last test's become the problem's, since the last group
    /// is usually the one without tighter bounds.
    pub fn set_rules(&mut self, rules: &[(&str, Override)]) {
        let Some((_, usual)) = rules.last() else { return };
        let manifest = &mut self.manifest;
        for (validator, args) in manifest.validator.iter_mut().zip(usual.validator_args.iter().flatten()) {
            validator.args.clone_from(args);
        }
        if let Some(helper) = manifest.interactor.as_mut().or(manifest.checker.as_mut())
            && let Some(args) = &usual.checker_args
        {
            helper.args.clone_from(args);
        }
        if let Some(comparison) = usual.comparison {
            (manifest.compare, manifest.ignore_case) = (comparison.mode, comparison.ignore_case);
            (manifest.abs_tolerance, manifest.rel_tolerance) = (comparison.abs_tolerance, comparison.rel_tolerance);
        }
        manifest.full_points = usual.full_points;
        let mut kinds: Vec<(&Override, Vec<&str>)> = Vec::new();
        for (test, own) in rules.iter().filter(|(_, own)| own != usual) {
            match kinds.iter_mut().find(|(kind, _)| *kind == own) {
                Some((_, tests)) => tests.push(test),
                None => kinds.push((own, vec![test])),
            }
        }
        for (own, tests) in kinds {
            let tests = self.patterns(&tests);
            self.manifest.overrides.push(Override {
                tests,
                validator_args: own.validator_args.clone().filter(|_| own.validator_args != usual.validator_args),
                checker_args: own.checker_args.clone().filter(|_| own.checker_args != usual.checker_args),
                comparison: own.comparison.filter(|_| own.comparison != usual.comparison),
                full_points: own.full_points.filter(|_| own.full_points != usual.full_points),
            });
        }
    }

    /// Puts the pictures in a statement's folder beside the statement.
    pub fn add_pictures(&mut self, package: &Contents, folder: &str) {
        let is_picture = |name: &str| {
            let is_document = name.starts_with("problem.") || name.starts_with("solution.");
            !is_document && PICTURE_EXTENSIONS.contains(&files::extension(Path::new(name)).as_str())
        };
        let pictures = package.below(folder).filter(|(name, _)| is_picture(name));
        self.contents.0.extend(pictures.map(|(name, file)| (name.to_owned(), file.clone())));
    }

    /// Gives a Python 2 program the extension by which it is known here, and returns its path.
    pub fn mark_python2(&mut self, path: &str) -> String {
        let sources: Vec<_> = self.contents.below(path).map(|(name, _)| format!("{path}/{name}")).collect();
        let sources: Vec<_> =
            sources.iter().map(String::as_str).chain([path]).filter(|name| name.ends_with(".py")).collect();
        let [source] = sources[..] else { return path.to_owned() };
        let renamed = format!("{source}2");
        if self.contents.has(&renamed) {
            return path.to_owned();
        }
        let moved = self.contents.0.remove(source).map(|entry| (renamed.clone(), entry));
        self.contents.0.extend(moved);
        if source == path { renamed } else { path.to_owned() }
    }
}

/// A solution that must get one of `required`, and may get the rest of `permitted` first.
pub fn solution(path: &str, required: &[Verdict], permitted: &[Verdict]) -> Solution {
    let expect = if required == [Verdict::Ac] { Vec::new() } else { required.to_vec() };
    let is_extra = |verdict: &Verdict| !expect.is_empty() && *verdict != Verdict::Ac && !expect.contains(verdict);
    Solution {
        path: path.into(),
        allow: permitted.iter().copied().filter(is_extra).collect(),
        expect,
        ..Solution::default()
    }
}
