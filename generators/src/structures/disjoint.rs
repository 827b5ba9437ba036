//! Intervals that do not meet, in any order: `disjoint(l, r)`, or `disjoint(l, r, y)` among those with the same y.

use super::rows::{Columns, Frame, Row, RowRule, sorted_offsets};
use crate::error::Diagnostic;
use crate::expr::{Condition, Expr, Op, Relation};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

#[derive(Debug)]
struct Disjoint {
    /// The least that an interval's end is past its start.
    least_length: i64,
    /// The least that an interval's start is past the end of the one before.
    least_gap: i64,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &["open"])?;
    if !(2..=3).contains(&said.arguments.len()) {
        return Err(Diagnostic::new(said.at.0, "write this as in `disjoint(l, r)`"));
    }
    let columns = Columns::named(lowering, &said.arguments)?;
    let (start, end) = (Expr::Var(columns.ids[0]), &lowering.model.nodes[columns.ids[1]]);
    let is_increasing = end.conditions.iter().any(|it| it.left == start && it.relation == Relation::Less)
        || end.values().is_some_and(|values| values.lo == start.op(Op::Add, 1));
    let rule =
        Disjoint { least_length: (is_increasing || said.is("open")).into(), least_gap: (!said.is("open")).into() };

    // The rule keeps the ends in order itself, which spares asking the solver about every one.
    let is_implied = |it: &Condition| {
        let is_order = matches!(it.relation, Relation::Less | Relation::AtMost);
        is_order && it.left == start && it.right == Expr::Var(columns.ids[1])
    };
    lowering.model.nodes[columns.ids[1]].conditions.retain(|it| !is_implied(it));

    let width = columns.bounds(lowering, 1).1.op(Op::Sub, columns.bounds(lowering, 0).0).op(Op::Max, 0);
    let mut room = width.op(Op::Add, i128::from(rule.least_gap)).op(Op::Div, i128::from(rule.pitch()));
    if columns.ids.len() == 3 {
        room = room.op(Op::Mul, columns.width(lowering, 2).op(Op::Add, 1));
    }
    let cause = format!("the range has no room for {} disjoint intervals", lowering.model.show(&columns.count));
    lowering.require(columns.first, columns.count.clone(), room, cause);
    columns.place(lowering, rule, said.at.0)
}

impl Disjoint {
    /// The least distance from one start to the next.
    fn pitch(&self) -> u64 {
        (self.least_length + self.least_gap) as u64
    }
}

impl RowRule for Disjoint {
    fn fault(&self, rows: &[Row], _: &Frame) -> Option<String> {
        let is_within = |end: i64, start: i64, least: i64| i128::from(start) - i128::from(end) < least.into();
        if let Some([l, r, _]) = rows.iter().find(|&&[l, r, _]| is_within(l, r, self.least_length)) {
            return Some(format!("the interval {l} {r} before this line ends too early"));
        }
        let mut sorted: Vec<Row> = rows.iter().map(|&[l, r, key]| [key, l, r]).collect();
        sorted.sort_unstable();
        let pair =
            sorted.windows(2).find(|it| it[0][0] == it[1][0] && is_within(it[0][2], it[1][1], self.least_gap))?;
        let ([_, a, b], [_, c, d]) = (pair[0], pair[1]);
        Some(format!("the intervals {a} {b} and {c} {d} before this line meet"))
    }

    fn least_width(&self, frame: &Frame) -> Option<u64> {
        Some(frame.count as u64 * (self.pitch() + 1))
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let [starts, ends, keys] = frame.ranges;
        let lo = starts.lo.max(ends.lo.saturating_sub(self.least_length));
        let hi = ends.hi.min(starts.hi.saturating_add(self.least_length));
        let length = (lo <= hi).then(|| hi.abs_diff(lo).saturating_add(self.least_gap as u64))?;
        let count = frame.count as u64;
        let fewest = (count - 1).checked_div(length / self.pitch())? + 1;
        let most = count.min(keys.width().saturating_add(1));
        let more = rng.scaled(most.checked_sub(fewest)?);
        let groups = fewest + more;

        let mut rows = Vec::with_capacity(frame.count);
        for (group, key) in (0..).zip(sorted_offsets(rng, groups as usize, keys.width() - (groups - 1))) {
            let (size, key) = ((count + group) / groups, keys.lo.wrapping_add_unsigned(key + group));
            let mut offsets = sorted_offsets(rng, 2 * size as usize, length - size * self.pitch());
            // The intervals may be as short as they can be, or leave no space between them.
            if let first @ 0..2 = rng.below(6) {
                offsets[first..].chunks_exact_mut(2).for_each(|pair| pair[1] = pair[0]);
            }
            rows.extend((0..).zip(offsets.chunks_exact(2)).map(|(index, pair)| {
                let at = |offset: u64| lo.wrapping_add_unsigned(offset + index * self.pitch());
                [at(pair[0]), at(pair[1]) + self.least_length, key]
            }));
        }
        Some(rows)
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![CPP], format!("disjoint(rows, {}, {})", self.least_length, self.least_gap))
    }
}

const CPP: &str = r#"inline void disjoint(Rows rows, Int least_length, Int least_gap) {
    for (Row& row : rows) row = {row[2], row[0], row[1]};
    std::sort(rows.begin(), rows.end());
    for (std::size_t i = 0; i < rows.size(); i++) {
        require(rows[i][2] - rows[i][1] >= least_length, "an interval before this line ends too early");
        bool is_first = i == 0 || rows[i - 1][0] != rows[i][0];
        require(is_first || rows[i][1] - rows[i - 1][2] >= least_gap, "two intervals before this line meet");
    }
}
"#;
