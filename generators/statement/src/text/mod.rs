//! Turns a sentence into tokens, once. `atoms` undoes LaTeX and Unicode, `formula` parses arithmetic into the format
//! library's expressions, `runs` folds `a_1, ..., a_n`, and `relations` takes chains of comparisons apart.

mod atoms;
mod formula;
mod relations;
mod runs;
pub mod sentences;

use std::ops::Range;

use duipai_generators::syntax::{Expr, Term};

use atoms::{Atom, Shape};
use formula::Parser;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// A word, a Chinese character or a sign.
    Word,
    Term(Expr),
    /// `i-th`, `2nd` or `second`.
    Ordinal(Expr),
    /// Comparisons of two sides each.
    Relation(Vec<Expr>),
    /// Text as it stands in the input.
    Quote(String),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// What a pattern's words are compared with, in lower case. It is empty for a formula.
    pub word: String,
    /// A word in its own case.
    pub written: String,
    /// Bytes of the sentence.
    pub span: Range<usize>,
    /// Which `$...$` of the sentence it stands in.
    formula: Option<usize>,
    /// Nothing separates it from the token before.
    pub is_glued: bool,
}

impl Token {
    pub fn term(&self) -> Option<&Expr> {
        if let Kind::Term(term) = &self.kind { Some(term) } else { None }
    }

    /// Those in its formula.
    pub fn names(&self) -> Vec<String> {
        match &self.kind {
            Kind::Term(term) => crate::terms::bases(term),
            Kind::Relation(all) => all.iter().flat_map(crate::terms::bases).collect(),
            _ => Vec::new(),
        }
    }

    /// One token in place of several.
    fn joining(tokens: &[Token], kind: Kind) -> Token {
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        Token { kind, word: String::new(), written: String::new(), span, ..tokens[0] }
    }
}

const NUMBERS: [&str; 13] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const CHINESE_NUMBERS: [&str; 11] = ["零", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"];
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

pub fn tokens(sentence: &str) -> Vec<Token> {
    let mut atoms = atoms::atoms(sentence);
    // No Chinese word doubles these, so that is a slip of the pen.
    atoms.dedup_by(|next, last| next.text == last.text && ["个", "是"].iter().any(|it| next.is(it)));
    // No line has the number 2 - 3, so that is lines 2 to 3.
    for at in 2..atoms.len() {
        let is_span = atoms[at].is("-") && atoms[at - 2].is("第") && atoms[at - 1].shape == Shape::Digits;
        if is_span && atoms[at..].iter().take(8).any(|it| it.is("行")) {
            atoms[at].text = "~".into();
        }
    }
    // A lone dot between commas stands for several.
    for at in 2..atoms.len() {
        if atoms[at - 2].is(",") && atoms[at - 1].is("*") && atoms[at].is(",") && atoms[at - 1].formula.is_some() {
            atoms[at - 1].text = "...".into();
        }
    }
    relations::fold(runs::fold(terms(&atoms)))
}

fn terms(atoms: &[Atom]) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::<Token>::new(), 0);
    while let Some(atom) = atoms.get(at) {
        // The `s_1 s_2 ... s_n` after `s =` is no product.
        let is_spelled_out = || {
            atoms[at..]
                .iter()
                .take(12)
                .take_while(|it| !it.is("*") && !it.is("+") && it.formula == atom.formula)
                .any(|it| it.is("..."))
        };
        let follows_comparison = tokens
            .last()
            .is_some_and(|last| relations::comparison(last).is_some() && !(last.word == "=" && is_spelled_out()));
        let (kind, word, end) = match Parser::new(atoms, at, follows_comparison).whole() {
            Some((term, end)) => match ordinal_ending(&atoms[end..]) {
                Some(length) => (Kind::Ordinal(term), String::new(), end + length),
                None => (Kind::Term(term), String::new(), end),
            },
            None if atom.shape == Shape::Quote => (Kind::Quote(atom.text.clone()), String::new(), at + 1),
            None if is_hyphen(atoms, at) => {
                at += 1;
                continue;
            }
            None => {
                let word = if atom.is("-") { "--".into() } else { atom.text.to_lowercase() };
                (spelled_number(&word).unwrap_or(Kind::Word), word, at + 1)
            }
        };
        let span = atom.span.start..atoms[end - 1].span.end;
        tokens.push(Token {
            kind,
            word,
            written: atom.text.clone(),
            span,
            formula: atom.formula,
            is_glued: atom.is_glued,
        });
        at = end;
    }
    tokens
}

/// The hyphen of `non-empty` or `64-bit` is as good as a space.
fn is_hyphen(atoms: &[Atom], at: usize) -> bool {
    // "A type-1 query" has no minus.
    let is_kind = || atoms[at - 1].text.eq_ignore_ascii_case("type");
    let joins = |next: &Atom| next.is_glued && (next.shape == Shape::Letters || is_kind());
    at > 0 && atoms[at].is("-") && atoms[at].is_glued && atoms.get(at + 1).is_some_and(joins)
}

/// How many atoms the `-th` of an ordinal takes.
fn ordinal_ending(atoms: &[Atom]) -> Option<usize> {
    let lead =
        atoms.iter().take(2).take_while(|atom| ["-", "^", "'", atoms::OPEN].iter().any(|it| atom.is(it))).count();
    let is_closed = atoms.get(lead + 1).is_some_and(|atom| atom.is(atoms::CLOSE));
    atoms.get(lead).filter(|atom| atom.is_ordinal_ending()).map(|_| lead + 1 + usize::from(is_closed))
}

fn spelled_number(word: &str) -> Option<Kind> {
    let place = |words: &[&str]| words.iter().position(|known| *known == word).map(|place| place as i128);
    let number = place(&NUMBERS).or(place(&CHINESE_NUMBERS)).or((word == "两").then_some(2));
    let ordinal = || place(&ORDINALS).map(|place| Kind::Ordinal((place + 1).into()));
    number.map(|number| Kind::Term(Term::Number(number).into())).or_else(ordinal)
}
