//! Totals of the rows or the columns of a grid: `each row(sum(g) <= 9)`, `each column(count(g = "#") = 1)`.

use std::any::Any;
use std::sync::Arc;

use crate::cpp::{expression, literal};
use crate::draw::styles::{Spread, Style};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation, Span};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Model, Values, span_of_codes};
use crate::random::Random;
use crate::range::Range;
use crate::sequence::Arrangement;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax;

/// Stands in a weight for the cell.
const CELL: Expr = Expr::Position(0);
/// Further than any total goes.
const FAR: i128 = 1 << 100;
/// How often a draw goes over the lines whose totals are wrong.
const ROUNDS: usize = 100;
/// In a range of up to so many values, each is tried.
const FEW: u64 = 32;

#[derive(Clone, Debug, Default)]
struct Margins(Vec<Margin>);

#[derive(Clone, Debug)]
struct Margin {
    is_of_rows: bool,
    weight: Expr,
    least: Expr,
    most: Expr,
    cause: String,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let (example, at) = (format!("each {}(sum(g) <= 9)", said.noun), said.at.0);
    let condition = lowering.each(said, &example)?;
    let refusal = || Diagnostic::new(at, format!("this bounds one sum or count of a grid's cells, as in `{example}`"));
    let grid = condition.items().next().filter(|(_, indices)| indices.len() == 2).ok_or_else(refusal)?.0;
    let (cell, rows) = (lowering.any_item(grid), lowering.keep_table(grid, at)?);
    let Some(total @ Expr::Fold(Op::Add, each)) = condition.leaves().into_iter().find(|it| it.items().next().is_some())
    else {
        return Err(refusal());
    };
    let weight = each.substituted(&|leaf| match leaf {
        Expr::Var(_) => Some(leaf.clone()),
        _ => (*leaf == cell).then_some(CELL),
    });
    let (weight, (least, most)) = weight.zip(bounds(&condition, total)).ok_or_else(refusal)?;
    let cause = format!("{} does not hold for a {}", said.arguments[0], said.noun);
    let margin = Margin { is_of_rows: said.noun == "row", weight, least, most, cause };

    let structures = &lowering.model.structures;
    let as_margins =
        |&index: &usize| Some((index, (&*structures[index].structure as &dyn Any).downcast_ref::<Margins>()?.clone()));
    let (index, earlier) = lowering.model.nodes[grid].structures().iter().find_map(as_margins).unzip();
    let Margins(mut all) = earlier.unwrap_or_default();
    require_room(lowering, (rows, grid), &margin, &all).ok_or_else(refusal)?;
    all.push(margin);
    match index {
        Some(index) => lowering.model.structures[index].structure = Arc::new(Margins(all)),
        None => _ = lowering.place(Margins(all), vec![grid], Life::of(rows), at)?,
    }
    Ok(())
}

/// The least and the most that the condition lets the total be, if it says no more than that.
fn bounds(condition: &Expr, total: &Expr) -> Option<(Expr, Expr)> {
    let Expr::Binary(op, pair) = condition else { return None };
    let (a, b) = &**pair;
    if *op == Op::And {
        let ((a_least, a_most), (b_least, b_most)) = (bounds(a, total)?, bounds(b, total)?);
        return Some((a_least.op(Op::Max, b_least), a_most.op(Op::Min, b_most)));
    }
    let bound = if a == total { b } else { (b == total).then_some(a)? };
    let gap = i128::from(*op == Op::Compare(Relation::Less));
    match op {
        _ if bound.leaves().iter().any(|leaf| !matches!(leaf, Expr::Var(_))) => None,
        Op::Compare(Relation::Equal) => Some((bound.clone(), bound.clone())),
        Op::Compare(Relation::Less | Relation::AtMost) if a == total => Some(((-FAR).into(), bound.op(Op::Sub, gap))),
        Op::Compare(Relation::Less | Relation::AtMost) => Some((bound.op(Op::Add, gap), FAR.into())),
        _ => None,
    }
}

/// A line must be able to reach its total, and the rows and the columns must be able to agree on that of the grid.
fn require_room(lowering: &mut Lowering, (rows, grid): (Id, Id), margin: &Margin, others: &[Margin]) -> Option<()> {
    let nodes = &lowering.model.nodes;
    let (height, width, values) =
        (nodes[rows].count()?.clone(), nodes[grid].count()?.clone(), nodes[grid].values()?.clone());
    let used = [&margin.weight, &margin.least, &margin.most, &values.lo, &values.hi].map(Expr::variables).concat();
    used.iter().all(|&id| id < rows).then_some(())?;
    let (lines, length) = if margin.is_of_rows { (&height, &width) } else { (&width, &height) };
    let mut needs = Vec::new();
    if margin.weight.is_truth() || (margin.weight == CELL && values.symbols.is_none()) {
        let (lightest, heaviest) = if margin.weight == CELL { (values.lo, values.hi) } else { (0.into(), 1.into()) };
        needs.push((length.op(Op::Mul, lightest), margin.most.clone()));
        needs.push((margin.least.clone(), length.op(Op::Mul, heaviest)));
    }
    for other in others.iter().filter(|other| other.weight == margin.weight && other.is_of_rows != margin.is_of_rows) {
        needs.push((lines.op(Op::Mul, &margin.least), length.op(Op::Mul, &other.most)));
        needs.push((length.op(Op::Mul, &other.least), lines.op(Op::Mul, &margin.most)));
    }
    let cause = margin.cause.replace("does not hold for a", "cannot hold for every");
    // A grid without cells has no totals.
    let cells = height.op(Op::Min, &width).op(Op::Min, 1);
    let has_cells = cells.eval(&lowering.model.declared_spans()).lo > 0;
    let factor = |side: Expr| if has_cells { side } else { side.op(Op::Mul, &cells) };
    needs.into_iter().for_each(|(left, right)| lowering.require(rows, factor(left), factor(right), cause.clone()));
    Some(())
}

impl Structure for Margins {
    fn expressions(&self) -> Vec<&Expr> {
        self.0.iter().flat_map(|margin| [&margin.weight, &margin.least, &margin.most]).collect()
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let (node, height) = (&setting.model.nodes[setting.members[0]], setting.rows);
        let width = node.count().map_or(0, |count| setting.value(count).max(0) as usize);
        let range = node.values().map_or(Range::EMPTY, |values| values.range(setting.env));
        let codes = node.values().and_then(Values::codes).unwrap_or_default();
        let tally = |margin: &'a Margin| {
            let known = |leaf: &Expr| Some(if *leaf == CELL { Expr::Var(0) } else { Expr::Const(setting.value(leaf)) });
            let weight = margin.weight.substituted(&known).unwrap_or(Expr::Const(0));
            Tally {
                margin,
                each: weight.eval(&[span_of_codes(&codes, range)]),
                weight,
                bounds: Span::new(setting.value(&margin.least), setting.value(&margin.most)),
                totals: vec![0; if margin.is_of_rows { height } else { width }],
            }
        };
        Box::new(Grid { tallies: self.0.iter().map(tally).collect(), codes, range, height, width, pushed: 0 })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let check = |Margin { is_of_rows, weight, least, most, cause }: &Margin| {
            let ([weight, least, most], line) =
                ([weight, least, most].map(expression), if *is_of_rows { "row" } else { "column" });
            format!(
                "{name}.clear(); table{0}.each([&](Int row, Int column) {{ Int i = table{0}.item(row, column); \
                 {name}[{line}] = add({name}[{line}], {weight}); }}); \
                 for (auto line : {name}) {{ require({least} <= line.second && line.second <= {most}, {1}); }}",
                members[0],
                literal(cause)
            )
        };
        let finish = self.0.iter().map(check).collect();
        Cpp { helpers: Vec::new(), state: ("std::map<Int, Int>".into(), "{}".into()), pushes: Vec::new(), finish }
    }
}

struct Tally<'a> {
    margin: &'a Margin,
    /// Of the first variable.
    weight: Expr,
    /// All that a cell may weigh.
    each: Span,
    bounds: Span,
    /// By line.
    totals: Vec<i128>,
}

impl Tally<'_> {
    /// How far the total is below its bounds, or above if this is negative.
    fn lack(&self, total: i128) -> i128 {
        total.max(self.bounds.lo).min(self.bounds.hi).saturating_sub(total)
    }
}

struct Grid<'a> {
    tallies: Vec<Tally<'a>>,
    codes: Vec<i64>,
    range: Range,
    height: usize,
    width: usize,
    pushed: usize,
}

impl Grid<'_> {
    /// The cell's line, and how many cells of that line come after it.
    fn line(&self, tally: &Tally, cell: usize) -> (usize, usize) {
        let (row, column) = (cell / self.width, cell % self.width);
        if tally.margin.is_of_rows { (row, self.width - column - 1) } else { (column, self.height - row - 1) }
    }

    /// The total of the cell's line, were it changed from one value to another.
    fn total(&self, tally: &Tally, cell: usize, old: Option<i64>, new: i64) -> i128 {
        let weight = |value: i64| {
            let code = self.codes.get(value as usize).copied().unwrap_or(value);
            tally.weight.value(&[Span::point(code)]).clamp(-FAR, FAR)
        };
        tally.totals[self.line(tally, cell).0] - old.map_or(0, weight) + weight(new)
    }

    fn set(&mut self, cell: usize, old: Option<i64>, new: i64) {
        for index in 0..self.tallies.len() {
            let tally = &self.tallies[index];
            let (line, total) = (self.line(tally, cell).0, self.total(tally, cell, old, new));
            self.tallies[index].totals[line] = total;
        }
    }

    /// A tally that could no longer be met with this value next.
    fn broken_by(&self, value: i64) -> Option<&Tally<'_>> {
        self.tallies.iter().find(|tally| {
            let later = Op::Mul.apply(tally.each, Span::point(self.line(tally, self.pushed).1 as i64));
            !Op::Add.apply(later, Span::point(self.total(tally, self.pushed, None, value))).meets(tally.bounds)
        })
    }

    /// The value that helps the tally's line and leaves the least amiss in all. Unless forced, that must be less than before.
    fn better(&self, tally: &Tally, cell: usize, value: i64, is_forced: bool, rng: &mut Random) -> Option<i64> {
        let lack = |tally: &Tally, new| tally.lack(self.total(tally, cell, Some(value), new));
        let amiss = |new| self.tallies.iter().map(|it| lack(it, new).saturating_abs()).fold(0, i128::saturating_add);
        let (Range { lo, hi }, start) = (self.range, rng.within(self.range));
        let made_up = self
            .tallies
            .iter()
            .map(|it| i128::from(value).saturating_add(lack(it, value)).clamp(lo.into(), hi.into()) as i64);
        let few = (start..=hi).chain(lo..start).take(if self.range.width() < FEW { usize::MAX } else { 1 });
        let (own, all) = (lack(tally, value).saturating_abs(), amiss(value));
        let helping = made_up.chain(few).chain([lo, hi]).filter(|&new| lack(tally, new).saturating_abs() < own);
        helping.min_by_key(|&new| amiss(new)).filter(|&new| is_forced || amiss(new) < all)
    }

    /// Changes cells until all totals hold, and says whether they do.
    fn settle(&mut self, cells: &mut [i64], rng: &mut Random) -> bool {
        cells.iter().enumerate().for_each(|(cell, &value)| self.set(cell, None, value));
        let holds = |tally: &Tally| tally.totals.iter().all(|&total| tally.lack(total) == 0);
        let mut rounds = 0..ROUNDS;
        while !cells.is_empty() && !self.tallies.iter().all(holds) && rounds.next().is_some() {
            for index in 0..self.tallies.len() {
                (0..self.tallies[index].totals.len()).for_each(|line| self.settle_line(cells, index, line, rng));
            }
        }
        let is_settled = cells.is_empty() || self.tallies.iter().all(holds);
        self.tallies.iter_mut().for_each(|tally| tally.totals.fill(0));
        is_settled
    }

    fn settle_line(&mut self, cells: &mut [i64], index: usize, line: usize, rng: &mut Random) {
        let holds = |grid: &Self| grid.tallies[index].lack(grid.tallies[index].totals[line]) == 0;
        if holds(self) {
            return;
        }
        let mut own: Vec<usize> = match self.tallies[index].margin.is_of_rows {
            true => (line * self.width..(line + 1) * self.width).collect(),
            false => (line..cells.len()).step_by(self.width).collect(),
        };
        rng.shuffle(&mut own);
        for (is_forced, &cell) in [false, true].into_iter().flat_map(|it| own.iter().map(move |cell| (it, cell))) {
            if let Some(new) = self.better(&self.tallies[index], cell, cells[cell], is_forced, rng) {
                self.set(cell, Some(std::mem::replace(&mut cells[cell], new)), new);
            }
            if holds(self) {
                return;
            }
        }
    }
}

impl Instance for Grid<'_> {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        if let Some(tally) = self.broken_by(value) {
            return Err(tally.margin.cause.clone());
        }
        self.set(self.pushed, None, value);
        self.pushed += 1;
        Ok(())
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        self.broken_by(value).is_none()
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let (len, mut cells) = (self.height * self.width, Vec::new());
        let spread = Spread::random(rng, len as u64);
        Style::random(rng, spread, len as u64).list(rng, Arrangement::default(), len, self.range, &mut cells);
        self.settle(&mut cells, rng).then_some(cells)
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        values.iter_mut().for_each(|value| *value = self.range.nearest(*value));
        self.settle(values, &mut Random::new(0, 0))
    }
}
