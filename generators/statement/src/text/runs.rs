//! Folds `a_1, a_2, ..., a_n` and `1 ~ n` into one token each.

use duipai_generators::syntax::{Expr, Operator, Term};

use super::{Kind, Token};
use crate::terms::{self, is_run};

pub fn fold(tokens: Vec<Token>) -> Vec<Token> {
    let (mut folded, mut at) = (Vec::<Token>::new(), 0);
    while let Some(token) = tokens.get(at) {
        // The Chinese for "to" also stands between vertices, so it makes a run only from a first item.
        let is_first_item =
            |term: &Expr| matches!(terms::indices(term), [only] if matches!(only.constant(), Some(0 | 1)));
        let is_to = ["到", "至"].contains(&token.word.as_str())
            && folded.last().and_then(Token::term).is_some_and(is_first_item);
        let is_gap = is_to || ["...", "~"].contains(&token.word.as_str());
        let found = is_gap.then(|| around(&folded, &tokens[at..])).flatten();
        let Some((before, after, mut run)) = found else {
            folded.push(token.clone());
            at += 1;
            continue;
        };
        folded.truncate(folded.len() - before);
        if let Some(letters) = span_of_letters(&run, folded.last()) {
            run.kind = Kind::Quote(letters);
        }
        at += after;
        // `(a_1, ..., a_n)` and `A = (A_1, ..., A_n)` say no more.
        let brackets = folded.last().zip(tokens.get(at)).map(|(left, right)| format!("{}{}", left.word, right.word));
        if matches!(brackets.as_deref(), Some("()" | "{}" | "[]")) {
            folded.pop();
            at += 1;
        }
        if let [.., name, sign] = &folded[..]
            && sign.word == "="
            && name.term().and_then(terms::base).is_some_and(|name| run.term().and_then(terms::base) == Some(name))
        {
            run.span.start = name.span.start;
            folded.truncate(folded.len() - 2);
        }
        folded.push(run);
    }
    folded
}

/// `a ~ z` as the alphabet `a-z`, and digits likewise after the Chinese for "character".
fn span_of_letters(run: &Token, before: Option<&Token>) -> Option<String> {
    let Term::Pair(first, last) = &*run.term()?.term else { return None };
    let span = format!("{first}-{last}");
    (["a-z", "A-Z"].contains(&span.as_str()) || (span == "0-9" && before?.word == "符")).then_some(span)
}

/// Also from one sum to another, as the lines `n+2 ~ n+m+1` go.
fn spanning(first: &Expr, last: &Expr) -> Option<Expr> {
    let is_sum = |end: &Expr| {
        matches!(*end.term, Term::Binary(Operator::Add, ..))
            && terms::references(end).iter().all(|it| it.name().is_some())
    };
    if is_sum(first) && is_sum(last) {
        Some(terms::run(first.clone(), last.clone()))
    } else {
        terms::spanning(first, last)
    }
}

/// The run whose dots start `after`, and how many tokens it takes on either side.
fn around(before: &[Token], after: &[Token]) -> Option<(usize, usize, Token)> {
    let is_filler = |token: &&Token| ["...", "~", ",", "and", "到", "至"].contains(&token.word.as_str());
    let gap = after.iter().take(4).take_while(is_filler).count();
    let (mut last, mut taken) = (after.get(gap)?.term()?, gap + 1);
    // `..., a_{n-1}, a_n`
    let next = taken + after[taken..].iter().take(1).filter(|token| token.word == ",").count();
    if let Some(further) = after.get(next).and_then(Token::term)
        && terms::spanning(last, further)
            .is_some_and(|pair| terms::run_length(&pair).and_then(|it| terms::probe(&it)) == Some(2))
    {
        (last, taken) = (further, next + 1);
    }
    // In `a_1, ..., a_k, ..., a_n`, the second dots go on with the run.
    if let [.., start, comma] = before
        && let Some(run) = start.term().filter(|it| comma.word == "," && terms::indices(it).len() == 1)
        && let Some(whole) = terms::ends(run).and_then(|(lo, _)| terms::spanning(&terms::at_position(run, lo), last))
    {
        return Some((2, taken, Token::joining(&[start.clone(), after[taken - 1].clone()], Kind::Term(whole))));
    }
    let mut found = None;
    let mut previous: Option<i128> = None;
    for (back, token) in before.iter().rev().enumerate().filter(|(_, token)| token.word != ",") {
        let Some(run) = token.term().filter(|it| !is_run(it)).and_then(|first| spanning(first, last)) else {
            break;
        };
        let length = terms::run_length(&run).and_then(|length| terms::probe(&length));
        // Each earlier item adds one. Otherwise it is another value, as the `n` in `n, 1, ..., m`.
        if found.is_some() && length.zip(previous).is_none_or(|(now, then)| (now - then).abs() != 1) {
            break;
        }
        previous = length;
        found = Some((back + 1, run));
    }
    let (back, run) = found?;
    let start = &before[before.len() - back];
    let mut token = Token::joining(&[start.clone(), after[taken - 1].clone()], Kind::Term(run));
    // The items of `S_1S_2...S_n` have no spaces between them.
    let is_item = |token: &Token| token.term().is_some_and(|term| matches!(*term.term, Term::Item(..)));
    let second = before.get(before.len() - back + 1);
    token.is_glued =
        is_item(start) && second.map_or(after[0].is_glued && after[gap].is_glued, |it| it.is_glued && is_item(it));
    Some((back, taken, token))
}
