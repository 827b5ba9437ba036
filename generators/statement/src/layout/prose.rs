//! The layouts that the steps of some sentences may mean.

use duipai_generators::syntax::Expr;

use super::{Block, Cell, Layout, Length, MAX_VALUES, Part, Sort, Value, values_in, values_in_cells};
use crate::claim::Step;
use crate::terms;

/// Deeper blocks are never described in words.
const MAX_DEPTH: usize = 3;

/// What words leave open, and the samples decide.
#[derive(Clone, Copy)]
struct Options {
    /// Lines such as "1 l r" are kinds of line, and no explanations.
    has_kinds: bool,
    /// All that follows the number of test cases is repeated, even if no sentence says so.
    implies_cases: bool,
    /// In "n lines contain a_1, ..., a_n", each line has one item.
    has_columns: bool,
    /// A block ends at the first line that is not said to be part of it.
    ends_blocks_early: bool,
    /// A line whose values are never given is a line of its own, and no other name for one that is described.
    keeps_undescribed: bool,
    /// Unnamed values are not the named ones after them, as they are in "a letter and a number c, x".
    keeps_unnamed: bool,
}

/// The likeliest comes first.
pub fn layouts(values: &[Value], steps: &[&Step]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for choice in 0..64 {
        let [has_columns, implies_cases, has_kinds, keeps_blocks, keeps_undescribed, keeps_unnamed] =
            [1, 2, 4, 8, 16, 32].map(|bit| choice & bit == 0);
        let options = Options {
            has_kinds,
            implies_cases,
            has_columns,
            ends_blocks_early: !keeps_blocks,
            keeps_undescribed,
            keeps_unnamed,
        };
        let layout = Builder::new(values, options).build(steps);
        if values_in(&layout.parts).len() <= MAX_VALUES && !layouts.contains(&layout) {
            layouts.push(layout);
        }
    }
    layouts
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Line,
    /// The repeated line. `is_anew` if it is being described once more.
    Rows {
        is_anew: bool,
    },
    Kind,
    Nowhere,
}

struct Builder {
    values: Vec<Value>,
    options: Options,
    /// The whole input, and the blocks that are open within it.
    open: Vec<Block>,
    target: Target,
}

fn is_empty(parts: &[Part]) -> bool {
    parts.iter().all(|part| matches!(part, Part::Line(cells) if cells.is_empty()))
}

impl Builder {
    fn new(values: &[Value], options: Options) -> Builder {
        let input = Block { count: None, is_cases: false, body: Vec::new() };
        Builder { values: values.to_vec(), options, open: vec![input], target: Target::Line }
    }

    fn build(mut self, steps: &[&Step]) -> Layout {
        for (at, step) in steps.iter().enumerate() {
            let starts_lines = matches!(steps.get(at + 1), Some(Step::Line { .. } | Step::Lines(_) | Step::LastLine));
            let is_in_block = steps[..at]
                .iter()
                .rev()
                .find(|it| ***it != Step::LastLine)
                .is_some_and(|it| matches!(it, Step::EachBlock { .. }));
            match step {
                Step::EachBlock { is_case: true } => self.enter_cases(),
                Step::EachBlock { .. } if starts_lines => self.enter_block(),
                Step::EachBlock { .. } | Step::EachLine => self.target = Target::Rows { is_anew: true },
                Step::LastLine if self.options.ends_blocks_early && !is_in_block => self.close_to(1),
                Step::LastLine | Step::BlankBeforeCase => {}
                Step::Line { is_first } => self.line(*is_first, is_in_block),
                Step::Lines(count) => self.lines(count.as_ref(), is_in_block),
                Step::Kind(tag) => self.kind(tag),
                Step::Cells(cells) => self.cells(cells),
            }
        }
        self.close_to(1);
        let mut parts = self.open.remove(0).body;
        self.complete(&mut parts, false);
        if let (Some(Part::Repeat(cases)), true) = (parts.last_mut(), steps.contains(&&Step::BlankBeforeCase)) {
            cases.body.insert(0, Part::Line(vec![Cell::Fixed(String::new())]));
        }
        Layout { values: self.values, parts, is_inferred: false }
    }

    fn body(&mut self) -> &mut Vec<Part> {
        let last = self.open.len() - 1;
        &mut self.open[last].body
    }

    fn last_block(&mut self) -> Option<&mut Block> {
        if let Part::Repeat(block) = self.body().last_mut()? { Some(block) } else { None }
    }

    fn close_to(&mut self, depth: usize) {
        while self.open.len() > depth {
            let block = self.open.remove(self.open.len() - 1);
            self.body().push(Part::Repeat(block));
        }
    }

    fn cases_depth(&self) -> Option<usize> {
        self.open.iter().position(|block| block.is_cases).map(|at| at + 1)
    }

    /// The value that is said to count the test cases, or else the only one so far.
    fn case_count(&self, must_be_said: bool) -> Option<Expr> {
        let placed: Vec<&Value> = values_in(&self.open[0].body).into_iter().map(|id| &self.values[id]).collect();
        let said = placed.iter().find(|value| value.counts_cases);
        let likely = placed.iter().find(|value| placed.len() == 1 || value.base().eq_ignore_ascii_case("t"));
        said.or(likely.filter(|_| !must_be_said)).map(|value| value.name.clone())
    }

    /// Makes the last repeat the open block.
    fn reopen(&mut self) {
        if self.open.len() < MAX_DEPTH
            && let Some(Part::Repeat(mut block)) = self.body().pop_if(|part| matches!(part, Part::Repeat(_)))
        {
            block.body.retain(|part| !is_empty(std::slice::from_ref(part)));
            self.open.push(block);
        }
    }

    fn enter_cases(&mut self) {
        self.target = Target::Line;
        if let Some(depth) = self.cases_depth() {
            return self.close_to(depth);
        }
        self.close_to(1);
        self.drop_announcement();
        let count = self.case_count(false);
        match self.last_block() {
            Some(block) if block.is_cases || is_empty(&block.body) || block.count == count => {
                block.is_cases = true;
                // In "the next 2t lines describe the test cases", t counts them.
                let is_of_lines = |own: &Expr| count.as_ref().is_some_and(|it| terms::references(own).contains(it));
                block.count = block.count.take().filter(|own| !is_of_lines(own)).or(count);
                self.reopen();
            }
            _ if count.is_some() => self.open.push(Block { count, is_cases: true, body: Vec::new() }),
            _ => {}
        }
    }

    fn enter_block(&mut self) {
        if self.open.len() == self.cases_depth().unwrap_or(1) && self.last_block().is_some_and(|it| is_empty(&it.body))
        {
            self.reopen();
        }
    }

    /// "The input consists of two lines" only announces them.
    fn drop_announcement(&mut self) {
        let is_first = self.body().len() == 1;
        self.body().pop_if(|part| match part {
            Part::Line(cells) => cells.is_empty() && is_first,
            Part::Repeat(block) => {
                is_empty(&block.body) && (is_first || block.count.as_ref().and_then(Expr::constant).is_some())
            }
            Part::Kinds(_) => false,
        });
    }

    fn prepare_line(&mut self, is_first: bool, is_in_block: bool) {
        self.drop_announcement();
        if self.options.ends_blocks_early && !is_in_block {
            self.close_to(self.cases_depth().unwrap_or(1));
        }
        let has_cases = self
            .open
            .iter()
            .flat_map(|it| &it.body)
            .any(|it| matches!(it, Part::Repeat(block) if block.is_cases && !is_empty(&block.body)));
        let is_due = self.case_count(true).is_some() || (is_first && !self.body().is_empty());
        let is_announced = self.last_block().is_some_and(|block| is_empty(&block.body));
        if self.open.len() == 1
            && !has_cases
            && is_due
            && self.options.implies_cases
            && (!is_announced || self.open[0].body.len() == 2)
        {
            self.enter_cases();
        } else if is_first && is_announced {
            self.reopen();
        }
    }

    fn line(&mut self, is_first: bool, is_in_block: bool) {
        self.prepare_line(is_first, is_in_block);
        self.body().push(Part::Line(Vec::new()));
        self.target = Target::Line;
    }

    fn lines(&mut self, count: Option<&Expr>, is_in_block: bool) {
        self.target = Target::Rows { is_anew: false };
        if self.last_block().is_some_and(|it| is_empty(&it.body) && (count.is_none() || it.count.as_ref() == count)) {
            return;
        }
        let is_cases = self.open.len() == 1 && count.is_some() && self.case_count(true).as_ref() == count;
        if count.is_some()
            && self.cases_depth().is_some_and(|depth| self.open[depth - 1].count.as_ref() == count)
            && self.body().is_empty()
        {
            self.target = Target::Line;
            return;
        } else if !is_cases {
            self.prepare_line(false, is_in_block);
        }
        self.target = Target::Rows { is_anew: false };
        self.body().push(Part::Repeat(Block { count: count.cloned(), is_cases, body: Vec::new() }));
    }

    fn kind(&mut self, tag: &str) {
        self.target = Target::Nowhere;
        if self.options.has_kinds
            && let Some(block) = self.last_block()
        {
            if !matches!(block.body[..], [Part::Kinds(_)]) {
                block.body = vec![Part::Kinds(Vec::new())];
            }
            if let [Part::Kinds(kinds)] = &mut block.body[..] {
                let known = kinds.iter().position(|(own, _)| own == tag).map(|at| kinds.remove(at));
                kinds.push(known.unwrap_or((tag.into(), Vec::new())));
            }
            self.target = Target::Kind;
        }
    }

    fn cells(&mut self, cells: &[Cell]) {
        let is_in_empty_block = self.open.len() > 1 && is_empty(self.body());
        match self.target {
            Target::Nowhere => {}
            Target::Rows { is_anew } if !is_in_empty_block => self.row(cells, is_anew),
            Target::Kind => {
                if let Some([Part::Kinds(kinds)]) = self.last_block().map(|block| &mut block.body[..])
                    && let Some((_, own)) = kinds.last_mut()
                {
                    own.extend_from_slice(cells);
                }
            }
            _ => match self.body().last_mut() {
                Some(Part::Line(own)) => own.extend_from_slice(cells),
                _ => self.body().push(Part::Line(cells.to_vec())),
            },
        }
    }

    fn row(&mut self, cells: &[Cell], is_anew: bool) {
        if self.last_block().is_none() {
            let count = self.case_count(true).filter(|_| self.open.len() == 1);
            self.body().push(Part::Repeat(Block { is_cases: count.is_some(), count, body: Vec::new() }));
        }
        let Some(mut block) = self.last_block().cloned() else { return };
        let new = values_in_cells(cells);
        let is_restated = |old: &usize| {
            self.values[*old].is_unnamed() || new.iter().any(|&id| self.values[id].base() == self.values[*old].base())
        };
        let old = values_in(&block.body);
        if is_anew && !old.is_empty() && old.iter().all(is_restated) {
            block.body.clear();
            // What was said of the old values holds of the new.
            for (old, &new) in old.iter().zip(&new).filter(|_| old.len() == new.len()) {
                let name = self.values[*old].name.clone();
                self.values[new].aliases.push(name);
            }
        }
        for &id in new.iter().filter(|_| self.options.has_columns) {
            let value = &mut self.values[id];
            let is_column = match (&value.length, &block.count) {
                (Some(Length::Of(length)), Some(count)) => {
                    terms::are_equal(length, count) && terms::indices(&value.name).len() < 2
                }
                (Some(Length::Unstated), _) => true,
                _ => false,
            };
            if is_column && value.sort != Sort::Letter {
                value.first_row = terms::ends(&value.name).and_then(|(lo, _)| lo.constant()).unwrap_or(1);
                value.length = None;
            }
        }
        // In "n lines contain n pairs", each line has one.
        let cells = match (cells, &block.count) {
            ([Cell::Inline(own, group)], Some(count)) if self.options.has_columns && terms::are_equal(own, count) => {
                group
            }
            _ => cells,
        };
        // "Two lines contain the strings s and t", or the numbers a, b, c and d.
        let lines = block.count.as_ref().and_then(Expr::constant).and_then(|it| usize::try_from(it).ok());
        if self.options.has_columns
            && (block.body.is_empty() || matches!(old[..], [only] if self.values[only].is_unnamed()))
            && let Some(lines) = lines.filter(|&it| it > 1 && cells.len().is_multiple_of(it) && !cells.is_empty())
            && (cells.len() == lines || (!is_anew && new.iter().all(|&id| !self.values[id].suffix().is_empty())))
        {
            let aliases: Vec<Expr> = old.iter().map(|&id| self.values[id].name.clone()).collect();
            for &id in &new {
                self.values[id].is_repeated = false;
                self.values[id].aliases.extend(aliases.clone());
            }
            self.body().pop();
            self.body().extend(cells.chunks(cells.len() / lines).map(|line| Part::Line(line.to_vec())));
            self.target = Target::Line;
            return;
        }
        match block.body.last_mut() {
            Some(Part::Line(own)) => own.extend_from_slice(cells),
            _ => block.body.push(Part::Line(cells.to_vec())),
        }
        self.body().pop();
        self.body().push(Part::Repeat(block));
        self.target = Target::Rows { is_anew: false };
    }

    /// Gives a line that was mentioned but not described a value of unknown length, and marks what is repeated.
    fn complete(&mut self, parts: &mut Vec<Part>, is_repeated: bool) {
        parts.retain(|part| {
            self.options.keeps_undescribed
                || matches!(part, Part::Kinds(_))
                || !values_in(std::slice::from_ref(part)).is_empty()
        });
        for part in parts {
            match part {
                Part::Repeat(block) => {
                    if block.body.is_empty() {
                        block.body.push(Part::Line(Vec::new()));
                    }
                    self.complete(&mut block.body, is_repeated || !block.is_cases);
                }
                Part::Line(cells) if cells.is_empty() => {
                    cells.push(Cell::Value(self.values.len()));
                    let value = Value::new(Value::unnamed(self.values.len()), Some(Length::Unstated), Sort::Unknown);
                    self.values.push(Value { is_repeated, ..value });
                }
                _ => {
                    if let (Part::Line(cells), false) = (&mut *part, self.options.keeps_unnamed) {
                        self.merge_unnamed(cells);
                    }
                    let placed = values_in(std::slice::from_ref(part));
                    placed.into_iter().for_each(|id| self.values[id].is_repeated |= is_repeated);
                }
            }
        }
    }

    /// Makes the unnamed values at the start of a line other names for those that follow.
    fn merge_unnamed(&mut self, cells: &mut Vec<Cell>) {
        let all = values_in_cells(cells);
        let (unnamed, named) = all.split_at(all.iter().take_while(|&&id| self.values[id].is_unnamed()).count());
        if all.len() == cells.len() && unnamed.len() <= named.len() {
            for (&old, &new) in unnamed.iter().zip(named) {
                let Value { name, sort, .. } = self.values[old].clone();
                self.values[new].aliases.push(name);
                self.values[new].sort = Some(sort).filter(|it| *it != Sort::Unknown).unwrap_or(self.values[new].sort);
            }
            cells.drain(..unnamed.len());
        }
    }
}
