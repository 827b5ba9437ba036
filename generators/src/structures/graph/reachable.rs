//! A vertex after the graph, to which there must be a path: `s, t: 1..n, reaches(s, t)`. In a tree that is given by
//! its parents, paths lead away from the root. `reaches(s, t, u, v)` names the ends of the arcs.

use std::cell::OnceCell;
use std::ops::Range as Places;

use super::edges::Edge;
use super::property::Subject;
use super::search::{Neighbours, Search};
use crate::cpp::expression;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, MAX_VALUES, Model};
use crate::range::Range;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::structures::rows::Columns;
use crate::syntax;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Paths {
    Undirected,
    Directed,
    Downward,
}

#[derive(Debug)]
struct Reachable {
    paths: Paths,
    base: Expr,
    vertices: Expr,
    /// The start of the path, as a member or else as an expression of values before the graph.
    from: Result<Id, Expr>,
    to: Id,
}

/// The nodes that the paths run through.
pub struct Network {
    /// The repeat or the array.
    first: Id,
    members: Vec<Id>,
    paths: Paths,
    base: Expr,
    vertices: Expr,
}

impl Network {
    /// The latest graph or parents.
    pub fn latest(lowering: &Lowering) -> Option<Network> {
        let model = &lowering.model;
        let of_parents = |id: Id| {
            let holder = model.nodes[id].count().map(|_| id).or(model.repeats_around(id).last().map(|(it, _)| it));
            let first = holder.filter(|&holder| lowering.is_in_scope(holder))?;
            let (base, vertices) = (model.nodes[id].values()?.lo.clone(), model.nodes[first].count()?.op(Op::Add, 1));
            Some(Network { first, members: vec![id], paths: Paths::Downward, base, vertices })
        };
        let of_graph = |Subject { graph, repeat: first, .. }| {
            let paths = if graph.rules.directed { Paths::Directed } else { Paths::Undirected };
            let base = i128::from(graph.rules.base).into();
            Network { first, members: vec![first + 1, first + 2], paths, base, vertices: graph.vertices }
        };
        let parents = (0..model.nodes.len()).rev().filter(|&id| model.holds_parents(id)).find_map(of_parents);
        parents.into_iter().chain(Subject::latest(lowering).map(of_graph)).max_by_key(|network| network.first)
    }

    /// The arcs from one value of each line of a repeat to a later one.
    pub fn along(lowering: &Lowering, ends: &[syntax::Expr], at: usize) -> Lowered<Network> {
        let columns = Columns::named(lowering, ends)?;
        let (base, last) = columns.bounds(lowering, 0);
        let vertices = last.op(Op::Sub, &base).op(Op::Add, 1).op(Op::Max, 0);
        let is_small = vertices.eval(&lowering.model.declared_spans()).hi <= MAX_VALUES.into();
        let is_in_order = columns.first < columns.ids[0] && columns.ids.is_sorted();
        if !is_small || !is_in_order || columns.bounds(lowering, 1) != (base.clone(), last) {
            return Err(Diagnostic::new(at, "the ends of the arcs must be as in `repeat m { u, v: 1..n }`"));
        }
        Ok(Network { first: columns.first, members: columns.ids, paths: Paths::Directed, base, vertices })
    }

    /// The single value after the network that the expression is.
    pub fn later(&self, model: &Model, expr: &Expr) -> Option<Id> {
        let &Expr::Var(id) = expr else { return None };
        (id >= model.nodes[self.first].end && id > self.members[0] && model.nodes[id].scalar().is_some()).then_some(id)
    }

    pub fn lower(self, lowering: &mut Lowering, from: &Expr, to: &Expr, at: usize) -> Lowered<()> {
        let (from, to) = (self.later(&lowering.model, from).ok_or(from.clone()), self.later(&lowering.model, to));
        let Network { first, mut members, paths, base, vertices } = self;
        let is_closed = paths == Paths::Downward || lowering.model.encloses(first, members[0]);
        let Some(to) = to.filter(|&to| is_closed && from.as_ref().ok() < Some(&to)) else {
            return Err(Diagnostic::new(at, "the end of the path must come after the graph and after the start"));
        };
        if paths == Paths::Directed && from.as_ref().is_ok_and(|&from| !lowering.is_beside(first, from)) {
            return Err(Diagnostic::new(at, "in a directed graph, the start of a path cannot be in a later repeat"));
        }
        members.extend(from.iter().chain([&to]));
        lowering.place(Reachable { paths, base, vertices, from, to }, members, Life::of(first), at).map(drop)
    }
}

impl Structure for Reachable {
    fn expressions(&self) -> Vec<&Expr> {
        [&self.base, &self.vertices].into_iter().chain(self.from.as_ref().err()).collect()
    }

    fn is_planned(&self) -> bool {
        false
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let (base, vertices) = (setting.value(&self.base) as i64, setting.value(&self.vertices) as usize);
        let from = self.from.as_ref().err().map_or(base, |from| setting.value(from) as i64);
        Box::new(Answers { of: self, base, vertices, from, ends: Vec::new(), reached: OnceCell::new() })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let from = self.from.as_ref().map_or_else(expression, |from| format!("v{from}"));
        let push = |&member: &Id| match member {
            _ if member == self.to => format!("{name}.check({from}, v{member});"),
            _ if self.from == Ok(member) => String::new(),
            _ => format!("append({name}.ends, {{v{member}}});"),
        };
        let (base, vertices) = (expression(&self.base), expression(&self.vertices));
        let (is_directed, is_downward) = (self.paths != Paths::Undirected, self.paths == Paths::Downward);
        Cpp {
            helpers: vec![CPP],
            state: ("Reachable".into(), format!("{{{base}, {vertices}, {is_directed}, {is_downward}}}")),
            pushes: members.iter().map(push).collect(),
            finish: String::new(),
        }
    }
}

struct Answers<'a> {
    of: &'a Reachable,
    base: i64,
    vertices: usize,
    from: i64,
    /// The ends of the edges, or the parents.
    ends: Vec<usize>,
    /// A search, and for each vertex the places in it of those that the vertex reaches.
    reached: OnceCell<(Search, Vec<Places<usize>>)>,
}

impl Answers<'_> {
    fn vertex(&self, value: i64) -> Option<usize> {
        usize::try_from(value.checked_sub(self.base)?).ok().filter(|&vertex| vertex < self.vertices)
    }

    fn search(&self, from: usize) -> (Search, Vec<Places<usize>>) {
        let (vertices, edges) = (self.vertices, self.ends.chunks_exact(2).map(|ends| (ends[0], ends[1])));
        let (arcs, roots): (Vec<Edge>, _) = match self.of.paths {
            Paths::Undirected => (edges.flat_map(|(u, v)| [(u, v), (v, u)]).collect(), 0..vertices),
            Paths::Directed => (edges.collect(), from..from + 1),
            Paths::Downward => (self.ends.iter().copied().zip(1..).collect(), 0..1),
        };
        let (neighbours, mut search) = (Neighbours::new(vertices, arcs.into_iter()), Search::new(vertices));
        let mut reached = vec![0..0; vertices];
        for root in roots {
            let first = search.order.len();
            neighbours.extend(&mut search, root);
            search.order[first..].iter().for_each(|&vertex| reached[vertex] = first..search.order.len());
        }
        if self.of.paths == Paths::Downward {
            let mut sizes = vec![1; vertices];
            for (place, &vertex) in search.order.iter().enumerate().skip(1).rev() {
                sizes[search.parents[vertex]] += sizes[vertex];
                reached[vertex] = place..place + sizes[vertex];
            }
        }
        (search, reached)
    }

    fn reached(&self) -> Option<(&Search, &Places<usize>)> {
        let from = self.vertex(self.from)?;
        let (search, reached) = self.reached.get_or_init(|| self.search(from));
        Some((search, &reached[from]))
    }
}

impl Instance for Answers<'_> {
    fn push(&mut self, member: Id, value: i64) -> Step<()> {
        if self.of.from == Ok(member) {
            self.from = value;
        } else if member != self.of.to {
            self.ends.extend(self.vertex(value));
        } else if !self.allows(member, value) {
            return Err(format!("there is no path from {} to {value}", self.from));
        }
        Ok(())
    }

    fn allows(&self, member: Id, value: i64) -> bool {
        let is_reached = |to: usize| self.reached().is_some_and(|(search, places)| places.contains(&search.places[to]));
        self.vertex(value).is_some_and(|vertex| member != self.of.to || is_reached(vertex))
    }

    fn candidates(&self, member: Id, range: Range, wanted: i64) -> Option<Box<dyn Iterator<Item = i64> + '_>> {
        let (search, places) = (member == self.of.to).then(|| self.reached())??;
        let (early, late) = search.order[places.clone()].split_at(wanted.abs_diff(self.base) as usize % places.len());
        Some(Box::new(late.iter().chain(early).map(|&it| it as i64 + self.base).filter(move |&it| range.contains(it))))
    }
}

const CPP: &str = r#"struct Reachable {
    Int base, vertices;
    bool is_directed, is_downward;
    std::vector<Int> ends = {};
    // When a search entered and left each vertex, and where that search began.
    std::vector<int> entered = {}, left = {}, roots = {};

    void search(int from) {
        std::vector<std::vector<int>> next(static_cast<std::size_t>(vertices));
        for (std::size_t i = 0; i < ends.size(); i++)
            if (is_downward) next[ends[i] - base].push_back(int(i) + 1);
            else if (i % 2 == 0 || !is_directed) next[ends[i] - base].push_back(int(ends[i ^ 1] - base));
        entered = left = roots = std::vector<int>(next.size(), -1);
        int clock = 0, first = is_directed && !is_downward ? from : 0;
        for (int root = first; root < (is_directed ? first + 1 : vertices); root++)
            for (std::vector<int> path = {root}; !path.empty();) {
                int v = path.back();
                if (entered[v] < 0) entered[v] = clock++, roots[v] = root;
                if (next[v].empty()) {
                    left[v] = clock, path.pop_back();
                    continue;
                }
                if (entered[next[v].back()] < 0) path.push_back(next[v].back());
                next[v].pop_back();
            }
    }

    void check(Int from, Int to) {
        from = within(from - base, 0, vertices - 1, "a vertex"), to = within(to - base, 0, vertices - 1, "a vertex");
        if (entered.empty()) search(int(from));
        bool is_below = entered[from] <= entered[to] && entered[to] < left[from];
        require(is_directed ? is_below : roots[from] == roots[to], "there is no path between these vertices");
    }
};
"#;
