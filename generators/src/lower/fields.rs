//! Named values: scalars, arrays, strings and grids.

use super::{Lowered, Lowering, Reading};
use crate::error::Diagnostic;
use crate::expr::{Expr, Op, Relation};
use crate::model::{Field, Id, Kind, Node, Symbols, Values};
use crate::sequence::{Arrangement, Order};
use crate::syntax::{self, Count, Domain, Head};

/// What follows a name's colon.
#[derive(Clone)]
struct Description {
    /// `None` for a permutation of `1..=n`. Of parents, only the lower bound counts.
    values: Option<Values>,
    arrangement: Arrangement,
    is_permutation: bool,
}

impl Lowering {
    /// Lowers `a, b: RANGE`, `a[n]: RANGE` or `g[h][w]: RANGE`.
    pub fn field(&mut self, field: &syntax::Field) -> Lowered<()> {
        if let Domain::Pattern(pattern) = &field.values.domain {
            return crate::structures::strings::pattern::lower(self, field, pattern);
        }
        if self.has_bounds_for_each_item(field) {
            return self.bounded_items(field);
        }
        if let Some(grid) = field.heads.iter().find(|head| head.lengths.len() > 1) {
            if self.is_mid_line || field.heads.len() > 1 {
                return Err(Diagnostic::new(grid.name.at.0, "a grid fills its lines, so put `;` before it"));
            }
            return self.grid(grid, &field.values);
        }
        let description = self.description(&field.values)?;
        let Description { values, arrangement, is_permutation } = &description;
        let is_tuple = field.heads.len() > 1 && !is_permutation && values.as_ref().is_some_and(|v| v.symbols.is_none());
        let repeat = self.open.last().copied().filter(|&id| self.is_repeat(id));
        let mut scalars: Vec<Expr> = Vec::new();
        for Head { name, lengths } in &field.heads {
            if !lengths.is_empty() || *arrangement == Arrangement::default() {
                self.declare(name, lengths.first(), &description, None)?;
            } else if is_tuple && arrangement.order != Order::Parents {
                let alone = Description { arrangement: Arrangement::default(), ..description.clone() };
                let scalar = Expr::Var(self.declare(name, None, &alone, None)?);
                self.arrange(&scalars, &scalar, *arrangement, name.at.0)?;
                scalars.push(scalar);
            } else if repeat.is_some() && !matches!(arrangement.order, Order::Balanced | Order::Numeral { .. }) {
                self.declare(name, None, &description, repeat)?;
            } else {
                let message = format!("this describes several values; write `{}[n]`", name.text);
                return Err(Diagnostic::new(name.at.0, message));
            }
        }
        Ok(())
    }

    fn description(&mut self, said: &syntax::Values) -> Lowered<Description> {
        let letters = |letters: &[u8]| Some(Values::of(Symbols::Letters(letters.into())));
        let order = order_of(said.order);
        let (mut values, order) = match &said.domain {
            Domain::Brackets => (letters(b"()"), Order::Balanced),
            &Domain::Number { positive } => (letters(b"0123456789"), Order::Numeral { positive }),
            &Domain::Parents { root } => {
                let root = Expr::Const(root.into());
                (Some(Values::numbers(root.clone(), root)), Order::Parents)
            }
            Domain::Permutation(domain) => (domain.as_ref().map(|it| self.domain(it, said.at.0)).transpose()?, order),
            domain => (Some(self.domain(domain, said.at.0)?), order),
        };
        let is_permutation = matches!(said.domain, Domain::Permutation(_));
        let mut arrangement = Arrangement { order, distinct: said.distinct || is_permutation, once: 0 };
        if !said.once.is_empty() {
            (values, arrangement.once) = (Some(self.with_rare_letters(said, values, arrangement)?), said.once.len());
        }
        Ok(Description { values, arrangement, is_permutation })
    }

    /// Moves the letters of `once "SG"` to the end of the alphabet.
    fn with_rare_letters(
        &mut self,
        said: &syntax::Values,
        values: Option<Values>,
        how: Arrangement,
    ) -> Lowered<Values> {
        let rare = self.domain(&Domain::Letters(said.once.clone()), said.at.0)?.symbols;
        if let (Some(Symbols::Letters(mut letters)), Some(Symbols::Letters(rare))) =
            (values.and_then(|it| it.symbols), rare)
        {
            letters.retain(|letter| !rare.contains(letter));
            if !letters.is_empty() && how == Arrangement::default() {
                return Ok(Values::of(Symbols::Letters([letters, rare].concat())));
            }
        }
        Err(Diagnostic::new(said.at.0, "`once` follows an alphabet of other letters, as in `\".#\" once \"SG\"`"))
    }

    /// A grid is a repeat of one row.
    fn grid(&mut self, head: &Head, values: &syntax::Values) -> Lowered<()> {
        let at = head.name.at.0;
        let [rows, columns] = &head.lengths[..] else { return Err(Diagnostic::new(at, "a grid has two lengths")) };
        let description = self.description(values)?;
        let Arrangement { order, distinct, once } = description.arrangement;
        let reading = Reading { counted: self.innermost_repeat(), ..self.reading };
        let id = self.push_repeat(rows, false, at)?;
        let across = (order == Order::Any && (distinct || once > 0)).then_some(id);
        self.inside(id, |lowering| {
            lowering.read_as(reading, |it| it.declare(&head.name, Some(columns), &description, across))?;
            lowering.end_line()
        })
    }

    /// Gives `l, r: sorted 1..n` and `u, v: distinct 1..n` their conditions.
    pub(super) fn arrange(&mut self, earlier: &[Expr], next: &Expr, how: Arrangement, at: usize) -> Lowered<()> {
        let relation = if how.distinct { Relation::Less } else { Relation::AtMost };
        earlier.iter().try_for_each(|earlier| match how.order {
            Order::Ascending => self.relate(earlier, relation, next, at),
            Order::Descending => self.relate(next, relation, earlier, at),
            _ if how.distinct => self.relate(earlier, Relation::Unequal, next, at),
            _ => Ok(()),
        })
    }

    /// Refuses a new value that could not be told from an earlier one, by its name or in the input.
    pub fn make_way_for(&self, name: &syntax::Word) -> Lowered<()> {
        if !self.named(&name.text).is_empty() {
            return Err(Diagnostic::new(name.at.0, format!("the name {} is already taken", name.text)));
        }
        self.refuse_ambiguous_string(name.at.0)
    }

    fn declare(
        &mut self,
        name: &syntax::Word,
        length: Option<&Count>,
        description: &Description,
        across: Option<Id>,
    ) -> Lowered<Id> {
        self.make_way_for(name)?;
        let (at, name) = (name.at.0, &name.text);
        let Description { values, arrangement, is_permutation } = description.clone();
        if length.is_none() && values.as_ref().is_some_and(Values::has_space) {
            return Err(Diagnostic::new(at, "a single letter cannot be a space"));
        }
        let count = match length {
            None => None,
            Some(Count::Exactly(count)) => Some(self.number(count)?),
            Some(Count::Between(lo, hi)) => Some(self.push_length(lo, hi, &format!("len({name})"), at)?),
        };
        let is_unstated = across.is_some_and(|repeat| self.model.nodes[repeat].ending().is_some());
        if is_unstated && (values.is_none() || arrangement.order == Order::Parents) {
            let message = format!("the range of {name} depends on a number of lines that the input does not state");
            return Err(Diagnostic::new(at, message));
        }
        let total = self.total_items(count.as_ref(), across);
        let values = match values {
            Some(root) if arrangement.order == Order::Parents => {
                Values::numbers(root.lo.clone(), total.op(Op::Add, root.lo.op(Op::Sub, 1)))
            }
            values => values.unwrap_or_else(|| Values::numbers(Expr::Const(1), total.clone())),
        };
        let choices = values.hi.op(Op::Sub, &values.lo).op(Op::Add, 1);
        let field = Field { arrangement, across, ..values.into() };
        let kind = match count {
            Some(count) => Kind::List { count, field },
            None => Kind::Scalar(field),
        };
        let id = self.push(kind, name, at)?;
        self.require_room(id)?;
        if is_permutation {
            let cause = format!("{name} is too short to hold every value of its range");
            self.require(across.unwrap_or(id), choices, total, cause);
        }
        Ok(id)
    }

    /// The nodes that are part of the input, the latest first.
    fn written_nodes(&self) -> impl Iterator<Item = &Node> {
        self.model.nodes.iter().rev().filter(|node| node.origin().is_none())
    }

    pub(super) fn refuse_text_before(&self, at: usize) -> Lowered<()> {
        match self.written_nodes().next().and_then(|node| node.values()) {
            Some(values) if values.has_space() => {
                Err(Diagnostic::new(at, "a string that may have spaces must end its line"))
            }
            _ => Ok(()),
        }
    }

    /// Nothing could tell a missing string from the value after it.
    pub(super) fn refuse_ambiguous_string(&self, at: usize) -> Lowered<()> {
        self.refuse_text_before(at)?;
        if let [string, length] = self.written_nodes().take(2).collect::<Vec<_>>()[..]
            && string.values().is_some_and(Values::is_letters)
            && let Kind::Length(field) = &length.kind
            && field.values.range(&self.model.declared_spans()).lo < 1
        {
            return Err(Diagnostic::new(at, "a string that may be empty must end its line"));
        }
        Ok(())
    }
}

pub(super) fn order_of(said: syntax::Order) -> Order {
    match said {
        syntax::Order::Any => Order::Any,
        syntax::Order::Ascending => Order::Ascending,
        syntax::Order::Descending => Order::Descending,
    }
}
