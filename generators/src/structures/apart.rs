//! Values in any order, of which no two are closer than a distance: `apart(x, d)`.

use super::rows::{Columns, Frame, Row, RowRule, sorted_offsets};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax::{self, Domain};

#[derive(Debug)]
struct Apart {
    distance: Expr,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &[])?;
    let [_, said_distance] = &said.arguments[..] else {
        return Err(Diagnostic::new(said.at.0, "write this as in `apart(x, 10)`"));
    };
    let columns = Columns::named(lowering, &said.arguments[..1])?;
    let distance = match lowering.model.nodes[columns.ids[0]].values().and_then(|values| values.places) {
        Some(places) => {
            let (lo, hi) = (said_distance.clone(), said_distance.clone());
            lowering.domain(&Domain::Decimal { places: (places.least, places.most), lo, hi }, said.at.0)?.lo
        }
        None => lowering.number(said_distance)?,
    };
    let needed = columns.count.op(Op::Sub, 1).op(Op::Max, 0).op(Op::Mul, &distance);
    let cause = format!("the range has no room for values that are {said_distance} apart");
    let (first, width) = (columns.first, columns.width(lowering, 0));
    columns.place(lowering, Apart { distance: distance.op(Op::Max, 0) }, said.at.0)?;
    lowering.require(first, needed, width, cause);
    Ok(())
}

impl RowRule for Apart {
    fn parameter(&self) -> Option<&Expr> {
        Some(&self.distance)
    }

    fn fault(&self, rows: &[Row], frame: &Frame) -> Option<String> {
        let mut sorted: Vec<(i64, usize)> = rows.iter().map(|row| row[0]).zip(1..).collect();
        sorted.sort_unstable();
        let pair = sorted.windows(2).find(|pair| pair[0].0.abs_diff(pair[1].0) < frame.parameter as u64)?;
        Some(format!("values number {} and {} before this line are too close", pair[0].1, pair[1].1))
    }

    fn least_width(&self, frame: &Frame) -> Option<u64> {
        Some((frame.count as u64).saturating_mul(frame.parameter as u64))
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let (range, distance) = (frame.ranges[0], frame.parameter as u64);
        let spare = range.width().checked_sub(distance.checked_mul(frame.count as u64 - 1)?)?;
        let offsets = (0..).zip(sorted_offsets(rng, frame.count, spare));
        Some(offsets.map(|(index, offset)| [range.lo.wrapping_add_unsigned(offset + index * distance), 0, 0]).collect())
    }

    fn mend(&self, rows: &mut [Row], frame: &Frame) {
        let mut sorted: Vec<&mut Row> = rows.iter_mut().collect();
        sorted.sort();
        let mut least = frame.ranges[0].lo;
        for row in sorted {
            row[0] = frame.ranges[0].nearest(row[0].max(least));
            least = row[0].saturating_add(frame.parameter);
        }
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![CPP], "apart(rows, parameter)".into())
    }
}

const CPP: &str = r#"inline void apart(Rows rows, Int distance) {
    std::sort(rows.begin(), rows.end());
    for (std::size_t i = 1; i < rows.size(); i++)
        require(rows[i][0] - rows[i - 1][0] >= distance, "two values before this line are too close");
}
"#;
