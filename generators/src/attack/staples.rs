//! The large tests that every setter writes. A slow program has time for only a few, so they are not left to chance.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::choice::{Choice, Share};
use super::patterns::Pattern::{self, *};
use super::site::{Part, Site};
use super::{Attack, Attacks, Hack};
use crate::random;

/// For an input of single numbers, whose size is their value.
const FOR_SINGLE_NUMBERS: [Pattern; 8] =
    [NearGreatest, PrimeSquare, Prime, Semiprime, HighlyComposite, PowerOfTwo, BelowPowerOfTwo, Fibonacci(0)];

const MAX_KINDS: usize = 6;

impl Attacks {
    /// Those that follow a random input and the [`greatest`](Self::greatest), the likeliest first.
    pub fn staples(&self, seed: u64) -> Vec<Hack> {
        let random = self.random(seed);
        let lists = self.lists();
        let single = self.places(|site| site.part == Part::Number);
        let greatest = self.format.model.max_size();
        if single.len() == self.sites.len() {
            let hack = |pattern| Hack { attack: self.themed(&random, &single, [pattern; 2]), size: greatest };
            return FOR_SINGLE_NUMBERS.map(hack).into_iter().chain(self.corners(seed)).collect();
        }
        let with_great_parameters = self.with_great_parameters(&random);
        let in_lists = |pattern| self.themed(&with_great_parameters, &lists, [pattern; 2]);
        let many_items = self.counted(&random, Part::Count, Share::Greatest);
        let many_short_items = self.counted(&many_items, Part::Length, Share::Least);
        let with_small_parameters = self.themed(&many_short_items, &single, [Least; 2]);
        let attacks = [
            in_lists(Extremes),
            in_lists(Greatest),
            with_small_parameters,
            in_lists(Rising),
            self.few_long_items(&random),
            in_lists(Thirds),
            self.themed(&with_great_parameters, &self.places(|site| site.part == Part::Kinds), [Rising; 2]),
            in_lists(Least),
            in_lists(Falling),
            self.few_long_items(&in_lists(Least)),
            self.few_long_items(&self.with_extreme_lists(&with_great_parameters)),
        ];

        // Half of the size overflows about as well and costs less, and a round count can hide how it wraps.
        let mut rng = random::Random::new(seed, 0);
        let mut seen = HashSet::from([random.clone(), self.greatest(seed)]);
        let new = attacks.into_iter().filter(|attack| seen.insert(attack.clone()));
        let mut hacks: Vec<_> =
            new.map(|attack| Hack { attack, size: greatest / 2 + rng.up_to(greatest / 4) }).collect();
        for (rank, attack) in self.mostly_of_one_kind(&with_great_parameters).into_iter().enumerate() {
            hacks.insert((2 * rank).min(hacks.len()), Hack { attack, size: greatest });
        }
        hacks.extend(self.widest_ranges(&in_lists(NearGreatest)));
        hacks.extend(self.corners(seed));
        let numbers = self.places(|site| site.part == Part::Numbers);
        let composite_first = self.themed(&with_great_parameters, &numbers, [CompositeFirst; 2]);
        hacks.extend((!numbers.is_empty()).then_some(Hack { attack: composite_first, size: greatest }));
        hacks
    }

    /// Changes that nothing undoes pile up, and fill a pool of nodes. The longest kinds come first, since they are
    /// mostly the changes.
    fn mostly_of_one_kind(&self, base: &Attack) -> Vec<Attack> {
        let model = &self.format.model;
        let of_site = |place: usize| {
            let mut kinds: Vec<_> = (0..).zip(model.children(self.sites[place].node)).collect();
            kinds.sort_by_key(|&(_, branch)| Reverse(model.nodes[branch].end - branch));
            kinds.into_iter().map(move |(kind, _)| base.with(place, Choice::Pattern(Mostly(kind))))
        };
        self.places(|site| site.part == Part::Kinds).into_iter().flat_map(of_site).take(MAX_KINDS).collect()
    }

    /// Where there are no lists, each number in turn is least while the others are greatest.
    fn corners(&self, seed: u64) -> Vec<Hack> {
        let has_lists = self.format.model.nodes.iter().any(|node| node.count().is_some());
        let greatest = self.greatest(seed);
        let corner = |(place, site): (usize, &Site)| {
            let least = if site.is_count() { Choice::Count(Share::Least) } else { Choice::Pattern(Least) };
            Hack { attack: greatest.with(place, least), size: self.format.model.max_size() }
        };
        self.sites.iter().enumerate().filter(|_| !has_lists && self.sites.len() > 1).map(corner).collect()
    }

    /// Every query spans all of the longest list, which is where a table of lengths ends.
    fn widest_ranges(&self, base: &Attack) -> Option<Hack> {
        let is_column = |site: &Site| self.format.model.nodes[site.node].count().is_none();
        let ends = self.places(|site| site.part == Part::Indices && is_column(site));
        let attack = self.themed(base, &ends, [Least, Greatest]);
        (ends.len() > 1).then(|| Hack { attack, size: self.format.model.max_size() })
    }

    fn with_extreme_lists(&self, base: &Attack) -> Attack {
        let model = &self.format.model;
        let is_repeated_list = |site: &Site| {
            site.holds_data()
                && model.nodes[site.node].count().is_some()
                && model.repeats_around(site.node).next().is_some()
        };
        self.places(is_repeated_list)
            .into_iter()
            .fold(base.clone(), |attack, place| attack.with(place, Choice::ExtremeLists))
    }

    /// The indices that queries ask about stay random, unless the input has no other data.
    fn lists(&self) -> Vec<usize> {
        let is_array = |site: &Site| self.format.model.nodes[site.node].count().is_some();
        let data = self.places(|site| match site.part {
            Part::Indices => is_array(site),
            part => matches!(part, Part::Numbers | Part::String | Part::Words),
        });
        if data.is_empty() { self.places(|site| site.part == Part::Indices) } else { data }
    }

    /// Where repeated items have counts of their own, two of them share what the sums allow. Products of those
    /// counts are then greatest.
    fn few_long_items(&self, base: &Attack) -> Attack {
        let model = &self.format.model;
        let is_inner = |site: &Site| site.is_count() && model.repeats_around(site.node).next().is_some();
        let mut attack = base.clone();
        for inner in self.places(is_inner) {
            let node = self.sites[inner].node;
            attack.choices[inner] = Choice::Count(Share::HALF);
            for (site, choice) in self.sites.iter().zip(&mut attack.choices) {
                if model.repeats_around(node).any(|(_, repeat)| repeat.count.follows(site.node)) {
                    *choice = Choice::Count(Share::Two);
                } else if site.part == Part::Kinds
                    && let Some(kind) = model.children(site.node).position(|branch| model.encloses(branch, node))
                {
                    *choice = Choice::Pattern(Always(kind as u64));
                }
            }
        }
        attack
    }
}
