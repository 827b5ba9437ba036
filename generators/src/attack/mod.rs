//! Inputs at the bounds that are built to make a solution slow.
//!
//! An attack is one choice for each site of the format: a pattern for a field, a share for a count, a shape for a
//! graph. Every attack gives a valid input, so a search may combine the choices freely.

pub mod hashing;
mod patterns;
mod shapes;
mod source;

use crate::format::Format;
use crate::input::Input;
use crate::model::{Id, Kind, Model, Role};
use crate::random::Random;
use crate::sequence::Order;
use crate::solver::{QUICK_EFFORT, Solver};
use crate::walk::walk;
use patterns::{FOR_KINDS, FOR_LETTERS, FOR_NUMBERS, FOR_ONE_NUMBER, PAIRS, Pattern};
use shapes::SHAPES;
use source::{AttackSource, Choice, Share};

/// One way to build an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    /// For each site, the number of its choice. The first is the ordinary one.
    choices: Vec<usize>,
    seed: u64,
}

struct Site {
    node: Id,
    choices: Vec<Choice>,
}

/// All the attacks on one format.
pub struct Attacks {
    format: Format,
    sites: Vec<Site>,
    bucket_counts: Vec<u64>,
}

impl Attacks {
    /// `bucket_counts` are those that the compiler's hash tables pass through as they grow.
    pub fn new(format: &Format, bucket_counts: Vec<u64>) -> Self {
        let model = &format.model;
        let sites = (0..model.nodes.len()).map(|node| Site { node, choices: choices(model, node) });
        Self { format: format.clone(), sites: sites.filter(|site| !site.choices.is_empty()).collect(), bucket_counts }
    }

    /// Random values, and every count as great as it can be.
    pub fn random(&self, seed: u64) -> Attack {
        Attack { choices: vec![0; self.sites.len()], seed }
    }

    /// The classic changes to `base`: first of the whole input, then of each line, then of single fields.
    pub fn around(&self, base: &Attack) -> Vec<Attack> {
        let all: Vec<usize> = (0..self.sites.len()).collect();
        let with = |place: usize, choice: usize, base: &Attack| {
            let mut attack = base.clone();
            attack.choices[place] = choice;
            attack
        };
        let of_site = |place: usize| (0..self.sites[place].choices.len()).map(move |choice| with(place, choice, base));
        let (fields, structure): (Vec<usize>, Vec<usize>) =
            all.iter().partition(|&&place| matches!(self.sites[place].choices[0], Choice::Pattern(_)));
        let mut attacks: Vec<_> = structure.iter().flat_map(|&place| of_site(place)).collect();
        let half_of = |&place: &usize| {
            let half = self.sites[place].choices.iter().position(|it| *it == Choice::Count(Share::Half))?;
            Some(with(place, half, base))
        };
        let halves: Vec<_> = structure.iter().filter_map(half_of).collect();
        // A cap on the size leaves a graph as many vertices as edges, and a grid or a hub needs more edges than that.
        for &place in structure.iter().filter(|&&place| matches!(self.sites[place].choices[0], Choice::Shape(_))) {
            let shapes = 1..self.sites[place].choices.len();
            attacks
                .extend(halves.iter().flat_map(|halved| shapes.clone().map(move |shape| with(place, shape, halved))));
        }
        let lines = fields.chunk_by(|&a, &b| self.are_on_one_line(a, b));
        for places in [&fields[..]].into_iter().chain(lines) {
            attacks.extend(themes().map(|theme| self.themed(base, places, theme)));
        }
        // A pattern that is sought in a text hurts most at half the text's length.
        for halved in halves.iter().skip(1) {
            attacks.extend(PAIRS.iter().map(|&theme| self.themed(halved, &fields, theme)));
        }
        attacks.extend(fields.iter().flat_map(|&place| of_site(place)));
        let mut seen = std::collections::HashSet::from([base.clone()]);
        attacks.retain(|attack| seen.insert(attack.clone()));
        attacks
    }

    /// `first` with some choices of `second`, and one or two at random.
    pub fn mixed(&self, first: &Attack, second: &Attack, seed: u64) -> Attack {
        let mut rng = Random::new(seed, 0);
        let pick =
            |(&own, &other): (&usize, &usize)| if other != 0 && (own == 0 || rng.one_in(2)) { other } else { own };
        let mut choices: Vec<_> = first.choices.iter().zip(&second.choices).map(pick).collect();
        for _ in 0..rng.below(3).min(choices.len()) {
            let place = rng.below(choices.len());
            choices[place] = rng.below(self.sites[place].choices.len());
        }
        Attack { choices, seed: if rng.one_in(4) { seed } else { first.seed } }
    }

    /// The same with one choice made ordinary, for each that is not.
    pub fn plainer(&self, attack: &Attack) -> Vec<Attack> {
        let special = (0..self.sites.len()).filter(|&place| attack.choices[place] != 0);
        special
            .map(|place| {
                let mut plainer = attack.clone();
                plainer.choices[place] = 0;
                plainer
            })
            .collect()
    }

    /// A valid input of at most this size, and what it is in words. `None` if the choices do not go together.
    pub fn build(&self, attack: &Attack, size: u64) -> Option<(Input, String)> {
        let model = &*self.format.model;
        let mut choices = vec![None; model.nodes.len()];
        for (site, &choice) in self.sites.iter().zip(&attack.choices) {
            choices[site.node] = Some((site.choices[choice], choice != 0));
        }
        let mut source = AttackSource::new(model, choices, &self.bucket_counts, attack.seed);
        let size = size.clamp(model.min_size, model.max_size());
        let input = walk(Solver::new(model, size, QUICK_EFFORT), &mut source, None).ok()?;
        Some((input, source.description()))
    }

    fn are_on_one_line(&self, a: usize, b: usize) -> bool {
        let between = &self.format.model.nodes[self.sites[a].node..self.sites[b].node];
        !between.iter().any(|node| matches!(node.kind, Kind::EndLine))
    }

    /// The sites take the two patterns in turn, where they can.
    fn themed(&self, base: &Attack, places: &[usize], theme: [Pattern; 2]) -> Attack {
        let mut attack = base.clone();
        // Counting from the end gives `l, r` their two patterns, whatever comes before them.
        for (&place, pattern) in places.iter().rev().zip(theme.into_iter().rev().cycle()) {
            let choice = self.sites[place].choices.iter().position(|it| *it == Choice::Pattern(pattern));
            attack.choices[place] = choice.unwrap_or(attack.choices[place]);
        }
        attack
    }
}

fn themes() -> impl Iterator<Item = [Pattern; 2]> {
    let alike = FOR_NUMBERS.iter().chain(FOR_LETTERS).map(|&pattern| [pattern; 2]);
    alike.chain(PAIRS.iter().flat_map(|&[first, second]| [[first, second], [second, first]]))
}

fn choices(model: &Model, id: Id) -> Vec<Choice> {
    let node = &model.nodes[id];
    let patterns = |patterns: &[Pattern]| patterns.iter().copied().map(Choice::Pattern).collect();
    let is_repeated = node.count().is_some() || model.repeats_around(id).next().is_some();
    match (&node.kind, node.values()) {
        (Kind::Choice(_), _) => patterns(FOR_KINDS),
        _ if model.graph(id).is_some() => SHAPES.iter().copied().map(Choice::Shape).collect(),
        _ if node.arrangement().order == Order::Parents => {
            SHAPES.iter().copied().filter(|shape| shape.is_tree()).map(Choice::Shape).collect()
        }
        (_, None) => Vec::new(),
        _ if node.is_count() => {
            let counts_tests = (id..model.nodes.len()).any(|repeat| {
                let has_inner_count = model.children(repeat).any(|inner| model.nodes[inner].usage.role == Role::Sizing);
                model.has_sum(repeat)
                    && has_inner_count
                    && model.nodes[repeat].count().is_some_and(|count| count.follows(id))
            });
            let shares = if counts_tests { [Share::Least, Share::Greatest] } else { [Share::Greatest, Share::Least] };
            shares.into_iter().chain([Share::Half, Share::Root]).map(Choice::Count).collect()
        }
        (_, Some(values)) if values.symbols.is_some() => patterns(FOR_LETTERS),
        _ => patterns(if is_repeated { FOR_NUMBERS } else { FOR_ONE_NUMBER }),
    }
}
