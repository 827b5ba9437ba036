//! The letters that a Chinese statement gives a meaning to, as in "`.` is open ground and `#` is a wall".

use duipai_generators::syntax::{Domain, Expr};

use super::glosses::Glosses;
use super::positions::within;
use super::{has_any, is_text, means, words};
use crate::claim::{Claim, Force, Property};
use crate::grammar::{Place, Reader};
use crate::layout::Sort;
use crate::terms;
use crate::text::{Kind, Token};

/// Of these a map has just one, which no alphabet says.
const SINGLE_PLACES: [&str; 8] = ["起", "终点", "出发", "入口", "出口", "位置", "目的", "目标"];
/// A larger alphabet is that of a text.
const MAX_MAP_LETTERS: usize = 10;
const PARTS: [&str; 4] = ["半部", "一半", "左半", "一部分"];

/// Each quoted letter that "means" something, and the words after it.
fn explained(tokens: &[Token]) -> impl Iterator<Item = (char, String)> {
    tokens.iter().enumerate().filter_map(|(at, token)| {
        let Kind::Quote(text) = &token.kind else { return None };
        let words = tokens[at + 1..].iter().map(|it| it.word.as_str()).take_while(|it| !it.is_ascii());
        let words: String = words.take(24).collect();
        let meaning = words.trim_start_matches(['来', '则']);
        (meaning.starts_with("表示") || meaning.starts_with("代表")).then_some((text.parse().ok()?, words))
    })
}

/// The letter, digit or sign that a token is, with or without quotation marks.
fn letter(token: &Token) -> Option<char> {
    let text = match &token.kind {
        Kind::Quote(text) => text.clone(),
        Kind::Term(term) if token.word.is_empty() => term.to_string(),
        _ => token.word.replace("--", "-").replace([',', ';', ':', ')', '('], ""),
    };
    text.parse().ok().filter(char::is_ascii_graphic)
}

/// Whether the `01` of "a 01 matrix" stands in the sentence.
fn is_binary(tokens: &[Token]) -> bool {
    let is_noun = |token: &Token| "串序矩字数方".contains(&token.word) && !token.word.is_empty();
    tokens.windows(2).any(|pair| pair[0].written == "01" && is_noun(&pair[1]))
}

impl Reader {
    /// Among the ground and the walls of a map, a Latin letter is likely a figure that stands on it once. A letter
    /// that is part of a piece needs the other parts beside it.
    pub(super) fn list_figures(&mut self, sentences: &[(Place, &[Token])]) {
        if self.claims().any(|(claim, _)| matches!(claim, Claim::Occurs { .. })) {
            return;
        }
        let has_grid = self.values.iter().any(|it| it.is_repeated);
        let spelled = |(claim, _): &(Claim, Force)| match claim {
            Claim::Is(_, Property::Letters(letters)) if letters.len() < MAX_MAP_LETTERS => letters.clone(),
            Claim::Is(_, Property::OneOf(words)) => words.concat(),
            _ => String::new(),
        };
        let literals =
            self.readings.iter().flat_map(|it| it.literals.iter().chain(&it.quotes)).filter(|it| it.len() == 1);
        let letters: String = self.claims().map(spelled).chain(literals.cloned()).collect();
        let is_figure = |token: &Token| letter(token).is_some_and(|it| it.is_ascii_uppercase() && letters.contains(it));
        let sets_out = |tokens: &[Token]| tokens.windows(2).any(|pair| pair[0].word == "从" && is_figure(&pair[1]));
        if let Some(at) = sentences.iter().position(|it| has_grid && it.0 == Place::Story && sets_out(it.1)) {
            self.readings[at].leftover.get_or_insert(0..0);
        }
        for (reading, (_, tokens)) in self.readings.iter_mut().zip(sentences).filter(|(_, it)| it.0 == Place::Input) {
            let letters: Vec<char> = explained(tokens).map(|(letter, _)| letter).collect();
            let has_figure =
                letters.len() > 2 && letters.contains(&'.') && letters.iter().any(char::is_ascii_alphabetic);
            if has_figure || explained(tokens).any(|(_, meaning)| has_any(&meaning, &PARTS)) {
                reading.leftover.get_or_insert(0..0);
            }
        }
    }

    pub(super) fn add_letters(&mut self, sentences: &[(Place, &[Token])]) -> Option<()> {
        let story = || sentences.iter().enumerate().filter(|(_, it)| it.0 == Place::Story);
        let meanings: Vec<_> = story().flat_map(|(at, it)| explained(it.1).map(move |it| (at, it))).collect();
        let mut letters: Vec<char> = meanings.iter().map(|(_, (letter, _))| *letter).collect();
        letters.sort_unstable();
        letters.dedup();
        let quoted = self.readings.iter().flat_map(|it| &it.quotes).filter_map(|quote| quote.parse::<char>().ok());
        (letters.len() > 1 && quoted.into_iter().all(|letter| letters.contains(&letter))).then_some(())?;
        let has_single = meanings.iter().any(|(_, (_, words))| SINGLE_PLACES.iter().any(|it| words.contains(it)));
        let letters: String = letters.into_iter().collect();
        let strings: Vec<Expr> = self.values.iter().filter(|it| is_text(it)).map(|it| it.name.clone()).collect();
        for string in strings {
            let alphabet = |(claim, _): &(Claim, Force)| match claim {
                Claim::Is(name, Property::Letters(own)) if terms::base(name) == terms::base(&string) => Some(own.len()),
                _ => None,
            };
            let claim = match self.claims().find_map(alphabet) {
                None if !has_single => Claim::Is(string, Property::Letters(letters.clone())),
                // As a formula, it is listed if the samples obey it.
                Some(stated) if stated > letters.len() => {
                    let letter = Expr::item(terms::base(&string)?, terms::POSITION);
                    Claim::Holds(terms::within(&letter, Domain::Letters(letters.clone())))
                }
                _ => continue,
            };
            self.readings[meanings[0].0].claims.push((claim, Force::Hint));
        }
        Some(())
    }

    /// The strings and grids that no claim gives an alphabet, without the single letters that name an operation.
    fn long_strings(&self) -> Vec<usize> {
        let is_long = |id: &usize| self.values[*id].sort == Sort::Text || self.values[*id].length.is_some();
        let is_open = |id: &usize| {
            !self.claims().any(|it| matches!(it, (Claim::Is(name, Property::Letters(_)), Force::Firm | Force::Hint) if means(name, &self.values[*id])))
        };
        (0..self.values.len()).filter(|&id| is_text(&self.values[id])).filter(is_long).filter(is_open).collect()
    }

    fn suggest_letters(&mut self, strings: Vec<usize>, letters: &str) {
        for id in strings {
            self.suggest(id, Claim::Is(self.values[id].name.clone(), Property::Letters(letters.into())));
        }
    }

    /// The codes that are given a meaning, as in "0 means water and 1 means land", are all that the one list may hold.
    pub(super) fn add_codes(&mut self, glosses: &Glosses) -> Option<()> {
        let mut codes = Vec::new();
        let mut has_bits = false;
        for (_, tokens) in glosses.sentences.iter().filter(|it| matches!(it.0, Place::Input | Place::Story)) {
            has_bits |= is_binary(tokens);
            for (at, token) in tokens.iter().enumerate() {
                let Some(code) = letter(token).filter(|_| token.term().is_none_or(|it| self.value(it).is_none()))
                else {
                    continue;
                };
                let after = words(&tokens[at + 1..tokens.len().min(at + 12)]);
                let meaning = after.trim_start_matches(['来', '则', '时']);
                if meaning.starts_with("表示") || meaning.starts_with("代表") {
                    (!has_any(meaning, &SINGLE_PLACES)).then_some(())?;
                    codes.push(code);
                }
            }
        }
        codes.extend(['0', '1'].into_iter().filter(|_| has_bits));
        codes.sort_unstable();
        codes.dedup();
        let [first, .., last] = codes[..] else { return None };
        // Beside signs or digits, a Latin letter is a figure on the map or a name.
        (first.is_ascii_alphabetic() == last.is_ascii_alphabetic() && !codes.iter().any(char::is_ascii_lowercase))
            .then_some(())?;
        if let [string] = self.long_strings()[..] {
            self.suggest_letters(vec![string], &codes.iter().collect::<String>());
        }
        let arrays: Vec<usize> =
            self.never_bounded().into_iter().filter(|&id| self.values[id].length.is_some()).collect();
        let ([array], [lo, hi]) = (&arrays[..], [first.to_digit(10)?, last.to_digit(10)?].map(i128::from)) else {
            return None;
        };
        let is_whole = hi - lo + 1 == codes.len() as i128 && lo <= 1 && !glosses.has(&["否则", "其他", "其余", "其它"]);
        is_whole.then(|| self.suggest(*array, Claim::Holds(within(&self.values[*array].name, lo.into(), hi.into()))))
    }

    /// The one class of letters that the statement speaks of, in whatever words, is that of its strings.
    pub(super) fn add_alphabets(&mut self, glosses: &Glosses) {
        let told =
            glosses.sentences.iter().filter(|it| !matches!(it.0, Place::Output | Place::Table)).map(|it| words(it.1));
        let told: String =
            told.filter(|it| it.contains('写') && !has_any(it, &["性质", "子任务", "subtask", "另", "输出"])).collect();
        let has_others = has_any(&told, &["数字", "空格", "符号", "标点", "下划线", "首字母", "开头", "前□", "第一个"]);
        match (told.contains("小写"), has_any(&told, &["大写", "大小写"])) {
            (true, false) if !has_others => self.suggest_letters(self.long_strings(), &String::from_iter('a'..='z')),
            (false, true) if !has_others => self.suggest_letters(self.long_strings(), &String::from_iter('A'..='Z')),
            _ => {}
        }
        let is_of_brackets = |id: &usize| {
            let shared = &glosses.values[*id].shared;
            shared.contains("括号")
                && !has_any(shared, &["合法", "匹配", "平衡"])
                && !glosses.has(&["个合法", "的合法"])
        };
        self.suggest_letters(self.long_strings().into_iter().filter(is_of_brackets).collect(), "()");
    }
}
