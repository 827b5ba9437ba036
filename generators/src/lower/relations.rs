//! Conditions and totals that tie items together, `distinct(a, b)` and `count(each a)`.

use std::sync::Arc;

use super::conditions::MAX_CONDITIONS;
use super::{Claim, Lowered, Lowering, Reading};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::formula::Anchor;
use crate::model::{Id, Kind};
use crate::sequence::Order;
use crate::structure::Life;
use crate::structures::frequencies::{FREQUENCY, Frequencies};
use crate::structures::relations::{Constraint, Group, Pairs, Relations};
use crate::syntax::{self, Term};

impl Lowering {
    /// For a condition on items, which joins the relations of the last list or repeat that it mentions.
    pub(super) fn relation(&mut self, condition: Expr, claim: &Claim) -> Lowered<()> {
        if let Some(plainer) = without_extreme(&condition) {
            return self.impose(plainer, claim);
        }
        if self.declared(&condition).lo > 0 {
            return Ok(());
        }
        let (at, holder) = (claim.at, condition.items().map(|(id, _)| self.holder(id)).max().unwrap_or_default());
        let condition = self.with_repetition(with_one_total(condition), holder);
        let refusal = || Diagnostic::new(at, "this can mention only values from before the lines, or on every one");
        let condition = self.by_position(&condition, holder).ok_or_else(refusal)?;
        let mentioned: Vec<Id> = condition.items().map(|(id, _)| id).collect();
        mentioned.iter().try_for_each(|&id| self.keep_table(id, at).map(drop))?;
        let members: Vec<Id> = mentioned.into_iter().filter(|&id| id >= holder).collect();
        let (totals, others): (Vec<&Expr>, _) =
            condition.leaves().into_iter().partition(|it| matches!(it, Expr::Fold(..)));
        if Pairs::of(&condition).is_some() {
            if condition.items().any(|(id, _)| self.declared(&self.item_count(id)).hi > Pairs::MAX_ITEMS) {
                let message = format!("a condition on all pairs takes at most {} items", Pairs::MAX_ITEMS);
                return Err(Diagnostic::new(at, message));
            }
        } else if totals.is_empty() && Anchor::all(&condition).last().is_none_or(|anchor| anchor.id < holder) {
            let name = &self.model.nodes[members[0]].name;
            return Err(Diagnostic::new(at, format!("some item of {name} here needs indices such as i, i+1 or n-i")));
        }
        if !totals.is_empty() && others.iter().flat_map(|it| it.parts()).any(|it| matches!(it, Expr::Position(_))) {
            return Err(Diagnostic::new(at, "a total can be compared only with single values and other totals"));
        }
        self.require_room_for(holder, &condition, claim);
        let constraint = Constraint { condition, cause: Some(claim.cause.clone()) };
        self.relate_items(holder, &members, at, |relations| relations.constraints.push(constraint))
    }

    /// In `repeat h { a[w]: 0..9; sum a = r[i] }`, the `i` beside the total is the repetition.
    fn with_repetition(&mut self, condition: Expr, holder: Id) -> Expr {
        let leaves = condition.leaves();
        let (totals, others): (Vec<&Expr>, Vec<&Expr>) = leaves.iter().partition(|it| matches!(it, Expr::Fold(..)));
        let has_position = others.iter().any(|leaf| leaf.parts().contains(&&Expr::Position(0)));
        let is_around =
            |&repeat: &Id| repeat < holder && others.iter().flat_map(|it| it.items()).all(|it| it.0 < repeat);
        match self.innermost_repeat().filter(is_around) {
            Some(repeat) if has_position && !totals.is_empty() => at_repetition(&condition, &self.repetition(repeat)),
            _ => condition,
        }
    }

    /// With `x[i]` for each value `x` of the holder's lines. `None` if one is not on every line.
    fn by_position(&self, expr: &Expr, holder: Id) -> Option<Expr> {
        expr.substituted(&|leaf| match leaf {
            Expr::Var(id) if *id == holder => Some(Expr::Position(0)),
            Expr::Var(id) if *id > holder => {
                let is_nested = (holder + 1..*id).any(|it| self.open.contains(&it) || self.model.encloses(it, *id));
                let is_column = matches!(self.model.nodes[*id].kind, Kind::Scalar(_)) && !is_nested;
                is_column.then(|| Expr::Item(*id, vec![Expr::Position(0)]))
            }
            Expr::Item(id, indices) => {
                Some(Expr::Item(*id, indices.iter().map(|it| self.by_position(it, holder)).collect::<Option<_>>()?))
            }
            Expr::Fold(op, each) => Some(Expr::Fold(*op, Box::new(self.by_position(each, holder)?))),
            _ => Some(leaf.clone()),
        })
    }

    pub(super) fn relations_of(&self, holder: Id) -> Option<(usize, &Relations)> {
        let own = self.model.structures.iter().enumerate().filter(|(_, placed)| placed.life == Life::of(holder));
        own.filter_map(|(index, placed)| Some((index, placed.structure.relations()?))).next()
    }

    fn relate_items(&mut self, holder: Id, members: &[Id], at: usize, add: impl FnOnce(&mut Relations)) -> Lowered<()> {
        let (index, mut relations) = match self.relations_of(holder) {
            Some((index, relations)) => (index, relations.clone()),
            None => (self.place(Relations::default(), Vec::new(), Life::of(holder), at)?, Relations::default()),
        };
        add(&mut relations);
        members.iter().for_each(|&member| self.join(index, member));
        let (nodes, placed) = (&self.model.nodes, &mut self.model.structures[index]);
        let is_list = |&member: &Id| !matches!(nodes[member].kind, Kind::Scalar(_));
        if placed.members.len() > 1 && placed.members.iter().any(is_list) {
            return Err(Diagnostic::new(at, "the arrays of these lines cannot be tied to their other values"));
        }
        if relations.constraints.len() + relations.groups.len() > 2 * MAX_CONDITIONS {
            return Err(Diagnostic::new(at, format!("items may have at most {} conditions", 2 * MAX_CONDITIONS)));
        }
        (placed.structure, placed.at) = (Arc::new(relations), at);
        Ok(())
    }

    /// Lowers `distinct(a, b)`, of single values, arrays and columns in any mix.
    pub(super) fn distinct(&mut self, arguments: &[syntax::Expr], claim: &Claim) -> Lowered<()> {
        let (at, mut lists, mut singles) = (claim.at, Vec::new(), Vec::<Expr>::new());
        self.need_relations(at)?;
        for argument in arguments {
            match argument.name().and_then(|name| self.items_named(name)) {
                Some(id) if lists.contains(&id) => {
                    return Err(Diagnostic::new(at, format!("{argument} is listed twice")));
                }
                Some(id) => lists.push(id),
                None => singles.push(self.number(argument)?),
            }
        }
        let places = |&id: &Id| self.model.nodes[id].values().map(|values| (values.places, values.symbols.clone()));
        if lists.iter().any(|id| places(id) != places(&lists[0])) {
            return Err(Diagnostic::new(at, "these must all hold the same kind of value"));
        }
        lists.sort_unstable();
        for (index, single) in singles.iter().enumerate() {
            for earlier in &singles[..index] {
                self.impose(earlier.compare(Relation::Unequal, single), claim)?;
            }
            for (&id, name) in lists.iter().map(|id| (id, self.model.nodes[*id].name.clone())).collect::<Vec<_>>() {
                let differs = self.any_item(id).compare(Relation::Unequal, single);
                match self.follows_its_items(&differs) {
                    true => self.condition(&not_in(&self.model.show(single), &name, at))?,
                    false => self.impose(differs, claim)?,
                }
            }
        }
        let holders: Vec<Id> = lists.iter().map(|&id| self.keep_table(id, at)).collect::<Lowered<_>>()?;
        let mut start = 0;
        for same in holders.chunk_by(|a, b| a == b) {
            let (earlier, members) = (lists[..start].to_vec(), lists[start..start + same.len()].to_vec());
            start += same.len();
            self.require_distinct_room(same[0], &lists[..start], claim);
            let group = Group { members: members.clone(), earlier, cause: Some(claim.cause.clone()) };
            self.relate_items(same[0], &members, at, |relations| relations.groups.push(group))?;
        }
        Ok(())
    }

    /// What `count(each a)` stands for in the condition about it.
    pub(super) fn frequency(&self, at: usize) -> Lowered<Expr> {
        let refusal = || Diagnostic::new(at, "this can stand only in a condition, as in `count(each s) <= 2`");
        self.reading.is_condition.then_some(FREQUENCY).ok_or_else(refusal)
    }

    pub(super) fn frequencies(&mut self, said: &syntax::Expr, claim: &Claim) -> Lowered<()> {
        let at = claim.at;
        let names =
            said.parts().into_iter().filter_map(|it| if let Term::Each(name) = &*it.term { Some(name) } else { None });
        let ids: Vec<Id> = names.map(|name| self.holder_of_items(name, at)).collect::<Lowered<_>>()?;
        let condition = self.read_as(Reading { is_condition: true, ..Reading::default() }, |it| it.truth(said))?;
        let (id, holder) = (ids[0], self.keep_table(ids[0], at)?);
        let node = &self.model.nodes[id];
        let moves = |bound: &Expr| bound.variables().iter().any(|&used| used >= holder);
        let values = node.values().filter(|values| !moves(&values.lo) && !moves(&values.hi));
        let is_plain = ids.iter().all(|&other| other == id) && condition.items().next().is_none();
        let Some(values) = values.filter(|_| is_plain).cloned() else {
            let message = "this takes one array or column whose bounds do not change, as in `count(each s) <= 2`";
            return Err(Diagnostic::new(at, message));
        };
        self.require_frequency_room(holder, id, &condition, claim);
        let frequencies = Frequencies { condition, values, count: self.item_count(id), cause: claim.cause.clone() };
        self.place(frequencies, vec![id], Life::of(holder), at).map(drop)
    }

    /// Tells each relation all else that its members must meet, so that one draw meets it all.
    pub(super) fn complete_relations(&mut self) {
        for index in 0..self.model.structures.len() {
            let placed = &self.model.structures[index];
            let (holder, Some(mut relations)) = (placed.life.first(), placed.structure.relations().cloned()) else {
                continue;
            };
            relations.constraints.retain(|constraint| constraint.cause.is_some());
            relations.groups.retain(|group| group.cause.is_some());
            let mut implied = self.ties_within_lines(holder, index);
            self.model.structures[index].members.sort_unstable();
            let members = self.model.structures[index].members.clone();
            for &member in &members {
                implied.extend(self.arrangement_conditions(member, holder));
                let is_grouped = relations.groups.iter().any(|group| group.members.contains(&member));
                if self.is_arranged_as_a_whole(member, holder)
                    && self.model.nodes[member].arrangement().distinct
                    && !is_grouped
                {
                    relations.groups.push(Group { members: vec![member], earlier: Vec::new(), cause: None });
                }
            }
            relations.constraints.extend(implied.into_iter().map(|condition| Constraint { condition, cause: None }));
            let bounds = members.iter().filter_map(|&member| self.model.nodes[member].values());
            relations.bounds =
                bounds.map(|it| (self.widest(&it.lo, holder, Op::Min), self.widest(&it.hi, holder, Op::Max))).collect();
            relations.knows_all = self.model.children(holder).all(|inner| self.model.nodes[inner].origin().is_none());
            relations.prepare(&members);
            self.model.structures[index].structure = Arc::new(relations);
        }
    }

    /// The bounds, conditions and sums that tie the members to other values of their line, which become members too.
    fn ties_within_lines(&mut self, holder: Id, index: usize) -> Vec<Expr> {
        let mut ties = Vec::new();
        for id in self.model.children(holder).filter(|&id| matches!(self.model.nodes[id].kind, Kind::Scalar(_))) {
            let (node, own) = (&self.model.nodes[id], Expr::Var(id));
            let bounds = node.values().into_iter().flat_map(|it| [(&it.lo, &own), (&own, &it.hi)]);
            let moving = bounds.map(|(a, b)| a.compare(Relation::AtMost, b));
            ties.extend(moving.filter(|tie| tie.variables().iter().any(|&used| used >= holder && used != id)));
            ties.extend(node.conditions.iter().map(|it| it.left.compare(it.relation, &it.right)));
        }
        let mut ties: Vec<Expr> = ties.iter().filter_map(|tie| self.by_position(tie, holder)).collect();
        for sum in self.model.sums.iter().filter(|sum| sum.node == holder || self.model.encloses(holder, sum.node)) {
            let is_list = self.model.nodes[sum.node].count().is_some();
            let each = if is_list { self.own_item(sum.node, holder) } else { self.by_position(&sum.term, holder) };
            let each =
                each.filter(|_| sum.within < Some(holder) && sum.limit.variables().iter().all(|&it| it < holder));
            ties.extend(each.map(|each| Expr::Fold(Op::Add, Box::new(each)).compare(Relation::AtMost, &sum.limit)));
        }
        let mut implied = Vec::new();
        loop {
            let (model, members) = (&self.model, &self.model.structures[index].members);
            let can_join = |id: Id| {
                members.contains(&id)
                    || model.nodes[id].structures().iter().all(|&it| !model.structures[it].structure.is_planned())
            };
            let touches = |tie: &Expr| {
                tie.items().any(|(id, _)| members.contains(&id)) && tie.items().all(|(id, _)| can_join(id))
            };
            let Some(found) = ties.iter().position(touches) else { return implied };
            let tie = ties.remove(found);
            tie.items().for_each(|(id, _)| self.join(index, id));
            implied.push(tie);
        }
    }

    /// The item at any position, if the node has a table over the holder.
    fn own_item(&self, id: Id, holder: Id) -> Option<Expr> {
        let node = &self.model.nodes[id];
        let axes = if node.count().is_some() && id != holder { 2 } else { 1 };
        (axes == 1 || node.tabled_after() == Some(holder))
            .then(|| Expr::Item(id, (0..axes).map(Expr::Position).collect()))
    }

    /// The rows of a grid are sorted one by one.
    fn is_arranged_as_a_whole(&self, member: Id, holder: Id) -> bool {
        member == holder || self.model.nodes[member].across() == Some(holder)
    }

    fn arrangement_conditions(&self, member: Id, holder: Id) -> Vec<Expr> {
        let node = &self.model.nodes[member];
        let (Some(values), Some(item @ Expr::Item(_, indices))) = (node.values(), &self.own_item(member, holder))
        else {
            return Vec::new();
        };
        let (arrangement, mut next) = (node.arrangement(), indices.clone());
        next.last_mut().into_iter().for_each(|last| *last = last.op(Op::Add, 1));
        let (next, sign) =
            (Expr::Item(member, next), if arrangement.distinct { Relation::Less } else { Relation::AtMost });
        let codes = values.codes().unwrap_or_default();
        let order = match arrangement.order {
            Order::Ascending if codes.is_sorted() => Some(item.compare(sign, &next)),
            Order::Descending if codes.is_sorted() => Some(next.compare(sign, item)),
            Order::Parents => Some(item.compare(Relation::Less, values.lo.op(Op::Add, Expr::Position(0)))),
            _ => None,
        };
        let once = codes.iter().rev().take(arrangement.once).filter(|_| self.is_arranged_as_a_whole(member, holder));
        let is_once = |&code: &i64| {
            Expr::Fold(Op::Add, Box::new(item.compare(Relation::Equal, i128::from(code)))).compare(Relation::Equal, 1)
        };
        once.map(is_once).chain(order).collect()
    }
}

fn at_repetition(expr: &Expr, repetition: &Expr) -> Expr {
    let replaced = expr.substituted(&|leaf| {
        Some(match leaf {
            Expr::Position(0) => repetition.clone(),
            Expr::Item(id, indices) => {
                Expr::Item(*id, indices.iter().map(|it| at_repetition(it, repetition)).collect())
            }
            _ => leaf.clone(),
        })
    });
    replaced.unwrap_or_else(|| expr.clone())
}

fn not_in(value: &str, collection: &str, at: usize) -> syntax::Expr {
    let value = Term::Name(value.into()).at(syntax::At(at));
    Term::Member { value, is_negated: true, collection: collection.into() }.at(syntax::At(at))
}

/// `sum a = sum(b)` as one total of differences, where both go over the same items and so cannot be met in turn.
fn with_one_total(condition: Expr) -> Expr {
    let Expr::Binary(compare @ Op::Compare(_), sides) = &condition else { return condition };
    let (Expr::Fold(Op::Add, a), Expr::Fold(Op::Add, b)) = &**sides else { return condition };
    let covers = |a: &Expr, b: &Expr| b.items().all(|item| a.items().any(|own| own == item));
    if !covers(a, b) || !covers(b, a) {
        return condition;
    }
    Expr::Fold(Op::Add, Box::new(a.op(Op::Sub, &**b))).op(*compare, 0)
}

/// A comparison of the greatest or the least item, as conditions on each item and on a count.
fn without_extreme(condition: &Expr) -> Option<Expr> {
    let Expr::Binary(Op::Compare(relation), sides) = condition else { return None };
    let (op, each, bound, is_left) = match &**sides {
        (Expr::Fold(op, each), bound) => (*op, &**each, bound, true),
        (bound, Expr::Fold(op, each)) => (*op, &**each, bound, false),
        _ => return None,
    };
    if !matches!(op, Op::Min | Op::Max) || *relation == Relation::Unequal || bound.items().next().is_some() {
        return None;
    }
    let holds = if is_left { each.compare(*relation, bound) } else { bound.compare(*relation, each) };
    let for_some = Expr::Const(1).compare(Relation::AtMost, Expr::Fold(Op::Add, Box::new(holds.clone())));
    Some(match (relation, op) {
        (Relation::Equal, Op::Max) => each.compare(Relation::AtMost, bound).op(Op::And, for_some),
        (Relation::Equal, _) => bound.compare(Relation::AtMost, each).op(Op::And, for_some),
        _ if is_left == (op == Op::Max) => holds,
        _ => for_some,
    })
}
