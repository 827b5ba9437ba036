//! problem_LANG.md, and the files that it links to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::package::export::attachments;
use crate::package::export::packer::Packer;
use crate::package::export::statement::{self, Body, Statement};

const ATTACHMENTS: &str = "additional_file";

pub fn pack(packer: &mut Packer) -> Result<()> {
    let samples = samples(packer)?;
    // Which of our languages has each of Hydro's.
    let mut packed = BTreeMap::new();
    let mut languages = BTreeSet::new();
    for Statement { language, body } in statement::all(packer.problem)? {
        let code = language_code(&language);
        languages.insert(language.clone());
        let text = match body {
            _ if packed.contains_key(&code) => continue,
            Body::Latex(_) => continue,
            Body::Markdown(text) => {
                let (text, files) = attachments::flattened(packer.problem, &mut packer.remarks, &text, "file://")?;
                packer.contents.add_folder(ATTACHMENTS, files);
                text
            }
            Body::Pdf(content) => {
                packer.contents.add(format!("{ATTACHMENTS}/statement_{code}.pdf"), content);
                format!("@[pdf](file://statement_{code}.pdf)\n")
            }
        };
        packer.contents.add(format!("problem_{code}.md"), text + &samples);
        packed.insert(code, language);
    }
    for language in languages.iter().filter(|language| !packed.values().any(|other| other == *language)) {
        let cause = match packed.get(&language_code(language)) {
            Some(other) => format!("to Hydro, that is the same language as {other}"),
            None => "Hydro takes Markdown or PDF".to_owned(),
        };
        packer.remarks.left_out(format!("the statement in {language}: {cause}"));
    }
    if packed.is_empty() {
        packer.contents.add("problem.md", format!("There is no statement yet.\n{samples}"));
    }
    Ok(())
}

/// Hydro's codes have only letters and `_`.
fn language_code(language: &str) -> String {
    let code = language.replace(|c: char| !c.is_ascii_alphabetic(), "_");
    match code.to_lowercase().as_str() {
        "zh" | "zh_cn" | "zh_sg" | "zh_hans" => "zh".to_owned(),
        "zh_tw" | "zh_hk" | "zh_hant" => "zh_TW".to_owned(),
        _ => code,
    }
}

fn samples(packer: &Packer) -> Result<String> {
    let mut samples = String::new();
    for (number, test) in (1..).zip(packer.samples()).filter(|_| packer.judge.interactor.is_none()) {
        for (kind, blob) in [("input", &test.input), ("output", &test.answer)] {
            let text = String::from_utf8_lossy(&blob.bytes()?).into_owned();
            let most_backticks = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
            let fence = "`".repeat((most_backticks + 1).max(3));
            samples += &format!("\n{fence}{kind}{number}\n{}\n{fence}\n", text.trim_end_matches('\n'));
        }
    }
    Ok(samples)
}
