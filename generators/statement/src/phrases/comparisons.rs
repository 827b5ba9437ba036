//! Formulas: chains of comparisons, and those that `or` and `if` join.

use super::text::Text;
use crate::claim::{Claim, Property};
use crate::formula::{self, Chain};
use crate::term::Term;

pub fn read(text: &mut Text) {
    text.take_property(re!(r"\bpositive (?<keep>@V(?: @L)?)"), Property::AtLeast(1));
    text.take_property(re!(r"\bnon-? ?negative (?<keep>@V(?: @L)?)"), Property::AtLeast(0));
    let whole = std::mem::take(&mut text.rest);
    let chains = formula::chains(&whole);
    // "If x = 0, the cell is empty" explains a value, and bounds nothing.
    let explains =
        re!(r"(?i)\b(if|when|means?|indicates?|otherwise|denotes?|represents?|i\. ?e|for example)\b").is_match(&whole);
    let (mut end, mut index) = (0, 0);
    while let Some((chain, place)) = chains.get(index) {
        let before = &whole[end..place.start];
        let between = chains
            .get(index + 1)
            .map(|(next, later)| (next, whole[place.end..later.start].trim_matches([' ', ',']), later.end));
        let is_premise =
            re!(r"(?i)\b(if|when|unless|for|such that)[ (]*$").is_match(before) && !is_about_indices(chain);
        let starts_clause = before.trim_end().ends_with(['(', ',', ';']);
        text.rest += before;
        (end, index) = (place.end, index + 1);
        match between {
            Some((next, "or", next_end)) if !is_premise => {
                let mut any = truth(chain).op("or", truth(next));
                (end, index) = (next_end, index + 1);
                while let Some((more, later)) =
                    chains.get(index).filter(|(_, later)| whole[end..later.start].trim_matches([' ', ',']) == "or")
                {
                    (any, end, index) = (any.op("or", truth(more)), later.end, index + 1);
                }
                text.claims.push(Claim::Condition(any));
            }
            Some((next, word @ ("if" | "then" | ""), next_end))
                if (word == "if") != is_premise && (is_premise || word == "if") && !is_about_indices(next) =>
            {
                let (premise, conclusion) = if is_premise { (chain, next) } else { (next, chain) };
                let denial = Term::Call(String::new(), vec![truth(premise)]).op("=", Term::Number(0));
                text.claims.push(Claim::Condition(denial.op("or", truth(conclusion))));
                text.rest = rewrite!(&text.rest, r"(?i)\b(if|when)[ (]*$" => "");
                (end, index) = (next_end, index + 1);
            }
            _ if is_premise && explains && !whole.contains("guarant") => text.rest += " case ",
            _ if is_premise => text.rest += &whole[place.clone()],
            _ if explains && chain.relations.len() == 1 && !starts_clause && !is_rule(&whole[place.clone()]) => {
                text.rest += " case "
            }
            _ => {
                text.claims.push(Claim::Chain(chain.clone()));
                text.rest += " ; ";
            }
        }
    }
    text.rest += &whole[end..];
}

/// No value is explained by a remainder, or by a comparison of neighbours.
fn is_rule(formula: &str) -> bool {
    re!(r"%|\[i\] ?[<>]=? ?\w+\[i\+1\]").is_match(formula)
}

fn is_about_indices(chain: &Chain) -> bool {
    let is_index = |term: &Term| *term == Term::named("i") || *term == Term::named("j");
    chain.terms().any(is_index) && chain.terms().flat_map(Term::symbols).all(|symbol| symbol.indices.is_empty())
}

fn truth(chain: &Chain) -> Term {
    let links = chain.groups.windows(2).zip(&chain.relations).flat_map(|(pair, relation)| {
        pair[0].iter().flat_map(move |left| pair[1].iter().map(move |right| left.clone().op(relation, right.clone())))
    });
    links.reduce(|all, link| all.op("and", link)).unwrap_or(Term::Ellipsis)
}
