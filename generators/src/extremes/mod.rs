//! Named inputs at the bounds, for a problem's tests.
//!
//! Users commit their hashes, so a name keeps its bytes for ever, and `tests/extremes.rs` holds it to them. A better
//! input gets a new name and a new list. The search has a catalogue of its own, which is free to change.

mod source;
mod values;

use crate::format::Format;
use crate::input::Input;
use crate::model::{Id, Kind, Model, Role};
use crate::random::Random;
use crate::sequence::Order;
use crate::solver::{QUICK_EFFORT, Solver};
use crate::walk::walk;
use source::ExtremeSource;

/// One kind of input. Unless its name says otherwise, its counts are as great as they can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Smallest,
    AllMin,
    AllMax,
    ManyCases,
    Sorted,
    Reversed,
    Alternating,
    Wide,
    Prime,
    AntiQuicksort,
    AntiHash,
    AntiDict,
    ThueMorse,
    Path,
    Star,
    Binary,
    Caterpillar,
}

impl Extreme {
    /// The first list, with the names that a manifest uses.
    pub const V1: [(&str, Extreme); 17] = [
        ("smallest", Self::Smallest),
        ("all-min", Self::AllMin),
        ("all-max", Self::AllMax),
        ("many-cases", Self::ManyCases),
        ("sorted", Self::Sorted),
        ("reversed", Self::Reversed),
        ("alternating", Self::Alternating),
        ("wide", Self::Wide),
        ("prime", Self::Prime),
        ("anti-quicksort", Self::AntiQuicksort),
        ("anti-hash", Self::AntiHash),
        ("anti-dict", Self::AntiDict),
        ("thue-morse", Self::ThueMorse),
        ("path", Self::Path),
        ("star", Self::Star),
        ("binary", Self::Binary),
        ("caterpillar", Self::Caterpillar),
    ];

    /// The parent of a vertex other than 0, if this is the shape of a tree.
    fn parent(self, vertex: usize) -> Option<usize> {
        match self {
            Self::Path => Some(vertex - 1),
            Self::Star => Some(0),
            Self::Binary => Some((vertex - 1) / 2),
            Self::Caterpillar => Some((vertex - 1) / 2 * 2),
            _ => None,
        }
    }

    /// Whether the node `id` is one that it makes special.
    fn concerns(self, model: &Model, id: Id) -> bool {
        let node = &model.nodes[id];
        let span = model.declared_spans()[id];
        let width = span.hi - span.lo;
        let is_many = node.count().is_some() || model.repeats_around(id).next().is_some();
        let is_data = node.values().is_some() && !node.is_count() && !matches!(node.kind, Kind::Length(_));
        let has_free_order = is_data && is_many && width > 0 && node.arrangement().order == Order::Any;
        let is_integer = node.holds_magnitudes() && node.values().is_some_and(|values| values.places.is_none());
        match self {
            Self::Smallest | Self::AllMax => true,
            Self::AllMin => is_data && width > 0 && model.nodes.iter().any(|node| node.count().is_some()),
            Self::ManyCases => counts_cases(model, id),
            Self::Sorted | Self::Reversed | Self::Alternating => has_free_order,
            Self::Wide => is_many && starts_pair(model, id),
            Self::Prime => is_integer && span.hi >= 1000 && node.arrangement() == Default::default(),
            Self::AntiQuicksort => has_free_order && is_integer && width >= 1000,
            Self::AntiHash | Self::AntiDict => has_free_order && is_integer && width >= 999_999,
            Self::ThueMorse => has_free_order && node.count().is_some() && !node.holds_magnitudes(),
            Self::Path | Self::Star | Self::Binary | Self::Caterpillar => match model.graph(id) {
                Some(_) => model.nodes[id + 1].structures().len() == 1,
                None => node.arrangement().order == Order::Parents && node.structures().is_empty(),
            },
        }
    }
}

impl Format {
    /// Whether the format has anything that the extreme would make special.
    pub fn has_room_for(&self, extreme: Extreme) -> bool {
        (0..self.model.nodes.len()).any(|id| extreme.concerns(&self.model, id))
    }

    /// A valid input of at most `size` that depends only on the arguments. Values that break a rule of the format
    /// move to the nearest that keep it, and where that fails the input is an ordinary draw.
    pub fn extreme(&self, extreme: Extreme, seed: u64, size: u64) -> Input {
        const ATTEMPTS: usize = 3;
        let model = &*self.model;
        let size = if extreme == Extreme::Smallest { 0 } else { size }.clamp(model.min_size, model.max_size());
        let mut rng = Random::new(seed, size);
        let attempt = |_| {
            let mut source = ExtremeSource::new(model, extreme, &mut rng);
            walk(Solver::new(model, size, QUICK_EFFORT), &mut source, None).ok()
        };
        (0..ATTEMPTS).find_map(attempt).unwrap_or_else(|| self.draw(seed, size))
    }
}

/// Whether the node `id` counts test cases whose sizes have a bounded sum.
fn counts_cases(model: &Model, id: Id) -> bool {
    let is_sized = |repeat| model.children(repeat).any(|inner| model.nodes[inner].usage.role == Role::Sizing);
    let is_counted = |repeat: Id| model.nodes[repeat].count().is_some_and(|count| count.follows(id));
    (id..model.nodes.len()).any(|repeat| is_counted(repeat) && model.has_sum(repeat) && is_sized(repeat))
}

/// Whether the node `id` and the next are two numbers with one upper bound, as the ends of an interval are.
fn starts_pair(model: &Model, id: Id) -> bool {
    let bound = |id: Id| Some(&model.nodes.get(id).filter(|node| node.holds_magnitudes())?.scalar()?.hi);
    let ends_pair = id > 0 && starts_pair(model, id - 1);
    !ends_pair && bound(id).is_some() && bound(id) == bound(id + 1)
}
