//! Convex polygons. No three vertices are on a line, unless the polygon is `weakly` convex.

use super::{Turning, by_angle, corner, folds, minus, orientation, require_room, square, turn};
use crate::arithmetic::gcd;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::MAX_VALUES;
use crate::random::Random;
use crate::range::Range;
use crate::structures::rows::{Columns, Frame, Row, RowRule};
use crate::syntax;

#[derive(Debug)]
struct Convex {
    is_weak: bool,
    turning: Turning,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure, columns: Columns, turning: Turning) -> Lowered<()> {
    let (is_weak, count, width) = (said.is("weakly"), columns.count.clone(), columns.width(lowering, 0));
    let (needed, room) = match width {
        _ if is_weak => (count, width.op(Op::Mul, 4)),
        Expr::Const(width) => {
            let enough = count.eval(&lowering.model.declared_spans()).hi.clamp(0, MAX_VALUES.into());
            (count, Expr::Const(most_corners(width, enough as usize) as i128))
        }
        // A square has room for about 3.5 w^(2/3) corners, and never for more than 4 w^(2/3).
        _ => (count.op(Op::Pow, 3), width.op(Op::Pow, 2).op(Op::Mul, 64)),
    };
    require_room(lowering, &columns, needed, room, "vertices of a convex polygon");
    columns.place(lowering, Convex { is_weak, turning }, said.at.0)
}

/// One of each two opposite directions on the lattice, the shortest first by |x| + |y|.
fn directions() -> impl Iterator<Item = Row> {
    let of_length = |length: i64| {
        let is_primitive = move |&y: &i64| gcd(length as u128, y as u128) == 1;
        // A direction and the one at right angles to it take as much width as height.
        (0..length).filter(is_primitive).flat_map(move |y| [[length - y, y, 0], [-y, length - y, 0]])
    };
    (1..).flat_map(of_length)
}

/// Edges differ in direction and go once round the square, which limits their number. It counts past `enough` no further.
fn most_corners(width: i128, enough: usize) -> usize {
    let mut perimeter = 0;
    let lengths = directions().flat_map(|[x, y, _]| [i128::from(x.abs() + y); 2]).take(enough + 1);
    let fits = |length: &i128| {
        perimeter += length;
        perimeter <= 4 * width
    };
    lengths.take_while(fits).count()
}

/// The corners of the polygon that has these edges in some order, with its lowest coordinates at 0.
fn assembled(mut edges: Vec<Row>) -> Vec<Row> {
    edges.retain(|&edge| edge != Row::default());
    edges.sort_unstable_by(by_angle);
    let (mut corners, mut at) = (Vec::with_capacity(edges.len()), Row::default());
    for side in edges.chunk_by(|a, b| by_angle(a, b).is_eq()) {
        corners.push(at);
        side.iter().for_each(|edge| at = [at[0] + edge[0], at[1] + edge[1], 0]);
    }
    let bottom = corners.iter().map(|corner| corner[1]).min().unwrap_or(0);
    corners.iter_mut().for_each(|corner| corner[1] -= bottom);
    corners
}

/// Random steps that go from one end of the range to the other and back.
fn round_trip(rng: &mut Random, steps: usize, width: i64) -> Vec<i64> {
    let mut stops: Vec<i64> = (2..steps).map(|_| rng.within(Range::new(0, width))).collect();
    stops.sort_unstable();
    let (mut reached, mut trip) = ([0, 0], Vec::with_capacity(steps));
    let ways = stops.into_iter().map(|stop| (rng.below(2), stop));
    for (way, stop) in ways.chain([(0, width), (1, width)]) {
        trip.push([1, -1][way] * (stop - std::mem::replace(&mut reached[way], stop)));
    }
    trip
}

/// Valtr's method. In a small square some edges are parallel, which leaves fewer corners.
fn random(rng: &mut Random, edges: usize, width: i64, height: i64) -> Vec<Row> {
    let (across, mut up) = (round_trip(rng, edges, width), round_trip(rng, edges, height));
    rng.shuffle(&mut up);
    assembled(across.into_iter().zip(up).map(|(x, y)| [x, y, 0]).collect())
}

/// The smallest polygon of so many corners whose opposite edges are parallel, enlarged to fit.
fn tightest(corners: usize, width: i64) -> Option<Vec<Row>> {
    let edges = directions().take(corners.div_ceil(2)).flat_map(|[x, y, _]| [[x, y, 0], [-x, -y, 0]]);
    let polygon = assembled(edges.collect());
    let scale = width / polygon.iter().map(|corner| corner[0].max(corner[1])).max()?;
    (scale > 0).then(|| polygon.into_iter().map(|corner| corner.map(|it| it * scale)).collect())
}

/// A strictly convex polygon within `0..=width`.
pub fn strict(rng: &mut Random, count: usize, width: i64) -> Option<Vec<Row>> {
    // Leaving out a stretch of the corners makes an arc with one long edge.
    let is_arc = rng.one_in(6);
    let corners = if is_arc { 2 * count } else { count };
    let is_roomy = count < 20 || (corners as i128).pow(3) < i128::from(width).pow(2) / 16;
    let height = if rng.one_in(6) { 1 + rng.scaled(width as u64 - 1) as i64 } else { width };
    let edges = corners + corners / 16 + rng.below(2);
    let random = (is_roomy && !rng.one_in(6)).then(|| random(rng, edges, width, height));
    let tight = || tightest(corners, width).or_else(|| tightest(count, width));
    let mut polygon = random.filter(|polygon| polygon.len() >= count).or_else(tight)?;
    let (first, mut unwanted, mut left) = (rng.below(polygon.len()), polygon.len() - count, polygon.len());
    polygon.rotate_left(first);
    polygon.retain(|_| {
        let goes = unwanted > 0 && (is_arc || rng.below(left) < unwanted);
        (unwanted, left) = (unwanted - usize::from(goes), left - 1);
        !goes
    });
    Some(polygon)
}

/// A polygon with fewer corners than vertices. It is enlarged so that its edges pass through enough lattice points.
fn weak(rng: &mut Random, count: usize, corners: usize, width: i64) -> Option<Vec<Row>> {
    let scale = count.div_ceil(corners) as i64;
    let outline = (scale <= width).then(|| strict(rng, corners, width / scale))??;
    let (mut polygon, mut wanted, mut left) = (Vec::new(), count - corners, corners * (scale as usize - 1));
    for [_, from, to] in (0..corners).map(|index| corner(&outline, index)) {
        let (start, step) = (from.map(|it| it * scale), minus(to, from));
        polygon.push(start);
        for steps in 1..scale {
            if rng.below(left) < wanted {
                polygon.push([start[0] + steps * step[0], start[1] + steps * step[1], 0]);
                wanted -= 1;
            }
            left -= 1;
        }
    }
    Some(polygon)
}

/// Moves a polygon from `0..=width` into the range.
pub fn moved(polygon: Vec<Row>, range: Range) -> Vec<Row> {
    polygon.into_iter().map(|[x, y, _]| [range.lo + x, range.lo + y, 0]).collect()
}

impl RowRule for Convex {
    fn fault(&self, polygon: &[Row], frame: &Frame) -> Option<String> {
        let at =
            |index: usize, fault: &str| Some(format!("the polygon before this line {fault} at vertex {}", index + 1));
        // The first few vertices are a convex polygon too, unless they are on a line.
        let is_flat = (2..polygon.len()).all(|index| turn(polygon[0], polygon[1], polygon[index]) == 0);
        if is_flat && polygon.len() < frame.count && (self.is_weak || polygon.len() < 3) {
            let doubles_back = |&index: &usize| folds(corner(polygon, index));
            let stands_still = polygon.len() > 1 && polygon[0] == polygon[1];
            return (1..polygon.len() - 1)
                .find(doubles_back)
                .or(stands_still.then_some(1))
                .and_then(|it| at(it, "doubles back"));
        }
        let (way, mut reversals) = (orientation(polygon), 0);
        for (index, [a, b, c]) in (0..polygon.len()).map(|index| (index, corner(polygon, index))) {
            reversals += usize::from((a < b) != (b < c));
            match turn(a, b, c) {
                _ if folds([a, b, c]) => return at(index, "doubles back"),
                0 if !self.is_weak => return at(index, "goes straight on"),
                own if own * way < 0 => return at(index, "is not convex"),
                _ if reversals > 2 => return at(index, "winds round again"),
                _ => {}
            }
        }
        self.turning.fault(polygon)
    }

    fn least_width(&self, frame: &Frame) -> Option<u64> {
        let count = frame.count as u64;
        Some(if self.is_weak { count / 2 + 1 } else { count * (count.isqrt() + 1) / 6 + 2 })
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let range = square(frame)?;
        let (count, width) = (frame.count, range.width() as i64);
        let corners = 3 + rng.scaled(count as u64 - 3) as usize;
        let polygon = match self.is_weak {
            true => [corners, count.min(4), count.min(4)].into_iter().find_map(|it| weak(rng, count, it, width))?,
            false => strict(rng, count, width)?,
        };
        Some(self.turning.list(rng, moved(polygon, range)))
    }

    fn is_unordered(&self) -> bool {
        false
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![super::CPP, CPP], format!("convex(rows, {}, {})", self.is_weak, self.turning as i8))
    }
}

const CPP: &str = r#"inline void convex(const Rows& p, bool is_weak, int turning) {
    int way = orientation(p), reversals = 0;
    for (std::size_t n = p.size(), i = 0; i < n; i++) {
        const Row &a = p[(i + n - 1) % n], &b = p[i], &c = p[(i + 1) % n];
        reversals += (a < b) != (b < c);
        bool bends_well = turn(a, b, c) == 0 ? is_weak : turn(a, b, c) == way;
        require(bends_well && !folds(a, b, c) && reversals <= 2, "the polygon before this line is not convex");
    }
    require(way * turning >= 0, "the polygon before this line runs the wrong way round");
}
"#;
