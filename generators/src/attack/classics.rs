//! The changes to an attack that hackers try first.

use std::collections::HashSet;

use super::choice::{Choice, Share};
use super::flaw::FLAWS;
use super::patterns::{FOR_LETTERS, FOR_NUMBERS, PAIRS, Pattern};
use super::shapes::Shape;
use super::site::{Part, Site};
use super::{Attack, Attacks};
use crate::model::Kind;

/// Trees, each with the vertices to ask about again and again: its hub, or its ends.
const TREES_AND_QUERIES: [(Shape, [Pattern; 2]); 10] = {
    use Pattern::{Greatest, Least, Middle, NearGreatest, Random};
    [
        (Shape::Star, [Least, Least]),
        (Shape::Path, [Least, Greatest]),
        (Shape::Path, [Greatest, Greatest]),
        (Shape::Broom, [Middle, Middle]),
        (Shape::Star, [Least, Random]),
        (Shape::Star, [Random, Least]),
        (Shape::Broom, [Least, NearGreatest]),
        (Shape::TwoArms, [Middle, Greatest]),
        (Shape::Caterpillar, [Least, NearGreatest]),
        (Shape::DeepBinary, [NearGreatest, NearGreatest]),
    ]
};

/// Along a chain or at its start, against the item outside it.
const SWEEPS: [[Pattern; 2]; 3] = {
    use Pattern::{Chain, ChainBackwards, Greatest, Least};
    [[ChainBackwards, Greatest], [Least, Greatest], [Chain(0), Greatest]]
};

impl Attacks {
    /// The classic changes to `base`: its flaws, and then those of its structure, of the whole input, of each line and
    /// of single fields.
    pub fn around(&self, base: &Attack) -> Vec<Attack> {
        let of_site = |place: usize| self.sites[place].choices.iter().map(move |it| base.with(place, it.clone()));
        let (fields, graphs) = (self.places(Site::is_field), self.places(|site| site.part == Part::Graph));
        let halved = |place| base.with(place, Choice::Count(Share::HALF));
        let halves: Vec<_> = self.places(Site::is_count).into_iter().map(halved).collect();

        let flaws = FLAWS.into_iter().filter(|_| self.may_have_flaw(base));
        let mut attacks: Vec<_> = flaws.map(|flaw| Attack { flaw: Some(flaw), ..base.clone() }).collect();
        attacks.extend(self.places(|site| !site.is_field()).into_iter().flat_map(of_site));
        attacks.extend(self.trees_with_queries(base));
        attacks.extend(self.chains_with_sweeps(base));
        attacks.extend(self.with_one_kind_of_line(base).iter().flat_map(|it| self.trees_with_queries(it)));
        // A cap on the size leaves a graph as many vertices as edges, and a grid or a hub needs more edges than that.
        for (&place, halved) in graphs.iter().flat_map(|place| halves.iter().map(move |halved| (place, halved))) {
            attacks.extend(self.sites[place].choices[1..].iter().map(|shape| halved.with(place, shape.clone())));
        }
        let lines = fields.chunk_by(|&a, &b| self.are_on_one_line(a, b));
        for places in [&fields[..]].into_iter().chain(lines) {
            attacks.extend(themes().map(|theme| self.themed(base, places, theme)));
        }
        // A pattern that is sought in a text hurts most at half the text's length.
        for halved in halves.iter().skip(1) {
            attacks.extend(PAIRS.iter().map(|&theme| self.themed(halved, &fields, theme)));
        }
        attacks.extend(fields.iter().copied().flat_map(of_site));
        let mut seen = HashSet::from([base.clone()]);
        attacks.retain(|attack| seen.insert(attack.clone()));
        attacks
    }

    /// Neither the tree nor the queries are slow alone, so no climb would come to them.
    pub(super) fn trees_with_queries(&self, base: &Attack) -> Vec<Attack> {
        let indices = self.places(|site| site.part == Part::Indices);
        let graphs = self.places(|site| site.part == Part::Graph && !indices.is_empty());
        let of_graph = |place: usize| {
            TREES_AND_QUERIES.map(|(shape, theme)| {
                let shaped = base.with(place, Choice::Shape(shape));
                indices
                    .chunk_by(|&a, &b| self.are_on_one_line(a, b))
                    .fold(shaped, |it, line| self.themed(&it, line, theme))
            })
        };
        graphs.into_iter().flat_map(of_graph).collect()
    }

    /// One attack for each kind, since a structure is often slow at only one of its queries.
    fn with_one_kind_of_line(&self, base: &Attack) -> Vec<Attack> {
        let of_site = |place: usize| {
            let kinds = self.format.model.children(self.sites[place].node).count() as u64;
            (0..kinds).map(move |kind| base.with(place, Choice::Pattern(Pattern::Always(kind))))
        };
        self.places(|site| site.part == Part::Kinds).into_iter().flat_map(of_site).collect()
    }

    /// Where lines of one kind join two items, they first join all into a chain, and the others then go along it. That
    /// undoes a union-find or a splay tree which does not tidy up after a search.
    pub(super) fn chains_with_sweeps(&self, base: &Attack) -> Vec<Attack> {
        let base = self.with_great_parameters(base);
        let of_site = |kinds: usize| {
            let model = &self.format.model;
            let indices = self.places(|it| it.part == Part::Indices && model.encloses(self.sites[kinds].node, it.node));
            let lines: Vec<_> = indices.chunk_by(|&a, &b| self.are_on_one_line(a, b)).collect();
            let joining = lines.iter().position(|line| line.len() >= 2)?;
            let order = if joining == 0 { Pattern::Rising } else { Pattern::Falling };
            let in_runs = base.with(kinds, Choice::Pattern(order));
            Some(SWEEPS.map(|sweep| {
                let swept = lines.iter().fold(in_runs.clone(), |it, line| it.in_turn(line, sweep));
                swept.in_turn(lines[joining], [Pattern::Chain(0), Pattern::Chain(1)])
            }))
        };
        self.places(|site| site.part == Part::Kinds).into_iter().filter_map(of_site).flatten().collect()
    }

    /// Each kind of line counts as a line of its own.
    fn are_on_one_line(&self, a: usize, b: usize) -> bool {
        let between = &self.format.model.nodes[self.sites[a].node..self.sites[b].node];
        !between.iter().any(|node| matches!(node.kind, Kind::EndLine | Kind::Branch))
    }
}

fn themes() -> impl Iterator<Item = [Pattern; 2]> {
    let alike = FOR_NUMBERS.iter().chain(FOR_LETTERS).map(|&pattern| [pattern; 2]);
    alike.chain(PAIRS.iter().flat_map(|&[first, second]| [[first, second], [second, first]]))
}
