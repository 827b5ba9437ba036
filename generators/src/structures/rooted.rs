//! Parents in any order: `p[n-1]: 1..n; rooted(p)`. The lowest value of the range is the root, and the items are the
//! parents of the others. With `singly`, the root has one child, so that it can stand for having no parent.

use super::graph::draw::parents;
use super::rows::{Columns, Frame, Row, RowRule};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op};
use crate::lower::{Lowered, Lowering};
use crate::random::Random;
use crate::syntax;

#[derive(Debug)]
struct Rooted {
    root: Expr,
    is_single: bool,
}

pub fn lower(lowering: &mut Lowering, said: &syntax::Structure) -> Lowered<()> {
    lowering.known_adjectives(said, &["singly"])?;
    let [name] = &said.arguments[..] else { return Err(Diagnostic::new(said.at.0, "write this as in `rooted(p)`")) };
    let columns = Columns::named(lowering, &said.arguments)?;
    let (root, last) = columns.fixed_bounds(lowering, said.at.0)?;
    let cause = format!("{name} needs a parent for each value but the lowest, as in `p[n-1]: 1..n` or `p[n]: 0..n`");
    lowering.require_equal(columns.first, columns.count.clone(), last.op(Op::Sub, &root), cause);
    columns.place(lowering, Rooted { root, is_single: said.is("singly") }, said.at.0)
}

/// One item of each cycle, by index.
fn cycles(rows: &[Row], root: i64) -> Vec<usize> {
    let parent = |item: usize| (rows[item][0].abs_diff(root) as usize).checked_sub(1).filter(|&it| it < rows.len());
    let mut reached_from = vec![None; rows.len()];
    let closes_cycle = |start: usize| {
        let mut item = start;
        while reached_from[item].is_none() {
            reached_from[item] = Some(start);
            item = parent(item)?;
        }
        (reached_from[item] == Some(start)).then_some(item)
    };
    (0..rows.len()).filter_map(closes_cycle).collect()
}

impl RowRule for Rooted {
    fn parameter(&self) -> Option<&Expr> {
        Some(&self.root)
    }

    fn fault(&self, rows: &[Row], frame: &Frame) -> Option<String> {
        let root = frame.parameter;
        if self.is_single && rows.iter().filter(|row| row[0] == root).count() > 1 {
            return Some(format!("the parent {root} appears twice before this line"));
        }
        let vertex = root + 1 + *cycles(rows, root).first()? as i64;
        Some(format!("the parents before this line lead from {vertex} back to it"))
    }

    fn draw(&self, rng: &mut Random, frame: &Frame) -> Option<Vec<Row>> {
        let mut labels: Vec<usize> = (0..=frame.count).collect();
        match rng.below(6) {
            0 => {}
            1 => labels[1..].reverse(),
            _ => rng.shuffle(&mut labels[1..]),
        }
        let parents = match self.is_single {
            true => [0].into_iter().chain(parents(rng, frame.count).into_iter().map(|parent| parent + 1)).collect(),
            false => parents(rng, frame.count + 1),
        };
        let mut rows = vec![Row::default(); frame.count];
        for (parent, vertex) in parents.into_iter().zip(&labels[1..]) {
            rows[vertex - 1][0] = frame.parameter + labels[parent] as i64;
        }
        Some(rows)
    }

    fn is_unordered(&self) -> bool {
        false
    }

    fn holds_parents(&self) -> bool {
        true
    }

    fn mend(&self, rows: &mut [Row], frame: &Frame) {
        let root = frame.parameter;
        cycles(rows, root).into_iter().for_each(|item| rows[item][0] = root);
        if let Some(first) = rows.iter().position(|row| row[0] == root).filter(|_| self.is_single) {
            let later_roots = rows[first + 1..].iter_mut().filter(|row| row[0] == root);
            later_roots.for_each(|row| row[0] = root + 1 + first as i64);
        }
    }

    fn cpp(&self) -> (Vec<&'static str>, String) {
        (vec![CPP], format!("rooted(rows, parameter, {})", self.is_single))
    }
}

const CPP: &str = r#"inline void rooted(const Rows& rows, Int root, bool is_single) {
    std::vector<std::vector<int>> children(rows.size() + 1);
    for (std::size_t i = 0; i < rows.size(); i++) children[rows[i][0] - root].push_back(int(i) + 1);
    require(!is_single || children[0].size() <= 1, "there are two roots before this line");
    std::vector<int> order = {0};
    for (std::size_t i = 0; i < order.size(); i++)
        for (int child : children[order[i]]) order.push_back(child);
    require(order.size() == children.size(), "the parents before this line have a cycle");
}
"#;
