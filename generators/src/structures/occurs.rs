//! Every value of the range appears equally often: `a[2*n]: 1..n; occurs(a, 2)`.

use super::rows::{Columns, Frame, Row, RowRule};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

#[derive(Debug)]
struct Occurs {
    times: Expr,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let [name, said_times] = &said.arguments[..] else {
        return Err(Diagnostic::new(said.at.0, "write this as in `occurs(a, 2)`"));
    };
    let (columns, times) = (Columns::named(lowering, &said.arguments[..1])?, lowering.number(said_times)?);
    let (lo, hi) = columns.fixed_bounds(lowering, said.at.0)?;
    let needed = hi.op(Op::Sub, lo).op(Op::Add, 1).op(Op::Max, 0).op(Op::Mul, &times);
    let (first, count) = (columns.first, columns.count.clone());
    columns.place(lowering, Occurs { times }, said.at.0)?;
    let cause = format!("the length of {name} is not {said_times} for each value of its range");
    lowering.require_equal(first, count, needed, cause);
    Ok(())
}

impl RowRule for Occurs {
    fn parameter(&self) -> Option<&Expr> {
        Some(&self.times)
    }

    fn fault(&self, rows: &[Row], frame: &Frame) -> Option<String> {
        let mut counts = vec![0; frame.count];
        let [value, ..] = rows.iter().find(|row| {
            let count = &mut counts[row[0].abs_diff(frame.ranges[0].lo) as usize];
            *count += 1;
            *count > frame.parameter
        })?;
        Some(format!("the value {value} appears more than {} times before this line", frame.parameter))
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let mut order: Vec<i64> = (frame.ranges[0].lo..=frame.ranges[0].hi).collect();
        if !rng.one_in(3) {
            rng.shuffle(&mut order);
        }
        let (style, times) = (rng.below(6), frame.parameter as usize);
        // Equal values stand together, or come in rounds that repeat, mirror or ignore one another.
        let mut values: Vec<i64> = order.iter().flat_map(|&value| std::iter::repeat_n(value, times)).collect();
        for round in values.chunks_mut(order.len()).filter(|_| style < 3) {
            round.copy_from_slice(&order);
            match style {
                0 => {}
                1 => order.reverse(),
                _ => rng.shuffle(&mut order),
            }
        }
        if style > 3 {
            rng.shuffle(&mut values);
        }
        Some(values.into_iter().map(|value| [value, 0, 0]).collect())
    }

    /// The order is part of the draw.
    fn is_unordered(&self) -> bool {
        false
    }

    fn mend(&self, rows: &mut [Row], frame: &Frame) {
        let mut sorted: Vec<&mut Row> = rows.iter_mut().collect();
        sorted.sort();
        (0..).zip(sorted).for_each(|(index, row)| row[0] = frame.ranges[0].lo + index / frame.parameter);
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![CPP], "occurs(rows, parameter)".into())
    }
}

const CPP: &str = r#"inline void occurs(const Rows& rows, Int times) {
    std::map<Int, Int> counts;
    for (const Row& row : rows) require(++counts[row[0]] <= times, "a value before this line appears too often");
}
"#;
