//! Places the parts of a figure for its SVG picture.

use std::collections::HashMap;
use std::f64::consts::TAU;
use std::ops::Range;

use duipai_generators::layout::{Edge, Figure};
use serde::Serialize;

use crate::report::forest::{self, Node};

type Point = (f64, f64);

const RADIUS: f64 = 14.0;
/// Between neighbouring vertices.
const GAP: f64 = 56.0;
const CELL: f64 = 28.0;
const POLYGON_SIDE: f64 = 280.0;
const MARGIN: f64 = 52.0;
const MAX_VERTICES: usize = 40;
const MAX_CELLS: usize = 2500;

#[derive(Default, Serialize)]
pub struct Picture {
    title: &'static str,
    /// Left, top, width and height.
    frame: [f64; 4],
    shapes: Vec<Shape>,
    labels: Vec<Label>,
}

#[derive(Serialize)]
struct Shape {
    class: &'static str,
    path: String,
}

#[derive(Serialize)]
struct Label {
    class: &'static str,
    at: Point,
    text: String,
}

impl Picture {
    pub fn of(figure: &Figure) -> Option<Self> {
        match figure {
            Figure::Graph { vertices, edges, is_directed } => {
                (vertices.clone().count() <= MAX_VERTICES).then(|| Self::of_graph(vertices, edges, *is_directed))
            }
            Figure::Grid(rows) => (1..=MAX_CELLS).contains(&rows.iter().flatten().count()).then(|| Self::of_grid(rows)),
            Figure::Polygon(corners) => (!corners.is_empty()).then(|| Self::of_polygon(corners)),
        }
    }

    fn around(title: &'static str, points: impl Iterator<Item = Point> + Clone) -> Self {
        let ((left, top), (right, bottom)) = extent(points);
        let frame = [left - MARGIN, top - MARGIN, right - left + 2.0 * MARGIN, bottom - top + 2.0 * MARGIN];
        Self { title, frame, ..Self::default() }
    }

    fn shape(&mut self, class: &'static str, path: String) {
        self.shapes.push(Shape { class, path });
    }

    fn label(&mut self, class: &'static str, at: Point, text: impl ToString) {
        self.labels.push(Label { class, at, text: text.to_string() });
    }

    fn of_graph(vertices: &Range<i64>, edges: &[Edge], is_directed: bool) -> Self {
        let trees = forest::trees(vertices, edges);
        let mut places = HashMap::new();
        match &trees {
            Some(trees) => _ = trees.iter().fold(0.0, |left, tree| hang(tree, (left, 0.0), &mut places)),
            None => places.extend(vertices.clone().zip(circle(vertices.clone().count()))),
        }
        let is_tree = trees.is_some_and(|trees| trees.len() == 1);
        let mut picture = Self::around(if is_tree { "tree" } else { "graph" }, places.values().copied());
        let mut parallel = HashMap::<_, usize>::new();
        for edge in edges {
            let earlier = parallel.entry((edge.from.min(edge.to), edge.from.max(edge.to))).or_default();
            picture.edge(edge, places[&edge.from], places[&edge.to], *earlier, is_directed);
            *earlier += 1;
        }
        for vertex in vertices.clone() {
            picture.shape("vertex", disc(places[&vertex], RADIUS));
            picture.label("name", places[&vertex], vertex);
        }
        picture
    }

    /// `earlier` edges join the same vertices, so this one bends around them.
    fn edge(&mut self, edge: &Edge, from: Point, to: Point, earlier: usize, is_directed: bool) {
        if edge.from == edge.to {
            // A graph with a loop lies on a circle around the origin, so the loop points away from that.
            let radius = 10.0 + 4.0 * earlier as f64;
            let outwards = |distance: f64| towards(from, (0.0, 0.0), -distance);
            self.shape("edge", disc(outwards(RADIUS + radius - 5.0), radius));
            return self.label("weight", outwards(RADIUS + 2.0 * radius), &edge.label);
        }
        let side = if (earlier % 2 == 1) == (edge.from < edge.to) { 1.0 } else { -1.0 };
        let bend = side * earlier.div_ceil(2) as f64 * 40.0 / (to.0 - from.0).hypot(to.1 - from.1);
        let control = (from.0.midpoint(to.0) + bend * (to.1 - from.1), from.1.midpoint(to.1) - bend * (to.0 - from.0));
        let tip = towards(to, control, RADIUS);
        self.shape("edge", format!("M{} Q{} {}", pair(from), pair(control), pair(tip)));
        if is_directed {
            let base = towards(tip, control, 10.0);
            let wing = ((base.1 - tip.1) * 0.4, (tip.0 - base.0) * 0.4);
            self.shape("arrow", closed([tip, (base.0 + wing.0, base.1 + wing.1), (base.0 - wing.0, base.1 - wing.1)]));
        }
        let along = |share: f64| {
            let blend = |a: f64, control: f64, b: f64| {
                (1.0 - share).powi(2) * a + 2.0 * share * (1.0 - share) * control + share.powi(2) * b
            };
            (blend(from.0, control.0, to.0), blend(from.1, control.1, to.1))
        };
        let is_free =
            |at: &Point| self.labels.iter().all(|label| (label.at.0 - at.0).hypot(label.at.1 - at.1) > RADIUS + 4.0);
        let place = [0.5, 0.3, 0.7].map(along).into_iter().find(is_free).unwrap_or(along(0.4));
        self.label("weight", place, &edge.label);
    }

    fn of_grid(rows: &[Vec<String>]) -> Self {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let longest = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let width = CELL.max(8.0 * longest as f64 + 10.0);
        let centre = |row: usize, column: usize| (column as f64 * width, row as f64 * CELL);
        let (right, bottom) = centre(rows.len() + 1, columns + 1);
        let mut picture = Self {
            title: "grid",
            frame: [width / 2.0 - CELL, -CELL / 2.0, right + CELL - width / 2.0, bottom + CELL / 2.0],
            ..Self::default()
        };
        (1..=columns).for_each(|column| picture.label("axis", centre(0, column), column));
        for (row, cells) in (1..).zip(rows) {
            picture.label("axis", ((width - CELL) / 2.0, centre(row, 0).1), row);
            for (column, cell) in (1..).zip(cells) {
                let (x, y) = centre(row, column);
                let square = format!("M{} h{width} v{CELL} h-{width} z", pair((x - width / 2.0, y - CELL / 2.0)));
                picture.shape(if cell == "#" { "wall" } else { "cell" }, square);
                if !["#", "."].contains(&cell.as_str()) {
                    picture.label("name", (x, y), cell);
                }
            }
        }
        picture
    }

    /// To scale, and with y upwards.
    fn of_polygon(corners: &[Point]) -> Self {
        let ((left, bottom), (right, top)) = extent(corners.iter().copied());
        let scale = POLYGON_SIDE / (right - left).max(top - bottom).max(f64::MIN_POSITIVE.sqrt());
        let places: Vec<_> = corners.iter().map(|(x, y)| ((x - left) * scale, (top - y) * scale)).collect();
        let middle = ((right - left) * scale / 2.0, (top - bottom) * scale / 2.0);
        let mut picture = Self::around("polygon", places.iter().copied());
        picture.shape("area", closed(places.iter().copied()));
        for (number, (&place, (x, y))) in (1..).zip(places.iter().zip(corners)) {
            picture.shape("arrow", disc(place, 3.0));
            let text = format!("{number}: ({x}, {y})");
            let is_brief = text.len() <= 16 && corners.len() <= 12;
            picture.label("weight", towards(place, middle, -14.0), if is_brief { text } else { number.to_string() });
        }
        picture
    }
}

/// Places a tree with its top left corner at `corner`, and returns where the next one may start.
fn hang(node: &Node, corner: Point, places: &mut HashMap<i64, Point>) -> f64 {
    let (left, top) = corner;
    let right = node.children.iter().fold(left, |left, child| hang(child, (left, top + GAP), places)).max(left + GAP);
    places.insert(node.vertex, (left.midpoint(right - GAP), top));
    right
}

fn circle(count: usize) -> impl Iterator<Item = Point> {
    let radius = (count as f64 * GAP / TAU).max(1.4 * GAP);
    (0..count)
        .map(move |index| (TAU * index as f64 / count as f64).sin_cos())
        .map(move |(x, y)| (radius * x, -radius * y))
}

/// The least and the greatest of each coordinate.
fn extent(points: impl Iterator<Item = Point> + Clone) -> (Point, Point) {
    let corner =
        |pick: fn(f64, f64) -> f64| points.clone().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default();
    (corner(f64::min), corner(f64::max))
}

fn towards(from: Point, to: Point, distance: f64) -> Point {
    let share = distance / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

fn pair((x, y): Point) -> String {
    format!("{x:.1},{y:.1}")
}

fn closed(corners: impl IntoIterator<Item = Point>) -> String {
    format!("M{} z", corners.into_iter().map(pair).collect::<Vec<_>>().join(" "))
}

fn disc((x, y): Point, radius: f64) -> String {
    let half = |sign: f64| format!("a{radius},{radius} 0 0 0 {},0", sign * 2.0 * radius);
    format!("M{} {} {} z", pair((x - radius, y)), half(1.0), half(-1.0))
}
