//! The syntax tree of a format. Text parses to a [`Tree`], which prints back in one canonical form.
//!
//! ```
//! use duipai_generators::Format;
//! use duipai_generators::syntax::{Expr, Field, Statement, Tree, Values};
//!
//! let n = Field::scalar("n", Values::range(1, 200_000));
//! let a = Field::array("a", "n", Values::range(0, Expr::from("n") - 1));
//! let tree = Tree { statements: vec![Statement::line([n]), Statement::line([a])] };
//! assert_eq!(tree.to_string(), "n: 1..2e5; a[n]: 0..n-1");
//! assert_eq!(Tree::parse("n：[1, 200000]\na[n]: int 0…n−1")?, tree);
//! assert_eq!(Format::of(&tree)?.sizes(), 1..=200_000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod expression;
pub(crate) mod parse;
mod print;
mod tree;

pub use crate::interval::Span;
pub use expression::{Comparison, Expr, Function, Operator, Term};
pub use tree::{
    Action, At, Change, Count, Domain, Field, Head, Inline, Item, LineKind, Order, Repeat, Statement, Structure, Tree,
    Values, Word,
};
