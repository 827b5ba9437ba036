//! What a sentence says: steps of the input's layout, and claims about its values.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use duipai_generators::syntax::{Comparison, Domain, Expr, Function, Order};

use crate::layout::{Cell, Sort};
use crate::terms;

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// A condition, in the statement's own names and indices.
    Holds(Expr),
    Is(Expr, Property),
    /// No two of these values or their items are equal. A tuple stands for the values of one line.
    Distinct(Vec<Expr>),
    /// How often a letter appears in a string or, with none named, in the grid.
    Occurs {
        letter: char,
        within: Option<Expr>,
        sign: Comparison,
        count: Expr,
    },
    /// How often each number of its range appears in a list.
    Frequency {
        list: Expr,
        sign: Comparison,
        count: Expr,
    },
    Shape(Shape),
    /// Some query is of a kind that starts with one of these words.
    Asked(Vec<String>),
    /// A rule of the notation about the graph or the rows, such as `reaches(1, n)`.
    Graph(&'static str, Vec<Expr>),
    /// No three of the points lie on a line. They are a tuple of their coordinates.
    Noncollinear(Expr),
}

impl Claim {
    /// The values that it names.
    pub fn mentioned(&self) -> Vec<Expr> {
        match self {
            Claim::Holds(expr)
            | Claim::Noncollinear(expr)
            | Claim::Is(expr, _)
            | Claim::Frequency { list: expr, .. }
            | Claim::Occurs { within: Some(expr), .. } => terms::references(expr),
            Claim::Distinct(values) | Claim::Graph(_, values) => values.iter().flat_map(terms::references).collect(),
            Claim::Occurs { .. } | Claim::Shape(_) | Claim::Asked(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Sort(Sort),
    Letters(String),
    OneOf(Vec<String>),
    /// With whether the order is strict.
    Ordered(Order, bool),
    /// Of a run, or else of 1..n.
    Permutation(Option<Expr>),
    /// The fewest and the most decimal places.
    Places(u32, u32),
    Brackets,
    Palindrome,
    /// The strings on repeated lines all have one length.
    SameLength,
    /// It has the items of this list, in any order.
    Rearranges(Expr),
    /// Only this number may be an item twice.
    DistinctBut(Expr),
    NoLeadingZero,
    /// The number is written in base two.
    Binary,
    Pattern(String),
}

/// What is said of the input's edges, points or lists, without naming them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Tree,
    /// The input tells each vertex's parent.
    Rooted,
    Forest,
    Connected,
    /// Each vertex from each other, which says more of a directed graph.
    Reachable,
    Acyclic,
    Bipartite,
    Directed,
    Undirected,
    NoLoops,
    NoRepeatedEdges,
    /// Not even in the other direction.
    NoOppositeEdges,
    Loops,
    RepeatedEdges,
    Disconnected,
    /// Something that no rule reads, such as "a ring".
    Unclear,
    Permutation,
    Convex,
    NoStraightAngles,
    Clockwise,
    Anticlockwise,
}

impl Shape {
    /// Whether it rules out any input.
    pub fn restricts(self) -> bool {
        !matches!(self, Shape::Directed | Shape::Undirected | Shape::Loops | Shape::RepeatedEdges | Shape::Disconnected)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// The format expresses it, or its sentence is unread.
    Firm,
    /// A passing word, as "the tree" in the story. It is used where the layout and the samples bear it out.
    Hint,
    /// It follows words that were not understood, which may deny or limit it. It only makes a guess better.
    Doubtful,
    /// A formula in the notes, which may be about a sample or a subtask. It is doubtful, and listed if it matters.
    Noted,
    /// It holds in the subtask of this number.
    Subtask(usize),
}

impl Force {
    pub fn is_doubtful(self) -> bool {
        matches!(self, Force::Doubtful | Force::Noted)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A new line starts. With `is_first`, it is called the first of something.
    Line {
        is_first: bool,
    },
    /// So many lines or blocks follow.
    Lines(Option<Expr>),
    /// What follows is on each of the repeated lines.
    EachLine,
    /// What follows is in each test case, or in each of the repeated blocks.
    EachBlock {
        is_case: bool,
    },
    /// The next line is the last, and follows any test cases.
    LastLine,
    /// Each test case starts with an empty line.
    BlankBeforeCase,
    /// One kind of the repeated lines starts with this word.
    Kind(String),
    Cells(Vec<Cell>),
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub steps: Vec<Step>,
    pub claims: Vec<(Claim, Force)>,
    /// The first bytes of the sentence that no rule took.
    pub leftover: Option<Range<usize>>,
    /// The tokens that were passed over where they might state a rule for all tests.
    pub passed: Vec<usize>,
    /// It may put more on a line than its steps say: after "then", under an "if", or in what seemed an explanation.
    pub may_hide_values: bool,
    /// The steps do not say where its values have spaces or line breaks between them.
    pub has_open_spacing: bool,
    /// It says that there are several test cases.
    pub announces_cases: bool,
    /// Its totals are over all test cases.
    pub spans_cases: bool,
    /// The values that its explanations give a meaning to.
    pub literals: Vec<String>,
    /// What it quotes, if it is in the story.
    pub quotes: Vec<String>,
    /// The runs of names in it, such as "Monday, Tuesday or Friday".
    pub enumerations: Vec<Vec<String>>,
    /// The first words of the kinds of line that it is about, if it is not about all.
    pub tags: Vec<String>,
    /// The values that it declares.
    pub values: Vec<usize>,
    /// All its words, if it is in the input section.
    pub words: Vec<String>,
}

impl Display for Claim {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Claim::Holds(condition) => write!(out, "{condition}"),
            Claim::Is(value, Property::Permutation(range)) => {
                write!(
                    out,
                    "{value} is a permutation{}",
                    range.as_ref().map_or(String::new(), |it| format!(" of {it}"))
                )
            }
            Claim::Is(value, Property::Rearranges(other)) => write!(out, "{value} is a rearrangement of {other}"),
            Claim::Is(value, Property::DistinctBut(exempt)) => write!(out, "{value} is distinct but for {exempt}"),
            Claim::Is(value, Property::Sort(sort)) => write!(out, "{value} is {sort:?}"),
            Claim::Is(value, Property::Letters(letters)) => {
                write!(out, "{value} is {}", Domain::Letters(letters.clone()))
            }
            Claim::Is(value, Property::OneOf(words)) => write!(out, "{value} in {}", Domain::Words(words.clone())),
            Claim::Is(value, property) => write!(out, "{value} is {property:?}"),
            Claim::Distinct(values) => write!(out, "{}", Expr::call(Function::Distinct, values.clone())),
            Claim::Occurs { letter, sign, count, .. } => write!(out, "count({letter}) {} {count}", sign.sign()),
            Claim::Frequency { list, sign, count } => write!(out, "count(each {list}) {} {count}", sign.sign()),
            Claim::Asked(tags) => write!(out, "asked({})", tags.join(", ")),
            Claim::Graph(rule, arguments) => {
                write!(out, "{rule}({})", arguments.iter().map(Expr::to_string).collect::<Vec<_>>().join(", "))
            }
            Claim::Noncollinear(points) => write!(out, "noncollinear{points}"),
            Claim::Shape(shape) => write!(out, "{shape:?}"),
        }
    }
}

/// In short, as the examples of the grammar have it.
impl Display for Reading {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let step = |step: &Step| match step {
            Step::Line { .. } => "line".into(),
            Step::Lines(count) => format!("{} lines", count.as_ref().map_or("some".into(), Expr::to_string)),
            Step::EachLine => "each line".into(),
            Step::EachBlock { is_case } => if *is_case { "each case" } else { "each block" }.into(),
            Step::LastLine => "last".into(),
            Step::BlankBeforeCase => "blank".into(),
            Step::Kind(tag) => format!("kind {tag}"),
            Step::Cells(cells) => format!("{} more", cells.len()),
        };
        let claim = |(claim, force): &(Claim, Force)| match force {
            Force::Firm => claim.to_string(),
            Force::Hint => format!("perhaps {claim}"),
            Force::Doubtful | Force::Noted => format!("doubtfully {claim}"),
            Force::Subtask(_) => format!("partly {claim}"),
        };
        let leftover = self.leftover.as_ref().map(|_| "unread".into());
        out.write_str(
            &self
                .steps
                .iter()
                .map(step)
                .chain(self.claims.iter().map(claim))
                .chain(leftover)
                .collect::<Vec<String>>()
                .join("; "),
        )
    }
}
