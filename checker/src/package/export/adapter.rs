//! Checkers, interactors and validators as one C++ file each, in the protocol that a judge speaks.

use anyhow::{Result, bail};

use super::bundle::{Bundle, Testlib};
use super::packer::Packer;
use crate::compare::{Comparison, Mode};
use crate::problem::manifest::{Helper, Manifest, Protocol};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The protocol in which a judge calls the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caller {
    Testlib,
    Kattis,
    Qduoj,
    /// testlib's arguments, but the verdict is read from stderr alone.
    Hydro,
}

/// How a program has to be called, and its exit understood.
#[derive(Clone)]
pub struct Call {
    pub role: Role,
    pub protocol: Protocol,
    /// `None` if they are the flags that a Kattis judge passes. Otherwise those flags are dropped.
    pub args: Option<Vec<String>>,
    pub full_points: Option<f64>,
}

impl Call {
    pub fn of(role: Role, helper: &Helper, manifest: &Manifest) -> Self {
        Self { role, protocol: helper.protocol, args: Some(helper.args.clone()), full_points: manifest.full_points }
    }

    pub fn built_in_args(&self) -> &[String] {
        self.args.as_deref().unwrap_or_default()
    }

    /// Whether a judge that speaks testlib's protocol can call it as it is.
    pub fn is_plain_testlib(&self) -> bool {
        self.protocol == Protocol::Testlib && self.built_in_args().is_empty() && self.full_points.is_none()
    }
}

pub fn adapt(source: &str, call: &Call, caller: Caller) -> String {
    // Octal escapes keep an argument from being anything but text.
    let literal =
        |arg: &String| format!("\"{}\", ", arg.bytes().map(|byte| format!("\\{byte:03o}")).collect::<String>());
    let sandbox = if caller == Caller::Qduoj { include_str!("qduoj_sandbox.cpp") } else { "" };
    let head = include_str!("adapter.cpp")
        .replace("@ROLE@", &format!("{:?}", call.role))
        .replace("@PROGRAM@", &format!("{:?}", call.protocol))
        .replace("@JUDGE@", &format!("{caller:?}"))
        .replace("@TAKES_FLAGS@", &call.args.is_none().to_string())
        .replace("@FULL_POINTS@", &format!("{:e}", call.full_points.unwrap_or(-1.0)))
        .replace("@ARGUMENTS@", &call.built_in_args().iter().map(literal).collect::<String>());
    let tail = "// Last, so that the program's own globals are ready.\nauto duipai_started = duipai::start();\n";
    format!("{head}{sandbox}{source}\n{tail}")
}

/// A checker, in testlib's protocol, for a judge that cannot compare like this by itself.
pub fn comparison_checker(comparison: Comparison) -> String {
    include_str!("compare.cpp")
        .replace("@MODE@", &format!("{:?}", comparison.mode))
        .replace("@IGNORE_CASE@", &comparison.ignore_case.to_string())
        .replace("@ABSOLUTE@", &format!("{:e}", comparison.abs_tolerance.unwrap_or(-1.0)))
        .replace("@RELATIVE@", &format!("{:e}", comparison.rel_tolerance.unwrap_or(-1.0)))
}

impl Packer<'_> {
    /// What decides verdicts on a judge that takes one C++ file and provides testlib.h: the interactor, the
    /// checker, or a stand-in for a comparison that the judge lacks.
    pub(super) fn checker_or_interactor(&mut self, judge: &str, caller: Caller) -> Result<Option<String>> {
        let manifest = &self.problem.manifest;
        if let (Some(_), Some(checker)) = (&manifest.interactor, &manifest.checker) {
            let checker = checker.path.display();
            bail!(
                "{judge} runs no checker after an interactor, and would accept what only {checker} rejects; \
                let the interactor judge alone"
            );
        }
        self.require_shares(judge)?;
        // Hydro's own comparison is near to `lines`, but it counts a last line of blanks.
        let judge_compares = caller != Caller::Hydro
            && self.judge.comparison == Comparison { mode: Mode::Lines, ..Comparison::default() };
        match (&manifest.interactor, &manifest.checker) {
            (Some(interactor), _) => self.single_file_helper(judge, Role::Interactor, interactor, caller).map(Some),
            (None, Some(checker)) => self.single_file_helper(judge, Role::Checker, checker, caller).map(Some),
            (None, None) => Ok((!judge_compares).then(|| comparison_checker(self.judge.comparison))),
        }
    }

    pub(super) fn single_file_helper(
        &mut self,
        judge: &str,
        role: Role,
        helper: &Helper,
        caller: Caller,
    ) -> Result<String> {
        let testlib = if caller == Caller::Qduoj { Testlib::Package } else { Testlib::Judge };
        let bundle = Bundle::of(self, &helper.path, testlib)?;
        let Some(source) = bundle.as_ref().map(Bundle::single_cpp_file).transpose()?.flatten() else {
            let (role, path) = (role.name(), helper.path.display());
            bail!("{judge} takes the {role} only as one C++ file; write {path} as one");
        };
        let call = Call::of(role, helper, &self.problem.manifest);
        let uses_testlib = source.lines().any(|line| line.trim_start().starts_with('#') && line.contains("testlib.h"));
        let gives_points = self.scorer()?.is_some();
        let fits = caller == Caller::Testlib && uses_testlib && !gives_points && call.is_plain_testlib();
        Ok(if fits { source } else { adapt(&source, &call, caller) })
    }
}
