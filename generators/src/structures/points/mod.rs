//! Points in the plane. Each is a row that starts with x and y.

pub mod convex;
pub mod noncollinear;
pub mod simple;

use std::cmp::Ordering;

use super::rows::{Columns, Frame, Row};
use crate::error::Diagnostic;
use crate::expr::Expr;
use crate::lower::{Lowered, Lowering};
use crate::model::{Kind, Symbols};
use crate::random::Random;
use crate::range::Range;
use crate::syntax;

/// Within this, a cross product fits in 128 bits.
const MAX_COORDINATE: i128 = 1_000_000_000_000_000_000;

/// Lowers `convex polygon(n): -9..9` or `simple polygon(n): -9..9`.
pub fn lower_polygon(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    const EXAMPLE: &str = "convex polygon(n): -1e6..1e6";
    let at = said.at.0;
    lowering.known_adjectives(said, &["convex", "weakly", "simple", "clockwise", "unoriented"])?;
    let [count] = lowering.arguments(said, EXAMPLE)?;
    let is_clear = said.is("convex") || (said.is("simple") && !said.is("weakly"));
    let values = said.domain.as_ref().filter(|_| is_clear).map(|domain| lowering.domain(domain, at)).transpose()?;
    let Some(values) = values.filter(|it| !matches!(it.symbols, Some(Symbols::Letters(_) | Symbols::Words(_)))) else {
        return Err(Diagnostic::new(
            at,
            format!("a polygon is `convex` or `simple` and has a range, as in `{EXAMPLE}`"),
        ));
    };
    let first = lowering.open_lines(count.clone(), at)?;
    let mut coordinate = |name| lowering.push(Kind::Scalar(values.clone().into()), name, at);
    let columns = Columns { ids: vec![coordinate("x")?, coordinate("y")?], count, first };
    refuse_vast(lowering, &columns, at)?;
    lowering.require(first, 3.into(), columns.count.clone(), "a polygon has at least 3 vertices".into());
    lowering.require(first, 1.into(), columns.width(lowering, 0), "the range has no room for a polygon".into());
    let turning = Turning::of(said);
    if said.is("convex") {
        convex::lower(lowering, said, columns, turning)
    } else {
        simple::lower(lowering, said, columns, turning)
    }
}

fn refuse_vast(lowering: &Lowering, columns: &Columns, at: usize) -> Lowered<()> {
    let spans = lowering.model.declared_spans();
    if columns.ids.iter().any(|&id| spans[id].lo < -MAX_COORDINATE || spans[id].hi > MAX_COORDINATE) {
        return Err(Diagnostic::new(at, "a coordinate must be within -1e18..1e18"));
    }
    Ok(())
}

fn require_room(lowering: &mut Lowering, columns: &Columns, needed: Expr, room: Expr, what: &str) {
    let cause = format!("the range has no room for {} {what}", lowering.model.show(&columns.count));
    lowering.require(columns.first, needed, room, cause);
}

/// The way round that a polygon's vertices are listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    Anticlockwise = 1,
    Clockwise = -1,
    Either = 0,
}

impl Turning {
    fn of(said: &syntax::Structure) -> Turning {
        match (said.is("unoriented"), said.is("clockwise")) {
            (true, _) => Turning::Either,
            (_, true) => Turning::Clockwise,
            _ => Turning::Anticlockwise,
        }
    }

    fn fault(self, polygon: &[Row]) -> Option<String> {
        let way = if self == Turning::Clockwise { "anticlockwise" } else { "clockwise" };
        (orientation(polygon) * (self as i128) < 0).then(|| format!("the polygon before this line runs {way}"))
    }

    /// Lists a polygon the right way round, from any vertex, and perhaps with its axes exchanged.
    fn list(self, rng: &mut Random, mut polygon: Vec<Row>) -> Vec<Row> {
        if rng.one_in(2) {
            polygon.iter_mut().for_each(|point| point.swap(0, 1));
        }
        let wanted = if self == Turning::Either { rng.pick(&[1, -1]) } else { self as i128 };
        if orientation(&polygon) != wanted {
            polygon.reverse();
        }
        let first = if rng.one_in(4) { lowest(&polygon) } else { rng.below(polygon.len()) };
        polygon.rotate_left(first);
        polygon
    }
}

#[inline]
fn minus(a: Row, b: Row) -> Row {
    [a[0] - b[0], a[1] - b[1], 0]
}

#[inline]
fn cross(a: Row, b: Row) -> i128 {
    i128::from(a[0]) * i128::from(b[1]) - i128::from(a[1]) * i128::from(b[0])
}

/// 1 if the way from `a` through `b` to `c` turns left, -1 if right, and 0 if they are on a line.
#[inline]
fn turn(a: Row, b: Row, c: Row) -> i128 {
    cross(minus(b, a), minus(c, a)).signum()
}

/// Orders directions anticlockwise, from just after straight down.
#[inline]
fn by_angle(a: &Row, b: &Row) -> Ordering {
    let leads_left = |&[x, y, _]: &Row| (x, y) < (0, 0);
    leads_left(a).cmp(&leads_left(b)).then_with(|| 0.cmp(&cross(*a, *b)))
}

/// A vertex of a polygon, between its neighbours.
#[inline]
fn corner(polygon: &[Row], index: usize) -> [Row; 3] {
    let before = index.checked_sub(1).unwrap_or(polygon.len() - 1);
    [polygon[before], polygon[index], *polygon.get(index + 1).unwrap_or(&polygon[0])]
}

/// Whether the way through a corner stands still or doubles back.
fn folds([a, b, c]: [Row; 3]) -> bool {
    a == b || b == c || (turn(a, b, c) == 0 && (a < b) != (b < c))
}

fn lowest(polygon: &[Row]) -> usize {
    (0..polygon.len()).min_by_key(|&index| polygon[index]).unwrap_or(0)
}

/// The turn that a simple polygon makes as a whole.
fn orientation(polygon: &[Row]) -> i128 {
    let [a, b, c] = corner(polygon, lowest(polygon));
    turn(a, b, c)
}

/// The range of both coordinates of a polygon. They differ only under tighter bounds.
fn square(frame: &Frame) -> Option<Range> {
    let [x, y, _] = frame.ranges;
    Some(x.within(y.lo.into(), y.hi.into())).filter(|range| range.lo < range.hi)
}

fn random_point(rng: &mut Random, frame: &Frame) -> Row {
    let mut coordinate = |range: Range| match rng.below(4 + frame.count) {
        0 => range.lo,
        1 => range.hi,
        _ => rng.within(range),
    };
    [coordinate(frame.ranges[0]), coordinate(frame.ranges[1]), 0]
}

const CPP: &str = r"inline int turn(const Row& a, const Row& b, const Row& c) {
    Int cross = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    return (cross > 0) - (cross < 0);
}

inline bool folds(const Row& a, const Row& b, const Row& c) {
    return a == b || b == c || (turn(a, b, c) == 0 && (a < b) != (b < c));
}

inline int orientation(const Rows& p) {
    std::size_t n = p.size(), i = std::min_element(p.begin(), p.end()) - p.begin();
    return turn(p[(i + n - 1) % n], p[i], p[(i + 1) % n]);
}
";
