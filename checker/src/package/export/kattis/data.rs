//! The folder data/: which tests go where, and how each folder is scored.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::dialect::Dialect;
use super::validators::Validators;
use crate::package::export::names::numbered_name;
use crate::package::export::packer::Packer;
use crate::package::export::subtasks::whole_points;
use crate::package::export::yaml;
use crate::package::remarks::first_few;
use crate::problem::stored::Origin;
use crate::trial::suite::Test;

pub struct Layout<'a> {
    pub dialect: Dialect,
    pub is_scoring: bool,
    /// Whether the output validator gives part of a test's points.
    pub has_partial_points: bool,
    /// Each group holds all of the one before. Its folder then has only the tests that it adds, and
    /// counts only if the earlier ones are passed.
    pub is_nested: bool,
    pub sample: Folder<'a>,
    /// One for each group, or `secret` itself.
    pub secret: Vec<Folder<'a>>,
}

pub struct Folder<'a> {
    /// Below data/.
    pub path: String,
    pub tests: Vec<&'a Test>,
    pub points: f64,
    pub is_partial: bool,
}

impl<'a> Folder<'a> {
    fn new(path: impl ToString, tests: Vec<&'a Test>) -> Self {
        Self { path: path.to_string(), tests, points: 0.0, is_partial: false }
    }

    /// What each test is worth. The legacy grader prints six decimals, so a share is cut to those or the sum would
    /// leave its range.
    fn worth(&self) -> f64 {
        if self.is_partial { (self.points * 1e6 / self.tests.len() as f64).floor() / 1e6 } else { self.points }
    }
}

impl<'a> Layout<'a> {
    pub fn new(packer: &mut Packer<'a>, dialect: Dialect) -> Result<Self> {
        let groups = if dialect == Dialect::Domjudge { &[][..] } else { &packer.problem.manifest.groups };
        let has_points = !groups.is_empty() && packer.problem.manifest.has_points();
        let is_scoring = has_points && dialect != Dialect::Current { scoring: false };
        let has_partial_points = is_scoring && packer.scorer()?.is_some();
        if !is_scoring {
            packer.refuse_lost_points(dialect.judge())?;
        }
        if has_points && !is_scoring {
            packer
                .remarks
                .left_out("the groups' points, since BAPCtools refuses a scoring problem; --scoring keeps them");
        }
        let added_by = |group: usize| {
            let is_new = move |test: &&Test| test.groups.iter().all(|&other| other >= group);
            packer.tests_of_group(Some(group)).into_iter().filter(is_new)
        };
        let grows = |group: usize| {
            let holds_previous = packer.tests_of_group(Some(group - 1)).iter().all(|test| test.groups.contains(&group));
            holds_previous && added_by(group).next().is_some()
        };
        // Only a group that is all or nothing can be required.
        let are_whole = !has_partial_points && groups.iter().all(|group| !group.partial);
        let is_nested = groups.len() > 1 && are_whole && (1..groups.len()).all(grows);
        let is_secret = |test: &&Test| test.origin != Origin::Sample;
        // Samples earn nothing in their own folder, and no folder may be empty.
        let tests_to_keep = |tests: Vec<&'a Test>| match is_scoring || !tests.iter().any(is_secret) {
            true => tests,
            false => tests.into_iter().filter(is_secret).collect(),
        };

        let path = |index, name| format!("secret/{}", numbered_name(index, groups.len() + 1, name));
        let mut secret = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            // Without points, a second copy of a test would decide nothing.
            let is_repeated = is_scoring && !is_nested;
            let tests =
                tests_to_keep(if is_repeated { packer.tests_of_group(Some(index)) } else { added_by(index).collect() });
            secret.push(Folder {
                points: group.points,
                is_partial: group.partial,
                ..Folder::new(path(index, &group.name), tests)
            });
        }
        let ungrouped: Vec<_> = packer.tests_of_group(None).into_iter().filter(is_secret).collect();
        if groups.is_empty() {
            secret.push(Folder::new("secret", tests_to_keep(packer.tests.iter().collect())));
        } else if !ungrouped.is_empty() {
            secret.push(Folder::new(path(groups.len(), "other"), ungrouped));
        }
        let sample = Folder::new("sample", packer.samples());
        Ok(Self { dialect, is_scoring, has_partial_points, is_nested, sample, secret })
    }

    pub fn folders(&self) -> impl Iterator<Item = &Folder<'a>> {
        [&self.sample].into_iter().chain(&self.secret).filter(|folder| !folder.tests.is_empty())
    }

    /// Returns each test's own name by its path.
    pub fn pack(&self, packer: &mut Packer, validators: &Validators) -> Result<BTreeMap<String, String>> {
        let mut settings = match (self.is_scoring, self.dialect.is_current()) {
            (false, _) => BTreeMap::new(),
            (true, false) => self.legacy_scoring(),
            (true, true) => self.current_scoring(packer),
        };
        let (mut names, mut lost_overrides) = (BTreeMap::new(), Vec::new());
        for folder in self.folders() {
            let usual = validators.arguments(packer, self.dialect, folder.tests[0], folder.worth());
            for (index, test) in folder.tests.iter().enumerate() {
                let path = format!("{}/{}", folder.path, numbered_name(index, folder.tests.len(), &test.name));
                packer.add_test(&format!("data/{path}"), "ans", test);
                let own = validators.arguments(packer, self.dialect, test, folder.worth());
                if own != usual && self.dialect.is_current() {
                    packer.contents.add(format!("data/{path}.yaml"), own);
                } else if own != usual {
                    let args = |test| validators.all_output_args(packer, test, folder.worth());
                    ensure!(
                        args(test) == args(folder.tests[0]),
                        "this format cannot judge the tests {} and {} by different [[overrides]]; put them in different groups",
                        folder.tests[0].name,
                        test.name
                    );
                    lost_overrides.push(test.name.as_str());
                }
                names.insert(path, test.name.clone());
            }
            *settings.entry(folder.path.clone()).or_default() += &usual;
        }
        if !lost_overrides.is_empty() {
            packer.remarks.left_out(format!(
                "the `validator_args` of {}: this format has none for one test, so check that its validators pass them",
                first_few(&lost_overrides)
            ));
        }
        let file = if self.dialect.is_current() { "test_group.yaml" } else { "testdata.yaml" };
        for (path, text) in settings.into_iter().filter(|(_, text)| !text.is_empty()) {
            packer.contents.add(format!("data/{path}/{file}").replace("//", "/"), text);
        }
        Ok(names)
    }

    fn legacy_scoring(&self) -> BTreeMap<String, String> {
        let keys = |on_reject: &str, flags: &str, max_score: f64| {
            format!("on_reject: {on_reject}\ngrader_flags: {flags}\nrange: 0 {max_score}\n")
        };
        let rounded = |points: f64| (points * 1e6).round() / 1e6;
        let max_score = |folder: &Folder| {
            rounded(if folder.is_partial { folder.worth() * folder.tests.len() as f64 } else { folder.points })
        };
        let total = rounded(self.secret.iter().map(max_score).sum());
        let any = "first_error accept_if_any_accepted";
        let mut settings = BTreeMap::from([
            (String::new(), keys("continue", "ignore_sample", total)),
            ("secret".to_owned(), keys(if self.is_nested { "break" } else { "continue" }, any, total)),
        ]);
        if !self.sample.tests.is_empty() {
            settings.insert("sample".to_owned(), keys("continue", "first_error", 0.0) + "accept_score: 0\n");
        }
        for folder in &self.secret {
            let (keys, score) = match folder.is_partial {
                true => (keys("continue", any, max_score(folder)), folder.worth()),
                false => (keys("break", "min", max_score(folder)), max_score(folder)),
            };
            settings.insert(folder.path.clone(), format!("{keys}accept_score: {score}\n"));
        }
        settings
    }

    fn current_scoring(&self, packer: &mut Packer) -> BTreeMap<String, String> {
        let points = self.secret.iter().map(|folder| folder.points);
        let points = whole_points(points, "version 2025-09", &mut packer.remarks);
        let total: u64 = points.iter().sum();
        let mut settings = BTreeMap::from([("secret".to_owned(), format!("max_score: {total}\n"))]);
        for (index, folder) in self.secret.iter().enumerate() {
            let aggregation = match (folder.is_partial, self.has_partial_points) {
                (true, _) => "sum",
                (false, true) => "min",
                (false, false) => "pass-fail",
            };
            let mut keys = format!("max_score: {}\nscore_aggregation: {aggregation}\n", points[index]);
            if self.is_nested && index > 0 {
                keys += &format!(
                    "require_pass: {}\n",
                    yaml::list(self.secret[..index].iter().map(|earlier| &earlier.path))
                );
            }
            settings.insert(folder.path.clone(), keys);
        }
        settings
    }
}
