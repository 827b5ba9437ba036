//! Names that the input section does not declare, but another sentence defines or bounds.

use std::collections::HashSet;

use duipai_generators::syntax::{Comparison, Expr, Function, Term};

use super::glosses::{Glosses, Mention};
use super::{bounded_by, means};
use crate::claim::{Claim, Force};
use crate::grammar::Reader;
use crate::layout::{Length, Sort, Value};
use crate::terms;

impl Reader {
    fn is_declared(&self, name: &Expr) -> bool {
        self.values.iter().any(|value| means(name, value))
    }

    /// The name and the total or length of `m = sum(k_i)`, if the input has no m.
    fn definition(&self, claim: &Claim) -> Option<(Expr, Expr)> {
        let Claim::Holds(condition) = claim else { return None };
        let (name, Comparison::Equal, meaning) = terms::sides(condition)? else { return None };
        let is_measure = matches!(*meaning.term, Term::Call(Function::Sum | Function::Len | Function::Abs, _));
        (name.name().is_some() && !self.is_declared(name) && is_measure).then(|| (name.clone(), meaning.clone()))
    }

    /// Writes what each defined name stands for in its place.
    pub(super) fn apply_definitions(&mut self) {
        let certain = self.claims().filter(|(_, force)| matches!(force, Force::Firm | Force::Hint));
        let definitions: Vec<_> = certain.filter_map(|(claim, _)| self.definition(claim)).take(8).collect();
        for (name, meaning) in definitions {
            let itself = Claim::Holds(name.clone().compare(Comparison::Equal, meaning.clone()));
            for reading in &mut self.readings {
                reading.claims.retain(|(claim, _)| *claim != itself);
                for (claim, _) in &mut reading.claims {
                    if let Claim::Holds(condition) = claim {
                        *condition = terms::replaced(condition, &mut |part| {
                            if *part == name { Some(meaning.clone()) } else { terms::base(part).map(|_| part.clone()) }
                        });
                    }
                }
            }
        }
    }

    /// The names that no value has, among those that are bounded from above.
    pub(super) fn unknown_bounded(&self) -> Vec<(&Expr, Force)> {
        let mut names: Vec<(&Expr, Force)> = Vec::new();
        for (claim, force) in self.claims().filter(|(_, force)| !force.is_doubtful()) {
            let Claim::Holds(condition) = claim else { continue };
            let Some((name, Comparison::AtMost | Comparison::Less, _)) = terms::sides(condition) else { continue };
            let is_new =
                |base: &str| !["i", "j"].contains(&base) && names.iter().all(|it| terms::base(it.0) != Some(base));
            if terms::base(name).is_some_and(|base| !base.starts_with('?') && is_new(base)) && !self.is_declared(name) {
                names.push((name, *force));
            }
        }
        names
    }

    /// If just one list has no bound and just one bound on items has no list, they belong together.
    pub(super) fn adopt_list_name(&mut self) -> Option<()> {
        let [id] = self.never_bounded().into_iter().filter(|&id| self.values[id].is_list()).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let items: Vec<_> = self.unknown_bounded().into_iter().filter(|it| !terms::indices(it.0).is_empty()).collect();
        let [(item, force)] = items[..] else { return None };
        let name = Expr::from(terms::base(item)?);
        // A list that has a name of its own is not what the story bounds in passing.
        match (self.values[id].is_unnamed(), force) {
            (true, Force::Hint) => {
                let old = std::mem::replace(&mut self.values[id].name, name);
                self.values[id].aliases.push(old);
            }
            (false, Force::Firm) => self.values[id].aliases.push(name),
            _ => {}
        }
        Some(())
    }

    pub(super) fn has_length(&self, string: &Value) -> bool {
        let is_length = |part: &&Expr| match &*part.term {
            Term::Call(Function::Len | Function::Abs, inner) => inner.iter().any(|it| means(it, string)),
            _ => false,
        };
        let mut conditions =
            self.claims().filter_map(|it| if let (Claim::Holds(it), Force::Firm) = it { Some(it) } else { None });
        string.length.is_some() || conditions.any(|it| it.parts().iter().any(is_length))
    }

    fn strings_without_length(&self) -> Vec<usize> {
        (0..self.values.len())
            .filter(|&id| self.values[id].sort == Sort::Text && !self.has_length(&self.values[id]))
            .collect()
    }

    /// If the input has no n, and its one string has no length, a bound on n is on that.
    pub(super) fn adopt_length_name(&mut self) -> Option<()> {
        let [id] = self.strings_without_length()[..] else { return None };
        let [(name, _)] = self.unknown_bounded()[..] else { return None };
        let is_alone = self.values.iter().all(|value| !value.is_unnamed() || value.sort == Sort::Text);
        (name.name()?.eq_ignore_ascii_case("n") && is_alone && !self.values[id].is_list()).then_some(())?;
        let length = Expr::call(Function::Len, [self.values[id].name.clone()]);
        self.suggest(id, Claim::Holds(name.clone().compare(Comparison::Equal, length)));
        self.apply_definitions();
        Some(())
    }

    /// A count that has no bound of its own is bounded by its string's length, or by the total of its positive items.
    pub(super) fn bound_counts(&mut self) {
        let open = self.unbounded();
        let firm = self
            .claims()
            .filter_map(|it| if let (Claim::Holds(it), Force::Firm) = it { terms::sides(it) } else { None });
        let firm: Vec<_> = firm.collect();
        let is_positive = |list: &Value| {
            firm.iter().any(|&(least, sign, item)| {
                let least = least.constant().map(|it| it.saturating_add((sign == Comparison::Less).into()));
                matches!(sign, Comparison::Less | Comparison::AtMost) && least > Some(0) && means(item, list)
            })
        };
        let bound = |&(measure, sign, most): &(&Expr, Comparison, &Expr)| {
            let Term::Call(function, inner) = &*measure.term else { return None };
            let list = self.values.iter().find(|it| inner.len() == 1 && means(&inner[0], it))?;
            let is_above_count = match function {
                Function::Len | Function::Abs => super::is_text(list),
                Function::Sum => is_positive(list),
                _ => false,
            };
            let Some(Length::Of(count)) = &list.length else { return None };
            let id = *open.iter().find(|&&id| self.values[id].name == *count)?;
            (is_above_count && sign == Comparison::AtMost && most.constant().is_some())
                .then(|| (id, count.clone().compare(sign, most.clone())))
        };
        let bounds: Vec<_> = firm.iter().filter_map(bound).filter(|(id, _)| !self.every_subtask_bounds(*id)).collect();
        bounds.into_iter().for_each(|(id, bound)| self.suggest(id, Claim::Holds(bound)));
    }

    fn every_subtask_bounds(&self, id: usize) -> bool {
        let bounds_it = |claim: &Claim| bounded_by(claim, &|_| false).iter().any(|name| means(name, &self.values[id]));
        let bounding: HashSet<usize> = self
            .claims()
            .filter_map(|(claim, force)| match force {
                Force::Subtask(number) if bounds_it(claim) => Some(*number),
                _ => None,
            })
            .collect();
        [&self.subtasks, &self.table_rows].iter().any(|all| all.len() > 1 && all.iter().all(|it| bounding.contains(it)))
    }

    /// The values that are explained as lengths are those of the strings: one for all, or one for each.
    pub(super) fn add_lengths(&mut self, glosses: &Glosses) {
        let is_length =
            |id: &usize| !self.values[*id].is_list() && glosses.values[*id].own.iter().any(|it| it.ends_with("长度"));
        let (lengths, strings) =
            ((0..self.values.len()).filter(is_length).collect::<Vec<_>>(), self.strings_without_length());
        if lengths.len() != 1 && lengths.len() != strings.len() {
            return;
        }
        for (&string, &length) in strings.iter().zip(lengths.iter().cycle()).filter(|(string, length)| length < string)
        {
            let own = Expr::call(Function::Len, [self.values[string].name.clone()]);
            self.suggest(string, Claim::Holds(own.compare(Comparison::Equal, self.values[length].name.clone())));
        }
    }

    /// "A string of length n" is any string after n that the samples show to be so long, if no other length is told.
    pub(super) fn add_told_lengths(&mut self, glosses: &Glosses) -> Option<()> {
        let is_told = |it: &Mention| {
            it.before.trim_end_matches(['为', '是', '均', '都', '度']).ends_with('长')
                || ["个字符", "个字母", "位"].iter().any(|unit| it.after.starts_with(unit))
        };
        let is_length = |id: &usize| !self.values[*id].is_list() && glosses.values[*id].mentions.iter().any(is_told);
        let [length] = (0..self.values.len()).filter(is_length).collect::<Vec<_>>()[..] else { return None };
        for string in self.strings_without_length().into_iter().filter(|&string| length < string) {
            let own = Expr::call(Function::Len, [self.values[string].name.clone()]);
            self.suggest(string, Claim::Holds(own.compare(Comparison::Equal, self.values[length].name.clone())));
        }
        Some(())
    }
}
