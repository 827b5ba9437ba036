//! The facts for claims on how often a value or a letter appears.

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::conditions::{Anchor, Context};
use super::facts::Fact;
use super::slots::{Form, symbol};
use crate::terms;

impl Context<'_> {
    pub(super) fn distinct(&self, values: &[Expr]) -> Option<Vec<Fact>> {
        let (values, is_tuple) = match &*values.first()?.term {
            Term::Tuple(parts) if values.len() == 1 => (&parts[..], true),
            _ => (values, false),
        };
        let choices = self.choices(values)?;
        // "All x_i are distinct", of x_1, x_2 and x_3.
        let are_singles = values.len() == 1 && choices.len() > 1;
        let choices = if are_singles { vec![choices.concat()] } else { choices };
        let facts = choices.iter().map(|references| {
            let slots: Vec<usize> = references.iter().map(|it| it.slot).collect();
            let (last, own) = slots.iter().max().map(|&last| (last, &self.slots[last]))?;
            let names = || slots.iter().map(|&slot| Expr::from(symbol(slot).as_str()));
            references.iter().all(|it| self.is_all_of(it)).then_some(())?;
            let is_of_columns =
                own.rows().is_some() && references.iter().any(|it| it.row.as_ref().is_some_and(terms::is_run));
            let is_of_rows = references[0].item.is_none()
                && own.rows().is_some()
                && (own.is_string() || references[0].row.is_some() || is_tuple);
            Some(vec![match slots[..] {
                [only] if own.is_array() && self.declared.contains(&own.id) => Fact::Distinct(only),
                [_] if is_of_rows && !own.is_single() => Fact::DistinctRows(own.rows()?.key, slots),
                // Whether the items of a grid differ within each row or all over is clear only of `a_{i,j}` alone.
                [_] if own.rows().is_some()
                    && own.is_array()
                    && own.may_be_grid()
                    && !self.declared.contains(&own.id) =>
                {
                    let is_of_cells =
                        references[0].row.is_some() && references[0].item.as_ref().is_some_and(|it| !terms::is_run(it));
                    (is_of_cells && self.positions.are_unbounded()).then_some(Fact::DistinctCells(last))?
                }
                // So may those of rows of several lengths, which no format can say.
                [_] if own.rows().is_some()
                    && references[0].row.is_some()
                    && references[0].item.as_ref().is_some_and(|it| !terms::is_run(it))
                    && self.positions.are_unbounded() =>
                {
                    return None;
                }
                [only] => (own.value.is_list() || own.is_string()).then_some(Fact::Distinct(only))?,
                _ if is_tuple => Fact::DistinctRows(own.rows()?.key, slots),
                _ if is_of_columns => {
                    Fact::Condition(Expr::call(Function::Distinct, names()), Anchor::After(own.rows()?.key))
                }
                _ if !own.is_array() => {
                    let pairs = names().enumerate().flat_map(|(at, later)| {
                        names().take(at).map(move |it| it.compare(Comparison::Unequal, later.clone()))
                    });
                    return Some(pairs.map(|pair| Fact::Condition(pair, Anchor::Line(last))).collect());
                }
                _ => Fact::Condition(Expr::call(Function::Distinct, names()), Anchor::Line(last)),
            }])
        });
        facts.collect::<Option<Vec<_>>>().map(|facts| facts.concat())
    }

    pub(super) fn frequency(&self, list: &Expr, sign: Comparison, count: &Expr) -> Option<Fact> {
        let [slot] = self.slots.called(list)[..] else { return None };
        let own = &self.slots[slot];
        let anchor = match own.rows() {
            Some(_) if own.is_string() && terms::indices(list) == [terms::POSITION.into()] => Anchor::Line(slot),
            Some(rows) => own.is_single().then_some(Anchor::After(rows.key))?,
            None => (!own.is_single()).then_some(Anchor::Line(slot))?,
        };
        let each = Expr::call(Function::Count, [Expr::from(Term::Each(symbol(slot)))]);
        Some(Fact::Condition(each.compare(sign, self.slots.count(count, slot)?), anchor))
    }

    pub(super) fn occurs(
        &self,
        letter: char,
        within: Option<&Expr>,
        sign: Comparison,
        count: &Expr,
    ) -> Option<Vec<Fact>> {
        let mut strings: Vec<usize> = match within {
            Some(name) => self.slots.called(name),
            None => (0..self.slots.all.len()).filter(|&slot| self.slots[slot].is_string()).collect(),
        };
        if strings.is_empty() && within.is_none() && letter.is_ascii_digit() {
            strings = (0..self.slots.all.len()).filter(|&slot| self.slots[slot].is_array()).collect();
        }
        if strings.len() > 1 && within.is_none() {
            strings.retain(|&slot| self.slots[slot].seen.words.iter().any(|word| word.contains(letter)));
        }
        // `s_i` means each of `s_1` and `s_2`.
        let is_each = within.is_some_and(|name| terms::indices(name).len() == 1 && !terms::is_run(name));
        (strings.len() == 1 || (is_each && !strings.is_empty())).then_some(())?;
        let facts = strings.into_iter().map(|slot| self.occurs_in(slot, letter, within, sign, count));
        facts.collect::<Option<Vec<_>>>().map(|facts| facts.concat())
    }

    fn occurs_in(
        &self,
        slot: usize,
        letter: char,
        within: Option<&Expr>,
        sign: Comparison,
        count: &Expr,
    ) -> Option<Vec<Fact>> {
        let own = &self.slots[slot];
        let is_row = |name: &Expr| matches!(terms::indices(name), [only] if terms::split(only).is_none() && !terms::is_run(only));
        let is_of_grid = own.rows().is_some() && !within.is_some_and(is_row);
        (!is_of_grid || own.may_be_grid()).then_some(())?;
        if is_of_grid && sign == Comparison::Equal && *count == 1.into() {
            return Some(vec![Fact::Once(slot, letter)]);
        }
        let indices = ["i", "j"][..1 + usize::from(is_of_grid)].iter().map(|&it| it.into()).collect();
        let digit = letter.to_digit(10).filter(|_| own.form == Form::Integer).map(|it| Term::Number(it.into()));
        let item = Expr::from(Term::Item(symbol(slot), indices));
        let matches = item.compare(Comparison::Equal, digit.unwrap_or(Term::Text(letter.into())));
        let anchor = own.rows().filter(|_| is_of_grid).map_or(Anchor::Line(slot), |rows| Anchor::After(rows.key));
        Some(vec![Fact::Condition(
            Expr::call(Function::Count, [matches]).compare(sign, self.slots.count(count, slot)?),
            anchor,
        )])
    }
}
