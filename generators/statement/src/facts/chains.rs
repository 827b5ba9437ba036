//! Turns a chain of comparisons into bounds where it can, and into conditions elsewhere.

use super::names::Context;
use super::{Extra, Facts};
use crate::formula::Chain;
use crate::layout::runs;
use crate::term::Term;

impl Facts<'_> {
    pub(super) fn add_chain(&mut self, chain: &Chain, context: Context) -> Option<()> {
        if self.is_about_indices(chain, context) {
            return Some(());
        }
        let mut chain = chain.clone();
        if chain.relations.iter().all(|relation| relation.starts_with('>')) {
            chain.groups.reverse();
            chain.relations = chain.relations.iter().rev().map(|&it| if it == ">" { "<" } else { "<=" }).collect();
            self.take_order(&mut chain, context, ["decreasing", "descending"])?;
        } else {
            self.take_order(&mut chain, context, ["increasing", "sorted"])?;
        }
        let mut groups = Vec::new();
        for group in &chain.groups {
            let tied: Vec<_> =
                whole_lists(group).iter().map(|term| self.names.tie(term, context, &self.domains)).collect();
            // One chain may bound the values of several kinds of line.
            if tied.iter().all(Option::is_none) || (context.kind.is_none() && tied.contains(&None)) {
                return None;
            }
            groups.push(tied.into_iter().flatten().flatten().collect::<Vec<_>>());
        }
        if let ([left, right], ["="]) = (&groups[..], &chain.relations[..])
            && let Some(length) = left.first().and_then(|term| self.length_of_numbers(term))
        {
            return right.contains(&length).then_some(());
        }
        for (place, group) in groups.iter().enumerate() {
            group.iter().for_each(|term| self.add_bounds(term, place, &groups, &chain.relations));
        }
        for (pair, &relation) in groups.windows(2).zip(&chain.relations) {
            for (left, right) in pair[0].iter().flat_map(|left| pair[1].iter().map(move |right| (left, right))) {
                let is_bound =
                    ["<", "<=", "="].contains(&relation) && (self.bounds(left, right) || self.bounds(right, left));
                if !is_bound && left != right && (left.constant().is_none() || right.constant().is_none()) {
                    self.add_extra(context, Extra::Condition(left.clone().op(relation, right.clone())));
                }
            }
        }
        Some(())
    }

    /// In `|a| = n`, bars around a whole list of numbers are its length, and bound no item.
    fn length_of_numbers(&self, term: &Term) -> Option<Term> {
        let Term::Call(_, arguments) = term else { return None };
        let [Term::Field(id, indices)] = &arguments[..] else { return None };
        let is_list = self.names.fields[*id].field.length.is_some() && !self.domains[*id].is_text;
        self.names.length(*id).filter(|_| is_list && indices.is_empty())
    }

    /// `n*m <= 1000` is often the only upper bound that n and m are given.
    pub(super) fn bound_parts(&mut self) {
        for (_, extra) in &self.extras {
            let Extra::Condition(Term::Binary("<=", whole, bound)) = extra else { continue };
            let Term::Binary(sign @ ("*" | "+"), left, right) = &**whole else { continue };
            let (Term::Field(left, _), Term::Field(right, _), Some(_)) = (&**left, &**right, bound.constant()) else {
                continue;
            };
            let least = Some(i128::from(*sign == "*"));
            let adds_to_whole = |id: usize| {
                self.names.is_count(id) || self.domains[id].bounds.lower.iter().any(|it| it.constant() >= least)
            };
            if adds_to_whole(*left) && adds_to_whole(*right) {
                [*left, *right].into_iter().for_each(|id| self.domains[id].bounds.loose_upper.push((**bound).clone()));
            }
        }
    }

    /// Such as `1 <= i < n`.
    fn is_about_indices(&self, chain: &Chain, context: Context) -> bool {
        let is_index = |term: &Term| {
            matches!(term, Term::Symbol(_))
                && runs(term)
                && self.names.tie(term, context, &self.domains).is_none_or(|tied| tied[0].fields().is_empty())
        };
        chain.terms().any(is_index)
            && chain
                .terms()
                .flat_map(Term::symbols)
                .all(|it| it.indices.is_empty() || chain.groups.len() == 3 && chain.groups[1].iter().all(is_index))
    }

    /// Replaces `a[1] < ... < a[n]` with `a[i]`. `words` are for the strict order and the other.
    fn take_order(&mut self, chain: &mut Chain, context: Context, words: [&'static str; 2]) -> Option<()> {
        let Some(dots) = chain.groups.iter().position(|group| group[..] == [Term::Ellipsis]) else { return Some(()) };
        let name_at = |place: usize| match chain.groups.get(place).map(Vec::as_slice) {
            Some([Term::Symbol(symbol)]) if !symbol.indices.is_empty() => Some(symbol.name.clone()),
            _ => None,
        };
        let name = name_at(dots.checked_sub(1)?).filter(|name| name_at(dots + 1).as_ref() == Some(name))?;
        let is_own = |place: &usize| name_at(*place).as_ref() == Some(&name);
        let (first, last) = ((0..dots).find(is_own)?, (dots..chain.groups.len()).rfind(is_own)?);
        (first..last).all(|place| place == dots || is_own(&place)).then_some(())?;
        let item = Term::named(&name);
        let id = *self.names.tie(&item, context, &self.domains)?[0].fields().first()?;
        let word = match chain.relations[dots] {
            "<" => words[0],
            "<=" => words[1],
            _ => return None,
        };
        self.add_extra(context, Extra::Arranged(id, word));
        // In `0 = a[1] < ...` only the first item is fixed.
        for (end, outer, relation) in [(first, first.wrapping_sub(1), first.wrapping_sub(1)), (last, last + 1, last)] {
            if chain.relations.get(relation) == Some(&"=") {
                let equality = chain.groups[end][0].clone().op("=", chain.groups[outer][0].clone());
                let condition = self.names.tie(&equality, context, &self.domains)?.pop()?;
                self.add_extra(context, Extra::Condition(condition));
                chain.relations[relation] = "<=";
            }
        }
        chain.groups.splice(first..=last, [vec![item]]);
        chain.relations.drain(first..last);
        Some(())
    }

    /// The field whose every value, or whose length, the term is. It also says whether the term has bars.
    fn bounded_field(&self, term: &Term) -> Option<(usize, bool)> {
        match term {
            Term::Field(id, indices) if indices.iter().all(|index| matches!(index, Term::Symbol(_))) => {
                let is_diagonal = matches!(&indices[..], [row, column] if row == column);
                Some((*id, false)).filter(|_| !self.domains[*id].is_text && !is_diagonal)
            }
            Term::Call(name, arguments) if name == "abs" => match &arguments[..] {
                [Term::Field(id, indices)] if indices.iter().all(runs) || self.domains[*id].is_text => {
                    Some((*id, true))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether `bound` can stand in the range of the field that `term` is.
    fn bounds(&self, bound: &Term, term: &Term) -> bool {
        let Some((id, _)) = self.bounded_field(term) else { return false };
        let own = &self.names.fields[id];
        bound.parts().into_iter().all(|part| match part {
            Term::Field(other, indices) => {
                let earlier = &self.names.fields[*other];
                let is_single =
                    earlier.field.length.is_none() && indices.iter().all(|index| matches!(index, Term::Symbol(_)));
                *other < id
                    && is_single
                    && own.repeats.starts_with(&earlier.repeats)
                    && self.domains[*other].places.is_none()
            }
            // In a list, `i` is the number of the repetition only where the items have another index.
            Term::Symbol(symbol) => {
                symbol.name == "i"
                    && !own.repeats.is_empty()
                    && (own.field.length.is_none() || own.field.indices.len() > 1)
            }
            Term::Literal(text) => !text.starts_with('"'),
            Term::Call(name, _) => !name.is_empty(),
            other => *other != Term::Ellipsis,
        })
    }

    fn add_bounds(&mut self, term: &Term, place: usize, groups: &[Vec<Term>], relations: &[&str]) {
        let Some((id, has_bars)) = self.bounded_field(term) else { return };
        let places = self.domains[id].places.map_or(0, |(_, most)| most);
        let first = self.names.fields[id].field.first;
        let mut found = [(Vec::new(), Vec::new()), (Vec::new(), Vec::new())];
        let sides: [Vec<(usize, usize)>; 2] =
            [(0..place).rev().map(|at| (at, at)).collect(), (place + 1..groups.len()).map(|at| (at, at - 1)).collect()];
        for (side, others) in sides.iter().enumerate() {
            let (mut gap, mut is_equal) = (0, true);
            for &(other, link) in others.iter().take_while(|(_, link)| ["<", "<=", "="].contains(&relations[*link])) {
                (gap, is_equal) = (gap + i128::from(relations[link] == "<"), is_equal && relations[link] == "=");
                let moved = |bound: &Term| {
                    let counted = bound.mapped(&|part| {
                        Some(if *part == Term::named("i") { part.clone().plus(first - 1) } else { part.clone() })
                    });
                    stepped(counted.unwrap_or(bound.clone()), if side == 0 { gap } else { -gap }, places)
                };
                let (tight, loose): (Vec<_>, Vec<_>) = groups[other].iter().partition(|bound| self.bounds(bound, term));
                for side in (0..2).filter(|&it| it == side || is_equal) {
                    found[side].0.extend(tight.iter().copied().map(moved));
                    found[side].1.extend(loose.iter().copied().map(moved));
                }
                if loose.is_empty() {
                    break;
                }
            }
        }
        let [(mut lower, loose_lower), (upper, loose_upper)] = found;
        let domain = &mut self.domains[id];
        // Bars around a name that nothing calls a string are a length if they have a positive lower bound.
        domain.is_text |= has_bars
            && re!("^[sStT]").is_match(&self.names.written[id])
            && lower.iter().any(|it| it.constant() != Some(0));
        if has_bars && !domain.is_text {
            lower = upper.iter().map(|bound| Term::Number(0).op("-", bound.clone())).collect();
        }
        domain.bounds.lower.extend(lower);
        domain.bounds.upper.extend(upper);
        domain.bounds.loose_lower.extend(loose_lower);
        domain.bounds.loose_upper.extend(loose_upper);
    }
}

/// `a[1], ..., a[n]` becomes `a`.
fn whole_lists(group: &[Term]) -> Vec<Term> {
    if !group.contains(&Term::Ellipsis) {
        return group.to_vec();
    }
    let mut names: Vec<_> = group.iter().flat_map(Term::symbols).map(|symbol| Term::named(&symbol.name)).collect();
    names.dedup();
    names
}

/// The bound, moved by so many units of the last decimal place.
fn stepped(bound: Term, steps: i128, places: u32) -> Term {
    if places == 0 || steps == 0 {
        return bound.plus(steps);
    }
    let value = match &bound {
        Term::Literal(decimal) => decimal.parse().ok(),
        other => other.constant().map(|value| value as f64),
    };
    let step = steps as f64 / 10f64.powi(places as i32);
    value.map_or(bound, |value: f64| Term::Literal(format!("{:.*}", places as usize, value + step)))
}
