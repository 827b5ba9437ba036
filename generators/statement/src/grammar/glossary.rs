//! What the words of a story stand for, wherever the statement says so: "empty" for `.`, or "height" for `h_i`.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::novelty::WordCounts;
use crate::terms;
use crate::text::{Kind, Token};

/// In a clause with one of these, a word may stand for any letter but the one beside it.
const DENIALS: [&str; 7] = ["not", "no", "non", "otherwise", "else", "unless", "except"];
const JOINTS: [&str; 8] = [";", ":", "and", "or", "while", "where", "but", "whereas"];
const LINKS: [&str; 8] = ["is", "are", "denotes", "represents", "means", "be", "--", "equals"];
const EXPLAINS: [&str; 5] = ["stands", "denotes", "represents", "means", "indicates"];
/// These hold several letters, though they stand in the explanation of each.
const WHOLES: [&str; 9] = ["row", "column", "line", "string", "grid", "table", "field", "board", "map"];
const IRREGULAR: [(&str, &str); 4] =
    [("vertices", "vertex"), ("people", "person"), ("children", "child"), ("men", "man")];
pub const AMOUNTS: [&str; 4] = ["number", "amount", "count", "quantity"];

#[derive(Clone, Default)]
pub struct Glossary {
    letters: HashMap<String, BTreeSet<char>>,
    lists: HashMap<String, BTreeSet<String>>,
    /// Each name with a noun that it counts, as in "n towers".
    amounts: HashSet<(String, String)>,
    /// Each name with a word for what it is, as in "h is the height".
    roles: HashSet<(String, String)>,
    /// The words that always have a capital, even within a sentence.
    persons: HashSet<String>,
    pub(super) words: WordCounts,
}

/// What a noun has in common with its plural, such as "box" or "cit".
pub fn singular(word: &str) -> &str {
    let irregular = IRREGULAR.iter().find(|(plural, _)| *plural == word).map(|(_, singular)| *singular);
    let hissed = word.strip_suffix("es").filter(|root| ["x", "ch", "sh"].iter().any(|end| root.ends_with(end)));
    let is_consonant = |root: &&str| root.len() > 2 && !root.ends_with(['a', 'e', 'o']) && word != "empty";
    let softened = word.strip_suffix("ies").or(word.strip_suffix('y')).filter(is_consonant);
    irregular.or(hissed).or(softened).unwrap_or(word.trim_end_matches('s'))
}

fn only<T: Ord>(meanings: Option<&BTreeSet<T>>) -> Option<&T> {
    meanings.filter(|all| all.len() == 1)?.first()
}

impl Glossary {
    pub fn of<'a>(sentences: impl Iterator<Item = &'a [Token]>) -> Glossary {
        let mut glossary = Glossary::default();
        let mut common = HashSet::new();
        for tokens in sentences {
            common.extend(tokens.iter().filter(|it| it.written == it.word).map(|it| it.word.as_str()));
            glossary.add_names(tokens);
            glossary.words.add(tokens);
            let is_capital =
                |it: &&Token| it.written.starts_with(char::is_uppercase) && it.written[1..] == it.word[1..];
            let within =
                tokens.iter().skip(1).filter(|it| it.word.len() > 2 && it.word.is_ascii() && it.written.is_ascii());
            glossary.persons.extend(within.filter(is_capital).map(|it| it.written.clone()));
            let is_plain = |words: &&[Token]| words.iter().all(|it| !DENIALS.contains(&it.word.as_str()));
            for clause in tokens.split(|token| JOINTS.contains(&token.word.as_str())).filter(is_plain) {
                // The commas of "if s is `#`, the cell is a wall" and of "`#`, if it is a wall" part nothing.
                let is_conditional = clause.iter().filter(|it| it.word == "if").count() == 1;
                clause.split(|it| it.word == "," && !is_conditional).for_each(|part| glossary.add_letter(part));
            }
            if is_plain(&tokens) {
                glossary.add_lists(tokens);
            }
        }
        glossary.persons.retain(|word| !common.contains(word.to_lowercase().as_str()));
        glossary
    }

    fn add_letter(&mut self, clause: &[Token]) {
        let quotes = clause.iter().filter_map(|it| if let Kind::Quote(text) = &it.kind { Some(text) } else { None });
        // A digit needs no quotation marks in "0 stands for a free cell".
        let is_explained = |pair: &&[Token]| EXPLAINS.contains(&pair[1].word.as_str());
        let digits = clause.windows(2).filter(is_explained).filter_map(|pair| pair[0].term()?.constant());
        let mut quotes: Vec<String> = quotes.cloned().chain(digits.map(|digit| digit.to_string())).collect();
        quotes.dedup();
        if let [quote] = &quotes[..]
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

    /// "`n` towers", "`a_i` is the number of coins", or "`h_i` is the height of".
    fn add_names(&mut self, tokens: &[Token]) {
        for (at, token) in tokens.iter().enumerate() {
            let Some(name) = token.term().and_then(terms::base) else { continue };
            let is_noun = |word: &&str| word.len() > 2 && !LINKS.contains(word) && !JOINTS.contains(word);
            let words: Vec<&str> = tokens[at + 1..].iter().take(6).map(|it| it.word.as_str()).collect();
            let entry = |word: &str| (name.to_owned(), singular(word).to_owned());
            // A classifier and a noun of one or two characters.
            if let [classifier, first, second, ..] = words[..]
                && !classifier.is_ascii()
            {
                self.amounts.extend([first, &[first, second].concat()].map(entry));
            }
            let counted = match &words[..] {
                [link, "the", amount, "of", rest @ ..] | [link, amount, "of", rest @ ..]
                    if LINKS.contains(link) && AMOUNTS.contains(amount) =>
                {
                    rest
                }
                [link, "the", rest @ ..] if LINKS.contains(link) => {
                    self.roles.extend(rest.iter().copied().take_while(is_noun).map(entry));
                    continue;
                }
                rest => rest,
            };
            let plural = counted.iter().copied().take(2).take_while(is_noun).find(|word| word.ends_with('s'));
            self.amounts.extend(plural.map(entry));
        }
    }

    pub fn is_amount_of(&self, name: &str, noun: &str) -> bool {
        self.amounts.contains(&(name.into(), noun.into()))
    }

    pub fn is_role_of(&self, name: &str, noun: &str) -> bool {
        self.roles.contains(&(name.into(), noun.into())) || self.list(noun) == Some(name)
    }

    pub fn is_person(&self, word: &str) -> bool {
        self.persons.contains(word)
    }

    pub fn is_person_in_any_case(&self, word: &str) -> bool {
        self.persons.iter().any(|person| singular(person).eq_ignore_ascii_case(word))
    }

    pub fn letter(&self, word: &str) -> Option<char> {
        only(self.letters.get(singular(word))).copied()
    }

    /// As "card" is, where `0` is a good card and `1` a bad card.
    pub fn is_noun_for_any_letter(&self, word: &str) -> bool {
        !WHOLES.contains(&singular(word)) && self.letters.get(singular(word)).is_some_and(|letters| letters.len() > 1)
    }

    /// The name of the list whose items the noun stands for.
    pub fn list(&self, noun: &str) -> Option<&str> {
        only(self.lists.get(singular(noun))).map(String::as_str)
    }
}
