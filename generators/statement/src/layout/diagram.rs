//! The layout that a diagram shows, as AtCoder draws one.

use std::ops::Range;

use duipai_generators::syntax::{Expr, Term};

use super::{Block, Cell, Layout, Length, Part, Sort, Value, values_in};
use crate::terms;
use crate::text::{self, Kind, Token};

/// The most lines, or values on a line, that repeat together.
const MAX_PERIOD: usize = 5;
const MAX_LINES: usize = 60;
const MAX_TOKENS: usize = 60;

type Row = Vec<Token>;

/// The first diagram shows the input. Any others show a test case, or the kinds of query.
pub fn layout(diagrams: &[&str]) -> Option<Layout> {
    let mut builder = Builder::default();
    let (first, others) = diagrams.split_first()?;
    let mut parts = builder.parts(&rows(first)?)?;
    let others: Vec<Vec<Row>> = others.iter().map_while(|diagram| rows(diagram)).collect();
    if let (Some(first), [Part::Line(cells)]) = (others.first(), &parts[..])
        && let [Cell::Value(count)] = cells[..]
    {
        let count = Some(builder.values[count].name.clone());
        parts.push(Part::Repeat(Block { count, is_cases: true, body: builder.parts(first)? }));
    } else {
        builder.fill(&mut parts, &others)?;
    }
    Some(Layout { values: builder.values, parts, is_inferred: false })
}

fn rows(diagram: &str) -> Option<Vec<Row>> {
    let row = |line: &str| if line.contains('$') { text::tokens(line) } else { text::tokens(&format!("${line}$")) };
    let rows: Vec<Row> = diagram.lines().map(row).filter(|row| !row.is_empty()).collect();
    (rows.len() <= MAX_LINES && rows.iter().all(|row| row.len() <= MAX_TOKENS)).then_some(rows)
}

fn is_dots(row: &Row) -> bool {
    row.iter().all(|token| ["...", ":", "."].contains(&token.word.as_str()))
}

fn items(row: &Row) -> impl Iterator<Item = &Expr> {
    row.iter().filter_map(Token::term).filter(|term| terms::base(term).is_some())
}

fn shape(rows: &[Row]) -> Vec<Vec<String>> {
    let names = |row: &Row| {
        let mut names: Vec<_> = items(row).filter_map(terms::base).map(str::to_lowercase).collect();
        names.dedup();
        names
    };
    rows.iter().map(names).collect()
}

/// Rows that dots repeat.
struct Repetition {
    rows: Range<usize>,
    first: Range<usize>,
    last: Range<usize>,
    /// The first and the last index.
    run: Expr,
}

/// From the index of one row to that of another.
fn run_between(first: &Row, last: &Row) -> Option<Expr> {
    let start = |row: &Row| {
        items(row).next().map(|it| {
            terms::replaced(it, &mut |part| {
                terms::ends(part).filter(|_| terms::base(part).is_none()).map(|(lo, _)| lo.clone())
            })
        })
    };
    let run = terms::spanning(&start(first)?, &start(last)?)?;
    terms::ends(&run).map(|(lo, hi)| terms::run(lo.clone(), hi.clone()))
}

fn repetition(rows: &[Row]) -> Option<Repetition> {
    let dots = rows.iter().position(is_dots)?;
    let after = dots + rows[dots..].iter().take_while(|row| is_dots(row)).count();
    let period = (1..=MAX_PERIOD.min(dots).min(rows.len() - after))
        .find(|period| shape(&rows[dots - period..dots]) == shape(&rows[after..after + period]))?;
    let are_neighbours = |at: usize| {
        let length =
            || run_between(&rows[at], &rows[at + period]).and_then(|run| terms::probe(&terms::run_length(&run)?));
        at + 2 * period <= rows.len()
            && shape(&rows[at..at + period]) == shape(&rows[at + period..at + 2 * period])
            && length() == Some(2)
    };
    let (mut start, mut end) = (dots - period, after);
    while start >= period && are_neighbours(start - period) {
        start -= period;
    }
    while are_neighbours(end) {
        end += period;
    }
    let run = run_between(&rows[start], &rows[end])?;
    Some(Repetition { rows: start..end + period, first: start..start + period, last: end..end + period, run })
}

/// The item of any row, from those of the first and the last: `a_{1,1}` and `a_{n,1}` give `a_{i,1}`.
fn general(first: &Expr, last: &Expr) -> Expr {
    match (&*first.term, &*last.term) {
        _ if first == last => first.clone(),
        (Term::Item(name, from), Term::Item(_, to)) => {
            let split =
                |indices: &[Expr]| if let [both] = indices { terms::split(both) } else { Some(indices.to_vec()) };
            let (from, to) = split(from).zip(split(to)).unwrap_or((from.clone(), to.clone()));
            Term::Item(name.clone(), from.iter().zip(&to).map(|(from, to)| general(from, to)).collect()).into()
        }
        (Term::Pair(a, b), Term::Pair(c, d)) => terms::run(general(a, c), general(b, d)),
        (Term::Pair(..), _) => first.clone(),
        (_, Term::Pair(..)) => last.clone(),
        _ => "i".into(),
    }
}

/// The length of row `i`, from the first row and the last.
fn row_length(first: &Expr, last: &Expr) -> Option<Expr> {
    let length = |item: &Expr| terms::run_length(item).unwrap_or(1.into());
    let (from, to) = (length(first), length(last));
    match terms::probe(&from)?.cmp(&terms::probe(&to)?) {
        _ if !terms::is_run(first) && !terms::is_run(last) => None,
        std::cmp::Ordering::Equal => {
            Some(terms::run_length(&general(first, last)).filter(|_| from != to).unwrap_or(from))
        }
        std::cmp::Ordering::Greater => Some(terms::plus(&from, 1) - "i"),
        std::cmp::Ordering::Less => Some(terms::plus(&"i".into(), from.constant()? - 1)),
    }
}

#[derive(Default)]
struct Builder {
    values: Vec<Value>,
}

impl Builder {
    fn parts(&mut self, rows: &[Row]) -> Option<Vec<Part>> {
        let Some(found) = repetition(rows) else {
            return rows.iter().map(|row| self.line(row).map(Part::Line)).collect();
        };
        let mut parts = self.parts(&rows[..found.rows.start])?;
        let pairs = rows[found.first.clone()].iter().zip(&rows[found.last.clone()]);
        let body =
            pairs.map(|(first, last)| self.repeated(first, last, &found.run).map(Part::Line)).collect::<Option<_>>()?;
        parts.push(Part::Repeat(Block { count: terms::run_length(&found.run), is_cases: false, body }));
        parts.extend(self.parts(&rows[found.rows.end..])?);
        Some(parts)
    }

    fn line(&mut self, row: &[Token]) -> Option<Vec<Cell>> {
        // Dots within a line repeat groups, as in `x_1 y_1 ... x_n y_n`.
        let singles: Vec<Row> = row.iter().map(|token| vec![token.clone()]).collect();
        let Some(found) = repetition(&singles) else { return self.cells(row) };
        let mut cells = self.line(&row[..found.rows.start])?;
        let group = self.repeated(&row[found.first], &row[found.last], &found.run)?;
        cells.push(Cell::Inline(terms::run_length(&found.run)?, group));
        cells.extend(self.line(&row[found.rows.end..])?);
        Some(cells)
    }

    fn cells(&mut self, row: &[Token]) -> Option<Vec<Cell>> {
        let cells: Vec<Cell> = row.iter().map(|token| self.cell(token)).collect::<Option<_>>()?;
        for (cell, token) in cells.iter().zip(row).skip(1) {
            if let Cell::Value(id) = cell {
                self.values[*id].is_glued = token.is_glued && !self.values[*id].is_joined;
            }
        }
        Some(cells)
    }

    fn repeated(&mut self, first: &[Token], last: &[Token], run: &Expr) -> Option<Vec<Cell>> {
        let cell = |(first, last): (&Token, &Token)| {
            let cell = self.cell(first)?;
            if let (Cell::Value(id), Some(from), Some(to)) = (&cell, first.term(), last.term()) {
                let value = &mut self.values[*id];
                (value.name, value.length) = (general(from, to), row_length(from, to).map(Length::Of));
                (value.is_repeated, value.first_row) = (true, terms::ends(run)?.0.constant()?);
            }
            Some(cell)
        };
        first.iter().zip(last).map(cell).collect()
    }

    fn cell(&mut self, token: &Token) -> Option<Cell> {
        match &token.kind {
            Kind::Term(name) if terms::base(name).is_some() => {
                let value = Value::new(name.clone(), terms::run_length(name).map(Length::Of), Sort::Unknown);
                self.values.push(Value { is_joined: token.is_glued && terms::is_run(name), ..value });
                Some(Cell::Value(self.values.len() - 1))
            }
            Kind::Term(number) => Some(Cell::Fixed(number.constant()?.to_string())),
            Kind::Quote(word) => Some(Cell::Fixed(word.clone())),
            Kind::Word if token.word != "..." => Some(Cell::Fixed(token.written.clone())),
            _ => None,
        }
    }

    /// Replaces a repeated `case_i` or `query_i` by what the other diagrams show.
    fn fill(&mut self, parts: &mut [Part], others: &[Vec<Row>]) -> Option<()> {
        let is_heading =
            |block: &&mut Block| matches!(values_in(&block.body)[..], [only] if self.values[only].base().len() > 1);
        let blocks =
            parts.iter_mut().filter_map(|part| if let Part::Repeat(block) = part { Some(block) } else { None });
        let (Some(block), Some(first)) = (blocks.into_iter().find(is_heading), others.first()) else { return Some(()) };
        let heading = self.values[values_in(&block.body)[0]].base().to_lowercase();
        block.is_cases = heading.contains("case") || heading.contains("test");
        let known = self.values.len();
        let mut kinds = Vec::new();
        for row in others.iter().flatten().filter(|_| !block.is_cases) {
            let tag =
                if row[0].word.is_empty() { row[0].term().map(terms::literal) } else { Some(row[0].written.clone()) };
            let tag = if let Kind::Quote(word) = &row[0].kind { Some(word.clone()) } else { tag };
            kinds.push((tag?, self.line(&row[1..])?));
        }
        let are_kinds = kinds.len() > 1 && kinds.iter().all(|(tag, _)| !tag.contains('['));
        if !are_kinds {
            self.values.truncate(known);
        }
        block.body = if are_kinds { vec![Part::Kinds(kinds)] } else { self.parts(first)? };
        self.values[known..].iter_mut().for_each(|value| value.is_repeated |= !block.is_cases);
        Some(())
    }
}
