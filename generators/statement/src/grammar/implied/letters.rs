//! The letters that a Chinese statement gives a meaning to, as in "`.` is open ground and `#` is a wall".

use duipai_generators::syntax::{Domain, Expr};

use super::is_text;
use crate::claim::{Claim, Force, Property};
use crate::grammar::{Place, Reader};
use crate::terms;
use crate::text::{Kind, Token};

/// Of these a map has just one, which no alphabet says.
const SINGLE_PLACES: [&str; 8] = ["起", "终点", "出发", "入口", "出口", "位置", "目的", "目标"];

/// Each quoted letter that "means" something, and the words after it.
fn explained(tokens: &[Token]) -> impl Iterator<Item = (char, String)> {
    tokens.iter().enumerate().filter_map(|(at, token)| {
        let Kind::Quote(text) = &token.kind else { return None };
        let words = tokens[at + 1..].iter().map(|it| it.word.as_str()).take_while(|it| !it.is_ascii());
        let words: String = words.take(16).collect();
        let meaning = words.trim_start_matches(['来', '则']);
        (meaning.starts_with("表示") || meaning.starts_with("代表")).then_some((text.parse().ok()?, words))
    })
}

impl Reader {
    /// Among the ground and the walls of a map, a Latin letter is likely a figure that stands on it once.
    pub(super) fn list_figures(&mut self, sentences: &[(Place, &[Token])]) {
        if self.claims().any(|(claim, _)| matches!(claim, Claim::Occurs { .. })) {
            return;
        }
        for (reading, (_, tokens)) in self.readings.iter_mut().zip(sentences).filter(|(_, it)| it.0 == Place::Input) {
            let letters: Vec<char> = explained(tokens).map(|(letter, _)| letter).collect();
            if letters.len() > 2 && letters.contains(&'.') && letters.iter().any(char::is_ascii_alphabetic) {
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
}
