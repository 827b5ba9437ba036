//! Gives a name to a formula that the input section declares as if it were one, as in "an integer `|s|`".

use duipai_generators::syntax::{Expr, Function, Operator, Term};

use crate::terms;
use crate::text::{Kind, Token};

const MAX_STAND_INS: usize = 4;

/// Each such formula and its name. A double such as `2n` counts only if the section says that something is even.
pub fn stand_ins<'a>(input: impl Iterator<Item = &'a [Token]> + Clone) -> Vec<(Expr, Expr)> {
    let says_even = input.clone().flatten().any(|it| it.word == "even");
    let name = |formula: &Expr| match &*formula.term {
        Term::Call(Function::Abs, inner) => Some(format!("len{}", inner.first()?.name()?)),
        Term::Binary(Operator::Mul, two, half) if says_even && *two == 2.into() => {
            Some(format!("twice{}", half.name()?))
        }
        _ => None,
    };
    let declared = input.filter_map(|tokens| {
        let sort = tokens.iter().position(|it| it.word.starts_with("integer"))?;
        Some(tokens[sort + 1..].iter().take_while(|it| it.term().is_some() || [",", "and"].contains(&&*it.word)))
    });
    let formulas = declared.flatten().filter_map(Token::term);
    formulas.filter_map(|it| Some((it.clone(), name(it)?.as_str().into()))).take(MAX_STAND_INS).collect()
}

pub fn put_in(tokens: &mut [Token], stand_ins: &[(Expr, Expr)]) {
    let put = |expr: &mut Expr| {
        *expr = terms::replaced(expr, &mut |part| stand_ins.iter().find(|it| it.0 == *part).map(|it| it.1.clone()));
    };
    for token in tokens.iter_mut().filter(|_| !stand_ins.is_empty()) {
        match &mut token.kind {
            Kind::Term(formula) | Kind::Ordinal(formula) => put(formula),
            Kind::Relation(comparisons) => comparisons.iter_mut().for_each(put),
            Kind::Word | Kind::Quote(_) => {}
        }
    }
}
