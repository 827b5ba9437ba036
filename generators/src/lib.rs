//! Input formats for contest problems.
//!
//! One description of the input gives a generator, an exhaustive enumerator, a validator and a
//! shrinker. `docs/input-formats.md` describes the notation.
//!
//! ```
//! use duipai_generators::Format;
//! use std::ops::ControlFlow;
//!
//! let format = Format::parse("n: 1..200000; a[n]: 1..3")?;
//! let input = format.draw(7, 1000);
//! assert_eq!(format.validate(input.text())?.size(), 1000);
//!
//! let smallest = format.shrink(input, |input| ControlFlow::Continue(input.size() >= 3));
//! assert_eq!(smallest.text(), b"3\n1 1 1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `syntax` turns text into a tree, and `lower` the tree into a `model`, which `analysis` checks. `walk` then visits the model in
// input order, taking values from `draw`, `enumerate`, `validate` or `shrink`; those that invent
// values ask `solver` which ones leave the rest of the input possible.
mod analysis;
mod arithmetic;
mod attack;
mod coverage;
mod cpp;
mod decimal;
mod draw;
mod enumerate;
mod error;
mod expr;
mod extremes;
mod fields;
mod format;
mod formula;
mod hints;
mod input;
mod interval;
pub mod layout;
mod lower;
mod model;
mod random;
mod range;
mod rule;
mod rules;
mod sequence;
mod shrink;
mod solver;
mod source;
mod structure;
mod structures;
pub mod syntax;
pub mod template;
mod validate;
mod vary;
mod walk;

pub use attack::{Attack, Attacks, Hack};
pub use coverage::Coverage;
pub use enumerate::Inputs;
pub use error::{FormatError, InputError};
pub use extremes::Extreme;
pub use fields::Field;
pub use format::Format;
pub use hints::{Hints, Table};
pub use input::Input;
pub use vary::{Dial, TestCases};
