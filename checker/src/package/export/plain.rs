//! A plain folder: test/NAME.in and test/NAME.out, with the statements and any checker or interactor.

use anyhow::{Context, Result};

use super::adapter::{self, Call, Caller, Role};
use super::attachments;
use super::bundle::{Bundle, Testlib};
use super::names::legal_name;
use super::packer::{Packer, Part};
use super::statement::{self, Body};
use crate::compare::{Comparison, Mode};

pub fn pack(packer: &mut Packer) -> Result<()> {
    let manifest = &packer.problem.manifest;
    for test in packer.tests {
        let mut stem = format!("test/{}", legal_name(&test.name));
        while packer.contents.has(&format!("{stem}.in")) {
            stem.push('_');
        }
        packer.add_test(&stem, "out", test);
    }
    for statement in statement::all(packer.problem)? {
        packer.contents.0.extend(attachments::of(packer.problem, &statement.body)?.0);
        let (extension, content) = match statement.body {
            Body::Markdown(text) => ("md", format!("# {}\n\n{text}", packer.problem.title(&statement.language)).into()),
            Body::Latex(text) => ("tex", text.into()),
            Body::Pdf(content) => ("pdf", content),
        };
        packer.contents.add(format!("statement.{}.{extension}", statement.language), content);
    }
    packer.remarks.note(format!("the limits are in no file: {}", packer.limits_in_words()));
    if let Some(names) = &manifest.file_io {
        packer.remarks.left_out(format!("`file_io` is in no file: judge these tests with --file-io {names}"));
    }

    for grader in packer.graders()? {
        packer.contents.add_folder("grader", packer.files_of(&grader)?);
        packer.remarks.left_out("no file says that solutions need grader/: give its sources with --grader");
    }

    packer.require_shares("a judge that speaks testlib's protocol")?;
    for (role, name, listed) in
        [(Role::Checker, "checker", &manifest.checker), (Role::Interactor, "interactor", &manifest.interactor)]
    {
        let Some(listed) = listed else { continue };
        let bundle = Bundle::of(packer, &listed.path, Testlib::Package)?
            .with_context(|| format!("the {name} {} has no source to export", listed.path.display()))?;
        let call = Call::of(role, listed, manifest);
        let fits = call.is_plain_testlib();
        match bundle.single_cpp_file()? {
            Some(source) if fits => packer.contents.add(format!("{name}.cpp"), source),
            Some(source) => packer.contents.add(format!("{name}.cpp"), adapter::adapt(&source, &call, Caller::Testlib)),
            None => {
                packer.contents.add_folder(name, bundle.contents);
                if !fits {
                    let (protocol, args) = (listed.protocol, &listed.args);
                    packer
                        .remarks
                        .note(format!("{name}/ speaks the {protocol:?} protocol, with the arguments {args:?}"));
                    packer
                        .remarks
                        .notes
                        .extend(call.full_points.map(|full| format!("{name}/ accepts with {full} points")));
                }
            }
        }
    }
    let comparison = manifest.comparison();
    let is_usual =
        [Mode::Tokens, Mode::Exact].iter().any(|&mode| comparison == Comparison { mode, ..Comparison::default() });
    if !is_usual && manifest.checker.is_none() && manifest.interactor.is_none() {
        packer.contents.add("checker.cpp", adapter::comparison_checker(comparison));
    }
    packer.leave_out("a plain folder", &[Part::Groups, Part::Solutions, Part::Validator, Part::Overrides])
}
