//! The parts of an input that can be drawn.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Graph {
        vertices: Range<i64>,
        edges: Vec<Edge>,
        is_directed: bool,
    },
    /// The cells of each row.
    Grid(Vec<Vec<String>>),
    Polygon(Vec<(f64, f64)>),
}

/// Both ends are among the graph's vertices.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub from: i64,
    pub to: i64,
    /// The rest of its line, such as a weight.
    pub label: String,
}

/// Each of the `rows` is the words of one repetition.
impl Figure {
    pub(super) fn of_edges(vertices: Range<i64>, is_directed: bool, rows: &[&[&str]]) -> Option<Figure> {
        let edge = |row: &&[&str]| {
            let [from, to, label @ ..] = row else { return None };
            let vertex = |word: &str| word.parse().ok().filter(|vertex| vertices.contains(vertex));
            Some(Edge { from: vertex(from)?, to: vertex(to)?, label: label.join(" ") })
        };
        let edges = rows.iter().map(edge).collect::<Option<_>>()?;
        Some(Figure::Graph { vertices, edges, is_directed })
    }

    pub(super) fn of_parents(root: i64, rows: &[&[&str]]) -> Option<Figure> {
        let vertices = root..root + rows.len() as i64 + 1;
        let edge = |(row, to): (&&[&str], i64)| {
            let from = row.first()?.parse().ok().filter(|parent| vertices.contains(parent))?;
            Some(Edge { from, to, label: row[1..].join(" ") })
        };
        let edges = rows.iter().zip(root + 1..).map(edge).collect::<Option<_>>()?;
        Some(Figure::Graph { vertices, edges, is_directed: false })
    }

    pub(super) fn of_grid(rows: &[&[&str]], has_letters: bool) -> Figure {
        let cells = |row: &&[&str]| match has_letters {
            true => row.concat().chars().map(String::from).collect(),
            false => row.iter().map(|&word| word.to_owned()).collect(),
        };
        Figure::Grid(rows.iter().map(cells).collect())
    }

    pub(super) fn of_polygon(rows: &[&[&str]]) -> Option<Figure> {
        let coordinate = |word: Option<&&str>| word?.parse().ok().filter(|it: &f64| it.is_finite());
        let corner = |row: &&[&str]| Some((coordinate(row.first())?, coordinate(row.get(1))?));
        rows.iter().map(corner).collect::<Option<_>>().map(Figure::Polygon)
    }
}
