//! Lines, blocks and values.

use super::expression::Expr;

/// A byte offset in the text that was parsed. Built trees use the default, and no comparison looks at it.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct At(pub usize);

impl PartialEq for At {
    fn eq(&self, _: &At) -> bool {
        true
    }
}

/// A whole format. `{}` prints it on one line, and `{:#}` with one statement on each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    pub statements: Vec<Statement>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// `n: 1..9, k: 1..n`. Conditions alone make no line of the input, and a grid or a graph makes several.
    Line(Vec<Item>),
    /// `""`, an empty line.
    Blank(At),
    Repeat(Repeat),
    /// `1, x: 1..9 | 2`
    Kinds(Vec<LineKind>),
}

impl Statement {
    pub fn line(items: impl IntoIterator<Item = impl Into<Item>>) -> Statement {
        Statement::Line(items.into_iter().map(Into::into).collect())
    }
}

/// `repeat n { ... }` or `cases t { ... }`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// With a range, the repetitions run up to the line of fixed words that follows, or to the end of the input.
    pub count: Count,
    /// Whether each repetition is a test case of its own.
    pub is_cases: bool,
    /// `distinct` with no names, or `distinct(x, y)`.
    pub distinct: Option<Vec<String>>,
    pub body: Vec<Statement>,
    pub at: At,
}

impl Repeat {
    pub fn new(count: impl Into<Count>, body: Vec<Statement>) -> Repeat {
        Repeat { count: count.into(), is_cases: false, distinct: None, body, at: At::default() }
    }
}

/// A number of items or repetitions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    Exactly(Expr),
    /// The input does not state it.
    Between(Expr, Expr),
}

impl<T: Into<Expr>> From<T> for Count {
    fn from(count: T) -> Count {
        Count::Exactly(count.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineKind {
    pub tag: Word,
    /// The rest of the line that the tag starts.
    pub items: Vec<Item>,
    /// The lines after it.
    pub below: Vec<Statement>,
}

/// A name, or a word or number that stands in the input as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub at: At,
}

impl From<&str> for Word {
    fn from(text: &str) -> Word {
        Word { text: text.into(), at: At::default() }
    }
}

/// What commas separate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Field(Field),
    /// `"END"` or `0`.
    Fixed(Word),
    Inline(Inline),
    /// `{ 1, x: 1..9 | 2 }`, the ways in which a line can go on to its end.
    Kinds(Vec<LineKind>),
    /// `l < r`, `sum n <= 2e5`, `x in s` or `distinct(a, b)`.
    Condition(Expr),
    Change(Change),
    Structure(Structure),
}

impl From<Field> for Item {
    fn from(field: Field) -> Item {
        Item::Field(field)
    }
}

impl From<Expr> for Item {
    fn from(condition: Expr) -> Item {
        Item::Condition(condition)
    }
}

impl From<Structure> for Item {
    fn from(structure: Structure) -> Item {
        Item::Structure(structure)
    }
}

/// `inline n { ... }`, a repeat within one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inline {
    pub count: Count,
    pub distinct: bool,
    pub items: Vec<Item>,
    pub at: At,
}

/// `n, m: 1..9`, `a[n]: sorted 1..9` or `g[h][w]: ".#"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub heads: Vec<Head>,
    pub values: Values,
}

impl Field {
    pub fn scalar(name: &str, values: Values) -> Field {
        Field { heads: vec![Head { name: name.into(), lengths: Vec::new() }], values }
    }

    pub fn array(name: &str, length: impl Into<Count>, values: Values) -> Field {
        Field { heads: vec![Head { name: name.into(), lengths: vec![length.into()] }], values }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub name: Word,
    /// None for a single value, one for an array or a string, and two for a grid.
    pub lengths: Vec<Count>,
}

/// What follows a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    pub domain: Domain,
    pub order: Order,
    pub distinct: bool,
    /// The letters of `once "SG"`.
    pub once: String,
    pub at: At,
}

impl Values {
    pub fn range(lo: impl Into<Expr>, hi: impl Into<Expr>) -> Values {
        Domain::Range(lo.into(), hi.into()).into()
    }
}

impl From<Domain> for Values {
    fn from(domain: Domain) -> Values {
        Values { domain, order: Order::Any, distinct: false, once: String::new(), at: At::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Any,
    Ascending,
    Descending,
}

/// What a value may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Range(Expr, Expr),
    /// `decimal(0..2) 0..9.5`, with the fewest and the most places.
    Decimal {
        places: (u32, u32),
        lo: Expr,
        hi: Expr,
    },
    /// Every letter of the alphabet, without spans such as `a-z`.
    Letters(String),
    /// `{add, -1}`
    Words(Vec<String>),
    /// What stands between the slashes of `/[0-9]+:[0-9]+/`.
    Pattern(String),
    /// Of 1..n, unless it has another domain.
    Permutation(Option<Box<Domain>>),
    Parents {
        root: i64,
    },
    Brackets,
    /// A string of digits without a leading zero.
    Number {
        positive: bool,
    },
}

impl Domain {
    /// The alphabet that the notation writes as `"a-z0-9"`.
    pub fn alphabet(spans: &str) -> Domain {
        Domain::Letters(super::alphabet::expand(spans))
    }
}

/// A change to a collection, such as `add x to s`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub action: Action,
    pub collection: Word,
    pub at: At,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Of a value, a tuple `(u, v)` or an unordered pair `{u, v}`.
    Add(Expr),
    Remove(Expr),
    /// `remove first from s`, as a queue does.
    RemoveFirst,
    /// `remove last from s`, as a stack does.
    RemoveLast,
    RemoveMin,
    RemoveMax,
    /// `clear s`
    Clear,
    /// `start s with 0`, before the repeat that changes it.
    Start(Expr),
    /// `replace x with y in s`, which changes every copy of x.
    Replace(Expr, Expr),
    /// `save s`, as its next version. It starts as version 0.
    Save,
    /// `restore s to k`
    Restore(Expr),
}

/// Words and arguments: `connected graph(n, m)`, `convex polygon(n): -9..9` or `reaches(1, n)`.
///
/// One that makes lines starts its statement, and the items after it are the rest of each of those lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Structure {
    /// The `e` of `e: tree(n)`, which names the edges as a collection.
    pub label: Option<String>,
    /// In lower case.
    pub adjectives: Vec<String>,
    pub noun: String,
    pub arguments: Vec<Expr>,
    /// What follows a colon.
    pub domain: Option<Domain>,
    /// `from 0`
    pub is_from_zero: bool,
    /// `u < v`
    pub is_ascending: bool,
    pub at: At,
}

impl Structure {
    /// `words` are the adjectives and then the noun, as in `"connected graph"`.
    pub fn new(words: &str, arguments: impl IntoIterator<Item = impl Into<Expr>>) -> Structure {
        let mut adjectives: Vec<String> = words.split_whitespace().map(String::from).collect();
        let noun = adjectives.pop().unwrap_or_default();
        Structure { adjectives, noun, arguments: arguments.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Whether it is one word of the input, which its label names.
    pub fn is_word(&self) -> bool {
        ["big", "expression"].contains(&self.noun.as_str())
    }

    pub fn is(&self, adjective: &str) -> bool {
        self.adjectives.iter().any(|own| own == adjective)
    }
}
