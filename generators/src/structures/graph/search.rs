//! Walks along the edges of a finished graph. Vertices count from 0 here.

use super::edges::Edge;

const NONE: usize = usize::MAX;

/// For each vertex, where its edges lead.
pub struct Neighbours {
    /// The place in `targets` of each vertex's first.
    starts: Vec<usize>,
    targets: Vec<u32>,
}

/// The vertices that one reaches. Where that is a tree, each is followed by all that are below it.
pub struct Search {
    pub order: Vec<usize>,
    /// Each vertex's place in the order.
    pub places: Vec<usize>,
    /// The vertex that each was reached from.
    pub parents: Vec<usize>,
}

impl Neighbours {
    pub fn new(vertices: usize, arcs: impl Iterator<Item = Edge> + Clone) -> Neighbours {
        let mut starts = vec![0; vertices + 1];
        arcs.clone().for_each(|(from, _)| starts[from] += 1);
        (0..vertices).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut targets = vec![0; starts[vertices]];
        for (from, to) in arcs {
            starts[from] -= 1;
            targets[starts[from]] = to as u32;
        }
        Neighbours { starts, targets }
    }

    pub fn search(&self, root: usize) -> Search {
        let mut search = Search::new(self.starts.len() - 1);
        self.extend(&mut search, root);
        search
    }

    /// Adds what the root reaches, unless the search has been there.
    pub fn extend(&self, search: &mut Search, root: usize) {
        let mut waiting = Vec::from_iter((!search.has_reached(root)).then_some(root));
        while let Some(vertex) = waiting.pop() {
            search.places[vertex] = search.order.len();
            search.order.push(vertex);
            for next in self.targets[self.starts[vertex]..self.starts[vertex + 1]].iter().map(|&it| it as usize) {
                if !search.has_reached(next) && search.parents[next] == NONE {
                    search.parents[next] = vertex;
                    waiting.push(next);
                }
            }
        }
    }
}

impl Search {
    pub fn new(vertices: usize) -> Search {
        Search { order: Vec::new(), places: vec![NONE; vertices], parents: vec![NONE; vertices] }
    }

    pub fn has_reached(&self, vertex: usize) -> bool {
        self.places[vertex] != NONE
    }
}
