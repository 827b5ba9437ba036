//! Finds the runs of names in a sentence, which may be all the words that a value can be.

use crate::text::{Kind, Token};

const MIN_NAMES: usize = 3;
const JOINTS: [&str; 6] = [",", "and", "or", "和", "或", "与"];

/// Of quotes and capitalised words, with a comma or a conjunction between each two.
pub fn enumerations(tokens: &[Token]) -> Vec<Vec<String>> {
    let is_joint = |token: &Token| JOINTS.contains(&token.word.as_str());
    let runs = tokens.split(|token| !is_joint(token) && name(token).is_none());
    let listed = runs.map(|run| run.split(is_joint).filter_map(|between| name(between.last()?)).collect::<Vec<_>>());
    listed.filter(|names| names.len() >= MIN_NAMES).collect()
}

fn name(token: &Token) -> Option<String> {
    let text = match &token.kind {
        Kind::Quote(text) => text,
        _ => Some(&token.written).filter(|it| it.starts_with(char::is_uppercase))?,
    };
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric())).then(|| text.clone())
}
