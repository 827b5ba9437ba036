//! Moves planned edges until their ends meet conditions, such as `c[u] != c[v]`.

use super::Walk;
use crate::model::Id;
use crate::random::Random;
use crate::range::Range;
use crate::solver::Direction;
use crate::source::{Context, Source};

/// How many vertices are tried at least, however few there are.
const MIN_TRIES: u64 = 200;
/// A search costs as much as trying this many vertices with a few partners each.
const SEARCH_EVERY: usize = 7;
/// Conditions often ask for ends whose numbers are close.
const NEARBY: u64 = 31;
/// The solver's steps after which an input is given up, so that one with hardly any room takes linear time too.
const BASE_EFFORT: u64 = 300_000;
const EFFORT_PER_VALUE: u64 = 150;

impl<'a, S: Source<'a>> Walk<'a, '_, S> {
    /// Given the first end `u` of an edge, returns one that fits and puts the second in the plan. It keeps as much of the
    /// planned edge as it can, and so the graph's shape.
    #[inline(never)]
    pub(super) fn fit_edge(&mut self, id: Id, vertices: Range, u: i64) -> Option<i64> {
        let Context { solver, structures, value_count, .. } = &mut self.context;
        let active = structures[solver.model.nodes[id].usage.planner?].as_mut()?;
        let Some(plan) = &mut active.plan else { return Some(u) };
        let (v, later) = plan.as_mut_slice().split_first_mut()?;
        let (planned, mut rng) = ([u, *v], Random::new(*value_count, u.unsigned_abs()));
        // The last edges of a tree have few vertices left to join, so every vertex gets its turn.
        let (count, start) = (vertices.width() + 1, rng.up_to(vertices.width()));
        let in_turn = (0..2 * count + MIN_TRIES).map(|step| vertices.lo + ((start + step) % count) as i64);
        for (attempt, vertex) in planned.into_iter().chain(in_turn).enumerate() {
            let beside = vertex + (1 + rng.scaled(count.min(NEARBY)) as i64) * rng.pick(&[-1, 1]);
            let partners = [planned[usize::from(attempt == 0)], rng.within(vertices), beside];
            let search = (attempt < 2 || attempt % SEARCH_EVERY == 0).then_some(None);
            // Where few vertices fit, a search for one is long. That of the latest such search often serves.
            for partner in partners.into_iter().chain(self.partner).map(Some).chain(search) {
                let searched = || {
                    let (anywhere, direction) = (rng.within(vertices), rng.pick(&[Direction::Up, Direction::Down]));
                    let is_first = solver.assume(id, vertex) && !rng.one_in(4);
                    self.partner = solver.near(id + usize::from(is_first), vertices, anywhere, direction);
                    self.edge_effort += u64::from(solver.steps_taken());
                    self.partner
                };
                let Some(partner) = partner.or_else(searched).filter(|&it| vertices.contains(it)) else { continue };
                for ends @ [first, second] in [[vertex, partner], [partner, vertex]] {
                    let is_allowed = active.instance.allows_edge(ends, later);
                    if is_allowed && solver.assume(id, first) && solver.allows(id + 1, second) {
                        *v = second;
                        return Some(first);
                    }
                }
            }
            self.edge_effort += 1;
            (self.edge_effort < BASE_EFFORT + EFFORT_PER_VALUE * *value_count && !self.source.must_stop())
                .then_some(())?;
        }
        None
    }
}
