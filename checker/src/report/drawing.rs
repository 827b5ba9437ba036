//! Draws a small tree, graph or grid with the characters of a terminal.

use std::ops::Range;

use duipai_generators::layout::{Edge, Figure};

use super::forest::{self, Node};

const MAX_LINES: usize = 24;
const MAX_COLUMNS: usize = 72;

/// `None` for one that is too large to take in, or that says no more than the numbers.
pub fn lines(figure: &Figure) -> Option<Vec<String>> {
    let lines = match figure {
        Figure::Graph { edges, .. } if edges.is_empty() => return None,
        Figure::Graph { vertices, edges, is_directed } => match forest::trees(vertices, edges).filter(|_| !is_directed)
        {
            Some(trees) => trees.iter().flat_map(tree).collect(),
            None => graph(vertices, edges, *is_directed),
        },
        Figure::Grid(rows) if rows.iter().flatten().count() > 1 => grid(rows),
        Figure::Grid(_) | Figure::Polygon(_) => return None,
    };
    let fits = lines.len() <= MAX_LINES && lines.iter().all(|line| line.chars().count() <= MAX_COLUMNS);
    fits.then(|| lines.iter().map(|line| line.trim_end().to_owned()).collect())
}

fn tree(node: &Node) -> Vec<String> {
    let label = node.edge.filter(|edge| !edge.label.is_empty()).map(|edge| format!(" ({})", edge.label));
    let mut lines = vec![format!("{}{}", node.vertex, label.unwrap_or_default())];
    for (index, child) in node.children.iter().enumerate() {
        let (branch, trunk) = if index + 1 == node.children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
        let margins = [branch].into_iter().chain(std::iter::repeat(trunk));
        lines.extend(margins.zip(tree(child)).map(|(margin, line)| format!("{margin}{line}")));
    }
    lines
}

/// Each vertex is a row, and each edge a column that joins two rows, with its label below.
fn graph(vertices: &Range<i64>, edges: &[Edge], is_directed: bool) -> Vec<String> {
    let margin = (vertices.end - 1).to_string().len();
    let width = |edge: &Edge| edge.label.chars().count().max(2) + 1;
    let mark = |edge: &Edge, vertex: i64| match vertex {
        _ if vertex == edge.from && vertex == edge.to => '↺',
        _ if vertex == edge.to && is_directed => ['▲', '▼'][usize::from(edge.from < edge.to)],
        _ if vertex == edge.from || vertex == edge.to => '●',
        _ if (edge.from.min(edge.to)..edge.from.max(edge.to)).contains(&vertex) => '│',
        _ => '─',
    };
    let row = |vertex: i64| {
        let columns = edges.iter().map(|edge| format!("{:─<1$}", mark(edge, vertex), width(edge)));
        format!("{vertex:>margin$} ─{}", String::from_iter(columns))
    };
    let labels = String::from_iter(edges.iter().map(|edge| format!("{:<1$}", edge.label, width(edge))));
    let labels = (!labels.trim().is_empty()).then(|| format!("{:margin$}  {labels}", ""));
    vertices.clone().map(row).chain(labels).collect()
}

/// In columns, with the numbers of the rows and the columns around them.
fn grid(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width =
        rows.iter().flatten().map(|cell| cell.chars().count()).chain([columns.to_string().len()]).max().unwrap_or(1);
    let margin = rows.len().to_string().len();
    let cell = |cell: &String| match cell.as_str() {
        "#" => "█".repeat(width + 1),
        "." => format!(" {:>width$}", "·"),
        _ => format!(" {cell:>width$}"),
    };
    let numbers = String::from_iter((1..=columns).map(|column| format!(" {column:>width$}")));
    let row = |(number, row): (usize, &Vec<String>)| {
        format!("{number:>margin$} │{}", String::from_iter(row.iter().map(cell)))
    };
    [format!("{:margin$}  {numbers}", "")].into_iter().chain((1..).zip(rows).map(row)).collect()
}
