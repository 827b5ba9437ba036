//! The library's interface: everything that can be done with a format.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use crate::draw::Manner;
use crate::enumerate::Inputs;
use crate::error::{Diagnostic, FormatError, InputError};
use crate::input::Input;
use crate::model::{Id, Items, Model, Values};
use crate::syntax::{Tree, parse};
use crate::{analysis, cpp, draw, lower, shrink, validate};

/// With so many on one node, rules take minutes to give up on a size that has no input. Relations know which have one.
const MANY_RULES: usize = 9;

/// A description of a problem's valid inputs. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Format {
    pub(crate) model: Arc<Model>,
}

impl Format {
    /// Reads a format, refusing one that is impossible or oversized.
    pub fn parse(text: &str) -> Result<Format, FormatError> {
        parse::format(text).and_then(|tree| Format::lowered(&tree)).map_err(|it| FormatError::new(text, it))
    }

    /// Rules come first, since the bytes of stored tests depend on them. Relations take what rules cannot state or draw.
    fn lowered(tree: &Tree) -> Result<Format, Diagnostic> {
        let with_relations = || lower::format(tree, Items::Relations);
        let Ok(model) = lower::format(tree, Items::Rules) else { return with_relations().and_then(Format::checked) };
        let rules = model.nodes.iter().map(|node| node.rules().len()).max().unwrap_or(0);
        let has_less_room = |model: &Model, by_rules: &Format| {
            let mut model = model.clone();
            analysis::complete(&mut model).is_ok() && model.max_size() < by_rules.model.max_size()
        };
        let is_hopeless = || rules > 0 && with_relations().is_ok_and(analysis::is_disproved);
        match Format::checked_unless(model, &is_hopeless) {
            Ok(by_rules) if rules >= MANY_RULES => {
                let other = with_relations().ok().filter(|model| has_less_room(model, &by_rules));
                Ok(other.and_then(|model| Format::checked(model).ok()).unwrap_or(by_rules))
            }
            Err(refusal) if rules > 0 => with_relations().map_err(|_| refusal).and_then(Format::checked),
            outcome => outcome,
        }
    }

    /// The same for a tree. It goes by the tree's text, so that a mistake has a place, and so that whoever stores the
    /// text has the same format.
    pub fn of(tree: &Tree) -> Result<Format, FormatError> {
        Format::parse(&tree.to_string())
    }

    /// The format, if it parses and accepts each of the inputs. This is much quicker to fail than [`parse`](Self::parse).
    pub fn accepting<'a>(text: &str, mut inputs: impl Iterator<Item = &'a [u8]>) -> Option<Format> {
        let tree = parse::format(text).ok()?;
        let model = model_of(&tree).ok()?;
        // A page does not show an empty last line.
        let accepts = |input: &[u8]| {
            [input, &[input, b"\n"].concat()].iter().any(|text| validate::validate(&model, text).is_ok())
        };
        inputs.all(accepts).then(|| Format::lowered(&tree).ok())?
    }

    /// Tightens named values, as in `n: 1..20, a: 1..2`. The result accepts only inputs that
    /// `self` accepts.
    pub fn narrowed(&self, bounds: &str) -> Result<Format, FormatError> {
        lower::narrow(&self.model, bounds)
            .and_then(Format::checked)
            .map_err(|diagnostic| FormatError::new(bounds, diagnostic))
    }

    fn checked(model: Model) -> Result<Format, Diagnostic> {
        Format::checked_unless(model, &|| false)
    }

    fn checked_unless(mut model: Model, is_hopeless: &dyn Fn() -> bool) -> Result<Format, Diagnostic> {
        analysis::complete(&mut model)?;
        // The solver only estimates what these need, so they take an actual input as proof.
        let sums = model.sums.iter().map(|sum| sum.at);
        let spread = model
            .nodes
            .iter()
            .filter(|node| node.across().is_some() || node.has_distinct_lines() || node.counts_repetitions());
        let rules = model.nodes.iter().flat_map(|node| node.rules()).map(|rule| rule.at);
        let structures = model.structures.iter().filter(|it| !it.structure.always_has_room()).map(|it| it.at);
        let derived =
            model.nodes.iter().filter(|it| it.origin().is_some() || it.ending().is_some() || it.is_tied_end());
        if let Some(at) = sums.chain(rules).chain(structures).chain(spread.chain(derived).map(|node| node.at)).max()
            && draw::witness(&model, is_hopeless).is_none()
        {
            return Err(Diagnostic::new(at, "found no input that meets this"));
        }
        let model = Arc::new(model);
        Ok(Format { model })
    }

    /// The least and the greatest [size](Input::size) of a valid input.
    pub fn sizes(&self) -> RangeInclusive<u64> {
        self.model.min_size..=self.model.max_size()
    }

    /// Each named number or length, with the least and the greatest value that its declaration allows.
    pub fn ranges(&self) -> Vec<(String, RangeInclusive<i64>)> {
        let nodes = self.model.nodes.iter().zip(self.model.declared_spans());
        let numbers = nodes.filter(|(node, _)| {
            node.values().is_some_and(|values| values.symbols.is_none() && values.places.is_none())
        });
        numbers.map(|(node, span)| (node.name.clone(), span.lo as i64..=span.hi as i64)).collect()
    }

    /// A valid input that depends only on the arguments. The seed also picks its style.
    ///
    /// Its size is the greatest that the format allows up to `size`, or else the least of all.
    /// Distinct lines that are hard to fit can make it smaller.
    pub fn draw(&self, seed: u64, size: u64) -> Input {
        draw::draw(&self.model, seed, size)
    }

    /// The same, unless `must_stop` ends it first. Drawing is slow only under conditions that few values meet.
    pub fn draw_unless(&self, seed: u64, size: u64, must_stop: &dyn Fn() -> bool) -> Option<Input> {
        draw::draw_unless(&self.model, seed, size, must_stop)
    }

    /// An input with great counts and uniformly random values, if one is found before `must_stop` says so.
    pub fn draw_uniform(&self, seed: u64, size: u64, must_stop: &dyn Fn() -> bool) -> Option<Input> {
        draw::draw_in(Manner::Uniform, &self.model, seed, size, must_stop)
    }

    /// The same with any counts, and with only a few values near 0 in each field, so that they often meet. One of the
    /// [wide fields](Self::wide_fields) may have `great` values instead.
    pub fn draw_tiny(&self, seed: u64, size: u64, great: Option<usize>, must_stop: &dyn Fn() -> bool) -> Option<Input> {
        let great = great.and_then(|number| self.wide_nodes().get(number).copied());
        draw::draw_in(Manner::Tiny { great }, &self.model, seed, size, must_stop)
    }

    /// The same with each field at one end of its range, such as the greatest prices for amounts that are mostly 0.
    pub fn draw_extreme(&self, seed: u64, size: u64, must_stop: &dyn Fn() -> bool) -> Option<Input> {
        draw::draw_in(Manner::Extreme, &self.model, seed, size, must_stop)
    }

    /// How many fields hold numbers of a range that is far wider than a tiny input's.
    pub fn wide_fields(&self) -> usize {
        self.wide_nodes().len()
    }

    /// The widest come first, since a program can least afford to loop over their values.
    pub(crate) fn wide_nodes(&self) -> Vec<Id> {
        const WIDE: i128 = 50;
        let (nodes, spans) = (&self.model.nodes, self.model.declared_spans());
        let width = |id: Id| spans[id].hi - spans[id].lo;
        let is_index = |values: &Values| values.hi.variables().iter().any(|&it| nodes[it].is_count());
        let is_wide =
            |&id: &Id| nodes[id].holds_magnitudes() && !nodes[id].values().is_some_and(is_index) && width(id) >= WIDE;
        let mut wide: Vec<_> = (0..nodes.len()).filter(is_wide).collect();
        wide.sort_by_key(|&id| -width(id));
        wide
    }

    /// Every valid input of at most `max_size`, once each and lazily: smaller sizes first, and
    /// within a size the simplest values first. It gives up where values are hard to find; see [`Inputs::is_complete`].
    pub fn enumerate(&self, max_size: u64) -> Inputs {
        Inputs::new(Arc::clone(&self.model), max_size)
    }

    /// Checks `text` strictly: single spaces, LF line ends, canonical numbers and nothing more.
    pub fn validate(&self, text: &[u8]) -> Result<Input, InputError> {
        validate::validate(&self.model, text)
    }

    /// The simplest input found that `still_fails`, starting from one that does.
    ///
    /// Only valid inputs are offered, and none twice. `Break` ends the search with the best so
    /// far. An input that is not valid in this format is returned as it is.
    pub fn shrink(&self, input: Input, mut still_fails: impl FnMut(&Input) -> ControlFlow<(), bool>) -> Input {
        shrink::shrink(&self.model, input, &mut still_fails)
    }

    /// The source of a C++17 program that checks its standard input as strictly as
    /// [`validate`](Self::validate). It exits with 42 for a valid input, or prints the cause and
    /// exits with 43.
    pub fn cpp_validator(&self) -> String {
        cpp::validator(&self.model)
    }
}

/// Without the slow check that it has an input.
pub(crate) fn model_of(tree: &Tree) -> Result<Model, Diagnostic> {
    lower::format(tree, Items::Rules).or_else(|_| lower::format(tree, Items::Relations))
}
