//! Expressions as a statement writes them.
//!
//! They are the format library's, with one more convention: a pair `{lo, hi}` is the *run* from `lo` to `hi`. So
//! `a_1, ..., a_n` is `a[{1, n}]`, and the interval `[1, n]` is `{1, n}`.

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Operator, Span, Term};

/// An index that no statement uses.
pub const POSITION: &str = "#";
/// Greater powers stay powers.
const MAX_FOLDED: i128 = 10i128.pow(30);

pub fn run(lo: Expr, hi: Expr) -> Expr {
    Term::Pair(lo, hi).into()
}

/// The first and the last of a run, or of a run of items.
pub fn ends(expr: &Expr) -> Option<(&Expr, &Expr)> {
    expr.parts().into_iter().find_map(|part| if let Term::Pair(lo, hi) = &*part.term { Some((lo, hi)) } else { None })
}

pub fn is_run(expr: &Expr) -> bool {
    ends(expr).is_some()
}

pub fn run_length(expr: &Expr) -> Option<Expr> {
    let (lo, hi) = ends(expr)?;
    Some(match lo.constant() {
        Some(first) => plus(hi, first.saturating_neg().saturating_add(1)),
        None => hi.clone() - lo.clone() + 1,
    })
}

/// One item of a run.
pub fn at_position(run: &Expr, position: &Expr) -> Expr {
    replaced(run, &mut |part| matches!(*part.term, Term::Pair(..)).then(|| position.clone()))
}

/// The run from one to the other, if they differ in an index or are plain numbers.
pub fn spanning(first: &Expr, last: &Expr) -> Option<Expr> {
    match (&*first.term, &*last.term) {
        (Term::Item(name, from), Term::Item(other, to)) if name.eq_ignore_ascii_case(other) && from != to => {
            let (from, to) = match (from.len(), to.len()) {
                (1, 1) => split_alike(&from[0], &to[0]).unwrap_or((from.clone(), to.clone())),
                (1, 2) => (split(&from[0])?, to.clone()),
                (2, 1) => (from.clone(), split(&to[0])?),
                (left, right) => (left == right).then(|| (from.clone(), to.clone()))?,
            };
            let index = |(lo, hi): (Expr, Expr)| if lo == hi { lo } else { run(lo, hi) };
            Some(Term::Item(name.clone(), from.into_iter().zip(to).map(index).collect()).into())
        }
        (Term::Tuple(from), Term::Tuple(to))
            if from.len() == to.len() && from.iter().all(|it| !indices(it).is_empty()) =>
        {
            Some(Term::Tuple(from.iter().zip(to).map(|(from, to)| spanning(from, to)).collect::<Option<_>>()?).into())
        }
        (Term::Call(function, from), Term::Call(other, to)) if function == other && from.len() == 1 => {
            Some(Expr::call(*function, [spanning(&from[0], to.first()?)?]))
        }
        (Term::Binary(operator, a, b), Term::Binary(other, c, d)) if operator == other && base(a).is_some() => {
            Some(spanning(a, c)?.binary(*operator, if b == d { b.clone() } else { spanning(b, d)? }))
        }
        (Term::Number(_) | Term::Name(_), Term::Number(_) | Term::Name(_) | Term::Binary(..))
        | (Term::Negative(_), _) => Some(run(first.clone(), last.clone())),
        _ => None,
    }
}

/// The two indices of `a_{ij}`, `a_{12}` or `a_{1n}`.
pub fn split(index: &Expr) -> Option<Vec<Expr>> {
    match &*index.term {
        Term::Number(both @ 10..=99) => Some(vec![(both / 10).into(), (both % 10).into()]),
        Term::Name(both) if both.len() == 2 && both.is_ascii() => Some(vec![both[..1].into(), both[1..].into()]),
        Term::Binary(Operator::Mul, row, column) => Some(vec![row.clone(), column.clone()]),
        Term::Item(both, inner) if both.len() == 2 => {
            Some(vec![both[..1].into(), Term::Item(both[1..].into(), inner.clone()).into()])
        }
        Term::Item(row, column) if column.len() == 1 && column[0].constant().is_some() => {
            Some(vec![row.as_str().into(), column[0].clone()])
        }
        _ => None,
    }
}

fn split_alike(first: &Expr, last: &Expr) -> Option<(Vec<Expr>, Vec<Expr>)> {
    split(first).zip(split(last))
}

/// The name of a value or an item.
pub fn base(expr: &Expr) -> Option<&str> {
    match &*expr.term {
        Term::Name(name) | Term::Item(name, _) => Some(name),
        _ => None,
    }
}

/// The values and items in it, without those in indices.
pub fn references(expr: &Expr) -> Vec<Expr> {
    let mut found = Vec::new();
    replaced(expr, &mut |part| {
        base(part)?;
        found.push(part.clone());
        Some(part.clone())
    });
    found
}

pub fn bases(expr: &Expr) -> Vec<String> {
    references(expr).iter().filter_map(base).map(String::from).collect()
}

pub fn indices(expr: &Expr) -> &[Expr] {
    if let Term::Item(_, indices) = &*expr.term { indices } else { &[] }
}

/// A copy in which the outermost parts that `replace` knows are replaced.
pub fn replaced(expr: &Expr, replace: &mut dyn FnMut(&Expr) -> Option<Expr>) -> Expr {
    if let Some(other) = replace(expr) {
        return other;
    }
    let mut copy = expr.clone();
    let parts: Vec<&mut Expr> = match &mut *copy.term {
        Term::Item(_, parts) | Term::Call(_, parts) | Term::Tuple(parts) => parts.iter_mut().collect(),
        Term::Negative(value) | Term::Within { value, .. } => vec![value],
        Term::Binary(_, a, b) | Term::Pair(a, b) | Term::If(a, b) => vec![a, b],
        Term::Compare(first, links) => [first].into_iter().chain(links.iter_mut().map(|(_, next)| next)).collect(),
        _ => Vec::new(),
    };
    for part in parts {
        *part = replaced(part, replace);
    }
    copy
}

/// The sides and the sign of a single comparison. `>` and `>=` are turned round.
pub fn sides(expr: &Expr) -> Option<(&Expr, Comparison, &Expr)> {
    let Term::Compare(left, links) = &*expr.term else { return None };
    match &links[..] {
        [(sign @ (Comparison::Greater | Comparison::AtLeast), right)] => Some((right, sign.mirrored(), left)),
        [(sign, right)] => Some((left, *sign, right)),
        _ => None,
    }
}

pub fn length(string: &Expr) -> Expr {
    Expr::call(Function::Len, [string.clone()])
}

pub fn within(value: &Expr, domain: Domain) -> Expr {
    Term::Within { value: value.clone(), is_negated: false, domain }.into()
}

/// That the value lies in a run.
pub fn between(value: &Expr, range: &Expr) -> Option<[Expr; 2]> {
    let Term::Pair(lo, hi) = &*range.term else { return None };
    Some([lo.clone().compare(Comparison::AtMost, value.clone()), value.clone().compare(Comparison::AtMost, hi.clone())])
}

/// As it stands in an input.
pub fn literal(expr: &Expr) -> String {
    match &*expr.term {
        Term::Text(text) => text.clone(),
        Term::Number(number) => number.to_string(),
        _ => expr.to_string(),
    }
}

/// `12`, `1.5` or `2.5e5`.
pub fn number(text: &str) -> Option<Expr> {
    if let Some((mantissa, exponent)) = text.split_once('e') {
        return Some(folded(number(mantissa)? * folded(Expr::from(10).binary(Operator::Pow, number(exponent)?))));
    }
    let digits = text.replace('.', "").parse().ok().filter(|digits| *digits <= MAX_FOLDED)?;
    let places = text.split_once('.').map(|(_, places)| places.len() as u32);
    (places <= Some(18)).then(|| places.map_or(Term::Number(digits), |places| Term::Decimal(digits, places)).into())
}

/// The result of an operation on two numbers, where that is exact.
pub fn folded(expr: Expr) -> Expr {
    let Term::Binary(operator, a, b) = &*expr.term else { return expr };
    let exact = match (operator, &*a.term, &*b.term) {
        (Operator::Add, Term::Number(a), Term::Number(b)) => a.checked_add(*b),
        (Operator::Sub, Term::Number(a), Term::Number(b)) => a.checked_sub(*b),
        (Operator::Mul, Term::Number(a), Term::Number(b)) => a.checked_mul(*b),
        (Operator::Pow, Term::Number(10), Term::Number(places @ -18..0)) => {
            return Term::Decimal(1, -places as u32).into();
        }
        (Operator::Pow, Term::Number(a), Term::Number(b)) => u32::try_from(*b).ok().and_then(|b| a.checked_pow(b)),
        (Operator::Mul, Term::Decimal(digits, places), Term::Number(b)) => {
            digits.checked_mul(*b).filter(|it| it % 10i128.pow(*places) == 0).map(|it| it / 10i128.pow(*places))
        }
        _ => None,
    };
    exact.filter(|number| number.unsigned_abs() <= MAX_FOLDED as u128).map_or(expr, Expr::from)
}

/// The expression without the number that it adds, and that number.
pub fn offset(expr: &Expr) -> (Option<&Expr>, i128) {
    match &*expr.term {
        Term::Number(number) => (None, *number),
        Term::Binary(operator @ (Operator::Add | Operator::Sub), left, right) => match (&*left.term, &*right.term) {
            (_, Term::Number(number)) => (Some(left), if *operator == Operator::Add { *number } else { -number }),
            (Term::Number(number), _) if *operator == Operator::Add => (Some(right), *number),
            _ => (Some(expr), 0),
        },
        _ => (Some(expr), 0),
    }
}

pub fn plus(expr: &Expr, more: i128) -> Expr {
    let (rest, own) = offset(expr);
    match (rest.cloned(), own.saturating_add(more)) {
        (None, total) => total.into(),
        (Some(rest), 0) => rest,
        (Some(rest), total @ 1..) => rest + total,
        (Some(rest), total) => rest - total.saturating_neg(),
    }
}

/// Its value when each name is a large number of its own. Expressions with the same probe are taken to be equal.
pub fn probe(expr: &Expr) -> Option<i128> {
    let value =
        |name: &str| name.bytes().fold(7, |hash, byte| (hash * 31 + i128::from(byte.to_ascii_lowercase())) % 997);
    expr.span(&|part| Some(Span::point(1000 + 12 * value(base(part)?)))).map(|span| span.lo)
}

pub fn are_equal(a: &Expr, b: &Expr) -> bool {
    a == b || probe(a).is_some_and(|value| Some(value) == probe(b))
}

/// `nm` as `n * m`.
pub fn product_of_letters(expr: &Expr) -> Option<Expr> {
    let name =
        expr.name().filter(|name| (2..=3).contains(&name.len()) && name.bytes().all(|it| it.is_ascii_alphabetic()))?;
    (0..name.len()).map(|at| Expr::from(&name[at..=at])).reduce(|product, next| product * next)
}
