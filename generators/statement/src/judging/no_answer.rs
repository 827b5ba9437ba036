//! What a statement says to print when there is no answer.

use super::sentences::{mentions, paragraphs, split};
use crate::page::{Block, Sections};

/// As they are written in the section on the output, or else in the story.
pub fn words(sections: &Sections) -> Vec<String> {
    let in_section =
        |blocks: &[Block]| paragraphs(blocks).flat_map(split).flat_map(|it| in_sentence(&it)).collect::<Vec<_>>();
    let mut words =
        Some(in_section(&sections.output)).filter(|it| !it.is_empty()).unwrap_or_else(|| in_section(&sections.legend));
    words.sort();
    words.dedup();
    words
}

fn in_sentence(sentence: &str) -> Vec<String> {
    let verb = ["rint", "utput", "isplay", "rite", "输出"].iter().filter_map(|verb| sentence.find(verb)).min();
    let is_conditional =
        mentions(&sentence.to_lowercase(), &["if ", "otherwise", "when ", " or ", "如果", "若", "否则", "无解", "或"]);
    let Some(verb) = verb.filter(|_| is_conditional) else { return Vec::new() };
    let printed = sentence[verb..].replace(['−', '–'], "-").replace("$- 1$", "$-1$");
    // A word counts if it is set apart, or directly follows the verb or an "or".
    let word = re!(
        r#"(?:[`"“«'$]|tt\{|(?:rint|utput|isplay|rite|\bor|\band|输出) ?)(-1|(?i:no solutions?|no answer|impossible|not possible)[.!]?|NO|No|no)(?:[`"”»'$}]|[ ,.;，；]|$)"#
    );
    let words = word.captures_iter(&printed).filter(|it| &it[1] != "no" || !it[0].ends_with(' '));
    words
        .map(|it| {
            if it[0].ends_with(['`', '"', '”', '»', '}']) { &it[1] } else { it[1].trim_end_matches('.') }.to_owned()
        })
        .collect()
}
