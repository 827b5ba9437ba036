//! Trees and graphs. Each is a repeat of one line that starts with an edge.

mod bipartite;
mod build;
pub mod cactus;
pub mod component_size;
pub mod degrees;
pub mod draw;
pub mod edges;
pub mod forest;
mod property;
pub mod reach;
mod reachable;
mod search;

use std::cell::{OnceCell, RefCell};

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
use edges::{Edge, Edges};
pub use property::Subject;
use property::{Frame, Property};

#[derive(Clone, Debug)]
pub struct Graph {
    pub vertices: Expr,
    pub rules: GraphRules,
    properties: Vec<Property>,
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
    const ADJECTIVES: [&str; 9] =
        ["connected", "directed", "acyclic", "loops", "multi", "bipartite", "strongly", "unicyclic", "functional"];
    lowering.known_adjectives(said, &ADJECTIVES)?;
    let (at, rules) = (said.at.0, rules(said));
    if rules.acyclic && (rules.loops || !rules.directed) {
        return Err(Diagnostic::new(at, "an acyclic graph must be directed and without loops, as in `dag(n, m)`"));
    }
    let counts = match said.noun.as_str() {
        "graph" if said.is("unicyclic") => return cactus::lower_unicyclic(lowering, said),
        "graph" if said.is("functional") => return degrees::lower_functional(lowering, said),
        _ if said.is("unicyclic") || said.is("functional") => {
            return Err(Diagnostic::new(at, "write `unicyclic graph(n)` or `functional graph(n)`"));
        }
        "tree" => lowering.arguments(said, "tree(n)").map(|[n]: [Expr; 1]| [n.clone(), n.op(Op::Sub, 1)])?,
        _ if said.arguments.len() == 1 => {
            return Err(Diagnostic::new(at, "expected the number of edges, as in `graph(n, m)`"));
        }
        _ => lowering.arguments(said, "graph(n, m)")?,
    };
    let mut subject = open(lowering, said, rules, counts)?;
    if said.is("bipartite") {
        subject = bipartite::give(lowering, subject, at)?;
    }
    if said.is("strongly") {
        reach::give_strong(lowering, subject, at)?;
    }
    Ok(())
}

fn rules(said: &syntax::Structure) -> GraphRules {
    GraphRules {
        base: (!said.is_from_zero).into(),
        connected: said.noun == "tree" || said.is("connected"),
        directed: said.noun == "dag" || said.is("directed") || said.is("strongly"),
        acyclic: said.noun == "dag" || said.is("acyclic"),
        loops: said.is("loops"),
        multi: said.is("multi"),
        ascending: said.is_ascending,
    }
}

/// Opens the lines of a graph's edges.
fn open(
    lowering: &mut Lowering,
    said: &syntax::Structure,
    rules: GraphRules,
    [vertices, edges]: [Expr; 2],
) -> Lowered<Subject> {
    let at = said.at.0;
    if said.domain.is_some() {
        return Err(Diagnostic::new(at, "the values after an edge have names, as in `tree(n), w: 1..9`"));
    }
    let graph = Graph { vertices, rules, properties: Vec::new() };
    let repeat = lowering.open_lines(edges.clone(), at)?;
    require_room(lowering, repeat, &graph, &edges);
    let base = i128::from(rules.base);
    let range = Values::numbers(base.into(), graph.vertices.op(Op::Sub, 1 - base));
    let mut end = || lowering.push(Kind::Vertex(range.clone().into()), VERTEX, at);
    let ends = vec![end()?, end()?];
    let index = lowering.place(graph.clone(), ends, Life::of(repeat), at)?;
    Ok(Subject { graph, repeat, edges, index })
}

fn require_room(lowering: &mut Lowering, id: Id, Graph { vertices, rules, .. }: &Graph, edges: &Expr) {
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
        self.properties.iter().flat_map(|property| &property.arguments).chain([&self.vertices]).collect()
    }

    fn always_has_room(&self) -> bool {
        self.properties.is_empty()
    }

    fn graph(&self) -> Option<&Graph> {
        Some(self)
    }

    fn start<'a>(&'a self, setting: Setting<'a, '_>) -> Box<dyn Instance + 'a> {
        let frame = Frame { rules: self.rules, vertices: setting.value(&self.vertices) as usize, edges: setting.rows };
        let value = |argument| setting.value(argument).clamp(i32::MIN.into(), i32::MAX.into()) as i64;
        let properties = self.properties.iter().map(|it| (it, it.arguments.iter().map(value).collect())).collect();
        let ranks = OnceCell::new();
        let mut instance = EdgesSoFar { frame, properties, edges: RefCell::default(), first_end: None, ranks };
        instance.edges = instance.without_edges().into();
        Box::new(instance)
    }

    fn cpp(&self, _: &Model, members: &[Id], name: &str) -> Cpp {
        let (vertices, both_ways) = (expression(&self.vertices), self.rules.has_both_ways());
        let GraphRules { base, connected, directed, acyclic, loops, multi, ascending } = self.rules;
        let checks = [(connected, "connected"), (acyclic, "acyclic")].into_iter().filter(|&(applies, _)| applies);
        let call = |property: &Property| {
            let arguments = property.arguments.iter().map(|argument| format!(", {}", expression(argument)));
            format!("{}({name}{});", property.cpp.0, arguments.collect::<String>())
        };
        let flags = format!("{directed}, {loops}, {multi}, {ascending}, {both_ways}");
        Cpp {
            helpers: [include_str!("graph.cpp")].into_iter().chain(self.properties.iter().map(|it| it.cpp.1)).collect(),
            state: ("Graph".into(), format!("{{{vertices}, {base}, {flags}}}")),
            pushes: vec![String::new(), format!("{name}.edge(v{}, v{});", members[0], members[1])],
            finish: checks.map(|(_, it)| format!("{name}.{it}();")).chain(self.properties.iter().map(call)).collect(),
        }
    }
}

struct EdgesSoFar<'a> {
    frame: Frame,
    /// Each with the values of its arguments.
    properties: Vec<(&'a Property, Vec<i64>)>,
    edges: RefCell<Edges>,
    /// The first vertex of an edge whose second is still to come.
    first_end: Option<usize>,
    /// Where the planned edges of a dag are moved, each vertex's place in an order that they all follow.
    ranks: OnceCell<Vec<usize>>,
}

impl EdgesSoFar<'_> {
    fn vertex(&self, value: i64) -> usize {
        (value.saturating_sub(self.frame.rules.base).max(0) as usize).min(self.frame.vertices - 1)
    }

    fn value(&self, vertex: usize) -> i64 {
        vertex as i64 + self.frame.rules.base
    }

    fn values(&self, edges: Vec<Edge>) -> Vec<i64> {
        edges.into_iter().flat_map(|(u, v)| [self.value(u), self.value(v)]).collect()
    }

    fn without_edges(&self) -> Edges {
        let mut edges = Edges::new(self.frame.rules, self.frame.vertices, self.frame.edges);
        edges.trackers.extend(self.properties.iter().map(|(it, arguments)| (it.start)(self.frame, arguments)));
        edges
    }
}

impl Instance for EdgesSoFar<'_> {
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
        self.edges.borrow().fault().map_or(Ok(()), Err)
    }

    fn allows(&self, _: Id, value: i64) -> bool {
        let (vertex, mut edges) = (self.vertex(value), self.edges.borrow_mut());
        match self.first_end {
            None => edges.next_allowed(None).is_some_and(|(least, _)| least <= vertex),
            Some(first) => edges.violation((first, vertex)).is_none() && !edges.has_cycle(Some((first, vertex))),
        }
    }

    fn allows_edge(&self, ends: [i64; 2], later: &[i64]) -> bool {
        let edge = |ends: &[i64]| (self.vertex(ends[0]), self.vertex(ends[1]));
        let ((u, v), vertices) = (edge(&ends), self.frame.vertices);
        let planned = later.chunks_exact(2).map(edge).chain([(u, v)]);
        let ranks =
            || self.ranks.get_or_init(|| edges::ranks(vertices, planned).unwrap_or_else(|| (0..vertices).collect()));
        let leads_forward = self.frame.rules.acyclic.then(ranks).is_none_or(|ranks| ranks[u] < ranks[v]);
        leads_forward && self.edges.borrow_mut().violation((u, v)).is_none()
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
        let edges = match self.properties.is_empty() {
            true => draw::edges(rng, self.frame.rules, self.frame.vertices, self.frame.edges),
            false => build::draw(rng, self.frame, &|| self.without_edges())?,
        };
        Some(self.values(edges))
    }

    /// An edge that breaks the rules becomes the first that does not.
    fn repair(&mut self, values: &mut [i64]) -> bool {
        if !self.properties.is_empty() {
            let wanted: Vec<Edge> = values.chunks_exact(2).map(|it| (self.vertex(it[0]), self.vertex(it[1]))).collect();
            let repaired = build::repair(&wanted, self.frame, &|| self.without_edges());
            return repaired.map(|edges| values.copy_from_slice(&self.values(edges))).is_some();
        }
        let mut edges = self.without_edges();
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
