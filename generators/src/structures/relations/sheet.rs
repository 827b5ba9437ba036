//! The items of the members in input order, and what formulas come to on them.
//!
//! A *place* is a line of the columns, or one item of a list or a grid. It has a *cell* for each member.

use std::sync::Arc;

use super::stencil::Stencil;
use super::{Formula, Relations};
use crate::expr::{Expr, Op, Relation, Span};
use crate::formula::{Anchor, Locator, Position, Table, place};
use crate::model::{Id, Model, Values, span_of_codes};
use crate::range::Range;
use crate::structure::Setting;

pub struct Sheet<'a> {
    pub relations: &'a Relations,
    pub model: &'a Model,
    pub members: &'a [Id],
    pub ranges: Vec<Range>,
    /// For each member, the code of each of its symbols. It is empty for numbers.
    pub codes: Vec<Vec<i64>>,
    /// The places in a row of a grid.
    width: usize,
    pub places: usize,
    pub cells: Vec<i64>,
    pub conditions: Vec<Located<'a>>,
    pub weights: Vec<Located<'a>>,
    env: Vec<Span>,
    tables: Vec<Option<Arc<Table>>>,
}

pub struct Located<'a> {
    pub formula: &'a Formula,
    /// Whether it ties one place to another.
    pub is_chain: bool,
    /// Those of its anchors, each once, with a bit for each member that it belongs to.
    locators: Vec<(Locator, u128)>,
    stencil: Option<Stencil>,
}

impl Located<'_> {
    /// Whether it speaks of one place at a time.
    pub fn is_local(&self) -> bool {
        !self.is_chain && self.formula.is_anchored
    }
}

/// A condition that cannot hold.
pub struct Breach<'a> {
    pub formula: &'a Formula,
    pub position: Position,
    /// The left side less the right, if that is known already.
    difference: Option<i128>,
}

/// Which cells a formula sees. It has no value where it mentions another.
#[derive(Clone, Copy)]
pub struct View {
    pub from: usize,
    pub to: usize,
    /// A cell, and the codes to be taken for it.
    pub trial: Option<(usize, Span)>,
}

impl View {
    pub fn of(cells: std::ops::Range<usize>) -> View {
        View { from: cells.start, to: cells.end, trial: None }
    }
}

fn bit(column: usize) -> u128 {
    1 << (column % 128)
}

impl<'a> Sheet<'a> {
    pub fn new(relations: &'a Relations, setting: Setting<'a, '_>) -> Self {
        let Setting { model, members, rows, env, tables } = setting;
        let first = &model.nodes[members[0]];
        let count = first.count().map_or(1, |count| setting.value(count).max(0) as usize);
        let codes: Vec<_> =
            members.iter().map(|&id| model.nodes[id].values().and_then(Values::codes).unwrap_or_default()).collect();
        let column = |id: Id| members.iter().position(|&it| it == id).filter(|&column| codes[column].is_empty());
        let locate = |formula: &'a Formula| {
            let mut locators: Vec<(Locator, u128)> = Vec::new();
            for anchor in &formula.anchors {
                let (locator, own) =
                    (anchor.locator(env), members.iter().position(|&id| id == anchor.id).map_or(0, bit));
                match locators.iter_mut().find(|(known, _)| *known == locator) {
                    Some((_, columns)) => *columns |= own,
                    None => locators.push((locator, own)),
                }
            }
            let stencil = formula.quick.as_ref().and_then(|quick| Stencil::of(quick, env, members.len(), &column));
            Located { formula, is_chain: locators.len() > 1 || formula.pairs.is_some(), locators, stencil }
        };
        let [conditions, weights] =
            [&relations.conditions, &relations.weights].map(|it| it.iter().map(locate).collect());
        Sheet {
            relations,
            model,
            members,
            ranges: relations
                .bounds
                .iter()
                .map(|(lo, hi)| Range::clipped(setting.value(lo), setting.value(hi)))
                .collect(),
            codes,
            width: if first.tabled_after() == Some(members[0]) { 1 } else { count.max(1) },
            places: rows.saturating_mul(count),
            cells: Vec::new(),
            conditions,
            weights,
            env: env.to_vec(),
            tables: tables.to_vec(),
        }
    }

    pub fn len(&self) -> usize {
        self.places * self.members.len()
    }

    #[inline]
    pub fn column(&self, cell: usize) -> usize {
        cell - self.place(cell) * self.members.len()
    }

    /// A sweep asks this many times for each cell, and a division is slow.
    #[inline]
    pub fn place(&self, cell: usize) -> usize {
        match self.members.len() {
            stride @ (1 | 2) => cell >> (stride - 1),
            stride => cell / stride,
        }
    }

    pub fn range(&self, cell: usize) -> Range {
        self.ranges[self.column(cell)]
    }

    /// The view, with any of these values in the cell.
    #[inline]
    pub fn trying(&self, view: View, cell: usize, values: Span) -> View {
        let codes = &self.codes[self.column(cell)];
        let of_symbols = || codes.get(values.lo as usize..=values.hi as usize).unwrap_or(codes);
        let codes = if codes.is_empty() { values } else { span_of_codes(of_symbols(), Range::EMPTY) };
        View { trial: Some((cell, codes)), ..view }
    }

    /// The values of the earlier node, as the member `column` would hold them.
    pub fn earlier_values(&self, id: Id, column: usize) -> impl Iterator<Item = i64> {
        let (codes, own) = (self.tables[id].iter().flat_map(|table| &table.codes), &self.codes[column]);
        codes.filter_map(|code| {
            if own.is_empty() { Some(*code) } else { own.iter().position(|it| it == code).map(|it| it as i64) }
        })
    }

    #[inline]
    fn formula(&self, formula: &Formula, position: Position, view: &View) -> Option<Span> {
        let (tried, codes) = view.trial.unwrap_or((usize::MAX, Span::point(0)));
        let item = |id: Id, place: usize| {
            let Some(column) = self.members.iter().position(|&member| member == id) else {
                return self.tables[id].as_ref()?.codes.get(place).copied();
            };
            let cell = place.checked_mul(self.members.len())? + column;
            if cell == tried {
                return Some(codes.lo as i64);
            }
            let value = *self.cells.get(cell).filter(|_| (view.from..view.to).contains(&cell))?;
            Some(self.codes[column].get(value as usize).copied().unwrap_or(value))
        };
        let quick = formula.quick.as_ref().filter(|_| codes.is_point());
        match quick.and_then(|quick| quick.value(position, &self.env, item)) {
            Some(value) => value.map(Span::point),
            None => self.value(&formula.expr, position, view),
        }
    }

    pub fn value(&self, expr: &Expr, position: Position, view: &View) -> Option<Span> {
        expr.eval_with(&|leaf| match leaf {
            Expr::Position(axis) => Some(Span::point(position[*axis])),
            Expr::Item(id, indices) => self.item(*id, indices, position, view),
            Expr::Fold(op, each) => self.fold(*op, each, view),
            _ => Some(leaf.eval(&self.env)),
        })
    }

    #[inline]
    fn item(&self, id: Id, indices: &[Expr], position: Position, view: &View) -> Option<Span> {
        let known = |index: &Expr| self.value(index, position, view).filter(|span| span.is_point());
        let index = |index: &Expr| match index {
            Expr::Position(axis) => Some(Span::point(position[*axis])),
            _ => known(index),
        };
        let Some(column) = self.members.iter().position(|&member| member == id) else {
            let table = self.tables[id].as_deref()?;
            return table.codes.get(place(indices, table.width, index)?).copied().map(Span::point);
        };
        let cell = place(indices, self.width, index)?.checked_mul(self.members.len())?.checked_add(column)?;
        match view.trial {
            Some((tried, codes)) if tried == cell => Some(codes),
            _ if cell < view.from || cell >= view.to => None,
            _ => {
                let value = self.cells[cell];
                Some(Span::point(self.codes[column].get(value as usize).copied().unwrap_or(value)))
            }
        }
    }

    fn fold(&self, op: Op, each: &Expr, view: &View) -> Option<Span> {
        let anchor = Anchor::all(each).pop()?;
        let (places, width) = match self.members.contains(&anchor.id) {
            true => (self.places, self.width),
            false => self.tables[anchor.id].as_deref().map(|table| (table.codes.len(), table.width))?,
        };
        let locator = anchor.locator(&self.env);
        let values = (0..places).filter_map(|place| self.value(each, locator.position(place, width)?, view));
        Some(crate::formula::folded(op, values))
    }

    /// The positions at which the formula mentions the place, or only its cell for one `column`.
    #[inline]
    fn positions(&self, located: &Located, place: usize, column: Option<usize>) -> impl Iterator<Item = Position> {
        let (wanted, width) = (column.map_or(u128::MAX, bit), self.width);
        let locators = located.locators.iter().enumerate().filter(move |(_, (_, columns))| columns & wanted != 0);
        locators.filter_map(move |(index, (locator, _))| {
            // In the middle of a palindrome, two mentions are the same item.
            let is_first = |position: &Position| {
                let mut earlier = located.locators[..index].iter();
                column.is_some() || earlier.all(|(other, _)| other.position(place, width) != Some(*position))
            };
            locator.position(place, width).filter(is_first)
        })
    }

    /// Whether the conditions that mention the cell may all hold.
    #[inline]
    pub fn may_hold(&self, cell: usize, view: &View) -> bool {
        self.broken(cell, view, |_| true).is_none()
    }

    /// One of the `wanted` conditions that mention the cell and cannot hold.
    #[inline]
    pub fn broken(&self, cell: usize, view: &View, wanted: impl Fn(&Formula) -> bool) -> Option<Breach<'a>> {
        let (place, column) = (self.place(cell), self.column(cell));
        self.conditions.iter().filter(|located| wanted(located.formula)).find_map(|located| {
            let formula = located.formula;
            let Some(stencil) = &located.stencil else {
                let position = self.broken_position(located, place, column, view)?;
                return Some(Breach { formula, position, difference: None });
            };
            let (i, difference) = stencil.broken(&self.cells, place, column, view)?;
            Some(Breach { formula, position: [i.into(), 0], difference: Some(difference) })
        })
    }

    #[inline(never)]
    fn broken_position(&self, located: &Located, place: usize, column: usize, view: &View) -> Option<Position> {
        let is_broken = |&at: &Position| self.formula(located.formula, at, view).is_some_and(|truth| truth.hi <= 0);
        match &located.formula.pairs {
            Some(pairs) => pairs.positions(self, place, column, view).find(is_broken),
            None => self.positions(located, place, Some(column)).find(is_broken),
        }
    }

    /// The values with which the conditions that mention the cell hold, where those are all plain inequalities.
    #[inline]
    pub fn limits(&self, cell: usize, view: &View) -> Option<Range> {
        let (place, column) = (self.place(cell), self.column(cell));
        let narrow =
            |values, located: &Located| located.stencil.as_ref()?.limits(&self.cells, place, column, view, values);
        let Span { lo, hi } = self.conditions.iter().try_fold(self.ranges[column].into(), narrow)?;
        Some(Range::clipped(lo, hi))
    }

    /// How many items an earlier node has.
    pub fn earlier_count(&self, id: Id) -> usize {
        self.tables[id].as_ref().map_or(0, |table| table.codes.len())
    }

    /// How far apart the sides are of a comparison that the cell breaks.
    pub fn gap(&self, cell: usize, view: &View) -> Option<i64> {
        let Breach { formula, position, difference } = self.broken(cell, view, |_| true)?;
        let Expr::Binary(Op::Compare(relation), sides) = &formula.expr else { return None };
        let side = |side| self.value(side, position, view);
        let gap = difference.map(i128::abs).or_else(|| Some(Op::AbsDiff.apply(side(&sides.0)?, side(&sides.1)?).lo))?;
        i64::try_from(gap).ok()?.checked_add(matches!(relation, Relation::Less | Relation::Unequal).into())
    }

    /// What the positions that mention the place add to a total.
    #[inline]
    pub fn weight(&self, total: usize, place: usize, view: &View) -> Span {
        let located = &self.weights[total];
        match &located.stencil {
            Some(stencil) => stencil.weight(&self.cells, place, view),
            None => self.weight_at_positions(located, place, view),
        }
    }

    #[inline(never)]
    fn weight_at_positions(&self, located: &Located, place: usize, view: &View) -> Span {
        let weights = self.positions(located, place, None).filter_map(|at| self.formula(located.formula, at, view));
        weights.fold(Span::point(0), |all, weight| Op::Add.apply(all, weight))
    }

    /// All that one place may add to a total.
    pub fn any_weight(&self, total: usize) -> Span {
        let leaf = |leaf: &Expr| match leaf {
            Expr::Item(id, _) => Some(match self.members.iter().position(|member| member == id) {
                Some(column) => span_of_codes(&self.codes[column], self.ranges[column]),
                None => span_of_codes(&self.tables[*id].as_deref()?.codes, Range::new(0, 0)),
            }),
            Expr::Position(_) => Some(Span::new(1, self.places as i128 + (1 << 32))),
            _ => Some(leaf.eval(&self.env)),
        };
        self.weights[total].formula.expr.eval_with(&leaf).unwrap_or(Span::point(0))
    }

    /// A constraint on totals, with all that it mentions other than the members' totals worked out.
    pub fn with_other_leaves(&self, condition: &Expr) -> Expr {
        let known = |leaf: &Expr| match self.own_total(leaf) {
            Some(_) => Some(leaf.clone()),
            None => Some(Expr::Const(self.value(leaf, [0; 2], &View::of(0..self.cells.len()))?.lo)),
        };
        condition.substituted(&known).unwrap_or(Expr::Const(1))
    }

    /// The same, with only what mentions no member worked out.
    pub fn with_earlier_leaves(&self, condition: &Expr) -> Expr {
        let known = |leaf: &Expr| match leaf.items().any(|(id, _)| self.members.contains(&id)) {
            true => Some(leaf.clone()),
            false => Some(Expr::Const(self.value(leaf, [0; 2], &View::of(0..0))?.lo)),
        };
        condition.substituted(&known).unwrap_or(Expr::Const(1))
    }

    fn own_total(&self, leaf: &Expr) -> Option<usize> {
        self.weights.iter().position(|it| matches!(leaf, Expr::Fold(Op::Add, each) if **each == it.formula.expr))
    }

    /// Whether a constraint on totals must and may hold, were they these. What they leave open is taken from the view.
    pub fn truth_of_totals(&self, condition: &Expr, totals: &[Span], view: Option<&View>) -> Span {
        let leaf = |leaf: &Expr| match (self.own_total(leaf), view) {
            (Some(total), _) => Some(totals[total]),
            (None, Some(view)) => self.value(leaf, [0; 2], view),
            (None, None) => matches!(leaf, Expr::Var(_)).then(|| leaf.eval(&self.env)),
        };
        condition.eval_with(&leaf).unwrap_or(Span::new(view.is_some().into(), 1))
    }
}
