//! Tells an explanation from a rule where the wording does not, by what it is tied to and by the words that it brings.
//!
//! An explanation follows the values that it explains, or names one of them. One that does neither can only say again what
//! the statement says elsewhere, so a word that no other sentence has shows that it says something new.

use std::collections::{HashMap, HashSet};

use super::glossary::singular;
use super::pattern::Match;
use super::{Reader, is_chinese};
use crate::claim::Step;
use crate::text::{Kind, Token};

/// With these, a statement speaks of its own layout and meanings.
const PLAIN_WORDS: &str = "about above below between both consecutive correspond corresponding data describe described \
    description each element following format from given input integer itself line lowercase next number order other problem query \
    respective respectively same separate several single some space statement string task test that their them themselves \
    these they this uppercase value were what where which will with";
const PLAIN_CHARACTERS: &str = "的了个每各该这些其之中和与及或为是行数据输入组格式如下上述见题目面意义含具体描述信息内容\
    从左到右依次顺给出表示第编号序按照";
/// A sentence that starts with one of these goes on about the values of those just before it.
const BACK_POINTERS: &str = "this these it they 这 它 表 代 分 依";

/// In how many sentences each word stands. Chinese has no spaces, so there a word is any two characters in a row.
#[derive(Clone, Default)]
pub struct WordCounts(HashMap<String, usize>);

fn pair(tokens: &[Token]) -> String {
    tokens.iter().map(|it| it.word.as_str()).collect()
}

impl WordCounts {
    pub fn add(&mut self, sentence: &[Token]) {
        let words: HashSet<String> = match is_chinese(sentence) {
            true => sentence.windows(2).map(pair).collect(),
            false => sentence.iter().map(|it| singular(&it.word).into()).collect(),
        };
        words.into_iter().for_each(|word| *self.0.entry(word).or_default() += 1);
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains_key(singular(word))
    }

    /// Whether the token is in a word that only its own sentence has.
    pub fn is_new(&self, sentence: &[Token], at: usize) -> bool {
        let is_shared = |word: &str| self.0.get(word).is_some_and(|&count| count > 1);
        let word = sentence[at].word.as_str();
        if is_chinese(&sentence[at..=at]) {
            let around = &sentence[at.saturating_sub(1)..sentence.len().min(at + 2)];
            return !PLAIN_CHARACTERS.contains(word) && !around.windows(2).any(|it| is_shared(&pair(it)));
        }
        let is_plain = PLAIN_WORDS.split_whitespace().any(|it| singular(it) == singular(word));
        word.len() > 3 && word.is_ascii() && !is_plain && !is_shared(singular(word))
    }
}

/// Whether it names a value, an item or a letter of the input.
fn is_anchor(token: &Token) -> bool {
    match &token.kind {
        Kind::Quote(_) => true,
        Kind::Ordinal(place) => place.constant().is_none(),
        _ => !token.names().is_empty(),
    }
}

impl Reader {
    /// Whether the words name a letter or a value of the input, or may give a value its name.
    pub(super) fn is_anchored(&self, words: &[Token]) -> bool {
        let awaits_values = self.now.is_declaring && self.now.reading.values.is_empty();
        let may_name = awaits_values || self.latest.iter().any(|&id| self.values[id].is_unnamed());
        let is_value = |name: &String| self.values.iter().any(|it| it.base().eq_ignore_ascii_case(name));
        let is_known = |token: &Token| may_name || token.names().is_empty() || token.names().iter().any(is_value);
        words.iter().any(|token| is_anchor(token) && is_known(token))
    }

    /// Whether the phrase has a word that no other sentence has.
    pub(super) fn has_new_word(&self, found: &Match) -> bool {
        found.span.clone().any(|at| self.glossary.words.is_new(found.tokens, at))
    }

    /// Whether the explanation that starts with this phrase is tied to no value, and sets no `task`. One that
    /// opens a further clause, or that is `unsure` to be an explanation at all, must name a value itself.
    pub(super) fn is_untied(&self, found: &Match) -> bool {
        let (now, (before, rest)) = (&self.now, found.tokens.split_at(found.span.start));
        let starts_anew =
            before.last().is_some_and(|it| [";", "且"].contains(&it.word.as_str())) && !now.is_conditional;
        if found.has("unsure") || (starts_anew && is_chinese(rest)) {
            return !rest.iter().any(is_anchor);
        }
        // "The file" or "the input" alone starts a line only if values come.
        let names_line = !now.reading.has_open_spacing || self.values.is_empty();
        let is_new_line =
            |step: &Step| matches!(step, Step::Lines(_)) || (names_line && matches!(step, Step::Line { .. }));
        let has_new_line = now.reading.steps.iter().any(is_new_line);
        let follows_values = now.is_declaring && (has_new_line || !now.reading.values.is_empty());
        let is_of_case = now.is_conditional || now.is_restating || self.has_kinds || found.has("value");
        let own = &found.tokens[now.clause_start..];
        let points_back = found.span.start == 0
            && self.readings.iter().rev().take(2).any(|it| !it.values.is_empty())
            && BACK_POINTERS.split(' ').any(|word| word == own[0].word);
        !follows_values && !points_back && !is_of_case && !found.has("task") && !own.iter().any(is_anchor)
    }
}
