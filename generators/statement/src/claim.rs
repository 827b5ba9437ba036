//! What a sentence says about the input, before its symbols are tied to a layout.

use crate::formula::Chain;
use crate::sentence::Place;
use crate::term::{Symbol, Term};

#[derive(Clone, Debug)]
pub enum Claim {
    Chain(Chain),
    Condition(Term),
    Sum {
        term: Term,
        relation: &'static str,
        bound: Term,
        spans_tests: bool,
    },
    Has(Vec<Symbol>, Property),
    /// The tuple of these differs from line to line.
    DistinctTuples(Vec<Symbol>),
    /// A word of the notation, such as `tree` or `connected`, or `no loops`, `no multi` or `no opposite` edges.
    Graph(&'static str),
    /// The grid has this letter exactly once.
    Once(char),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Text,
    Letters(String),
    /// It is one of these.
    Words(Vec<String>),
    /// `brackets`, `number`, `positive number`, or `time` for hh:mm.
    Shape(&'static str),
    /// The least and the most places.
    Decimal(u32, u32),
    /// It has decimal places, but how many is not said.
    Real,
    /// Such as `distinct`, `sorted` or `permutation`.
    Arranged(&'static str),
    AtLeast(i128),
}

/// One sentence, as far as it was understood.
#[derive(Clone, Debug)]
pub struct Reading {
    pub place: Place,
    /// In plain English, with its formulas as plain text.
    pub text: String,
    /// The same, without what the claims have taken.
    pub rest: String,
    pub claims: Vec<Claim>,
    /// The kind of query that it is about, from 0.
    pub kind: Option<usize>,
    /// Whether the rest may say something about the input.
    pub has_remainder: bool,
}
