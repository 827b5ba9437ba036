//! Input validators and the output validator, in Kattis's protocol, and the arguments that they get.

use anyhow::{Result, ensure};

use super::dialect::Dialect;
use super::script::{self, BundledHelper, ScoreFile};
use crate::compare::{Comparison, Mode};
use crate::package::contents::{Contents, file_name};
use crate::package::export::adapter::{self, Call, Caller, Role};
use crate::package::export::bundle::{Bundle, Testlib};
use crate::package::export::names::legal_name;
use crate::package::export::packer::Packer;
use crate::package::export::yaml;
use crate::problem::manifest::{Helper, Protocol};
use crate::trial::suite::Test;
use crate::warning::WarningKind;

pub struct Validators {
    /// The problem's input validators that are in the package, by their place in the manifest.
    names: Vec<(usize, String)>,
    /// Whether the package passes the input validators' arguments. If not, they are built in.
    passes_input_args: bool,
    /// The same for the output validator.
    passes_output_args: bool,
    pub is_custom: bool,
    score_file: Option<ScoreFile>,
    needs_full_points: bool,
}

impl Validators {
    pub fn pack(packer: &mut Packer, dialect: Dialect, has_partial_points: bool) -> Result<Self> {
        let manifest = &packer.problem.manifest;
        // Legacy flags are split at blanks, and all input validators get the same.
        let survives_splitting =
            |helper: &Helper| helper.args.iter().all(|arg| !arg.is_empty() && !arg.contains(char::is_whitespace));
        let all_alike = manifest
            .validator
            .iter()
            .all(|helper| survives_splitting(helper) && helper.args == manifest.validator[0].args);
        let checker_or_interactor = manifest.interactor.as_ref().or(manifest.checker.as_ref());
        let passes_input_args = dialect.is_current() || (all_alike && dialect == Dialect::Legacy);
        let has_args_by_test = manifest.overrides.iter().any(|rules| rules.checker_args.is_some());
        let wants_flags = |helper: &Helper| helper.protocol == Protocol::Kattis || has_args_by_test;
        // DOMjudge gives an interactor no flags.
        let can_pass = |helper: &Helper| match dialect {
            Dialect::Current { .. } => true,
            Dialect::Legacy => survives_splitting(helper),
            Dialect::Domjudge => survives_splitting(helper) && manifest.interactor.is_none(),
        };
        let passes_output_args = checker_or_interactor.is_none_or(|helper| wants_flags(helper) && can_pass(helper));

        let mut names = Vec::new();
        for (index, listed) in manifest.validator.iter().enumerate() {
            let Some(helper) = bundle_helper(packer, Role::Validator, listed, passes_input_args)? else { continue };
            let stem = listed.path.file_stem().unwrap_or_default().to_string_lossy();
            let name = format!("{}_{}", index + 1, legal_name(&stem).replace('.', "_"));
            packer.contents.add_folder(&format!("input_validators/{name}"), program(vec![helper], false)?);
            names.push((index, name));
        }
        if let Some(format) = &packer.problem.format {
            packer.contents.add("input_validators/format/format.cpp", format.cpp_validator());
        }
        if !packer.contents.has_folder("input_validators") {
            packer.remarks.warn(WarningKind::Missing, "the format needs an input validator; list a `validator`".into());
        }

        let mut helpers = Vec::new();
        for (role, listed) in [(Role::Interactor, &manifest.interactor), (Role::Checker, &manifest.checker)] {
            let Some(listed) = listed else { continue };
            helpers.extend(bundle_helper(
                packer,
                role,
                listed,
                passes_output_args && Some(listed) == checker_or_interactor,
            )?);
        }
        if checker_or_interactor.is_none() && manifest.compare == Mode::Lines {
            let bundle = Bundle::of_cpp("compare.cpp", adapter::comparison_checker(manifest.comparison()));
            helpers.push(BundledHelper { bundle, call: Call::of(Role::Checker, &Helper::default(), manifest) });
        }
        let is_custom = !helpers.is_empty();
        let score_file = if dialect.is_current() { ScoreFile::Multiplier } else { ScoreFile::Points };
        let score_file = has_partial_points.then_some(score_file);
        if is_custom {
            let folder = if dialect.is_current() { "output_validator" } else { "output_validators/checker" };
            let contents = match score_file {
                Some(_) => script::wrap(helpers, false, score_file)?,
                None => program(helpers, dialect == Dialect::Domjudge)?,
            };
            packer.contents.add_folder(folder, contents);
        }
        let needs_full_points = packer.scorer()?.map(|scorer| packer.writes_shares(scorer)).transpose()? == Some(false);
        let validators =
            Self { names, passes_input_args, passes_output_args, is_custom, score_file, needs_full_points };
        validators.check_overrides(packer, dialect)?;
        Ok(validators)
    }

    fn check_overrides(&self, packer: &mut Packer, dialect: Dialect) -> Result<()> {
        let manifest = &packer.problem.manifest;
        let has_checker_or_interactor = manifest.interactor.is_some() || manifest.checker.is_some();
        for rules in &manifest.overrides {
            let uneven = |lists: &Vec<Vec<String>>| !dialect.is_current() && lists.iter().any(|list| *list != lists[0]);
            let needs_own_checker = |comparison: Comparison| {
                !has_checker_or_interactor && (self.is_custom || comparison.mode == Mode::Lines)
            };
            let loses_judging = dialect == Dialect::Domjudge
                || (rules.checker_args.is_some() && !self.passes_output_args)
                || (rules.full_points.is_some() && self.score_file.is_none())
                || rules.comparison.is_some_and(needs_own_checker);
            if loses_judging {
                packer.leave_out_override(dialect.judge(), rules)?;
            }
            if rules.validator_args.as_ref().is_some_and(|lists| !self.passes_input_args || uneven(lists)) {
                let tests = rules.tests.join(", ");
                packer
                    .remarks
                    .left_out(format!("the `validator_args` of {tests}: check that the validators pass them without"));
            }
        }
        Ok(())
    }

    /// The output validator's arguments, for a test or else for the problem.
    pub fn output_args(&self, packer: &Packer, test: Option<&Test>) -> Vec<String> {
        let (judge, rules) = (packer.judge, test.map(|test| &test.rules));
        match judge.interactor.as_ref().or(judge.checker.as_ref()) {
            Some(checker_or_interactor) if self.is_custom && self.passes_output_args => {
                checker_or_interactor.under(rules).args.clone()
            }
            None if !self.is_custom => default_validator_flags(judge.comparison_under(rules)),
            _ => Vec::new(),
        }
    }

    /// The same, with what a script that gives points has to know of a test that is worth so many.
    pub fn all_output_args(&self, packer: &Packer, test: &Test, worth: f64) -> Vec<String> {
        let full_points =
            test.rules.full_points.or(packer.problem.manifest.full_points).filter(|_| self.needs_full_points);
        let mut args = self.output_args(packer, Some(test));
        args.extend(self.score_file.iter().flat_map(|file| file.flags(full_points, worth)));
        args
    }

    /// Legacy's `validator_flags`, where they serve every test.
    pub fn shared_flags(&self, packer: &Packer, dialect: Dialect) -> Option<Vec<String>> {
        let are_alike = packer.problem.manifest.overrides.is_empty() && self.score_file.is_none();
        let serve_all = dialect == Dialect::Domjudge || are_alike;
        serve_all.then(|| self.output_args(packer, None))
    }

    /// The lines of YAML that give the validators their arguments for this test.
    pub fn arguments(&self, packer: &Packer, dialect: Dialect, test: &Test, worth: f64) -> String {
        let listed = &packer.problem.manifest.validator;
        let args_of =
            |index: usize| test.rules.validator_args.as_ref().map_or(&listed[index].args, |lists| &lists[index]);
        let output = self.all_output_args(packer, test, worth);
        let mut lines = String::new();
        if dialect.is_current() {
            let entry =
                |(index, name): &(usize, String)| format!("  {}: {}\n", yaml::text(name), yaml::list(args_of(*index)));
            if self.names.iter().any(|(index, _)| !args_of(*index).is_empty()) {
                lines += &format!("input_validator_args:\n{}", self.names.iter().map(entry).collect::<String>());
            } else {
                lines += "input_validator_args: []\n";
            }
            return lines + &format!("output_validator_args: {}\n", yaml::list(output));
        }
        let input = self
            .names
            .first()
            .map(|(index, _)| args_of(*index))
            .filter(|args| self.passes_input_args && !args.is_empty());
        lines.extend(input.map(|args| format!("input_validator_flags: {}\n", yaml::text(&args.join(" ")))));
        if self.shared_flags(packer, dialect).is_none() && !output.is_empty() {
            lines += &format!("output_validator_flags: {}\n", yaml::text(&output.join(" ")));
        }
        lines
    }
}

fn bundle_helper(packer: &mut Packer, role: Role, listed: &Helper, gets_args: bool) -> Result<Option<BundledHelper>> {
    let bundle = Bundle::of(packer, &listed.path, Testlib::Package)?.filter(script::can_run);
    if bundle.is_none() {
        let message =
            format!("the {} {} has no source in a language that judges build", role.name(), listed.path.display());
        ensure!(role == Role::Validator, message);
        packer.remarks.left_out(message);
    }
    let mut call = Call::of(role, listed, &packer.problem.manifest);
    call.args.take_if(|_| gets_args);
    Ok(bundle.map(|bundle| BundledHelper { bundle, call }))
}

/// The folder of one Kattis program that runs `helpers` in turn, in the plainest form that will do.
/// DOMjudge drops the names of subfolders, and builds only one source unless it gets a script.
fn program(mut helpers: Vec<BundledHelper>, is_for_domjudge: bool) -> Result<Contents> {
    if let [BundledHelper { bundle, call }] = &mut helpers[..] {
        let is_one_file = bundle.contents.0.len() == 1;
        let is_native = match bundle.language.as_str() {
            "c" | "cpp" => is_one_file || !is_for_domjudge,
            "python" => is_one_file,
            _ => bundle.language == "scripts" && bundle.contents.has("build"),
        };
        let keeps_folders = !is_for_domjudge || !bundle.has_subfolders();
        if call.protocol == Protocol::Kattis && is_native && keeps_folders && call.built_in_args().is_empty() {
            return Ok(std::mem::take(&mut bundle.contents));
        }
        if let Some(source) = bundle.single_cpp_file()?.filter(|_| call.protocol != Protocol::Kattis) {
            let adapted = adapter::adapt(&source, call, Caller::Kattis);
            return Ok(Bundle::of_cpp(file_name(&bundle.sources[0]), adapted).contents);
        }
    }
    script::wrap(helpers, is_for_domjudge, None)
}

fn default_validator_flags(comparison: Comparison) -> Vec<String> {
    let mut flags = Vec::new();
    flags.extend((!comparison.ignore_case).then(|| "case_sensitive".to_owned()));
    flags.extend((comparison.mode == Mode::Exact).then(|| "space_change_sensitive".to_owned()));
    for (kind, tolerance) in [("absolute", comparison.abs_tolerance), ("relative", comparison.rel_tolerance)] {
        flags.extend(
            tolerance.into_iter().flat_map(|tolerance| [format!("float_{kind}_tolerance"), format!("{tolerance:e}")]),
        );
    }
    flags
}
