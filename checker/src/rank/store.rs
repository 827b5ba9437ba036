//! Keeps each verdict under a hash of all that it depends on, so that only what has changed is judged again.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::blob::digest;
use crate::judging::Judge;
use crate::problem::Problem;
use crate::problem::manifest::Manifest;
use crate::program::{Cache, Program};
use crate::trial::suite::Test;
use crate::verdict::Verdict;

/// One program on one test.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub verdict: Verdict,
    /// How much of the test's points it earned, from 0 to 1.
    pub share: f64,
    pub cpu_ms: f64,
    pub memory_kib: u64,
    pub reason: String,
}

/// One program's, by [`key_of`] the test.
pub type Runs = BTreeMap<String, Run>;

/// The verdicts on one problem.
pub struct Store {
    cache: Cache,
    rules: String,
}

impl Store {
    pub fn open(judge: &Judge, problem: &Problem) -> Result<Self> {
        // These change which tests there are and what they are worth, and no verdict.
        let Manifest { title, input, validator, solutions, tests, groups, overrides, .. } = Manifest::default();
        let manifest =
            Manifest { title, input, validator, solutions, tests, groups, overrides, ..problem.manifest.clone() };
        let helpers = judge.checker.iter().chain(&judge.interactor).map(|helper| helper.program.build_key.clone());
        let toolchain = &judge.harness.toolchain;
        let setting = format!("{manifest:?} {}", env!("CARGO_PKG_VERSION"));
        Ok(Self {
            cache: Cache::open(toolchain.home.join(crate::program::MARKS))?,
            rules: digest(helpers.chain([setting])),
        })
    }

    /// A record that is damaged counts as none.
    pub fn runs_of(&self, program: &Program) -> Runs {
        self.cache.read(&self.key(program)).and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub fn keep(&self, program: &Program, runs: &Runs) -> Result<()> {
        self.cache.write(&self.key(program), serde_json::to_vec(runs)?)
    }

    fn key(&self, program: &Program) -> String {
        digest([&self.rules, &program.build_key])
    }
}

pub fn key_of(test: &Test) -> Result<String> {
    let mut key = digest([test.input.sha256()?, test.answer.sha256()?, format!("{:?}", test.rules)]);
    key.truncate(32);
    Ok(key)
}
