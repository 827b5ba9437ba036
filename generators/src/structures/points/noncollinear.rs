//! Different points, of which no three are on a line: `noncollinear(x, y)`.

use super::{by_angle, minus, random_point, refuse_vast, require_room, turn};
use crate::arithmetic::prime_up_to;
use crate::error::Diagnostic;
use crate::expr::Op;
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::structures::rows::{Columns, Frame, Row, RowRule, sorted_offsets};
use crate::syntax;

/// No way to check them is known that is much better than quadratic.
const MAX_POINTS: i128 = 5000;

#[derive(Debug)]
struct Noncollinear;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let at = said.at.0;
    lowering.known_adjectives(said, &[])?;
    if said.arguments.len() != 2 {
        return Err(Diagnostic::new(at, "write this as in `noncollinear(x, y)`"));
    }
    let columns = Columns::named(lowering, &said.arguments)?;
    refuse_vast(lowering, &columns, at)?;
    if columns.count.eval(&lowering.model.declared_spans()).hi > MAX_POINTS {
        return Err(Diagnostic::new(at, format!("this can be said of at most {MAX_POINTS} points")));
    }
    let lines = columns.width(lowering, 0).op(Op::Min, columns.width(lowering, 1)).op(Op::Add, 1);
    require_room(lowering, &columns, columns.count.clone(), lines.op(Op::Mul, 2), "points with no three on a line");
    columns.place(lowering, Noncollinear, at)
}

/// Takes random points that fit. This gives any arrangement, but only a small one.
fn greedy(rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
    let mut points: Vec<Row> = Vec::new();
    for _ in 0..20 * frame.count {
        let new = random_point(rng, frame);
        let is_clear = |(index, &a): (usize, &Row)| a != new && points[..index].iter().all(|&b| turn(a, b, new) != 0);
        if points.iter().enumerate().all(is_clear) {
            points.push(new);
        }
        if points.len() == frame.count {
            return Some(points);
        }
    }
    None
}

/// A line meets a parabola modulo a prime at most twice, as Erdős saw.
fn parabola(rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
    let [narrow, wide] = if frame.ranges[0].width() <= frame.ranges[1].width() { [0, 1] } else { [1, 0] };
    let (across, up) = (frame.ranges[narrow], frame.ranges[wide]);
    let prime = (up.width() > 0).then(|| prime_up_to(up.width() + 1))?;
    let spare = (across.width() + 1).min(prime).checked_sub(frame.count as u64)?;
    let [a, b, c] = [1 + rng.scaled(prime - 2), rng.scaled(prime - 1), rng.scaled(prime - 1)].map(u128::from);
    let point = |(index, offset): (u64, u64)| {
        let (x, prime, mut point) = (u128::from(index + offset), u128::from(prime), Row::default());
        point[narrow] = across.lo + x as i64;
        point[wide] = up.lo + (((a * x + b) % prime * x + c) % prime) as i64;
        point
    };
    Some((0..).zip(sorted_offsets(rng, frame.count, spare)).map(point).collect())
}

impl RowRule for Noncollinear {
    fn fault(&self, points: &[Row], _: &Frame) -> Option<String> {
        let mut sorted: Vec<(Row, usize)> = points.iter().copied().zip(1..).collect();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Some(format!("points number {} and {} before this line are the same", pair[0].1, pair[1].1));
        }
        sorted.iter().enumerate().find_map(|(index, &(point, first))| {
            let mut rays: Vec<_> = sorted[index + 1..].iter().map(|&(other, it)| (minus(other, point), it)).collect();
            rays.sort_unstable_by(|a, b| by_angle(&a.0, &b.0));
            let pair = rays.windows(2).find(|pair| by_angle(&pair[0].0, &pair[1].0).is_eq())?;
            Some(format!("points number {first}, {} and {} before this line are on a line", pair[0].1, pair[1].1))
        })
    }

    fn least_width(&self, frame: &Frame) -> Option<u64> {
        Some(frame.count as u64)
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        const MAX_GREEDY: usize = 30;
        let greedy = (frame.count <= MAX_GREEDY).then(|| greedy(rng, frame)).flatten();
        greedy.or_else(|| parabola(rng, frame))
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![super::CPP, CPP], "noncollinear(rows)".into())
    }
}

const CPP: &str = r#"inline void noncollinear(Rows p) {
    std::sort(p.begin(), p.end());
    require(std::adjacent_find(p.begin(), p.end()) == p.end(), "two points before this line are the same");
    for (std::size_t i = 0; i < p.size(); i++) {
        Rows later(p.begin() + i + 1, p.end());
        std::sort(later.begin(), later.end(), [&](const Row& a, const Row& b) { return turn(p[i], a, b) > 0; });
        for (std::size_t j = 1; j < later.size(); j++)
            require(turn(p[i], later[j - 1], later[j]) != 0, "three points before this line are on a line");
    }
}
"#;
