//! Takes chains such as `1 <= l <= r <= n, 0 <= a, b < 9` apart into single comparisons.

use duipai_generators::syntax::{Comparison, Domain, Expr, Term};

use super::{Kind, Token};
use crate::terms;

/// Of one side of a comparison.
const MAX_LISTED: usize = 16;

pub fn comparison(token: &Token) -> Option<Comparison> {
    use Comparison::*;
    [Less, AtMost, Greater, AtLeast, Equal, Unequal].into_iter().find(|known| known.sign() == token.word)
}

pub fn fold(mut tokens: Vec<Token>) -> Vec<Token> {
    // A stray comma may stand before a sign, as in `1 <= x, y, <= 9`.
    tokens.dedup_by(|sign, comma| {
        let is_stray =
            comma.word == "," && sign.word == "<=" && sign.formula.is_some() && sign.formula == comma.formula;
        is_stray.then(|| std::mem::swap(sign, comma)).is_some()
    });
    let (mut folded, mut at) = (Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let chain = Chain::at(&tokens[at..]);
        let length = chain.as_ref().map_or(1, |chain| chain.length);
        match chain.and_then(Chain::comparisons) {
            Some(comparisons) => folded.push(Token::joining(&tokens[at..at + length], Kind::Relation(comparisons))),
            None if length == 1 => folded.push(token.clone()),
            None => folded.extend_from_slice(&tokens[at..at + length]),
        }
        at += length;
    }
    folded
}

struct Chain {
    /// An empty side stands for dots.
    sides: Vec<Vec<Expr>>,
    signs: Vec<Comparison>,
    /// In tokens.
    length: usize,
}

/// The operands between commas at the start. The one at `k` is the token at `2k`.
fn listed(tokens: &[Token]) -> Vec<Expr> {
    let operand = |token: &Token| match &token.kind {
        Kind::Term(term) if token.word.is_empty() => Some(term.clone()),
        Kind::Quote(text) => Some(Term::Text(text.clone()).into()),
        _ => None,
    };
    let commas = tokens.iter().skip(1).step_by(2).take(MAX_LISTED).take_while(|token| token.word == ",").count();
    tokens.iter().step_by(2).take(commas + 1).map_while(operand).collect()
}

fn is_constant(expr: &Expr) -> bool {
    terms::bases(expr).is_empty()
}

/// Whether no list starts with it, as none does with the range in `i ∈ [2, n], a_i > 0`.
fn is_alone(first: &Expr) -> bool {
    is_constant(first) || matches!(*first.term, Term::Pair(..))
}

/// `[12, 11]` is a list.
fn is_range(expr: &Expr) -> bool {
    matches!(&*expr.term, Term::Pair(lo, hi) if lo.constant().zip(hi.constant()).is_none_or(|(lo, hi)| lo < hi))
}

/// In `a_i <= a_i+1`, the braces around the index were forgotten.
fn next_item(left: &Expr, right: &Expr) -> Expr {
    match (&*left.term, terms::offset(right)) {
        (Term::Item(name, indices), (Some(same), 1)) if same == left && *indices == ["i".into()] => {
            Expr::item(name, Expr::from("i") + 1)
        }
        _ => right.clone(),
    }
}

fn direction(sign: Comparison) -> i32 {
    match sign {
        Comparison::Less | Comparison::AtMost => 1,
        Comparison::Greater | Comparison::AtLeast => -1,
        Comparison::Equal | Comparison::Unequal => 0,
    }
}

/// Whether the operand starts a chain of its own, and so is not one more of these.
fn stands_apart(earlier: &[Expr], operand: &Expr) -> bool {
    let is_plain = terms::base(operand).is_some();
    let repeats = |it: &Expr| {
        it == operand
            || (!is_plain && terms::references(it).iter().any(|name| terms::references(operand).contains(name)))
    };
    is_constant(operand) || matches!(*operand.term, Term::Negative(_)) || earlier.iter().any(repeats)
}

impl Chain {
    fn at(tokens: &[Token]) -> Option<Chain> {
        let first = listed(tokens);
        let is_one_list = (1..first.len()).all(|at| !stands_apart(&first[..at], &first[at]) && !is_alone(&first[0]));
        // In `for all i, a_i > 0`, the position is no operand.
        let is_position = |it: &Expr| {
            matches!(it.name(), Some("i" | "j")) && first.iter().flat_map(terms::indices).any(|own| own == it)
        };
        let length = (2 * first.len()).checked_sub(1).filter(|_| is_one_list && !first.iter().any(is_position))?;
        let mut chain = Chain { sides: vec![first], signs: Vec::new(), length };
        while chain.extend(&tokens[chain.length..]) {}
        (!chain.signs.is_empty()).then_some(chain)
    }

    /// Adds the next side, and says whether another may follow.
    fn extend(&mut self, tokens: &[Token]) -> bool {
        let is_dots = |at: usize| tokens.get(at).is_some_and(|token| token.word == "...");
        let written = tokens.first().and_then(comparison);
        // The sign beside the dots is often left out.
        let is_implied = self.sides.len() > 1 && (is_dots(0) || self.sides.last().is_some_and(Vec::is_empty));
        let Some(sign) = written.or(self.signs.last().copied().filter(|_| is_implied)) else { return false };
        let start = usize::from(written.is_some());
        let mut side = listed(&tokens[start..]);
        if side.is_empty() && !is_dots(start) {
            return false;
        }
        let all = side.len();
        if all > 1 {
            side.truncate(self.own(sign, &side, &tokens[start..]));
        }
        self.length += start + (2 * side.len()).max(2) - 1;
        let goes_on = side.len() == all;
        self.signs.push(sign);
        self.sides.push(side);
        goes_on
    }

    /// How many of the operands after `sign` belong to this chain.
    fn own(&self, sign: Comparison, side: &[Expr], tokens: &[Token]) -> usize {
        let (last, after) = (&tokens[2 * side.len() - 2], tokens.get(2 * side.len() - 1));
        let Some(next) = after.and_then(comparison) else {
            let fills_formula = last.formula.is_some()
                && last.formula == tokens[0].formula
                && after.is_none_or(|it| it.formula != last.formula || it.word == ")");
            let ends_sentence = after.is_none() && self.signs.is_empty() && is_constant(&self.sides[0][0]);
            let is_choice = sign == Comparison::Equal && side.iter().all(is_constant);
            return if is_choice || ((fills_formula || ends_sentence) && !is_constant(&side[0])) {
                side.len()
            } else {
                1
            };
        };
        let is_open = self.signs.is_empty() && direction(sign) != 0 && direction(sign) == direction(next);
        let starts_low =
            self.sides[0].len() == 1 && (terms::base(&self.sides[0][0]).is_none() || last.formula == tokens[0].formula);
        if is_constant(&side[0]) || direction(sign) == 0 {
            return 1;
        }
        // Four names with the same indices, as in `a_i <= b_i, c_i <= d_i`, are two pairs.
        let end = tokens.get(2 * side.len()).and_then(Token::term);
        let is_peer = |other: &Expr| terms::base(other).is_some() && terms::indices(other) == terms::indices(&side[0]);
        if side.len() == 2 && self.sides[0].iter().chain(side).all(is_peer) && end.is_some_and(is_peer) {
            return 1;
        }
        // The second `k` of `k <= n, k <= 9` starts anew too.
        let apart =
            (1..side.len()).find(|&at| stands_apart(&side[..at], &side[at]) || self.sides[0].contains(&side[at]));
        apart.unwrap_or(if is_open && starts_low { side.len() } else { 1 })
    }

    /// Replaces `a_1 < a_2 < ... < a_n` by the run, and returns what it says about neighbours and about its ends.
    fn fold_dots(&mut self, dots: usize) -> Option<Vec<Expr>> {
        let single = |at: usize| self.sides.get(at).filter(|side| side.len() == 1).map(|side| &side[0]);
        let name = terms::base(single(dots + 1)?)?;
        let belongs = |at: &usize| single(*at).and_then(terms::base) == Some(name);
        let first = (0..dots).rev().take_while(belongs).last()?;
        let last = (dots + 1..self.sides.len()).take_while(belongs).last()?;
        let mut sign = self.signs[first];
        let is_uniform = self.signs[first..last].iter().all(|other| *other == sign);
        let mut run = terms::spanning(single(first)?, single(last)?).filter(|_| is_uniform)?;
        if terms::probe(&terms::run_length(&run)?)? < 1 {
            (run, sign) = (terms::spanning(single(last)?, single(first)?)?, sign.mirrored());
        }
        // In `... < a_n = k`, the last item is k, and k bounds the others.
        let (mut said, mut loosened) = (Vec::new(), Vec::new());
        for (link, is_inside) in [(first.wrapping_sub(1), first > 0), (last, last < self.signs.len())] {
            if is_inside && self.signs[link] == Comparison::Equal && direction(sign) != 0 {
                said.push(single(link)?.clone().compare(Comparison::Equal, single(link + 1)?.clone()));
                loosened.push(link);
            }
        }
        let loose = if direction(self.signs[first]) > 0 { Comparison::AtMost } else { Comparison::AtLeast };
        loosened.into_iter().for_each(|link| self.signs[link] = loose);
        self.sides.splice(first..=last, [vec![run.clone()]]);
        self.signs.drain(first..last);
        let at = Expr::from(terms::POSITION);
        said.push(terms::at_position(&run, &at).compare(sign, terms::at_position(&run, &(at + 1))));
        Some(said)
    }

    fn comparisons(mut self) -> Option<Vec<Expr>> {
        let mut all = Vec::new();
        while let Some(dots) = self.sides.iter().position(Vec::is_empty) {
            all.extend(self.fold_dots(dots)?);
        }
        // In `1 <= x != y <= n`, both bounds are on both.
        if let [before, Comparison::Unequal, after] = self.signs[..]
            && direction(before) * direction(after) == 1
        {
            let second = self.sides.remove(2);
            all.push(self.sides[1][0].clone().compare(self.signs.remove(1), second[0].clone()));
            self.sides[1].extend(second);
        }
        for (pair, &sign) in self.sides.windows(2).zip(&self.signs) {
            for left in &pair[0] {
                match &pair[1][..] {
                    [_, _, ..] if sign == Comparison::Equal && pair[1].iter().all(is_constant) => {
                        all.push(terms::within(left, Domain::Words(pair[1].iter().map(terms::literal).collect())));
                    }
                    [range] if sign == Comparison::Equal && is_range(range) => all.extend(terms::between(left, range)?),
                    rights => all.extend(rights.iter().map(|right| left.clone().compare(sign, next_item(left, right)))),
                }
            }
        }
        Some(all)
    }
}
