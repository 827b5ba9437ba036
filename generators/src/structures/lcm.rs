//! Values with a small common multiple: `bounded lcm(a, 1e12)`.

use super::rows::{Columns, Frame, Row, RowRule};
use crate::arithmetic::{gcd, prime_up_to};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

#[derive(Debug)]
struct Lcm {
    most: Expr,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let ([name, most], true) = (&said.arguments[..], said.adjectives == ["bounded"]) else {
        return Err(Diagnostic::new(said.at.0, "write this as in `bounded lcm(a, 1e12)`"));
    };
    let (columns, most) = (Columns::named(lowering, &said.arguments[..1])?, lowering.number(most)?);
    let (first, (least, _)) = (columns.first, columns.bounds(lowering, 0));
    columns.place(lowering, Lcm { most: most.clone() }, said.at.0)?;
    lowering.require(first, 1.into(), least.clone(), format!("the values of {name} are not all positive"));
    lowering.require(first, least, most, format!("the values of {name} are over the bound"));
    Ok(())
}

/// `None` if it is over the bound.
fn lcm(a: i64, b: i64, most: i64) -> Option<i64> {
    (a / gcd(a as u128, b as u128) as i64).checked_mul(b).filter(|&multiple| multiple <= most)
}

impl RowRule for Lcm {
    fn parameter(&self) -> Option<&Expr> {
        Some(&self.most)
    }

    fn fault(&self, rows: &[Row], frame: &Frame) -> Option<String> {
        let multiple = rows.iter().try_fold(1, |multiple, row| lcm(multiple, row[0], frame.parameter));
        multiple
            .is_none()
            .then(|| format!("the values before this line have no common multiple up to {}", frame.parameter))
    }

    /// Picks the factors of the multiple, and makes each value of some of them.
    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let (range, most) = (frame.ranges[0].within(1, frame.parameter.into()), frame.parameter);
        let first = (!range.is_empty()).then(|| range.lo + rng.scaled(range.width()) as i64)?;
        let (mut factors, mut multiple, largest) = (vec![first], first, rng.pick(&[3, 30, range.hi, range.hi]));
        while multiple <= most / 2 {
            let factor = prime_up_to(rng.up_to(largest.min(most / multiple) as u64)) as i64;
            factors.push(factor);
            multiple *= factor;
        }
        let rarity = rng.pick(&[1, 2, 2, factors.len()]);
        let mut value = || {
            let chosen = factors.iter().filter(|_| rng.one_in(rarity));
            let product = chosen.fold(1, |all, it| if all * it <= range.hi { all * it } else { all });
            if product < range.lo { first } else { product }
        };
        Some((0..frame.count).map(|_| [value(), 0, 0]).collect())
    }

    /// A value that is too much becomes the one before it.
    fn mend(&self, rows: &mut [Row], frame: &Frame) {
        let (mut multiple, mut before) = (1, frame.ranges[0].lo);
        for row in rows {
            row[0] = lcm(multiple, row[0], frame.parameter).map_or(before, |_| row[0]);
            (multiple, before) = (lcm(multiple, row[0], frame.parameter).unwrap_or(multiple), row[0]);
        }
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![CPP], "bounded_lcm(rows, parameter)".into())
    }
}

const CPP: &str = r#"inline void bounded_lcm(const Rows& rows, Int most) {
    Int multiple = 1;
    for (const Row& row : rows)
        multiple = within(multiple / common_divisor(multiple, row[0]) * row[0], 1, most, "the least common multiple");
}
"#;
