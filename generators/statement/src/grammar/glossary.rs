//! What the words of a story stand for, wherever the statement says so: "empty" for `.`, or "height" for `h_i`.

use std::collections::{BTreeSet, HashMap};

use crate::terms;
use crate::text::{Kind, Token};

/// In a sentence with one of these, a word may stand for any letter but the one beside it.
const DENIALS: [&str; 7] = ["not", "no", "non", "otherwise", "else", "unless", "except"];
const JOINTS: [&str; 7] = [";", ":", "and", "or", "while", "where", "but"];

#[derive(Default)]
pub struct Glossary {
    letters: HashMap<String, BTreeSet<char>>,
    lists: HashMap<String, BTreeSet<String>>,
}

pub fn singular(word: &str) -> &str {
    word.trim_end_matches('s')
}

fn only<T: Ord>(meanings: Option<&BTreeSet<T>>) -> Option<&T> {
    meanings.filter(|all| all.len() == 1)?.first()
}

impl Glossary {
    pub fn of<'a>(sentences: impl Iterator<Item = &'a [Token]>) -> Glossary {
        let mut glossary = Glossary::default();
        for tokens in sentences.filter(|tokens| tokens.iter().all(|it| !DENIALS.contains(&it.word.as_str()))) {
            for clause in tokens.split(|token| JOINTS.contains(&token.word.as_str())) {
                // The comma of "if s is `#`, the cell is a wall" parts nothing.
                let is_conditional = clause.first().is_some_and(|first| first.word == "if");
                clause.split(|it| it.word == "," && !is_conditional).for_each(|part| glossary.add_letter(part));
            }
            glossary.add_lists(tokens);
        }
        glossary
    }

    fn add_letter(&mut self, clause: &[Token]) {
        let quotes = clause.iter().filter_map(|it| if let Kind::Quote(text) = &it.kind { Some(text) } else { None });
        if let [quote] = quotes.collect::<Vec<_>>()[..]
            && let Ok(letter) = quote.parse()
        {
            for token in clause {
                self.letters.entry(singular(&token.word).into()).or_default().insert(letter);
            }
        }
    }

    /// "A score of `p_i`", "the name `s_i`", or "the height of the i-th tree is `h_i`".
    fn add_lists(&mut self, tokens: &[Token]) {
        let is_item = |token: &Token| token.term().is_some_and(|term| terms::indices(term).len() == 1);
        let mut start = 0;
        for at in (0..tokens.len()).filter(|&at| is_item(&tokens[at]) || tokens[at].word == ",") {
            let words = &tokens[std::mem::replace(&mut start, at + 1)..at];
            let is_one_of_several = tokens[at + 1..].iter().take(2).any(is_item);
            let Some(name) = tokens[at].term().and_then(terms::base).filter(|_| !is_one_of_several) else { continue };
            let owned = words.windows(2).filter(|pair| pair[1].word == "of").map(|pair| &pair[0]);
            for noun in owned.chain(words.last()) {
                self.lists.entry(singular(&noun.word).into()).or_default().insert(name.into());
            }
        }
    }

    pub fn letter(&self, word: &str) -> Option<char> {
        only(self.letters.get(singular(word))).copied()
    }

    /// The name of the list whose items the noun stands for.
    pub fn list(&self, noun: &str) -> Option<&str> {
        only(self.lists.get(singular(noun))).map(String::as_str)
    }
}
