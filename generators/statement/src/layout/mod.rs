//! How the values lie on lines. `diagram` and `prose` propose layouts, and `fit` tries each on the samples.

pub mod diagram;
pub mod fit;
pub mod infer;
pub mod prose;
mod value;

use duipai_generators::syntax::Expr;

pub use value::{Length, Sort, Value};

/// A statement declares far fewer. The work on a layout grows faster than its values do.
pub const MAX_VALUES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Its place among the layout's values.
    Value(usize),
    Fixed(String),
    /// So many groups on one line.
    Inline(Expr, Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Line(Vec<Cell>),
    Repeat(Block),
    /// One line, of the kind that its first word chooses.
    Kinds(Vec<(String, Vec<Cell>)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// `None` if the statement does not say.
    pub count: Option<Expr>,
    pub is_cases: bool,
    pub body: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// Not all need have a place.
    pub values: Vec<Value>,
    pub parts: Vec<Part>,
    /// Some of it comes from the samples alone.
    pub is_inferred: bool,
}

impl Layout {
    /// The first words of its kinds of line.
    pub fn tags(&self) -> Vec<&str> {
        tags_in(&self.parts)
    }
}

fn tags_in(parts: &[Part]) -> Vec<&str> {
    let tags = parts.iter().flat_map(|part| match part {
        Part::Line(_) => Vec::new(),
        Part::Repeat(block) => tags_in(&block.body),
        Part::Kinds(kinds) => kinds.iter().map(|(tag, _)| tag.as_str()).collect(),
    });
    tags.collect()
}

pub fn values_in_cells(cells: &[Cell]) -> Vec<usize> {
    let values = |cell: &Cell| match cell {
        Cell::Value(id) => vec![*id],
        Cell::Fixed(_) => Vec::new(),
        Cell::Inline(_, cells) => values_in_cells(cells),
    };
    cells.iter().flat_map(values).collect()
}

/// In the order of the input.
pub fn values_in(parts: &[Part]) -> Vec<usize> {
    let values = |part: &Part| match part {
        Part::Line(cells) => values_in_cells(cells),
        Part::Repeat(block) => values_in(&block.body),
        Part::Kinds(kinds) => kinds.iter().flat_map(|(_, cells)| values_in_cells(cells)).collect(),
    };
    parts.iter().flat_map(values).collect()
}
