//! Bounds on every vertex's edges: `degrees(lo, hi)`, `outdegrees(lo, hi)` and `indegrees(lo, hi)`. In a
//! `functional graph(n)`, one edge leaves each vertex.

use super::GraphRules;
use super::draw::parents;
use super::edges::Edge;
use super::property::{Frame, Property, Subject, Tracker};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    let subject = Subject::of(lowering, said)?;
    let bounds = lowering.arguments(said, &format!("{}(1, 3)", said.noun))?;
    let counted = [said.noun != "indegrees", said.noun != "outdegrees"];
    if counted != [true, true] && !subject.graph.rules.directed {
        return Err(Diagnostic::new(said.at.0, "this graph is not `directed`; write `degrees`"));
    }
    give(lowering, subject, bounds, counted, said.at.0)
}

pub fn lower_functional(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &["functional", "directed", "connected", "loops"])?;
    let [n]: [Expr; 1] = lowering.arguments(said, "functional graph(n)")?;
    let subject = super::open(lowering, said, GraphRules { directed: true, ..super::rules(said) }, [n.clone(), n])?;
    give(lowering, subject, [1.into(), 1.into()], [true, false], said.at.0)
}

fn give(lowering: &mut Lowering, subject: Subject, [lo, hi]: [Expr; 2], counted: [bool; 2], at: usize) -> Lowered<()> {
    let [starts, ends] = counted.map(i128::from);
    let (vertices, total) = (&subject.graph.vertices, subject.edges.op(Op::Mul, starts + ends));
    subject.require(lowering, vertices.op(Op::Mul, &lo), total.clone(), "leave some degree too low");
    subject.require(lowering, total, vertices.op(Op::Mul, &hi), "make some degree too high");
    let start = |frame: Frame, arguments: &[i64]| {
        let (lo, hi, counted) = (arguments[0], arguments[1], [arguments[2], arguments[3]]);
        Box::new(Degrees { frame, lo, hi, counted, degrees: vec![0; frame.vertices] }) as _
    };
    let arguments = vec![lo, hi, starts.into(), ends.into()];
    subject.give(lowering, Property { arguments, start, cpp: ("degrees", CPP) }, at).map(drop)
}

struct Degrees {
    frame: Frame,
    lo: i64,
    hi: i64,
    /// What an edge adds to the degree of its first vertex, and of its second.
    counted: [i64; 2],
    degrees: Vec<i64>,
}

/// The games of a round-robin tournament. Wherever it stops, the degrees are nearly equal.
fn round_robin(vertices: usize, edges: usize) -> Vec<Edge> {
    let circle = vertices - 1 + vertices % 2;
    let round = move |idle: usize| {
        let pairs = (1..=circle / 2).map(move |step| ((idle + step) % circle, (idle + circle - step) % circle));
        pairs.chain((circle < vertices).then_some((idle % circle, circle)))
    };
    // With an odd number of vertices, those that have sat out a round then play one another.
    let whole = 2 * edges / vertices;
    let idle = (1..whole.min(vertices) * (vertices % 2)).step_by(2).map(|vertex| (vertex - 1, vertex));
    (0..whole).flat_map(round).chain(idle).chain(round(whole)).collect()
}

/// Where one edge leads from each vertex: to a cycle with trees on it, round several cycles, or anywhere.
fn successors(rng: &mut Random, vertices: usize, has_loops: bool) -> Vec<usize> {
    let shortest = 2 - usize::from(has_loops);
    let other =
        |rng: &mut Random, vertex: usize| (vertex + shortest - 1 + rng.below(vertices + 1 - shortest)) % vertices;
    match rng.below(4) {
        0 => (0..vertices).map(|vertex| other(rng, vertex)).collect(),
        1 => {
            let (longest, mut next) = (rng.scaled(vertices as u64) as usize, Vec::with_capacity(vertices));
            while next.len() < vertices {
                let (first, end) = (next.len(), next.len() + shortest + rng.below(longest + 1));
                next.extend((first + 1..if end + shortest > vertices { vertices } else { end }).chain([first]));
            }
            next
        }
        _ => [other(rng, 0)].into_iter().chain(parents(rng, vertices)).collect(),
    }
}

impl Degrees {
    /// Edges that count at their first vertex.
    fn leaving(&self, rng: &mut Random, is_careful: bool) -> Vec<Edge> {
        let Frame { rules, vertices, edges } = self.frame;
        let shifts = (1..vertices + usize::from(rules.loops)).cycle();
        match is_careful {
            true => shifts.flat_map(|by| (0..vertices).map(move |it| (it, (it + by) % vertices))).take(edges).collect(),
            false => (0..self.lo).flat_map(|_| (0..).zip(successors(rng, vertices, rules.loops))).collect(),
        }
    }
}

impl Tracker for Degrees {
    fn violation(&mut self, (u, v): Edge) -> Option<&'static str> {
        let [first, second] = if u == v { [self.counted[0] + self.counted[1]; 2] } else { self.counted };
        (self.degrees[u] + first > self.hi || self.degrees[v] + second > self.hi).then_some("makes a degree too high")
    }

    fn add(&mut self, (u, v): Edge) {
        self.degrees[u] += self.counted[0];
        self.degrees[v] += self.counted[1];
    }

    fn is_full(&self, vertex: usize) -> bool {
        self.degrees[vertex] + self.counted[0] > self.hi
    }

    fn fault(&self, _: &[Edge]) -> Option<String> {
        let (vertex, degree) = (self.frame.rules.base..).zip(&self.degrees).find(|&(_, &degree)| degree < self.lo)?;
        Some(format!("the edges before this line leave vertex {vertex} with degree {degree}, under {}", self.lo))
    }

    fn propose(&self, rng: &mut Random, _: &mut [usize], is_careful: bool) -> Vec<Edge> {
        let Frame { rules, vertices, edges } = self.frame;
        match self.counted {
            [1, 0] => self.leaving(rng, is_careful),
            [0, 1] => self.leaving(rng, is_careful).into_iter().map(|(u, v)| (v, u)).collect(),
            _ if is_careful => round_robin(vertices, edges),
            _ if self.lo <= i64::from(rules.connected) => Vec::new(),
            _ => {
                let mut ends: Vec<usize> = (0..vertices).cycle().take(vertices * self.lo as usize + 1).collect();
                rng.shuffle(&mut ends);
                ends.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
            }
        }
    }
}

const CPP: &str = r#"inline void degrees(const Graph& graph, Int lo, Int hi, int at_first, int at_second) {
    std::vector<Int> counts(std::size_t(graph.vertices), 0);
    for (auto [u, v] : graph.edges) counts[u] += at_first, counts[v] += at_second;
    for (Int count : counts) within(count, lo, hi, "a degree before this line");
}
"#;
