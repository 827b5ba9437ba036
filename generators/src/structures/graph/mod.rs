//! Trees and graphs. Each is a repeat of one line that starts with an edge.

pub mod draw;
pub mod edges;

use std::cell::RefCell;

use crate::cpp::expression;
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::model::{Id, Kind, Model, VERTEX, Values};
use crate::random::Random;
use crate::range::Range;
use crate::source::Step;
use crate::structure::{Cpp, Instance, Life, Setting, Structure};
use crate::syntax;
use edges::Edges;

#[derive(Clone, Debug)]
pub struct Graph {
    pub vertices: Expr,
    pub rules: GraphRules,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct GraphRules {
    /// The number of the first vertex.
    pub base: i64,
    /// Ignoring the edges' directions.
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
    pub loops: bool,
    pub multi: bool,
    /// Each edge starts with its lesser vertex.
    pub ascending: bool,
}

/// Lowers `tree(n)`, `connected graph(n, m)` or `dag(n, m)`.
pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let (at, is_tree, is_dag) = (said.at.0, said.noun == "tree", said.noun == "dag");
    lowering.known_adjectives(said, &["connected", "directed", "acyclic", "loops", "multi"])?;
    let rules = GraphRules {
        base: (!said.is_from_zero).into(),
        connected: is_tree || said.is("connected"),
        directed: is_dag || said.is("directed"),
        acyclic: is_dag || said.is("acyclic"),
        loops: said.is("loops"),
        multi: said.is("multi"),
        ascending: said.is_ascending,
    };
    if rules.acyclic && (rules.loops || !rules.directed) {
        return Err(Diagnostic::new(at, "an acyclic graph must be directed and without loops, as in `dag(n, m)`"));
    }
    if said.domain.is_some() {
        return Err(Diagnostic::new(at, "the values after an edge have names, as in `tree(n), w: 1..9`"));
    }
    let [vertices, edges] = match is_tree {
        true => lowering.arguments(said, "tree(n)").map(|[n]: [Expr; 1]| [n.clone(), n.op(Op::Sub, 1)])?,
        false => lowering.arguments(said, "graph(n, m)")?,
    };
    let graph = Graph { vertices, rules };
    let id = lowering.open_lines(edges.clone(), at)?;
    require_room(lowering, id, &graph, &edges);
    let base = i128::from(rules.base);
    let range = Values::numbers(base.into(), graph.vertices.op(Op::Sub, 1 - base));
    let mut end = || lowering.push(Kind::Vertex(range.clone().into()), VERTEX, at);
    let ends = vec![end()?, end()?];
    lowering.place(graph, ends, Life::of(id), at).map(drop)
}

fn require_room(lowering: &mut Lowering, id: Id, Graph { vertices, rules }: &Graph, edges: &Expr) {
    let (n, m) = (lowering.model.show(vertices), lowering.model.show(edges));
    let least = Expr::Const(rules.connected.into());
    lowering.require(id, least, vertices.clone(), format!("{n} vertices are too few"));
    let fewest = vertices.op(Op::Sub, 1);
    if rules.connected && *edges == fewest {
        return;
    }
    if rules.connected {
        let cause = format!("{m} edges are too few to connect {n} vertices");
        lowering.require(id, fewest.clone(), edges.clone(), cause);
    }
    let pairs = vertices.op(Op::Mul, fewest).op(Op::Div, if rules.has_both_ways() { 1 } else { 2 });
    let places = if rules.loops { pairs.op(Op::Add, vertices) } else { pairs };
    let needed = if rules.multi { edges.op(Op::Min, 1) } else { edges.clone() };
    lowering.require(id, needed, places, format!("{n} vertices have no room for {m} distinct edges"));
}

impl Structure for Graph {
    fn expressions(&self) -> Vec<&Expr> {
        vec![&self.vertices]
    }

    fn always_has_room(&self) -> bool {
        true
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self)
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let (rules, vertices, count) = (self.rules, setting.value(&self.vertices) as usize, setting.rows);
        Box::new(EdgesSoFar {
            rules,
            vertices,
            count,
            edges: Edges::new(rules, vertices, count).into(),
            first_end: None,
        })
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let (vertices, both_ways) = (expression(&self.vertices), self.rules.has_both_ways());
        let GraphRules { base, connected, acyclic, loops, multi, ascending, .. } = self.rules;
        let checks = [(connected, "connected"), (acyclic, "acyclic")].into_iter().filter(|&(applies, _)| applies);
        Cpp {
            helpers: include_str!("graph.cpp"),
            state: ("Graph".into(), format!("{{{vertices}, {base}, {loops}, {multi}, {ascending}, {both_ways}}}")),
            pushes: vec![String::new(), format!("{name}.edge(v{}, v{});", members[0], members[1])],
            finish: checks.map(|(_, check)| format!("{name}.{check}();")).collect(),
        }
    }
}

struct EdgesSoFar {
    rules: GraphRules,
    vertices: usize,
    /// How many there will be.
    count: usize,
    edges: RefCell<Edges>,
    /// The first vertex of an edge whose second is still to come.
    first_end: Option<usize>,
}

impl EdgesSoFar {
    fn vertex(&self, value: i64) -> usize {
        (value.saturating_sub(self.rules.base).max(0) as usize).min(self.vertices - 1)
    }

    fn value(&self, vertex: usize) -> i64 {
        vertex as i64 + self.rules.base
    }
}

impl Instance for EdgesSoFar {
    fn push(&mut self, _: Id, value: i64) -> Step<()> {
        let Some(first) = self.first_end.take() else {
            self.first_end = Some(self.vertex(value));
            return Ok(());
        };
        let edge = (first, self.vertex(value));
        if let Some(fault) = self.edges.borrow_mut().violation(edge) {
            return Err(format!("the edge {} {value} {fault}", self.value(first)));
        }
        self.edges.borrow_mut().add(edge);
        Ok(())
    }

    fn finish(&mut self) -> Step<()> {
        if self.edges.borrow_mut().has_cycle(None) {
            Err("the edges before this line have a cycle".into())
        } else {
            Ok(())
        }
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        let (vertex, mut edges) = (self.vertex(value), self.edges.borrow_mut());
        match self.first_end {
            None => edges.next_allowed(None).is_some_and(|(least, _)| least <= vertex),
            Some(first) => edges.violation((first, vertex)).is_none() && !edges.has_cycle(Some((first, vertex))),
        }
    }

    fn after(&self, _: Id, _: Range, refused: i64) -> Option<i64> {
        let earliest = self.edges.borrow_mut().next_allowed(None)?;
        let Some(first) = self.first_end else { return Some(self.value(earliest.0)) };
        let refused = (first, self.vertex(refused));
        let (next_first, second) =
            if refused < earliest { earliest } else { self.edges.borrow_mut().next_allowed(Some(refused))? };
        (next_first == first).then(|| self.value(second))
    }

    fn draw(&mut self, rng: &mut Random) -> Option<Vec<i64>> {
        let edges = draw::edges(rng, self.rules, self.vertices, self.count);
        Some(edges.into_iter().flat_map(|(u, v)| [self.value(u), self.value(v)]).collect())
    }

    /// An edge that breaks the rules becomes the first that does not.
    fn repair(&mut self, values: &mut [i64]) -> bool {
        let mut edges = Edges::new(self.rules, self.vertices, self.count);
        values.chunks_exact_mut(2).all(|ends| {
            let wanted = edges.rules.oriented((self.vertex(ends[0]), self.vertex(ends[1])));
            let edge = if edges.violation(wanted).is_none() { Some(wanted) } else { edges.next_allowed(None) };
            edge.is_some_and(|edge| {
                edges.add(edge);
                ends.copy_from_slice(&[self.value(edge.0), self.value(edge.1)]);
                true
            })
        })
    }
}
