//! Simple polygons: no two edges meet, but for neighbours at their common vertex.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use super::{Turning, by_angle, convex, corner, cross, folds, minus, random_point, require_room, square, turn};
use crate::expr::Op;
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::structures::rows::{Columns, Frame, Row, RowRule};
use crate::syntax;

#[derive(Debug)]
struct Simple {
    turning: Turning,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure, columns: Columns, turning: Turning) -> Lowered<()> {
    let room = columns.width(lowering, 0).op(Op::Add, 1).op(Op::Pow, 2);
    require_room(lowering, &columns, columns.count.clone(), room, "vertices");
    columns.place(lowering, Simple { turning }, said.at.0)
}

/// An edge, from its lesser end. Edges that a sweep line crosses are ordered from the bottom up.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Edge(Row, Row);

impl Edge {
    fn new(a: Row, b: Row) -> Edge {
        Edge(a.min(b), a.max(b))
    }

    /// Whether they meet other than at an end of both. Vertices differ, so such an end makes them neighbours.
    fn meets(self, other: Edge) -> bool {
        let straddles = |Edge(a, b), Edge(c, d)| turn(a, b, c) * turn(a, b, d) <= 0;
        let share_an_end = [self.0, self.1].iter().any(|end| [other.0, other.1].contains(end));
        !share_an_end && self.0 <= other.1 && other.0 <= self.1 && straddles(self, other) && straddles(other, self)
    }
}

impl Ord for Edge {
    fn cmp(&self, other: &Edge) -> Ordering {
        if self.0 < other.0 {
            return other.cmp(self).reverse();
        }
        let side = |point| turn(other.0, other.1, point).cmp(&0);
        side(self.0).then_with(|| side(self.1))
    }
}

impl PartialOrd for Edge {
    fn partial_cmp(&self, other: &Edge) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A vertex near which the outline meets itself, by Shamos and Hoey's sweep. An open outline lacks its last edge.
fn meeting(outline: &[Row], is_closed: bool) -> Option<usize> {
    let last = outline.len() - 1;
    let mut order: Vec<usize> = (0..=last).collect();
    order.sort_unstable_by_key(|&index| outline[index]);
    let repeated = order.windows(2).find(|pair| outline[pair[0]] == outline[pair[1]]).map(|pair| pair[1]);
    let inner = if is_closed { 0..last + 1 } else { 1..last };
    let folded = inner.into_iter().find(|&index| folds(corner(outline, index)));

    let mut crossed = BTreeSet::new();
    let sweep_past = |&index: &usize| {
        let [before, vertex, after] = corner(outline, index);
        let ends = [(is_closed || index > 0).then_some(before), (is_closed || index < last).then_some(after)];
        let mut edges = ends.map(|end| Some(Edge::new(end?, vertex)));
        edges.sort_by_key(|edge| edge.map(|edge| edge.0));
        edges.into_iter().flatten().any(|edge| {
            let below = crossed.range(..edge).next_back().copied();
            let above = crossed.range((Excluded(edge), Unbounded)).next().copied();
            match edge.0 == vertex {
                true => !crossed.insert(edge) || below.into_iter().chain(above).any(|other| edge.meets(other)),
                false => !crossed.remove(&edge) || below.zip(above).is_some_and(|(below, above)| below.meets(above)),
            }
        })
    };
    repeated.or(folded).or_else(|| order.into_iter().find(sweep_past))
}

/// Different points, in order, if the frame has so many.
fn scattered(rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
    let (range, mut points) = (frame.ranges[0], Vec::with_capacity(frame.count));
    if range.width() <= 2 * frame.count.isqrt() as u64 {
        points.extend((range.lo..=range.hi).flat_map(|x| (range.lo..=range.hi).map(move |y| [x, y, 0])));
        rng.shuffle(&mut points);
        points = points.get(..frame.count)?.to_vec();
        points.sort_unstable();
    }
    while points.len() < frame.count {
        points.resize_with(frame.count, || random_point(rng, frame));
        points.sort_by_key(|&[x, y, _]| (x, y));
        points.dedup();
    }
    Some(points)
}

/// Goes from the first point to the last below the line between them, and back above it.
fn monotone(points: &[Row]) -> Option<Vec<Row>> {
    let side = |&point: &Row| turn(points[0], points[points.len() - 1], point);
    let taken = points.iter().map(side).find(|&side| side != 0)?;
    let (back, mut there): (Vec<Row>, Vec<Row>) = points.iter().partition(|point| side(point) == taken);
    there.extend(back.into_iter().rev());
    Some(there)
}

/// Goes round the centre, if that is inside the points.
fn star(points: &[Row], centre: Row) -> Option<Vec<Row>> {
    let mut rays: Vec<Row> = points.iter().map(|&point| minus(point, centre)).collect();
    rays.sort_unstable_by(|a, b| by_angle(a, b).then_with(|| a.map(i64::abs).cmp(&b.map(i64::abs))));
    let goes_on = |[_, ray, next]: [Row; 3]| cross(ray, next) > 0 || by_angle(&ray, &next).is_eq();
    let surrounds =
        by_angle(&rays[0], &rays[rays.len() - 1]).is_ne() && (0..rays.len()).all(|it| goes_on(corner(&rays, it)));
    surrounds.then(|| rays.into_iter().map(|[x, y, _]| [centre[0] + x, centre[1] + y, 0]).collect())
}

/// Moves vertices about at random, so that a small polygon can take any shape.
fn tangle(rng: &mut Random, polygon: &mut [Row], frame: &Frame) {
    for _ in 0..2 * polygon.len() {
        let index = rng.below(polygon.len());
        let old = std::mem::replace(&mut polygon[index], random_point(rng, frame));
        if meeting(polygon, true).is_some() {
            polygon[index] = old;
        }
    }
}

impl RowRule for Simple {
    fn fault(&self, polygon: &[Row], frame: &Frame) -> Option<String> {
        let is_closed = polygon.len() == frame.count;
        match meeting(polygon, is_closed) {
            Some(index) => Some(format!("the polygon before this line meets itself, near vertex {}", index + 1)),
            None => self.turning.fault(polygon).filter(|_| is_closed),
        }
    }

    fn least_width(&self, frame: &Frame) -> Option<u64> {
        Some(frame.count.isqrt() as u64 + 1)
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        const MAX_TANGLED: usize = 24;
        let (range, style) = (square(frame)?, rng.below(8));
        let frame = &Frame { ranges: [range; 3], ..*frame };
        let convex = (style == 0).then(|| convex::strict(rng, frame.count, range.width() as i64)).flatten();
        let mut polygon = convex.map(|polygon| convex::moved(polygon, range)).or_else(|| {
            let (points, middle) = (scattered(rng, frame)?, range.lo.midpoint(range.hi));
            let centre = Some([middle, middle, 0]).filter(|it| style % 2 == 0 && points.binary_search(it).is_err());
            centre.and_then(|centre| star(&points, centre)).or_else(|| monotone(&points))
        })?;
        if frame.count <= MAX_TANGLED && style > 4 {
            tangle(rng, &mut polygon, frame);
        }
        Some(self.turning.list(rng, polygon))
    }

    fn is_unordered(&self) -> bool {
        false
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![super::CPP, CPP], format!("simple(rows, {})", self.turning as i8))
    }
}

const CPP: &str = r#"// Shamos and Hoey's sweep.
inline void simple(const Rows& p, int turning) {
    using Edge = std::pair<Row, Row>;
    const char* cause = "the polygon before this line meets itself";
    auto side = [](const Edge& e, const Edge& f) {
        int first = turn(f.first, f.second, e.first);
        return first ? first : turn(f.first, f.second, e.second);
    };
    auto is_below = [&](const Edge& e, const Edge& f) { return e.first < f.first ? side(f, e) > 0 : side(e, f) < 0; };
    auto keep_apart = [&](const Edge& e, const Edge& f) {
        auto [a, b] = e;
        auto [c, d] = f;
        if (a == c || a == d || b == c || b == d || b < c || d < a) return;
        require(turn(a, b, c) * turn(a, b, d) > 0 || turn(c, d, a) * turn(c, d, b) > 0, cause);
    };
    std::map<Row, std::set<Row>> neighbours;
    for (std::size_t n = p.size(), i = 0; i < n; i++) {
        const Row &before = p[(i + n - 1) % n], &after = p[(i + 1) % n];
        require(!folds(before, p[i], after) && neighbours.insert({p[i], {before, after}}).second, cause);
    }
    std::set<Edge, decltype(is_below)> crossed(is_below);
    for (const auto& [vertex, ends] : neighbours)
        for (const Row& end : ends) {
            auto [edge, is_new] = crossed.insert({std::min(vertex, end), std::max(vertex, end)});
            require(is_new == (vertex < end), cause);
            auto above = is_new ? edge : crossed.erase(edge);
            if (above != crossed.begin() && above != crossed.end()) keep_apart(*std::prev(above), *above);
            if (is_new && std::next(above) != crossed.end()) keep_apart(*above, *std::next(above));
        }
    require(orientation(p) * turning >= 0, "the polygon before this line runs the wrong way round");
}
"#;
