//! Rules about all the rows of a few numbers, such as points or intervals. The rows are the lines of a repeat, or run
//! across arrays of one length. This file makes a structure of any such rule.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use crate::cpp::expression;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Kind, Model};
use crate::random::Random;
use crate::range::Range;
use crate::sequence::Order;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax;

/// In the order of the rule's arguments. A column that is not there holds zeros.
pub type Row = [i64; 3];

/// Up to so many rows, each is checked as it comes and repaired by a search.
const FEW: usize = 16;

pub trait RowRule: 'static + Debug + Send + Sync + RefUnwindSafe {
    /// A number that the rule depends on.
    fn parameter(&self) -> Option<&Expr> {
        None
    }

    /// What is wrong with the rows, which may be only the first few.
    fn fault(&self, rows: &[Row], frame: &Frame) -> Option<String>;

    /// About the narrowest range in which rows can be drawn, if they need not be drawn in the whole of it.
    fn least_width(&self, _: &Frame) -> Option<u64> {
        None
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>>;

    /// Whether the rows may be put in any other order.
    fn is_unordered(&self) -> bool {
        true
    }

    /// See [`Structure::holds_parents`].
    fn holds_parents(&self) -> bool {
        false
    }

    /// Brings faulty rows nearer to being valid, where the rule knows better than to move each a little.
    fn mend(&self, _rows: &mut [Row], _: &Frame) {}

    /// C++ definitions, and a call that checks `rows` and may use `parameter`.
    fn cpp(&self) -> (Vec<&'static str>, String);
}

/// What one input leaves a rule to work with.
#[derive(Clone, Copy)]
pub struct Frame {
    pub count: usize,
    pub ranges: [Range; 3],
    pub parameter: i64,
}

/// The nodes that hold the rows.
#[derive(Clone, Debug)]
pub struct Columns {
    /// In the order of the rule's arguments.
    pub ids: Vec<Id>,
    pub count: Expr,
    /// The repeat whose lines the rows are, or else the first array.
    pub first: Id,
}

impl Columns {
    /// Finds the arrays, or the values of an earlier repeat, that the arguments name.
    pub fn named(lowering: &Lowering, arguments: &[syntax::Expr]) -> Lowered<Columns> {
        let nodes = &lowering.model.nodes;
        let mut found: Vec<Columns> = Vec::new();
        for argument in arguments {
            let refuse = |fault: &str| Diagnostic::new(argument.at.0, format!("{argument} {fault}"));
            let column = Columns::one(lowering, argument.name().unwrap_or_default());
            let column =
                column.ok_or_else(|| refuse("is neither an array of numbers nor a number of the repeat before"))?;
            let (id, is_array) = (column.ids[0], |column: &Columns| column.first == column.ids[0]);
            let is_planned = |&index: &usize| lowering.model.structures[index].structure.is_planned();
            if found.iter().any(|other| other.ids[0] == id) || nodes[id].structures().iter().any(is_planned) {
                return Err(refuse("is already part of a structure"));
            }
            let goes_with = |other: &Columns| match is_array(other) && is_array(&column) {
                true => other.count == column.count && lowering.is_beside(other.first, column.first),
                false => other.first == column.first,
            };
            if !found.iter().all(goes_with) {
                return Err(refuse("must be on the same lines as the others, or an array as long as they are"));
            }
            if nodes[id].values().map(|it| it.places)
                != nodes[found.first().map_or(id, |it| it.ids[0])].values().map(|it| it.places)
            {
                return Err(refuse("must have as many decimal places as the others"));
            }
            found.push(column);
        }
        let ids = found.iter().map(|column| column.ids[0]).collect();
        Ok(Columns { ids, ..found.swap_remove((0..found.len()).min_by_key(|&index| found[index].first).unwrap_or(0)) })
    }

    fn one(lowering: &Lowering, name: &str) -> Option<Columns> {
        let model = &lowering.model;
        let id = model.nodes.iter().rposition(|node| node.name == name && node.values().is_some())?;
        model.nodes[id].values().filter(|values| values.symbols.is_none())?;
        let first = match model.nodes[id].kind {
            Kind::List { .. } => id,
            _ => model.repeats_around(id).last().filter(|&(outer, _)| model.children(outer).any(|it| it == id))?.0,
        };
        let count = model.nodes[first].count().filter(|_| lowering.is_in_scope(first))?.clone();
        Some(Columns { ids: vec![id], count, first })
    }

    /// The least and the greatest value of a column, in terms of earlier values.
    pub fn bounds(&self, lowering: &Lowering, column: usize) -> (Expr, Expr) {
        let Some(values) = lowering.model.nodes[self.ids[column]].values() else { unreachable!("a column has values") };
        (lowering.widest(&values.lo, self.first, Op::Min), lowering.widest(&values.hi, self.first, Op::Max))
    }

    /// The bounds of the only column, which must be the same on every line.
    pub fn fixed_bounds(&self, lowering: &Lowering, at: usize) -> Lowered<(Expr, Expr)> {
        let (node, bounds) = (&lowering.model.nodes[self.ids[0]], self.bounds(lowering, 0));
        let is_fixed = node.values().is_some_and(|values| (&values.lo, &values.hi) == (&bounds.0, &bounds.1));
        let moving = || Diagnostic::new(at, format!("the bounds of {} must be the same on every line", node.name));
        is_fixed.then_some(bounds).ok_or_else(moving)
    }

    /// The greatest value of a column less its least.
    pub fn width(&self, lowering: &Lowering, column: usize) -> Expr {
        let (lo, hi) = self.bounds(lowering, column);
        hi.op(Op::Sub, lo).op(Op::Max, 0)
    }

    pub fn place(self, lowering: &mut Lowering, rule: impl RowRule, at: usize) -> Lowered<()> {
        let mut members = self.ids.clone();
        members.sort_unstable();
        let are_arrays = self.first == members[0];
        let life = Life::Spans(self.first, if are_arrays { members[members.len() - 1] } else { self.first });
        let places = members.iter().filter_map(|member| self.ids.iter().position(|id| id == member)).collect();
        lowering.place(Rows { rule, count: self.count, places, are_arrays }, members, life, at).map(drop)
    }
}

#[derive(Debug)]
struct Rows<R> {
    rule: R,
    count: Expr,
    /// Each member's place in a row.
    places: Vec<usize>,
    are_arrays: bool,
}

impl<R: RowRule> Structure for Rows<R> {
    fn expressions(&self) -> Vec<&Expr> {
        self.rule.parameter().into_iter().collect()
    }

    fn holds_parents(&self) -> bool {
        self.rule.holds_parents()
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let (mut ranges, mut sorted_by) = ([Range::new(0, 0); 3], None);
        for ((&place, range), &member) in self.places.iter().zip(setting.ranges()).zip(setting.members) {
            ranges[place] = range;
            let order = setting.model.nodes[member].arrangement().order;
            sorted_by = sorted_by.or((order != Order::Any).then_some((place, order)));
        }
        let parameter =
            self.rule.parameter().map_or(0, |it| setting.value(it).clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        let frame = Frame { count: setting.value(&self.count) as usize, ranges, parameter };
        Box::new(RowsSoFar { of: self, frame, sorted_by, rows: Vec::new(), pushed: 0 })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let (helpers, call) = self.rule.cpp();
        let push = |(member, place): (&Id, &usize)| format!("append({name}.columns[{place}], {{v{member}}});");
        let parameter = self.rule.parameter().map_or("0".into(), expression);
        Cpp {
            helpers: [vec![CPP], helpers].concat(),
            state: ("Columns".into(), "{}".into()),
            pushes: members.iter().zip(&self.places).map(push).collect(),
            finish: format!("{{ Rows rows = {name}.rows(); [[maybe_unused]] Int parameter = {parameter}; {call}; }}"),
        }
    }
}

const CPP: &str = r"using Row = std::array<Int, 3>;
using Rows = std::vector<Row>;

struct Columns {
    std::vector<Int> columns[3];

    Rows rows() const {
        Rows all(columns[0].size());
        for (int place = 0; place < 3; place++)
            for (std::size_t i = 0; i < columns[place].size(); i++) all[i][place] = columns[place][i];
        return all;
    }
};
";

struct RowsSoFar<'a, R> {
    of: &'a Rows<R>,
    frame: Frame,
    /// A column that the format puts in order.
    sorted_by: Option<(usize, Order)>,
    rows: Vec<Row>,
    pushed: usize,
}

impl<R: RowRule> RowsSoFar<'_, R> {
    /// The row and the member of a value, by its index in input order.
    #[inline]
    fn cell(&self, index: usize) -> (usize, usize) {
        let (count, width) = (self.frame.count, self.of.places.len());
        if self.of.are_arrays { (index % count, index / count) } else { (index / width, index % width) }
    }

    fn values(&self, rows: &[Row]) -> Vec<i64> {
        let places = &self.of.places;
        match self.of.are_arrays {
            true => places.iter().flat_map(|&place| rows.iter().map(move |row| row[place])).collect(),
            false => rows.iter().flat_map(|row| places.iter().map(|&place| row[place])).collect(),
        }
    }

    fn is_valid(&self, rows: &[Row]) -> bool {
        self.of.rule.fault(rows, &self.frame).is_none()
    }

    /// Draws within ranges of about this width around `centre`, or in wider ones if it must.
    fn draw_within(&self, rng: &mut Random, width: u64, centre: i64) -> Option<Vec<Row>> {
        if self.frame.count == 0 || self.frame.ranges.iter().any(|range| range.is_empty()) {
            return (self.frame.count == 0).then(Vec::new);
        }
        let widths = [width, width.saturating_mul(2).saturating_add(1), u64::MAX];
        let mut windows = widths.map(|width| self.frame.ranges.map(|range| window(range, width, centre))).to_vec();
        windows.dedup();
        let mut rows =
            windows.into_iter().find_map(|ranges| self.of.rule.draw(rng, &Frame { ranges, ..self.frame }))?;
        // Tighter bounds may have taken the room that the format promised.
        (rows.len() == self.frame.count).then_some(())?;
        if self.of.rule.is_unordered() {
            let any_order = || (0, rng.pick(&[Order::Any, Order::Any, Order::Ascending, Order::Descending]));
            match self.sorted_by.unwrap_or_else(any_order) {
                (place, Order::Ascending) => rows.sort_unstable_by_key(|row| row[place]),
                (place, Order::Descending) => rows.sort_unstable_by_key(|row| std::cmp::Reverse(row[place])),
                _ => rng.shuffle(&mut rows),
            }
        }
        Some(rows)
    }

    /// Moves each row that spoils the earlier ones to a place nearby. Says whether that was enough.
    fn nudge(&self, rows: &mut [Row]) -> bool {
        const STEPS: [i64; 9] = [0, 1, -1, 2, -2, 3, -3, 4, -4];
        let mut moves: Vec<[i64; 2]> = STEPS.iter().flat_map(|&x| STEPS.map(|y| [x, y])).collect();
        moves.sort_by_key(|[x, y]| x.abs() + y.abs());
        (0..rows.len()).all(|index| {
            let wanted = rows[index];
            moves.iter().any(|step| {
                for place in 0..2 {
                    rows[index][place] = self.frame.ranges[place].nearest(wanted[place].saturating_add(step[place]));
                }
                self.is_valid(&rows[..=index])
            })
        })
    }
}

/// The part of the range that has this width and is nearest to being around `centre`.
fn window(range: Range, width: u64, centre: i64) -> Range {
    let width = width.min(range.width());
    let lo = centre.saturating_sub_unsigned(width / 2).clamp(range.lo, range.hi.wrapping_sub_unsigned(width));
    Range::new(lo, lo.wrapping_add_unsigned(width))
}

impl<R: RowRule> Instance for RowsSoFar<'_, R> {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        let (row, member) = self.cell(self.pushed);
        self.rows.resize(self.rows.len().max(row + 1), Row::default());
        self.rows[row][self.of.places[member]] = value;
        self.pushed += 1;
        Ok(())
    }

    fn finish(&mut self) -> Step<()> {
        self.of.rule.fault(&self.rows, &self.frame).map_or(Ok(()), Err)
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        let (row, member) = self.cell(self.pushed);
        if self.frame.count > FEW || member + 1 < self.of.places.len() {
            return true;
        }
        let mut rows = self.rows.clone();
        rows.resize(row + 1, Row::default());
        rows[row][self.of.places[member]] = value;
        self.is_valid(&rows)
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        // In a narrow range, values meet and line up. At its ends, arithmetic overflows.
        let spare = rng.pick(&[1, 1, 2, 10, u64::MAX, u64::MAX, u64::MAX]);
        let width = self.of.rule.least_width(&self.frame).map_or(u64::MAX, |least| least.max(1).saturating_mul(spare));
        let centre = rng.pick(&[0, 0, 0, i64::MIN, i64::MAX]);
        Some(self.values(&self.draw_within(rng, width, centre)?))
    }

    fn repair(&mut self, values: &mut [i64]) -> bool {
        let mut rows = vec![Row::default(); self.frame.count];
        for (index, &value) in values.iter().enumerate() {
            let (row, member) = self.cell(index);
            let place = self.of.places[member];
            rows[row][place] = self.frame.ranges[place].nearest(value);
        }
        let is_repaired = self.is_valid(&rows) || {
            self.of.rule.mend(&mut rows, &self.frame);
            self.is_valid(&rows) || (rows.len() <= FEW && self.nudge(&mut rows))
        };
        let width = self.of.rule.least_width(&self.frame).unwrap_or(u64::MAX);
        let rows = if is_repaired { Some(rows) } else { self.draw_within(&mut Random::new(0, 0), width, 0) };
        rows.map(|rows| values.copy_from_slice(&self.values(&rows))).is_some()
    }
}

/// So many values of `0..=most`, in order, which often reach the ends or crowd together.
pub fn sorted_offsets(rng: &mut Random, count: usize, most: u64) -> Vec<u64> {
    let style = rng.below(6);
    let offset = |index: usize| match style {
        0 => (u128::from(most) * index as u128 / (count as u128 - 1).max(1)) as u64,
        1 => rng.pick(&[0, most / 2, most]),
        2 => rng.scaled(most),
        3 if index < 2 => [0, most][index],
        _ => rng.up_to(most),
    };
    let mut offsets: Vec<u64> = (0..count).map(offset).collect();
    offsets.sort_unstable();
    offsets
}
