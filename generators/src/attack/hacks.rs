//! Reads the hints as a hacker would: a constant may be a threshold, a table's size, an infinity, a base or a modulus.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::choice::{Choice, Share};
use super::collisions::Hashes;
use super::patterns::{FOR_NUMBERS, Pattern};
use super::shapes::Shape;
use super::site::{Part, Site};
use super::{Attack, Attacks};

/// Blocks of square-root decomposition have at least this many items, and there are at least this many blocks.
const LEAST_THRESHOLD: u64 = 30;
const LEAST_TABLE_SIZE: u64 = 1000;
/// Of each use of a constant, only so many are tried.
const MAX_CONSTANTS: usize = 6;

/// An attack, and the size at which it works.
pub struct Hack {
    pub attack: Attack,
    pub size: u64,
}

impl Attacks {
    /// The likeliest first.
    pub fn hacks(&self, seed: u64) -> Vec<Hack> {
        let base = self.random(seed);
        let constants: BTreeSet<u64> = self.hints.numbers.iter().map(|number| number.unsigned_abs()).collect();
        let attacks = [
            self.heavy_paths(seed),
            self.many_paths(&base),
            self.against_tables(&base),
            self.trees_with_queries(&base),
            self.chains_with_sweeps(&base),
            self.around_thresholds(&base, &constants),
            self.multiples(&base, &constants),
        ];
        let largest = attacks.into_iter().flatten().map(|attack| Hack { attack, size: u64::MAX });
        let mut seen = HashSet::from([base.clone()]);
        let hacks = self.colliding_strings(&base, &constants).into_iter().chain(largest);
        hacks.filter(|hack| seen.insert(hack.attack.clone())).collect()
    }

    /// With no other edge to shorten it, a path of the heaviest edges is longer than many an infinity.
    fn heavy_paths(&self, seed: u64) -> Vec<Attack> {
        let bare = self.places(|site| site.choices.contains(&Choice::Count(Share::Tree)));
        let heavy = bare.into_iter().fold(self.greatest(seed), |it, place| it.with(place, Choice::Count(Share::Tree)));
        let ends = self.between_the_ends(&heavy);
        let paths = |place| [&ends, &heavy].map(|attack| attack.with(place, Choice::Shape(Shape::Path)));
        self.places(|site| site.part == Part::Graph).into_iter().flat_map(paths).collect()
    }

    /// Their number is a power of two, which overflows to 0. They need more edges than vertices.
    fn many_paths(&self, base: &Attack) -> Vec<Attack> {
        let vertices = self.places(|site| site.part == Part::Count).into_iter().take(1);
        let sparse = vertices.fold(self.between_the_ends(base), |it, place| it.with(place, Choice::Count(Share::HALF)));
        let diamonds = Choice::Shape(Shape::Diamonds);
        let graphs = self.places(|site| site.choices.contains(&diamonds));
        graphs.into_iter().map(|place| sparse.with(place, diamonds.clone())).collect()
    }

    /// Wherever vertices are named, they are the first and the last.
    fn between_the_ends(&self, base: &Attack) -> Attack {
        let is_vertex = |site: &Site| {
            let values = self.format.model.nodes[site.node].values();
            site.holds_data() && values.is_some_and(|values| !values.hi.variables().is_empty())
        };
        self.themed(base, &self.places(is_vertex), [Pattern::Least, Pattern::Greatest])
    }

    fn against_tables(&self, base: &Attack) -> Vec<Attack> {
        let tables = self.hints.tables.as_deref().unwrap_or_default();
        let aimed = FOR_NUMBERS.iter().filter(|pattern| pattern.table().is_some_and(|table| tables.contains(&table)));
        aimed.map(|&pattern| self.in_all_lists(base, pattern)).collect()
    }

    /// Values, or a vertex's children, that are just many enough to count as heavy, or just too few.
    fn around_thresholds(&self, base: &Attack, constants: &BTreeSet<u64>) -> Vec<Attack> {
        let thresholds = LEAST_THRESHOLD..=(self.format.sizes().end() / LEAST_THRESHOLD).max(LEAST_THRESHOLD);
        let counts = constants.range(thresholds).rev().take(MAX_CONSTANTS).flat_map(|it| [it + 1, it - 1]);
        let graphs = self.places(|site| site.part == Part::Graph);
        let attacks = counts.flat_map(|count| {
            let bushy = graphs.iter().map(move |&place| base.with(place, Choice::Shape(Shape::Bushy(count as usize))));
            bushy.chain([self.in_all_lists(base, Pattern::EachOccurs(count))])
        });
        attacks.collect()
    }

    /// They fall into one slot of a table of that size, and have no inverse modulo it.
    fn multiples(&self, base: &Attack, constants: &BTreeSet<u64>) -> Vec<Attack> {
        let greatest = self.format.ranges().iter().map(|(_, range)| range.end().unsigned_abs()).max().unwrap_or(0);
        let steps =
            constants.range(LEAST_TABLE_SIZE..=(greatest / 2).max(LEAST_TABLE_SIZE)).filter(|&&it| it < greatest);
        // A mask is one less than its table's size.
        let steps = steps.map(|&step| if (step + 1).is_power_of_two() { step + 1 } else { step });
        steps.rev().take(MAX_CONSTANTS).map(|step| self.in_all_lists(base, Pattern::Multiples(step))).collect()
    }

    fn in_all_lists(&self, base: &Attack, pattern: Pattern) -> Attack {
        let lists = self.places(|site| matches!(site.part, Part::Numbers | Part::Indices));
        lists.into_iter().fold(base.clone(), |attack, place| attack.with(place, Choice::Pattern(pattern)))
    }

    fn colliding_strings(&self, base: &Attack, constants: &BTreeSet<u64>) -> Vec<Hack> {
        let strings = self.places(|site| site.part == Part::String);
        let few = self.counted(base, Part::Count, Share::Two);
        let hack = |hashes: Hashes| {
            let (size, choice) = (2 * hashes.longest_word(), Choice::Colliding(Arc::new(hashes)));
            Hack { attack: strings.iter().fold(few.clone(), |it, &place| it.with(place, choice.clone())), size }
        };
        if strings.is_empty() { Vec::new() } else { Hashes::suggested_by(constants).into_iter().map(hack).collect() }
    }
}
