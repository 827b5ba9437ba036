//! Input validators and the output validator, and the arguments that each test gives them.

use anyhow::{Context, Result, bail, ensure};
use serde_norway::Value;

use super::data::PackageTest;
use super::package::Package;
use super::{python2, yaml};
use crate::compare::{Comparison, Mode};
use crate::package::import::draft::Draft;
use crate::package::remarks::first_few;
use crate::problem::manifest::{Helper, Override, Protocol};

pub fn read(package: &Package, draft: &mut Draft) -> Result<()> {
    for folder in ["input_validators", "input_format_validators"] {
        draft.contents.add_folder(folder, package.contents.folder(folder));
        for path in package.programs(folder) {
            let inside = package.contents.children(&path);
            // The Checktestdata tool exits as testlib's validators do.
            let is_script = path.ends_with(".ctd") || matches!(inside[..], [only] if only.ends_with(".ctd"));
            let protocol = if is_script { Protocol::Testlib } else { Protocol::Kattis };
            let path = python2::mark_if_python2(package, draft, &path, false)?;
            draft.manifest.validator.push(Helper { path: path.into(), protocol, args: Vec::new() });
        }
    }

    let mut found = package.programs("output_validators");
    if package.contents.has_folder("output_validator") {
        let program = match package.contents.children("output_validator")[..] {
            [only] if only != "run" => format!("output_validator/{only}"),
            _ => "output_validator".to_owned(),
        };
        found = vec![program];
    }
    let is_required = package.is("custom") || package.is("interactive");
    ensure!(!is_required || !found.is_empty(), "problem.yaml asks for an output validator, and there is none");
    let Some((path, others)) = found.split_first() else { return Ok(()) };
    if package.is_legacy && !is_required && path.starts_with("output_validators") {
        draft.remarks.left_out(format!("{path} is not used, since problem.yaml does not say `validation: custom`"));
        return Ok(());
    }
    ensure!(
        others.is_empty(),
        "it has several output validators ({}), and a problem has one checker",
        first_few(&found)
    );
    let top = path.split('/').next().unwrap_or(path);
    draft.contents.add_folder(top, package.contents.folder(top));
    let path = python2::mark_if_python2(package, draft, path, false)?;
    let role = if package.is("interactive") { &mut draft.manifest.interactor } else { &mut draft.manifest.checker };
    *role = Some(Helper { path: path.into(), protocol: Protocol::Kattis, args: Vec::new() });
    Ok(())
}

pub fn set_arguments(package: &Package, draft: &mut Draft, cases: &[PackageTest]) -> Result<()> {
    let (manifest, mut rules) = (&draft.manifest, Vec::new());
    let checker_or_interactor = manifest.interactor.as_ref().or(manifest.checker.as_ref());
    for PackageTest { name, settings, path } in cases {
        let setting = |stem: &str| {
            let args = &settings[format!("{stem}_args")];
            if args.is_null() { &settings[format!("{stem}_flags")] } else { args }
        };
        let input = |validator: &Helper| match validator.protocol {
            Protocol::Kattis => arguments(setting("input_validator"), Some(validator)),
            _ => Vec::new(),
        };
        let output = [
            yaml::words(&package.config["validator_flags"]),
            arguments(setting("output_validator"), checker_or_interactor),
        ]
        .concat();
        let compare = || comparison(&output).with_context(|| format!("in the validator flags of {path}"));
        let comparison = checker_or_interactor.is_none().then(compare).transpose()?;
        let validator_args = Some(manifest.validator.iter().map(input).collect());
        rules.push((
            name.as_str(),
            Override {
                validator_args,
                checker_args: checker_or_interactor.map(|_| output),
                comparison,
                ..Override::default()
            },
        ));
    }
    draft.set_rules(&rules);
    Ok(())
}

/// A setting is for every validator, or a table by validator, or one `name` with its `flags`.
fn arguments(setting: &Value, validator: Option<&Helper>) -> Vec<String> {
    let is_named = |name: &str| {
        let names = validator.into_iter().flat_map(|helper| [helper.path.file_name(), helper.path.file_stem()]);
        names.flatten().any(|own| own == name)
    };
    if !setting.is_mapping() {
        return yaml::words(setting);
    } else if !setting["flags"].is_null() {
        let applies = validator.is_none() || yaml::text(&setting["name"]).is_none_or(|name| is_named(&name));
        return if applies { yaml::words(&setting["flags"]) } else { Vec::new() };
    }
    yaml::entries(setting)
        .into_iter()
        .filter(|(name, _)| is_named(name))
        .flat_map(|(_, args)| yaml::words(args))
        .collect()
}

/// What the format's default validator does with these flags.
fn comparison(flags: &[String]) -> Result<Comparison> {
    let mut comparison = Comparison { ignore_case: true, ..Comparison::default() };
    let mut flags = flags.iter().flat_map(|flag| flag.split_whitespace());
    while let Some(flag) = flags.next() {
        let mut tolerance =
            || flags.next().and_then(|text| text.parse().ok()).with_context(|| format!("{flag} needs a number"));
        match flag {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.mode = Mode::Exact,
            "float_absolute_tolerance" => comparison.abs_tolerance = Some(tolerance()?),
            "float_relative_tolerance" => comparison.rel_tolerance = Some(tolerance()?),
            "float_tolerance" => [comparison.abs_tolerance, comparison.rel_tolerance] = [Some(tolerance()?); 2],
            _ => bail!("the default validator has no flag `{flag}`"),
        }
    }
    Ok(comparison)
}
