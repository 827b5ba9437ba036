//! The steps that a program takes to read an input.

use crate::syntax::Expr;

#[derive(Clone, Debug)]
pub enum Step {
    /// Starts a line, and takes these steps on it.
    Line(Vec<Step>),
    Value(Value),
    /// Over lines or, within a line, over its values.
    Loop(Loop),
    /// The steps for each word that the variable, which was read just before, may be.
    Kinds(Value, Vec<(String, Vec<Step>)>),
    /// What holds once the steps before it are taken.
    Rule(Expr),
    /// A rule that is no expression, in the notation's words.
    Remark(String),
}

#[derive(Clone, Debug)]
pub struct Value {
    /// As the format's expressions call it.
    pub name: String,
    /// A name that no other value has, and that programs can use.
    pub variable: String,
    pub kind: Type,
    /// The loops around it, other than that over test cases.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Integer,
    Decimal,
    Letter,
    Word,
    /// The rest of the line, which may be empty or have spaces.
    Text,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub times: Times,
    pub body: Vec<Step>,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub enum Times {
    Exactly(Expr),
    ToEndOfLine,
    /// Up to this word, within a line.
    UntilWord(String),
    ToEndOfInput,
    /// Up to a line of these words.
    Until(String),
}

/// What the repetitions are together.
#[derive(Clone, Debug)]
pub enum Role {
    /// Lines whose number `i` the format can use.
    Repeat,
    /// The items of an array.
    Items,
    TestCases,
    Edges {
        vertices: Expr,
        first: i64,
        is_directed: bool,
    },
    /// Each starts with the parent of the next vertex after the root.
    Parents {
        root: i64,
    },
    Grid,
    Polygon,
}

impl Step {
    pub fn reads_nothing(&self) -> bool {
        matches!(self, Step::Rule(_) | Step::Remark(_))
    }

    /// The step itself, and all those within it.
    pub fn parts(&self) -> Vec<&Step> {
        let inner: Vec<&Step> = match self {
            Step::Line(steps) | Step::Loop(Loop { body: steps, .. }) => steps.iter().collect(),
            Step::Kinds(_, kinds) => kinds.iter().flat_map(|(_, steps)| steps).collect(),
            Step::Value(_) | Step::Rule(_) | Step::Remark(_) => Vec::new(),
        };
        [self].into_iter().chain(inner.into_iter().flat_map(Step::parts)).collect()
    }
}

/// Those that the steps read, in order and with each variable once.
pub fn values(steps: &[Step]) -> Vec<&Value> {
    let mut values: Vec<&Value> = Vec::new();
    for step in steps.iter().flat_map(Step::parts) {
        if let Step::Value(value) = step
            && values.iter().all(|known| known.variable != value.variable)
        {
            values.push(value);
        }
    }
    values
}
